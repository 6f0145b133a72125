"""Defines the dialog that picks a seat's realm and colour."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from plancia.engine.questions import tidy_name
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import COLOURS
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Label
from plancia.ui.controls.name_field import name_field
from plancia.ui.games.europa.setup.controls import Choice
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.i18n import alphabetical, say, tr
from plancia.ui.setup.controls import SetupDialog
from plancia.ui.style.theme import label_font

_COLUMNS = 6


class RealmDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft, seat: Seat) -> None:
        super().__init__(parent, text("europa-setup.realm.title"))
        self._draft, self._seat = draft, seat
        self._painted = False
        self.realms: dict[str, Choice] = {}
        self.colours = {c: Choice(text(f"europa-setup.colour.{c}"), partial(self._paint, c), c) for c in COLOURS}
        self.name = name_field()
        self.name.setText(seat.name)
        self.name.setPlaceholderText(tr("europa-setup.realm.other"))
        self.name.setAccessibleName(tr("europa-setup.realm.other"))

        grid, colours = QGridLayout(), QHBoxLayout()
        grid.setSpacing(6)
        taken = {other.key for other in draft.seats if other is not seat}
        for index, key in enumerate(alphabetical(draft.realm_keys, words.map_realm)):
            button = self.realms[key] = Choice(words.map_realm(key), partial(self._take, key))
            button.setChecked(key == seat.key)
            button.setEnabled(key not in taken)
            grid.addWidget(button, *divmod(index, _COLUMNS))
        grid.addWidget(self.name, grid.rowCount(), 0, 1, _COLUMNS)
        self.name.setVisible(not draft.on_map)
        colours.setSpacing(6)
        for button in self.colours.values():
            colours.addWidget(button)
        self.body.addLayout(grid)
        self.body.addWidget(Label(text("europa-setup.realm.colour"), label_font(), "soft"))
        self.body.addLayout(colours)
        self.body.addStretch()
        self.accepted.connect(self._take_name)
        self._show_colour()
        self.present(QSize(960, 600))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = [button for button in (*self.realms.values(), *self.colours.values()) if button.isEnabled()]
        if not move_focus(buttons, event.key()):
            super().keyPressEvent(event)

    def _paint(self, colour: str) -> None:
        self._draft.set_colour(self._seat, colour)
        self._painted = True
        self._show_colour()

    def _show_colour(self) -> None:
        for colour, button in self.colours.items():
            button.setChecked(colour == self._seat.colour)

    def _set_realm(self, key: str, name: str = "") -> None:
        colour = self._seat.colour
        self._draft.set_realm(self._seat, key, name)
        if self._painted:  # the player's choice wins over the realm's own colour
            self._draft.set_colour(self._seat, colour)

    def _take(self, key: str) -> None:
        self._set_realm(key)
        self.name.clear()
        self.accept()

    def _take_name(self) -> None:
        """Gives the seat the typed name. That of a known realm means that realm, with its figures and its chart."""
        if not self._draft.on_map and (name := tidy_name(self.name.text())):
            key = next((key for key in self.realms if say(words.map_realm(key)).casefold() == name.casefold()), "")
            self._set_realm(key, "" if key else name)
