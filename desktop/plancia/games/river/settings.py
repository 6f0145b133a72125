"""The table settings as questions, for the setup screen and for changing them in mid-game."""

from itertools import permutations
from typing import Any

from plancia.engine.settings import Setting
from plancia.engine.text import Text, text
from plancia.games.river.facts import GOODS


def _setting(name: str, choices: dict[Any, Text], *, fixed_at_setup: bool = False) -> Setting:
    return Setting(name, text(f"river.setting.{name}"), text(f"river.about.{name}"), choices, fixed_at_setup)


def _goods(order: tuple[str, ...]) -> Text:
    first, second, third = (text(f"river.good.{good}") for good in order)
    return text("river.choice.goods", first=first, second=second, third=third)


SETTINGS = (
    _setting(
        "setup_players",
        {0: text("river.choice.as-seated"), **{count: text("river.choice.players", count=count) for count in (3, 4)}},
        fixed_at_setup=True,
    ),
    _setting(
        "mastery_side",
        {"auto": text("river.choice.as-setup"), "2": text("river.side.2"), "3-4": text("river.side.3-4")},
    ),
    _setting("end_tile_vp", {True: text("river.choice.tile-vp"), False: text("river.choice.tile-no-vp")}),
    _setting("monk_building", {how: text(f"river.choice.monk.{how}") for how in ("worth", "downriver", "ask")}),
    _setting("row_refill", {when: text(f"river.choice.refill.{when}") for when in ("turn-end", "at-once")}),
    _setting("goods_order", {order: _goods(order) for order in permutations(GOODS)}),
)
