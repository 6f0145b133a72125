"""Shows the short help, the credits, and where the user's files are."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QGridLayout, QMessageBox, QWidget

from plancia import __version__
from plancia.engine.text import Word, text
from plancia.games import GAMES
from plancia.storage import folders
from plancia.storage.files import make_folder
from plancia.ui.controls.basic import Label, scrolling
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.dialogs.message_boxes import show_message
from plancia.ui.style.theme import BOLD, font
from plancia.ui.system.qt_startup import NAME

_TOPICS = ("go-on", "answer", "nothing", "secret", "board", "correct", "undo", "steps", "saving")


def show_help(parent: QWidget) -> BaseDialog:
    rows = [(text(f"help.{topic}.how"), text(f"help.{topic}.what")) for topic in _TOPICS]
    return show_table(parent, text("action.help"), "", rows)


def show_about(parent: QWidget) -> BaseDialog:
    rows = [(text(f"game.{game}.title"), text(f"game.{game}.credit")) for game in GAMES]
    rows.append((text("about.licence.title"), text("about.licence")))
    return show_table(parent, f"{NAME} {__version__}", text("about.unofficial"), rows)


def show_table(
    parent: QWidget,
    title: Word,
    about: Word,
    rows: Sequence[tuple[Word, Word]],
    *,
    key_width: int = 180,
    spacing: int = 16,
) -> BaseDialog:
    """Opens a dialog with a heading and its text on each row, and returns it."""
    dialog, content = BaseDialog(parent, title, about), QWidget()
    grid = QGridLayout(content)
    grid.setContentsMargins(0, 4, 4, 0)
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(spacing)
    grid.setColumnMinimumWidth(0, key_width)
    grid.setColumnStretch(1, 1)
    for index, (heading, words) in enumerate(rows):
        grid.addWidget(Label(heading, font(16, BOLD)), index, 0)
        grid.addWidget(Label(words), index, 1)
    dialog.body.addWidget(scrolling(content))
    dialog.add_close_button()
    dialog.present(QSize(760, grid.heightForWidth(700) + 200))
    return dialog


def show_files(parent: QWidget) -> QMessageBox:
    def reveal() -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(make_folder(folders.games())))

    where = text(
        "files.where", games=str(folders.games()), settings=str(folders.settings_file()), logs=str(folders.logs())
    )
    return show_message(parent, where, choices=[(text("files.reveal"), reveal)], icon=QMessageBox.Icon.Information)
