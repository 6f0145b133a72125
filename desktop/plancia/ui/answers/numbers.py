"""The entry for a few numbers, each typed or stepped."""

import re
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSpinBox

from plancia.engine.questions import Amount, Numbers
from plancia.engine.text import Text, Word, text
from plancia.ui import styling
from plancia.ui.answers.buttons import Picture
from plancia.ui.answers.entry import GAP, MAIN_KEYS, Entry, Setting, digit_of
from plancia.ui.i18n import say
from plancia.ui.look import look
from plancia.ui.styling import styled
from plancia.ui.theme import BOLD, SEMIBOLD, font
from plancia.ui.widgets import TARGET, Button, Label, lets_shortcuts_pass


def range_of(amount: Amount) -> Text:
    return text("answer.range", what=amount.label, low=amount.low, high=amount.high)


class NumberField(QSpinBox):
    """A number to type, which stops at its limits."""

    clamped = Signal()

    def __init__(self, label: Word, least: int, most: int) -> None:
        super().__init__()
        styled(self, styling.fields)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setRange(least, most)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(say(label))

    def validate(self, typed: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the digit that leaves the range, and so read 25 as 2."""
        number = int(typed) if re.fullmatch(r"[-+]?[0-9]{1,12}", typed) else 0
        if number > max(self.maximum(), 0) or number < min(self.minimum(), 0):
            limit = str(self.maximum() if number > 0 else self.minimum())
            self.clamped.emit()
            return QValidator.State.Acceptable, limit, len(limit)
        return super().validate(typed, position)


class _Figure(NumberField):
    entered = Signal(bool)
    """Whether by Space."""
    typed = Signal()
    focus_changed = Signal()

    def __init__(self, amount: Amount) -> None:
        super().__init__(amount.label, amount.low, amount.high)
        self.setValue(amount.start)
        self.setSingleStep(amount.step)
        self.setFont(font(22, BOLD))
        self.setMinimumSize(46, TARGET)
        lets_shortcuts_pass(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in MAIN_KEYS:
            super().keyPressEvent(event)
            if digit_of(event) is not None or event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self.typed.emit()
        elif not event.isAutoRepeat():
            self.interpretText()
            self.entered.emit(event.key() == Qt.Key.Key_Space)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()

    def edit(self) -> None:
        self.setFocus()
        self.selectAll()


class NumbersEntry(Entry):
    """Enter moves on to the next number, and from the last one answers."""

    def __init__(self, question: Numbers, setting: Setting) -> None:
        super().__init__(setting)
        self.figures = [_Figure(amount) for amount in question.amounts]
        self.note = Label("", font(15, SEMIBOLD), "badge" if setting.in_prompt else "change")
        across = 2 if len(self.figures) > 3 and all(amount.picture for amount in question.amounts) else 1
        grid = QGridLayout()
        grid.setSpacing(GAP if len(self.figures) <= 3 * across else 3)
        for index, (amount, figure) in enumerate(zip(question.amounts, self.figures, strict=True)):
            labelled = across == 1 and (len(self.figures) > 1 or amount.label != question.text)
            grid.addLayout(self._stepper(amount, figure, labelled), index // across, index % across)
            figure.entered.connect(partial(self._move_on, index + 1))
            figure.typed.connect(self.note_typing)
            figure.clamped.connect(partial(self._show_range, amount))
            figure.focus_changed.connect(self.show_main_key)
        self.column.addLayout(grid)
        self.column.addWidget(self.note)
        self.note.hide()
        self.add_main_button()

    def value(self) -> list[int]:
        return [figure.value() for figure in self.figures]

    def set_value(self, value: Any) -> None:
        for figure, number in zip(self.figures, value, strict=True):
            figure.setValue(number)

    def start(self) -> None:
        self.figures[0].edit()
        self.show_main_key()

    def show_main_key(self) -> None:
        moves_on = self.window().focusWidget() in self.figures[:-1]
        self.main_key = "" if moves_on else text("key.enter")
        super().show_main_key()

    def _show_range(self, amount: Amount) -> None:
        self.note.set_words(range_of(amount))
        self.note.show()

    def _move_on(self, index: int, by_space: bool) -> None:
        if index < len(self.figures):
            self.figures[index].edit()
        else:
            self.confirm(by_space=by_space)

    def _stepper(self, amount: Amount, figure: _Figure, labelled: bool) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6 if labelled else 3)
        if amount.picture:
            row.addWidget(Picture(amount.picture, self.setting.pictures, self.setting.ink))
        if labelled:
            size = 17 if len(say(amount.label)) < 24 else 14
            row.addWidget(Label(amount.label, font(size, SEMIBOLD), self.setting.ink), 1)
            figure.setFixedWidth(76 if size == 17 else 56)
        fewer = Button(text("button.fewer", what=amount.label), icon="minus", icon_only=True)
        more = Button(text("button.more", what=amount.label), icon="plus", icon_only=True)
        for button, step in ((fewer, figure.stepDown), (more, figure.stepUp)):
            button.repeatable = True
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(step)
            if len(self.figures) > 3:
                button.setFixedWidth(32 if look().metrics.narrow else look().metrics.lesser_target)
        row.addWidget(fewer)
        row.addWidget(figure, 0 if labelled else 1)
        row.addWidget(more)
        return row
