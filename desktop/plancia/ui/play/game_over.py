"""The buttons that the green panel offers once a game is over."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, text
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.controls.basic import Label, plain_tooltip
from plancia.ui.controls.key_letters import typed_key
from plancia.ui.i18n import tr
from plancia.ui.play.small_buttons import Chip
from plancia.ui.style.theme import label_font


class GameOverButtons(QWidget):
    """Swaps the result and the board, and offers a rematch. No key starts one unless Tab has led to its button."""

    result_wanted = Signal(bool)
    rematch_requested = Signal(bool)
    """Whether it is to have the same dice."""
    summary_requested = Signal()
    home_requested = Signal()

    def __init__(self, *, has_dice: bool, on_board: bool) -> None:
        super().__init__()
        self.on_board = on_board
        # First, where the last answer's button was, since one click too many does no harm here.
        self._swap = AnswerButton(_swap_label(on_board), text("results.key.board"), small=True)
        self._swap.clicked.connect(self.swap)
        rematches, ways_out = QHBoxLayout(), QHBoxLayout()
        for kind in ("table", "dice" if has_dice else "cards"):
            button = AnswerButton(text(f"results.same.{kind}"), small=True)
            button.setToolTip(plain_tooltip(about := tr(f"results.same.{kind}.about")))
            button.setAccessibleDescription(about)
            button.clicked.connect(self._ask_same_table if kind == "table" else self._ask_same_dice)
            rematches.addWidget(button)
        for label, signal in ((text("bar.print"), self.summary_requested), (text("action.home"), self.home_requested)):
            chip = Chip(label)
            chip.clicked.connect(signal)
            ways_out.addWidget(chip)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._swap)
        column.addWidget(Label(text("results.rematch"), label_font(), "hint"))
        column.addLayout(rematches)
        column.addLayout(ways_out)

    def swap(self) -> None:
        self.on_board = not self.on_board
        self._swap.set_label(_swap_label(self.on_board))
        self.result_wanted.emit(not self.on_board)

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key, and returns whether it was used."""
        is_swap = typed_key(event) == tr("results.key.board")
        if is_swap:
            self.swap()
        return is_swap

    def _ask_same_table(self) -> None:
        self.rematch_requested.emit(False)

    def _ask_same_dice(self) -> None:
        self.rematch_requested.emit(True)


def _swap_label(on_board: bool) -> Text:
    return text("results.show-result" if on_board else "results.show-board")
