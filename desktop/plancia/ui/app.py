"""Starts the window, to play or to take its picture."""

import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QIcon, QImageWriter
from PySide6.QtWidgets import QApplication

from plancia.bundle import bundled
from plancia.engine.text import UserError, text
from plancia.storage import folders
from plancia.storage.files import replacing
from plancia.storage.settings import load_settings, replace_damaged_settings
from plancia.ui.application import has_display, start_qt
from plancia.ui.crashes import CrashHook
from plancia.ui.held_keys import HeldKeyGuard
from plancia.ui.look import look
from plancia.ui.messages import show_error
from plancia.ui.preferences import Preferences
from plancia.ui.window import USUAL_SIZE, Window


@dataclass(frozen=True)
class Launch:
    """The command line's choices. They hold for this run and are not stored."""

    save: Path | None = None
    language: str | None = None
    theme: str | None = None
    size: tuple[int, int] | None = None


def run(launch: Launch) -> int:
    if not _can_show():
        raise UserError("app.no-display")
    application = start_qt()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # everything is on disk already
    window = open_window(launch)
    if window is None:
        return 0
    CrashHook(window).install()
    if sys.platform == "darwin":
        from plancia.ui.file_opener import FileOpener

        FileOpener(window).listen()
    return application.exec()


def open_window(launch: Launch) -> Window | None:
    """None if the game is open in another window, which has been brought forward."""
    settings, damaged = load_settings()
    window = _make_window(launch, Preferences(settings))
    if launch.size is None:
        window.restore_size()
    refusal = None
    if damaged:
        replace_damaged_settings()
    try:
        if launch.save is not None:
            window.play(launch.save)
    except UserError as error:
        from plancia.ui.lock import GameLock, OpenElsewhere

        if isinstance(error, OpenElsewhere) and launch.save and GameLock(launch.save).summon_owner():
            window.deleteLater()
            return None
        refusal = error
    if window.sitting is None:
        window.go_home()
    window.show()
    HeldKeyGuard(window.windowHandle())
    if damaged:
        show_error(window, text("app.settings-damaged", file=str(folders.settings_file())))
    if refusal and launch.save:
        from plancia.ui.refusals import explain_refusal

        explain_refusal(window, launch.save, refusal, window.open_game)
    return window


def take_screenshot(launch: Launch, target: Path) -> int:
    """Changes neither the game nor the settings."""
    start_qt(windowless=not _can_show())
    kind = target.suffix.lower().removeprefix(".")
    if kind not in (bytes(known.data()).decode() for known in QImageWriter.supportedImageFormats()):
        raise UserError("app.picture-format", file=target.name)
    window = _make_window(launch, Preferences(load_settings()[0], stored=False))
    window.setFixedSize(window.size().expandedTo(window.minimumSize()))  # even on a smaller screen
    if launch.save is None:
        window.go_home()
    else:
        window.play(launch.save, only_looking=True)
    window.show()
    for _ in range(5):  # layouts settle over a few turns of the event loop
        QCoreApplication.processEvents()
    picture = QBuffer()
    QImageWriter(picture, kind.encode()).write(window.grab().toImage())
    window.close()
    with replacing(target) as draft:
        draft.write_bytes(picture.data().data())
    return 0


def _can_show() -> bool:
    return has_display() or os.environ.get("QT_QPA_PLATFORM", "xcb") not in ("", "xcb", "wayland")


def _make_window(launch: Launch, preferences: Preferences) -> Window:
    QApplication.setWindowIcon(QIcon(str(bundled("resources", "pieces", "app-icon.svg"))))
    look().set_language(launch.language or preferences.settings.language)
    look().set_theme(launch.theme or preferences.settings.theme)
    window = Window(preferences)
    window.resize(*launch.size or (USUAL_SIZE.width(), USUAL_SIZE.height()))
    return window
