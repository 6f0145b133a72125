"""Lays buttons out in as little height as leaves every label whole."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from plancia.ui.answers.base import GAP, AnswerContext, Fit
from plancia.ui.answers.buttons import AnswerButton, WayOutButton
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.style.theme import SMALLEST_TARGET

_LIST_GAP = 5
_TWO_LINES, _THREE_LINES = 48, 60
_STACKED_ROW = 54
_BOARD_ROW = 60
_BOARD_WIDTH = 600
"""The least that the board's place offers."""
_FORM_WIDTH = 460


class _Plan(NamedTuple):
    """One way to lay buttons out. The least plan is the lowest, and then the one with the widest buttons."""

    total: int
    across: int
    stacked: bool
    heights: list[int]
    gap: int


def grid_of(buttons: Sequence[QWidget], across: int, gap: int = GAP) -> QGridLayout:
    """Returns a grid with `across` equal columns. With two, or if it is a way out, the last button fills its row."""
    grid = QGridLayout()
    grid.setSpacing(gap)
    for index, button in enumerate(buttons):
        grid.addWidget(button, index // across, index % across, 1, _span(buttons, index, across))
        grid.setColumnStretch(index % across, 1)
    return grid


def fitted_grid(buttons: Sequence[AnswerButton], context: AnswerContext) -> QGridLayout:
    """Sets the buttons' height and returns their grid.

    At ease they stand three across under their pictures, or two across, or else in a list. Otherwise the lowest wins.
    """
    width, gap = context.width, context.gap
    if context.fit is Fit.EASY:
        usual = max(button.sizeHint().height() for button in buttons)
        if _stacks(buttons, 3, context):
            plan = _even_plan(buttons, 3, max(usual, 62), gap, stacked=True)
        elif _row_height(buttons, (width - gap) / 2, 0) <= _TWO_LINES:
            plan = _even_plan(buttons, 2, usual, gap)
        else:
            plan = _even_plan(buttons, 1, _row_height(buttons, width, SMALLEST_TARGET), _LIST_GAP)
    else:
        most = 3 if context.fit is Fit.TIGHT else 4
        plans = [_low_plan(buttons, across, context) for across in range(1, most)]
        plans = [plan for plan in plans if plan.across < 3 or max(plan.heights) <= _THREE_LINES]
        stacks = [across for across in range(3, most + 1) if _stacks(buttons, across, context)]
        plan = min(plans + [_even_plan(buttons, across, _STACKED_ROW, gap, stacked=True) for across in stacks])
    for index, button in enumerate(buttons):
        button.stacked = plan.stacked
        button.setFixedHeight(plan.heights[index // plan.across])
    grid = grid_of(buttons, plan.across, plan.gap)
    for column, least in enumerate(_stacked_widths(buttons, plan.across) if plan.stacked else ()):
        grid.setColumnMinimumWidth(column, int(least))
    return grid


def centred(form: QLayout) -> QWidget:
    """Returns a widget that shows a form in the middle of the board's place."""
    inner, holder = QWidget(), QWidget()
    inner.setLayout(form)
    inner.setFixedWidth(_FORM_WIDTH)
    QHBoxLayout(holder).addWidget(inner, 0, Qt.AlignmentFlag.AlignCenter)
    return holder


def _span(buttons: Sequence[QWidget], index: int, across: int) -> int:
    fills = index == len(buttons) - 1 and (across == 2 or isinstance(buttons[index], WayOutButton))
    return across - index % across if fills else 1


def _stacked_widths(buttons: Sequence[AnswerButton], across: int) -> list[float]:
    """Returns the least width of each column, when every label stands under its picture."""
    needs = [button.stacked_width() / _span(buttons, at, across) for at, button in enumerate(buttons)]
    return [max(needs[column::across]) for column in range(across)]


def _stacks(buttons: Sequence[AnswerButton], across: int, context: AnswerContext) -> bool:
    """Returns whether the buttons suit pictures above labels. Only the tightest fit has columns of unequal width."""
    if not (4 < len(buttons) <= 3 * across and any(button.picture for button in buttons)):
        return False
    widths = _stacked_widths(buttons, across)
    needed = sum(widths) if context.fit is Fit.TIGHTEST else across * max(widths)
    return needed + (across - 1) * context.gap <= context.width


def _even_plan(buttons: Sequence[AnswerButton], across: int, height: int, gap: int, *, stacked: bool = False) -> _Plan:
    rows = -(-len(buttons) // across)
    return _Plan(rows * (height + gap), across, stacked, [height] * rows, gap)


def _low_plan(buttons: Sequence[AnswerButton], across: int, context: AnswerContext) -> _Plan:
    """Returns the plan in which each row is only as tall as its own labels need."""
    gap, each = context.gap, (context.width + context.gap) / across
    needs = [button.height_for(each * _span(buttons, at, across) - gap) for at, button in enumerate(buttons)]
    heights = [max(SMALLEST_TARGET, *needs[at : at + across]) for at in range(0, len(needs), across)]
    return _Plan(sum(heights) + gap * len(heights), across, False, heights, gap)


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
