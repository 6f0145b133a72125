"""The user's saved games, as the home screen lists them."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from plancia.engine.rules import Status
from plancia.storage import folders
from plancia.storage.files import make_folder, safe_stem, stat_of, unused_path
from plancia.storage.format import SUFFIX
from plancia.storage.gamefile import GameFile


class Saved(NamedTuple):
    modified: float
    file: str
    """Not a `Path`: making one takes longer than asking for the file's date, and few games are ever shown."""

    @property
    def path(self) -> Path:
        return Path(self.file)


@dataclass(frozen=True)
class Summary:
    game: str
    name: str
    """Empty until the user renames it."""
    status: Status
    totals: tuple[str, ...] = field(default=(), compare=False)
    """Each seat's score if the game ended now. Release 1 stored none."""


def saved_games(elsewhere: Iterable[str] = ()) -> list[Saved]:
    """Lists the saved games, newest first, without opening any."""
    found = set()
    for file in elsewhere:
        with suppress(OSError, ValueError):
            found.add(Saved(Path(file).stat().st_mtime, str(Path(file))))
    with suppress(OSError), os.scandir(folders.games()) as entries:
        for entry in entries:
            try:
                if entry.name.lower().endswith(SUFFIX):
                    found.add(Saved(entry.stat().st_mtime, entry.path))
            except OSError:
                continue
    return sorted(found, reverse=True)


def summary_of(path: Path) -> Summary:
    """Returns what the home screen shows of a game. Raises `RefusedFile`."""
    with closing(GameFile.open(path)) as file:
        return Summary(file.game, file.name, file.status(), file.totals())


def new_game_path(game: str) -> Path:
    """Returns a free path for a new game, whose name owes nothing to what the user typed."""
    return unused_path(make_folder(folders.games()), f"{game}-{datetime.now():%Y-%m-%d-%H%M}", SUFFIX)


def recovered_path(original: Path, folder: Path | None = None) -> Path:
    """Returns a free path for a recovered copy, by default in the games folder, as its own disk may be failing."""
    return unused_path(folder or make_folder(folders.games()), f"{safe_stem(original.stem)}-recovered", SUFFIX)


def rename(path: Path, name: str) -> None:
    """Renames a game and keeps its file's date."""
    before = stat_of(path)
    with closing(GameFile.open(path, writable=True)) as file:
        file.rename(name)
    if before is not None:
        with suppress(OSError):  # only a file's owner may set its date
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def duplicate(path: Path, name: str) -> Path:
    with closing(GameFile.open(path)) as file:
        target = new_game_path(file.game if file.game.isalnum() else "game")
        file.copy_to(target, name)
    return target


def save_copy(path: Path, target: Path) -> None:
    with closing(GameFile.open(path)) as file:
        file.copy_to(target)
