"""Draws the water, the land and the borders of a part of the plan, and the washes that single places out."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF, QTransform

from plancia.ui.games.europa.map.colours import MapColours, colours_of, mixed
from plancia.ui.games.europa.map.land import Land
from plancia.ui.games.europa.map.outlines import MAIN_MAP_LEFT, PLAN, Bounds, Outline, joined, outlines, overlap
from plancia.ui.style.theme import Theme

_STRIPE = 10


class Wash(NamedTuple):
    """Singles a shape out as "changed" by the turn, "lit" as an answer, or "named" by the question or a search."""

    style: Literal["lit", "changed", "named"]
    outline: Outline
    kind: str


@lru_cache(maxsize=512)
def provinces_touching(box: Bounds) -> tuple[str, ...]:
    return tuple(key for key, shape in outlines().provinces.items() if overlap(shape.bounds, box))


class Ground:
    """Draws with a painter that is already in the plan's units. Widths are given in pixels, at `scale`."""

    def __init__(self, painter: QPainter, theme: Theme, scale: float, box: Bounds) -> None:
        """Only what touches `box` is drawn."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._painter, self._theme, self._scale, self._box = painter, theme, scale, box
        self._colours = colours_of(theme)

    def draw(self, land: Land, *, rough: bool = False) -> None:
        """With `rough`, it draws only the colours."""
        shapes, colours, known = outlines(), self._colours, land.geography
        provinces = provinces_touching(self._box)
        distant = [key for key in provinces if key in land.paints and land.geography.provinces[key].board == "distant"]
        main = [key for key in provinces if key in land.geography.facts.provinces and key not in distant]
        coast = [] if rough else self._near(shapes.coast)
        self._painter.fillRect(_rect(self._box), QColor(self._theme.well))
        self._painter.fillRect(_rect((MAIN_MAP_LEFT, *PLAN[1:])), QColor(colours.water))
        self._painter.save()
        self._painter.setClipRect(_rect((MAIN_MAP_LEFT, *PLAN[1:])))
        if not rough:
            self._stroke_lines(map(_coarse, coast), colours.shallows, 7 + 4 * min(self._scale, 2))
            self._outline(self._near(shapes.seas.values()), colours.sea_border)
        for shape in self._near(shapes.wild):
            self._fill(shape, colours.wild if land.geography.east or shape.bounds[0] < 1000 else colours.out_of_play)
        self._draw_provinces(land, main, rough=rough)
        if not rough:
            self._draw_realms(land, {paint.seat for key in main if (paint := land.paints.get(key)) and paint.is_own})
            areas = sorted({known.area_of(key) for key in main if key in land.paints})
            width = 1.5 if self._scale > 1 else 1
            self._outline((joined(known.provinces_in[area]) for area in areas), colours.area_border, width)
            self._stroke_lines((stretch.polygons[0] for stretch in coast), colours.coast, 1)
        self._painter.restore()
        self._draw_continents(land, distant)

    def wash(self, washes: Sequence[Wash], clear: QImage | None) -> None:
        """Draws washes over the ground. Given a `clear` picture of it, all but the lit shapes are veiled."""
        painter, theme = self._painter, self._theme
        lit = [wash.outline for wash in washes if wash.style == "lit"]
        if clear is not None:
            painter.fillRect(_rect(self._box), _see_through(theme.window, 0.66))
            unveiled = QBrush(clear)
            unveiled.setTransform(painter.transform().inverted()[0])
            for shape in lit:
                painter.fillPath(shape.path, unveiled)
                painter.fillPath(shape.path, _see_through(mixed(theme.good_fill, theme.good, 0.2), 0.5))
        changed = (wash for wash in washes if wash.style == "changed")
        for wash in sorted(changed, key=lambda wash: wash.kind == "province"):  # one may lie in a changed Area
            if wash.kind != "sea":
                ground = mixed(theme.change_fill, theme.badge, 0.45 if wash.kind == "province" else 0.2)
                painter.fillPath(wash.outline.path, _see_through(ground, 0.85))
            painter.fillPath(wash.outline.path, self._stripes(theme.badge, 0.75 - 0.35 * theme.is_dark, 3))
            self._outline([wash.outline], theme.change, 3 if wash.kind in ("area", "realm") else 2)
        self._outline(lit, theme.good, 2.4)
        for wash in (wash for wash in washes if wash.style == "named"):
            self._outline([wash.outline], self._colours.halo, 6)
            self._outline([wash.outline], theme.good, 3)

    def _draw_provinces(self, land: Land, keys: Sequence[str], *, rough: bool) -> None:
        shapes, colours = outlines().provinces, self._colours
        for key in keys:
            paint = land.paints.get(key)
            fill = paint.fill(colours) if paint else colours.out_of_play
            faintness = 0 if rough else 0.3 if self._scale > 1 else 0.14
            self._fill(shapes[key], fill, mixed(fill, colours.area_border, faintness))
            if paint and paint.occupier:
                self._painter.fillPath(shapes[key].path, self._stripes(self._occupier(paint.occupier), 0.6, 4, turn=-1))

    def _draw_realms(self, land: Land, seats: set[str]) -> None:
        """Draws a band of each seat's colour inside its border."""
        for seat in sorted(seats):
            shape, own = joined(land.realms[seat]), self._theme.seats[seat]
            band = own.line if seat == "white" else own.fill
            self._painter.save()
            self._painter.setClipPath(shape.path, Qt.ClipOperation.IntersectClip)
            share = 0.75 if seat == "yellow" and not self._theme.is_dark else 0.3
            self._outline([shape], mixed(self._colours.seats[seat], band, share), 4 + 4 * min(self._scale, 1.5))
            self._painter.restore()

    def _draw_continents(self, land: Land, provinces: Sequence[str]) -> None:
        painter, colours, shapes = self._painter, self._colours, outlines()
        areas = land.geography.facts.areas
        for inset, ground in zip(shapes.insets.values(), shapes.continents, strict=True):
            if overlap(inset.frame, self._box):
                painter.setPen(self._pen(colours.sea_border, 1))
                painter.setBrush(QColor(colours.water))
                painter.drawRoundedRect(_rect(inset.frame), 14, 14)
                seas = (sea for sea in shapes.seas.values() if overlap(inset.frame, (*sea.label, *sea.label)))
                self._outline(self._near(seas), colours.sea_border)
                self._fill(ground, mixed(colours.water, colours.wild, 0.6), colours.sea_border)
                painter.setPen(self._pen(colours.area_border, 1.6))
                painter.drawLines([QLineF(*areas[one].at, *areas[other].at) for one, other in inset.links])
        for key in provinces:
            paint = land.paints[key]
            line = colours.area_border if paint.seat or paint.tint is not None else _faint(colours)
            self._fill(shapes.provinces[key], paint.fill(colours), line)

    def _near(self, shapes: Iterable[Outline]) -> list[Outline]:
        return [shape for shape in shapes if overlap(shape.bounds, self._box)]

    def _occupier(self, occupier: str) -> str:
        seat = self._theme.seats.get(occupier)
        return self._theme.text if seat is None else seat.line

    def _pen(self, colour: str, width: float) -> QPen:
        is_hairline = width * self._painter.transform().m11() / self._scale < 1.3  # Qt draws those much faster
        pen = QPen(QColor(colour), 0 if is_hairline else width / self._scale)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin if width < 2 else Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        return pen

    def _fill(self, shape: Outline, fill: str, line: str | None = None) -> None:
        self._painter.setPen(self._pen(line or fill, 1))
        self._painter.setBrush(QColor(fill))
        self._painter.drawPath(shape.path)

    def _outline(self, shapes: Iterable[Outline], colour: str, width: float = 1) -> None:
        self._painter.setPen(self._pen(colour, width))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        for shape in shapes:
            self._painter.drawPath(shape.path)

    def _stroke_lines(self, lines: Iterable[QPolygonF], colour: str, width: float) -> None:
        self._painter.setPen(self._pen(colour, width))
        for line in lines:
            self._painter.drawPolyline(line)

    def _stripes(self, colour: str, opacity: float, width: float, turn: int = 1) -> QBrush:
        """Returns slanting stripes that are as far apart at any scale, and carry on from tile to tile."""
        to_pixels = self._painter.transform().m11()
        brush = QBrush(_stripe_picture(colour, opacity, width, turn, to_pixels / self._scale))
        brush.setTransform(QTransform.fromScale(1 / to_pixels, 1 / to_pixels))
        return brush


@lru_cache(maxsize=32)
def _stripe_picture(colour: str, opacity: float, width: float, turn: int, density: float) -> QImage:
    side = round(_STRIPE * density)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_see_through(colour, opacity), width * density * 0.8))
        for shift in (-side, 0, side):
            middle = QPointF(side / 2 + shift, side / 2)
            painter.drawLine(middle + QPointF(-side, side * turn), middle + QPointF(side, -side * turn))
    return image


@lru_cache(maxsize=128)
def _coarse(stretch: Outline) -> QPolygonF:
    """Returns a stretch of coast with few points, since a wide line is slow at every corner."""
    ring = stretch.rings[0]
    return QPolygonF([*map(QPointF, ring[::8], ring[1::8]), QPointF(*ring[-2:])])


def _faint(colours: MapColours) -> str:
    return mixed(colours.wild, colours.area_border, 0.45)


def _see_through(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def _rect(box: Bounds) -> QRectF:
    return QRectF(QPointF(*box[:2]), QPointF(*box[2:]))
