"""Draws the panels of the Empire and the Curia."""

from PySide6.QtCore import QRectF

from plancia.engine.forms import NONE
from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.map.church import cardinals, curia_track
from plancia.games.europa.map.reader import MapReader
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa import status_chips
from plancia.ui.games.europa.page_builder import EuropaBuilder
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, columns, down, inset
from plancia.ui.style.theme import BOLD, SEMIBOLD, font


def add_empire(page: EuropaBuilder, rect: QRectF) -> None:
    game = page.view.game
    top, track = _rows(page, rect, tr("mat.empire"))
    defending = status_chips.flag("defending_hre", "defending_hre", "claim", tr("mat.defending"), game.defending_hre)
    holder, chip = across(top, [(0, 1), (defending.width, 0)], 4)
    _add_holder(page, holder, "emperor", "emperor", "orb", game.emperor)
    status_chips.add_chip(page, inset(chip, 0, (chip.height() - 28) / 2), defending)

    def paint(pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if page.view.has_changed(places.EMPIRE):
            pen.well(rect, True, radius=10)
        label, steps = across(inset(rect, 4, 0), [(64, 0), (0, 1)], 4)
        pen.text(label, tr("mat.authority"), font(14), theme.soft)
        for value, cell in enumerate(columns(steps, len(page.view.facts.authority.power), 0)):
            now = value == game.authority
            pen.disc(around(cell, 27), theme.text if now else theme.mat)
            pen.text(cell, str(value), font(15, BOLD), theme.mat if now else theme.soft, CENTRE)

    page.add(track, paint, places.EMPIRE, labelled(words.figure("authority"), game.authority))


def add_curia(page: EuropaBuilder, rect: QRectF) -> None:
    curia = page.view.game.curia
    top, *track, foot = _rows(page, rect, tr("mat.curia"), 3 if page.view.game.map else 2)
    for row in track:
        _add_track(page, row)
    control = status_chips.flag(places.CURIA, "controller", "mitre", tr("mat.uncontested"), True)
    holder, chip = across(top, [(0, 1), (control.width * curia.uncontested, 0)], 4)
    _add_holder(page, holder, places.CURIA, "controller", "crossed-keys", curia.controller)
    if curia.uncontested:
        status_chips.add_chip(page, inset(chip, 0, (chip.height() - 28) / 2), control)
    banned = None if curia.excommunicated is None else page.view.seats[curia.excommunicated]
    ban = status_chips.flag("papal-token", "excommunicated", "warning", tr("mat.excommunication"), banned is not None)
    crusade = status_chips.flag("papal-token", "crusade", "pennant", tr("mat.crusade"), curia.crusade)
    row = inset(foot, 0, (foot.height() - 28) / 2)
    status_chips.add_chips(page, row, [crusade, ban])
    if banned:
        page.add(at_left(row, 24, crusade.width + ban.width + 12), lambda pen, rect: pen.seat(rect, banned))


def _add_track(page: EuropaBuilder, rect: QRectF) -> None:
    game = page.view.game
    reader, track = MapReader(page.view.facts, game), curia_track.track_of(game)

    def paint(pen: Pen, rect: QRectF) -> None:
        label, slots = across(inset(rect, 4, 0), [(40, 0), (0, 1)], 4)
        pen.text(label, tr("domestic.curia.roma"), font(14), pen.theme.soft)
        slots.setWidth(min(slots.width(), 38 * len(track)))
        for slot, (holder, cell) in enumerate(zip(track, columns(slots, len(track), 0), strict=True)):
            disc = around(cell, min(26, cell.width() - 6))
            if seat := reader.seat_of(holder):
                pen.seat(disc, page.view.seats[seat.id])
            elif holder != curia_track.BLOCKED:
                pen.disc(disc, None if holder == NONE else pen.theme.outline, pen.theme.outline)
            if not slot:
                pen.line(cell.topRight(), cell.bottomRight(), colour=pen.theme.outline, dashed=True)

    page.add(rect, paint, cardinals.PLACE, cardinals.describe(reader, track))


def _rows(page: EuropaBuilder, rect: QRectF, heading: str, count: int = 2) -> list[QRectF]:
    body = page.headed(rect, heading)
    page.add(body, lambda pen, rect: pen.well(rect, False))
    return down(inset(body, 8, 5), [(32 if count == 2 else 30, 1)] * count, 2)


def _add_holder(page: EuropaBuilder, rect: QRectF, place: str, figure: str, piece: str, seat: int | None) -> None:
    name = text("mat.no-player") if seat is None else words.realm(page.view.game.seats[seat])

    def paint(pen: Pen, rect: QRectF) -> None:
        if page.view.has_changed(place):
            pen.well(rect, True, radius=10)
        colour = pen.theme.outline if seat is None else page.view.seat_ink(pen, seat)
        pen.piece(piece, at_left(rect, 26, 3), colour)
        pen.text(rect.adjusted(34, 0, 0, 0), say(name), font(17, SEMIBOLD), pen.theme.soft if seat is None else None)

    page.add(rect, paint, place, labelled(words.figure(figure), name))
