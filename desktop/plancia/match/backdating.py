"""Finds the bot's turn that a change entered late would have altered."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from plancia.engine.events import Event, Turn
from plancia.engine.position import Answer, Correct, Input, Resume
from plancia.engine.rules import SeatInfo
from plancia.engine.runner import Outcome
from plancia.engine.text import Text, UserError
from plancia.match.log import FIRST_CHECKPOINT, MISFITS, Log

_TURNS_BACK = 6
"""About a round of the table. To put back more would cost more than the mistake."""


@dataclass(frozen=True)
class Backdating:
    """Says how to enter changes before a turn that was decided without them."""

    turn: Turn
    base: int
    """The checkpoint before that turn."""
    corrections: list[Correct]
    """All the lasting ones since then."""
    answers: list[tuple[int, Answer]]
    """What the player has answered since then, each with the number of its turn."""


def backdating(log: Log, cursor: int, seats: tuple[SeatInfo, ...]) -> Backdating | None:
    """Returns the first turn since a person's last that the lasting corrections up to `cursor` would have changed."""
    if not _lasting(log, cursor):
        return None
    numbers = _since_a_person_played(log, cursor, seats)
    corrections = {number: given for number in numbers if (given := _lasting(log, number))}
    last_play = max(set(numbers) - set(corrections), default=cursor)
    for turn, group in groupby(numbers, lambda number: log.file.checkpoint(number).position.turn):
        played = [number for number in group if number not in corrections]
        if not played:
            continue
        base = played[0] - 1
        late = [each for number, given in corrections.items() if number > base for each in given]
        known = [each for number, given in corrections.items() if base < number < last_play for each in given]
        outcome = _told(log, base, late, played)
        steps = [step for number in played for step in log.tail.steps_of_checkpoint(number)]
        logged = [step.event.text for step in steps if not step.event.is_answer]
        if outcome is None or outcome[: len(logged)] == logged:
            continue
        # An earlier late change, whose offer was not taken, may be what makes the difference.
        before = _told(log, base, known, played) if known else logged
        if before is not None and outcome[: len(before)] != before:
            stored = (log.file.checkpoint(number) for number in range(base + 1, cursor + 1))
            answers = [(each.position.turn, last) for each in stored if isinstance(last := each.inputs[-1], Answer)]
            return Backdating(log.tail.turn(turn).turn, base, late, answers)
    return None


def _lasting(log: Log, number: int) -> list[Correct]:
    """Returns the lasting corrections that a checkpoint holds."""
    if given := [each for each in log.tail.checkpoint(number).inputs if isinstance(each, Correct)]:
        with suppress(KeyError):
            state = log.valid_state(bytes(log.position(number - 1).state))
            return [each for each in given if log.rules.editor(log.facts, state, each.place).lasting]
    return []


def _since_a_person_played(log: Log, cursor: int, seats: tuple[SeatInfo, ...]) -> range:
    """Returns the checkpoints of the latest turns that were no person's, and no part of the setup."""
    latest = log.tail.checkpoint(cursor).position.turn
    for number in range(cursor, FIRST_CHECKPOINT, -1):
        reached = log.tail.checkpoint(number).position.turn
        turn = log.tail.turn(reached).turn
        if latest - reached >= _TURNS_BACK or not turn.round or (turn.seat is not None and not seats[turn.seat].bot):
            return range(number + 1, cursor + 1)
    return range(FIRST_CHECKPOINT + 1, cursor + 1)


def _told(log: Log, base: int, corrections: list[Correct], played: list[int]) -> list[Text] | None:
    """Returns the steps of some checkpoints had the corrections come first; None if they could not have."""
    with suppress(UserError, *MISFITS):
        outcome = log.runner.run(log.position(base), [Resume(), *corrections])
        log.playable(outcome.position)
        events: list[Event] = []
        for number in played:
            if inputs := _fitting(outcome, log.file.checkpoint(number).inputs):
                outcome = log.runner.run(outcome.position, inputs)
                events += [event for _, event in outcome.events]
        return [event.text for event in events if not event.is_answer]
    return None


def _fitting(outcome: Outcome, inputs: list[Input]) -> list[Input]:
    """Returns a checkpoint's inputs, or none if they only answer a question that is no longer asked."""
    match inputs:
        case [Resume(), Answer(question=question)] if question != outcome.identity:
            return []
    return inputs
