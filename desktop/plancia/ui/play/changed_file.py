"""What the window offers when another program has changed the file of the open game."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from plancia.engine.text import Text, UserError, text
from plancia.storage import library
from plancia.storage.files import FileChanged
from plancia.storage.gamefile import GameFile
from plancia.ui.dialogs.file_dialogs import copy_name
from plancia.ui.dialogs.message_boxes import Choice, show_error, show_message
from plancia.ui.i18n import say

if TYPE_CHECKING:
    from plancia.ui.play.session import GameSession
    from plancia.ui.window import Window


def offer_choice(window: "Window", sitting: "GameSession", continue_in_copy: Callable[[], None]) -> None:
    """Says where each of the two games stands. Neither is lost, whichever the user picks."""
    file, lines, choices = sitting.match.file, list[Text](), list[Choice]()
    try:
        lines.append(_standing("changed.window", file))
        choices.append((text("rescue.copy"), continue_in_copy))
    except UserError:
        lines.append(text("changed.no-copy"))
    try:
        with closing(GameFile.open(file.path)) as other:
            lines.append(_standing("changed.file", other))
    except UserError as error:
        lines.append(error.text)
    if choices and not _is_on_disk(file):
        lines.append(text("changed.keeps"))
    choices.insert(0, (text("changed.load"), partial(_load, window, sitting)))
    parent, advice = QApplication.activeModalWidget() or window, "\n".join(map(say, lines))
    show_message(parent, FileChanged(file.path).text, advice, choices, dismiss=text("button.cancel"))


def _standing(key: str, file: GameFile) -> Text:
    return text(key, when=file.status().when, step=file.cursor)


def _is_on_disk(file: GameFile) -> bool:
    """Whether the changed file still holds all that has been played in this window."""
    try:
        with closing(GameFile.open(file.path)) as other:
            return file.is_part_of(other)
    except UserError:
        return False


def _load(window: "Window", sitting: "GameSession") -> None:
    file = sitting.match.file
    try:
        if not _is_on_disk(file):
            file.copy_to(library.new_game_path(file.game), copy_name(sitting.name))
    except FileChanged:
        pass  # the user has been told that there is no copy to keep
    except UserError as error:
        show_error(window, error.text)
        return
    sitting.controller.blockSignals(True)  # a closing dialog may try one more write
    for dialog in window.findChildren(QDialog):
        if dialog.isVisible() and not isinstance(dialog, QMessageBox):
            dialog.reject()
    window.go_home()  # which frees the game's lock
    window.open_game(file.path)
