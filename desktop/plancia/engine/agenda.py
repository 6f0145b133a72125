"""Checks a stored agenda: each frame against its procedure's signature, and the whole against a game's state."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from inspect import Signature, signature
from typing import Any

import msgspec

from plancia.engine.checks import require
from plancia.engine.position import Frame
from plancia.engine.table import Procedure

_OTHERS = "..."
_ID = re.compile(r"[a-z][\w-]*")


@dataclass(frozen=True)
class Call:
    """Describes a waiting frame, with its arguments under the names of the procedure's parameters."""

    procedure: str
    arguments: Mapping[str, Any]
    errand: bool = False


def calls_of(procedures: Mapping[str, Procedure[Any, Any, ...]], agenda: Sequence[Frame]) -> list[Call]:
    """Returns the frames in running order. Raises ValueError if any does not fit its procedure's signature."""
    calls = []
    for frame in reversed(agenda):
        expected = signature_of(procedures[frame.procedure].run)
        try:
            arguments = expected.bind(*frame.arguments).arguments
            for name, value in arguments.items():
                parameter = expected.parameters[name]
                is_typed = parameter.annotation is not parameter.empty and not isinstance(parameter.annotation, str)
                if is_typed and parameter.kind is not parameter.VAR_POSITIONAL:
                    msgspec.convert(value, parameter.annotation)
        except (TypeError, msgspec.ValidationError) as error:
            raise ValueError(f"impossible arguments of {frame.procedure}") from error
        calls.append(Call(frame.procedure, arguments, frame.errand))
    return calls


@cache
def signature_of(run: Callable[..., None]) -> Signature:
    """Returns the parameters that a frame supplies, which are those after the table and the state."""
    return signature(partial(run, None, None))


class AnyValue:
    """Contains every value, as the range of a parameter for which the type is check enough."""

    def __contains__(self, value: object) -> bool:
        return True


Ranges = Mapping[str, Container[Any]]
"""The values that a parameter may have, by its name, or by `<procedure id>.<name>` for one procedure's."""


def range_of(ranges: Ranges, procedure: str, parameter: str) -> Container[Any] | None:
    return ranges.get(f"{procedure}.{parameter}", ranges.get(parameter))


def check_arguments(calls: Sequence[Call], ranges: Ranges) -> None:
    """Raises ValueError for an argument out of its range. Whether one may be None is up to its type."""
    for call in calls:
        for name, value in call.arguments.items():
            allowed = range_of(ranges, call.procedure, name)
            if not (value is None or allowed is None or value in allowed):
                raise ValueError(f"impossible {name} of {call.procedure}")


class RunningOrder:
    """Knows, for each phase, the sequences of procedures that can be waiting, the next first.

    Each is a regular expression over procedure ids, in which `...` stands for any number of the procedures that
    no phase names. Those that are named carry the game on, so none may be an errand, which a person can drop.
    """

    def __init__(self, **phases: str) -> None:
        self.named = {name for pattern in phases.values() for name in _ID.findall(pattern)}
        self._patterns = {
            phase: re.compile(_ID.sub(r"(?:<\g<0>>)", pattern).replace(_OTHERS, "_?"), re.VERBOSE)
            for phase, pattern in phases.items()
        }

    def check(self, phase: str, calls: Sequence[Call]) -> None:
        """Raises ValueError unless these calls can be waiting, in this order, in that phase."""
        names = "".join(f"<{call.procedure}>" if call.procedure in self.named else "_" for call in calls)
        waiting = re.sub("_+", "_", names)  # so that a long run cannot make the match backtrack
        checks = {
            "order of the agenda": self._patterns[phase].fullmatch(waiting) is not None,
            "errand": not any(call.errand and call.procedure in self.named for call in calls),
        }
        require(checks)
