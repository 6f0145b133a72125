"""Keeps the end of a game in memory, so that an answer need not read back what it has just written."""

from typing import TypeVar

import msgspec

from plancia.engine.events import Step
from plancia.engine.runner import Outcome, TurnStart
from plancia.storage.gamefile import Checkpoint, GameFile

T = TypeVar("T")

_TURNS_KEPT = 4


class Tail:
    """Reads a game's file, and answers from memory for the checkpoint and the turns that were last appended."""

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self._number = -1
        self._checkpoint: Checkpoint | None = None
        self._written: list[Step] = []
        self._turns: dict[int, tuple[TurnStart, list[Step]]] = {}

    def append(self, after: int, checkpoint: Checkpoint, outcome: Outcome) -> None:
        """Stores a checkpoint as `GameFile.append` does. Nothing is remembered unless the write succeeds."""
        self.file.append(after, checkpoint, outcome)
        turns = self._turns if after == self._number else {}
        turns |= {start.number: (start, []) for start in outcome.turns}
        self._number, self._checkpoint = after + 1, _as_stored(checkpoint)
        self._written = [Step(self._number, turn, _as_stored(event)) for turn, event in outcome.events]
        for step in self._written:
            if step.turn in turns:
                turns[step.turn][1].append(step)
        self._turns = dict(list(turns.items())[-_TURNS_KEPT:])

    def holds(self, checkpoint: int) -> bool:
        """Whether that checkpoint is the one in memory."""
        return checkpoint == self._number <= self.file.last

    def checkpoint(self, number: int) -> Checkpoint:
        return self._checkpoint if self._checkpoint and self.holds(number) else self.file.checkpoint(number)

    def steps_of_checkpoint(self, number: int) -> list[Step]:
        return list(self._written) if self.holds(number) else self.file.steps_between(number - 1, number)

    def turn(self, number: int) -> TurnStart:
        return self._turns[number][0] if number in self._turns else self.file.turn(number)

    def steps_of_turn(self, number: int, up_to: int) -> list[Step]:
        if number not in self._turns:
            return self.file.steps_of_turn(number, up_to)
        return [step for step in self._turns[number][1] if step.checkpoint <= up_to]


def _as_stored(record: T) -> T:
    """Returns a record as the file would give it back, sharing no list with the caller."""
    return msgspec.json.decode(msgspec.json.encode(record), type=type(record))
