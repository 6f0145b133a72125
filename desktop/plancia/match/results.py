"""Reads the results of the finished games from their files."""

import time
from _blake2 import blake2b  # what hashlib offers, without the 4 MB of OpenSSL that it would load
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from msgspec import Struct

from plancia import __version__
from plancia.engine.checks import require
from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text
from plancia.match.log import FIRST_CHECKPOINT, MISFITS, Log
from plancia.match.plausibility import MAX_NUMBER
from plancia.storage import folders
from plancia.storage.files import Stamp, stamp_of
from plancia.storage.format import RefusedFile
from plancia.storage.game_cache import read_cache, write_cache
from plancia.storage.gamefile import GameFile
from plancia.storage.library import Saved
from plancia.storage.recency import is_recorded


class SeatResult(Struct, frozen=True, array_like=True):
    """Holds how one seat ended a game."""

    seat: SeatInfo
    level: str
    score: int
    winner: bool


class GameResult(Struct, frozen=True, array_like=True):
    """Holds what a finished game's file says of its end."""

    game: str
    name: str
    """Empty until the user renames it."""
    played: float
    """As the file records it."""
    seats: tuple[SeatResult, ...]
    names_people: bool
    """Whether a person's seat bears their name, and not that of what they play."""
    identity: str
    """The same in every copy of the game, and in no other game."""


@dataclass(frozen=True)
class Finished:
    """Pairs a result with its file."""

    saved: Saved
    result: GameResult

    @property
    def ended(self) -> float:
        """Returns when it was last played. A game that does not say, as in release 1, has its file's date."""
        return self.result.played if is_recorded(self.result.played) else min(self.saved.modified, time.time())

    @property
    def day(self) -> date:
        try:
            return date.fromtimestamp(self.ended)
        except (OSError, OverflowError, ValueError):  # Windows has no local time before 1970
            return date.fromtimestamp(timedelta(days=1).total_seconds())


@dataclass(frozen=True)
class Results:
    """Holds the finished games among some files, and accounts for the files that were left out."""

    games: list[Finished]
    """Oldest first."""
    refused: list[tuple[Saved, Text]]
    """The files that could not be read, each with the cause."""
    copies: list[Saved]
    """The files that repeat one of `games`."""


class _Entry(Struct, array_like=True):
    release: str
    stamp: Stamp
    result: GameResult | None


def seat_results(log: Log) -> tuple[SeatResult, ...]:
    """Returns how each seat ended a finished game. Raises `RefusedFile`.

    The scores are those that the game announced, even if a later release would count otherwise.
    """
    last = log.file.checkpoint(log.file.cursor)
    # A game can also be over on opening, if an earlier release left it at a question that is no longer asked.
    end = log.resumed(last.position).position if last.position.agenda else log.playable(last.position)
    rules, state = log.rules, log.checked(end.state)
    try:
        counted, seats = rules.results(log.facts, state), rules.status(log.facts, state).seats
        scores = [
            result.score if last.position.agenda or announced.score is None else announced.score
            for announced, result in zip(last.status.seats, counted, strict=True)
        ]
        require({"scores": all(abs(score) <= MAX_NUMBER for score in scores)})
        leaders = {at for at, score in enumerate(scores) if score == max(scores)}
        winners = {at for at in leaders if counted[at].winner} or leaders
        return tuple(
            SeatResult(seat, rules.level_of(state, at), scores[at], at in winners) for at, seat in enumerate(seats)
        )
    except MISFITS as error:
        raise log.file.refusal(error) from error


def result_of(path: Path) -> GameResult | None:
    """Returns a game's result, or None, without loading its rules, if it is unfinished. Raises `RefusedFile`."""
    with closing(GameFile.open(path)) as file:
        if file.cursor < FIRST_CHECKPOINT:
            raise file.damaged()
        position = file.checkpoint(file.cursor).position
        if position.agenda:
            return None
        log = Log(file)
        # Not the seed: a recovered copy may have a new one.
        identity = blake2b(f"{file.basis().rematch}/".encode() + bytes(position.state), digest_size=12).hexdigest()
        return GameResult(file.game, file.name, file.played, seat_results(log), log.rules.names_people, identity)


def cache_file() -> Path:
    return folders.data() / "record.cache"


def read_results(
    files: Sequence[Saved], cache: Path | None = None, go_on: Callable[[int], bool] = lambda done: True
) -> Results:
    """Returns the results in some files. Only those that have changed since the last call are opened.

    Before opening one it tells `go_on` how many are done. If that returns False, it returns what it has so far.
    """
    cache = cache or cache_file()
    cached, refused, found = read_cache(cache, _Entry), [], []
    entries = {saved.file: cached[saved.file] for saved in files if saved.file in cached}
    for done, saved in enumerate(files):
        entry, stamp = entries.get(saved.file), stamp_of(saved.file)
        if entry is None or (entry.release, entry.stamp) != (__version__, stamp):
            if not go_on(done):
                break
            try:
                entry = entries[saved.file] = _Entry(__version__, stamp or Stamp(0, 0, 0, 0), result_of(saved.path))
            except RefusedFile as refusal:  # never cached, as the cause may pass while the file stays the same
                refused.append((saved, refusal.text))
                continue
        if entry.result:
            found.append(Finished(saved, entry.result))
    if entries != cached:
        write_cache(cache, entries)

    originals: dict[str, Finished] = {}
    copies = []
    for game in sorted(found, key=lambda game: (game.ended, game.saved)):
        if originals.setdefault(game.result.identity, game) is not game:
            copies.append(game.saved)
    return Results(list(originals.values()), refused, copies)
