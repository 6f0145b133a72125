"""Describes what is laid over the ground: rows of pieces, names and amber tags. Each is drawn once, and then copied."""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QTransform

from plancia.ui.boards.changed_value import draw_value, value_width
from plancia.ui.games.europa.map.colours import colours_of
from plancia.ui.games.europa.map.glyphs import LARGE, Glyph, draw_row, row_size
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import REGULAR, SEMIBOLD, Theme, font, title_font

RIM = 4
"""How far a sprite may draw beyond its size."""
_BADGE, _PAD, _VALUE = 26, 8, 24
_SLANT = -0.18
_HALO = [(x, y) for x in (-1.4, 0, 1.4) for y in (-1.4, 0, 1.4) if x or y]


class Row(Struct, frozen=True, cache_hash=True):
    glyphs: tuple[Glyph, ...]
    unit: int

    def size(self) -> tuple[float, float]:
        return row_size(self.glyphs, self.unit)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        draw_row(pen, QPointF(rect.x(), rect.center().y()), self.glyphs, self.unit)


class Name(Struct, frozen=True, cache_hash=True):
    """Describes a place's name. A "marked" one is that of a province that the turn or the question is about."""

    lines: tuple[str, ...]
    style: Literal["area", "sea", "province", "marked"]
    height: int
    """Of its type."""

    def size(self) -> tuple[float, float]:
        face = _face(self.style, self.height)
        return max(text_width(line, face) for line in self.lines) + 6, self.height * len(self.lines)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        painter, colours, face = pen.painter, colours_of(pen.theme), _face(self.style, self.height)
        is_sea = self.style == "sea"
        halo = QColor(colours.water if is_sea else colours.halo)
        halo.setAlphaF(0.3)
        painter.setFont(face)
        for at, line in enumerate(self.lines):
            baseline = rect.y() + self.height * (at + 0.5) + QFontMetricsF(face).capHeight() / 2
            with pen.saved():
                painter.translate(rect.center().x() - text_width(line, face) / 2, round(baseline))
                painter.setTransform(QTransform().shear(_SLANT * is_sea, 0), True)
                painter.setPen(halo)
                for x, y in _HALO:
                    painter.drawText(QPointF(x, y), line)
                painter.setPen(colours.sea_name if is_sea else pen.theme.text)
                painter.drawText(QPointF(), line)


class Change(Struct, frozen=True):
    """Describes the pieces of one kind that a move has changed in a place."""

    glyphs: tuple[Glyph, ...]
    is_gone: bool = False
    counts: tuple[int, int] | None = None
    """How many there were and are, where the glyphs alone would not show it."""

    @property
    def width(self) -> float:
        value = value_width(self.counts[1], self.counts[0], _VALUE) + 6 if self.counts else 0
        return row_size(self.glyphs, LARGE)[0] + value


class Tag(Struct, frozen=True, cache_hash=True):
    """Describes what the turn has changed in one place, under the numbers of those moves."""

    changes: tuple[Change, ...]
    numbers: tuple[int, ...]

    def size(self) -> tuple[float, float]:
        badges = len(self.numbers) * (_BADGE + 1)
        if not self.changes:
            return badges, _BADGE
        width = sum(change.width + _PAD for change in self.changes) + _PAD
        height = max(row_size(change.glyphs, LARGE)[1] for change in self.changes) + 14
        return (max(width + 10, badges + 12), height + 14) if badges else (width, height)

    def frame(self, rect: QRectF) -> QRectF:
        """Returns the amber box inside its rectangle, to which a line leads."""
        return rect.adjusted(0, 14, -10, 0) if self.changes and self.numbers else rect

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, box = pen.theme, self.frame(rect)
        if self.changes:
            pen.box(inset(box, 1), theme.change_fill, theme.change, 11, 2.4)
        x, middle = box.x() + _PAD, box.center().y()
        for change in self.changes:
            with pen.faded(0.5 if change.is_gone else 1):
                draw_row(pen, QPointF(x, middle), change.glyphs, LARGE)
            if change.is_gone:
                right = x + row_size(change.glyphs, LARGE)[0]
                pen.line(QPointF(x, middle + 11), QPointF(right, middle - 11), colour=theme.danger, width=3)
            if change.counts:
                draw_value(pen, QRectF(x, box.y(), change.width, box.height()), *change.counts[::-1], _VALUE)
            x += change.width + _PAD
        for at, number in enumerate(reversed(self.numbers)):
            pen.badge(QPointF(rect.right() - (at + 0.5) * (_BADGE + 1), rect.y() + _BADGE / 2), number, _BADGE)


class Hint(Struct, frozen=True, cache_hash=True):
    """Describes the line that says how to answer on the map, in the question's colour."""

    words: str

    def size(self) -> tuple[float, float]:
        return text_width(self.words, font(16, SEMIBOLD)) + 28, 36

    def draw(self, pen: Pen, rect: QRectF) -> None:
        pen.box(rect, pen.theme.question, None, 12)
        pen.text(rect, self.words, font(16, SEMIBOLD), pen.theme.on_question, CENTRE)


Sprite = Row | Name | Tag | Hint


@lru_cache(maxsize=2048)
def size_of(sprite: Sprite) -> tuple[int, int]:
    width, height = sprite.size()
    return round(width), round(height)


def picture_of(sprite: Sprite, theme: Theme, density: float) -> QImage:
    """Returns a sprite drawn in the screen's own pixels, with its `RIM` around it."""
    width, height = size_of(sprite)
    across, down = (round((side + 2 * RIM) * density) for side in (width, height))
    image = QImage(across, down, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Pen(QPainter(image), theme) as pen:
        pen.painter.scale(density, density)
        sprite.draw(pen, QRectF(RIM, RIM, width, height))
    return image


@cache
def _face(style: str, height: int) -> QFont:
    if style in ("area", "sea"):
        return title_font(height)
    return font(height, SEMIBOLD if style == "marked" else REGULAR)
