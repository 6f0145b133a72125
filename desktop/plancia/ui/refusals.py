"""What the window says about a game that it cannot open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from plancia.engine.text import UserError
from plancia.ui.messages import show_error


def explain_refusal(window: QWidget, path: Path, error: UserError, open_game: Callable[[Path], None]) -> None:
    show_error(window, error.text)
