"""Finds where the map's places are drawn, and which one is at a point. A place is named as in `map/names.py`."""

from collections.abc import Collection
from math import dist
from typing import cast, get_args

from plancia.games.europa.map import names
from plancia.games.europa.map.names import PlaceKind
from plancia.games.europa.map.reader import MapReader
from plancia.ui.games.europa.map.outlines import Bounds, Outline, Point, grown, joined, outlines, united

_KINDS = get_args(PlaceKind)
_AROUND_A_POINT = 50


def parts_of(place: str) -> tuple[PlaceKind, str]:
    kind, _, key = place.partition("/")
    return cast(PlaceKind, kind), key


def is_map_place(place: str) -> bool:
    return "/" in place and place.partition("/")[0] in _KINDS


class Places:
    """Answers for the places in play in one position."""

    def __init__(self, reader: MapReader) -> None:
        self.reader, self._geography = reader, reader.geography
        known = reader.geography
        self._keys: dict[PlaceKind, Collection[str]] = {
            "area": known.areas,
            "province": known.provinces,
            "sea": known.seas,
            "node": known.nodes,
            "realm": reader.holdings.realms,
        }

    def __contains__(self, place: str) -> bool:
        kind, key = parts_of(place)
        return key in self._keys.get(kind, ())

    def all(self) -> list[str]:
        return [names.place(kind, key) for kind, keys in self._keys.items() for key in keys]

    def provinces(self, place: str) -> tuple[str, ...]:
        kind, key = parts_of(place)
        if kind == "realm":
            return tuple(self.reader.holdings.de_jure(key))
        return self._geography.provinces_in[key] if kind == "area" else (key,) if kind == "province" else ()

    def clicked_for(self, place: str) -> str:
        """Returns the province that stands for an Area or a realm, and any other place as it is."""
        kind, key = parts_of(place)
        if kind == "area":
            return names.place("province", self.reader.holdings.best(self.provinces(place))[0])
        return names.place("province", self.reader.capital(key)) if kind == "realm" else place

    def answered_by(self, place: str) -> list[str]:
        """Returns what a click on a place can mean: itself, and for a province its Area and its realms."""
        kind, key = parts_of(place)
        if kind != "province":
            return [place]
        held = self.reader.holdings
        realms = (held.owner[key], held.occupier.get(key), held.overlord.get(held.owner[key]))
        area = names.place("area", self._geography.area_of(key))
        return [place, area, *(names.place("realm", realm) for realm in realms if realm)]

    def anchor(self, place: str) -> Point:
        """Returns where a place's pieces gather."""
        kind, key = parts_of(place)
        if kind == "area" and not self._geography.east and self._geography.areas[key].board == "both":
            left, top, right, bottom = joined(self.provinces(place)).bounds  # its own label may lie out of play
            return (left + right) / 2, (top + bottom) / 2
        if kind in ("area", "sea"):
            return (outlines().areas if kind == "area" else outlines().seas)[key].label
        if kind == "node":
            return self._geography.nodes[key].at
        return self._geography.provinces[self.reader.capital(key) if kind == "realm" else key].at

    def outline(self, place: str) -> Outline | None:
        """Returns a place's shape; a Trade Node has none."""
        kind, key = parts_of(place)
        if kind in ("sea", "province"):
            return (outlines().seas if kind == "sea" else outlines().provinces)[key]
        return None if kind == "node" else joined(self.provinces(place))

    def bounds(self, place: str) -> Bounds:
        """Returns what must be in sight of a place: a sea's middle, or the part of a realm near its Capital."""
        anchor = self.anchor(place)
        near = (key for key in self.provinces(place) if dist(self._geography.provinces[key].at, anchor) < 300)
        boxes = [outlines().provinces[key].bounds for key in near]
        return united(boxes) if boxes else grown((*anchor, *anchor), _AROUND_A_POINT)

    def at(self, point: Point) -> str:
        """Returns the province or the sea at a point of the plan; empty if it is none in play."""
        shapes = outlines()
        if key := next((key for key in self._geography.provinces if shapes.provinces[key].contains(*point)), ""):
            return names.place("province", key)
        return next((names.place("sea", key) for key in self._geography.seas if shapes.seas[key].contains(*point)), "")

    def nearest_town(self, point: Point, reach: float) -> str:
        """Returns the province whose town is nearest to a point, if one is within reach."""
        distance, key = min((dist(each.at, point), key) for key, each in self._geography.provinces.items())
        return names.place("province", key) if distance <= reach else ""
