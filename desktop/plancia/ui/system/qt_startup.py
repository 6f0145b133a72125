"""Starts Qt, once, with Plancia's fonts and name."""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QToolTip

from plancia import __version__
from plancia.ui.style import theme

NAME = "Plancia"
APP_ID = "org.plancia.Plancia"
_STYLE = "Fusion"


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def start_qt(*, windowless: bool = False) -> QApplication:
    """Returns the application, which it makes if need be. With `windowless`, Qt draws in memory only."""
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        # Handing parts of a large fill to other threads takes longer than the fill.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        offscreen = windowless and sys.platform not in ("win32", "darwin")
        # As an argument, since `setStyle` would make PySide build all of QStyle's enums.
        arguments = [NAME.lower(), "-style", _STYLE, *(["-platform", "offscreen"] if offscreen else [])]
        application = QApplication(arguments)
    elif application.applicationVersion() != __version__:  # another program made it
        application.setStyle(_STYLE)
    if application.applicationVersion() != __version__:
        application.setApplicationName(NAME)
        application.setDesktopFileName(APP_ID)  # by which Wayland finds the icon
        application.setApplicationVersion(__version__)
        theme.load_fonts()
        application.setFont(theme.font(15))
        QToolTip.setFont(theme.font(15))
    # By default a Mac's Tab passes over the controls that take no focus from a click, which is nearly all of ours.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application
