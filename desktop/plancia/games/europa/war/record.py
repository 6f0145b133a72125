"""A battle as the battle view shows it."""

from typing import Literal

from msgspec import Struct

Kind = Literal["bot", "person", "npr", "rebels"]


class Force(Struct):
    kind: Kind
    seat: int | None = None
    start: int = 0
    left: int = 0
    """Units or Ships still fighting."""
    idle: int = 0
    """Units over the Army's capacity."""


class Volley(Struct):
    """What one side did to the other in one round."""

    hits: int
    dice: int = 0
    """0 where a person rolls by the main rules, or the side does not roll."""
    faces: list[str] = []
    """Known only if the app rolled."""
    automatic: int = 0
    """How many of the `hits` needed no die."""


class Exchange(Struct):
    ours: Volley | None
    theirs: Volley | None


class Battle(Struct):
    at_sea: bool
    ours: list[Force]
    """The bot whose battle it is comes first, then any ally."""
    foe: Force
    rounds: list[Exchange] = []
    result: Literal["", "won", "lost", "drawn"] = ""
    """Empty while it goes on."""
