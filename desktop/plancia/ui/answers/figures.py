"""Entries for numbers, dice and names."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCompleter, QGridLayout, QHBoxLayout, QLineEdit, QSpinBox, QWidget

from plancia.engine.questions import MAX_NAME_LENGTH, Amount, Dice, Name, Numbers, tidy_name
from plancia.engine.text import text
from plancia.ui.answers.buttons import DieButton
from plancia.ui.answers.entry import GAP, Entry, Setting, digit_of
from plancia.ui.i18n import say
from plancia.ui.look import look
from plancia.ui.pen import drawing, inset
from plancia.ui.theme import BOLD, SEMIBOLD, font
from plancia.ui.widgets import ENTER_KEYS, TARGET, Button, Label, lets_shortcuts_pass


class _Figure(QSpinBox):
    entered = Signal()

    def __init__(self, amount: Amount) -> None:
        super().__init__()
        self.setProperty("plancia", True)
        self.setRange(amount.low, amount.high)
        self.setValue(amount.start)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFont(font(22, BOLD))
        self.setMinimumSize(46, TARGET)
        self.setAccessibleName(say(amount.label))
        lets_shortcuts_pass(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.interpretText()
            self.entered.emit()

    def edit(self) -> None:
        self.setFocus()
        self.selectAll()


class _Picture(QWidget):
    def __init__(self, picture: str, setting: Setting) -> None:
        super().__init__()
        self._picture, self._setting = picture, setting
        self.setFixedSize(28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            ink = getattr(pen.theme, self._setting.ink)
            self._setting.pictures.draw(pen, inset(QRectF(self.rect()), 1), self._picture, ink)


class NumbersEntry(Entry):
    """Enter moves on to the next number, and from the last one answers."""

    confirmed = Signal()

    def __init__(self, question: Numbers, setting: Setting) -> None:
        super().__init__(setting)
        self.figures = [_Figure(amount) for amount in question.amounts]
        across = 2 if len(self.figures) > 3 else 1
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for index, (amount, figure) in enumerate(zip(question.amounts, self.figures, strict=True)):
            labelled = across == 1 and (len(self.figures) > 1 or amount.label != question.text)
            grid.addLayout(self._stepper(amount, figure, labelled), index // across, index % across)
            figure.entered.connect(partial(self._move_on, index + 1))
        self.column.addLayout(grid)
        self.add_main_button()

    def value(self) -> list[int]:
        return [figure.value() for figure in self.figures]

    def set_value(self, value: Any) -> None:
        for figure, number in zip(self.figures, value, strict=True):
            figure.setValue(number)

    def start(self) -> None:
        self.figures[0].edit()

    def _move_on(self, index: int) -> None:
        if index < len(self.figures):
            self.figures[index].edit()
        else:
            self.confirmed.emit()
            self.submit()

    def _stepper(self, amount: Amount, figure: _Figure, labelled: bool) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6 if labelled else 3)
        if amount.picture:
            row.addWidget(_Picture(amount.picture, self.setting))
        if labelled:
            row.addWidget(Label(amount.label, font(17, SEMIBOLD), self.setting.ink), 1)
            figure.setFixedWidth(76)
        fewer = Button(text("button.fewer", what=amount.label), icon="minus", icon_only=True)
        more = Button(text("button.more", what=amount.label), icon="plus", icon_only=True)
        for button, step in ((fewer, figure.stepDown), (more, figure.stepUp)):
            button.repeatable = True
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(step)
            if len(self.figures) > 3:
                button.setFixedWidth(32 if look().metrics.narrow else 40)
        row.addWidget(fewer)
        row.addWidget(figure, 0 if labelled else 1)
        row.addWidget(more)
        return row


class DiceEntry(Entry):
    """A row of faces for each die. Digits fill the rows in order, and the last face answers."""

    def __init__(self, question: Dice, setting: Setting) -> None:
        super().__init__(setting)
        self.rows: list[QButtonGroup] = []
        self._typed = 0
        self.column.setSpacing(2)
        for label in question.labels:
            group, row = QButtonGroup(self), QHBoxLayout()
            row.setSpacing(2)
            for face in range(1, 7):
                button = DieButton(text("board.value", what=label, value=face), face)
                group.addButton(button, face)
                row.addWidget(button)
            group.idClicked.connect(self._face_chosen)
            self.rows.append(group)
            self.column.addWidget(Label(label, font(14, SEMIBOLD), setting.ink))
            self.column.addLayout(row)

    def value(self) -> list[int]:
        return [max(row.checkedId(), 0) for row in self.rows]

    def set_value(self, value: Any) -> None:
        for row, face in zip(self.rows, value, strict=True):
            row.setExclusive(False)
            for button in row.buttons():
                button.setChecked(row.id(button) == face)
            row.setExclusive(True)

    def take_key(self, event: QKeyEvent) -> bool:
        faces, digit = self.value(), digit_of(event)
        at = faces.index(0) if 0 in faces else self._typed % len(faces)
        if digit is not None and 1 <= digit <= 6:
            self._typed += 1
            self.rows[at].button(digit).click()
        elif event.key() == Qt.Key.Key_Backspace and 0 in faces and at:
            self.set_value([*faces[: at - 1], 0, *faces[at:]])
        else:
            return False
        return True

    def _face_chosen(self) -> None:
        if all(self.value()):
            self.submit()


class NameEntry(Entry):
    def __init__(self, question: Name, setting: Setting) -> None:
        super().__init__(setting)
        self.field = name_field()
        self.field.setAccessibleName(say(question.text))
        completer = QCompleter(list(question.suggestions), self.field)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.field.setCompleter(completer)
        self.column.addWidget(self.field)
        self.add_main_button()

    def value(self) -> str:
        return tidy_name(self.field.text())

    def set_value(self, value: Any) -> None:
        self.field.setText(value)

    def start(self) -> None:
        self.field.setFocus()
        self.field.selectAll()


def name_field() -> QLineEdit:
    field = QLineEdit()
    field.setProperty("plancia", True)
    field.setMaxLength(MAX_NAME_LENGTH)
    field.setFont(font(20, SEMIBOLD))
    field.setMinimumHeight(TARGET)
    return field
