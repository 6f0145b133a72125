"""Keeps the setup screens whose games have not started yet, and stores their choices."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from plancia.ui.system.preferences import Preferences, SetupMemory

if TYPE_CHECKING:
    from plancia.ui.boards.kit import NewGame, SetupScreen

_STORE_INTERVAL_MS = 1000
"""How often the choices are stored, since the process may be ended without closing the window."""


class SetupDrafts(QObject):
    """Keeps each game's setup screen until its game starts, so that leaving the screen loses nothing."""

    started = Signal(str, object)
    """The user wants to start a game: its id, and its `NewGame`."""
    abandoned = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.current: str | None = None
        """The id of the game whose setup screen is shown."""
        self._preferences = preferences
        self._screens: dict[str, SetupScreen] = {}
        self._memories: dict[str, SetupMemory] = {}
        self._timer = QTimer(self, interval=_STORE_INTERVAL_MS)
        self._timer.timeout.connect(self.store)

    def screen_of(self, game: str) -> QWidget:
        """Returns the game's setup screen, made anew if the stored choices have changed since it was left."""
        from plancia.ui.boards.kit import kit_of
        from plancia.ui.setup.frame import KeepsDraft, SetupFrame

        if game != self.current and isinstance(self._screens.get(game), KeepsDraft) and self._memories[game].is_behind:
            self._screens.pop(game).deleteLater()
        if game not in self._screens:
            memory = self._memories[game] = SetupMemory(self._preferences, game)
            screen = self._screens[game] = kit_of(game).setup_screen(memory.remembered)
            screen.started.connect(lambda new: self.started.emit(game, new))
            screen.abandoned.connect(self.abandoned)
            if isinstance(screen, SetupFrame):
                screen.boards.set_current("table" if self._preferences.settings.physical_boards else "screen")
                screen.boards.chosen.connect(lambda where: self._preferences.set_physical_boards(where == "table"))
        return self._screens[game]

    def holds(self, screen: QWidget) -> bool:
        return screen in self._screens.values()

    def set_current(self, game: str | None) -> None:
        """Stores the choices of the screen that is being left, and follows those of `game` from now on."""
        self.store()
        self.current = game
        if game:
            self._timer.start()
        else:
            self._timer.stop()

    def store(self) -> None:
        """Stores the choices of the setup screen that is shown, if any."""
        if self.current:
            from plancia.ui.setup.frame import KeepsDraft

            if isinstance(screen := self._screens[self.current], KeepsDraft):
                self._memories[self.current].keep(screen.to_remember())

    def create_game(self, game: str, new: "NewGame", seed: int) -> Path:
        """Writes the new game's file, drops its draft and returns the path. On a `UserError` the draft stays."""
        from plancia.games import rules_of
        from plancia.match.match import Match
        from plancia.storage import library

        path = library.new_game_path(game)
        Match.create(
            path,
            rules_of(game),
            new.state,
            seed=seed,
            app_rolls=new.app_rolls,
            facts=new.facts,
            physical_boards=new.physical_boards,
        ).close()
        self._memories[game].keep(new.choices)
        self._screens.pop(game, None)
        self.current = None
        return path
