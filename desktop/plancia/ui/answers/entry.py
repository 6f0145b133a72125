"""What every answering widget offers."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plancia.engine.text import Text, text
from plancia.ui.answers.buttons import AnswerButton, Pictures
from plancia.ui.widgets import ENTER_KEYS

GAP = 8


@dataclass(frozen=True)
class Setting:
    """Where an entry stands. In the prompt it submits its answer; in a dialog it only holds it."""

    pictures: Pictures
    in_prompt: bool

    @property
    def ink(self) -> str:
        return "on_question" if self.in_prompt else "text"


class Entry(QWidget):
    submitted = Signal(object)

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.gallery: QWidget | None = None
        """Pictures too large for the prompt, which the owner shows elsewhere."""
        self.main_button: AnswerButton | None = None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(GAP)

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key that nothing else wanted. Space and Enter press the main button, if there is one."""
        if self.main_button and event.key() in (Qt.Key.Key_Space, *ENTER_KEYS):
            self.main_button.click()
            return True
        return False

    def start(self) -> None:
        """Called once it is on screen, for those that take the focus."""

    def add_main_button(self, label: Text | None = None, key: str = "key.enter") -> None:
        if self.setting.in_prompt:
            self.main_button = AnswerButton(label or text("answer.done"), text(key))
            self.main_button.clicked.connect(self.submit)
            self.column.addWidget(self.main_button)

    def submit(self) -> None:
        if self.setting.in_prompt:
            self.submitted.emit(self.value())


def digit_of(event: QKeyEvent) -> int | None:
    return event.key() - Qt.Key.Key_0 if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 else None
