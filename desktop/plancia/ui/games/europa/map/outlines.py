"""Holds the drawn shapes of the map's places, in the units of its plan. The rules never read them."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import msgspec
from msgspec import Struct
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from plancia.bundle import bundled

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""
PLAN: Bounds = (96, 0, 2120, 1300)
MAIN_MAP_LEFT = 384
"""The distant continents lie to the left of it, except for Asia's."""
_STRETCH = 48
"""The points of one stretch of coast. A tile draws only the stretches that cross it."""


class Outline(Struct, dict=True, eq=False):
    """Holds one shape as rings of `x, y, x, y…`, and makes its path only when that is first drawn."""

    rings: list[list[int]]
    label: tuple[int, int] = (0, 0)
    """Where there is most room for its name."""

    @cached_property
    def bounds(self) -> Bounds:
        return united((min(ring[::2]), min(ring[1::2]), max(ring[::2]), max(ring[1::2])) for ring in self.rings)

    @cached_property
    def polygons(self) -> list[QPolygonF]:
        return [QPolygonF(list(map(QPointF, ring[::2], ring[1::2]))) for ring in self.rings]

    @cached_property
    def path(self) -> QPainterPath:
        path = QPainterPath()
        for polygon in self.polygons:
            path.addPolygon(polygon)
            path.closeSubpath()
        return path

    def contains(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.bounds
        return left <= x <= right and top <= y <= bottom and self.path.contains(QPointF(x, y))


class Inset(Struct):
    """Holds the panel of a distant continent."""

    frame: Bounds
    land: list[list[int]]
    links: list[tuple[str, str]]


class _File(Struct):
    land: list[list[int]]
    wild: list[list[int]]
    areas: dict[str, Outline]
    provinces: dict[str, list[list[int]]]
    seas: dict[str, Outline]
    insets: dict[str, Inset]


class Outlines:
    """Holds each kind of shape by its place's id."""

    def __init__(self, file: _File) -> None:
        self.areas, self.seas, self.insets = file.areas, file.seas, file.insets
        self.provinces = {key: Outline(rings) for key, rings in file.provinces.items()}
        self.wild = [Outline([ring]) for ring in file.wild]
        """The land of no Area."""
        self.continents = [Outline(inset.land) for inset in file.insets.values()]
        closed = (ring + ring[:2] for ring in file.land)
        step = 2 * _STRETCH
        self.coast = [Outline([ring[at : at + step + 2]]) for ring in closed for at in range(0, len(ring) - 2, step)]
        """Open stretches, which are drawn from their `polygons`."""


@cache
def outlines() -> Outlines:
    return Outlines(msgspec.json.decode(bundled("resources", "europa", "map", "shapes.json").read_bytes(), type=_File))


@lru_cache(maxsize=128)
def joined(provinces: tuple[str, ...]) -> Outline:
    """Returns the shape of some provinces together, without the borders between them."""
    edges: dict[Point, list[Point]] = {}
    for ring in (ring for province in provinces for ring in outlines().provinces[province].rings):
        points = list(zip(ring[::2], ring[1::2], strict=True))
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            if end in edges.get(start, ()):  # neighbours share their border's points exactly
                edges[start].remove(end)
                edges[end].remove(start)
            else:
                edges.setdefault(start, []).append(end)
                edges.setdefault(end, []).append(start)
    rings = []
    for first in edges:
        ring, here = [], first
        while edges[here]:
            ring += map(int, here)
            edges[following := edges[here].pop()].remove(here)
            here = following
        rings += [ring] if ring else []
    return Outline(rings)


def united(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(one: Bounds, other: Bounds) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def grown(box: Bounds, by: float) -> Bounds:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
