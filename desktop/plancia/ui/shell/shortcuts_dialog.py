"""Shows the list of shortcuts. It reads the bindings themselves, and names the keys as the platform does."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Word, text
from plancia.ui.answers.base import MAIN_KEYS
from plancia.ui.controls.arrow_focus import ARROWS
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import tr
from plancia.ui.shell.help_dialogs import show_table
from plancia.ui.shell.menus import label_of

_Key = Qt.Key


def show_shortcuts(parent: QWidget, actions: Mapping[str, QAction]) -> BaseDialog:
    rows: list[tuple[Word, Word]] = [
        (_names(key for key in MAIN_KEYS if key != _Key.Key_Enter), text("keys.go-on")),
        (f"1…9, {tr('key.yes')}", text("keys.answer")),
        (tr("key.no"), text("keys.nothing")),
        (tr("key.reveal"), text("keys.reveal")),
        (" ".join("←→↑↓"[abs(dy) * 2 + (dx + dy > 0)] for dx, dy in ARROWS.values()), text("keys.steer")),
        (_names([_Key.Key_Tab, "Shift+Tab"]), text("keys.focus")),
        (_names([_Key.Key_Escape]), text("keys.cancel")),
        (_names([_Key.Key_PageUp, _Key.Key_PageDown]), text("keys.page")),
        ("F, M, L, C", text("keys.map")),
    ]
    for name, action in actions.items():
        if keys := [key for key in action.shortcuts() if _is_on_every_keyboard(key)]:
            rows.append((_names(keys[:2]), label_of(name)))
    return show_table(parent, text("action.shortcuts"), "", rows, key_width=210, spacing=8)


def _names(keys: Iterable[QKeySequence | Qt.Key | str]) -> str:
    return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def _is_on_every_keyboard(keys: QKeySequence) -> bool:
    """Returns False for keys such as F14 and Undo, which the platform's own bindings include."""
    key = keys[0].key()  # type: ignore[index]
    return bool(key < _Key.Key_Escape or key in ARROWS or _Key.Key_F1 <= key <= _Key.Key_F12)
