"""What the games' checks of a stored state share."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct, structs

F = TypeVar("F")


def require(checks: Mapping[str, bool]) -> None:
    """Raises ValueError, which names all that do not hold."""
    if wrong := [name for name, holds in checks.items() if not holds]:
        raise ValueError(f"impossible {', '.join(wrong)}")


def once_per_game(check: Callable[[F], None]) -> Callable[[F], None]:
    """For a check of the facts, which never change, among those of each state."""
    passed: F | None = None

    def remembering(facts: F) -> None:
        nonlocal passed
        if facts is not passed:
            check(facts)
            passed = facts

    return remembering


def numbers_in(thing: Any) -> Iterator[float]:
    """However deep."""
    if isinstance(thing, int | float):
        yield thing
    elif isinstance(thing, Struct | dict):
        yield from numbers_in(structs.astuple(thing) if isinstance(thing, Struct) else tuple(thing.values()))
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from numbers_in(item)
