"""The Empire and the Curia."""

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.ui.games.europa import status_chips
from plancia.ui.games.europa.page_builder import Sketch
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, columns, down, inset
from plancia.ui.style.theme import BOLD, SEMIBOLD, font


def add_empire(sketch: Sketch, rect: QRectF) -> None:
    game = sketch.game
    top, track = _halves(sketch, rect, tr("mat.empire"))
    defending = status_chips.flag("defending_hre", "defending_hre", "claim", tr("mat.defending"), game.defending_hre)
    holder, chip = across(top, [(0, 1), (defending.width, 0)], 4)
    _add_holder(sketch, holder, "emperor", "emperor", "orb", game.emperor)
    status_chips.add_chip(sketch, inset(chip, 0, (chip.height() - 28) / 2), defending)

    def paint(pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if sketch.is_fresh(places.EMPIRE):
            pen.well(rect, True, radius=10)
        label, steps = across(inset(rect, 4, 0), [(64, 0), (0, 1)], 4)
        pen.text(label, tr("mat.authority"), font(14), theme.soft)
        for value, cell in enumerate(columns(steps, len(sketch.facts.authority.power), 0)):
            now = value == game.authority
            pen.disc(around(cell, 27), theme.text if now else theme.mat)
            pen.text(cell, str(value), font(15, BOLD), theme.mat if now else theme.soft, CENTRE)

    sketch.add(track, paint, places.EMPIRE, text("board.value", what=words.figure("authority"), value=game.authority))


def add_curia(sketch: Sketch, rect: QRectF) -> None:
    curia = sketch.game.curia
    top, foot = _halves(sketch, rect, tr("mat.curia"))
    control = status_chips.flag(places.CURIA, "controller", "mitre", tr("mat.uncontested"), True)
    holder, chip = across(top, [(0, 1), (control.width * curia.uncontested, 0)], 4)
    _add_holder(sketch, holder, places.CURIA, "controller", "crossed-keys", curia.controller)
    if curia.uncontested:
        status_chips.add_chip(sketch, inset(chip, 0, (chip.height() - 28) / 2), control)
    banned = None if curia.excommunicated is None else sketch.seats[curia.excommunicated]
    ban = status_chips.flag("papal-token", "excommunicated", "warning", tr("mat.excommunication"), banned is not None)
    crusade = status_chips.flag("papal-token", "crusade", "pennant", tr("mat.crusade"), curia.crusade)
    row = inset(foot, 0, (foot.height() - 28) / 2)
    status_chips.add_chips(sketch, row, [crusade, ban])
    if banned:
        sketch.add(at_left(row, 24, crusade.width + ban.width + 12), lambda pen, rect: pen.seat(rect, banned))


def _halves(sketch: Sketch, rect: QRectF, heading: str) -> list[QRectF]:
    body = sketch.headed(rect, heading)
    sketch.add(body, lambda pen, rect: pen.well(rect, False))
    return down(inset(body, 8, 5), [(32, 1), (32, 1)], 2)


def _add_holder(sketch: Sketch, rect: QRectF, place: str, figure: str, piece: str, seat: int | None) -> None:
    name = text("mat.no-player") if seat is None else words.realm(sketch.game.seats[seat])

    def paint(pen: Pen, rect: QRectF) -> None:
        if sketch.is_fresh(place):
            pen.well(rect, True, radius=10)
        colour = pen.theme.outline if seat is None else sketch.ink(pen, sketch.game.seats[seat])
        pen.piece(piece, at_left(rect, 26, 3), colour)
        pen.text(rect.adjusted(34, 0, 0, 0), say(name), font(17, SEMIBOLD), pen.theme.soft if seat is None else None)

    sketch.add(rect, paint, place, text("board.value", what=words.figure(figure), value=name))
