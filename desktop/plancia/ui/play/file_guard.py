"""Looks after the file of an open game: its lock, its copies, and what to do when it cannot be written."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from plancia.engine.text import Text, UserError, text
from plancia.storage.files import refuse_if_game
from plancia.ui.controller import Controller
from plancia.ui.dialogs import file_dialogs
from plancia.ui.dialogs.message_boxes import show_message
from plancia.ui.i18n import game_title
from plancia.ui.play.host import GameHost
from plancia.ui.system.game_lock import GameLock
from plancia.ui.system.preferences import Preferences


class FileGuard(QObject):
    """Holds the game's lock, and offers a way on when a write fails or another program changes the file."""

    summoned = Signal()
    """Another launch wants this game."""
    about_to_warn = Signal()
    """A message box about the file is about to open."""

    def __init__(
        self, parent: QObject, host: GameHost, controller: Controller, lock: GameLock | None, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._host = host
        self._controller = controller
        self._match = controller.match
        self._preferences = preferences
        self._lock: GameLock | None = None
        self._has_told_of_change = False
        self._is_closed = False
        self._hold(lock)
        controller.write_failed.connect(self._offer_rescue)
        controller.file_changed.connect(self._offer_changed_file)
        if isinstance(application := QApplication.instance(), QApplication):
            application.applicationStateChanged.connect(self._check_file)

    @property
    def name(self) -> str:
        """Returns the name that the user gave the game, or else the game's title."""
        return self._match.file.name or game_title(self._match.file.game)

    def close(self) -> None:
        """Releases the lock, and stops watching the file."""
        self._is_closed = True
        self._hold(None)

    def rename(self) -> None:
        """Asks for the game's new name."""
        file_dialogs.RenameDialog(self._host.window, self.name).renamed.connect(self._controller.rename)

    def save_copy(self) -> None:
        """Asks where to put a copy of the game and writes it. Raises `UserError` if it cannot."""
        if target := file_dialogs.ask_where_to_copy(self._host.window, self.name):
            refuse_if_game(target, self._match.file.path)
            with GameLock(target):
                self._match.file.copy_to(target)
            file_dialogs.confirm_copy(self._host.window, target)

    def _offer_rescue(self, cause: Text) -> None:
        choices = [(text("rescue.retry"), self._controller.retry), (text("rescue.copy"), self._continue_in_copy)]
        self.about_to_warn.emit()
        show_message(self._host.frontmost, cause, text("rescue.advice"), choices, dismiss=text("button.cancel"))

    def _check_file(self, state: Qt.ApplicationState) -> None:
        """Tells a player who comes back to the window of a changed file, before they move any piece."""
        is_back = state == Qt.ApplicationState.ApplicationActive and not self._is_closed
        if is_back and QApplication.activeModalWidget() is None:
            has_changed = self._match.file.has_changed()
            if has_changed and not self._has_told_of_change:
                self._offer_changed_file()
            self._has_told_of_change = has_changed

    def _offer_changed_file(self) -> None:
        from plancia.ui.play.changed_file import offer_choice  # most sessions never need it

        self._has_told_of_change = True
        self.about_to_warn.emit()
        offer_choice(self._host, self._controller, self.name, self._continue_in_copy)

    def _continue_in_copy(self) -> None:
        target = file_dialogs.ask_where_to_copy(self._host.window, self.name)
        if target is None:
            return
        same = self._lock is not None and self._lock.guards(target)
        try:
            lock = self._lock if same else GameLock(target).acquire()
        except UserError as error:
            self._offer_rescue(error.text)
            return
        if self._controller.move_to(target):
            self._hold(lock)
            self._has_told_of_change = False
            self._preferences.remember_game(target)
            self._controller.retry()
        elif lock and not same:
            lock.release()

    def _hold(self, lock: GameLock | None) -> None:
        if lock is self._lock:
            return
        if self._lock is not None:
            self._lock.release()
        self._lock = lock
        if lock is not None:
            lock.summoned.connect(self.summoned)
