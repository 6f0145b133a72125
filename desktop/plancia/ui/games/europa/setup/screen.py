"""Defines the screen that sets up a new game of Europa Universalis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, UserError, text
from plancia.games.europa import words
from plancia.games.europa.facts import SEATS
from plancia.games.europa.settings import ASSUMED, TABLE
from plancia.games.europa.state import Options
from plancia.ui.boards.kit import NewGame
from plancia.ui.controls.basic import Label, Panel, discard
from plancia.ui.dialogs.message_boxes import show_message
from plancia.ui.games.europa.setup.charts import attach_charts
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.games.europa.setup.realm_dialog import RealmDialog
from plancia.ui.games.europa.setup.rulings_dialog import RulingsDialog
from plancia.ui.games.europa.setup.seat_card import AddSeatButton, SeatCard
from plancia.ui.games.europa.setup.seat_dialogs import BotDialog, PersonDialog
from plancia.ui.games.europa.setup.table_dialogs import AgesDialog, EmpireDialog, OptionsDialog
from plancia.ui.setup.controls import SetupDialog, Tile, on_panel, order_tabs
from plancia.ui.setup.frame import SetupFrame, roller_chooser
from plancia.ui.style.theme import label_font

_COLUMNS = 3
_TILES: dict[str, tuple[str, Callable[[QWidget, Draft], SetupDialog]]] = {
    "ages": ("hourglass", AgesDialog),
    "empire": ("orb", EmpireDialog),
    "rulings": ("scroll", RulingsDialog),
    "options": ("map-pin", OptionsDialog),
}


class EuropaSetup(SetupFrame):
    """Shows a card for each seat, beside a tile for each dialog of details, the dice and the start panel."""

    def __init__(self, remembered: Any) -> None:
        super().__init__(text("game.europa.title"), text("europa-setup.about"), text("europa-setup.start"))
        self.draft = Draft(remembered)
        self.cards: list[SeatCard] = []
        self.add_button = AddSeatButton()
        self.tiles = {name: Tile(text(f"europa-setup.{name}"), piece) for name, (piece, _) in _TILES.items()}
        self.roller = roller_chooser(self.draft.choices.app_rolls)

        tiles = [(tile, 2) for tile in self.tiles.values()]
        self.stack_above_start(*tiles, (self._make_chance_panel(), 0), spacing=8, stretch=6)
        self._grid, body = QGridLayout(), QHBoxLayout()
        self._grid.setSpacing(10)
        body.setSpacing(12)
        body.addLayout(self._grid, 1)
        body.addWidget(self.side)
        self.column.addLayout(body, 1)

        for name, (_, dialog) in _TILES.items():
            self.tiles[name].clicked.connect(partial(self._open, dialog))
        self.add_button.clicked.connect(self._add)
        self._reseat()

    def to_remember(self) -> Any:
        self.draft.choices.app_rolls = self.roller.current == "app"
        return {**self.draft.to_remember(), "dice": self.draft.choices.options.battle_dice}

    def _make_chance_panel(self) -> Panel:
        column = QVBoxLayout()
        column.setSpacing(4)
        column.addWidget(Label(text("europa-setup.chance"), label_font(), "soft"))
        column.addWidget(self.roller)
        return on_panel(column)

    def _make_card(self, seat: Seat) -> SeatCard:
        card = SeatCard(self.draft, seat)
        card.edited.connect(self.refresh)
        card.earlier.clicked.connect(partial(self._move, seat, -1))
        card.later.clicked.connect(partial(self._move, seat, 1))
        card.remove.clicked.connect(partial(self._remove, seat))
        card.realm.clicked.connect(partial(self._open, partial(RealmDialog, seat=seat)))
        card.details.clicked.connect(partial(self._open_details, seat))
        return card

    def _reseat(self) -> None:
        """Lays out a card for each seat. Cards that stay are only moved, so that the focus stays on them."""
        old, grid = {card.seat: card for card in self.cards}, self._grid
        self.cards = [old.pop(seat) if seat in old else self._make_card(seat) for seat in self.draft.seats]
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
        order_tabs(self.back_button, *self.cards, self.add_button, self.side)
        self.refresh()

    def show_draft(self) -> None:
        for card in self.cards:
            card.refresh()
        for name, caption in _captions(self.draft).items():
            self.tiles[name].set_caption(caption)

    def describe_game(self) -> Text:
        self.draft.game()  # raises if there is no legal game
        return text("europa-setup.ready", name=self.draft.seats[0].title)

    def new_game(self) -> NewGame:
        """Returns the game with its target charts. Raises `UserError` if one of the user's own cannot be read."""
        draft = self.draft
        draft.choices.app_rolls = self.roller.current == "app"
        game = draft.game()
        facts = attach_charts(draft, game)
        return NewGame(game, draft.choices.app_rolls, draft.to_remember(), facts)

    def start(self) -> None:
        try:
            super().start()
        except UserError as error:
            show_message(self, error.text, text("europa-setup.chart.advice"))

    def _add(self) -> None:
        self.draft.add_seat()
        self._reseat()

    def _remove(self, seat: Seat, checked: bool = False) -> None:
        self.draft.seats.remove(seat)
        self._reseat()

    def _move(self, seat: Seat, step: int, checked: bool = False) -> None:
        self.draft.move(seat, step)
        self._reseat()

    def _open(self, dialog: Callable[[QWidget, Draft], SetupDialog], checked: bool = False) -> None:
        dialog(self, self.draft).finished.connect(self.refresh)

    def _open_details(self, seat: Seat, checked: bool = False) -> None:
        self._open(partial(BotDialog if seat.bot else PersonDialog, seat=seat))


def _captions(draft: Draft) -> dict[str, Text]:
    options, usual = draft.choices.options, Options()
    first, last = words.ROMAN[options.first_age], words.ROMAN[options.last_age]
    changed = sum(getattr(options, s.name) != getattr(usual, s.name) for s in (*TABLE, *ASSUMED))
    emperor = draft.emperor.title if draft.emperor else text("europa.npr")
    return {
        "ages": text("europa-setup.age", age=first)
        if first == last
        else text("europa-setup.ages.span", first=first, last=last),
        "empire": text("europa-setup.empire.held", emperor=emperor, authority=draft.choices.authority),
        "rulings": text(f"europa-setup.preset.{draft.preset_name or 'own'}"),
        "options": text("europa-setup.options.changed", n=changed) if changed else text("europa-setup.options.usual"),
    }
