"""Puts the whole plan together, with the distant continents as tiles and room for the labels."""

from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry as Shape

from tools.europa_shapes.checks import check_towns, compare
from tools.europa_shapes.coast import fit_coast, warp
from tools.europa_shapes.facts import Facts, Table, pairs
from tools.europa_shapes.geometry import Shapes, nearest, on_grid, polygons, rounded
from tools.europa_shapes.regions import WILD, draw_areas, draw_provinces, draw_seas, knit
from tools.europa_shapes.sketch import HEIGHT, INSETS, STEPPE, WIDTH


def tile(at: list[int]) -> Shape:
    angles = np.radians(np.arange(30, 390, 60))
    return on_grid(Polygon(np.column_stack([np.cos(angles), np.sin(angles)]) * 13 + at))


def continent(areas: Table) -> Shape:
    """Returns a soft silhouette under the tiles and their links."""
    spots = [Point(area["at"]).buffer(17) for area in areas.values()]
    links = [LineString([areas[a]["at"], areas[b]["at"]]).buffer(11) for a, b in pairs(areas, "land")]
    solid = [Polygon(part.exterior) for part in polygons(shapely.union_all(links + spots))]
    return on_grid(shapely.union_all([part.buffer(14).buffer(-14) for part in solid]).simplify(0.4))


def label_anchor(shape: Shape, towns: Shape) -> list[int]:
    """Returns the spot with most room for a wide, low label: inside the shape and clear of the towns."""
    body = max(polygons(shape), key=lambda part: part.area)
    left, top, right, bottom = body.bounds
    x, y = (grid.ravel() for grid in np.meshgrid(np.arange(left, right, 2), np.arange(top, bottom, 2)))
    spots = np.column_stack([x, y])[shapely.contains_xy(body, x, y)]
    obstacles = np.concatenate([shapely.get_coordinates(body.boundary.segmentize(3)), shapely.get_coordinates(towns)])
    room = KDTree(obstacles * (0.45, 1)).query(spots * (0.45, 1))[0]
    pull = 0.06 * np.linalg.norm(spots - body.centroid.coords[0], axis=1)
    return [int(value) for value in spots[np.argmax(room - pull)]]


def rings(shape: Shape) -> list[list[int]]:
    """Returns flat rings [x, y, x, y, ...], not closed, to be filled by the odd-even rule."""
    return [
        [round(value) for point in ring.coords[:-1] for value in point]
        for part in polygons(shape)
        for ring in (part.exterior, *part.interiors)
    ]


def port_anchors(cells: Shapes, seas: Shapes, facts: Facts) -> dict[str, dict[str, list[int]]]:
    """Returns, for each port and each of its seas, the nearest spot on that shore."""

    def spot(key: str, sea: str) -> list[int]:
        shore = seas[sea].intersection(cells[key].buffer(1))
        return [round(v) for v in nearest(seas[sea] if shore.is_empty else shore, Point(facts.provinces[key]["at"]))]

    ports = {key: facts.provinces[key].get("ports", []) for key in cells}
    return {key: {sea: spot(key, sea) for sea in faced} for key, faced in ports.items() if faced}


def draw(facts: Facts, real_land: Shape) -> dict[str, Any]:
    frames = {key: rounded(bounds) for key, bounds in INSETS.items()}
    board = shapely.box(384, 0, WIDTH, HEIGHT)
    land = on_grid(fit_coast(*warp(real_land, facts), facts).intersection(board))
    asia = frames["northern_central_asia"]
    rough = draw_areas(on_grid(land.difference(asia)), facts)
    cells = knit(draw_provinces(rough, facts, 1444) | {WILD: on_grid(rough[WILD].union(asia))})
    land = shapely.union_all(list(cells.values()))
    wild = cells.pop(WILD)
    areas = {
        key: shapely.union_all([cells[name] for name in facts.provinces_of(key, 1444)]) for key in facts.main_areas
    }
    cells_1618 = draw_provinces(areas, facts, 1618)
    water = max(polygons(board.difference(land)), key=lambda part: part.area)
    seas = draw_seas(water, facts.main_seas, facts.main_provinces.values())

    connectors = compare("Land borders", areas, pairs(facts.main_areas, "land"))
    compare("Sea borders", seas, pairs(facts.main_seas, "neighbours"))
    check_towns(cells, seas, facts)
    check_towns(cells_1618, seas, facts)

    towns = shapely.MultiPoint([province["at"] for province in facts.provinces.values()])
    labels = {key: label_anchor(shape, towns) for key, shape in (areas | seas).items()}
    ports = port_anchors(cells_1618 | cells, seas, facts)
    insets = {}
    for name, frame in frames.items():
        own = {key: area for key, area in facts.areas.items() if area.get("continent") == name}
        own_seas = {key: sea for key, sea in facts.seas.items() if frame.contains(Point(sea["at"]))}
        provinces = {key: province for key, province in facts.provinces.items() if province["area"] in own}
        ground = on_grid(continent(own).union(STEPPE.intersection(frame)))
        seas |= draw_seas(on_grid(frame.difference(ground)), own_seas, provinces.values())
        areas |= {key: tile(area["at"]) for key, area in own.items()}
        cells |= {key: areas[province["area"]] for key, province in provinces.items()}
        labels |= {key: area["at"] for key, area in own.items()}
        labels |= {key: label_anchor(seas[key], towns) for key in own_seas}
        insets[name] = {"frame": INSETS[name], "land": rings(ground), "links": sorted(pairs(own, "land"))}

    return {
        "size": [WIDTH, HEIGHT],
        "credit": "Coastlines after Natural Earth (public domain)",
        "land": rings(land),
        "wild": rings(wild),
        "areas": {key: {"label": labels[key], "rings": rings(shape)} for key, shape in areas.items()},
        "provinces": {key: rings(shape) for key, shape in cells.items()},
        "provinces_1618": {key: rings(shape) for key, shape in cells_1618.items()},
        "seas": {key: {"label": labels[key], "rings": rings(shape)} for key, shape in seas.items()},
        "ports": ports,
        "connectors": connectors,
        "insets": insets,
    }
