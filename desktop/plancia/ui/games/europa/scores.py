"""Draws the final score sheet, on screen and on paper, with a row for each realm, best first."""

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import own_score, places, scoring, words
from plancia.games.europa.state import Realm
from plancia.ui.boards.record_view import seat_figure
from plancia.ui.games.europa.page_builder import EuropaBuilder
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import across, around, down, inset, rows
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

HEAD, ROW = 56, 62
_CAPTIONED_ROW = 82
"""From this height a row names its own figures, and the sheet needs no head."""
_PARTS = {
    "prestige": ("crown", "prestige"),
    "tax": ("large-town", "small"),
    "cores": ("key", "cores"),
    "marriages": ("marriage", "marriages"),
    "alliances": ("alliance", "allies"),
    "curia": ("crossed-keys", places.CURIA),
    "empire": ("orb", places.EMPIRE),
    "occupied": ("occupied-town", "occupied_tax"),
}
"""The picture of each part of a score, and what a click on it corrects."""


def add_scores(page: EuropaBuilder, area: QRectF) -> None:
    game = page.view.game
    winners = scoring.winners(game)
    ranked = sorted(game.seats, key=lambda realm: (realm not in winners, -scoring.total(game, realm)))
    captioned = area.height() >= _CAPTIONED_ROW * len(ranked)
    above = 0 if captioned else HEAD
    head, body = down(area, [(above, 0), (min(area.height() - above, 128 * len(ranked)), 0)], 0)
    if not captioned:
        for part, cell in zip(_PARTS, _cells(head), strict=False):
            _add_heading(page, cell, part)
    for realm, row in zip(ranked, rows(body, len(ranked), 6), strict=True):
        _add_row(page, row, realm, realm in winners, captioned)


def _cells(row: QRectF) -> list[QRectF]:
    """Divides a row into a cell for each part of the score, and one for the total."""
    shares = [(text_width(tr(f"mat.score.{part}"), font(14)) + 4, 1.0) for part in _PARTS]
    return across(inset(row, 8, 0), [*shares, (72, 2)], 0)


def _add_heading(page: EuropaBuilder, rect: QRectF, part: str) -> None:
    def paint(pen: Pen, rect: QRectF) -> None:
        picture, label = down(rect, [(30, 0), (20, 0)], 0)
        pen.piece(_PARTS[part][0], around(picture, 26), pen.theme.soft)
        pen.text(label, tr(f"mat.score.{part}"), font(14), pen.theme.soft, CENTRE)

    page.add(rect, paint)


def _add_row(page: EuropaBuilder, rect: QRectF, realm: Realm, won: bool, captioned: bool) -> None:
    top, foot = down(inset(rect, 0, 3), [(0, 1), (18 * captioned, 1)], 0)
    *cells, last = _cells(foot)
    last.setTop(top.y())
    total, size = scoring.total(page.view.game, realm), round(min(top.height() * 0.72, 28))
    parts = scoring.breakdown(page.view.game, realm)
    if "rest" in parts:  # the person has overruled the sum of their figures
        parts = {}

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, won)
        name, face = say(words.realm(realm)), title_font(size)
        line = top.adjusted(size + 26, 0, -last.width() - 50, 0)
        pen.seat(at_left(top, size + 4, 12), page.view.seats[realm.id])
        pen.text(line, name, face)
        if won:
            pen.piece(
                "mastery", at_left(line, size + 2, min(text_width(name, face), line.width()) + 8), pen.theme.change
            )
        for part, cell in zip(parts, cells, strict=False):
            colour = None if parts[part] else pen.theme.soft
            if captioned:
                label = QRectF(cell.x(), cell.y(), cell.width(), 18)
                pen.text(label, tr(f"mat.score.{part}"), font(14), pen.theme.soft, CENTRE)
            figure = cell.adjusted(0, 18 * captioned, 0, 0)
            pen.text(figure, str(parts[part] or "–"), font(max(14, size - 3), SEMIBOLD), colour, CENTRE)
        if not parts:
            pen.text(foot.adjusted(14, 0, -last.width(), 0), tr("mat.score.entered"), font(14), pen.theme.soft)
        pen.text(inset(last, 4, 0), str(total), font(round(size * 1.7), BOLD), None, RIGHT)

    page.add(rect, paint)
    for part, cell in zip(parts, cells, strict=False):
        target = "occupied" if part == "occupied" and len(realm.possible_rebel_large) < 2 else _PARTS[part][1]
        target = target if realm.bot else own_score.PART
        place = target if target in (places.CURIA, places.EMPIRE) else places.of(realm.id, target)
        page.add(cell, None, place, seat_figure(words.realm(realm), text(f"europa.score.{part}"), parts[part]))
    if not realm.bot:
        name = seat_figure(words.realm(realm), words.figure("total"), total)
        page.add(last, None, places.of(realm.id, "total"), name)
