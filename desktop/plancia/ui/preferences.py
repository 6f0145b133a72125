"""The settings while the window is open: each change applies at once and is stored."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from plancia.storage import folders
from plancia.storage.files import WriteError
from plancia.storage.settings import Settings, load_settings, save_settings
from plancia.ui.look import look


class Preferences(QObject):
    not_stored = Signal(object)

    def __init__(self, settings: Settings, *, stored: bool = True) -> None:
        super().__init__()
        self.settings = settings
        self._stored = stored
        self._has_complained = False

    def set_language(self, choice: str) -> None:
        look().set_language(choice)
        self._change(language=choice)

    def set_theme(self, choice: str) -> None:
        look().set_theme(choice)
        self._change(theme=choice)

    def set_paper(self, choice: str) -> None:
        self._change(paper=choice)

    def set_zoom(self, percent: int) -> bool:
        """Whether it is on disk, where the next process will look for it. If not, the user hears why."""
        before = self.settings.zoom
        if error := self._change(zoom=percent, quietly=True):
            self.settings.zoom = before
            self.not_stored.emit(error.text)
        return error is None

    def set_geometry(self, geometry: str) -> None:
        self._change(geometry=geometry, quietly=True)  # the window is closing: too late to complain

    def setup_of(self, game: str) -> Any:
        return self._latest().setups.get(game)

    def remember_setup(self, game: str, choices: Any) -> None:
        self._change(setups={**self._latest().setups, game: choices})

    def remember_game(self, path: Path) -> None:
        path, known = path.resolve(), self._latest().elsewhere
        if path.parent != folders.games().resolve() and str(path) not in known:
            self._change(elsewhere=[*known, str(path)])

    def forget_game(self, path: Path) -> None:
        self._change(elsewhere=[known for known in self._latest().elsewhere if known != str(path)])

    def _latest(self) -> Settings:
        """From the file, since another window may have changed it."""
        if not self._stored or self._has_complained or not folders.settings_file().exists():
            return self.settings
        settings, damaged = load_settings()
        return self.settings if damaged else settings

    def _change(self, *, quietly: bool = False, **changes: Any) -> WriteError | None:
        self.settings = self._latest()
        for name, value in changes.items():
            setattr(self.settings, name, value)
        try:
            if self._stored:
                save_settings(self.settings)
        except WriteError as error:
            if not self._has_complained and not quietly:
                self._has_complained = True
                self.not_stored.emit(error.text)
            return error
        return None
