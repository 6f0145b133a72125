"""The rulings and options as questions, for the setup screen and for changing them in mid-game."""

from plancia.engine.questions import Amount, Numbers
from plancia.engine.rules import Field
from plancia.engine.settings import Setting
from plancia.engine.text import Text, text
from plancia.games.europa.facts import IDEA_TYPES, LEVELS, Rulings

DIFFICULTY = {
    "power_per_round": (0, 20),
    "focus_cubes": (1, 6),
    "power_floor": (0, 20),
    "recruit": (1, 20),
    "recruit_when_attacked": (1, 20),
}
"""The columns of the difficulty table, each with its range."""


def _setting(name: str, *values: object, labels: dict[object, Text] | None = None) -> Setting:
    worded = {value: text(f"europa.choice.{name}.{str(value).lower()}") for value in values}
    return Setting(name, text(f"europa.setting.{name}"), text(f"europa.about.{name}"), labels or worded)


def _switch(name: str) -> Setting:
    return _setting(name, labels={True: text("answer.yes"), False: text("answer.no")})


RULINGS = (
    _setting("income_tile_power", 4, 0),
    _setting("war_action", "replaces", "tried_first"),
    _setting("refuses_defensive_call", "any_war", "war_with_opponent"),
    _setting("barred_targets", "of_passed", "every_ally_and_subject"),
    _setting("colonists_per", "colonial_town", "colonial_claim"),
    _setting("hre_land_link", "always", "while_defending_hre"),
    _setting("approach_move", 2, 4),
    _setting("winning_npr_units", "stay", "removed"),
    _setting("rebellion_with_army", "add_rebels_and_fight", "lose_one_unit_each"),
    _setting("double_infantry_hits", 1, 2),
)
"""Fields of `Rulings` on which the sources differ."""

TABLE = (_switch("east"), _switch("missions"), _switch("ask_names"))
ASSUMED = (
    _setting("quest_type", labels={kind: text(f"europa.idea.{kind}") for kind in IDEA_TYPES}),
    _switch("explore_discards_all"),
    _switch("lost_power_is_spent"),
    _switch("surrender_cap_is_total"),
)
"""Fields of `Options`: facts about the table, and readings that no source settles."""


def difficulty_field(rulings: Rulings, column: str) -> Field:
    title, values = text(f"europa.setting.{column}"), getattr(rulings, column)
    amounts = (
        Amount(text(f"europa.level.{level}"), *DIFFICULTY[column], n) for level, n in zip(LEVELS, values, strict=True)
    )
    return Field(
        Numbers(text=title, topic=title, hint=text(f"europa.about.{column}"), amounts=tuple(amounts)), list(values)
    )
