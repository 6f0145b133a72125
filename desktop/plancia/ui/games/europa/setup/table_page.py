"""Defines the page that seats a table of one's own choosing, with a card for each seat."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from plancia.games.europa.facts import SEATS
from plancia.ui.controls.basic import discard
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.games.europa.setup.realm_dialog import RealmDialog
from plancia.ui.games.europa.setup.seat_card import AddSeatButton, SeatCard
from plancia.ui.games.europa.setup.seat_dialogs import BotDialog, PersonDialog

_COLUMNS = 3


class TablePage(QWidget):
    edited = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.cards: list[SeatCard] = []
        self.add_button = AddSeatButton()
        self.add_button.setParent(self)
        self.add_button.clicked.connect(self._add)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(10)
        self._reseat()

    @property
    def stops(self) -> list[QWidget]:
        """The parts in the order in which Tab visits them."""
        return [*self.cards, self.add_button]

    def refresh(self) -> None:
        for card in self.cards:
            card.refresh()

    def _make_card(self, seat: Seat) -> SeatCard:
        card = SeatCard(self._draft, seat)
        card.edited.connect(self.edited)
        card.earlier.clicked.connect(partial(self._move, seat, -1))
        card.later.clicked.connect(partial(self._move, seat, 1))
        card.remove.clicked.connect(partial(self._remove, seat))
        card.realm.clicked.connect(partial(self._open_realms, seat))
        card.details.clicked.connect(partial(self._open_details, seat))
        return card

    def _reseat(self) -> None:
        """Lays out a card for each seat. Cards that stay are only moved, so that the focus stays on them."""
        old, grid = {card.seat: card for card in self.cards}, self._grid
        self.cards = [old.pop(seat) if seat in old else self._make_card(seat) for seat in self._draft.seats]
        while grid.takeAt(0):
            pass
        for card in old.values():
            discard(card)
        count = len(self.cards)
        for index, card in enumerate(self.cards):
            grid.addWidget(card, *divmod(index, _COLUMNS))
        if count < max(SEATS):
            row, column = divmod(count, _COLUMNS)
            grid.addWidget(self.add_button, row, column, 1, _COLUMNS - column)
        self.add_button.setVisible(count < max(SEATS))
        for column in range(_COLUMNS):
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(0, 1)
        grid.setRowStretch(1, int(count > _COLUMNS))
        self.edited.emit()

    def _add(self) -> None:
        self._draft.add_seat()
        self._reseat()

    def _remove(self, seat: Seat, checked: bool = False) -> None:
        self._draft.seats.remove(seat)
        self._reseat()

    def _move(self, seat: Seat, step: int, checked: bool = False) -> None:
        self._draft.move(seat, step)
        self._reseat()

    def _open_realms(self, seat: Seat, checked: bool = False) -> None:
        RealmDialog(self, self._draft, seat).finished.connect(self.edited)

    def _open_details(self, seat: Seat, checked: bool = False) -> None:
        draft = self._draft
        dialog = (
            BotDialog(self, draft, seat, has_figures=not draft.on_map) if seat.bot else PersonDialog(self, draft, seat)
        )
        dialog.finished.connect(self.edited)
