"""macOS hands over a double-clicked file as an event, and not as an argument."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from plancia.ui.window import Window


class OpenEventFilter(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def listen(self) -> None:
        application = QCoreApplication.instance()
        assert application is not None
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        # Qt also reports the arguments that started Python in this way, such as the script that pip installs.
        path = Path(event.file())
        if path.is_absolute() and os.path.realpath(path) != os.path.realpath(sys.argv[0]):
            self._window.open_game(path)
        return True
