"""Reads the results on a thread of its own, so that the window stays live while many games are opened."""

from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer, Signal

from plancia.match.results import Results, cache_file, read_results
from plancia.storage.library import Saved

_PATIENCE_SECONDS = 0.05
"""Enough to read from the cache, so that the record then appears whole at once."""
_POLL_MS = 50


class _Reading(Thread):
    """Touches nothing of Qt's, so it may outlive the screen that started it."""

    def __init__(self, files: list[Saved]) -> None:
        super().__init__(name="results", daemon=True)
        self.files, self.done, self.stopped = files, 0, Event()
        self.outcome: Results | Exception | None = None
        self._cache = cache_file()

    def run(self) -> None:
        try:
            self.outcome = read_results(self.files, self._cache, self._go_on)
        except Exception as error:  # a bug, which only the window's thread can show
            self.outcome = error

    def _go_on(self, done: int) -> bool:
        self.done = done
        return not self.stopped.is_set()


class ResultsReader(QObject):
    """Emits `progressed` while it reads, and then `finished` with the `Results`."""

    progressed = Signal(int, int)
    """How many files are done, and of how many."""
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reading: _Reading | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def read(self, files: list[Saved]) -> None:
        self.stop()
        self._reading = _Reading(files)
        self._reading.start()
        self._reading.join(_PATIENCE_SECONDS)
        self._timer.start()
        self._poll()

    def stop(self) -> None:
        """Drops the reading. What it has read so far stays in the cache."""
        self._timer.stop()
        if self._reading:
            self._reading.stopped.set()

    def _poll(self) -> None:
        assert self._reading is not None
        outcome = self._reading.outcome
        if outcome is None:
            self.progressed.emit(self._reading.done, len(self._reading.files))
            return
        self._timer.stop()
        if isinstance(outcome, Exception):
            raise outcome
        self.finished.emit(outcome)
