"""People's fast-moving figures, and which of them must be asked before a decision."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from plancia.games.europa.map.state import MapState

Kind = Literal["influence", "units", "ships", "merchants", "strength", "unrest", "prestige"]
_EVERY_VALUE = 6
"""A figure with more possible values than this is tried only at 1 and at its ends, unless it counts units. Those are
ranked against other forces, so that a value in the middle can be the only one that changes a choice."""


class PersonFigure(NamedTuple):
    """Names one number of a person's: so many pieces in a place, or with no place a total."""

    seat: int
    kind: Kind
    place: str = ""

    @property
    def key(self) -> str:
        return f"{self.seat}:{self.kind}:{self.place}"

    def is_stale(self, state: MapState) -> bool:
        return self.seat in state.acted and self.key not in state.fresh

    def last_known(self, state: MapState) -> int:
        if self.kind in ("influence", "units", "ships", "merchants"):
            return state.count(self.kind, self.place, self.seat)
        return state.totals.get(self.kind, {}).get(self.seat, 0)

    def store(self, state: MapState, value: int) -> None:
        """Keeps a value as fresh."""
        if self.kind in ("influence", "units", "ships", "merchants"):
            state.set_count(self.kind, self.place, self.seat, value)
        else:
            state.totals.setdefault(self.kind, {})[self.seat] = value
        if self.is_stale(state):
            state.fresh.append(self.key)


def fit_stale_cubes(state: MapState, most: int) -> None:
    """Lowers people's stale counts of cubes wherever fresher ones show that the Area cannot hold them."""
    for area, seats in list(state.pieces.get("influence", {}).items()):
        for seat in list(seats):
            excess = state.imperial.get(area, 0) + sum(seats.values()) - most
            if excess > 0 and PersonFigure(seat, "influence", area).is_stale(state):
                state.add("influence", area, seat, -excess)


Values = Mapping[PersonFigure, int]
Trial = Callable[[Values], tuple[object, Mapping[PersonFigure, range]]]
"""Decides with some values in place of the last known. Returns the result, and the other stale figures that it read,
each with its possible values."""


def figures_that_matter(trial: Trial, given: Values) -> dict[PersonFigure, range]:
    """Returns the figures not yet `given` that have two possible values with different results.

    Each is first varied alone. If none matters that way, they are raised together, and then lowered together, and the
    one at which the result changes is returned.
    """
    result, read = trial(given)
    alone = {
        figure: values
        for figure, values in read.items()
        if any(trial({**given, figure: value})[0] != result for value in _samples(figure, values))
    }
    return alone or _tipping(trial, given, result, read, -1) or _tipping(trial, given, result, read, 0)


def _samples(figure: PersonFigure, values: range) -> Iterator[int]:
    yield from values if len(values) <= _EVERY_VALUE else (values[0], 1, values[-1])
    yield from values[2:-1] if figure.kind == "units" else ()


def _tipping(
    trial: Trial, given: Values, result: object, read: Mapping[PersonFigure, range], end: int
) -> dict[PersonFigure, range]:
    moved = dict(given)
    while read:
        figure, values = next(iter(read.items()))
        moved[figure] = values[end]
        outcome, read = trial(moved)
        if outcome != result:
            return {figure: values}
    return {}
