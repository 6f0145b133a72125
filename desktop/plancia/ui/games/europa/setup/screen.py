"""Defines the screen that sets up a new game of Europa Universalis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from plancia.engine.text import Text, UserError, text
from plancia.games.europa import words
from plancia.games.europa.facts import LEVELS, Facts
from plancia.games.europa.settings import ASSUMED, TABLE
from plancia.games.europa.state import EuropaGame, Options
from plancia.ui.boards.kit import NewGame
from plancia.ui.controls.basic import Label, Panel
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.dialogs.message_boxes import show_message
from plancia.ui.games.europa.setup import saved_choices
from plancia.ui.games.europa.setup.charts import attach_charts
from plancia.ui.games.europa.setup.draft import Draft
from plancia.ui.games.europa.setup.rulings_dialog import RulingsDialog
from plancia.ui.games.europa.setup.scenario_dialogs import BotsDialog, EmpireSwitchDialog, LastAgeDialog
from plancia.ui.games.europa.setup.scenario_draft import ScenarioDraft
from plancia.ui.games.europa.setup.scenario_page import ScenarioPage
from plancia.ui.games.europa.setup.table_dialogs import AgesDialog, EmpireDialog, OptionsDialog
from plancia.ui.games.europa.setup.table_page import TablePage
from plancia.ui.i18n import say
from plancia.ui.setup.controls import SetupDialog, Tile, on_panel, order_tabs
from plancia.ui.setup.frame import SetupFrame, roller_chooser
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import label_font

SCENARIOS, OWN_TABLE, NO_MAP = MODES = ("scenarios", "own", "mats")
_TILE_HEIGHT = 56
_TILES = {
    "bots": (text("scenario.bots"), "cube"),
    "ages": (text("europa-setup.ages"), "hourglass"),
    "switch": (text("scenario.empire"), "orb"),
    "empire": (text("europa-setup.empire"), "orb"),
    "rulings": (text("europa-setup.rulings"), "scroll"),
    "options": (text("europa-setup.options"), "map-pin"),
}


class EuropaSetup(SetupFrame):
    """Shows the scenarios or a table of one's own, beside a tile for each dialog, the dice and the start panel."""

    def __init__(self, remembered: Any) -> None:
        super().__init__(text("game.europa.title"), "", text("europa-setup.start"))
        self.draft = Draft(remembered)
        self.scenario = ScenarioDraft(self.draft, remembered)
        self.mode = SegmentedControl({mode: text(f"scenario.mode.{mode}") for mode in MODES}, _last_mode(remembered))
        self.mode.setAccessibleName(say(text("scenario.mode")))
        self.scenario_page, self.table_page = ScenarioPage(self.scenario), TablePage(self.draft)
        self.tiles = {name: Tile(*face) for name, face in _TILES.items()}
        self.roller = roller_chooser(self.draft.choices.app_rolls)

        self._heading, self._about = self.findChildren(Label)[:2]
        self.header.insertWidget(3, self.mode, 0, Qt.AlignmentFlag.AlignVCenter)
        for tile in self.tiles.values():
            tile.setMinimumHeight(_TILE_HEIGHT)
        tiles = [(tile, 2) for tile in self.tiles.values()]
        self.stack_above_start(*tiles, (self._make_chance_panel(), 0), spacing=8, stretch=6)
        body = QHBoxLayout()
        body.setSpacing(12)
        body.addWidget(self.scenario_page, 1)
        body.addWidget(self.table_page, 1)
        body.addWidget(self.side)
        self.column.addLayout(body, 1)

        for name, tile in self.tiles.items():
            tile.clicked.connect(partial(self._open, name))
        for changed in (self.mode.chosen, self.scenario_page.edited, self.table_page.edited):
            changed.connect(self.refresh)
        self.refresh()

    @property
    def _is_scenario(self) -> bool:
        return self.mode.current == SCENARIOS

    def to_remember(self) -> Any:
        self.draft.choices.app_rolls = self.roller.current == "app"
        return {**self.draft.to_remember(), "mode": self.mode.current, "scenario": self.scenario.to_remember()}

    def _make_chance_panel(self) -> Panel:
        column = QVBoxLayout()
        column.setSpacing(4)
        column.addWidget(Label(text("europa-setup.chance"), label_font(), "soft"))
        column.addWidget(self.roller)
        return on_panel(column)

    def show_draft(self) -> None:
        self.draft.on_map = self.mode.current != NO_MAP
        metrics = look().metrics
        self._heading.set_words(text("scenario.short-title" if metrics.narrow else "game.europa.title"))
        self._about.set_words(text("europa-setup.about") if metrics.roomy and not self._is_scenario else "")
        pages = (self.scenario_page, self.table_page)
        shown, hidden = pages if self._is_scenario else pages[::-1]
        hidden.hide()
        shown.refresh()
        shown.show()
        captions = _shared_captions(self.draft)
        captions |= _scenario_captions(self.scenario) if self._is_scenario else _table_captions(self.draft)
        for name, tile in self.tiles.items():
            tile.setVisible(name in captions)
            tile.set_caption(captions.get(name, ""))
        order_tabs(self.back_button, self.mode, *shown.stops, self.side)

    def describe_game(self) -> Text:
        _, game = self._game()
        if self._is_scenario:
            people = words.realms(game.people)
            return text("scenario.ready", n=len(people), names=people) if people else text("scenario.ready.bots")
        first = self.draft.seats[0].title
        adds_east = game.options.east and not self.draft.choices.options.east
        return text("scenario.ready.east" if adds_east else "europa-setup.ready", name=first)

    def new_game(self) -> NewGame:
        """Returns the game with its target charts. Raises `UserError` if one of the user's own cannot be read."""
        facts, game = self._game()
        facts = attach_charts(facts, self.scenario.seats if self._is_scenario else self.draft.seats, game)
        return NewGame(game, self.roller.current == "app", self.to_remember(), facts)

    def start(self) -> None:
        try:
            super().start()
        except UserError as error:
            advice = text("scenario.chart.advice" if self._is_scenario else "europa-setup.chart.advice")
            show_message(self, error.text, advice)

    def _game(self) -> tuple[Facts, EuropaGame]:
        return self.scenario.game() if self._is_scenario else (self.draft.game_facts(), self.draft.game())

    def _open(self, name: str, checked: bool = False) -> None:
        draft, scenario = self.draft, self.scenario
        dialogs: dict[str, Callable[[], SetupDialog]] = {
            "bots": partial(BotsDialog, self, scenario),
            "ages": partial(LastAgeDialog, self, scenario) if self._is_scenario else partial(AgesDialog, self, draft),
            "switch": partial(EmpireSwitchDialog, self, scenario),
            "empire": partial(EmpireDialog, self, draft),
            "rulings": partial(RulingsDialog, self, draft),
            "options": partial(OptionsDialog, self, draft, has_boards=not self._is_scenario),
        }
        dialogs[name]().finished.connect(self.refresh)


def _last_mode(remembered: Any) -> str:
    """Returns the page that was last used. A table that an earlier release remembered was played without the map."""
    mode = saved_choices.stored(remembered, "mode")
    return str(mode) if mode in MODES else NO_MAP if saved_choices.stored_choices(remembered) else SCENARIOS


def _shared_captions(draft: Draft) -> dict[str, Text]:
    options, usual = draft.choices.options, Options()
    changed = sum(getattr(options, s.name) != getattr(usual, s.name) for s in (*TABLE, *ASSUMED))
    return {
        "rulings": text(f"europa-setup.preset.{draft.preset_name or 'own'}"),
        "options": text("europa-setup.options.changed", n=changed) if changed else text("europa-setup.options.usual"),
    }


def _table_captions(draft: Draft) -> dict[str, Text]:
    options, emperor = draft.choices.options, draft.emperor.title if draft.emperor else text("europa.npr")
    return {
        "ages": _ages(options.first_age, options.last_age),
        "empire": text("europa-setup.empire.held", emperor=emperor, authority=draft.choices.authority),
    }


def _scenario_captions(draft: ScenarioDraft) -> dict[str, Text]:
    variant = draft.variant
    captions = {"bots": text(f"europa.level.{LEVELS[draft.picked.level]}"), "ages": _ages(*variant.ages)}
    if draft.published.imperial_authority is None:
        held = text("europa-setup.empire.held", emperor=text("europa.npr"), authority=variant.imperial_authority or 0)
        captions["switch"] = held if draft.picked.empire else text("scenario.empire.off")
    return captions


def _ages(first_age: int, last_age: int) -> Text:
    first, last = words.ROMAN[first_age], words.ROMAN[last_age]
    if first == last:
        return text("europa-setup.age", age=first)
    return text("europa-setup.ages.span", first=first, last=last)
