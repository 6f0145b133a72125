"""Builds a whole game, in a new file, from what is left of a damaged one.

Each checkpoint holds the full position, so the game stands at the last whole one even if earlier ones are lost.
"""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, structs

from plancia.engine.events import Event, Turn
from plancia.engine.position import Position, Resume
from plancia.engine.questions import MAX_NAME_LENGTH
from plancia.engine.rules import Status
from plancia.engine.runner import Outcome, TurnStart
from plancia.engine.text import Text, UserError, text
from plancia.games import GAMES, rules_of
from plancia.match.log import FIRST_CHECKPOINT, MISFITS, Log
from plancia.match.plausibility import check_status, check_turn
from plancia.storage import charts, format, release1
from plancia.storage.files import refuse_if_game
from plancia.storage.format import BrokenFile, DamagedFile, RefusedFile
from plancia.storage.gamefile import Basis, Checkpoint, GameFile, Head, StoredTurn
from plancia.storage.salvage import Remains, remains_of

T = TypeVar("T")

_MOST_TURNS_LOST = 5000


@dataclass(frozen=True)
class Recovered:
    reached: int
    """The number, in the original, of the checkpoint at which the copy stands."""
    played: int | None
    """The one at which the original stood, if that is still known."""
    status: Status
    label: Text
    has_gaps: bool
    """Whether a part of the earlier history is missing."""
    has_new_basis: bool
    """Whether the seed and the figures had to be replaced."""
    has_lost_charts: bool = False
    """Whether charts of the user's own were among those figures."""

    def account(self) -> tuple[Text, ...]:
        said = [text("recovery.stands", when=self.status.when, step=self.label)]
        if self.played is None:
            said.append(text("recovery.end-unknown"))
        elif self.played > self.reached:
            said.append(text("recovery.lost", n=self.played - self.reached))
        else:
            said.append(text("recovery.all"))
        said += [text("recovery.gaps")] * self.has_gaps + [text("recovery.new-basis")] * self.has_new_basis
        said += [text("recovery.lost-charts")] * self.has_lost_charts
        return tuple(said)


def is_recoverable(path: Path, refusal: UserError | Text) -> bool:
    """Returns whether recovery is worth offering: only a part of the file is at fault, and a checkpoint is whole.

    Pass the error. Its message alone is accepted for programs written against the first release.
    """
    if not (release1.tells_of_broken_file(refusal) if isinstance(refusal, Text) else isinstance(refusal, BrokenFile)):
        return False
    with suppress(UserError, OSError):
        return path.is_file() and any(number >= FIRST_CHECKPOINT for number in remains_of(path).checkpoints)
    return False


def recover(path: Path, target: Path, progress: Callable[[float], None] = lambda share: None) -> Recovered:
    """Writes what is whole of a game to `target`, and leaves the original. Raises `UserError`, leaving no copy."""
    refuse_if_game(target, path)
    try:
        format.stored_version(path)
    except RefusedFile as refusal:
        if not is_recoverable(path, refusal):
            raise
    remains = remains_of(path)
    head = next(_decoded(Head, *remains.singles), None)
    stored_basis = next(_decoded(Basis, *remains.singles), None)
    if head and head.game not in GAMES:
        raise RefusedFile("file.newer", path)
    for basis in (stored_basis, None) if stored_basis else (None,):
        for game in [head.game] if head else GAMES:
            with suppress(RefusedFile):
                return _Rebuilding(path, remains, game, head, basis).write(target, progress)
    raise RefusedFile("recovery.nothing", path)


class _Rebuilding:
    """Rebuilds a game from its remains. Raises `RefusedFile` if no checkpoint of that game is whole."""

    def __init__(self, path: Path, remains: Remains, game: str, head: Head | None, basis: Basis | None) -> None:
        self._path, self._remains, self._game, self._head = path, remains, game, head
        self._has_new_basis, self._has_gaps, self._has_lost_charts = basis is None, False, False
        self._basis = basis or Basis(
            zlib.crc32(b"".join(remains.turns.values())), Raw(msgspec.json.encode(_standard_facts(game, remains)))
        )
        self._latest_turn = Turn(text("recovery.lost-turn"), text("recovery.lost-turn"), 0)

    def write(self, target: Path, progress: Callable[[float], None]) -> Recovered:
        first = next(_decoded(Checkpoint, *(row for rows in self._remains.checkpoints.values() for row in rows)), None)
        if first is None:
            raise DamagedFile(self._path)
        opening = self._opening(first)
        with suppress(msgspec.MsgspecError, *MISFITS):
            opening = structs.replace(opening, position=self._fitted(opening.position))
        name = self._head.name[:MAX_NAME_LENGTH] if self._head else ""
        with GameFile.creating(target, self._game, name, self._basis, opening) as file:
            numbers = [number for number in self._remains.checkpoints if number >= FIRST_CHECKPOINT]
            log, kept = Log(file), [0]
            before = opening.position
            for done, number in enumerate(numbers):
                progress(done / len(numbers))
                if found := self._whole(log, before, kept[-1], number):
                    file.append(len(kept) - 1, *found)
                    before = found[0].position
                    kept.append(number)
            if len(kept) == 1:
                raise file.damaged()
            played = self._head.cursor if self._head else None
            cursor = sum(played is None or number <= played for number in kept[1:])
            file.move_cursor(max(cursor, FIRST_CHECKPOINT))
            now = file.checkpoint(file.cursor)
            losses = (self._has_gaps, self._has_new_basis, self._has_lost_charts)
            return Recovered(kept[file.cursor], played, now.status, now.label, *losses)

    def _fitted(self, position: Position) -> Position:
        """Returns a position that needs none of the user's own charts, if the figures have been replaced."""
        if not self._has_new_basis:
            return position
        rules, agenda = rules_of(self._game), list(position.agenda)
        state = msgspec.json.decode(position.state, type=rules.state_type)
        if not rules.use_printed_charts(rules.load_facts(), state, agenda, _has_own_chart):
            return position
        self._has_lost_charts = True
        return structs.replace(position, state=Raw(msgspec.json.encode(state)), agenda=agenda)

    def _opening(self, first: Checkpoint) -> Checkpoint:
        """Returns checkpoint 0. If it is lost, the earliest state stands in, since undo never goes that far."""
        if not first.position.turn:
            return first
        return Checkpoint(text("history.new-game"), [], Position(first.position.state, []), first.status)

    def _whole(self, log: Log, before: Position, previous: int, number: int) -> tuple[Checkpoint, Outcome] | None:
        """Returns a checkpoint with its part of the log, if the game can be played on from it."""
        candidates = _decoded(Checkpoint, *self._remains.checkpoints[number])
        for checkpoint in sorted(candidates, key=lambda candidate: candidate.position.turn):
            position = checkpoint.position
            if not max(before.turn, 1) <= position.turn <= before.turn + _MOST_TURNS_LOST:
                continue
            with suppress(RefusedFile, msgspec.MsgspecError, *MISFITS):
                check_status(checkpoint.status)
                position = self._fitted(position)
                fitted = structs.replace(checkpoint, position=position)
                log.resumed(position)
                outcome = self._stored_log(log, before, position, range(previous + 1, number + 1))
                return self._completed(log, before, fitted, outcome, follows=number == previous + 1)
        return None

    def _completed(
        self, log: Log, before: Position, checkpoint: Checkpoint, stored: Outcome, *, follows: bool
    ) -> tuple[Checkpoint, Outcome]:
        turns = range(before.turn + 1, checkpoint.position.turn + 1)
        is_whole = (len(stored.events), len(stored.turns)) == (checkpoint.steps, len(turns))
        outcome = stored if follows and is_whole else _replayed(log, before, checkpoint)
        if outcome is None:
            self._has_gaps = True
            outcome = stored
            # Without the inputs that led to them, the app's own answers could not be overruled.
            outcome.events = [(turn, event) for turn, event in stored.events if event.known is None]
            checkpoint = structs.replace(checkpoint, inputs=[Resume()])
        elif not follows:
            self._has_gaps = True
        found = {start.number: start for start in outcome.turns}
        outcome.turns = []
        for number in turns:
            lost = structs.replace(self._latest_turn, title=text("recovery.lost-turn"), seat=None)
            outcome.turns.append(found.get(number) or TurnStart(number, lost, checkpoint.position.state))
            self._latest_turn = outcome.turns[-1].turn
        return structs.replace(checkpoint, steps=len(outcome.events)), outcome

    def _stored_log(self, log: Log, before: Position, after: Position, checkpoints: range) -> Outcome:
        outcome = Outcome(after)
        for number in range(before.turn + 1, after.turn + 1):
            for stored in _decoded(StoredTurn, self._remains.turns.get(number, b"")):
                with suppress(RefusedFile, msgspec.MsgspecError, ValueError):
                    state = self._fitted(Position(stored.state, [])).state
                    check_turn(stored.turn, len(log.rules.status(log.facts, log.view(state)).seats))
                    outcome.turns.append(TurnStart(number, stored.turn, state))
        steps, least = self._remains.steps, before.turn
        for checkpoint in (
            checkpoints if len(checkpoints) < len(steps) else sorted(c for c in steps if c in checkpoints)
        ):
            for turn, data in steps.get(checkpoint, []):
                for event in _decoded(Event, data) if least <= turn <= after.turn else ():
                    outcome.events.append((turn, event))
                    least = turn
        return outcome


def _standard_facts(game: str, remains: Remains) -> object:
    rules = rules_of(game)
    for number in sorted(remains.checkpoints):
        for checkpoint in _decoded(Checkpoint, *remains.checkpoints[number]):
            for state in _decoded(rules.state_type, bytes(checkpoint.position.state)):
                return rules.standard_facts(state)
    return rules.load_facts()


def _has_own_chart(key: str) -> bool:
    return os.path.lexists(charts.path_of(key))


def _replayed(log: Log, before: Position, checkpoint: Checkpoint) -> Outcome | None:
    """Returns the lost part of a log, if the checkpoint's inputs lead to its very position again."""
    with suppress(UserError, *MISFITS):
        outcome = log.runner.run(log.playable(before), checkpoint.inputs)
        if msgspec.json.encode(outcome.position) == msgspec.json.encode(log.playable(checkpoint.position)):
            return outcome
    return None


def _decoded(kind: type[T], *records: bytes) -> Iterator[T]:
    for data in records:
        try:
            yield msgspec.json.decode(data, type=kind)
        except (msgspec.MsgspecError, RecursionError, UnicodeError):
            continue
