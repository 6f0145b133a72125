"""The answer widget for a few numbers, each typed or stepped."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from plancia.engine.questions import Amount, Numbers
from plancia.engine.text import Text, text
from plancia.ui.answers.base import GAP, MAIN_KEYS, AnswerContext, AnswerWidget, Fit, digit_of
from plancia.ui.answers.button_layout import centred
from plancia.ui.answers.buttons import Picture
from plancia.ui.answers.key_advice import any_of
from plancia.ui.controls.basic import Button, Label, lets_shortcuts_pass
from plancia.ui.controls.number_field import NumberField
from plancia.ui.i18n import say
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, SMALLEST_TARGET, font


def range_of(amount: Amount) -> Text:
    """Returns the sentence that gives an amount's lowest and highest value."""
    return text("answer.range", what=amount.label, low=amount.low, high=amount.high)


class _AmountField(NumberField):
    """A number field that reports Enter, Space, typing and its focus to the form."""

    entered = Signal()
    spaced = Signal()
    typed = Signal()
    focus_changed = Signal()

    def __init__(self, amount: Amount) -> None:
        super().__init__(amount.label, amount.low, amount.high, amount.step, money=amount.money)
        self.setValue(amount.start)
        self.setFont(font(22, BOLD))
        self.setMinimumWidth(46)
        self.textEdited.connect(self.typed)
        lets_shortcuts_pass(self)

    @property
    def is_being_typed(self) -> bool:
        return self.hasFocus() and self.isModified() and not self.hasSelectedText()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in MAIN_KEYS:
            super().keyPressEvent(event)
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self.typed.emit()
        elif event.isAutoRepeat():
            return
        elif event.key() == Qt.Key.Key_Space:
            if self.is_being_typed:  # "50 000" is a number, and "1 5" is not 15
                self.insert(" ")
            self.spaced.emit()
        else:
            self.entered.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()


class NumbersWidget(AnswerWidget):
    """Takes a few numbers. Enter moves to the next, and from the last one answers; Space only turns the steps' page."""

    def __init__(self, question: Numbers, context: AnswerContext) -> None:
        super().__init__(context)
        self.figures = [_AmountField(amount) for amount in question.amounts]
        self.note = Label("", font(15, SEMIBOLD))
        by_picture = len(self.figures) > 3 and all(amount.picture for amount in question.amounts)
        named_above = context.fit is Fit.TIGHTEST and len(self.figures) > 1 and not by_picture
        across = 2 if by_picture or named_above else 1
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(2 if named_above else context.gap if len(self.figures) <= 3 * across else 4)
        for index, (amount, figure) in enumerate(zip(question.amounts, self.figures, strict=True)):
            down, column = divmod(index, across)
            is_asked = len(self.figures) == 1 and (amount.money or amount.label == question.text)
            if named_above:
                name = Label(amount.label, font(14, SEMIBOLD), context.ink)
                grid.addWidget(name, 2 * down, column, Qt.AlignmentFlag.AlignBottom)
            stepper = self._stepper(amount, figure, labelled=across == 1 and not is_asked)
            grid.addLayout(stepper, 2 * down + 1 if named_above else down, column)
            grid.setColumnStretch(column, 1)
            figure.entered.connect(partial(self._move_on, index))
            figure.spaced.connect(self._turn_page)
            figure.typed.connect(self.note_typing)
            figure.textChanged.connect(self._show_note)
            figure.textChanged.connect(self.show_main_key)
            figure.refusal_changed.connect(self._show_note)
            figure.focus_changed.connect(self.show_main_key)
        if context.fit is Fit.GALLERY:
            self.gallery = centred(grid)
        else:
            self.column.addLayout(grid)
        self.column.addWidget(self.note)
        self.add_main_button()
        self._show_note()

    def value(self) -> list[int | str]:
        """Returns the numbers. Refused text is returned as it was typed, and no question accepts it."""
        return [figure.value() if figure.is_readable() else figure.text() for figure in self.figures]

    def set_value(self, value: Any) -> None:
        for figure, number in zip(self.figures, value, strict=True):
            if isinstance(number, str):
                figure.setText(number)
                figure.settle()
            else:
                figure.setValue(number)

    @property
    def is_being_typed(self) -> bool:
        return any(figure.is_being_typed for figure in self.figures)

    def advice(self) -> Text:
        return text("advice.number", keys=any_of(self.live_keys() if self.is_untouched else [text("key.enter")]))

    def check(self) -> bool:
        if refused := [figure for figure in self.figures if not figure.settle()]:
            refused[0].edit()
        return not refused

    def take_key(self, event: QKeyEvent) -> bool:
        """Passes a digit to the first number, also after a click elsewhere has taken the focus."""
        if digit_of(event) is None or not self.figures[0].isVisible():
            return super().take_key(event)
        self.start()
        self.figures[0].keyPressEvent(event)
        return True

    def start(self) -> None:
        self.figures[0].edit()
        self.show_main_key()

    def show_main_key(self) -> None:
        moves_on = self.window().focusWidget() in self.figures[:-1]
        self.main_key = "" if moves_on else text("key.enter")
        super().show_main_key()

    def _show_note(self) -> None:
        """Shows the first refusal under the fields, and repeats a sum of money in full."""
        refused = next((figure for figure in self.figures if figure.refusal), None)
        money = next((figure for figure in self.figures if figure.format.money), None)
        why = refused.refusal if refused else None
        if refused and why and len(self.figures) > 1:
            why = text("board.value", what=refused.label, value=why)
        if self.context.in_prompt:
            self.show_refusal(why)
            if refused and self.refusal and not self.refusal.fits():  # its field is marked, so the name can go
                self.show_refusal(refused.refusal)
            why = None
        ink = "on_question" if self.context.in_prompt else "text"
        if why:
            self.note.set_words(why, "danger")
        elif money and money.is_readable():
            self.note.set_words(text("typing.sum", sum=money.format.write(money.value())), ink)
        elif money:
            self.note.set_words(text("typing.sum-hint"), ink)
        self.note.setVisible(bool(why or money))

    def _turn_page(self) -> None:
        if self.waiting:
            self.page_requested.emit()
        elif not self.is_being_typed:
            self.key_refused.emit(text("key.space"))

    def _move_on(self, index: int) -> None:
        figure = self.figures[index]
        is_readable = figure.settle()
        figure.selectAll()
        if is_readable and figure is self.figures[-1]:
            self.confirm()
        elif is_readable:
            self.figures[index + 1].edit()

    def _stepper(self, amount: Amount, figure: _AmountField, *, labelled: bool) -> QHBoxLayout:
        context = self.context
        figure.setFixedHeight(context.row)
        row = QHBoxLayout()
        row.setSpacing(6 if labelled else 3)
        if amount.picture:
            row.addWidget(Picture(amount.picture, context.pictures, context.ink))
        if labelled:
            size = 17 if len(say(amount.label)) < 24 else 14
            row.addWidget(Label(amount.label, font(size, SEMIBOLD), context.ink), 1)
            figure.setFixedWidth(76 if size == 17 else 56)
        for steps, icon in ((-1, "minus"), (1, "plus")):
            button = Button(figure.step_label(steps), icon=icon, icon_only=True)
            button.repeatable = True
            button.setFixedHeight(context.row)
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(figure.step_up if steps > 0 else figure.step_down)
            if len(self.figures) > 3 or context.is_tight:
                button.setFixedWidth(32 if look().metrics.narrow and not labelled else SMALLEST_TARGET)
            row.addWidget(button)
        row.insertWidget(row.count() - 1, figure, 0 if labelled else 1)
        return row
