"""Tells the user why a game cannot be read, and offers to recover a damaged one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from plancia.engine.text import UserError, text
from plancia.storage import library
from plancia.storage.format import DamagedFile, ForeignFile
from plancia.ui.dialogs.message_boxes import show_error, show_message
from plancia.ui.i18n import sentences


def explain_refusal(window: QWidget, path: Path, error: UserError, open_game: Callable[[Path], None]) -> None:
    """Shows the error. If the game at `path` can be recovered it offers that, and opens the recovered copy."""
    from plancia.match.recovery import is_recoverable  # most launches never need it

    front = QApplication.activeModalWidget()
    parent = window if front is None or isinstance(front, QMessageBox) else front
    if not is_recoverable(path, error):
        show_error(parent, error.text)
        return
    cause = DamagedFile(path).text if isinstance(error, ForeignFile) else error.text
    choice = (text("recovery.start"), partial(_recover, window, path, open_game))
    show_message(parent, cause, text("recovery.offer"), [choice], dismiss=text("button.cancel"))


def _recover(window: QWidget, path: Path, open_game: Callable[[Path], None]) -> None:
    from plancia.match.recovery import recover
    from plancia.ui.dialogs.progress import waiting

    for dialog in window.findChildren(QDialog):  # they show the damaged game
        if dialog.isVisible() and not isinstance(dialog, QMessageBox):
            dialog.reject()
    recovered = None
    try:
        copy = library.recovered_path(path)
        with waiting(window, text("recovery.working")) as progress:
            recovered = recover(path, copy, progress)
    except UserError as error:
        show_error(window, error.text)
    if recovered is not None:
        open_game(copy)
        done = text("recovery.done", file=copy.name)
        show_message(window, done, sentences(recovered.account()), icon=QMessageBox.Icon.Information)
