"""Reads from a finished game how the score stood at the end of each round."""

from bisect import bisect_right
from dataclasses import dataclass

from plancia.engine.rules import Standing
from plancia.engine.text import Text
from plancia.match.log import MISFITS, Log


@dataclass(frozen=True)
class RoundEnd:
    """Holds each seat's score, had the game ended with a round. Round 0 is the setup."""

    round: int
    when: Text
    standings: list[Standing]


def round_ends(log: Log) -> list[RoundEnd]:
    """Returns the end of every round but the last, whose score is the result. Raises `RefusedFile`.

    It reads the states with their secrets, so call it only once the game is over.
    """
    file, turns, ends = log.file, range(1, log.turn_count() + 1), []
    first = 0
    while first < len(turns):
        begun = file.turn(turns[first]).turn
        # A search, since a long game has a thousand turns and only a few rounds.
        first = bisect_right(turns, begun.round, first + 1, key=lambda number: file.turn(number).turn.round)
        if first < len(turns):
            state = log.checked(file.turn(turns[first]).state)
            try:
                ends.append(RoundEnd(begun.round, begun.when, log.rules.standings(log.facts, state)))
            except MISFITS as error:
                raise file.refusal(error) from error
    return ends
