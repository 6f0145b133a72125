"""Defines the screen that sets up a new game of Power Struggle."""

from functools import partial
from typing import Any

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from plancia.engine.text import Text, text
from plancia.games.power.assumed import DIVISION_ORDER, GROUPS
from plancia.games.power.settings import SETTINGS
from plancia.games.power.state import Options, PowerGame
from plancia.ui.boards.kit import NewGame
from plancia.ui.controls.basic import Button, Label, Panel
from plancia.ui.games.power.setup.boardroom import Boardroom
from plancia.ui.games.power.setup.dialogs import FiguresDialog, SettingsDialog, group_title
from plancia.ui.games.power.setup.division_order import DivisionOrder
from plancia.ui.games.power.setup.draft import Draft
from plancia.ui.setup.controls import Tile, order_tabs
from plancia.ui.setup.frame import SetupFrame
from plancia.ui.style.theme import font, title_font

_PIECES = {"opening": "manager", "money": "certificate", "privileges": "key", "competences": "bullseye"}
_TILE_HEIGHT = 56


class PowerSetup(SetupFrame):
    """Shows the boardroom, the order of the divisions, and a tile for each dialog of figures and settings."""

    spacing = 8
    start_margins = QMargins(18, 8, 18, 14)

    def __init__(self, remembered: Any) -> None:
        super().__init__(text("game.power.title"), text("power-setup.about"), text("power-setup.start"))
        self.draft = Draft(remembered)
        self._set_aside: dict[str, Any] = {}
        """The edits that the last return to the guesses dropped, which the same button brings back."""
        self.boardroom, self.division_order = Boardroom(self.draft), DivisionOrder(self.draft.box)
        self.order_note = Label("", font(14), "soft")
        self.tiles = {group: Tile(group_title(group), _PIECES[group]) for group in GROUPS}
        self.settings_tile = Tile(text("power.settings"), "map-pin")
        self.guesses_button = Button("", "quiet", "undo")

        lower = QHBoxLayout()
        lower.addLayout(self._make_tiles(), 1)
        lower.addWidget(self.side)
        self.column.addWidget(self.boardroom, 8)
        self.column.addWidget(self._make_company(), 5)
        self.column.addLayout(lower, 6)

        self.boardroom.edited.connect(self.refresh)
        self.division_order.edited.connect(self.refresh)
        for group, tile in self.tiles.items():
            tile.clicked.connect(partial(self._open_figures, group))
        self.settings_tile.clicked.connect(self._open_settings)
        self.guesses_button.clicked.connect(self._swap_guesses)
        self.refresh()

    def to_remember(self) -> Any:
        return self.draft.to_remember()

    def _make_company(self) -> Panel:
        panel, heading, title = Panel(), QHBoxLayout(), Label(DIVISION_ORDER.label, title_font(20))
        title.setWordWrap(False)
        heading.setSpacing(12)
        heading.addWidget(title)
        heading.addWidget(self.order_note, 1)
        heading.addWidget(self.guesses_button)  # the header has no room for it in a narrow window
        column = QVBoxLayout(panel)
        column.setContentsMargins(18, 6, 18, 10)
        column.setSpacing(2)
        column.addLayout(heading)
        column.addWidget(self.division_order, 1)
        return panel

    def _make_tiles(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(index, 2))
        grid.addWidget(self.settings_tile, grid.rowCount(), 0, 1, 2)
        for tile in (*self.tiles.values(), self.settings_tile):
            tile.setMinimumHeight(_TILE_HEIGHT)
        return grid

    def show_draft(self) -> None:
        self.boardroom.refresh()
        self.division_order.refresh()
        self._show_edits()
        self.settings_tile.set_caption(_summary(self.draft.options))
        tiles = (*self.tiles.values(), self.settings_tile)
        order_tabs(
            self.back_button,
            self.boards,
            self.boardroom,
            self.guesses_button,
            *self.division_order.in_order,
            *tiles,
            self.start_button,
        )

    def describe_game(self) -> Text:
        return _line_up(self.draft.game())

    def new_game(self) -> NewGame:
        draft = self.draft
        return NewGame(draft.game(), True, draft.to_remember(), draft.box.facts())

    def _show_edits(self) -> None:
        box = self.draft.box
        for group, assumptions in GROUPS.items():
            if edited := sum(map(box.is_edited, assumptions)):
                caption = text("power-setup.count.edited", n=edited, total=len(assumptions))
            else:
                caption = text("power-setup.count.assumed", n=len(assumptions))
            self.tiles[group].set_caption(caption, changed=bool(edited))
        if box.is_edited(DIVISION_ORDER):
            self.order_note.set_words(text("power-setup.divisions.edited"), "change")
        else:
            self.order_note.set_words(text("power-setup.divisions.assumed"), "soft")
        self.guesses_button.setVisible(bool(box.edits or self._set_aside))
        self.guesses_button.picture = "undo" if box.edits else "redo"
        self.guesses_button.set_label(text("power-setup.all-guesses" if box.edits else "power-setup.own-figures"))

    def _swap_guesses(self) -> None:
        box = self.draft.box
        wanted, self._set_aside = {} if box.edits else self._set_aside, box.edits
        box.recall(wanted)
        self.refresh()

    def _open_figures(self, group: str, checked: bool = False) -> None:
        FiguresDialog(self, self.draft.box, group).finished.connect(self.refresh)

    def _open_settings(self) -> None:
        SettingsDialog(self, self.draft.options).finished.connect(self.refresh)


def _summary(options: Options) -> Text:
    cash, archenemies, events = (
        text(f"power-setup.summary.{setting.name}.{'on' if getattr(options, setting.name) else 'off'}")
        for setting in SETTINGS
    )
    return text("power-setup.summary", cash=cash, archenemies=archenemies, events=events)


def _line_up(game: PowerGame) -> Text:
    people = len(game.people)
    bots = len(game.seats) - people
    if people and bots:
        return text("power-setup.ready.mixed", n=people, bots=text("power-setup.bots", n=bots))
    return text("power-setup.ready.people", count=people) if people else text("power-setup.ready.bots", count=bots)
