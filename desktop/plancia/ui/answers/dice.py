"""The answer widget for dice that were rolled at the table."""

from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from plancia.engine.questions import Dice
from plancia.engine.text import Text, Word, text
from plancia.ui.answers.base import AnswerContext, AnswerWidget, Fit, digit_of
from plancia.ui.answers.button_layout import centred, grid_of
from plancia.ui.answers.buttons import AnswerButton, DieButton
from plancia.ui.controls.basic import Label
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around
from plancia.ui.style.theme import BOLD, SEMIBOLD, SMALLEST_TARGET, font


class _FaceButton(AnswerButton):
    """A button for a named face. It shows only its key, since the name heads its row."""

    def __init__(self, label: Text, key: str, width: int) -> None:
        super().__init__(label, key)
        self.setCheckable(True)
        self.setFixedSize(width, SMALLEST_TARGET)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def draw(self, pen: Pen, rect: QRectF) -> None:
        face = self.draw_background(pen, rect)
        if self.isChecked():
            pen.tick(around(face, 17), pen.theme.on_answer, 3)
        else:
            pen.text(face, say(self.key), font(16, BOLD), pen.theme.on_answer, CENTRE)


class DiceWidget(AnswerWidget):
    """Takes the face of each die. Digits fill the dice in order, and the last face submits the answer."""

    def __init__(self, question: Dice, context: AnswerContext) -> None:
        super().__init__(context)
        self.rows = [QButtonGroup(self) for _ in question.labels]
        self._typed = 0
        names = question.faces
        self._alike = [names.index(name) + 1 for name in names] or list(range(1, 7))
        """For each face, the first that shows the same."""
        self._faces = sorted(set(self._alike))
        if names:
            grid = self._one_named_die(question) if len(self.rows) == 1 else self._named_faces(question)
        else:
            grid = self._pips(question)
        if context.fit is Fit.GALLERY:
            self.gallery = centred(grid)
        else:
            self.column.addLayout(grid)
        for group in self.rows:
            group.idClicked.connect(self._face_chosen)

    def value(self) -> list[int]:
        return [max(row.checkedId(), 0) for row in self.rows]

    def set_value(self, value: Any) -> None:
        for row, face in zip(self.rows, value, strict=True):
            row.setExclusive(False)
            for button in row.buttons():
                button.setChecked(bool(face) and row.id(button) == self._alike[face - 1])
            row.setExclusive(True)

    def take_key(self, event: QKeyEvent) -> bool:
        faces, digit = self.value(), digit_of(event)
        at = faces.index(0) if 0 in faces else self._typed % len(faces)
        if digit is not None and 1 <= digit <= len(self._faces):
            self._typed += 1
            self.rows[at].button(self._faces[digit - 1]).click()
        elif event.key() == Qt.Key.Key_Backspace and 0 in faces and at:
            self.set_value([*faces[: at - 1], 0, *faces[at:]])
        else:
            return super().take_key(event)
        return True

    def live_keys(self) -> list[Word]:
        return [str(key) for key in range(1, len(self._faces) + 1)]

    def _pips(self, question: Dice) -> QGridLayout:
        """Returns a row of faces for each die, with its name above, or beside it where room is short."""
        grid, beside = QGridLayout(), self.context.is_tight
        grid.setSpacing(2)
        for index, (label, group) in enumerate(zip(question.labels, self.rows, strict=True)):
            name = Label(label, font(14, SEMIBOLD), self.context.ink)
            grid.addWidget(name, index if beside else 2 * index, 0, 1, 1 if beside else 6)
            for across, face in enumerate(self._faces):
                button = DieButton(text("board.value", what=label, value=face), face)
                button.setFixedHeight(self.context.row)
                group.addButton(button, face)
                grid.addWidget(button, index if beside else 2 * index + 1, across + beside)
        return grid

    def _one_named_die(self, question: Dice) -> QGridLayout:
        buttons = [
            AnswerButton(question.faces[face - 1], str(key), small=True) for key, face in enumerate(self._faces, 1)
        ]
        for face, button in zip(self._faces, buttons, strict=True):
            button.setCheckable(True)
            self.rows[0].addButton(button, face)
        return grid_of(buttons, 2, self.context.gap)

    def _named_faces(self, question: Dice) -> QGridLayout:
        """Returns a row for each face and a column for each die, since the names are too long to repeat."""
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(0, 1)
        width = min(64, (self.context.width - 130) // len(self.rows) - 2)
        for down, face in enumerate(self._faces, start=1):
            name = question.faces[face - 1]
            grid.addWidget(Label(name, font(15, SEMIBOLD), self.context.ink), down, 0)
            for across, (label, group) in enumerate(zip(question.labels, self.rows, strict=True), start=1):
                button = _FaceButton(text("board.value", what=label, value=name), str(down), width)
                group.addButton(button, face)
                grid.addWidget(button, down, across)
        for across in range(1, len(self.rows) + 1):
            head = Label(text("answer.nth-die", number=across), font(14, SEMIBOLD), self.context.ink)
            head.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(head, 0, across)
        return grid

    def _face_chosen(self) -> None:
        if all(self.value()):
            self.submit()
