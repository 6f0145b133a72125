"""Steps through the rounds of a game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from plancia.ui.controls.basic import Button, Label
from plancia.ui.i18n import tr
from plancia.ui.style.theme import title_font


class RoundStepper(QWidget):
    """A control that picks a round, starting at the latest. It wraps around, so the setup is one step away."""

    chosen = Signal(int)

    def __init__(self, rounds: list[int]) -> None:
        super().__init__()
        self._rounds = rounds
        self.round = rounds[-1]
        self._name = Label(_name_of(self.round), title_font(22))
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier = self._arrow("←", tr("report.round.previous"), -1)
        self.later = self._arrow("→", tr("report.round.next"), 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.earlier)
        row.addWidget(self._name, 1)
        row.addWidget(self.later)

    def show_round(self, number: int) -> None:
        self.round = number
        self._name.set_words(_name_of(number))

    def _arrow(self, sign: str, name: str, step: int) -> Button:
        button = Button(sign)
        button.repeatable = True
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setEnabled(len(self._rounds) > 1)
        button.clicked.connect(lambda: self._move(step))
        return button

    def _move(self, step: int) -> None:
        self.show_round(self._rounds[(self._rounds.index(self.round) + step) % len(self._rounds)])
        self.chosen.emit(self.round)


def _name_of(number: int) -> str:
    return tr("report.round", round=number) if number else tr("report.round.setup")
