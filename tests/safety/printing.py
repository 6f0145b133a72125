"""Prints a whole game through the real print dialog: `printing.py SAVE [cancel]`. Says what the window then shows.

It is a program of its own, since a process chooses its CUPS server only once.
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from plancia.ui.dialogs import progress
from plancia.ui.report.layout import Page
from plancia.ui.system import keep_awake
from plancia.ui.system.qt_startup import start_qt
from tests.support.player import CTRL, Key, Player


def print_game(save, *, cancel):
    player = Player(save)
    player.press(Key.Key_P, CTRL)
    summary = player.dialog
    player.click(summary.scopes.buttons["all"])
    player.click(summary.layouts.buttons["full"])
    player.click(summary.papers.buttons["a4"])
    draw = Page.draw

    def draw_and_cancel(page, painter):
        draw(page, painter)
        if isinstance(player.dialog, progress.ProgressDialog) and player.dialog.bar.value() > 600:
            player.dialog.reject()

    if cancel:
        progress.PATIENCE, Page.draw = 0, draw_and_cancel
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().accept())
    summary.print_button.click()
    said = player.message if isinstance(player.dialog, QMessageBox) else summary.confirmation.text()
    outcome = {"said": said, "pages": len(summary.preview.pages)}
    player.leave()
    return outcome


if __name__ == "__main__":
    start_qt()
    keep_awake.hold_screen = lambda release: None  # leave the real desktop alone
    print(json.dumps(print_game(Path(sys.argv[1]), cancel="cancel" in sys.argv[2:])))
