"""Read-only pictures of a game, already filtered for what the whole table may see."""

from dataclasses import dataclass, field
from typing import Any

from plancia.engine.events import Event, Step, Turn
from plancia.engine.questions import Question
from plancia.engine.rules import Errand, Figure, Status
from plancia.engine.text import Text


@dataclass(frozen=True)
class Change:
    figure: Figure
    """As it is afterwards."""
    before: int


@dataclass(frozen=True)
class TurnRecord:
    """One stretch of the log, with the game before and after it."""

    number: int
    turn: Turn
    steps: list[Step]
    facts: Any
    before: Any
    after: Any
    status: Status
    figures: list[Figure]
    """All of them, afterwards."""
    changes: list[Change]
    rolled: list[Step] = field(default_factory=list)
    """The answers among the steps that are the app's own dice."""

    @property
    def has_instructions(self) -> bool:
        return any(not step.event.is_answer for step in self.steps)

    def numbered(self) -> list[tuple[int | None, Step]]:
        """The steps with the numbers on their badges. Answers, which are no instructions, have none."""
        numbers = iter(range(1, len(self.steps) + 1))
        return [(None if step.event.is_answer else next(numbers), step) for step in self.steps]

    def marks(self) -> dict[str, int]:
        """For each place that changed, the number of the last step that changed it."""
        return {mark: number for number, step in self.numbered() if number for mark in step.event.marks}


@dataclass(frozen=True)
class Scene:
    """All that the game window shows."""

    game: str
    name: str
    latest: TurnRecord
    checkpoint: int
    question: Question[Any] | None
    token: int
    """Names this very question, so that an answer meant for it cannot answer the next."""
    can_cancel: bool
    errands: list[Errand]
    undo: Text | None
    redo: Text | None
    app_rolls: bool
    earlier: list[TurnRecord] = field(default_factory=list)
    """The turns before the latest that its input also wrote to, or that lead back to the last instruction."""
    undo_topic: Text | None = None
    """A shorter name for the step that `undo` names, if it has one."""

    @property
    def fresh_events(self) -> list[Event]:
        """Those of the latest turn that the last input brought."""
        return [step.event for step in self.latest.steps if step.checkpoint >= self.checkpoint]

    @property
    def status(self) -> Status:
        return self.latest.status
