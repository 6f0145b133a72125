"""The main window: shows the home screen, a setup screen or a game, and moves between them.

Each screen and dialog is imported when it is first needed, so that the window appears sooner.
"""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QStackedWidget, QWidget

from plancia.engine.text import Text, UserError
from plancia.ui.controls.key_letters import latin_shortcut
from plancia.ui.controls.scrolling import SMALLEST_LAYOUT, Viewport, fit_into, is_cramped, reveal, room_for_dialogs
from plancia.ui.controls.touch import TouchGestures
from plancia.ui.controls.wheel_guard import let_wheel_pass
from plancia.ui.dialogs.message_boxes import show_error
from plancia.ui.i18n import game_title, has_right_to_left
from plancia.ui.shell.menus import Menus
from plancia.ui.shell.zoom_control import ZoomControl
from plancia.ui.shell.zoom_restore import bookmark_of, would_lose_an_entry
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import metrics_for
from plancia.ui.system.preferences import Preferences, SetupMemory
from plancia.ui.system.qt_startup import NAME

if TYPE_CHECKING:
    from plancia.match.scene import Scene
    from plancia.ui.boards.kit import NewGame, SetupScreen
    from plancia.ui.play.session import GameSession

USUAL_SIZE = QSize(1440, 900)
_FRAME = QSize(24, 64)
"""Room for the title bar and borders, whose size is unknown until the window shows."""
_AROUND_QUESTION = 320
"""The height of the top bar and of a few steps."""
_DRAFT_INTERVAL_MS = 1000
"""How often a setup screen's choices are stored, since the process may be ended without closing the window."""


class Window(QMainWindow):
    restart_wanted = Signal(object, object)
    """With the open game's path and a bookmark, just before the window closes for a new zoom."""

    def __init__(self, preferences: Preferences, zoom: int = 100) -> None:
        super().__init__()
        self.preferences = preferences
        self.zoom = zoom
        self.sitting: GameSession | None = None
        self._drafts: dict[str, SetupScreen] = {}
        """Setup screens are kept until their game starts, so that leaving one loses nothing."""
        self._memories: dict[str, SetupMemory] = {}
        self._keeping_draft = QTimer(self, interval=_DRAFT_INTERVAL_MS)
        self._keeping_draft.timeout.connect(self._keep_draft)
        self._menu_button: QWidget | None = None
        self._screens = QStackedWidget()
        self.viewport = Viewport(self._screens, SMALLEST_LAYOUT)
        self.setCentralWidget(self.viewport)
        self.setMinimumSize((SMALLEST_LAYOUT * 100 / zoom).boundedTo(self.screen().availableSize() - _FRAME))
        self._zoomer = ZoomControl(self, zoom, partial(would_lose_an_entry, self))
        self._zoomer.settled.connect(self._zoom_to)
        self._touch = TouchGestures(self)
        self.menus = Menus(self, self._handlers())
        self.menus.language_chosen.connect(preferences.set_language)
        self.menus.theme_chosen.connect(preferences.set_theme)
        self.menus.roller_chosen.connect(
            self._in_game(lambda sitting, who: sitting.controller.set_roller(who == "app"))
        )
        self.menus.errand_requested.connect(self._in_game(lambda sitting, errand: sitting.controller.start(errand)))
        preferences.not_stored.connect(self._show_error)
        look().changed.connect(self._show_title)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
            application.focusWindowChanged.connect(self._touch.watch)
        self._show_title()

    @property
    def shown(self) -> QWidget | None:
        return self._screens.currentWidget()

    def restore_size(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode())):
            room = self.screen().availableSize() - _FRAME
            self.resize(USUAL_SIZE.boundedTo(room))
            if self.size() != USUAL_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def go_home(self) -> None:
        from plancia.ui.home.screen import HomeScreen

        home = HomeScreen(self.preferences)
        home.open_requested.connect(self.open_game)
        home.new_game_requested.connect(self.set_up)
        home.open_button.clicked.connect(self.menus.actions["open"].trigger)
        home.menu_button.clicked.connect(self._pop_up_menu)
        self._show(home, home.menu_button)

    def set_up(self, game: str) -> None:
        from plancia.ui.boards.kit import kit_of

        if game not in self._drafts:
            memory = self._memories[game] = SetupMemory(self.preferences, game)
            screen = self._drafts[game] = kit_of(game).setup_screen(memory.remembered)
            screen.started.connect(partial(self._start, game))
            screen.abandoned.connect(self.go_home)
        self._show(self._drafts[game])
        self._keeping_draft.start()

    def open_game(self, path: Path) -> None:
        from plancia.ui.dialogs.file_errors import explain_refusal
        from plancia.ui.system.game_lock import GameLock, OpenElsewhere

        try:
            self.play(path)
        except OpenElsewhere as error:
            if not GameLock(path).summon_owner():
                self._show_error(error.text)
        except UserError as error:
            explain_refusal(self, path, error, self.open_game)

    def play(self, path: Path, *, only_looking: bool = False) -> None:
        """Raises `UserError`, leaving the window as it was."""
        from plancia.match.match import Match
        from plancia.ui.boards.kit import kit_of
        from plancia.ui.play.session import GameSession
        from plancia.ui.system.game_lock import GameLock

        lock = None if only_looking else GameLock(path).acquire()
        with ExitStack() as on_failure:
            if lock:
                on_failure.callback(lock.release)
            match = Match.open(path, writable=not only_looking)
            on_failure.callback(match.close)
            sitting = GameSession(self, match, lock, self.preferences)
            on_failure.pop_all()
        sitting.summoned.connect(self._come_forward)
        sitting.controller.changed.connect(self._show_scene)
        sitting.screen.bar.home.clicked.connect(self.go_home)
        sitting.screen.prompt.home_requested.connect(self.go_home)
        sitting.screen.bar.menu.clicked.connect(self._pop_up_menu)
        self._show(sitting.screen, sitting.screen.bar.menu, sitting)
        self.menus.show_game(kit_of(match.file.game))
        sitting.controller.announce()
        self.preferences.remember_game(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        look().set_metrics(metrics_for(self.width(), self.height()))
        self._keep_question_in_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """WORKAROUND (Qt on X11): Ctrl with a Russian letter is a shortcut only if a Latin layout is set up too."""
        if (keys := latin_shortcut(event)) is not None and not event.isAutoRepeat():
            self.menus.trigger(keys)
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set_geometry(bytes(self.saveGeometry().toBase64().data()).decode())
        self._keep_draft()
        self._leave_game()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        return {
            "new": self._ask_what_to_start,
            "open": self._ask_what_to_open,
            "home": self.go_home,
            "quit": self.close,
            "rename": self._in_game(lambda sitting: sitting.rename()),
            "save-copy": self._in_game(lambda sitting: sitting.save_copy()),
            "summary": self._in_game(lambda sitting: sitting.show_summary()),
            "pack": self._in_game(lambda sitting: sitting.pack_away()),
            "rules": self._in_game(lambda sitting: sitting.show_rules()),
            "undo": self._in_game(lambda sitting: sitting.controller.undo()),
            "redo": self._in_game(lambda sitting: sitting.controller.redo()),
            "history": self._in_game(lambda sitting: sitting.show_history()),
            "log": self._in_game(lambda sitting: sitting.show_log()),
            "correct": self._in_game(lambda sitting: sitting.choose_correction()),
            "full-screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "zoom-in": lambda: self._zoomer.step(1),
            "zoom-out": lambda: self._zoomer.step(-1),
            "zoom-reset": lambda: self._zoomer.choose(100),
            "scroll-up": partial(self.viewport.shift, 0, -1),
            "scroll-down": partial(self.viewport.shift, 0, 1),
            "scroll-left": partial(self.viewport.shift, -1, 0),
            "scroll-right": partial(self.viewport.shift, 1, 0),
            **{page: partial(self._show_help, page) for page in ("shortcuts", "help", "about", "files")},
            "menu": self._pop_up_menu,
        }

    def _in_game(self, act: Callable[..., object]) -> Callable[..., None]:
        def run(*arguments: object) -> None:
            try:
                if self.sitting is not None:
                    act(self.sitting, *arguments)
            except UserError as error:
                self._show_error(error.text)

        return run

    def _start(self, game: str, new: "NewGame") -> None:
        from plancia.games import rules_of
        from plancia.match.match import Match
        from plancia.storage import library

        try:
            path = library.new_game_path(game)
            rules = rules_of(game)
            Match.create(path, rules, new.state, seed=new_seed(), app_rolls=new.app_rolls, facts=new.facts).close()
        except UserError as error:
            self._show_error(error.text)
            return
        self._memories[game].keep(new.choices)
        self._drafts.pop(game, None)
        self.open_game(path)

    def _ask_what_to_start(self) -> None:
        from plancia.ui.home.new_game import NewGameDialog

        NewGameDialog(self).chosen.connect(self.set_up)

    def _ask_what_to_open(self) -> None:
        from plancia.ui.dialogs.file_dialogs import ask_what_to_open

        if path := ask_what_to_open(self):
            self.open_game(path)

    def _show(self, screen: QWidget, menu_button: QWidget | None = None, sitting: "GameSession | None" = None) -> None:
        self._keep_draft()
        self._leave_game()
        if old := self.shown:
            self._screens.removeWidget(old)
            if old not in self._drafts.values():
                old.deleteLater()
        self.sitting, self._menu_button = sitting, menu_button
        self._screens.addWidget(screen)
        screen.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # it shows no focus, so Tab must not stop on it
        screen.setFocus()
        form_height = screen.minimumSizeHint().height() if self.game_in_setup() else 0
        self.viewport.set_least(SMALLEST_LAYOUT.expandedTo(QSize(0, form_height)))
        reveal(screen)
        self._show_title()

    def game_in_setup(self) -> str | None:
        return next((game for game, screen in self._drafts.items() if screen is self.shown), None)

    def _keep_draft(self) -> None:
        if game := self.game_in_setup():
            from plancia.ui.setup.frame import KeepsDraft

            if isinstance(screen := self._drafts[game], KeepsDraft):
                self._memories[game].keep(screen.to_remember())
        else:
            self._keeping_draft.stop()

    def _zoom_to(self, percent: int) -> None:
        if self.preferences.set_zoom(percent):
            self.restart_wanted.emit(self.sitting.match.file.path if self.sitting else None, bookmark_of(self))
            self.close()

    def _keep_question_in_view(self) -> None:
        if self.sitting and is_cramped(self):
            QTimer.singleShot(0, self, self._reveal_question)  # once it is laid out
        elif self.sitting:
            self.viewport.set_least(SMALLEST_LAYOUT)

    def _reveal_question(self) -> None:
        """The window scrolls anyway, so a tall question need not squeeze the steps."""
        if self.sitting:
            prompt = self.sitting.screen.prompt
            self.viewport.set_least(SMALLEST_LAYOUT.expandedTo(QSize(0, prompt.height() + _AROUND_QUESTION)))
            reveal(prompt)

    def _leave_game(self) -> None:
        if self.sitting is not None:
            self.sitting.close()
            self.sitting = None
            self.menus.show_game(None)

    def _show_scene(self, scene: "Scene") -> None:
        self.menus.show_scene(scene)
        self._keep_question_in_view()
        self._show_title()

    def _follow_focus(self, old: QWidget | None, focused: QWidget | None) -> None:
        if focused is None or focused is self.shown:
            return
        reveal(focused)
        dialog = focused.window()
        if dialog.inherits("QFileDialog") or dialog.inherits("QPrintDialog"):
            let_wheel_pass(dialog)
        if dialog.inherits("QFileDialog"):
            from plancia.ui.dialogs.file_dialogs import supply_missing_labels

            supply_missing_labels(focused)
        elif (
            dialog.parentWidget() is self
            and dialog.isModal()
            and not isinstance(dialog, QMessageBox)
            and is_cramped(self)
        ):
            fit_into(room_for_dialogs(self), dialog, dialog.size())

    def _show_title(self) -> None:
        name = self.sitting.name.replace("[*]", "[*][*]") if self.sitting else ""  # Qt's own placeholder
        if has_right_to_left(name):  # marks, as the system draws the title and may not know Unicode's newer isolates
            name = f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
        self.setWindowTitle(f"{name} – {NAME}" if name else NAME)
        if shown := self.shown:
            game = self.game_in_setup()
            shown.setAccessibleName(self.sitting.name if self.sitting else game_title(game) if game else NAME)

    def _pop_up_menu(self) -> None:
        self.menus.pop_up(self._menu_button)

    def _show_help(self, page: str) -> None:
        from plancia.ui.shell import help_dialogs, shortcuts_dialog

        if page == "shortcuts":
            shortcuts_dialog.show_shortcuts(self, self.menus.actions)
        else:
            {"help": help_dialogs.show_help, "about": help_dialogs.show_about, "files": help_dialogs.show_files}[page](
                self
            )

    def _show_error(self, message: Text) -> None:
        show_error(self, message)

    def _come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))
