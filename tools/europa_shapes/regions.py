"""Grows Areas over the land, provinces inside each Area, and Sea Zones over the water."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import shapely
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree, Voronoi
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry as Shape

from tools.europa_shapes.facts import Facts, Table
from tools.europa_shapes.geometry import Points, Shapes, enclosed, strokes, within
from tools.europa_shapes.sketch import REACH, SEA_REACH, WILD_REACH

MESH = 3.5  # spacing of the points that regions grow over
WILD = "wild"  # land of no Area


def mesh(region: Shape) -> Points:
    """Returns a shaken honeycomb of points over the region and a little beyond it."""
    left, top, right, bottom = region.bounds
    x, y = np.meshgrid(np.arange(left - 20, right + 20, MESH), np.arange(top - 20, bottom + 20, MESH * 0.87))
    x[::2] += MESH / 2
    points = np.column_stack([x.ravel(), y.ravel()])
    points += np.random.default_rng(1444).uniform(-0.3, 0.3, points.shape) * MESH
    return np.asarray(points[within(region.simplify(2).buffer(18), points)])


def meander(points: Points, amount: float) -> Points:
    """Returns the points under a gentle ripple of the plane, which keeps borders from looking ruled."""
    x, y = points.T
    across = np.sin(y / 9.1 + np.sin(x / 17) * 2) + 1.3 * np.sin(y / 23 + x / 31)
    down = np.sin(x / 8.3 + np.sin(y / 19) * 2) + 1.3 * np.sin(x / 21 - y / 37)
    return np.asarray(points + amount * np.column_stack([across, down]))


def smooth(line: LineString, passes: int, ripple: float) -> Shape:
    points = np.array(line.coords)
    for _ in range(passes):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    return LineString(meander(points, ripple)).simplify(0.45)


def divide(region: Shape, seeds: Mapping[str, list[Shape]], *, passes: int = 14, ripple: float = 1.1) -> Shapes:
    """Gives each spot of the region to the seed that is nearest without leaving the region."""
    if len(seeds) == 1:
        return dict.fromkeys(seeds, region)
    keys, points = list(seeds), mesh(region)
    cells = Voronoi(points)
    one, two = cells.ridge_points.T
    inside = within(region, points)
    dry = inside[one] & inside[two] & within(region, (points[one] + points[two]) / 2)
    cost = np.linalg.norm(points[one] - points[two], axis=1) * np.where(dry, 1, 40)

    tree, nodes = KDTree(points[inside]), np.flatnonzero(inside)
    owner = np.full(len(points), -1)
    for index, key in enumerate(keys):
        owner[nodes[tree.query(shapely.get_coordinates(shapely.segmentize(seeds[key], MESH)))[1]]] = index
    graph = coo_matrix((cost, (one, two)), shape=(len(points),) * 2)
    *_, source = dijkstra(graph, False, np.flatnonzero(owner >= 0), return_predecessors=True, min_only=True)
    owner = owner[np.maximum(source, 0)]
    owner[~inside] = owner[nodes[tree.query(points[~inside])[1]]]

    ridges = np.array(cells.ridge_vertices)[owner[one] != owner[two]]
    ends = cells.vertices[ridges[(ridges >= 0).all(axis=1)]]
    ends = ends[np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1) < 3 * MESH]
    borders = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(ends)))
    lines = shapely.union_all([region.boundary, *(smooth(line, passes, ripple) for line in borders)], grid_size=1.0)

    faces: dict[str, list[Shape]] = {key: [] for key in keys}
    for face in enclosed(lines):
        if region.contains(spot := face.representative_point()):
            votes = owner[nodes[within(face, points[nodes])]]
            winner = np.bincount(votes).argmax() if len(votes) else owner[nodes[tree.query(spot.coords[0])[1]]]
            faces[keys[winner]].append(face)
    return {key: shapely.union_all(parts) for key, parts in faces.items()}


def province_seeds(facts: Facts, key: str) -> list[Shape]:
    return [Point(facts.provinces[key]["at"]), *strokes(REACH.get(key, ""))]


def draw_areas(land: Shape, facts: Facts) -> Shapes:
    seeds = {WILD: strokes(";".join(WILD_REACH))}
    for key, area in facts.main_areas.items():
        own = [name for name, province in facts.provinces.items() if province["area"] == key]
        seeds[key] = [seed for name in own for seed in province_seeds(facts, name)]
        if land.contains(Point(area["at"])):
            seeds[key].append(Point(area["at"]))
    return divide(land, seeds)


def draw_provinces(areas: Shapes, facts: Facts, year: int) -> Shapes:
    """Returns every cell for 1444; for 1618, only those of Areas whose provinces differ."""
    cells: Shapes = {}
    for area in facts.main_areas:
        keys = facts.provinces_of(area, year)
        if year == 1444 or keys != facts.provinces_of(area, 1444):
            cells |= divide(areas[area], {key: province_seeds(facts, key) for key in keys})
    return cells


def knit(shapes: Shapes) -> Shapes:
    """Closes the hairline gaps that rounding leaves, so that neighbours share their borders exactly."""
    keys, tree = list(shapes), shapely.STRtree(list(shapes.values()))
    lines = shapely.union_all([shape.boundary for shape in shapes.values()], grid_size=1.0)
    faces: dict[str, list[Shape]] = {key: [] for key in keys}
    for face in enclosed(lines):
        spot = face.representative_point()
        key = keys[tree.nearest(spot)]
        if shapes[key].distance(spot) < 1:  # anything further is water
            faces[key].append(face)
    return {key: shapely.union_all(parts) for key, parts in faces.items()}


def draw_seas(water: Shape, seas: Table, provinces: Iterable[dict[str, Any]]) -> Shapes:
    seeds = {key: [Point(sea["at"]), *strokes(SEA_REACH.get(key, ""))] for key, sea in seas.items()}
    for province in provinces:
        if len(ports := province.get("ports", [])) == 1 and ports[0] in seeds:
            seeds[ports[0]].append(Point(province["at"]))
    return divide(water, seeds, passes=220, ripple=0)
