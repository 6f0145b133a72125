"""Drops the Enter that habit adds to digits which have already answered."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

from plancia.ui.answers.entry import MAIN_KEYS

_SAME_BREATH_MS = 600


class StrayEnterGuard(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answered_at: int | None = None

    def arm(self, window: QWindow, digit: QKeyEvent) -> None:
        """It watches the whole window, since the next question may put the focus in a field."""
        if digit.nativeScanCode():
            self._answered_at = digit.timestamp()
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._answered_at is None or not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        since, self._answered_at = event.timestamp() - self._answered_at, None
        return event.key() in MAIN_KEYS and bool(event.nativeScanCode()) and 0 <= since < _SAME_BREATH_MS
