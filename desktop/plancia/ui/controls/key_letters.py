"""Reads a key event as the Latin letter that a button shows, whatever the keyboard's layout."""

import sys
from string import ascii_uppercase

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier

# Each row of letters on a US keyboard, under the code of its first key.
_XKB_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}
_WINDOWS_ROWS = {0x41: ascii_uppercase}


def typed_key(event: QKeyEvent) -> str:
    """Returns what a key types, in upper case. Outside ASCII, a letter key gives the Latin letter of its position.

    Qt reports a Russian or Greek letter in both `key()` and `text()`, so only the native codes name the position:
    the scan code on X11 and Wayland, and the virtual key on Windows and macOS.
    """
    typed = event.text()
    return typed.upper() if typed.isascii() else _letter_at(event) or typed.upper()


def latin_shortcut(event: QKeyEvent) -> QKeySequence | None:
    """Returns the shortcut that Ctrl with a Russian or Greek letter stands for, and None for any other key."""
    is_foreign = Qt.Key.Key_AsciiTilde < event.key() < Qt.Key.Key_Escape
    if not (is_foreign and event.modifiers() & Qt.KeyboardModifier.ControlModifier and (letter := _letter_at(event))):
        return None
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(letter))))


def _letter_at(event: QKeyEvent) -> str:
    if sys.platform in ("win32", "darwin"):
        code, rows = event.nativeVirtualKey(), _WINDOWS_ROWS if sys.platform == "win32" else _MAC_ROWS
    else:
        code, rows = event.nativeScanCode(), _XKB_ROWS
    return next((row[code - first] for first, row in rows.items() if 0 <= code - first < len(row)), "")


def is_from_keyboard(event: QKeyEvent) -> bool:
    """Returns whether a real key sent the event. On macOS there is no scan code to go by."""
    return bool(event.nativeScanCode() or event.nativeVirtualKey())
