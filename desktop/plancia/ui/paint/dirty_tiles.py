"""Represents areas of a widget as bit sets of tiles, which are far quicker to join and compare than regions."""

import re
from itertools import accumulate, groupby

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QRegion

_SIDE = 32
"""Tiles across and down."""
_LAST, _ROW = _SIDE - 1, (1 << _SIDE) - 1
_ROWS_ABOVE = [0, *accumulate(1 << _SIDE * row for row in range(_SIDE))]
"""The first tile of each of so many rows."""


class Tiling:
    """Divides a widget into 32 by 32 tiles, each of which is one bit of an integer."""

    def __init__(self, size: QSize) -> None:
        self._width, self._height = size.width() // _SIDE + 1, size.height() // _SIDE + 1

    def under(self, left: float, top: float, right: float, bottom: float) -> int:
        """Returns the tiles that a rectangle touches."""
        first, last = int(left) // self._width, int(right) // self._width
        upper, lower = int(top) // self._height, int(bottom) // self._height
        if first | last | upper | lower not in range(_SIDE):  # some of it lies outside
            first, last, upper, lower = (min(max(at, 0), _LAST) for at in (first, last, upper, lower))
        return ((2 << last) - (1 << first)) * (_ROWS_ABOVE[lower + 1] - _ROWS_ABOVE[upper])

    def of(self, region: QRegion) -> int:
        """Returns the tiles that a region touches."""
        tiles = 0
        for rect in region:  # type: ignore[attr-defined]
            tiles |= self.under(*rect.getCoords())
        return tiles

    def region(self, tiles: int) -> QRegion:
        """Returns the region that the tiles cover."""
        region, top = QRegion(), 0
        for row, alike in groupby(tiles >> _SIDE * row & _ROW for row in range(_SIDE)):
            height = len(list(alike)) * self._height
            for run in re.finditer("1+", f"{row:b}"[::-1]):
                region = region.united(QRect(run.start() * self._width, top, len(run[0]) * self._width, height))
            top += height
        return region
