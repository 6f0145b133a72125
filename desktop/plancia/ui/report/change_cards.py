"""The figures before and after, as rows of cards."""

from PySide6.QtCore import QRectF

from plancia.ui.paint.pen import Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.report.blocks import SMALL_PRINT, Block, Density
from plancia.ui.report.phrases import ChangeSummary
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_GAP = 6
_SIDE = 9


class ChangeCard:
    def __init__(self, change: ChangeSummary, widest: float, density: Density) -> None:
        room = widest - 2 * _SIDE
        self._padding = density.padding + 1.5
        self._label = PlainText(change.label, font(SMALL_PRINT, SEMIBOLD), room)
        self._before = PlainText(f"{change.before} → ", font(round(density.figure * 0.75)), room)
        self._after = PlainText(change.after, font(density.figure, BOLD), room)
        self._after_left = self._before.width + 2
        self.width = max(self._label.width, self._after_left + self._after.width) + 2 * _SIDE
        self.height = self._label.height + self._after.height + 2 * self._padding

    def draw(self, pen: Pen, rect: QRectF) -> None:
        pen.box(rect.adjusted(0.5, 0.5, -0.5, -0.5), None, pen.theme.divider, 8)
        left, top = rect.x() + _SIDE, rect.bottom() - self._padding - self._after.height
        self._label.draw(pen, left, rect.y() + self._padding)
        self._before.draw(pen, left, top + (self._after.height - self._before.height) * 0.8, pen.theme.soft)
        self._after.draw(pen, left + self._after_left, top)


class ChangeCardRow(Block):
    def __init__(self, cards: list[ChangeCard], width: float, density: Density) -> None:
        self._cards = cards
        # The cards share the spare width, but a few of them are not stretched across the page.
        self._stretch = min((width - _width_of(cards)) / len(cards), width / 10)
        self.space_above = density.padding + 2.5
        self.height = max(card.height for card in cards)

    def draw(self, pen: Pen) -> None:
        left = 0.0
        for card in self._cards:
            card.draw(pen, QRectF(left, 0, card.width + self._stretch, self.height))
            left += card.width + self._stretch + _GAP


def card_rows(changes: list[ChangeSummary], width: float, density: Density) -> list[Block]:
    rows: list[list[ChangeCard]] = []
    for change in changes:
        card = ChangeCard(change, width, density)
        if not rows or _width_of([*rows[-1], card]) > width:
            rows.append([])
        rows[-1].append(card)
    if len(rows) > 1:
        previous, last = rows[-2:]
        while len(previous) > len(last) + 1 and _width_of([previous[-1], *last]) <= width:
            last.insert(0, previous.pop())  # so that no card is left alone under a crowded row
    return [ChangeCardRow(cards, width, density) for cards in rows]


def _width_of(cards: list[ChangeCard]) -> float:
    return sum(card.width for card in cards) + _GAP * (len(cards) - 1)
