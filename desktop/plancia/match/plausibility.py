"""Limits what a stored record may say, beyond its types. Each check raises ValueError."""

import msgspec
from msgspec import Raw

from plancia.engine.checks import limit_figures, numbers_in
from plancia.engine.events import Turn
from plancia.engine.rules import Status

MAX_NUMBER = 999_999
MAX_SEATS = 6

_SHAPES = bytes.maketrans(b"123456789+E", b"0000000000e")


def check_numbers(record: Raw) -> None:
    """Refuses a figure beyond `MAX_NUMBER`, which could be counted out piece by piece or overflow in Qt."""
    shape = bytes(record).translate(_SHAPES)  # a quick look first, as every answer comes this way
    if b"0000000" in shape or b"0e0" in shape:
        limit_figures(numbers_in(msgspec.json.decode(record)), MAX_NUMBER)


def check_status(status: Status) -> None:
    if not 0 < len(status.seats) <= MAX_SEATS or status.active not in (None, *range(len(status.seats))):
        raise ValueError("impossible seats")


def check_turn(turn: Turn, seats: int) -> None:
    if turn.seat not in (None, *range(seats)) or not 0 <= turn.round <= MAX_NUMBER:
        raise ValueError("an impossible turn")
