"""Asks which game to start, from any screen."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from plancia.engine.text import text
from plancia.games import GAMES
from plancia.ui.answers.base import digit_of
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.home.cards import GameToStart


class NewGameDialog(BaseDialog):
    """Offers the games, and emits the id of the one that is chosen."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, text("home.start"))
        self.games = [GameToStart(game, number) for number, game in enumerate(GAMES, start=1)]
        row = QHBoxLayout()
        row.setSpacing(16)
        for card in self.games:
            card.clicked.connect(partial(self._choose, card.game))
            row.addWidget(card)
        self.body.addLayout(row)
        self.add_close_button(text("button.cancel"))
        self.present(QSize(430 * len(self.games), 480))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit and digit <= len(self.games):
            self.games[digit - 1].click()
        elif not move_focus(self.games, event.key()):
            super().keyPressEvent(event)

    def _choose(self, game: str, checked: bool = False) -> None:
        self.accept()
        self.chosen.emit(game)
