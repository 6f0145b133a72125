"""Places the river's spaces and shores in a given area, following the real board's bends and banks."""

from bisect import bisect
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.games.river.facts import Facts

_TOP, _BOTTOM = 0.052, 0.912
"""The part of the real board's height that the river takes."""
_BANK_GAP = 9


class RiverGeometry:
    def __init__(self, area: QRectF, facts: Facts) -> None:
        self.area = area
        self.facts = facts
        self.half_width = min(area.width() * 0.115, 62)
        tile_width, tile_height = min(area.width() * 0.175, 88), min(area.height() * 0.0445, 36)

        xs = [space.x for space in facts.spaces]
        # The real spaces are irregular; averaging with the neighbours gives an easier curve.
        xs = [(xs[max(i - 1, 0)] + 2 * x + xs[min(i + 1, len(xs) - 1)]) / 4 for i, x in enumerate(xs)]
        sway = min(area.width() - 2 * (self.half_width + _BANK_GAP + tile_width) - 72, 130) / (max(xs) - min(xs))
        middle = (max(xs) + min(xs)) / 2
        self._xs = [area.center().x() + 16 + (x - middle) * sway for x in xs]
        self._ys = [self._y(space.y) for space in facts.spaces]

        between = [(upper + lower) / 2 for upper, lower in pairwise(self._ys)]
        self.edges = [2 * self._ys[0] - between[0], *between, 2 * self._ys[-1] - between[-1]]
        """The height of each line across the river, from the source."""
        self.spaces = {
            space.id: QRectF(self.x_at((top + end) / 2) - self.half_width, top, 2 * self.half_width, end - top)
            for space, (top, end) in zip(facts.spaces, pairwise(self.edges), strict=True)
        }
        self.shores: dict[int, QRectF] = {}
        for shore in facts.shores:
            y, side = self._y(shore.y), -1 if shore.bank == "left" else 1
            bank = side * max(side * self.x_at(y + lean * tile_height / 2) for lean in (-1, 1))
            x = bank + side * (self.half_width + _BANK_GAP + tile_width / 2)
            self.shores[shore.id] = QRectF(x - tile_width / 2, y - tile_height / 2, tile_width, tile_height)

    def x_at(self, y: float) -> float:
        """Returns the middle of the river at that height, on a Catmull-Rom curve through the spaces."""
        xs, ys = self._xs, self._ys
        if not ys[0] < y < ys[-1]:
            return xs[0] if y <= ys[0] else xs[-1]
        i = bisect(ys, y) - 1
        t, span = (y - ys[i]) / (ys[i + 1] - ys[i]), ys[i + 1] - ys[i]
        start, end = (
            span * (xs[k + 1] - xs[k - 1]) / (ys[k + 1] - ys[k - 1]) if 0 < k < len(xs) - 1 else 0 for k in (i, i + 1)
        )
        ease = t * t * (3 - 2 * t)
        return xs[i] + (xs[i + 1] - xs[i]) * ease + start * t * (1 - t) ** 2 - end * t * t * (1 - t)

    def line(self, top: float, bottom: float, offset: float) -> list[QPointF]:
        """Returns points along the river, at a distance from its middle."""
        count = max(2, round(abs(bottom - top) / 8))
        ys = (top + (bottom - top) * index / count for index in range(count + 1))
        return [QPointF(self.x_at(y) + offset, y) for y in ys]

    def band(self, top: float, bottom: float, left: float, right: float) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon([*self.line(top, bottom, left), *self.line(bottom, top, right)])
        path.closeSubpath()
        return path

    def region_heights(self, bank: str) -> list[tuple[float, float]]:
        """Returns the top and bottom of each region along one bank."""
        shores = [shore for shore in self.facts.shores if shore.bank == bank]
        borders = [
            self._y((upper.y + lower.y) / 2) for upper, lower in pairwise(shores) if upper.region != lower.region
        ]
        return list(pairwise([self.area.top(), *borders, self.area.bottom()]))

    def _y(self, fraction: float) -> float:
        return self.area.y() + self.area.height() * (fraction - _TOP) / (_BOTTOM - _TOP)
