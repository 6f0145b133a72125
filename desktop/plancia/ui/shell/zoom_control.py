"""Collects the user's zoom commands, and says when to apply the result."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QToolTip, QWidget

from plancia.storage.settings import ZOOMS
from plancia.ui.i18n import tr

_PAUSE_MS = 600


class ZoomControl(QObject):
    """Emits `settled` with the wanted zoom after a pause, so that several presses of a key cost one restart.

    It goes on waiting while `must_wait` returns True.
    """

    settled = Signal(int)

    def __init__(self, window: QWidget, percent: int, must_wait: Callable[[], bool]) -> None:
        super().__init__(window)
        self.percent = percent
        """The zoom in force."""
        self._wanted = percent
        self._window = window
        self._must_wait = must_wait
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._settle)

    def step(self, steps: int) -> None:
        self.choose(ZOOMS[max(0, min(ZOOMS.index(self._wanted) + steps, len(ZOOMS) - 1))])

    def choose(self, percent: int) -> None:
        self._wanted = percent
        words = tr("zoom.later" if percent != self.percent and self._must_wait() else "zoom.level", percent=percent)
        QToolTip.showText(self._window.geometry().center(), words, msecShowTime=3000)
        self._pause.start()

    def _settle(self) -> None:
        if self._wanted == self.percent:
            return
        if self._must_wait():
            self._pause.start()
        else:
            wanted, self._wanted = self._wanted, self.percent
            self.settled.emit(wanted)
