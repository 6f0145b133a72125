"""Keeps the player's mends of the printed map from one game to the next, under "mends" in the remembered choices."""

from contextlib import suppress
from typing import Any

import msgspec

from plancia.games.europa.map.facts import MapFacts
from plancia.games.europa.map.state import Mends
from plancia.games.europa.state import EuropaGame

KEY = "mends"
_KINDS = Mends.__struct_fields__


def remember(remembered: Any, game: EuropaGame) -> Any:
    """Returns `remembered` with a game's mends, each in place of any other for the same fact."""
    learnt = _plain(game)
    if not any(learnt.values()):
        return remembered
    stored = _stored(remembered)
    facts = {kind: [mend[:-1] for mend in learnt[kind]] for kind in _KINDS}
    kept = {kind: [mend for mend in stored[kind] if mend[:-1] not in facts[kind]] for kind in _KINDS}
    return _with(remembered, {kind: kept[kind] + learnt[kind] for kind in _KINDS})


def forget(remembered: Any, earlier: EuropaGame, game: EuropaGame) -> Any:
    """Returns `remembered` without the mends that a game has taken back. Dropping the map takes back none."""
    before, now, stored = _plain(earlier), _plain(game), _stored(remembered)
    if game.map is None or before == now:
        return remembered
    return _with(remembered, {k: [m for m in stored[k] if m in now[k] or m not in before[k]] for k in _KINDS})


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


def _plain(game: EuropaGame) -> dict[str, list[list[Any]]]:
    return {kind: [list(mend) for mend in getattr(game.map.mends, kind)] if game.map else [] for kind in _KINDS}


def _stored(remembered: Any) -> dict[str, list[list[Any]]]:
    stored = remembered.get(KEY) if isinstance(remembered, dict) else None
    lists = {kind: stored.get(kind) if isinstance(stored, dict) else None for kind in _KINDS}
    return {
        kind: [mend for mend in mends if isinstance(mend, list)] if isinstance(mends, list) else []
        for kind, mends in lists.items()
    }


def _with(remembered: Any, mends: dict[str, list[list[Any]]]) -> Any:
    return (remembered if isinstance(remembered, dict) else {}) | {KEY: mends}
