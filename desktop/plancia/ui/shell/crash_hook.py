"""Logs and shows any exception that nothing caught, and lets the app go on."""

import logging
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

import PySide6
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from plancia import __version__
from plancia.engine.text import UserError, text
from plancia.storage import folders
from plancia.storage.format import RefusedFile

_logger = logging.getLogger("plancia")


class _LogFile(logging.Handler):
    """Appends to a rotating file. It touches the disk and loads `logging.handlers` only when it has a record."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(RotatingFileHandler(self._path, maxBytes=1 << 20, backupCount=2, encoding="utf-8")) as file:
                file.setFormatter(logging.Formatter("%(asctime)s %(name)s %(message)s"))
                file.emit(record)


class CrashHook:
    """Serves as `sys.excepthook`, which PySide calls for an exception in a slot or an event handler."""

    def __init__(self, window: QWidget, open_game: Callable[[Path], None]) -> None:
        self._window = window
        self._open_game = open_game
        self._is_showing = False
        self._file = folders.logs() / "plancia.log"

    def install(self) -> None:
        _logger.addHandler(_LogFile(self._file))
        sys.excepthook = self

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import platform
        import traceback

        from plancia.ui.dialogs.file_errors import explain_refusal
        from plancia.ui.dialogs.message_boxes import show_error, show_message

        if isinstance(error, RefusedFile):
            explain_refusal(self._window, error.path, error, self._open_game)
            return
        if isinstance(error, UserError):
            show_error(self._window, error.text)
            return
        versions = f"Plancia {__version__}, PySide6 {PySide6.__version__}, {platform.platform()}"
        details = "\n".join((versions, "".join(traceback.format_exception(kind, error, trace))))
        _logger.error(details)
        if self._is_showing:  # a fault in painting comes again with every repaint
            return
        self._is_showing = True
        copy = (text("crash.copy"), lambda: QApplication.clipboard().setText(details))
        advice = text("crash.advice", file=str(self._file))
        box = show_message(self._window, text("crash.message"), advice, [copy], icon=QMessageBox.Icon.Critical)
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._is_showing = False
