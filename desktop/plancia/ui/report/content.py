"""What the summary says, in the current language. Needs neither a display nor fonts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, overload

from msgspec import structs
from PySide6.QtCore import QDateTime

from plancia.engine.events import Event
from plancia.engine.rules import SeatInfo
from plancia.match.log import Log
from plancia.match.scene import TurnRecord
from plancia.ui.controls.number_format import written
from plancia.ui.i18n import game_title, locale, say, sentences, tr
from plancia.ui.paint.seat_letters import with_letters
from plancia.ui.report.brief import Brief, underlined
from plancia.ui.report.phrases import ChangeSummary
from plancia.ui.report.phrases import joined as joined

_LONG_LIST = 20
"""A seat with more figures than this has its zeros left out of the unchanged ones."""


@dataclass(frozen=True)
class StepSummary:
    number: int | None
    """None for an answer that the app gave itself."""
    action: str
    where: str
    why: str
    rule: str
    move: bool
    decision: bool


@dataclass(frozen=True)
class TurnSummary:
    record: TurnRecord
    title: str
    when: str
    seat: SeatInfo | None
    steps: list[StepSummary]
    changes: list[ChangeSummary]
    unchanged: str
    then: str
    ends_seats_round: bool
    """Whether the report has no later turn of that seat in the same round."""

    @property
    def is_bot(self) -> bool:
        return self.seat is not None and self.seat.bot


@dataclass(frozen=True)
class ReportLine:
    label: str
    items: list[str]
    drawn: bool


@dataclass(frozen=True)
class Section:
    """A part of the page for packing a game away."""

    title: str
    entries: list[ReportLine]
    paragraphs: list[str]
    record: TurnRecord | None
    """What to draw above the entries."""
    shared_board: bool = False
    """Whether that is the board that all seats share, which stands beside them instead."""
    whole_map: bool = False
    """Whether that is the game's map."""


@dataclass(frozen=True)
class Report:
    game: str
    title: str
    name: str
    date: str
    turns: Sequence[TurnSummary]
    sections: list[Section] = field(default_factory=list)
    """If there are any, they are the whole report, and its one turn only gives the heading."""
    brief: Brief | None = None
    """The same holds for a brief summary."""

    @classmethod
    def of(cls, log: Log, turn_numbers: Iterable[int]) -> Self:
        """Returns the full report on some turns, dated now.

        It reads each turn when that is wanted, so the log must stay open, and any use may raise `RefusedFile`.
        """
        date = locale().toString(QDateTime.currentDateTime(), "d MMMM yyyy, HH:mm")
        return cls(log.file.game, game_title(log.file.game), log.file.name, date, _Turns(log, list(turn_numbers)))

    @classmethod
    def brief_of(cls, log: Log, turn_numbers: Iterable[int]) -> Self:
        """Returns the brief report on one or more turns, dated now. Raises `RefusedFile`."""
        brief = Brief.of(log, turn_numbers)
        report, first, last = cls.of(log, [brief.last.number]), brief.lines[0], brief.lines[-1]
        when = first.when if first.round == last.round else f"{first.when} – {last.when}"
        heading = replace(report.turns[0], title=tr("report.brief.title"), when=when, seat=None)
        return replace(report, turns=[heading], brief=brief)


class _Turns(Sequence[TurnSummary]):
    """Reads and words each turn when it is wanted, so that a whole game is never in memory."""

    def __init__(self, log: Log, numbers: list[int]) -> None:
        self._log, self._numbers = log, numbers
        turns = ((log.file.turn(number).turn, number) for number in numbers)
        self._ends_of_rounds = set({(turn.round, turn.seat): number for turn, number in turns}.values())
        # A thinking bot may add to the latest turn while its pages are on show.
        self._last = [self._read(number) for number in numbers[-1:]]

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> TurnSummary: ...
    @overload
    def __getitem__(self, index: slice) -> list[TurnSummary]: ...
    def __getitem__(self, index: int | slice) -> TurnSummary | list[TurnSummary]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        return self._last[0] if at == len(self) - 1 else self._read(self._numbers[at])

    def _read(self, number: int) -> TurnSummary:
        return _turn(self._log, with_letters(self._log.turn(number)), number in self._ends_of_rounds)


def at_rest(record: TurnRecord, seat: int | None) -> TurnRecord:
    """Returns the record as if it were a turn of that seat in which nothing has changed."""
    return replace(record, turn=structs.replace(record.turn, seat=seat), steps=[], before=record.after, changes=[])


def kicker(report: Report) -> str:
    if report.brief:
        return tr("report.brief.kicker")
    return tr("report.pack.kicker") if report.sections else tr("report.kicker")


def as_text(report: Report) -> str:
    return "\n\n".join(paragraphs(report))


def paragraphs(report: Report) -> Iterator[str]:
    """Yields the plain text in pieces, which blank lines separate."""
    yield "\n".join([kicker(report), joined(report.title, report.name), report.date])
    if report.brief:
        yield from map("\n".join, report.brief.text_parts())
    elif report.sections:
        yield from map("\n".join, map(_section_lines, report.sections))
    else:
        yield from map("\n".join, map(_turn_lines, report.turns))
    if report.turns and not (report.brief and report.brief.result):
        yield report.turns[-1].then


def _section_lines(section: Section) -> Iterator[str]:
    yield from underlined(section.title)
    yield from (tr("board.value", what=entry.label, value=joined(*entry.items)) for entry in section.entries)
    yield from section.paragraphs


def _turn_lines(turn: TurnSummary) -> Iterator[str]:
    yield from underlined(joined(turn.title, turn.when))
    if not turn.steps:
        yield tr("report.no-steps")
    for step in turn.steps:
        yield f"{step.number:>2}. {step.action}" if step.number else f"  – {step.action}"
        if below := " ".join(filter(None, (step.where, step.why, step.rule))):
            yield f"    {below}"
    if turn.changes:
        yield ""
        yield tr("report.figures")
        yield from (f"    {change.label}: {change.before} → {change.after}" for change in turn.changes)
    if turn.unchanged:
        yield turn.unchanged


def _turn(log: Log, record: TurnRecord, ends_seats_round: bool) -> TurnSummary:
    seat = record.turn.seat
    own_first = sorted(record.changes, key=lambda change: change.figure.seat != seat)
    return TurnSummary(
        record=record,
        title=say(record.turn.title),
        when=say(record.turn.when),
        seat=None if seat is None else record.status.seats[seat],
        steps=[_step(number, step.event) for number, step in record.numbered() if step.event.path is None],
        changes=[ChangeSummary.of(record, change) for change in own_first],
        unchanged=_unchanged(record),
        then=_then(log, record),
        ends_seats_round=ends_seats_round,
    )


def _step(number: int | None, event: Event) -> StepSummary:
    rule = tr("report.rule", rule=tr(event.rule)) if event.rule else ""
    where, why = sentences(event.where), sentences(event.why)
    return StepSummary(number, say(event.text), where, why, rule, event.move, event.is_decision)


def _unchanged(record: TurnRecord) -> str:
    """Lists the figures of the seat whose turn it is. If it has none, one sentence covers the other seats."""
    if record.turn.seat is None or not record.figures:
        return ""
    own = [figure for figure in record.figures if figure.seat == record.turn.seat]
    if own:
        changed = {change.figure.place for change in record.changes}
        listed = [f for f in own if f.place not in changed and (f.value or len(own) <= _LONG_LIST)]
        same = [tr("report.unchanged-figure", figure=f.label, value=written(f.value, money=f.money)) for f in listed]
        return tr("report.unchanged", figures=joined(*same)) if same else ""
    if record.changes:
        return tr("report.rest-unchanged")
    seats = sorted({figure.seat for figure in record.figures})
    return tr("report.all-unchanged", names=[record.status.seats[seat].name for seat in seats])


def _then(log: Log, record: TurnRecord) -> str:
    """Returns what followed a turn: from the log for a past one, and from the game's status for the latest."""
    status = record.status
    if record.number < log.turn_count():
        following = log.file.turn(record.number + 1).turn
        seat, what = following.seat, following.title
    elif status.active == record.turn.seat:
        return say(status.doing) if status.active is None else tr("report.under-way")
    else:
        seat, what = status.active, status.doing
    if seat is None:
        return tr("report.then", what=what)
    player = status.seats[seat]
    return tr("report.then-you") if player.unnamed else tr("report.then-seat", name=player.name)
