"""Draws what lies over the pieces: frames on the places to click, what has been entered, and step badges."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.games.power import places
from plancia.games.power.facts import CHAIRMAN
from plancia.ui.boards.page_builder import Drawing, Page, PageBuilder
from plancia.ui.games.power.view import View, colours
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.style.theme import BOLD, font

_WITH_NUMBERS = ("track:", "market:", "certificates:", places.MOTIVATION, places.EVENTS)
"""The places that show numbers of their own, beside which a step's would read as one more."""


def highlighted(view: View, drawings: Iterable[Drawing]) -> Page:
    """Returns a page of the drawings, with the highlights above them all."""
    page = PageBuilder(view, drawings)
    page.highlight(view.lit, _draw_lit_frame)
    page.highlight(set(view.pointed_at) - view.lit, _draw_chosen_frame)
    for spot in page.spots:  # a corner holds one tag, and what is being entered matters more than the last turn
        if change := view.pending.get(spot.place):
            page.add(spot.rect, partial(_draw_pending, change))
        elif spot.place in view.pointed_at:
            page.add(spot.rect, _draw_tick)
        elif spot.place in view.marks and not spot.place.startswith(_WITH_NUMBERS):
            page.badge(spot.place, _badge_centre(spot.place, spot.rect), 22)
    return page.finished()


def _draw_chosen_frame(pen: Pen, rect: QRectF) -> None:
    pen.box(inset(rect, -1), None, pen.theme.mat, 5, 4.5)
    pen.box(rect, None, pen.theme.text, 5, 2.2)


def _draw_pending(change: int, pen: Pen, rect: QRectF) -> None:
    tag = QRectF(rect.right() - 22, rect.top() - 9, 30, 20)
    pen.box(tag, pen.theme.text, pen.theme.mat, 10, 1.5)
    pen.text(tag, f"{change:+}".replace("-", "−"), font(15, BOLD), pen.theme.mat, CENTRE)


def _draw_tick(pen: Pen, rect: QRectF) -> None:
    tag = square(rect.right() - 3, rect.top() + 4, 22)
    pen.disc(tag, pen.theme.text, pen.theme.mat, 1.5)
    pen.tick(around(tag, 12), pen.theme.mat, 2.2)


def _badge_centre(place: str, rect: QRectF) -> QPointF:
    """Returns a point that is clear of the forecast beside a head, and of the top row's headings."""
    if place.startswith("head:"):
        return rect.topLeft() + QPointF(5, 9)
    if place == places.CHAIR:
        return rect.topRight() + QPointF(-6, -1)
    if place in (places.card(CHAIRMAN), places.BOARD):
        return rect.bottomRight() - QPointF(5, 5)
    return rect.topRight() + (QPointF(-1, 3) if place.startswith("office:") else QPointF(-4, -1))


def _draw_lit_frame(pen: Pen, rect: QRectF) -> None:
    """Draws a double frame with a pointer, so that a place to click does not show by colour alone."""

    def draw(pen: Pen) -> None:
        scheme, frame = colours(pen.theme), inset(rect, -0.5)
        pen.box(frame, None, scheme.glow, 5, 4)
        pen.box(inset(frame, 0.8), None, scheme.lit, 4, 2.2)
        x, y = frame.center().x(), frame.y()
        pointer = QPainterPath()
        pointer.addPolygon([QPointF(x - 8, y), QPointF(x + 8, y), QPointF(x, y + 8)])
        pen.path(pointer, scheme.lit)

    pen.stamp(rect, ("lit frame",), draw, 3)
