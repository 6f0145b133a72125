"""The user's saved games, as the home screen lists them."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from plancia.engine.rules import Status
from plancia.storage import folders
from plancia.storage.files import make_folder, stat_of, unused_path
from plancia.storage.format import SUFFIX
from plancia.storage.gamefile import GameFile


@dataclass(frozen=True)
class Saved:
    path: Path
    modified: float


@dataclass(frozen=True)
class Summary:
    game: str
    name: str
    """Empty until the user renames it."""
    status: Status


def saved_games(elsewhere: Iterable[str] = ()) -> list[Saved]:
    """Newest first. No file is opened."""
    paths = [Path(path) for path in elsewhere]
    with suppress(OSError):
        paths += [path for path in folders.games().iterdir() if path.suffix.lower() == SUFFIX]
    found = []
    for path in dict.fromkeys(paths):
        with suppress(OSError, ValueError):
            found.append(Saved(path, path.stat().st_mtime))
    return sorted(found, key=lambda saved: saved.modified, reverse=True)


def summary_of(path: Path) -> Summary:
    """Raises `RefusedFile`."""
    with closing(GameFile.open(path)) as file:
        return Summary(file.game, file.name, file.status())


def new_game_path(game: str) -> Path:
    """A file name owes nothing to what the user typed."""
    return unused_path(make_folder(folders.games()), f"{game}-{datetime.now():%Y-%m-%d-%H%M}", SUFFIX)


def rename(path: Path, name: str) -> None:
    """Keeps the file's date, which says when the game was last played."""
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
