"""Holds the helpers with which the games check a stored state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal, TypeVar

from msgspec import Struct, structs

from plancia.engine.questions import MAX_NAME_LENGTH

F = TypeVar("F")


class BeyondLimit(ValueError):
    """A stored value is larger than Plancia allows, which does not mean that its file is damaged."""

    def __init__(self, kind: Literal["figure", "name"], most: int) -> None:
        super().__init__(f"a {kind} beyond the limit of {most}")
        self.kind, self.most = kind, most


def limit_figures(figures: Iterable[float], most: int) -> None:
    """Raises `BeyondLimit` if any figure is further than `most` from zero."""
    if any(abs(figure) > most for figure in figures):
        raise BeyondLimit("figure", most)


def limit_names(names: Iterable[str]) -> None:
    """Raises `BeyondLimit` if any name is longer than `MAX_NAME_LENGTH`."""
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise BeyondLimit("name", MAX_NAME_LENGTH)


def require(checks: Mapping[str, bool]) -> None:
    """Raises ValueError, naming each failed check, unless all the checks hold."""
    if wrong := [name for name, holds in checks.items() if not holds]:
        raise ValueError(f"impossible {', '.join(wrong)}")


def once_per_game(check: Callable[[F], None]) -> Callable[[F], None]:
    """Wraps a check of a game's facts, so that it is skipped for the object that last passed it."""
    passed: F | None = None

    def remembering(facts: F) -> None:
        nonlocal passed
        if facts is not passed:
            check(facts)
            passed = facts

    return remembering


def numbers_in(thing: Any) -> Iterator[float]:
    """Yields every number in a nested value."""
    if isinstance(thing, int | float):
        yield thing
    elif isinstance(thing, Struct | dict):
        yield from numbers_in(structs.astuple(thing) if isinstance(thing, Struct) else tuple(thing.values()))
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from numbers_in(item)
