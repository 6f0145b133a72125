"""What lies over the pieces: frames on the places to click, what has been entered so far, and step numbers."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.games.power import places
from plancia.games.power.facts import CHAIRMAN
from plancia.ui.boards.drawing import Drawing, Spot
from plancia.ui.games.power.view import View, colours
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, box_of, inset, square
from plancia.ui.style.theme import BOLD, font


class Part(Drawing, Protocol):
    rect: QRectF

    def shows(self) -> Hashable:
        """All that its picture depends on, besides its rectangle, the seats, the theme and the language."""


class Highlighted:
    """Some drawings, with their highlights above them all."""

    def __init__(self, view: View, drawings: list[Part]) -> None:
        self._view = view
        self._spots = [spot for part in drawings for spot in part.spots()]
        self._drawings = drawings

    def spots(self) -> Iterator[Spot]:
        yield from self._spots

    def draw(self, pen: Pen) -> None:
        view = self._view
        for part in self._drawings:
            pen.part((type(part), box_of(part.rect), part.shows()), part.draw)
        for spot in self._spots:
            if spot.place in view.lit:
                pen.stamp(spot.rect, _draw_lit_frame, partial(_draw_lit_frame, spot.rect), 3)
        for spot in self._spots:
            if spot.place in view.chosen and spot.place not in view.lit:
                pen.box(inset(spot.rect, -1), None, pen.theme.mat, 5, 4.5)
                pen.box(spot.rect, None, pen.theme.text, 5, 2.2)
        for spot in self._spots:
            if spot.place in view.pending or spot.place in view.chosen or spot.place in view.marks:
                self._draw_tag(pen, spot.place, spot.rect)

    def _draw_tag(self, pen: Pen, place: str, rect: QRectF) -> None:
        """One to a corner: what is being entered matters more than what the last turn did."""
        view, theme = self._view, pen.theme
        corner = rect.topRight() + QPointF(-3, 4)
        if change := view.pending.get(place):
            tag = QRectF(corner.x() - 19, corner.y() - 13, 30, 20)
            pen.box(tag, theme.text, theme.mat, 10, 1.5)
            pen.text(tag, f"{change:+}".replace("-", "−"), font(15, BOLD), theme.mat, CENTRE)
        elif place in view.chosen:
            tag = square(corner.x(), corner.y(), 22)
            pen.disc(tag, theme.text, theme.mat, 1.5)
            pen.tick(around(tag, 12), theme.mat, 2.2)
        elif not place.startswith("track:"):
            pen.badge(_badge_centre(place, rect), view.marks[place], 22)


def _badge_centre(place: str, rect: QRectF) -> QPointF:
    """Clear of the forecast beside a head, of counts, and of the headings of the top row."""
    if place.startswith("head:"):
        return rect.topLeft() + QPointF(5, 9)
    if place.startswith(("market:", "certificates:")):
        return rect.topRight() + QPointF(-1, -6)
    if place == places.EVENTS:
        return rect.topLeft() + QPointF(84, -13)
    if place in (places.CHAIR, places.card(CHAIRMAN), places.BOARD, places.MOTIVATION):
        return rect.bottomRight() - QPointF(5, 5)
    return rect.topRight() + (QPointF(-1, 3) if place.startswith("office:") else QPointF(-4, -1))


def _draw_lit_frame(rect: QRectF, pen: Pen) -> None:
    """Double and with a pointer, so that it does not rest on colour."""
    scheme, frame = colours(pen.theme), inset(rect, -0.5)
    pen.box(frame, None, scheme.glow, 5, 4)
    pen.box(inset(frame, 0.8), None, scheme.lit, 4, 2.2)
    x, y = frame.center().x(), frame.y()
    pointer = QPainterPath()
    pointer.addPolygon([QPointF(x - 8, y), QPointF(x + 8, y), QPointF(x, y + 8)])
    pen.path(pointer, scheme.lit)
