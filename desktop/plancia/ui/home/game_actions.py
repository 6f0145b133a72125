"""Renames, duplicates, copies and deletes a saved game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from plancia.engine.text import UserError, text
from plancia.storage import library
from plancia.storage.files import cause_of
from plancia.ui.dialogs import file_dialogs
from plancia.ui.dialogs.message_boxes import show_error, show_message
from plancia.ui.home.saved_games_model import SavedGameItem
from plancia.ui.i18n import say, tr
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled
from plancia.ui.system.game_lock import GameLock
from plancia.ui.system.preferences import Preferences


def move_to_trash(path: Path) -> bool:
    return QFile(str(path)).moveToTrash()


class GameActions(QObject):
    """Offers the menu of a saved game, carries out the choice, and then emits `done`."""

    done = Signal()

    def __init__(self, owner: QWidget, preferences: Preferences) -> None:
        super().__init__(owner)
        self._owner = owner
        self._preferences = preferences

    def offer(self, box: SavedGameItem, where: QPoint) -> None:
        chores = {"action.rename": self._rename, "home.duplicate": self._duplicate, "action.save-copy": self._save_copy}
        menu = styled(QMenu(self._owner), stylesheets.menus)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for key, chore in {**(chores if box.status else {}), "home.delete": self._ask_to_delete}.items():
            menu.addAction(tr(key), partial(chore, box))
        menu.popup(where)

    def _rename(self, box: SavedGameItem) -> None:
        def rename(name: str) -> None:
            with GameLock(box.path):
                library.rename(box.path, name)

        file_dialogs.RenameDialog(self._owner, box.name).renamed.connect(lambda name: self._do(lambda: rename(name)))

    def _duplicate(self, box: SavedGameItem) -> None:
        self._do(lambda: library.duplicate(box.path, file_dialogs.copy_name(box.name)))

    def _save_copy(self, box: SavedGameItem) -> None:
        def copy() -> None:
            if target := file_dialogs.ask_where_to_copy(self._owner, box.name):
                with GameLock(target):
                    library.save_copy(box.path, target)
                file_dialogs.confirm_copy(self._owner, target)

        self._do(copy)

    def _ask_to_delete(self, box: SavedGameItem) -> None:
        self._confirm(box, "home.delete.ask", "home.delete.confirm", self._move_to_trash)

    def _move_to_trash(self, box: SavedGameItem) -> None:
        with GameLock(box.path):
            if move_to_trash(box.path):
                self._preferences.forget_game(box.path)
            else:
                self._confirm(box, "home.delete.no-trash", "home.delete.for-good", self._erase)

    def _erase(self, box: SavedGameItem) -> None:
        with GameLock(box.path):
            try:
                box.path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError("home.delete.failed", file=box.path.name, cause=cause_of(error)) from error
        self._preferences.forget_game(box.path)

    def _confirm(self, box: SavedGameItem, question: str, answer: str, chore: Callable[[SavedGameItem], None]) -> None:
        choice = (text(answer), lambda: self._do(lambda: chore(box)))
        asked = text(question, name=box.name)
        which = f"{say(box.status.when)}\n{box.played}" if box.status else box.played  # many games share a name
        show_message(self._owner, asked, which, [choice], dismiss=text("button.cancel"), icon=QMessageBox.Icon.Question)

    def _do(self, chore: Callable[[], object]) -> None:
        try:
            chore()
        except UserError as error:
            show_error(self._owner, error.text)
        self.done.emit()
