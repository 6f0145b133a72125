"""The window's actions and menus. They open from the "…" button, and on macOS fill the menu bar too."""

import sys
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import Word, text
from plancia.match.scene import Scene
from plancia.storage.settings import SYSTEM, THEMES
from plancia.ui.boards.kit import kit_of
from plancia.ui.i18n import NATIVE_NAMES, say
from plancia.ui.look import look

_Key = QKeySequence.StandardKey
_SHORTCUTS: dict[str, tuple[QKeySequence.StandardKey | str, ...]] = {
    "new": (_Key.New,),
    "open": (_Key.Open,),
    "save-copy": ("Ctrl+Shift+S", "Ctrl+S"),
    "summary": (_Key.Print,),
    "rename": ("F2",),
    "home": ("Ctrl+W", _Key.Close),
    "quit": ("Ctrl+Q",),
    "undo": (_Key.Undo,),
    "redo": (_Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
    "history": ("Ctrl+Shift+H",),
    "log": ("Ctrl+L",),
    "correct": ("Ctrl+E",),
    "rules": ("Ctrl+R",),
    "full-screen": (_Key.FullScreen, "F11"),
    "help": (_Key.HelpContents, "F1"),
    "menu": ("F10",),
}
_NEED_A_GAME = ("save-copy", "summary", "rename", "undo", "redo", "history", "log", "correct", "rules")
_LINE = ""


def menu_text(words: Word) -> str:
    """An ampersand in a name would otherwise vanish into a mnemonic."""
    return say(words).replace("&", "&&")


class Menus(QObject):
    language_chosen = Signal(str)
    theme_chosen = Signal(str)
    roller_chosen = Signal(str)
    errand_requested = Signal(object)

    def __init__(self, window: QMainWindow, handlers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(window)
        self._window = window
        self._scene: Scene | None = None
        self._labels: dict[QAction, Word] = {}
        self._errand_actions: list[QAction] = []
        self.actions = {name: self._action(name, handler) for name, handler in handlers.items()}
        system = {SYSTEM: text("choice.system")}
        self.languages = self._choices({**system, **NATIVE_NAMES}, self.language_chosen.emit)
        self.themes = self._choices({**system, **{t: text(f"theme.{t}") for t in THEMES}}, self.theme_chosen.emit)
        self.rollers = self._choices({r: text(f"roller.{r}") for r in ("app", "table")}, self.roller_chosen.emit)

        self._dice = self._menu("dice", *self.rollers.values())
        language, theme = self._menu("language", *self.languages.values()), self._menu("theme", *self.themes.values())
        self._game = self._menu(
            "game", "new", "open", _LINE, "rename", "save-copy", "summary", "pack", _LINE, "home", "quit"
        )
        self._edit = self._menu("edit", "undo", "redo", "history", "log", "rules", _LINE, "correct", self._dice)
        self._view = self._menu("view", language, theme, "full-screen")
        self._help = self._menu("help", "help", "files", "about")
        self.popup = QMenu(window)
        self._line = QAction(self)
        self._line.setSeparator(True)
        if sys.platform == "darwin":
            for menu in (self._game, self._edit, self._view, self._help):
                window.menuBar().addAction(menu)
        look().changed.connect(self._refresh)
        self._refresh()

    def show_scene(self, scene: Scene | None) -> None:
        """None when no game is open."""
        self._scene = scene
        self._refresh()

    def pop_up(self, under: QWidget | None) -> None:
        """What matters on this screen comes first, and needs no submenu."""
        for action in self.popup.actions():  # `clear` would delete those that it shares with other menus
            self.popup.removeAction(action)
        first = (self._edit if self._scene else self._game).menu()
        assert isinstance(first, QMenu)
        self.popup.addActions(first.actions())
        self.popup.addAction(self._line)
        self.popup.addActions([*([self._game] if self._scene else []), self._view, self._help])
        corner = under.mapToGlobal(under.rect().bottomRight()) if under else self._window.geometry().topRight()
        self.popup.popup(corner + QPoint(-self.popup.sizeHint().width(), 4))

    def _action(self, name: str, handler: Callable[[], object]) -> QAction:
        action = QAction(self)
        keys = [
            QKeySequence.keyBindings(k) if isinstance(k, _Key) else [QKeySequence(k)] for k in _SHORTCUTS.get(name, ())
        ]
        action.setShortcuts(list({key.toString(): key for some in keys for key in some}.values()))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: handler())
        self._labels[action] = text("bar.menu" if name == "menu" else f"action.{name}")
        self._window.addAction(action)
        return action

    def _choices(self, labels: Mapping[str, Word], announce: Callable[[str], object]) -> dict[str, QAction]:
        group, actions = QActionGroup(self), {}
        for choice, label in labels.items():
            action = actions[choice] = QAction(group, checkable=True)
            action.setData(choice)
            self._labels[action] = label
        group.triggered.connect(lambda action: announce(action.data()))
        return actions

    def _menu(self, name: str, *items: str | QAction) -> QAction:
        menu = QMenu(self._window)
        for item in items:
            if item == _LINE:
                menu.addSeparator()
            else:
                menu.addAction(self.actions[item] if isinstance(item, str) else item)
        self._labels[menu.menuAction()] = text(f"menu.{name}")
        return menu.menuAction()

    def _refresh(self) -> None:
        scene = self._scene
        for action, label in self._labels.items():
            action.setText(menu_text(label))
        for name in _NEED_A_GAME:
            self.actions[name].setVisible(scene is not None)
        self.actions["pack"].setVisible(scene is not None and kit_of(scene.game).packs_away)
        self.languages[look().language_choice].setChecked(True)
        self.themes[look().theme_choice].setChecked(True)
        self._dice.setVisible(scene is not None and kit_of(scene.game).has_dice)
        self._show_errands([errand for errand in scene.errands if not errand.heading] if scene else [])
        if scene is None:
            return
        self.rollers["app" if scene.app_rolls else "table"].setChecked(True)
        for name, step in (("undo", scene.undo), ("redo", scene.redo)):
            self.actions[name].setEnabled(step is not None)
            if step:
                label = menu_text(text(f"action.{name}-step", step=step))
                self.actions[name].setText(label if len(label) < 64 else f"{label[:60].rstrip('& ')}…")

    def _show_errands(self, errands: list[Errand]) -> None:
        edit = self._edit.menu()
        assert isinstance(edit, QMenu)
        for action in self._errand_actions:
            edit.removeAction(action)
            action.deleteLater()
        self._errand_actions = [QAction(menu_text(errand.label), self) for errand in errands]
        for action, errand in zip(self._errand_actions, errands, strict=True):
            action.triggered.connect(partial(self._request, errand))
        edit.insertActions(self._dice, self._errand_actions)

    def _request(self, errand: Errand, checked: bool = False) -> None:
        self.errand_requested.emit(errand)
