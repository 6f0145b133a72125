"""Defines the entries of the log, which the screen and the printed summary both show."""

from collections.abc import Iterable

from msgspec import Struct

from plancia.engine.text import Text, Word


class Event(Struct, frozen=True, omit_defaults=True):
    """Records one thing that happened, with its reasons, as messages that any language can word."""

    text: Text
    why: tuple[Text, ...] = ()
    rule: str = ""
    """The catalogue id of the rule's heading."""
    move: bool = False
    """Whether the player must move something on the table."""
    back: Text | None = None
    """How to take that move back, unless a changed `Figure` already says so."""
    marks: tuple[str, ...] = ()
    """The places of the board that it changed."""
    audience: tuple[int, ...] | None = None
    """The seats that may see it; None means everybody."""
    known: int | None = None
    """For an answer that the app gave itself: its number within the checkpoint, by which it is overruled."""
    path: Text | None = None
    """For an answer on the way through a flowchart: the name of that step. It is no instruction."""
    question: Text | None = None
    """For an answer: what was asked."""
    answer: Word | None = None
    """For an answer: how it reads."""
    rolled: bool = False
    """Whether the answer is a roll that the app made."""
    replaced_dice: tuple[int, ...] = ()
    """For a new roll of dice that stay on the table: the faces that they showed before."""
    bookkeeping: bool = False
    """Whether it concerns only a bot's own board. It is also a `move` if that board is kept on the table."""
    headline: Text | None = None
    """What the turn has come to, in a few words. The last one in a turn heads it."""
    where: tuple[Text, ...] = ()
    """For a move: how to find the place or choose the piece. Unlike a reason, it always shows."""
    piece: str = ""
    """For a move with an amount: the piece and the place, by which `net_moves` adds it to others."""
    opposite: str = ""
    """The id of the message that moves that piece the other way, with the same placeholders."""
    chooses: bool = False
    """For an answer: whether it picked a place of the board, which is then the first of its `marks`."""

    @property
    def is_answer(self) -> bool:
        return self.known is not None or self.path is not None

    @property
    def is_decision(self) -> bool:
        """Whether it only says what happened or was chosen, with nothing to move and nothing to keep count of."""
        return not (self.move or self.bookkeeping or self.is_answer)


class Turn(Struct, frozen=True, omit_defaults=True):
    """Names a stretch of the log: a seat's turn, or a part of the game that is nobody's, such as setup."""

    title: Text
    when: Text
    round: int
    seat: int | None = None
    has_parts: bool = False
    """Whether each headline heads only the moves that follow it, as when several realms make peace."""


class Step(Struct, frozen=True):
    """Places an event in the log, by the checkpoint that wrote it and the turn that it belongs to."""

    checkpoint: int
    turn: int
    event: Event


def visible(steps: Iterable[Step], viewer: int | None = None) -> list[Step]:
    """Returns the steps that a seat may see, or without a viewer those that the whole table may see."""
    return [step for step in steps if step.event.audience is None or viewer in step.event.audience]
