"""Which steps the player has ticked off, for the games last played.

Ticks are kept apart from the games, so that a tick is no undo step and never rewrites a game's file.
"""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from plancia.storage import folders
from plancia.storage.files import WriteError, make_folder, replacing

MAX_GAMES = 20
MAX_TICKS = 1000
"""For each game. The oldest go first."""
_MAX_SIZE = 1 << 20


class StepId(Struct, frozen=True, order=True, array_like=True):
    checkpoint: int
    digest: int
    """Tells the step from the others of its checkpoint, and from those of an answer that was undone."""


Ticked = dict[StepId, bool]
"""False is a tick that the player has taken back."""
_Stored = dict[str, list[tuple[StepId, bool]]]


def load_ticks(game: str) -> Ticked:
    """Returns a game's ticks, or none if the file is missing or damaged: a move then only shows as still to do."""
    return dict(_read().get(game, ()))


def save_ticks(game: str, ticked: Ticked) -> None:
    """Stores a game's ticks. A failure is not reported, since the game is unharmed and reports its own."""
    others = [(other, ticks) for other, ticks in _read().items() if other != game]
    games = dict([*others, (game, sorted(ticked.items())[-MAX_TICKS:])][-MAX_GAMES:])
    with suppress(WriteError):
        make_folder(folders.data())
        with replacing(_path()) as draft:
            draft.write_bytes(msgspec.json.encode(games))


def _read() -> _Stored:
    try:
        with _path().open("rb") as file:
            return msgspec.json.decode(file.read(_MAX_SIZE), type=_Stored)
    except (OSError, ValueError, msgspec.DecodeError):
        return {}


def _path() -> Path:
    return folders.data() / "ticks.json"
