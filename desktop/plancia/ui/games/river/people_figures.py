"""Draws people's VP and influence beside the BOT's, each as a place that a click corrects."""

from functools import partial

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.river import places, words
from plancia.games.river.state import Seat
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import seat_figure
from plancia.ui.games.river.parts import HEADING
from plancia.ui.games.river.view import View
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import columns, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

COLUMN_WIDTH = 30
"""That of one seat's figures beside the influence tracks."""


def counted_people(view: View) -> list[Seat]:
    return [person for person in view.game.people if person.has_figures]


class PeopleFigures:
    """Draws a chip with each person's VP, and a column of influence for each whose figures are known."""

    def __init__(self, view: View, bot: Seat, chips: QRectF, tracks: dict[int, QRectF]) -> None:
        """`tracks` has, by region, the room for the people's influence. The BOT's figure is just right of it."""
        self.view, self.bot, self.chips, self.tracks = view, bot, chips, tracks

    def add_to(self, page: PageBuilder[View]) -> None:
        people = self.view.game.people
        for person, rect in zip(people, columns(self.chips, len(people) or 1, 4), strict=False):
            self._add_chip(page, person, rect)
        counted, top = counted_people(self.view), self.tracks[1]
        for index, seat in enumerate([*counted, self.bot] if counted else []):
            head = square(top.x() + (index + 0.5) * COLUMN_WIDTH, top.y() - HEADING / 2 - 1, 20)
            page.add(head, partial(self._draw_head, seat))
        for index, person in enumerate(counted):
            for region, room in self.tracks.items():
                cell = QRectF(room.x() + index * COLUMN_WIDTH, room.y(), COLUMN_WIDTH, room.height())
                place, held = places.influence(person.id, region), person.influence[region]
                name = seat_figure(words.name(person), text("river.figure.influence", region=region), str(held))
                page.add(cell, partial(self._draw_influence, person, region), place, name, shows=held)

    def _add_chip(self, page: PageBuilder[View], person: Seat, rect: QRectF) -> None:
        paint, label = partial(self._draw_chip, person), text("river.figure.vp")
        if person.has_figures:
            page.add(rect, paint, places.vp(person.id), seat_figure(words.name(person), label, str(person.vp)))
        elif self.view.game.phase == "play":
            name = seat_figure(words.name(person), label, text("river.board.not-counted"))
            page.add(rect, paint, places.figures(person.id), name)
        else:
            page.add(rect, paint)

    def _draw_chip(self, person: Seat, pen: Pen, rect: QRectF) -> None:
        pen.well(rect, places.vp(person.id) in self.view.was, radius=10)
        inner = inset(rect, 4 if rect.width() < 80 else 8, 0)
        pen.seat(square(inner.x() + 10, inner.center().y(), 20), self.view.seats[person.id])
        inner.adjust(22, 0, 0, 0)
        value = str(person.vp) if person.has_figures else "?"
        face = font(22 if text_width(value, font(22, BOLD)) <= inner.width() else 15, BOLD)
        pen.text(inner, value, face, None if person.has_figures else pen.theme.soft, RIGHT)
        label = inner.adjusted(5, 0, -text_width(value, face) - 6, 0)
        caption, face = say(words.name(person)) if person.has_figures else tr("river.board.count"), font(15, SEMIBOLD)
        if text_width(caption, face) <= label.width():  # the seat's mark and the tooltip say it otherwise
            pen.text(label, caption, face, pen.theme.soft)

    def _draw_head(self, seat: Seat, pen: Pen, rect: QRectF) -> None:
        pen.seat(rect, self.view.seats[seat.id])

    def _draw_influence(self, person: Seat, region: int, pen: Pen, rect: QRectF) -> None:
        held = person.influence[region]
        if places.influence(person.id, region) in self.view.was:
            pen.well(inset(rect, 1), True, radius=6)
        pen.text(rect, str(held), font(17, BOLD if held else SEMIBOLD), None if held else pen.theme.soft, CENTRE)
