"""Chooses the steps that the turn panel lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from plancia.engine.events import Event, Step
from plancia.engine.text import Text, text
from plancia.match.scene import Scene, TurnRecord

_TURNS_OF_GRACE = 6
"""A move that was never in sight stays listed for about a round of the table. After that, the log has it."""


@dataclass(frozen=True)
class ListedStep:
    """One line of the list: a step of the log with its number and its turn's title, or something to put back."""

    event: Event
    number: int | None = None
    step: Step | None = None
    """The step is None for something to put back, which is no step of the log."""
    turn: Text | None = None
    rolled: bool = False

    @property
    def turn_number(self) -> int | None:
        return self.step.turn if self.step else None

    def is_behind(self, scene: Scene) -> bool:
        """Returns whether its turn is over and the player has gone on since."""
        step = self.step
        return step is not None and step.turn < scene.latest.number and step.checkpoint < scene.checkpoint

    @classmethod
    def to_put_back(cls, what: Text) -> "ListedStep":
        return cls(Event(what, move=True))


def title_of(record: TurnRecord) -> Text:
    return record.turn.title if record.turn.round else text("steps.checklist")


def lines_of(record: TurnRecord) -> list[ListedStep]:
    title = title_of(record)
    return [ListedStep(step.event, number, step, title, step in record.rolled) for number, step in record.numbered()]


def turn_to_list(scene: Scene) -> TurnRecord:
    """Returns the latest turn that has steps, or the latest of all if none has."""
    return next((record for record in reversed([*scene.earlier, scene.latest]) if record.steps), scene.latest)


def lines_to_list(scene: Scene, unread: Sequence[ListedStep]) -> list[ListedStep]:
    """Returns a turn's lines, after the moves of earlier turns that are `unread` or came with the same input."""
    record = turn_to_list(scene)
    earlier = [turn for turn in scene.earlier if turn.number < record.number]
    whole = next((turn for turn in reversed([*earlier, record]) if turn.has_instructions), None)
    fresh = [
        line
        for turn in earlier
        for line in lines_of(turn)
        if line.step
        and line.number
        and (turn is whole or (line.event.move and line.step.checkpoint >= scene.checkpoint))
    ]
    left = [
        line
        for line in unread
        if line.step
        and 0 < record.number - line.step.turn <= _TURNS_OF_GRACE
        and line.step.checkpoint <= scene.checkpoint
        if line.event.move and line not in fresh
    ]
    return [*left, *fresh, *lines_of(record)]
