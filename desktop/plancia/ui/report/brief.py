"""What the brief summary says: the result, the standings, and a line or two for each turn. Needs no display."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from plancia.engine.events import Event
from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text
from plancia.match.log import Log
from plancia.match.scene import TurnRecord
from plancia.storage import release1
from plancia.ui.i18n import isolated, say, tr
from plancia.ui.paint.seat_letters import with_letters
from plancia.ui.report.phrases import SEPARATOR, change_phrases, joined

UNKNOWN = "?"
_TEXT_WIDTH = 160
"""The most characters on the second line of a turn in plain text."""
_MOST_DETAILS = 8
"""No two lines hold more moves than this, nor more figures."""


@dataclass(frozen=True, slots=True)
class TurnLine:
    """Tells one turn by its headline, and by as many of its moves and changed figures as there is room for."""

    round: int
    when: str
    seat: SeatInfo | None
    headline: str
    moves: tuple[str, ...]
    figures: tuple[str, ...]
    left_out: int = 0
    """How many more moves there were."""

    @property
    def moves_text(self) -> str:
        more = [tr("report.brief.more", n=self.left_out)] if self.left_out and self.moves else []
        return "; ".join([*self.moves, *more])

    @property
    def details(self) -> str:
        return SEPARATOR.join(filter(None, (self.moves_text, *self.figures)))

    def shortened(self, fits: Callable[[Self], bool]) -> Self:
        """Returns the line with whole details dropped from the end until it fits. The headline always stays."""
        moves, figures = len(self.moves), len(self.figures)
        # Details go in turn from both lists. If not even one move fits, a figure may.
        kept = [
            *((moves, n) for n in range(figures, 2, -1)),
            *((n, min(figures, 2)) for n in range(moves, 1, -1)),
            *((2, 1), (1, 2), (1, 1), (1, 0), (0, 2), (0, 1)),
        ]
        lines = (self._keeping(m, f) for m, f in kept if m <= moves and f <= figures)
        return next((line for line in lines if fits(line)), self._keeping(0, 0))

    def _keeping(self, moves: int, figures: int) -> Self:
        left_out = self.left_out + len(self.moves) - moves
        return replace(self, moves=self.moves[:moves], figures=self.figures[:figures], left_out=left_out)


@dataclass(frozen=True)
class SeatScore:
    seat: SeatInfo
    points: list[int | None]
    total: int | None
    winner: bool

    @property
    def cells(self) -> list[str]:
        """Returns the points of each part and then the total, as they are written."""
        return [UNKNOWN if points is None else str(points) for points in (*self.points, self.total)]


@dataclass(frozen=True)
class ScoreTable:
    title: str
    parts: list[str]
    rows: list[SeatScore]
    """The winners first, and then by falling total."""

    @property
    def note(self) -> str:
        return tr("standings.unknown") if any(None in row.points for row in self.rows) else ""


@dataclass(frozen=True)
class Brief:
    result: str
    """Empty unless the turns reach the end of the game."""
    scores: ScoreTable
    lines: list[TurnLine]
    last: TurnRecord
    last_bot: int | None
    """The bot that played last, or else the first at the table."""
    marks: tuple[str, ...] = ()
    """The places that the turns changed, leaving out the setup."""

    @classmethod
    def of(cls, log: Log, turn_numbers: Iterable[int]) -> Self:
        """Returns the brief on one or more turns, as the whole table may see them. Raises `RefusedFile`."""
        lines, last_bot, marks = [], None, dict[str, int]()
        for number in turn_numbers:
            record = with_letters(log.turn(number))
            lines.append(line := _line(record))
            marks |= record.marks() if record.turn.round else {}
            last_bot = record.turn.seat if line.seat and line.seat.bot else last_bot
        if last_bot is None:
            last_bot = next((number for number, seat in enumerate(record.status.seats) if seat.bot), None)
        is_over = record.number == log.turn_count() and log.file.is_finished()
        result = say(record.status.doing) if is_over else ""
        return cls(result, _scores(log, record, is_over=is_over), lines, record, last_bot, tuple(marks))

    def text_parts(self) -> Iterator[list[str]]:
        """Yields the paragraphs of the plain text, each as its lines."""
        if self.result:
            yield [self.result]
        scores = self.scores
        yield [
            *underlined(scores.title),
            *(_score_text(scores, row) for row in scores.rows),
            *filter(None, [scores.note]),
        ]
        for _, of_round in groupby(self.lines, lambda line: line.round):
            lines = list(of_round)
            yield [*underlined(lines[0].when), *(words for line in lines for words in _turn_text(line))]


def underlined(title: str) -> list[str]:
    return [title, "-" * len(title)]


def _score_text(scores: ScoreTable, row: SeatScore) -> str:
    *points, total = row.cells
    parts = (tr("report.unchanged-figure", figure=part, value=n) for part, n in zip(scores.parts, points, strict=True))
    scored = tr("board.value", what=row.seat.name, value=total)
    return scored if row.total is None else f"{scored} = {joined(*parts)}"


def _turn_text(line: TurnLine) -> Iterator[str]:
    yield f"- {line.headline}"
    if details := line.shortened(lambda line: len(line.details) <= _TEXT_WIDTH).details:
        yield f"    {details}".replace("\N{NO-BREAK SPACE}", " ")


def _scores(log: Log, record: TurnRecord, *, is_over: bool) -> ScoreTable:
    standings = log.rules.standings(log.facts, record.after)
    winners = [result.winner for result in log.rules.results(log.facts, record.after)] if is_over else []
    rows = [
        SeatScore(seat, [part.points for part in standing.parts], standing.total, is_over and winners[number])
        for number, (seat, standing) in enumerate(zip(record.status.seats, standings, strict=True))
    ]
    rows.sort(key=lambda row: (not row.winner, row.total is None, -(row.total or 0)))
    title = tr("standings.final") if is_over else tr("report.brief.standings")
    return ScoreTable(title, [say(part.label) for part in standings[0].parts], rows)


def _line(record: TurnRecord) -> TurnLine:
    turn = record.turn
    seat = None if turn.seat is None else record.status.seats[turn.seat]
    headline = record.headline or release1.headline_among(step.event.text for step in record.steps)
    if len(parts := record.parts.values()) > 1:
        events = [step.event for step in record.steps if step.event.is_decision and step.event.text in parts]
        changes = record.bookkeeping
    elif record.headline:
        events, changes = [move.event for move in record.moves if not move.event.bookkeeping], record.bookkeeping
    else:
        events, changes = _telling_steps(record), [c for c in record.changes if not c.figure.mirrors]
    heading = _heading(record, headline, seat)
    moves = [_without_name(say(event.text), seat) for event in events]
    moves = [_times(move, len(list(run))) for move, run in groupby(moves) if move.casefold() not in heading.casefold()]
    figures = change_phrases(record, changes) if turn.round else []
    return TurnLine(
        turn.round,
        say(turn.when),
        seat,
        heading,
        tuple(moves[:_MOST_DETAILS]),
        tuple(figures[:_MOST_DETAILS]),
        len(moves[_MOST_DETAILS:]),
    )


def _heading(record: TurnRecord, stated: Text | None, seat: SeatInfo | None) -> str:
    """Returns a headline that also says whose turn, or which part of the game, it is."""
    title = say(record.turn.title)
    headline = say(stated) if stated else title
    subject = say(seat.name) if seat else title
    is_named = subject.casefold() in headline.casefold() or headline == title or (seat is not None and seat.unnamed)
    if is_named:
        return headline
    label, _, rest = headline.partition(": ")
    return joined(subject, _capitalised(rest) if rest and label in subject else headline)


def _telling_steps(record: TurnRecord) -> list[Event]:
    """Returns the decisions and the moves of a turn that has no headline, as none of release 1 has.

    A move with no `back` is one that a changed figure tells too, so it counts only if there is nothing else to say.
    """
    moves = {id(move.steps[0]): move.event for move in record.moves}
    events = [step.event if step.event.is_decision else moves.get(id(step)) for step in record.steps]
    told = [event for event in events if event and not event.bookkeeping and not release1.is_routine(event.text)]
    return [event for event in told if event.is_decision or event.back] or told


def _without_name(words: str, seat: SeatInfo | None) -> str:
    """Returns a step without the label of the seat whose turn it is, which the headline has named."""
    name = isolated(seat.name) if seat else ""
    rest = words.removeprefix(f"{name}: ").removeprefix(f"{name}{SEPARATOR}")
    return words if rest == words else _capitalised(rest)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _times(move: str, count: int) -> str:
    return move if count == 1 else f"{move} ×{count}"
