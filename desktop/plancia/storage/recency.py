"""Orders the saved games by when they were last played, which a file's date does not reliably say."""

import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from plancia.storage import folders
from plancia.storage.files import Stamp, stamp_of
from plancia.storage.format import RefusedFile
from plancia.storage.game_cache import read_cache, write_cache
from plancia.storage.gamefile import GameFile
from plancia.storage.library import Saved

_CLOCK_TOLERANCE_SECONDS = 24 * 60 * 60


class Played(NamedTuple):
    saved: Saved
    """Its `modified` is when the game was last played, if the file records that."""
    finished: bool


class _Entry(Struct, array_like=True):
    stamp: Stamp
    played: float
    finished: bool


def by_last_played(games: Iterable[Saved]) -> list[Played]:
    """Returns the games with the one last played first. Only files that have changed since the last call are opened.

    Games that record no time, as those of release 1, follow by their files' dates. A time in the future comes last.
    """
    cached, entries, ranked = read_cache(_cache_file(), _Entry), {}, []
    horizon = time.time() + _CLOCK_TOLERANCE_SECONDS
    for saved in games:
        entry, stamp = cached.get(saved.file), stamp_of(saved.file)
        if entry is None or entry.stamp != stamp:
            entry = _read_game(saved.path, stamp) if stamp else None
        if entry is not None:
            entries[saved.file] = entry
        # A file that cannot be read may be the game in play, so it is not buried under the older ones.
        played = entry.played if entry else saved.modified
        recorded = is_recorded(played)
        listed = Played(Saved(played, saved.file) if recorded else saved, entry is not None and entry.finished)
        ranked.append((recorded, listed.saved.modified <= horizon, listed.saved.modified, saved.modified, listed))
    if entries != cached:
        write_cache(_cache_file(), entries)
    return [rank[-1] for rank in sorted(ranked, reverse=True)]


def is_recorded(played: float) -> bool:
    """Returns whether a file's time of play is one at all, and does not lie in the future."""
    return 0 < played <= time.time() + _CLOCK_TOLERANCE_SECONDS


def _read_game(path: Path, stamp: Stamp) -> _Entry | None:
    try:
        with closing(GameFile.open(path)) as file:
            return _Entry(stamp, file.played, file.is_finished())
    except RefusedFile:
        return None


def _cache_file() -> Path:
    return folders.data() / "games.cache"
