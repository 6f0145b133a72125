"""Catches the repeats of a held key that Qt fails to mark as such."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow


class HeldKeyGuard(QObject):
    """Filters a window's key events, so that a repeat cannot pass for a fresh press and answer a second question.

    WORKAROUND (Qt on X11): a repeat is a release and a press with one timestamp, and Qt sees that only if both are
    already queued.
    """

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._released: tuple[int, int] | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode() or event.isAutoRepeat():
            return False
        stroke = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        return event.type() == QEvent.Type.KeyPress and stroke == self._released
