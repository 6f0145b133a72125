"""Draws a figure of a board together with the value that it had before."""

from PySide6.QtCore import QRectF

from plancia.ui.paint.pen import Pen
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, SMALLEST_TEXT, font


def _earlier(was: int | None, size: int) -> tuple[str, int]:
    return "" if was is None else f"{was}→", max(SMALLEST_TEXT, round(size * 0.48))


def value_width(value: int, was: int | None, size: int) -> float:
    before, small = _earlier(was, size)
    return text_width(str(value), font(size, BOLD)) + (text_width(before, font(small, SEMIBOLD)) + 2 if before else 0)


def draw_value(pen: Pen, rect: QRectF, value: int, was: int | None, size: int, *, centred: bool = False) -> float:
    """Draws the value, after `was` if there is one, at the right or centred. Returns its left edge."""
    while size > SMALLEST_TEXT and value_width(value, was, size) > rect.width():
        size -= 1
    width, face = value_width(value, was, size), font(size, BOLD)
    left = rect.center().x() - width / 2 if centred else rect.right() - width
    before, small = _earlier(was, size)
    new = text_width(str(value), face)
    colour = pen.theme.text if value or before else pen.theme.soft
    pen.text(QRectF(left + width - new, rect.y(), new, rect.height()), str(value), face, colour)
    pen.text(QRectF(left, rect.y() + 1, width - new, rect.height()), before, font(small, SEMIBOLD), pen.theme.change)
    return left
