"""Draws a strip of all realms in turn order. The one whose mat is shown has only its mark there."""

from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.state import Realm
from plancia.ui.games.europa import status_chips
from plancia.ui.games.europa.page_builder import EuropaBuilder
from plancia.ui.games.europa.shapes import at_left, small_width
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import across, around, inset, rows
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_GAP = 9
_FIGURES = {"power": "cube", "army": "soldier", "prestige": "crown"}


def add_strip(page: EuropaBuilder, rect: QRectF, shown: Realm) -> None:
    order = page.view.game.in_turn_order()
    shares = [(40.0, 0.0) if realm is shown else (0.0, 1.0) for realm in order]
    for realm, cell in zip(order, across(rect, shares, _GAP), strict=True):
        _add_realm(page, cell, realm, realm is shown)
        if realm is not order[-1]:
            page.add(QRectF(cell.right(), cell.y(), _GAP, cell.height()), _draw_chevron, shows="chevron")


def _draw_chevron(pen: Pen, rect: QRectF) -> None:
    corners = (rect.center() + QPointF(x, y) for x, y in ((-1.5, -4), (2, 0), (-1.5, 4)))
    pen.line(*corners, colour=pen.theme.outline, width=1.5)


def _add_realm(page: EuropaBuilder, rect: QRectF, realm: Realm, shown: bool) -> None:
    fresh = not shown and any(place.endswith(f":{realm.id}") for place in page.view.marks)
    figures = [(getattr(realm, part), places.of(realm.id, part) in page.view.was) for part in _FIGURES]
    shows = (
        realm.id,
        realm.name,
        fresh,
        page.view.game.active == realm.id,
        figures,
        realm.event_taken,
        page.view.game.passes,
    )

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, fresh, radius=12)
        if page.view.game.active == realm.id:
            pen.box(inset(rect, 1), None, page.view.seat_ink(pen, realm.id), 11, 2)
        if shown:
            pen.seat(around(rect, 26), page.view.seats[realm.id])
        else:
            _draw_realm(pen, inset(rect, 7, 3), page, realm)

    if shown:
        page.add(rect, paint, places.ROUND, words.figure(places.ROUND), shows=shows)
    else:
        page.add(rect, paint, f"seat:{realm.id}", text("board.show-seat", name=words.realm(realm)), shows=shows)


def _draw_realm(pen: Pen, rect: QRectF, page: EuropaBuilder, realm: Realm) -> None:
    top, foot = rows(rect, 2, 0)
    wide = rect.width() > 225
    if wide:
        pen.seat(at_left(rect, 34, 3), page.view.seats[realm.id])
        foot.adjust(46, 0, 0, 0)
    else:
        pen.seat(at_left(top, 20), page.view.seats[realm.id])
    top.adjust(46 if wide else 25, 0, 0, 0)
    name, face = say(words.realm(realm)), title_font(20) if wide else font(14, SEMIBOLD)
    if realm.bot:
        prestige = _draw_figure(pen, top, page, realm, "prestige", at_right=True)
        top.setRight(prestige.x() - 3)
    if small_width(name) <= top.width() or realm.name:  # else the mark alone is clearer than a stump
        pen.text(top, name, face)
    done = [chip for chip in (status_chips.event(realm), status_chips.passed(page.view.game, realm)) if chip.holds]
    brief = sum(19 + small_width(chip.brief) for chip in done)
    for part in ("power", "army") if realm.bot else ():
        if part == "power" or foot.width() - brief > 38:
            foot.setLeft(_draw_figure(pen, foot, page, realm, part).right() + (12 if wide else 3))
    worded = sum(chip.width - 14 for chip in done) <= foot.width()
    for chip in reversed(done):
        label = chip.label if worded else chip.brief
        cell = foot.adjusted(foot.width() - small_width(label) - (21 if worded else 17), 0, 0, 0)
        pen.piece(chip.piece, at_left(cell, 16), pen.theme.soft)
        pen.text(cell.adjusted(20 if worded else 16, 0, 0, 0), label, font(14), pen.theme.soft)
        foot.setRight(cell.x() - (8 if worded else 2))
    if not realm.bot and not done:
        pen.text(foot, tr("mat.person"), font(14), pen.theme.soft)


def _draw_figure(
    pen: Pen, line: QRectF, page: EuropaBuilder, realm: Realm, part: str, *, at_right: bool = False
) -> QRectF:
    value, face = str(getattr(realm, part)), font(18 if line.width() > 170 else 15, BOLD)
    width = 18 + text_width(value, face)
    cell = QRectF(line.right() - width if at_right else line.x(), line.y(), width, line.height())
    pen.piece(_FIGURES[part], at_left(cell, 16), pen.theme.soft if at_right else page.view.seat_ink(pen, realm.id))
    fresh = places.of(realm.id, part) in page.view.was
    pen.text(cell.adjusted(18, 0, 0, 0), value, face, pen.theme.change if fresh else None)
    return cell


def draw_figures(pen: Pen, line: QRectF, page: EuropaBuilder, bot: Realm) -> None:
    for part, cell in zip(_FIGURES, across(line, [(44, 1), (44, 1), (52, 1)], 0), strict=True):
        _draw_figure(pen, cell, page, bot, part)
