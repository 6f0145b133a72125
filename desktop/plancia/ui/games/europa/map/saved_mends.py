"""Keeps the player's mends of the printed map from one game to the next, under "mends" in the remembered choices."""

from contextlib import suppress
from typing import Any

import msgspec

from plancia.games.europa.map.facts import MapFacts
from plancia.games.europa.map.state import Mends
from plancia.games.europa.state import EuropaGame

KEY = "mends"
_KINDS = Mends.__struct_fields__


def revise(remembered: Any, earlier: EuropaGame, game: EuropaGame) -> Any:
    """Returns `remembered` with the mends that a game has just made, and without those that it has taken back.

    A new mend replaces any other of the same fact. Dropping the map, or undoing that, changes none.
    """
    if earlier.map is None or game.map is None or earlier.map.mends == game.map.mends:
        return remembered
    before, now, stored = _plain(earlier.map.mends), _plain(game.map.mends), _stored(remembered)
    for kind in _KINDS:
        made = [mend for mend in now[kind] if mend not in before[kind]]
        undone, facts = [mend for mend in before[kind] if mend not in now[kind]], [mend[:-1] for mend in made]
        stored[kind] = [mend for mend in stored[kind] if mend not in undone and mend[:-1] not in facts] + made
    return (remembered if isinstance(remembered, dict) else {}) | {KEY: stored}


def stored_mends(remembered: Any, printed: MapFacts) -> Mends:
    """Returns the mends for a new game. One that does not fit the map is dropped alone."""
    found: dict[str, list[Any]] = {kind: [] for kind in _KINDS}
    for kind, mends in _stored(remembered).items():
        for mend in mends:
            with suppress(msgspec.ValidationError):
                found[kind] += getattr(msgspec.convert({kind: [mend]}, Mends), kind)
    areas, provinces = printed.areas, printed.provinces
    return Mends(
        tuple(mend for mend in found["borders"] if mend[0] != mend[1] and mend[0] in areas and mend[1] in areas),
        tuple(mend for mend in found["ports"] if mend[0] in provinces and mend[1] in printed.seas),
        tuple(mend for mend in found["taxes"] if mend[0] in provinces and mend[1] in (1, 2)),
    )


def _plain(mends: Mends) -> dict[str, list[list[Any]]]:
    return {kind: [list(mend) for mend in getattr(mends, kind)] for kind in _KINDS}


def _stored(remembered: Any) -> dict[str, list[list[Any]]]:
    stored = remembered.get(KEY) if isinstance(remembered, dict) else None
    lists = {kind: stored.get(kind) if isinstance(stored, dict) else None for kind in _KINDS}
    return {
        kind: [mend for mend in mends if isinstance(mend, list)] if isinstance(mends, list) else []
        for kind, mends in lists.items()
    }
