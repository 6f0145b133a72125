"""Provides the small operations on shapes that every stage uses."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry as Shape

Points = NDArray[np.float64]
Shapes = dict[str, Shape]


def polygons(shape: Shape, least: float = 0.0) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and part.area > least]


def enclosed(lines: Shape) -> list[Polygon]:
    return polygons(shapely.polygonize(list(shapely.get_parts(lines))))


def within(shape: Shape, points: Points) -> NDArray[np.bool_]:
    return np.asarray(shapely.contains_xy(shape, points[:, 0], points[:, 1]))


def strokes(text: str) -> list[Shape]:
    lines = [[tuple(map(float, xy.split(","))) for xy in part.split()] for part in text.split(";") if part.strip()]
    return [LineString(line) if len(line) > 1 else Point(line[0]) for line in lines]


def on_grid(shape: Shape) -> Shape:
    return MultiPolygon(polygons(shapely.set_precision(shape, 1.0)))


def rounded(bounds: tuple[int, int, int, int], radius: float = 14) -> Shape:
    return on_grid(shapely.box(*bounds).buffer(-radius).buffer(radius, quad_segs=4))


def nearest(shape: Shape, point: Point) -> Points:
    return np.array(shapely.shortest_line(shape, point).coords[0])
