"""What an open game needs from the window that shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget


@dataclass(frozen=True)
class GameHost:
    """Gives an open game a parent for its dialogs, and two ways to leave it."""

    window: QWidget
    open_game: Callable[[Path], None]
    go_home: Callable[[], None]

    @property
    def frontmost(self) -> QWidget:
        """Returns the open modal dialog, or else the window."""
        return QApplication.activeModalWidget() or self.window
