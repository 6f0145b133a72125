"""Opens a file that was double-clicked on macOS, which arrives as an event and not as an argument."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QFileOpenEvent


class OpenEventFilter(QObject):
    """Calls `open_game` with the file of each `QFileOpenEvent`, once `listen` has been called."""

    def __init__(self, parent: QObject, open_game: Callable[[Path], None]) -> None:
        super().__init__(parent)
        self._open_game = open_game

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
            self._open_game(path)
        return True
