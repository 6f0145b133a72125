"""The screen that sets up a new game: who plays, who rolls, and the table settings."""

from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, field
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.questions import tidy_name
from plancia.engine.seats import seat_letters
from plancia.engine.settings import Setting
from plancia.engine.text import UserError, text
from plancia.games.river import words
from plancia.games.river.facts import CLAN_COLOURS
from plancia.games.river.settings import SETTINGS
from plancia.games.river.setup import Player, bot_name, new_game
from plancia.games.river.state import Options, RiverGame
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.boards.kit import NewGame, SetupScreen
from plancia.ui.controls.basic import Button, Label, Panel, scrolling
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.river.seating import Chair, ChairCard
from plancia.ui.i18n import tr
from plancia.ui.setup.frame import chooser_of, explained_row, header
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import font, label_font, title_font


class Choices(Struct):
    """All that the screen asks, remembered for the next game."""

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


def _recall(remembered: Any) -> Choices:
    with suppress(msgspec.ValidationError):
        choices = msgspec.convert(remembered, Choices)
        clans = {chair.clan for chair in choices.chairs}
        if len(clans) == len(choices.chairs) and all(getattr(choices.options, s.name) in s.choices for s in SETTINGS):
            return choices
    return Choices()


class RiverSetup(SetupScreen):
    def __init__(self, remembered: Any) -> None:
        super().__init__()
        self.choices = choices = _recall(remembered)
        self.cards = [ChairCard(chair) for chair in choices.chairs]
        self.settings: dict[str, SegmentedControl] = {}
        self.roller = SegmentedControl(
            {r: text(f"roller.{r}") for r in ("app", "table")}, "app" if choices.app_rolls else "table"
        )
        layouts = {who: text(f"river.new.layout.{who}") for who in ("app", "table")}
        self.dealer = SegmentedControl(layouts, "app" if choices.options.app_lays_out else "table")
        self.start_button = AnswerButton(text("river.new.start"), text("key.enter"))
        self.verdict = Label("", title_font(22), "on_question")

        seats = QHBoxLayout()
        seats.setSpacing(12)
        for card in self.cards:
            card.edited.connect(self._refresh)
            card.clan.clicked.connect(partial(self._next_clan, card.chair))
            seats.addWidget(card, 1)
        self._start_panel = self._make_start_panel()
        lower = QHBoxLayout()
        lower.setSpacing(12)
        lower.addWidget(self._make_settings_panel(), 1)
        lower.addWidget(self._start_panel)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(12)
        self._column.addLayout(self._make_header())
        self._column.addLayout(seats, 3)
        self._column.addLayout(lower, 5)

        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.start_button.clicked.connect(self._start)
        look().changed.connect(self._refresh)
        self._refresh()

    def _make_header(self) -> QHBoxLayout:
        back = Button(text("action.home"), icon="back", icon_only=True)
        back.clicked.connect(self.abandoned)
        return header(back, text("river.new.title"), text("river.new.about"))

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

    def _make_start_panel(self) -> QWidget:
        chance, start, holder = Panel(), Panel("question"), QWidget()
        above = QVBoxLayout(chance)
        above.setContentsMargins(20, 14, 20, 16)
        above.setSpacing(6)
        for heading, chooser in ((text("menu.dice"), self.roller), (text("river.new.layout"), self.dealer)):
            above.addWidget(Label(heading, label_font(), "soft"))
            above.addWidget(chooser)
        below = QVBoxLayout(start)
        below.setContentsMargins(20, 12, 20, 18)
        below.addWidget(self.verdict, 1)
        below.addWidget(self.start_button)
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        column.addWidget(chance)
        column.addWidget(start, 1)
        return holder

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
        return new_game(
            [Player(name, c.clan, c.kind == "bot", c is unnamed) for c, name in seated], self.choices.options
        )

    def _refresh(self) -> None:
        metrics = look().metrics
        self._column.setContentsMargins(metrics.margin, 12, metrics.margin, metrics.margin)
        self._start_panel.setFixedWidth(max(metrics.column, 360))
        # In the game's order of seats, BOTs first, so that the letters are those of the game.
        named = sorted(zip(self.cards, self._names(), strict=True), key=lambda pair: pair[0].chair.kind != "bot")
        for (card, name), letter in zip(named, seat_letters([name for _, name in named]), strict=True):
            card.show_name(name, letter)
        try:
            game = self._game()
        except UserError as error:
            self.verdict.set_words(error.text, "badge")
            self.start_button.setEnabled(False)
            return
        order = words.about_order(game, "river.new.order" if game.people else "river.new.watch")
        self.verdict.set_words(order, "on_question")
        self.start_button.setEnabled(True)

    def _next_clan(self, chair: Chair, checked: bool = False) -> None:
        clans = list(CLAN_COLOURS)
        wanted = clans[(clans.index(chair.clan) + 1) % len(clans)]
        holder = next(other for other in self.choices.chairs if other.clan == wanted)
        chair.clan, holder.clan = holder.clan, chair.clan
        self._refresh()

    def to_remember(self) -> Any:
        self.choices.app_rolls = self.roller.current == "app"
        self.choices.options.app_lays_out = self.dealer.current == "app"
        return msgspec.to_builtins(self.choices)

    def _start(self) -> None:
        remembered = self.to_remember()
        self.started.emit(NewGame(self._game(), self.choices.app_rolls, remembered))
