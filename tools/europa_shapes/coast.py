"""Bends the real coast onto the plan."""

import json
from pathlib import Path

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator
from shapely import MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry as Shape

from tools.europa_shapes.facts import Facts
from tools.europa_shapes.geometry import Points, nearest, on_grid, polygons
from tools.europa_shapes.sketch import CAPES, HEIGHT, PLACES, STRAITS, WIDTH

STIFFNESS = 900.0  # of the spline: more keeps real outlines, less follows the plan
SHORE = 8.0  # the least land around a town
PORT_REACH = 17.0  # the coast is drawn in until it is about this near to a port


def read_land(path: Path) -> Shape:
    """Returns Europe and its surroundings from a TopoJSON file, in longitude and latitude."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def ring(indices: list[int]) -> Shape:
        points = np.concatenate([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        points[:, 0] = np.unwrap(points[:, 0], period=360)  # Asia crosses the date line
        points[:, 0] -= 360 * round(points[:, 0].mean() / 360)
        return Polygon(points).buffer(0)

    window = shapely.box(-19, 22, 66, 72)
    parts = [
        ring(outer).intersection(window).difference(shapely.union_all([ring(hole) for hole in holes]))
        for outer, *holes in topology["objects"]["land"]["geometries"][0]["arcs"]
    ]
    return shapely.union_all(parts).difference(shapely.box(-30, 63, -12, 72))  # without Iceland


def project(lon_lat: Points) -> Points:
    """Returns a stereographic view of Europe at about the plan's scale, so that the spline has little left to do."""
    lon, lat, centre = np.radians(lon_lat[:, 0] - 15), np.radians(lon_lat[:, 1]), np.radians(48)
    k = 4400 / (1 + np.sin(centre) * np.sin(lat) + np.cos(centre) * np.cos(lat) * np.cos(lon))
    north = np.cos(centre) * np.sin(lat) - np.sin(centre) * np.cos(lat) * np.cos(lon)
    return np.column_stack([k * np.cos(lat) * np.sin(lon), -k * north])


def warp(land: Shape, facts: Facts) -> tuple[Shape, Shape]:
    """Returns the land and the straits on the plan, by a thin-plate spline."""
    words = PLACES.split()
    pins = [
        (float(lat), float(lon), *facts.provinces[key]["at"])
        for key, lat, lon in zip(words[::3], words[1::3], words[2::3], strict=True)
    ]
    table = np.array(pins + CAPES, dtype=float)
    spline = RBFInterpolator(project(table[:, [1, 0]]), table[:, 2:], smoothing=STIFFNESS)
    straits = shapely.MultiLineString([[(lon, lat) for lat, lon in strait] for strait in STRAITS])
    bent_land, bent_straits = (
        shapely.transform(shape.segmentize(0.15), lambda points: spline(project(points))) for shape in (land, straits)
    )
    return bent_land.buffer(0), bent_straits


def push(shape: Shape, sources: Points, moves: Points) -> Shape:
    """Moves the plane at each source, and less and less around it."""

    def moved(points: Points) -> Points:
        weights = np.exp(-((points[:, None] - sources) ** 2).sum(axis=2) / (2 * 11.0**2))
        return np.asarray(points + weights @ moves / np.maximum(1, weights.sum(axis=1))[:, None])

    return shapely.transform(shape, moved)


def fit_coast(land: Shape, straits: Shape, facts: Facts) -> Shape:
    """Pushes the coast out past every town and draws it in towards every port, a little at a time."""
    towns = [(Point(province["at"]), "ports" in province) for province in facts.main_provinces.values()]
    land = land.intersection(shapely.box(300, -60, WIDTH + 60, HEIGHT + 60))
    land = land.buffer(1.3).buffer(-1.3).difference(straits.buffer(2.5))
    land = MultiPolygon(polygons(land, 4)).simplify(0.2).segmentize(3)
    for _ in range(14):
        coast, sources, moves = land.boundary, [], []
        for town, is_port in towns:
            depth = coast.distance(town) * (1 if land.contains(town) else -1)
            wanted = max(SHORE, min(depth, PORT_REACH) if is_port else depth)
            if abs(wanted - depth) > 0.5 and depth:
                shore = nearest(coast, town)
                sources.append(shore)
                moves.append((shore - town.coords[0]) / depth * np.clip(wanted - depth, -2.5, 2.5))
        land = push(land, np.array(sources), np.array(moves)).buffer(0)
        straits = push(straits.segmentize(3), np.array(sources), np.array(moves))
    land = shapely.union_all([land, *(town.buffer(SHORE) for town, _ in towns)])
    land = land.buffer(2).buffer(-2).difference(straits.buffer(3)).buffer(-1.2).buffer(1.2)
    solid = [
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 400])
        for part in polygons(land, 45)
    ]
    return on_grid(shapely.union_all(solid).simplify(0.55))
