"""Fills a bot's mat from its start, in a game without the map."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec
from msgspec import Struct

from plancia.games.europa.facts import Facts
from plancia.games.europa.map.facts import YEAR, load_map, read_data
from plancia.games.europa.map.starts.scenarios import Setup, Variant
from plancia.games.europa.state import Bond, Claim, EuropaGame, Realm


class _Province(Struct, frozen=True):
    """Holds what a mat needs to know of a province, on either side of the board."""

    area: str
    board: str
    territory: int = 0
    hre: bool = False
    tax: int = 0
    realm: str = ""
    tax_1618: int = 0
    realm_1618: str = ""


class _Realm(Struct, frozen=True):
    capital: str = ""
    capital_1618: str = ""


def fill_mats(facts: Facts, game: EuropaGame, variant: Variant, starts: Sequence[Setup]) -> None:
    seats = {start.realm: seat for seat, start in zip(game.seats, starts, strict=True)}
    for seat, start in zip(game.seats, starts, strict=True):
        seat.hre_member = variant.imperial_authority is not None and (game.emperor == seat.id or is_imperial(start))
        if seat.bot:
            fill_mat(facts, seat, start, seats, east=game.options.east)
            seat.cardinals = variant.curia.count(start.realm)
    for seat, start in zip(game.seats, starts, strict=True):
        for kind, realms in (("allies", start.alliances), ("marriages", start.marriages), ("truces", start.truces)):
            for other in (seats[realm] for realm in realms if realm in seats and seats[realm].bot):
                if all(bond.seat != seat.id for bond in getattr(other, kind)):
                    getattr(other, kind).append(Bond(seat=seat.id))


def fill_mat(facts: Facts, bot: Realm, start: Setup, seats: Mapping[str, Realm], *, east: bool) -> None:
    """Counts a bot's pieces on the boards in play, and names its Claims and bonds. `seats` are by realm."""
    provinces, printed, is_1444 = _provinces(), load_map(), start.year == YEAR
    in_play = {key: each for key, each in provinces.items() if east or each.board != "east"}
    towns = [province for province in (*start.towns, *start.vassal_provinces) if province in in_play]
    taxes = {key: provinces[key].tax if is_1444 else provinces[key].tax_1618 for key in start.vassal_provinces}
    large = sum(province in start.large or taxes.get(province, 0) > 1 for province in towns)
    bot.large = min(large, facts.pieces.large_towns)
    bot.small = len(towns) - large + 2 * (large - bot.large)
    bot.colonial_towns = sum(bool(provinces[province].territory) for province in towns)
    bot.unrest, bot.cores, bot.influence = len(start.unrest), len(start.cores), sum(start.influence.values())
    bot.ships = len({*start.ships, *([start.fleet.sea] if start.fleet else [])})
    bot.merchant = printed.nodes[start.merchants[0]].name if start.merchants else ""
    settled = {each.area for each in provinces.values() if (each.realm if is_1444 else each.realm_1618)}
    bot.claims = [
        Claim(number, printed.areas[area].name, area not in settled) for number, area in enumerate(start.claims, 1)
    ]
    for kind, realms in (("allies", start.alliances), ("marriages", start.marriages), ("truces", start.truces)):
        bonds = [Bond(seat=seats[r].id) if r in seats else Bond(printed.realms[r].name, realm=r) for r in realms]
        setattr(bot, kind, bonds)


def is_imperial(start: Setup) -> bool:
    """Returns whether the realm's Capital lies in the HRE."""
    realm = _realms()[start.realm]
    capital = realm.capital if start.year == YEAR else realm.capital_1618
    return bool(capital) and _provinces()[capital].hre


@cache
def _provinces() -> dict[str, _Province]:
    return msgspec.convert(read_data("provinces"), dict[str, _Province])


@cache
def _realms() -> dict[str, _Realm]:
    return msgspec.convert(read_data("realms"), dict[str, _Realm])
