"""Keeps the drawn ground as square tiles, so that most frames only copy pictures."""

import time
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from plancia.ui.games.europa.map.camera import Camera
from plancia.ui.games.europa.map.ground import Ground, Wash, provinces_touching
from plancia.ui.games.europa.map.land import Land
from plancia.ui.games.europa.map.outlines import PLAN, Bounds, grown, overlap
from plancia.ui.paint.image_cache import ImageCache
from plancia.ui.style.theme import Theme

_TILE = 256
"""In the screen's own pixels."""
_REACH = 8
"""In pixels, how far the widest line reaches from its shape."""
_ROUGH_SCALE = 0.4
_SCREENFULS = 4.4
"""Of plain tiles, which is most of the west board at the scales that turns are framed at."""
_KEPT_AS, _TILE_MEGABYTES = QImage.Format.Format_RGB888, 3 * _TILE**2 / (1 << 20)
"""A quarter smaller than the format that tiles are drawn in."""


class Terrain:
    """Paints the ground for one theme, density and size of window. Its painter counts the screen's own pixels.

    A tile's key names all that it shows, so nothing is ever invalidated: a conquest redraws only the tiles it touches.
    """

    def __init__(self, theme: Theme, density: float, camera: Camera) -> None:
        self._theme, self._density = theme, density
        across, down = (int(length * density) // _TILE + 2 for length in (camera.width, camera.height))
        screenful = across * down * _TILE_MEGABYTES
        self._tiles = ImageCache(ceil(screenful * _SCREENFULS))
        self._washed = ImageCache(ceil(screenful * 1.02))
        """Kept apart, or each turn's would push out the plain tiles."""
        self._held: tuple[QImage, Camera] | None = None

    def paint(
        self, painter: QPainter, camera: Camera, land: Land, washes: Sequence[Wash], deadline: float | None = None
    ) -> bool:
        """Returns whether all is sharp. After the `deadline`, tiles that have yet to be drawn are left rough."""
        left, top = round(camera.left * self._density), round(camera.top * self._density)
        width, height = int(camera.width * self._density), int(camera.height * self._density)
        is_veiled, is_sharp = any(wash.style == "lit" for wash in washes), True
        for row in range(top // _TILE, (top + height) // _TILE + 1):
            for column in range(left // _TILE, (left + width) // _TILE + 1):
                may_draw = deadline is None or time.perf_counter() < deadline
                x, y = column * _TILE - left, row * _TILE - top
                if image := self._tile(camera.scale, column, row, land, washes, is_veiled, may_draw):
                    painter.drawImage(x, y, image)
                else:
                    self._paint_rough(painter, QRect(x, y, _TILE, _TILE), camera, land)
                    is_sharp = False
        self._held = None if is_sharp else self._held
        return is_sharp

    def hold(self, camera: Camera, land: Land, washes: Sequence[Wash]) -> None:
        """Keeps the present picture, to be stretched for as long as a zoom lasts."""
        if self._held is None:
            size = (round(length * self._density) for length in (camera.width, camera.height))
            image = QImage(next(size), next(size), QImage.Format.Format_RGB32)
            with QPainter(image) as painter:
                self.paint(painter, camera, land, washes, deadline=0)
            self._held = image, camera

    def paint_stretched(self, painter: QPainter, camera: Camera, land: Land) -> None:
        whole = QRectF(0, 0, camera.width * self._density, camera.height * self._density)
        self._paint_rough(painter, whole.toAlignedRect(), camera, land)

    def _paint_rough(self, painter: QPainter, rect: QRect, camera: Camera, land: Land) -> None:
        painter.save()
        painter.setClipRect(rect)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if self._held is None or not self._held[1].shows(camera.seen):
            painter.fillRect(rect, self._theme.well)
            painter.drawImage(self._on_screen(PLAN, camera), _rough_plan(land, self._theme))
        if self._held:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._on_screen(self._held[1].seen, camera), self._held[0])
        painter.restore()

    def _on_screen(self, box: Bounds, camera: Camera) -> QRectF:
        (left, top), (right, bottom) = camera.pixel(box[:2]), camera.pixel(box[2:])
        return QRectF(*(length * self._density for length in (left, top, right - left, bottom - top)))

    def _tile(
        self, scale: float, column: int, row: int, land: Land, washes: Sequence[Wash], is_veiled: bool, may_draw: bool
    ) -> QImage | None:
        side = _TILE / (scale * self._density)
        box = grown((column * side, row * side, (column + 1) * side, (row + 1) * side), _REACH / scale)
        plain = (scale, column, row, land.geography.east, *map(land.paints.get, provinces_touching(box)))
        near = tuple(wash for wash in washes if overlap(wash.outline.bounds, box))
        key = (plain, near, is_veiled) if near or is_veiled else plain
        cache = self._tiles if key is plain else self._washed
        if (image := cache.find(key)) is not None or not may_draw:
            return image
        if key is plain:
            image = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
        else:
            clear = self._tile(scale, column, row, land, (), False, True)
            assert clear is not None
            image = clear.convertToFormat(QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.translate(-column * _TILE, -row * _TILE)
            painter.scale(scale * self._density, scale * self._density)
            ground = Ground(painter, self._theme, scale, box)
            if key is plain:
                ground.draw(land)
            else:
                ground.wash(near, clear if is_veiled else None)
        cache.keep(key, image := image.convertToFormat(_KEPT_AS))
        return image


@lru_cache(maxsize=1)
def _rough_plan(land: Land, theme: Theme) -> QImage:
    width, height = round((PLAN[2] - PLAN[0]) * _ROUGH_SCALE), round(PLAN[3] * _ROUGH_SCALE)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(_ROUGH_SCALE, _ROUGH_SCALE)
        painter.translate(-PLAN[0], 0)
        Ground(painter, theme, _ROUGH_SCALE, grown(PLAN, 4)).draw(land, rough=True)
    return image
