"""Defines the screen that sets up a new game of River of Gold."""

from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, field
from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.questions import tidy_name
from plancia.engine.seats import seat_letters
from plancia.engine.settings import Setting
from plancia.engine.text import Word, text
from plancia.games.river import words
from plancia.games.river.facts import CLAN_COLOURS
from plancia.games.river.settings import SETTINGS
from plancia.games.river.setup import Player, bot_name, new_game
from plancia.games.river.state import Options, RiverGame
from plancia.ui.boards.kit import NewGame
from plancia.ui.controls.basic import Label, Panel, plain_tooltip, scrolling
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.river.seating import Chair, ChairCard
from plancia.ui.i18n import tr
from plancia.ui.setup.frame import SetupFrame, chooser_of, explained_row, recall, roller_chooser
from plancia.ui.style.theme import font, label_font, title_font


class Choices(Struct):
    """Holds all that the screen asks, which is remembered for the next game."""

    chairs: tuple[Chair, Chair, Chair, Chair] = field(
        default_factory=lambda: (
            Chair("bot", "crab"),
            Chair("person", "scorpion"),
            Chair("empty", "mantis"),
            Chair("empty", "crane"),
        )
    )
    options: Options = field(default_factory=Options)
    app_rolls: bool = True
    tracks_people: bool = True


def _is_valid(choices: Choices) -> bool:
    clans = {chair.clan for chair in choices.chairs}
    return len(clans) == len(choices.chairs) and all(getattr(choices.options, s.name) in s.choices for s in SETTINGS)


class RiverSetup(SetupFrame):
    """Shows the four chairs above the table settings, the dice and the start panel."""

    spacing = 12
    verdict_size = 22
    start_margins = QMargins(20, 12, 20, 18)
    least_side_width = 360

    def __init__(self, remembered: Any) -> None:
        super().__init__(text("river.new.title"), text("river.new.about"), text("river.new.start"))
        self.choices = choices = recall(remembered, Choices, _is_valid) or Choices()
        self.cards = [ChairCard(chair) for chair in choices.chairs]
        self.settings: dict[str, SegmentedControl] = {}
        self.roller = roller_chooser(choices.app_rolls)
        layouts = {who: text(f"river.new.layout.{who}") for who in ("app", "table")}
        self.dealer = SegmentedControl(layouts, "app" if choices.options.app_lays_out else "table")
        counters = {who: text(f"river.new.count.{who}") for who in ("app", "table")}
        self.counter = SegmentedControl(counters, "app" if choices.tracks_people else "table")
        self.counter.setToolTip(plain_tooltip(tr("river.about.tracked")))

        seats = QHBoxLayout()
        seats.setSpacing(12)
        for card in self.cards:
            card.edited.connect(self.refresh)
            card.clan.clicked.connect(partial(self._next_clan, card.chair))
            seats.addWidget(card, 1)
        self.stack_above_start((self._make_chance_panel(), 0), spacing=12, stretch=1)
        lower = QHBoxLayout()
        lower.setSpacing(12)
        lower.addWidget(self._make_settings_panel(), 1)
        lower.addWidget(self.side)
        self.column.addLayout(seats, 3)
        self.column.addLayout(lower, 5)
        self.refresh()

    def _make_settings_panel(self) -> Panel:
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 6, 0)
        column.setSpacing(6)
        title, heading = Label(text("river.settings"), title_font(22)), QHBoxLayout()
        title.setWordWrap(False)
        heading.addWidget(title)
        heading.addWidget(Label(text("river.new.assumed"), font(14), "soft"), 1)
        column.addLayout(heading)
        for setting in SETTINGS:
            column.addLayout(self._make_setting(setting), 1)
        panel = Panel()
        holder = QVBoxLayout(panel)
        holder.setContentsMargins(20, 12, 12, 14)
        holder.addWidget(scrolling(content))
        return panel

    def _make_setting(self, setting: Setting) -> QHBoxLayout:
        chooser = chooser_of(setting, self.choices.options, cycling=len(setting.choices) > 3)
        self.settings[setting.name] = chooser
        return explained_row(setting.title, setting.about, chooser)

    def _make_chance_panel(self) -> Panel:
        panel = Panel()
        column = QVBoxLayout(panel)
        column.setContentsMargins(20, 10, 20, 12)
        column.setSpacing(4)
        choosers = {"menu.dice": self.roller, "river.new.layout": self.dealer, "river.new.count": self.counter}
        for heading, chooser in choosers.items():
            column.addWidget(Label(text(heading), label_font(), "soft"))
            column.addWidget(chooser)
        return panel

    def _names(self) -> list[str]:
        chairs = self.choices.chairs
        names = []
        for index, chair in enumerate(chairs):
            alike = [other for other in chairs if other.kind == chair.kind]
            number = sum(other.kind == chair.kind for other in chairs[: index + 1])
            stand_in = tr("river.new.player", number=number) if len(alike) > 1 else tr("river.new.only-player")
            by_kind = {"bot": bot_name(number, len(alike)), "person": tidy_name(chair.name) or stand_in, "empty": ""}
            names.append(by_kind[chair.kind])
        return names

    def _game(self) -> RiverGame:
        seated = [(c, name) for c, name in zip(self.choices.chairs, self._names(), strict=True) if c.kind != "empty"]
        people = [c for c, _ in seated if c.kind == "person"]
        unnamed = people[0] if len(people) == 1 and not tidy_name(people[0].name) else None
        tracked = self.counter.current == "app"
        players = [Player(name, c.clan, c.kind == "bot", c is unnamed, tracked) for c, name in seated]
        return new_game(players, self.choices.options)

    def show_draft(self) -> None:
        # In the game's order of seats, BOTs first, so that the letters are those of the game.
        named = sorted(zip(self.cards, self._names(), strict=True), key=lambda pair: pair[0].chair.kind != "bot")
        for (card, name), letter in zip(named, seat_letters([name for _, name in named]), strict=True):
            card.show_name(name, letter)

    def describe_game(self) -> Word:
        game = self._game()
        return words.about_order(game, "river.new.order" if game.people else "river.new.watch")

    def _next_clan(self, chair: Chair, checked: bool = False) -> None:
        clans = list(CLAN_COLOURS)
        wanted = clans[(clans.index(chair.clan) + 1) % len(clans)]
        holder = next(other for other in self.choices.chairs if other.clan == wanted)
        chair.clan, holder.clan = holder.clan, chair.clan
        self.refresh()

    def to_remember(self) -> Any:
        self.choices.app_rolls = self.roller.current == "app"
        self.choices.options.app_lays_out = self.dealer.current == "app"
        self.choices.tracks_people = self.counter.current == "app"
        return msgspec.to_builtins(self.choices)

    def new_game(self) -> NewGame:
        remembered = self.to_remember()
        return NewGame(self._game(), self.choices.app_rolls, remembered)
