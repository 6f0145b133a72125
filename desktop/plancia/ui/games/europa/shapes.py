"""Provides the small layouts and drawings that every page uses."""

import math

from PySide6.QtCore import QPointF, QRectF

from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, SMALLEST_TEXT, font


def heap(rect: QRectF, count: int, tallest: float, aspect: float = 1) -> list[QRectF]:
    """Returns cells for pieces, in as many rows as makes them largest. `aspect` is a cell's width over its height."""
    if not count:
        return []

    def height_in(lines: int) -> float:
        return min(tallest, rect.height() / lines, rect.width() / math.ceil(count / lines) / aspect)

    lines = max(range(1, 6), key=height_in)
    height, per_line = height_in(lines), math.ceil(count / lines)
    top = rect.center().y() - height * lines / 2
    return [
        QRectF(rect.x() + index % per_line * height * aspect, top + index // per_line * height, height * aspect, height)
        for index in range(count)
    ]


def at_left(rect: QRectF, side: float, indent: float = 0) -> QRectF:
    return square(rect.x() + indent + side / 2, rect.center().y(), side)


def small_width(words: str) -> float:
    return text_width(words, font(SMALLEST_TEXT, SEMIBOLD))


def draw_arrow(pen: Pen, left: QRectF, right: QRectF, lit: bool) -> None:
    """Draws an arrow across the gap between two rectangles."""
    colour, y = pen.theme.change if lit else pen.theme.divider, left.center().y()
    tip = QPointF(right.x() - 3, y)
    pen.line(QPointF(left.right() + 3, y), tip, colour=colour, width=2.2)
    pen.line(tip + QPointF(-5, -5), tip, tip + QPointF(-5, 5), colour=colour, width=2.2)


def draw_lying(pen: Pen, piece: str, rect: QRectF, colour: str) -> None:
    def draw(pen: Pen) -> None:
        with pen.saved() as painter:
            painter.translate(rect.center())
            painter.rotate(90)
            pen.piece(piece, square(0, 0, rect.width()), colour)

    pen.stamp(rect, ("lying", piece, colour), draw)


def draw_caption(pen: Pen, rect: QRectF, words: str, *, quiet: bool = False) -> None:
    """Writes a caption at the foot of a tile."""
    line = QRectF(rect.x() + 2, rect.bottom() - 21, rect.width() - 4, 18)
    pen.text(line, words, font(SMALLEST_TEXT), pen.theme.soft if quiet else None, CENTRE)
