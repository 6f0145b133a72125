"""What every answering widget offers."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plancia.engine.text import Text, Word, text
from plancia.ui.answers.buttons import AnswerButton, Pictures
from plancia.ui.widgets import ENTER_KEYS

GAP = 8
MAIN_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)


@dataclass(frozen=True)
class Setting:
    """Where an entry stands. In the prompt it submits its answer; in a dialog it only holds it."""

    pictures: Pictures
    in_prompt: bool
    width: int = 720
    height: int = 10_000
    """Buttons that need more than this move to the gallery."""

    @property
    def ink(self) -> str:
        return "on_question" if self.in_prompt else "text"


class Entry(QWidget):
    submitted = Signal(object)
    confirmed = Signal()
    """Enter was pressed where it ends the entry."""
    page_requested = Signal()

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.gallery: QWidget | None = None
        """What is too large for the prompt, which the owner shows elsewhere."""
        self.main_button: AnswerButton | None = None
        self.main_key: Word = ""
        self.waiting = 0
        self.typed_in = False
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(GAP)

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key that nothing else wanted. Space and Enter press the main button, if there is one."""
        if event.key() not in MAIN_KEYS or not (self.main_button or self.waiting):
            return False
        self.confirm(by_space=event.key() == Qt.Key.Key_Space)
        return True

    def start(self) -> None:
        """Called once it is on screen, for those that take the focus."""

    def wait_for(self, steps: int) -> None:
        """While that many steps are still to be read, Space and Enter ask for them in place of answering."""
        self.waiting = steps
        self.show_main_key()

    def note_typing(self) -> None:
        """Whoever has typed an answer means Enter to give it. The unread moves stay listed."""
        self.typed_in = True
        self.show_main_key()

    def show_main_key(self) -> None:
        if self.main_button:
            self.main_button.set_key("" if self.waiting and not self.typed_in else self.main_key)

    def add_main_button(self, label: Text | None = None, key: str = "key.enter") -> None:
        if self.setting.in_prompt:
            self.main_key = text(key)
            self.main_button = AnswerButton(label or text("answer.done"), self.main_key)
            self.main_button.clicked.connect(self.submit)
            self.column.addWidget(self.main_button)

    def confirm(self, *, by_space: bool = False) -> None:
        self.confirmed.emit()
        if self.waiting and (by_space or not self.typed_in):
            self.page_requested.emit()
        elif self.main_button:
            self.main_button.click()

    def submit(self) -> None:
        if self.setting.in_prompt:
            self.submitted.emit(self.value())


def digit_of(event: QKeyEvent) -> int | None:
    return event.key() - Qt.Key.Key_0 if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 else None
