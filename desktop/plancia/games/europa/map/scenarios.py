"""The published scenarios and the realms' starting positions. docs/dev/europa-map-data.md explains the fields."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from plancia.games.europa.map.facts import read_data


class StartingArmy(Struct, frozen=True):
    area: str
    infantry: int = 0
    cavalry: int = 0
    artillery: int = 0

    @property
    def units(self) -> int:
        return self.infantry + self.cavalry + self.artillery


class Fleet(Struct, frozen=True):
    sea: str
    heavy: int = 0
    galleys: int = 0


class Setup(Struct, frozen=True):
    """Holds a realm's start as a person has it."""

    realm: str
    year: int
    religion: str
    scenario: str = ""
    """Empty for one that any table may use."""
    large: tuple[str, ...] = ()
    small: tuple[str, ...] = ()
    vassal_provinces: tuple[str, ...] = ()
    influence: dict[str, int] = {}
    alliances: tuple[str, ...] = ()
    marriages: tuple[str, ...] = ()
    truces: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    cores: tuple[str, ...] = ()
    unrest: tuple[str, ...] = ()
    merchants: tuple[str, ...] = ()
    ships: dict[str, int] = {}
    fleet: Fleet | None = None
    armies: tuple[StartingArmy, ...] = ()
    ideas: tuple[str, ...] = ()
    colonists: int = 0
    bot_power: int | None = None
    bot_extra_manpower: int = 0
    bot_drops_influence: dict[str, int] = {}
    bot_drops_marriage: str = ""


class Seating(Struct, frozen=True):
    setup: str
    colour: str
    played_by: Literal["human", "bot", "bot_by_default", "either"] = "either"
    first: bool = False
    name: str = ""
    extra_power: int = 0
    prestige: int = 0
    enters_later: bool = False


class DynamicNpr(Struct, frozen=True):
    tokens: str
    provinces: tuple[str, ...]


class Removal(Struct, frozen=True):
    piece: str
    area: str


class Variant(Struct, frozen=True):
    name: str
    year: int
    ages: tuple[int, int]
    east_board: bool
    realms: tuple[Seating, ...]
    """In seat order."""
    curia: tuple[str, ...] = ()
    emperor: str = ""
    imperial_authority: int | None = None
    imperial_influence: tuple[str, ...] = ()
    dynamic_nprs: tuple[DynamicNpr, ...] = ()
    manpower_tokens: tuple[str, ...] = ()
    remove: tuple[Removal, ...] = ()
    researched: dict[str, tuple[str, ...]] = {}
    ideas_on_display: tuple[str, ...] = ()


class Scenario(Struct, frozen=True):
    name: str
    variants: tuple[Variant, ...]
    solo: bool = False


@cache
def load_setups() -> dict[str, Setup]:
    return msgspec.convert(read_data("setups"), dict[str, Setup])


@cache
def load_scenarios() -> dict[str, Scenario]:
    return msgspec.convert(read_data("scenarios"), dict[str, Scenario])
