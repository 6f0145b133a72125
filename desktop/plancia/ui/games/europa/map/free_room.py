"""Finds room on the screen for one thing after another, so that none overlaps."""

from collections.abc import Callable, Iterable
from functools import cache
from math import cos, sin, tau

Offset = tuple[int, int]
_BAND = 3
_EDGE = 4


class FreeRoom:
    """Knows which pixels of a window are taken. Each band of three rows is one integer, a bit for each column."""

    def __init__(self, width: float, height: float) -> None:
        self._right, self._bottom = int(width) - _EDGE, int(height) - _EDGE
        self._bands = [0] * (int(height) // _BAND + 1)

    def take(self, left: int, top: int, width: int, height: int) -> None:
        """Marks a rectangle as taken, whether or not it was free."""
        columns = ((1 << width) - 1 << left) if left >= 0 else (1 << max(width + left, 0)) - 1
        bands = self._bands
        for band in range(max(top // _BAND, 0), min((top + height - 1) // _BAND + 1, len(bands))):
            bands[band] |= columns

    def find(
        self,
        centre: Offset,
        size: tuple[int, int],
        offsets: Iterable[Offset],
        suits: Callable[[int, int], bool] | None = None,
    ) -> Offset | None:
        """Takes the first free rectangle at one of the offsets whose centre `suits`, and returns its corner."""
        (width, height), bands = size, self._bands
        x, y, row = centre[0] - width // 2, centre[1] - height // 2, (1 << width) - 1
        right, bottom = self._right - width, self._bottom - height
        for across, down in offsets:
            left, top = x + across, y + down
            if _EDGE <= left <= right and _EDGE <= top <= bottom:
                columns = row << left
                for band in bands[top // _BAND : (top + height - 1) // _BAND + 1]:
                    if band & columns:
                        break
                else:
                    if suits is None or suits(centre[0] + across, centre[1] + down):
                        self.take(left, top, width, height)
                        return left, top
        return None


@cache
def around(nearest: int, farthest: int, step: int = 7) -> tuple[Offset, ...]:
    """Returns offsets in ever wider rings. Each ring starts below and above, where there is most often room."""
    offsets: list[Offset] = [] if nearest else [(0, 0)]
    for radius in range(nearest or step, farthest + 1, step):
        count = 8 if radius < 30 else 16
        turns = sorted((tau * at / count for at in range(count)), key=lambda turn: -round(abs(cos(turn)), 3))
        offsets += [(round(sin(turn) * radius * 1.25), round(cos(turn) * radius)) for turn in turns]
    return tuple(offsets)


@cache
def beside(width: int, height: int, gap: int) -> tuple[Offset, ...]:
    """Returns the offsets that put something of that size next to a point: below, above, at the sides and corners."""
    across, down = width // 2 + gap, height // 2 + gap
    sides = ((0, down), (0, -down), (across, 0), (-across, 0))
    return *sides, *((x * (across - gap - 2), y * down) for y in (1, -1) for x in (1, -1))
