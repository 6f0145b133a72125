"""Lets a bot think on a thread of its own, so that the window stays live."""

from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer, Signal

from plancia.engine.questions import Mind
from plancia.ui.system.tuning import quick_thread_switches

_HEAD_START_MS = 40
"""For the window, which has just been given something to paint."""


class BotWorker(QObject):
    """Works out one bot's move at a time in the background, and leaves it in `thought`."""

    changed = Signal()
    """It has begun, finished or stopped thinking."""
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.thought: str | None = None
        self.busy = False
        self._mind: Mind | None = None
        self._thread: Thread | None = None
        self._stopped = Event()
        self._starting = QTimer(self, singleShot=True, interval=_HEAD_START_MS)
        self._starting.timeout.connect(self._start)
        self._finished.connect(self._take)

    def consider(self, mind: Mind | None) -> None:
        """Starts thinking about `mind`, and drops any other thinking. None only stops it."""
        if mind == self._mind and (mind is None or self.busy or self.thought is not None):
            return
        self._starting.stop()
        self._stopped.set()
        if self._thread is not None:
            self._thread.join()
        self._mind, self._thread, self._stopped = mind, None, Event()
        self.thought, self.busy = None, mind is not None
        if self.busy:
            self._starting.start()
        self.changed.emit()

    def _start(self) -> None:
        self._thread = Thread(target=self._think, args=(self._mind, self._stopped), name="bot", daemon=True)
        self._thread.start()

    def _think(self, mind: Mind, stopped: Event) -> None:
        try:
            with quick_thread_switches():
                thought = mind.think(stopped.is_set)
            self._finished.emit(stopped, thought)
        except Exception as error:  # a bug, which only the window's thread can show
            self._finished.emit(stopped, error)

    def _take(self, stopped: Event, result: str | Exception) -> None:
        if stopped.is_set():
            return
        self.thought, self.busy = None if isinstance(result, Exception) else result, False
        self.changed.emit()
        if isinstance(result, Exception):
            raise result
