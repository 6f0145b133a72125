"""Draws a stretch of a chart as rows of cards, each row hanging by arrows from one card of the row above."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF

from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import inset, square
from plancia.ui.paint.text_metrics import text_height, text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

Style = Literal["plain", "crossed", "current", "found"]

_GAP, _PADDING = 8, 5
_ROOT_HEIGHT, _LEAST_HEIGHT = 34, 46
_DIE, _DROP, _DROP_WITH_DICE = 20, 24, 54


@dataclass(frozen=True)
class NodeCard:
    id: str
    label: str
    faces: tuple[int, ...] = ()
    note: str = ""
    style: Style = "plain"
    lit: bool = False
    """Whether the path came down its arrow."""
    lit_face: int = 0


@dataclass(frozen=True)
class Row:
    parent: NodeCard
    cards: Sequence[NodeCard]


class Tree:
    """Shows as many of the last rows as fit, under the card that the first of them hangs from."""

    def __init__(self, area: QRectF, rows: Sequence[Row]) -> None:
        self._area = area
        self._size = 17 if area.height() > 420 else 15
        first = len(rows) - 1
        while first > 0 and self._height(rows[first - 1 :]) <= area.height():
            first -= 1
        self.rows, self.is_cut = rows[first:], first > 0
        self.root = self.rows[0].parent
        width = min(text_width(self._root_label, font(15, SEMIBOLD)) + 36, area.width())
        self.root_rect = QRectF(area.center().x() - width / 2, area.y(), width, _ROOT_HEIGHT)
        self.placed: list[list[tuple[NodeCard, QRectF]]] = []
        self._sources: list[QRectF] = []
        self._place(min(26, max(0, area.height() - self._height(self.rows)) / len(self.rows)))

    @property
    def _root_label(self) -> str:
        return f"… {self.root.label}" if self.is_cut else self.root.label

    def _place(self, slack: float) -> None:
        area, above = self._area, {self.root.id: self.root_rect}
        for row in self.rows:
            source, widths = above[row.parent.id], self._widths(row)
            across = sum(widths) + _GAP * (len(widths) - 1)
            x = max(area.x(), min(source.center().x() - across / 2, area.right() - across))
            top, height, placed = source.bottom() + _drop(row) + slack, self._row_height(row), []
            for card, width in zip(row.cards, widths, strict=True):
                placed.append((card, QRectF(x, top, width, height)))
                x += width + _GAP
            self.placed.append(placed)
            self._sources.append(source)
            above = {card.id: rect for card, rect in placed}

    def _height(self, rows: Sequence[Row]) -> float:
        return _ROOT_HEIGHT + sum(_drop(row) + self._row_height(row) for row in rows if row.cards)

    def _widths(self, row: Row) -> list[float]:
        """Returns the width that each card wants for one line; in a crowded row the widest give way first."""
        wanted = [
            min(max(text_width(c.label, font(self._size, BOLD)), text_width(c.note, font(14, SEMIBOLD)), 110) + 30, 400)
            for c in row.cards
        ]
        room = self._area.width() - _GAP * (len(wanted) - 1)
        if sum(wanted) <= room:
            return wanted
        least = [min(_least_width(card), width) for card, width in zip(row.cards, wanted, strict=True)]
        if sum(least) >= room:
            return [width * room / sum(least) for width in least]
        share = (room - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]

    def _row_height(self, row: Row) -> float:
        heights = (sum(self._text_heights(c, width)) for c, width in zip(row.cards, self._widths(row), strict=True))
        return max(max(heights, default=0) + 2 * _PADDING, _LEAST_HEIGHT)

    def _label_size(self, card: NodeCard, width: float) -> int:
        """Returns the usual font size, or a smaller one if that would break a word or take more than two lines."""
        room, face = width - 2 * _PADDING, font(self._size, BOLD)
        fits = all(text_width(word, face) <= room for word in card.label.split())
        return self._size if fits and text_height(card.label, face, room) < self._size * 3 else 14

    def _text_heights(self, card: NodeCard, width: float) -> tuple[float, float]:
        room = width - 2 * _PADDING
        label = text_height(card.label, font(self._label_size(card, width), BOLD), room)
        return label, text_height(card.note, font(14, SEMIBOLD), room) if card.note else 0

    def draw(self, pen: Pen) -> None:
        theme = pen.theme
        for source, placed in zip(self._sources, self.placed, strict=True):
            for card, rect in sorted(placed, key=lambda each: each[0].lit):
                _draw_arrow(pen, source, card, rect, with_dice=len(placed) > 1)
        chosen = self.root.style == "current"
        pen.box(self.root_rect, theme.question, theme.change if chosen else None, _ROOT_HEIGHT / 2, 3)
        pen.text(inset(self.root_rect, 12, 0), self._root_label, font(15, SEMIBOLD), theme.on_question, CENTRE)
        for placed in self.placed:
            for card, rect in placed:
                self._draw_card(pen, card, rect)

    def _draw_card(self, pen: Pen, card: NodeCard, rect: QRectF) -> None:
        theme = pen.theme
        fill, line, ink, width = {
            "plain": (theme.card, theme.change if card.lit else theme.outline, theme.soft, 1.0),
            "crossed": (theme.well, theme.danger, theme.danger, 1.2),
            "current": (theme.change_fill, theme.change, theme.change, 3.0),
            "found": (theme.good_fill, theme.good, theme.good, 3.0),
        }[card.style]
        pen.box(rect, fill, line, 10, width, dashed=card.style == "crossed")
        label, note = self._text_heights(card, rect.width())
        top = QRectF(rect.x() + _PADDING, rect.center().y() - (label + note) / 2, rect.width() - 2 * _PADDING, label)
        face = font(self._label_size(card, rect.width()), BOLD)
        pen.paragraph(top, card.label, face, theme.soft if card.style == "crossed" else theme.text, CENTRE)
        pen.paragraph(QRectF(top.x(), top.bottom(), top.width(), note), card.note, font(14, SEMIBOLD), ink, CENTRE)
        if card.style in ("crossed", "found"):
            draw_mark(pen, rect.topLeft() + QPointF(5, 2), valid=card.style == "found")


def draw_mark(pen: Pen, centre: QPointF, *, valid: bool) -> None:
    theme, inner = pen.theme, square(centre.x(), centre.y(), 11 if valid else 7)
    pen.disc(square(centre.x(), centre.y(), 19), theme.good if valid else theme.danger)
    if valid:
        pen.tick(inner, theme.mat)
    else:
        pen.line(inner.topLeft(), inner.bottomRight(), colour=theme.mat, width=2.2)
        pen.line(inner.topRight(), inner.bottomLeft(), colour=theme.mat, width=2.2)


def _least_width(card: NodeCard) -> float:
    """Returns the width that a card needs for its dice, and for each word unbroken."""
    longest = max((text_width(word, font(14, BOLD)) for word in f"{card.label} {card.note}".split()), default=0)
    return max(longest + 2 * _PADDING + 1, len(card.faces) * (_DIE + 5))


def _drop(row: Row) -> int:
    return _DROP_WITH_DICE if len(row.cards) > 1 else _DROP


def _draw_arrow(pen: Pen, source: QRectF, card: NodeCard, rect: QRectF, *, with_dice: bool) -> None:
    theme = pen.theme
    colour, width = (theme.change, 3.2) if card.lit else (theme.outline, 1.3)
    start, tip = QPointF(source.center().x(), source.bottom()), QPointF(rect.center().x(), rect.y() - 3)
    turn = start.y() + (tip.y() - start.y() - 34 * with_dice) / 2
    pen.line(start, QPointF(start.x(), turn), QPointF(tip.x(), turn), tip, colour=colour, width=width)
    pen.arrow_head(tip, QPointF(0, 1), colour, width)
    for index, face in enumerate(card.faces if with_dice else ()):
        die = square(tip.x() + (index - (len(card.faces) - 1) / 2) * (_DIE + 5), tip.y() - 22, _DIE)
        if face == card.lit_face:
            pen.box(inset(die, -3.5), theme.badge, theme.change, 7, 1.6)
        pen.die(die, face)
