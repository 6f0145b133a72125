"""Decides how each province is coloured, from who owns and occupies it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from plancia.games.europa.map.geography import Geography
from plancia.games.europa.map.holdings import Holdings
from plancia.games.europa.map.reader import MapReader
from plancia.ui.games.europa.map.colours import MapColours, mixed
from plancia.ui.games.europa.map.outlines import Bounds, outlines, overlap, united

_TINTS = 7


class Paint(NamedTuple):
    """Says how a province in play is coloured, in any theme. Seats are named by their colours."""

    seat: str = ""
    """Whose it is, or whose vassal's."""
    tint: int | None = None
    """Set for an owner that has no seat."""
    occupier: str = ""
    """A seat, or "rebels"."""

    @property
    def is_own(self) -> bool:
        return bool(self.seat) and self.tint is None

    def fill(self, colours: MapColours) -> str:
        if self.tint is None:
            return colours.seats.get(self.seat, colours.wild)
        tint = colours.tints[self.tint]
        return mixed(tint, colours.seats[self.seat], 0.5) if self.seat else tint


class Land:
    """Holds the colouring of one state of the borders, and never changes."""

    def __init__(self, holdings: Holdings, seats: tuple[tuple[str, str], ...]) -> None:
        self.geography, colour, tints = holdings.geography, dict(seats), _tints(holdings)
        self.paints: dict[str, Paint] = {}
        """By province in play."""
        self.realms: dict[str, tuple[str, ...]] = {}
        """By a seat's colour, its own provinces on the main map."""
        for key, owner in holdings.owner.items():
            occupier = holdings.occupier.get(key, "")
            seat = colour.get(owner) or colour.get(holdings.overlord.get(owner, ""), "")
            tint = None if owner in colour else tints.get(owner)
            self.paints[key] = paint = Paint(seat, tint, colour.get(occupier, occupier and "rebels"))
            if paint.is_own and self.geography.provinces[key].board != "distant":
                self.realms[seat] = (*self.realms.get(seat, ()), key)


_land = lru_cache(maxsize=4)(Land)


def land_of(reader: MapReader) -> Land:
    """Returns the very same `Land` for as long as the borders stay as they are."""
    return _land(reader.holdings, tuple((reader.realm_of(seat), seat.colour) for seat in reader.game.seats))


@lru_cache(maxsize=2)
def main_map_of(geography: Geography) -> Bounds:
    """Returns the part of the main map that is in play."""
    return united((*each.at, *each.at) for each in geography.provinces.values() if each.board != "distant")


def _tints(holdings: Holdings) -> dict[str, int]:
    """Gives each realm a tint that no neighbour has. It prefers one of its own, so that a conquest changes few."""
    beside = defaultdict(set)
    for one, other in _neighbouring(holdings.geography):
        beside[holdings.owner[one]].add(holdings.owner[other])
    tints: dict[str, int] = {}
    for realm in holdings.realms:
        taken, first = [tints.get(other) for other in beside[realm]], crc32(realm.encode())
        tints[realm] = min((tint % _TINTS for tint in range(first, first + _TINTS)), key=taken.count)
    return tints


@lru_cache(maxsize=2)
def _neighbouring(geography: Geography) -> list[tuple[str, str]]:
    shapes = outlines().provinces
    return [
        (key, other)
        for key in geography.provinces
        for other in geography.next_to(key, by_sea=False)
        if overlap(shapes[key].bounds, shapes[other].bounds)
    ]
