"""Defines the page on which the player ticks the cards that a bot removes in each Age."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.events import Turn
from plancia.engine.rules import Status
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import AGES, Facts
from plancia.match.scene import TurnRecord
from plancia.ui.answers.buttons import CardButton, Pictures
from plancia.ui.boards.kit import kit_of
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Label
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.style.theme import SEMIBOLD, font

_ROWS = 6
_CARD = QSize(180, 74)


def _card_buttons(facts: Facts) -> dict[int, CardButton]:
    title = words.phase("setup")
    before_the_game = TurnRecord(0, Turn(title, title, 0), [], facts, None, None, Status(title, title, ()), [], [])
    pictures = Pictures(kit_of("europa"), before_the_game)
    buttons = {card.id: CardButton(words.card(card), f"card:{card.id}", pictures, _CARD) for card in facts.cards}
    for button in buttons.values():
        button.setCheckable(True)
    return buttons


class CardsPage(QWidget):
    def __init__(self, draft: Draft, seat: Seat) -> None:
        super().__init__()
        self._removals = draft.removals.setdefault(seat.tag, {})
        ages = {str(age): text("europa-setup.age", age=words.ROMAN[age]) for age in AGES}
        self.age = SegmentedControl(ages, str(draft.choices.options.first_age))
        self.cards = _card_buttons(draft.facts)
        self.count = Label("", font(15, SEMIBOLD))

        heading, notes, grid = QHBoxLayout(), QVBoxLayout(), QGridLayout()
        notes.setSpacing(0)
        notes.addWidget(self.count)
        notes.addWidget(Label(text("europa.hint.removals"), font(14), "soft"))
        heading.setSpacing(14)
        heading.addWidget(self.age)
        heading.addLayout(notes, 1)
        grid.setSpacing(2)
        for index, (number, card) in enumerate(self.cards.items()):
            card.clicked.connect(partial(self._tick, number))
            grid.addWidget(card, index % _ROWS, index // _ROWS)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(heading)
        column.addLayout(grid, 1)
        if (kind := kit_of("europa").card("card:1")) and kind.legend:
            column.addWidget(Label(kind.legend, font(14), "soft"))
        self.age.chosen.connect(self._show)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not move_focus(list(self.cards.values()), event.key()):
            event.ignore()

    def _tick(self, number: int, checked: bool = False) -> None:
        age = int(self.age.current)
        removed = set(self._removals.get(age, [])) ^ {number}
        if len(removed) < len(self.cards):
            self._removals[age] = sorted(removed)
        self._show()

    def _show(self) -> None:
        removed = self._removals.get(int(self.age.current), [])
        for number, card in self.cards.items():
            card.setChecked(number in removed)
        counted = text("europa-setup.cards.count", n=len(removed), left=len(self.cards) - len(removed))
        self.count.set_words(counted if removed else text("europa-setup.cards.none"))
