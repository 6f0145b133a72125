"""The printed figures of the game. Every list is ordered by id, starting at 1."""

import msgspec
from msgspec import Struct

from plancia.bundle import bundled
from plancia.engine.table import Table

Reward = dict[str, int]

GOODS = ("silk", "rice", "porcelain")
BUILDING_TYPES = ("port", "market", "manor", "shrine")
CUSTOMER_TYPES = ("artisan", "elder", "merchant", "monk", "noble")
CLAN_COLOURS = {"crab": "blue", "scorpion": "red", "mantis": "green", "crane": "white"}
REGIONS = range(1, 7)
LONGEST_MOVE = 6


class Space(Struct, frozen=True):
    id: int
    shores: tuple[int, ...]
    regions: tuple[int, ...]
    x: float
    y: float


class Shore(Struct, frozen=True):
    id: int
    region: int
    cost: int
    bank: str
    y: float


class Tile(Struct, frozen=True):
    id: int
    era: int
    type: str
    bonus: int
    owner: Reward
    visitor: Reward
    imperial: bool = False


class Customer(Struct, frozen=True):
    id: int
    type: str
    region: int
    reward: Reward
    effect: str
    ongoing: str
    endgame: str


class Mastery(Struct, frozen=True):
    id: str
    count: int


class TrackStop(Struct, frozen=True):
    at: int
    reward: Reward


class Region(Struct, frozen=True):
    id: int
    track: tuple[TrackStop, ...]


class RegionTile(Struct, frozen=True):
    id: int
    vp: tuple[int, ...]


class Layout(Struct, frozen=True):
    players: int
    starting_shores: tuple[int, ...]
    tiles: tuple[int, int]


class Facts(Struct, frozen=True):
    row_size: int
    masteries_in_play: int
    imperial_shores: tuple[int, ...]
    ship_starts: tuple[int, int]
    starting_goods: int
    koku_by_seat: tuple[int, ...]
    max_influence: int
    empty_shore: Reward
    end_tile_bonus: Reward
    last_tile_vp: int
    mastery_vp: dict[str, tuple[int, ...]]
    customers_vp: tuple[int, ...]
    artisan_goods_per_vp: int
    merchant_koku_per_vp: int
    goods_set_vp: int
    layouts: tuple[Layout, ...]
    spaces: tuple[Space, ...]
    shores: tuple[Shore, ...]
    tiles: tuple[Tile, ...]
    customers: tuple[Customer, ...]
    masteries: tuple[Mastery, ...]
    regions: tuple[Region, ...]
    region_tiles: tuple[RegionTile, ...]
    # The figures below are not in the files of release 1's games.
    journey_koku: int = 3
    merchant_journey_koku: int = 3
    merchant_good_price: int = 5
    most_of_a_good: int = 6

    def space(self, number: int) -> Space:
        return self.spaces[number - 1]

    def shore(self, number: int) -> Shore:
        return self.shores[number - 1]

    def tile(self, number: int) -> Tile:
        return self.tiles[number - 1]

    def customer(self, number: int) -> Customer:
        return self.customers[number - 1]

    def region(self, number: int) -> Region:
        return self.regions[number - 1]

    def region_tile(self, number: int) -> RegionTile:
        return self.region_tiles[number - 1]

    def mastery(self, name: str) -> Mastery:
        return next(mastery for mastery in self.masteries if mastery.id == name)

    def layout(self, players: int) -> Layout:
        return next(layout for layout in self.layouts if layout.players == players)


RiverTable = Table[Facts]


def load_facts() -> Facts:
    return msgspec.toml.decode(bundled("resources", "river", "facts.toml").read_bytes(), type=Facts)
