"""Defines everything needed to resume a game, and the inputs by which a person moves it on."""

from msgspec import Raw, Struct

from plancia.engine.questions import Value

Argument = int | str | bool | None


class Frame(Struct, omit_defaults=True):
    """Stands on the agenda for a procedure that has yet to finish."""

    procedure: str
    arguments: tuple[Argument, ...] = ()
    answers: dict[str, Value] = {}
    """The answers so far, by their question's identity."""
    errand: bool = False
    """Whether a person started it as an interruption, and so may drop it."""
    doubts: tuple[str, ...] = ()
    """The questions that a person wants to answer, although the app knows an answer."""
    drawn: dict[str, list[int]] = {}
    """By counter: the rolls and draws that it had made when it was interrupted, which stay its own."""
    app_rolled: dict[str, bool] = {}
    """For each answer from before a change of who rolls: whether the app was rolling then."""


class Position(Struct, frozen=True):
    """Holds a game at rest. With the game's facts and seed, it is enough to play on from."""

    state: Raw
    """The game's own state, as JSON."""
    agenda: list[Frame]
    """A stack: the last frame runs next. The game is over when it is empty."""
    app_rolls: bool = True
    counters: dict[str, int] = {}
    """How many rolls and draws each seat has made for each purpose."""
    turn: int = 0
    """The number of the latest stretch of the log."""
    physical_boards: bool = True
    """Whether the bots' own boards are kept on the table too, as they are in every game of release 1."""


class _Input(Struct, frozen=True, tag_field="kind"):
    pass


class Resume(_Input, frozen=True, tag="resume"):
    """Runs up to the open question."""


class Answer(_Input, frozen=True, tag="answer"):
    """Answers the open question, which it names by its identity."""

    question: str
    value: Value


class Interrupt(_Input, frozen=True, tag="interrupt"):
    """Starts an errand, which runs before the open procedure goes on."""

    procedure: str
    arguments: tuple[Argument, ...] = ()


class Cancel(_Input, frozen=True, tag="cancel"):
    """Drops a half-entered action."""


class Correct(_Input, frozen=True, tag="correct"):
    """Sets the values of one place's editor."""

    place: str
    values: list[Value]


class SetRoller(_Input, frozen=True, tag="set-roller"):
    """Chooses whether the app or the players roll the dice."""

    app_rolls: bool


class SetBoards(_Input, frozen=True, tag="set-boards"):
    """Chooses whether the bots' own boards are kept on the table too, or only on screen."""

    physical: bool


class Doubt(_Input, frozen=True, tag="doubt"):
    """Makes the input after it stop at an answer that the app would give itself, and ask it."""

    known: int


Input = Resume | Answer | Interrupt | Cancel | Correct | SetRoller | SetBoards | Doubt
