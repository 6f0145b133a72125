"""Sizes the main window for its screen, and stores and restores its place."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QWidget

_FRAME = QSize(24, 64)
"""Room for the title bar and borders, whose size is unknown until the window shows."""


def within_screen(window: QWidget, size: QSize) -> QSize:
    """Returns `size`, cut down to what the window's screen has room for."""
    return size.boundedTo(window.screen().availableSize() - _FRAME)


def saved_geometry(window: QWidget) -> str:
    """Returns the window's place and size as text for the settings."""
    return bytes(window.saveGeometry().toBase64().data()).decode()


def restore_geometry(window: QWidget, saved: str, usual: QSize) -> None:
    """Puts the window where `saved` says. Failing that it takes the usual size, or all of a smaller screen."""
    if not window.restoreGeometry(QByteArray.fromBase64(saved.encode())):
        window.resize(within_screen(window, usual))
        if window.size() != usual:
            window.setWindowState(Qt.WindowState.WindowMaximized)
