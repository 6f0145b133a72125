"""Prints the map in greys: all of it, or the part that some turns have changed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from plancia.games.europa.map.reader import MapReader
from plancia.match.scene import Scene, TurnRecord
from plancia.ui.boards.kit import PrintedMap
from plancia.ui.games.europa.map.camera import Camera
from plancia.ui.games.europa.map.contents import Contents
from plancia.ui.games.europa.map.glyphs import LARGE, NEUTRAL, Glyph, draw_row, row_size
from plancia.ui.games.europa.map.ground import Ground, Wash
from plancia.ui.games.europa.map.land import main_map_of
from plancia.ui.games.europa.map.layout import Layout
from plancia.ui.games.europa.map.outlines import MAIN_MAP_LEFT, PLAN, grown, united
from plancia.ui.games.europa.map.pieces import glyphs_of, seats_of, stacks_on
from plancia.ui.games.europa.map.places import Places, is_map_place
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import PAPER, font

_REDUCTION = 0.6
"""The paper's pixels to each of the screen's, at which an Area's name is about 7 points."""
_DENSITY = 1.6
"""The picture's pixels to each of the screen's, which prints at about 250 dpi."""
_MARGIN = 30
_NARROWEST_PART, _WIDEST_PART = 1200, 1400
"""In the plan's units. A wider map is printed in parts, and a narrower part would be taller than the page."""
_CLOSEST = 1.4
_MOST_NAMED = 6
_KEY_TYPE, _KEY_LINE = 17, 36
_Entry = tuple[tuple[Glyph, ...], str]


class MapPicture(PrintedMap):
    """Draws what one camera sees of a position, above a key. The `changed` places get a thick border."""

    def __init__(self, record: TurnRecord, camera: Camera, width: float, changed: Sequence[str] = ()) -> None:
        self.camera, self.changed, self._reduction = camera, changed, width / camera.width
        at_rest = replace(record, steps=[], before=record.after, changes=[])
        self._contents = Contents(Scene("europa", "", at_rest, 0, None, 0, False, [], None, None, False))
        self._seats = seats_of(record.status.seats)
        self._key = _in_lines(self._key_entries(record), camera.width)
        self.height = (camera.height + self._key[-1][0].y() + _KEY_LINE / 2) * self._reduction

    def draw(self, pen: Pen) -> None:
        frame = QRectF(0, 0, self.camera.width, self.camera.height)
        with pen.saved() as painter:
            painter.scale(self._reduction, self._reduction)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(frame, self._image)
            pen.box(frame, None, PAPER.outline, 0)
            painter.translate(0, frame.height())
            for at, (glyphs, label) in self._key:
                draw_row(pen, at, glyphs, LARGE)
                left = at.x() + row_size(glyphs, LARGE)[0] + 6
                pen.text(QRectF(left, at.y() - _KEY_LINE / 2, frame.width(), _KEY_LINE), label, font(_KEY_TYPE))

    def _key_entries(self, record: TurnRecord) -> list[_Entry]:
        """Returns each seat's mark and, unless the picture is about changes, each kind of piece on the map."""
        entries: list[_Entry] = [
            ((Glyph("town", *mark, rank=2),), say(seat.name))
            for mark, seat in zip(self._seats, record.status.seats, strict=True)
        ]
        if not self.changed:
            entries.append(((Glyph("dot", self._seats[0][0], rank=2),), tr("mapview.piece.vassal")))
            entries.append(((Glyph("node"),), tr("mapview.piece.node")))
            for piece, stack in {stack.piece: stack for stack in self._contents.stacks}.items():
                if glyphs := glyphs_of(stack, self._seats)[:1]:
                    entries.append((glyphs, tr(f"mapview.piece.{piece}")))
        return entries

    @cached_property
    def _image(self) -> QImage:
        """Is a picture, since the borders and the names' halos would make a large file with useless text."""
        camera, contents = self.camera, self._contents
        image = QImage(round(camera.width * _DENSITY), round(camera.height * _DENSITY), QImage.Format.Format_RGB32)
        image.fill(PAPER.window)
        with Pen(QPainter(image), PAPER) as pen:
            pen.painter.scale(_DENSITY, _DENSITY)
            with pen.saved() as painter:
                painter.translate(-camera.left, -camera.top)
                painter.scale(camera.scale, camera.scale)
                ground = Ground(painter, PAPER, camera.scale, grown(camera.seen, 8))
                ground.draw(contents.land)
                # The screen's stripes for a change would read as an occupation in greys.
                ground.wash(
                    [Wash("named", shape, "") for shape in map(contents.places.outline, self.changed) if shape], None
                )
            self._draw_pieces(pen)
        return image.convertToFormat(QImage.Format.Format_Grayscale8)

    def _draw_pieces(self, pen: Pen) -> None:
        contents = self._contents
        rows = {key: tuple(map(self._lettered, glyphs)) for key, glyphs in contents.exhibits.rows.items()}
        named = tuple(self.changed) if len(self.changed) <= _MOST_NAMED else ()
        contents.exhibits = replace(contents.exhibits, rows=rows, singled_out=named)
        placed = Layout(contents, self.camera, ()).placed
        for node in (place for place in self.changed if place.startswith("node/")):
            pen.disc(square(*self.camera.pixel(contents.places.anchor(node)), 34), None, PAPER.text, 3)
        for each in placed:
            if each.points_to:
                pen.line(QRectF(*each.box).center(), QPointF(*each.points_to), colour=PAPER.text, width=1)
        for each in placed:
            with pen.saved():
                each.sprite.draw(pen, QRectF(*each.box))

    def _lettered(self, glyph: Glyph) -> Glyph:
        """Returns an Army with its seat's letter, since on screen only its colour says whose it is."""
        if glyph.kind != "army" or glyph.colour == NEUTRAL:
            return glyph
        letter = dict(self._seats)[glyph.colour]
        return glyph if glyph.count.startswith(letter) else structs.replace(glyph, count=f"{letter} {glyph.count}")


def whole_map(record: TurnRecord, width: float) -> list[PrintedMap]:
    """Returns all of the map that is in play, in as many parts from west to east as it takes to stay legible."""
    reader = MapReader(record.facts, record.after)
    places, (left, top, _, bottom) = Places(reader), PLAN
    # Inner Asia is drawn beyond the east board, and is worth a page of its own only once something stands there.
    held = (f"province/{key}" for key in (*reader.state.owners, *reader.state.occupiers))
    busy = (
        places.anchor(place)[0] for place in (*held, *(each.place for each in stacks_on(reader))) if place in places
    )
    right = min(max([main_map_of(reader.geography)[2], *busy]) + _MARGIN, PLAN[2])
    right = PLAN[2] if right - left > _WIDEST_PART else right
    parts = ceil((right - left) / _WIDEST_PART)
    span = max(right - left, _NARROWEST_PART) if parts == 1 else _NARROWEST_PART
    step = (right - left - span) / max(parts - 1, 1)
    cameras = (Camera(span, bottom - top, 1, left + step * at, top) for at in range(parts))
    return [MapPicture(record, camera, width) for camera in cameras]


def changed_map(record: TurnRecord, marks: Iterable[str], width: float, height: float) -> MapPicture | None:
    """Returns the part of the map that holds the marked places, or None if no mark is on the map."""
    places = Places(MapReader(record.facts, record.after))
    marked = dict.fromkeys("/".join(mark.split("/")[:2]) for mark in marks)
    changed = [place for place in marked if is_map_place(place) and place in places]
    if not changed:
        return None
    left, top, right, bottom = grown(united(map(places.bounds, changed)), _MARGIN)
    across, down = width / _REDUCTION, height / _REDUCTION
    scale = min(across / (right - left), down / (bottom - top), _CLOSEST)
    camera = Camera(across, down).centred(((left + right) / 2, (top + bottom) / 2), scale)
    # A slice of the distant continents would only distract from places of the main map.
    camera = camera.moved(max(min(MAIN_MAP_LEFT, left) * camera.scale - camera.left, 0), 0)
    return MapPicture(record, camera, width, changed)


def _in_lines(entries: Iterable[_Entry], width: float) -> list[tuple[QPointF, _Entry]]:
    """Returns the key's entries, each with the middle of its left side."""
    placed, x, y = [], 0.0, _KEY_LINE / 2 + 4
    for glyphs, label in entries:
        length = row_size(glyphs, LARGE)[0] + 6 + text_width(label, font(_KEY_TYPE))
        if x and x + length > width:
            x, y = 0, y + _KEY_LINE
        placed.append((QPointF(x, y), (glyphs, label)))
        x += length + 22
    return placed
