"""The table settings as questions, for the setup screen and for changing them in mid-game."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any

from plancia.engine.questions import Option, Pick
from plancia.engine.rules import Field
from plancia.engine.text import Text, text
from plancia.games.river.facts import GOODS
from plancia.games.river.state import Options


@dataclass(frozen=True)
class Setting:
    name: str
    """The field of `Options` that it sets."""
    choices: dict[Any, Text]
    fixed_at_setup: bool = False

    def field(self, options: Options) -> Field:
        title = text(f"river.setting.{self.name}")
        question = Pick(
            text=title,
            topic=title,
            hint=text(f"river.about.{self.name}"),
            options=tuple(Option(str(value), label) for value, label in self.choices.items()),
        )
        return Field(question, str(getattr(options, self.name)))

    def store(self, options: Options, answer: str) -> None:
        setattr(options, self.name, next(value for value in self.choices if str(value) == answer))


def _goods(order: tuple[str, ...]) -> Text:
    first, second, third = (text(f"river.good.{good}") for good in order)
    return text("river.choice.goods", first=first, second=second, third=third)


SETTINGS = (
    Setting(
        "setup_players",
        {0: text("river.choice.as-seated"), **{count: text("river.choice.players", count=count) for count in (3, 4)}},
        fixed_at_setup=True,
    ),
    Setting(
        "mastery_side",
        {"auto": text("river.choice.as-setup"), "2": text("river.side.2"), "3-4": text("river.side.3-4")},
    ),
    Setting("end_tile_vp", {True: text("river.choice.tile-vp"), False: text("river.choice.tile-no-vp")}),
    Setting("monk_building", {how: text(f"river.choice.monk.{how}") for how in ("worth", "downriver", "ask")}),
    Setting("row_refill", {when: text(f"river.choice.refill.{when}") for when in ("turn-end", "at-once")}),
    Setting("goods_order", {order: _goods(order) for order in permutations(GOODS)}),
)
