"""Catches the keys that follow a digit which has already closed a pop-up."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

from plancia.ui.answers.base import digit_of
from plancia.ui.controls.basic import ENTER_KEYS

_SAME_NUMBER_MS = 600


class TrailingKeys(QObject):
    """Keeps the "2" of "12", and the Enter that habit adds, from answering the question behind the pop-up.

    It calls `on_digit` for each digit that it drops, and ends at the first other key or pause.
    """

    def __init__(self, window: QWindow, digit: QKeyEvent, on_digit: Callable[[], object]) -> None:
        super().__init__(window)
        self._last = digit.timestamp()
        self._on_digit = on_digit
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        in_front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        trails = 0 <= event.timestamp() - self._last < _SAME_NUMBER_MS and not in_front
        if trails and digit_of(event) is not None:
            self._last = event.timestamp()
            self._on_digit()
            return True
        watched.removeEventFilter(self)
        self.deleteLater()
        return trails and event.key() in ENTER_KEYS
