"""Drops the Enter that a player adds by habit after digits that have already answered."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

from plancia.ui.answers.base import MAIN_KEYS, digit_of
from plancia.ui.controls.key_letters import is_from_keyboard

_HABIT_MS = 600


class StrayEnterGuard(QObject):
    """Drops an Enter or Space that comes just after a typed answer.

    Such a key would go on past the next steps, or skip the first field of the next form.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at: int | None = None
        self._by_digit = False
        self._answered_at: int | None = None

    def watch(self, window: QWindow) -> None:
        """Filters the keys of the whole window, since a question may put the focus in a field."""
        window.installEventFilter(self)

    def note_answer(self, *, of_figures: bool) -> None:
        """Arms the guard if the last key was a digit, or if it ended a form of figures."""
        self._answered_at = self._pressed_at if self._by_digit or of_figures else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or not is_from_keyboard(event):
            return False
        self._pressed_at, self._by_digit = event.timestamp(), digit_of(event) is not None
        answered_at, self._answered_at = self._answered_at, None
        return answered_at is not None and event.key() in MAIN_KEYS and 0 <= event.timestamp() - answered_at < _HABIT_MS
