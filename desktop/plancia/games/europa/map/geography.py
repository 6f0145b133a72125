"""Which places are in play and what each is next to, with the player's mends applied."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from plancia.games.europa.map.facts import MapFacts
from plancia.games.europa.map.state import Mends

FAR = 99
"""Stands for the distance to an Area that cannot be reached."""


class Geography:
    """Holds the places in play, each kind from A to Z by id, and never changes.

    Without the east board its provinces are out, and so is a main-map sea that no port faces.
    """

    def __init__(self, facts: MapFacts, mends: Mends, *, east: bool) -> None:
        self.facts, self.mends, self.east = facts, mends, east
        taxes = dict(mends.taxes)
        self.provinces = {
            key: replace(province, tax=taxes.get(key, province.tax), ports=_mended(key, province.ports, mends.ports))
            for key, province in sorted(facts.provinces.items())
            if east or province.board != "east"
        }
        self.provinces_in = _grouped((province.area, key) for key, province in self.provinces.items())
        self.areas = {key: facts.areas[key] for key in sorted(self.provinces_in)}
        self.ports_on = _grouped((sea, key) for key, province in self.provinces.items() for sea in province.ports)
        """By sea, the provinces that have a port on it."""
        self.seas = {key: sea for key, sea in sorted(facts.seas.items()) if sea.distant or key in self.ports_on}
        self.ports_on = {sea: self.ports_on.get(sea, ()) for sea in self.seas}
        self.nodes = {
            key: node
            for key, node in sorted(facts.nodes.items())
            if any(sea in self.seas for sea in node.seas) or any(area in self.areas for area in node.areas)
        }
        borders = [*mends.borders, *((second, first, exists) for first, second, exists in mends.borders)]
        self.land = {
            key: tuple(other for other in _mended(key, (*area.land, *area.overland), borders) if other in self.areas)
            for key, area in self.areas.items()
        }
        """By Area, its neighbours by land."""
        self.port_seas = {
            area: tuple(sorted({sea for key in provinces for sea in self.provinces[key].ports}))
            for area, provinces in self.provinces_in.items()
        }
        """By Area, the seas on which it has a port."""
        self.coasts = {sea: tuple(key for key, area in self.areas.items() if sea in area.seas) for sea in self.seas}
        """By sea, the Areas that touch it, with or without a port."""
        self.sea_neighbours = {
            key: tuple(other for other in sea.neighbours if other in self.seas) for key, sea in self.seas.items()
        }

    def area_of(self, province: str) -> str:
        return self.provinces[province].area

    def is_distant(self, area: str) -> bool:
        return self.areas[area].board == "distant"

    def distances(self, *starts: str) -> dict[str, int]:
        """Returns how far each Area that can be reached is from the nearest of some, counting Areas and seas as 1."""
        steps = {("area", start): 0 for start in starts if start}
        waiting = deque(steps)
        while waiting:
            kind, key = here = waiting.popleft()
            if kind == "area":
                areas, seas = self.land[key], tuple(sea for sea in self.areas[key].seas if sea in self.seas)
            else:
                areas, seas = self.coasts[key], self.sea_neighbours[key]
            for near in (*(("area", area) for area in areas), *(("sea", sea) for sea in seas)):
                if near not in steps:
                    steps[near] = steps[here] + 1
                    waiting.append(near)
        return {key: count for (kind, key), count in steps.items() if kind == "area"}

    def next_to(self, province: str, *, by_sea: bool = True) -> set[str]:
        """Returns the other provinces of its Area and of the bordering ones, and the ports that share a sea with it."""
        area, seas = self.area_of(province), self.provinces[province].ports if by_sea else ()
        by_land = {other for near in (area, *self.land[area]) for other in self.provinces_in[near]}
        return (by_land | {other for sea in seas for other in self.ports_on[sea]}) - {province}


_recent: deque[Geography] = deque(maxlen=4)


def geography_of(facts: MapFacts, mends: Mends, *, east: bool) -> Geography:
    """Returns the geography for those facts, reusing a recent one."""
    known = next((each for each in _recent if each.facts is facts and (each.mends, each.east) == (mends, east)), None)
    if known is None:
        _recent.appendleft(known := Geography(facts, mends, east=east))
    return known


def _mended(key: str, printed: Iterable[str], mends: Iterable[tuple[str, str, bool]]) -> tuple[str, ...]:
    linked = dict.fromkeys(printed, True) | {other: exists for first, other, exists in mends if first == key}
    return tuple(sorted(other for other, exists in linked.items() if exists))


def _grouped(pairs: Iterable[tuple[str, str]]) -> Mapping[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: tuple(values) for key, values in groups.items()}
