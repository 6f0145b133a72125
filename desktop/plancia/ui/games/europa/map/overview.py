"""Draws a small picture of who owns what, for the setup screen and the corner of the map."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from plancia.games.europa.map.reader import MapReader
from plancia.ui.games.europa.map.colours import colours_of
from plancia.ui.games.europa.map.land import Land, land_of, main_map_of
from plancia.ui.games.europa.map.outlines import MAIN_MAP_LEFT, PLAN, grown, joined, outlines, overlap
from plancia.ui.paint.pen import Pen


def paint_overview(pen: Pen, rect: QRectF, reader: MapReader) -> None:
    """Fills `rect` with the main map, centred on the part in play, with each seat's land in its colour."""
    land = land_of(reader)
    key = ("overview", land.geography.east, *((key, paint.seat, paint.is_own) for key, paint in land.paints.items()))
    pen.stamp(rect, key, lambda pen: draw_overview(pen, rect, land))


def overview_transform(rect: QRectF, land: Land) -> QTransform:
    """Returns what takes a point of the plan to its place in an overview."""
    left, top, right, bottom = grown(main_map_of(land.geography), 30)
    width, height = rect.width(), rect.height()
    fitting = min(width / (right - left), height / (bottom - top))
    scale = max(fitting, width / (PLAN[2] - MAIN_MAP_LEFT), height / PLAN[3])
    x = min(max((left + right - width / scale) / 2, MAIN_MAP_LEFT), PLAN[2] - width / scale)
    y = min(max((top + bottom - height / scale) / 2 + 60, 0), PLAN[3] - height / scale)  # few realms are in the north
    return QTransform(scale, 0, 0, scale, rect.x() - x * scale, rect.y() - y * scale)


def draw_overview(pen: Pen, rect: QRectF, land: Land) -> None:
    colours, shapes, frame = colours_of(pen.theme), outlines(), QPainterPath()
    transform = overview_transform(rect, land)
    seen = transform.inverted()[0].mapRect(rect)
    bounds = (seen.left(), seen.top(), seen.right(), seen.bottom())
    frame.addRoundedRect(rect, 9, 9)
    pen.path(frame, colours.water)
    with pen.saved() as painter:
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.setTransform(transform, True)
        for shape in shapes.wild:
            _fill(painter, shape.path, colours.wild if land.geography.east else colours.out_of_play)
        for key, area in land.geography.facts.areas.items():
            if area.board != "distant" and overlap(shapes.areas[key].bounds, bounds):
                ground = colours.tints[0] if key in land.geography.areas else colours.out_of_play
                _fill(painter, shapes.areas[key].path, ground)
        painter.setPen(QPen(QColor(colours.coast), 0.5 / transform.m11()))
        for stretch in shapes.coast:
            if overlap(stretch.bounds, bounds):
                painter.drawPolyline(stretch.polygons[0])
        for key, paint in land.paints.items():
            if paint.seat and not paint.is_own and land.geography.provinces[key].board != "distant":
                _fill(painter, shapes.provinces[key].path, colours.seats[paint.seat])
        for seat, provinces in land.realms.items():
            own = pen.theme.seats[seat]
            pen.path(joined(provinces).path, own.fill, own.line, 0.7 / transform.m11())
    pen.path(frame, None, pen.theme.divider)


def _fill(painter: QPainter, path: QPainterPath, colour: str) -> None:
    painter.setBrush(QBrush(QColor(colour)))
    painter.setPen(QPen(QColor(colour), 0))  # or a hairline of water would show between neighbours
    painter.drawPath(path)
