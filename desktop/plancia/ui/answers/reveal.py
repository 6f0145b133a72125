"""The answer widget that uncovers a secret. No key or click that goes on with the game can press its button."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from plancia.engine.questions import Proceed
from plancia.engine.text import Text, Word, text
from plancia.ui.answers.base import AnswerContext, AnswerWidget, Fit, is_key
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.controls.basic import Label
from plancia.ui.style.theme import SMALLEST_TARGET, font

REVEAL_KEY = text("key.reveal")


class RevealWidget(AnswerWidget):
    """Shows the button that lifts a cover. It has a key of its own, and is disabled until the steps have been read.

    Until then a second button turns their pages. It takes the hint's place, so that the height never changes.
    """

    def __init__(self, question: Proceed, context: AnswerContext) -> None:
        super().__init__(context)
        self.reveal_button = AnswerButton(question.action, REVEAL_KEY)
        self.reveal_button.clicked.connect(self.submit)
        self._page_button = AnswerButton("", text("key.space"))
        self._page_button.clicked.connect(self.page_requested)
        self._hint = Label(question.hint or "", font(18 if context.fit is Fit.EASY else 16), "on_question")
        for button in (self.reveal_button, self._page_button):
            button.setFixedHeight(button.sizeHint().height() if context.fit is Fit.EASY else SMALLEST_TARGET)
        self._upper = QStackedWidget()
        self._upper.addWidget(self._hint)
        self._upper.addWidget(self._page_button)
        self._upper.setFixedHeight(max(self._page_button.height(), self._hint.heightForWidth(context.width)))
        self.column.addWidget(self._upper)
        self.column.addWidget(self.reveal_button)

    def keep_clear_of(self, top: int, clicked: Sequence[QRect]) -> None:
        """Moves the button down until it overlaps none of `clicked`. In their coordinates this starts at `top`.

        Where room is shortest, the hint goes under the button unless there is a place for it above.
        """
        usual = top + self._upper.height() + self.context.gap
        if self.context.fit >= Fit.TIGHTEST and (y := self._first_clear(top, clicked)) < usual:
            self.column.addWidget(self._upper)
            self.column.insertSpacing(0, y - top)
        else:
            self.column.insertSpacing(1, self._first_clear(usual, clicked) - usual)

    def _first_clear(self, y: int, clicked: Sequence[QRect]) -> int:
        for rect in sorted(clicked, key=QRect.top):
            if rect.top() < y + self.reveal_button.height():
                y = max(y, rect.bottom() + self.context.gap)
        return y

    def show_main_key(self) -> None:
        self._page_button.set_label(text("steps.more", n=self.waiting))
        self._upper.setCurrentWidget(self._page_button if self.waiting else self._hint)
        self.reveal_button.setEnabled(not self.waiting)

    def take_key(self, event: QKeyEvent) -> bool:
        if self.waiting or not is_key(event, REVEAL_KEY):
            return super().take_key(event)
        self.reveal_button.click()
        return True

    def live_keys(self) -> list[Word]:
        return [(self._page_button if self.waiting else self.reveal_button).key]

    def advice(self) -> Text:
        return text("advice.steps-first") if self.waiting else super().advice()

    def value(self) -> bool:
        return True

    def set_value(self, value: Any) -> None:
        pass
