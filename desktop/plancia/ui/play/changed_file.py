"""Offers a choice when another program has changed the file of the open game."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from PySide6.QtWidgets import QDialog, QMessageBox

from plancia.engine.text import Text, UserError, text
from plancia.storage import library
from plancia.storage.files import FileChanged
from plancia.storage.gamefile import GameFile
from plancia.ui.controller import Controller
from plancia.ui.dialogs.file_dialogs import copy_name
from plancia.ui.dialogs.message_boxes import Choice, show_error, show_message
from plancia.ui.i18n import say
from plancia.ui.play.host import GameHost


def offer_choice(host: GameHost, controller: Controller, name: str, continue_in_copy: Callable[[], None]) -> None:
    """Asks which of the two games to go on with, and says where each stands. Neither is lost, whichever it is."""
    file, lines, choices = controller.match.file, list[Text](), list[Choice]()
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
    choices.insert(0, (text("changed.load"), partial(_load, host, controller, name)))
    advice = "\n".join(map(say, lines))
    show_message(host.frontmost, FileChanged(file.path).text, advice, choices, dismiss=text("button.cancel"))


def _standing(key: str, file: GameFile) -> Text:
    return text(key, when=file.status().when, step=file.cursor)


def _is_on_disk(file: GameFile) -> bool:
    """Returns whether the changed file still holds all that has been played in this window."""
    try:
        with closing(GameFile.open(file.path)) as other:
            return file.is_part_of(other)
    except UserError:
        return False


def _load(host: GameHost, controller: Controller, name: str) -> None:
    """Opens the changed file, after saving a copy of whatever it lacks of this window's game."""
    file = controller.match.file
    try:
        if not _is_on_disk(file):
            file.copy_to(library.new_game_path(file.game), copy_name(name))
    except FileChanged:
        pass  # the user has been told that there is no copy to keep
    except UserError as error:
        show_error(host.window, error.text)
        return
    controller.blockSignals(True)  # a closing dialog may try one more write
    for dialog in host.window.findChildren(QDialog):
        if dialog.isVisible() and not isinstance(dialog, QMessageBox):
            dialog.reject()
    host.go_home()  # which frees the game's lock
    host.open_game(file.path)
