"""Ways to place and share out rectangles."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

Share = tuple[float, float]
"""The least that a part needs, and its weight when the rest is shared out."""


def square(x: float, y: float, side: float) -> QRectF:
    """A square around a centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def around(rect: QRectF, side: float) -> QRectF:
    """A square with the same centre."""
    return square(rect.center().x(), rect.center().y(), side)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def columns(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    width = (rect.width() - gap * (count - 1)) / count
    return [QRectF(rect.x() + index * (width + gap), rect.y(), width, rect.height()) for index in range(count)]


def rows(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    height = (rect.height() - gap * (count - 1)) / count
    return [QRectF(rect.x(), rect.y() + index * (height + gap), rect.width(), height) for index in range(count)]


def _spans(start: float, length: float, shares: Sequence[Share], gap: float) -> list[tuple[float, float]]:
    spare = length - gap * (len(shares) - 1) - sum(least for least, _ in shares)
    weights = sum(weight for _, weight in shares) or 1
    spans = []
    for least, weight in shares:
        spans.append((start, least + spare * weight / weights))
        start += spans[-1][1] + gap
    return spans


def across(rect: QRectF, shares: Sequence[Share], gap: float) -> list[QRectF]:
    return [QRectF(x, rect.y(), width, rect.height()) for x, width in _spans(rect.x(), rect.width(), shares, gap)]


def down(rect: QRectF, shares: Sequence[Share], gap: float) -> list[QRectF]:
    return [QRectF(rect.x(), y, rect.width(), height) for y, height in _spans(rect.y(), rect.height(), shares, gap)]


def cut(rect: QRectF, *widths: float, gap: float) -> list[QRectF]:
    """Columns of those widths. The one of width 0 takes what is left."""
    return across(rect, [(width, not width) for width in widths], gap)


def stack(rect: QRectF, *heights: float, gap: float) -> list[QRectF]:
    """As `cut`, from the top down."""
    return down(rect, [(height, not height) for height in heights], gap)
