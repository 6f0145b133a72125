"""Lays buttons out in as little height as leaves every label whole."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from plancia.ui.answers.base import GAP
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.controls.arrow_focus import move_focus

_LIST_GAP = 5
_LIST_ROW = 42
_TWO_LINES = 48
_BOARD_ROW = 60
_BOARD_WIDTH = 600
"""The least that the board's place offers."""


def grid_of(buttons: Sequence[QWidget], across: int, gap: int = GAP) -> QGridLayout:
    """Returns a grid with `across` equal columns. With two, an odd last button takes the whole row."""
    grid = QGridLayout()
    grid.setSpacing(gap)
    for index, button in enumerate(buttons):
        alone = across == 2 and index == len(buttons) - 1 and index % 2 == 0
        grid.addWidget(button, index // across, index % across, 1, 2 if alone else 1)
        grid.setColumnStretch(index % across, 1)
    return grid


def fitted_grid(buttons: Sequence[AnswerButton], width: int, room: int) -> QGridLayout | None:
    """Sets the buttons' height and returns their grid, or returns None if it cannot fit the height `room`.

    They stand two across at their usual height if the labels allow it, and otherwise in a tighter list.
    """
    usual = max(button.sizeHint().height() for button in buttons)
    plans = []
    for across, least, gap in ((2, usual, GAP), (1, _LIST_ROW, _LIST_GAP), (2, _LIST_ROW, _LIST_GAP)):
        height = _row_height(buttons, (width - gap * (across - 1)) / across, least)
        total = -(-len(buttons) // across) * (height + gap) - gap
        plans.append((total, across, height, gap))
    at_ease = _row_height(buttons, (width - GAP) / 2, 0) <= _TWO_LINES
    preferred = plans[0] if at_ease else plans[1]
    total, across, height, gap = preferred if preferred[0] <= room else min(plans)
    if total > room:
        return None
    for button in buttons:
        button.setFixedHeight(height)
    return grid_of(buttons, across, gap)


def _row_height(buttons: Sequence[AnswerButton], width: float, least: int) -> int:
    return max(least, *(button.height_for(width) for button in buttons))


class ButtonGrid(QWidget):
    """Shows, in the board's place, options that are too many for the prompt."""

    def __init__(self, buttons: Sequence[AnswerButton]) -> None:
        super().__init__()
        self._buttons = buttons
        across = 2 if len(buttons) > 6 else 1
        height = _row_height(buttons, _BOARD_WIDTH / across, _BOARD_ROW)
        for button in buttons:
            button.small = False
            button.largest = 20
            button.setFixedHeight(height)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addStretch()
        column.addLayout(grid_of(buttons, across))
        column.addStretch()

    def steer(self, key: int) -> bool:
        """Moves the focus among the buttons for an arrow key, and returns whether the key was used."""
        return move_focus(self._buttons, key)
