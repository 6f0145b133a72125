"""A private copy of an open game, which outlives anything that another program does to the game's file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Thread

from plancia.storage.database import connect
from plancia.storage.files import stamp_of

_SMALL_FILE_BYTES = 4 << 20


class Mirror:
    """A temporary SQLite database, which the system deletes when the process ends, however it ends.

    If it cannot be written, as on a full disk, it is dropped and the game goes on without it.
    """

    def __init__(self, path: Path) -> None:
        """Copies a large file in the background, so that a long game opens as fast as a short one."""
        self._database: sqlite3.Connection | None = None
        self._path, self._stamp = path, stamp_of(path)
        self._copying = Thread(target=self._copy)
        self._copying.start()
        if self._stamp is None or self._stamp.size <= _SMALL_FILE_BYTES:
            self._copying.join()

    def database(self) -> sqlite3.Connection | None:
        """Waits until the copy is whole. Returns None if there is none."""
        self._copying.join()
        return self._database

    def apply(self, change: Callable[[sqlite3.Connection], None]) -> None:
        """Repeats a change that the game's file has taken."""
        if (database := self.database()) is None:
            return
        try:
            with database:
                database.execute("BEGIN")
                change(database)
        except sqlite3.Error:
            self.close()

    def close(self) -> None:
        if (database := self.database()) is not None:
            database.close()
        self._database = None

    def _copy(self) -> None:
        copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        try:
            copy.executescript("PRAGMA cache_size = 32; PRAGMA journal_mode = OFF")
            with closing(connect(self._path)) as original:
                # Reading first makes a busy file an error: a backup would wait for it without end.
                original.executescript("BEGIN; SELECT 1 FROM head")
                original.backup(copy)
            if stamp_of(self._path) == self._stamp:
                self._database = copy
        except sqlite3.Error:
            pass
        if self._database is None:
            copy.close()
