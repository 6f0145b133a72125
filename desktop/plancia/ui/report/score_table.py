"""Draws the standings: a row for each seat, and a column for each part of the score."""

from PySide6.QtCore import QRectF

from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.report.blocks import Block, draw_rule
from plancia.ui.report.brief import ScoreTable
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_MARK, _CROWN, _ROW, _CELL_GAP = 24, 18, 21, 8
_NAMES = 0.22
"""The least share of the width that is left for the names."""
_LABEL_SIZES = (11, 10, 9, 8)
_NARROWEST_CELL, _WIDEST_CELL = 30, 96


class ScoreGrid(Block):
    space_above = 4

    def __init__(self, scores: ScoreTable, width: float) -> None:
        self._scores, self._width = scores, width
        labels, room = [*scores.parts, tr("report.brief.total")], width * (1 - _NAMES)
        size = next((size for size in _LABEL_SIZES if sum(_least_widths(labels, size)) <= room), _LABEL_SIZES[-1])
        least = _least_widths(labels, size)
        spare = (room - sum(least)) / len(least)
        self._cells = [min(cell + spare, max(cell, _WIDEST_CELL)) for cell in least]
        self._labels = [
            PlainText(label, font(size), cell - _CELL_GAP + 2, centred=True)
            for label, cell in zip(labels, self._cells, strict=True)
        ]
        self._left = width - sum(self._cells)
        self._names = [
            PlainText(say(row.seat.name), font(13, SEMIBOLD), self._left - _MARK - _CROWN * row.winner)
            for row in scores.rows
        ]
        self._head = max(label.height for label in self._labels) + 3
        self.height = self._head + sum(map(_row_height, self._names))

    def draw(self, pen: Pen) -> None:
        theme, left = pen.theme, self._left
        for label, cell in zip(self._labels, self._cells, strict=True):
            label.draw(pen, left + (cell - label.width) / 2, self._head - 3 - label.height, theme.soft)
            left += cell
        top = self._head
        pen.box(QRectF(self._width - self._cells[-1], top, self._cells[-1], self.height - top), theme.well, radius=0)
        for row, name in zip(self._scores.rows, self._names, strict=True):
            height, left = _row_height(name), self._left
            draw_rule(pen, self._width, top, theme.divider)
            pen.seat(square(9, top + height / 2, 16), row.seat)
            name.draw(pen, _MARK, top + (height - name.height) / 2)
            if row.winner:
                pen.piece("crown", square(_MARK + name.width + _CROWN / 2 + 2, top + height / 2, 14))
            for at, (words, cell) in enumerate(zip(row.cells, self._cells, strict=True)):
                face = font(14, BOLD) if at == len(row.points) else font(12)
                pen.text(QRectF(left, top, cell, height), words, face, align=CENTRE)
                left += cell
            top += height
        draw_rule(pen, self._width, top, theme.divider)


def _least_widths(labels: list[str], size: int) -> list[float]:
    """Returns the width at which each column holds the longest word of its label."""
    longest = (max(text_width(word, font(size)) for word in label.split()) for label in labels)
    return [max(width + _CELL_GAP, _NARROWEST_CELL) for width in longest]


def _row_height(name: PlainText) -> float:
    return max(name.height + 4, _ROW)
