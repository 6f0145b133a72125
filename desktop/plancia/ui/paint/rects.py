"""Places rectangles and divides them into rows and columns."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QRectF

Box = tuple[float, float, float, float]
"""Left, top, width and height. Unlike a `QRectF` it is quick to make, and can be a key."""
Share = tuple[float, float]
"""The least that a part needs, and its weight when the rest is shared out."""


box_of = cast(Callable[[QRectF], Box], QRectF.getRect)


def square(x: float, y: float, side: float) -> QRectF:
    """Returns a square around a centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def around(rect: QRectF, side: float) -> QRectF:
    """Returns a square with the same centre as `rect`."""
    x, y, width, height = box_of(rect)
    return square(x + width / 2, y + height / 2, side)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def columns(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    x, y, whole, height = box_of(rect)
    width = (whole - gap * (count - 1)) / count
    return [QRectF(x + index * (width + gap), y, width, height) for index in range(count)]


def rows(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    x, y, width, whole = box_of(rect)
    height = (whole - gap * (count - 1)) / count
    return [QRectF(x, y + index * (height + gap), width, height) for index in range(count)]


@lru_cache(maxsize=512)
def _spans(start: float, length: float, shares: tuple[Share, ...], gap: float) -> list[tuple[float, float]]:
    spare = length - gap * (len(shares) - 1) - sum(least for least, _ in shares)
    weights = sum(weight for _, weight in shares) or 1
    spans = []
    for least, weight in shares:
        spans.append((start, least + spare * weight / weights))
        start += spans[-1][1] + gap
    return spans


def across(rect: QRectF, shares: Sequence[Share], gap: float) -> list[QRectF]:
    """Divides `rect` into a column for each share."""
    left, y, whole, height = box_of(rect)
    return [QRectF(x, y, width, height) for x, width in _spans(left, whole, tuple(shares), gap)]


def down(rect: QRectF, shares: Sequence[Share], gap: float) -> list[QRectF]:
    """Divides `rect` into a row for each share."""
    x, top, width, whole = box_of(rect)
    return [QRectF(x, y, width, height) for y, height in _spans(top, whole, tuple(shares), gap)]


def cut(rect: QRectF, *widths: float, gap: float) -> list[QRectF]:
    """Divides `rect` into columns of those widths. The one of width 0 takes what is left."""
    return across(rect, [(width, not width) for width in widths], gap)


def stack(rect: QRectF, *heights: float, gap: float) -> list[QRectF]:
    """Divides `rect` into rows of those heights. The one of height 0 takes what is left."""
    return down(rect, [(height, not height) for height in heights], gap)
