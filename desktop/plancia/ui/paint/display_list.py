"""Keeps a drawing as a list of strokes, so that only what differs from the one before need be painted."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import zip_longest

from msgspec import Struct
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QRegion

from plancia.ui.paint.dirty_tiles import Tiling
from plancia.ui.paint.pen import Draw, Key, Pen
from plancia.ui.paint.rects import Box
from plancia.ui.style.theme import Theme

_PARTS_KEPT = 300
"""Enough for the mats of several bots."""


class _Copy(Struct, gc=False):
    look: Hashable
    """Two strokes with the same look paint the same pixels."""
    tiles: int
    opacity: float
    image: QImage
    x: float
    y: float


class _Trace(Struct):
    look: Hashable
    tiles: int
    opacity: float
    draw: Draw


class _Part(Struct):
    look: Hashable
    tiles: int
    strokes: list[_Copy | _Trace]


_Stroke = _Copy | _Trace | _Part


class Recorder(Pen):
    """Records strokes instead of painting them. It has no painter, so turn or stretch only inside a stamp."""

    def __init__(self, theme: Theme, size: QSize, pixel_ratio: float, zoom: float) -> None:
        self.theme = theme
        self.pixel_ratio = pixel_ratio
        self._density = pixel_ratio * zoom
        self._zoom = zoom
        self._tiling = Tiling(size)
        self._opacity = 1.0
        self._strokes: list[_Stroke] = []
        self._parts: dict[Key, _Part] = {}

    def record(self, draw: Draw) -> QRegion:
        """Replaces the recorded drawing, and returns the region in which the new one differs."""
        old, self._strokes = self._strokes, []
        draw(self)
        return self._tiling.region(_difference(old, self._strokes))

    def replay(self, pen: Pen, region: QRegion) -> None:
        """Paints the strokes that touch the region."""
        tiles, opacity = self._tiling.of(region), 1.0
        with pen.saved() as painter:
            painter.scale(self._zoom, self._zoom)
            for stroke in _flattened([stroke for stroke in self._strokes if stroke.tiles & tiles]):
                if stroke.tiles & tiles:
                    if stroke.opacity != opacity:
                        painter.setOpacity(opacity := stroke.opacity)
                    if isinstance(stroke, _Copy):
                        painter.drawImage(QPointF(stroke.x, stroke.y), stroke.image)
                    else:
                        stroke.draw(pen)

    def part(self, key: Key, draw: Draw) -> None:
        part = self._parts.pop(key, None)
        if part is None:
            start = len(self._strokes)
            draw(self)
            part = _Part(object(), _tiles_of(self._strokes[start:]), _flattened(self._strokes[start:]))
            del self._strokes[start:]
            if len(self._parts) >= _PARTS_KEPT:
                del self._parts[next(iter(self._parts))]
        self._parts[key] = part
        self._strokes.append(part)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before, self._opacity = self._opacity, self._opacity * opacity
        try:
            yield
        finally:
            self._opacity = before

    def _copy(self, image: QImage, box: Box) -> None:
        x, y = box[:2]
        self._strokes.append(_Copy((id(image), x, y, self._opacity), self._under(box, 0), self._opacity, image, x, y))

    def _trace(self, box: Box, key: Key, draw: Draw, overhang: float) -> None:
        self._strokes.append(_Trace((key, box, self._opacity), self._under(box, overhang + 1), self._opacity, draw))

    def _under(self, box: Box, reach: float) -> int:
        (x, y, width, height), zoom = box, self._zoom
        return self._tiling.under(
            (x - reach) * zoom, (y - reach) * zoom, (x + width + reach) * zoom, (y + height + reach) * zoom
        )


def _flattened(strokes: list[_Stroke]) -> list[_Copy | _Trace]:
    return [each for stroke in strokes for each in (stroke.strokes if isinstance(stroke, _Part) else (stroke,))]


def _tiles_of(strokes: list[_Stroke]) -> int:
    tiles = 0
    for stroke in strokes:
        tiles |= stroke.tiles
    return tiles


def _difference(old: list[_Stroke], new: list[_Stroke]) -> int:
    """Returns the tiles in which two drawings differ. Parts that have changed are compared stroke by stroke."""
    kept = {stroke.look for stroke in old} & {stroke.look for stroke in new}
    old, new = (
        [each for s in strokes for each in ([s] if s.look in kept else _flattened([s]))] for strokes in (old, new)
    )
    kept = {stroke.look for stroke in old} & {stroke.look for stroke in new}
    changed = [stroke for stroke in old + new if stroke.look not in kept]
    stayed, stays = ([stroke for stroke in strokes if stroke.look in kept] for strokes in (old, new))
    reordered = [pair for pair in zip_longest(stayed, stays) if not all(pair) or pair[0].look != pair[1].look]
    return _tiles_of(changed + [stroke for pair in reordered for stroke in pair if stroke])
