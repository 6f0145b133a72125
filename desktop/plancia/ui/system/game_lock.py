"""Lets only one window write to each game, and lets other launches bring that window forward."""

import os
import sys
from _blake2 import blake2b  # what hashlib offers, without the OpenSSL that it would load
from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from plancia.engine.text import UserError
from plancia.storage import folders

_ANY_PROCESS = -1


class OpenElsewhere(UserError):
    """The game is open in another window."""

    def __init__(self, path: Path) -> None:
        super().__init__("file.open-elsewhere", file=path.name)


class GameLock(QObject):
    """Locks one game's file, and emits `summoned` when another launch asks for that game."""

    summoned = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._name = _name_of(path)
        self._file = QLockFile(str(folders.locks() / f"{self._name}.lock"))
        self._file.setStaleLockTime(0)  # a game may stay open for a week; only a dead owner frees it
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer_call)

    def acquire(self) -> Self:
        """Takes the lock or raises `OpenElsewhere`. Where no lock can be written, as on a full disk, it succeeds."""
        with suppress(OSError):
            folders.locks().mkdir(parents=True, exist_ok=True)
        # The socket speaks for an owner whose lock file was deleted, or could never be written.
        if self._is_file_held() or self._call_owner():
            self._file.unlock()
            raise OpenElsewhere(self._path)
        QLocalServer.removeServer(self._name)  # left by a killed owner
        self._server.listen(self._name)
        return self

    def release(self) -> None:
        self._server.close()
        self._file.unlock()

    def guards(self, path: Path) -> bool:
        return _name_of(path) == self._name

    def summon_owner(self) -> bool:
        """Asks the window that has the game to come forward, and returns whether it could be reached."""
        if sys.platform == "win32":
            import ctypes

            # Windows lets a window come forward only if the program that the user has just started allows it.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        return self._call_owner()

    def __enter__(self) -> Self:
        return self.acquire()

    def __exit__(self, *exception: object) -> None:
        self.release()

    def _is_file_held(self) -> bool:
        """Takes the lock file, unless a running process has it open.

        What a lock file says proves nothing: it may be empty or garbled, or name a reused process id or a renamed
        host. But the system refuses to remove one only while its owner runs, by `flock` or, on Windows, by its handle.
        """
        if self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError:
            return False
        if self._file.removeStaleLockFile():
            return not self._file.tryLock(0) and self._file.error() == QLockFile.LockError.LockFailedError
        file = Path(self._file.fileName())
        return os.access(file, os.W_OK) and os.access(file.parent, os.W_OK) and file.is_file()

    def _call_owner(self) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        reached = socket.waitForConnected(1000)
        socket.close()
        return reached

    def _answer_call(self) -> None:
        while self._server.hasPendingConnections():
            self._server.nextPendingConnection().deleteLater()
        self.summoned.emit()


def _name_of(path: Path) -> str:
    return "plancia-" + blake2b(os.fsencode(os.path.normcase(path.resolve())), digest_size=12).hexdigest()
