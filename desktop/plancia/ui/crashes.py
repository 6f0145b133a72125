"""What happens to an exception that nothing caught: it is shown, and the app goes on."""

import logging
import platform
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

import PySide6
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from plancia import __version__
from plancia.engine.text import UserError, text
from plancia.storage import folders
from plancia.ui.messages import show_error, show_message

_logger = logging.getLogger("plancia")


class CrashHook:
    """For `sys.excepthook`, which PySide calls for an exception in a slot or an event handler."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._is_showing = False
        self._file = folders.logs() / "plancia.log"

    def install(self) -> None:
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._file, maxBytes=1 << 20, backupCount=2, encoding="utf-8", delay=True)
            handler.setFormatter(logging.Formatter("%(asctime)s %(name)s %(message)s"))
            _logger.addHandler(handler)
        sys.excepthook = self

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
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
