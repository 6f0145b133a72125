"""The printed figures of the bots, and the target charts of a game's realms."""

import tomllib
from typing import Any, Literal

import msgspec
from msgspec import Struct

from plancia.bundle import bundled
from plancia.engine.table import Table
from plancia.games.europa.map.facts import MapFacts
from plancia.games.europa.map.starts.scenarios import Entrant
from plancia.games.europa.targets.chart import RealmCharts

LEVELS = ("easy", "normal", "hard", "very-hard")
IDEA_TYPES = ("administrative", "diplomatic", "military")
FOCUS_AREAS = ("economy", "expansion", "politics", "warfare")
RELIGIONS = ("catholic", "protestant", "orthodox", "muslim", "other")
COLOURS = ("blue", "red", "green", "purple", "yellow", "white")
AGES = range(1, 5)
SEATS = range(2, 7)


class Card(Struct, frozen=True):
    id: int
    cost: int
    actions: tuple[str, ...]
    war: str = ""
    focus: str = ""
    discard: str = ""


class Rulings(Struct):
    """The difficulty table, by level, and the rules on which the sources differ."""

    power_per_round: list[int]
    focus_cubes: list[int]
    power_floor: list[int]
    recruit: list[int]
    recruit_when_attacked: list[int]
    income_tile_power: int
    war_action: Literal["replaces", "tried_first"]
    refuses_defensive_call: Literal["any_war", "war_with_opponent"]
    barred_targets: Literal["of_passed", "every_ally_and_subject"]
    colonists_per: Literal["colonial_town", "colonial_claim"]
    hre_land_link: Literal["always", "while_defending_hre"]
    rebellion_with_army: Literal["add_rebels_and_fight", "lose_one_unit_each"]
    approach_move: int
    winning_npr_units: Literal["stay", "removed"]
    double_infantry_hits: Literal[1, 2] = 1


class Power(Struct, frozen=True):
    start: int
    pass_bonus: tuple[int, ...]
    small_towns_threshold: int
    small_towns_bonus: int
    large_towns_threshold: int
    large_towns_bonus: int
    papal_controller: int
    first_battle_won: int
    when_attacked: int
    per_ally_called: int
    milestone: int
    trade_main_map: int
    trade_inland: int
    trade_distant: int
    trade_loss_per_pirate: int


class Pieces(Struct, frozen=True):
    cubes: int
    large_towns: int
    small_towns: int
    small_towns_with_income_tile: int
    claims: int
    cores: int
    alliances: int
    marriages: int
    colonists_gained_per_round_max: int


class Manpower(Struct, frozen=True):
    least: int
    most: int


class Authority(Struct, frozen=True):
    """The figures of Imperial Authority. Each list is indexed by Imperial Authority."""

    start: int
    power: tuple[int, ...]
    prestige: tuple[int, ...]
    after_roll: tuple[tuple[int, ...], ...]


class Prestige(Struct, frozen=True):
    idea: int
    milestone: tuple[int, ...]
    focus_without_milestone: int
    diplomatic_annexation: int
    conversion: int
    territory_claimed: int
    crusade_called: int
    uncontested_curia_max: int


class Ideas(Struct, frozen=True):
    """The bonuses of the Idea tracks. Each list is indexed by `Realm.idea_tier`."""

    administrative_unrest_removed: tuple[int, ...]
    diplomatic_extra_influence: tuple[int, ...]
    diplomatic_extra_naval_dice: tuple[int, ...]
    military_extra_land_dice: tuple[int, ...]
    military_siege_tax_per_power: tuple[int, ...]
    military_siege_tax_max: tuple[int, ...]
    type_by_focus: dict[str, str]


class DiceFacts(Struct, frozen=True):
    rebel: tuple[str, ...]
    rebel_dice_max: int
    rebel_power_loss_max: int
    exploration: tuple[str, ...]
    land_dice_against_player: int
    naval_dice_against_player: int


class SuddenVictory(Struct, frozen=True):
    prestige: int
    lead: int


class Start(Struct, frozen=True):
    """A realm's figures in 1444."""

    large: int = 0
    small: int = 0
    army: int = 0
    ships: int = 0
    claims: int = 0
    colonial_claims: int = 0
    """How many of the `claims` are on Territories."""
    merchant: str = ""
    religion: str = "catholic"
    colour: str = ""
    emperor: bool = False
    hre_member: bool = False
    checked: bool = False


class Facts(Struct, frozen=True):
    always_reshuffled: tuple[int, ...]
    rounds_per_age: int
    passes_to_end: dict[int, int]
    sudden_victory: SuddenVictory
    cards: tuple[Card, ...]
    presets: dict[str, Rulings]
    power: Power
    pieces: Pieces
    manpower: Manpower
    authority: Authority
    prestige: Prestige
    ideas: Ideas
    dice: DiceFacts
    realms: dict[str, Start] = {}
    charts: dict[str, RealmCharts] = {}
    """By `Realm.chart`: those of this game's bots."""
    map: MapFacts | None = None
    """Only in a game that began with the map."""
    entrants: tuple[Entrant, ...] = ()

    def card(self, number: int) -> Card:
        return self.cards[number - 1]


EuropaTable = Table[Facts]


def load_facts() -> Facts:
    return msgspec.convert({**_read("facts.toml"), "realms": _read("realms.toml")}, Facts, str_keys=True)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(bundled("resources", "europa", name).read_text("utf-8"))
