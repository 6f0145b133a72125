"""Runs long work on the window's own thread, with a progress bar and a Cancel button."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from plancia.engine.text import Text, text
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import say
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled

PATIENCE = 0.25
"""Seconds. Work that ends sooner shows nothing."""
_RANGE = 1000


class Cancelled(Exception):
    """The user has cancelled the work."""


class ProgressDialog(BaseDialog):
    """Shows how much of some long work is done, and lets the user cancel it."""

    def __init__(self, parent: QWidget, title: Text) -> None:
        super().__init__(parent, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.bar = styled(QProgressBar(maximum=_RANGE, textVisible=False), stylesheets.progress)
        self.bar.setAccessibleName(say(title))
        self.bar.setFixedHeight(20)
        self.body.addWidget(self.bar)
        self.add_close_button(text("button.cancel"))
        self.present(QSize(520, 180))


@contextmanager
def waiting(parent: QWidget, title: Text) -> Iterator[Callable[[float], None]]:
    """Yields a function to call often with the share that is done. If the user cancels, that call ends the block.

    Events are handled only behind the modal dialog, so nothing else can be started meanwhile.
    """
    began = time.monotonic()
    dialog: ProgressDialog | None = None

    def advance(share: float) -> None:
        nonlocal dialog
        if dialog is None and time.monotonic() - began < PATIENCE:
            return
        dialog = dialog or ProgressDialog(parent, title)
        dialog.bar.setValue(round(share * _RANGE))
        QCoreApplication.processEvents()
        if not dialog.isVisible():
            raise Cancelled

    try:
        with suppress(Cancelled):
            yield advance
    finally:
        if dialog is not None:
            dialog.accept()
            dialog.deleteLater()
