"""The answer widget for putting options in order."""

from math import ceil
from string import ascii_uppercase
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from plancia.engine.questions import Arrange
from plancia.engine.text import text
from plancia.ui.answers.base import AnswerContext
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.answers.choices import OptionsWidget
from plancia.ui.controls.basic import Label
from plancia.ui.i18n import say, tr
from plancia.ui.paint.text_metrics import text_height
from plancia.ui.style.theme import SEMIBOLD, font

_HINT = text("answer.order-hint")
_KEYS = [letter for letter in ascii_uppercase if letter not in "NSY"]
"""Those for Yes and No keep their meaning."""


class ArrangeWidget(OptionsWidget):
    """Takes an order of options.

    A click gives an option the next place, and another takes it back. Those without a place follow as they are listed.
    Esc takes back every place.
    """

    def __init__(self, question: Arrange, context: AnswerContext) -> None:
        # Letters for keys, since digits would read as places.
        options = tuple(replace(option, key=key) for option, key in zip(question.options, _KEYS, strict=False))
        super().__init__(options, context, holds=True)
        self._question = question
        self._placed: list[str] = []
        self.note = Label("", face := font(14, SEMIBOLD))
        notes = (_HINT, *(limit.why for limit in question.limits))
        self.note.setMinimumHeight(ceil(max(text_height(say(note), face, context.width) for note in notes)))
        self.column.addWidget(self.note)
        self.add_main_button()
        self._show()

    def choose(self, option: str) -> None:
        if option in self._placed:
            self._placed.remove(option)
        else:
            self._placed.append(option)
        self.note_typing()
        self._show()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape or not (self._placed and self.context.in_prompt):
            return super().take_key(event)
        self._placed, self.typed_in = [], False
        self._show()
        self.show_main_key()
        return True

    def value(self) -> list[str]:
        return self._placed + [option for option in self.buttons if option not in self._placed]

    def set_value(self, value: Any) -> None:
        listed = list(self.buttons)
        unplaced = next(at for at in range(len(value) + 1) if value[at:] == sorted(value[at:], key=listed.index))
        self._placed = list(value[:unplaced])
        self._show()

    def _show(self) -> None:
        order = self.value()
        for option, button in self.buttons.items():
            assert isinstance(button, AnswerButton)
            button.place = order.index(option) + 1 if option in self._placed else 0
            button.setChecked(bool(button.place))
            button.setAccessibleDescription(tr("answer.placed", place=order.index(option) + 1))
            button.update()
        broken = next((limit.why for limit in self._question.limits if not limit.holds(order)), None)
        self.note.set_words(broken or _HINT, "badge" if broken else "hint")
        if self.main_button:
            self.main_button.setEnabled(broken is None)
