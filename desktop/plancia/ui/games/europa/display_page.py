"""Draws the Ideas and Milestones on display, with a tag for each realm that one click puts on or takes off."""

from PySide6.QtCore import QRectF

from plancia.engine.questions import yes_or_no
from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.facts import FOCUS_AREAS, IDEA_TYPES
from plancia.games.europa.map.facts import Idea, Milestone
from plancia.games.europa.map.politics import displays
from plancia.games.europa.map.politics.displays import Shelf
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.state import Realm
from plancia.ui.boards.record_view import seat_figure
from plancia.ui.games.europa.cards import DECK_PIECES
from plancia.ui.games.europa.page_builder import EuropaBuilder
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import CENTRE, LEFT, Pen
from plancia.ui.paint.rects import around, columns, down, inset, rows
from plancia.ui.paint.seat_letters import letter_of
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, font

_PIECES = DECK_PIECES | {"economy": "merchant", "expansion": "compass", "politics": "crown", "warfare": "cannon"}
_GAP = 8
_TALLEST_CARD = 130


def draw_display_card(pen: Pen, rect: QRectF, card: Idea | Milestone) -> None:
    """Draws a card as an entry of the lists to tick."""
    pen.box(rect, pen.theme.card, pen.theme.outline, 8)
    _draw_title(pen, inset(rect, 8, 0), card.name, card.type, 16)


def _draw_title(pen: Pen, rect: QRectF, name: str, kind: str, size: int) -> None:
    line, has_one_line = rect.adjusted(26, 0, 0, 0), rect.height() < 34
    if has_one_line and text_width(name, font(14, SEMIBOLD)) > line.width():
        pen.text(rect, name, font(14, SEMIBOLD))  # the name matters more than the picture
        return
    pen.piece(_PIECES[kind], at_left(rect, 20, 0), pen.theme.soft)
    if has_one_line or pen.shortened(name, font(size, SEMIBOLD), line.width()) == name:
        pen.text(line, name, font(size, SEMIBOLD))
    else:
        pen.paragraph(line, name, font(14, SEMIBOLD), None, LEFT)


def add_display(page: EuropaBuilder, area: QRectF) -> None:
    reader = MapReader(page.view.facts, page.view.game)
    first, *_, third, last = columns(area, len(IDEA_TYPES) + 1, _GAP)
    _add_shelf(page, reader, first.united(third).adjusted(0, 0, -_GAP, 0), "ideas")
    _add_shelf(page, reader, last, "milestones")


def _add_shelf(page: EuropaBuilder, reader: MapReader, rect: QRectF, shelf: Shelf) -> None:
    title, shown = f"domestic.shelf.{shelf}", displays.cards_on(reader.state, shelf)
    rect, label = page.headed(rect, tr(title)), "unlisted"
    if shown:
        body, rect = down(rect, [(0, 1), (44, 0)], _GAP)
        kinds = IDEA_TYPES if shelf == "ideas" else FOCUS_AREAS
        piles = [displays.of_type(reader, shelf, shown, kind) for kind in kinds]
        piles = piles if shelf == "ideas" else [[card for pile in piles for card in pile]]
        depth = max(map(len, piles))
        body.setHeight(min(body.height(), depth * _TALLEST_CARD))
        for pile, column in zip(piles, columns(body, len(piles), _GAP), strict=True):
            for card, cell in zip(pile, rows(column, depth, _GAP), strict=False):
                _add_card(page, reader, cell, shelf, card)
        label = "partial" if shelf == "ideas" and not reader.state.ideas_listed else "change"

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.box(inset(rect, 0.5), pen.theme.card if shown else None, pen.theme.outline, 12, dashed=not shown)
        pen.paragraph(inset(rect, 12, 0), tr(f"domestic.page.{label}"), font(16, SEMIBOLD), None, CENTRE)

    page.add(rect, paint, displays.list_place(shelf), text(title))


def _add_card(page: EuropaBuilder, reader: MapReader, rect: QRectF, shelf: Shelf, card: str) -> None:
    name, kind = displays.name_of(reader, shelf, card), displays.type_of(reader, shelf, card)
    top, foot = down(inset(rect, 6, 2), [(18, 1), (24, 1)], 0)

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, False, radius=12)
        _draw_title(pen, inset(top, 2, 0), name, kind, 18)

    page.add(rect, paint)
    seats, tags = page.view.game.seats, displays.tags_on(reader, shelf, card)
    for realm, cell in zip(seats, columns(foot, len(seats), 0), strict=True):
        _add_tag(page, cell, realm, displays.tag_part(shelf, card), name, has_tag=realm.id in tags)


def _add_tag(page: EuropaBuilder, rect: QRectF, realm: Realm, part: str, card: str, *, has_tag: bool) -> None:
    place = places.of(realm.id, part)

    def paint(pen: Pen, rect: QRectF) -> None:
        disc = around(rect, min(rect.width() - 4, rect.height() - 2, 40))
        if page.view.has_changed(place):
            pen.well(rect, True, radius=10)
        if has_tag:
            pen.seat(disc, page.view.seats[realm.id])
        else:
            pen.box(inset(disc, 3), None, page.view.seat_ink(pen, realm.id), disc.width() / 2 - 3, 1.5, dashed=True)
            pen.text(disc, letter_of(page.view.seats[realm.id]), font(14), pen.theme.soft, CENTRE)

    page.add(rect, paint, place, seat_figure(words.realm(realm), text("seat.name", name=card), yes_or_no(has_tag)))
