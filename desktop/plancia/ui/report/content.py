"""What the summary says, in the current language. Needs neither a display nor fonts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from PySide6.QtCore import QDateTime

from plancia.engine.events import Event
from plancia.engine.rules import SeatInfo
from plancia.match.log import Log
from plancia.match.scene import Change, TurnRecord
from plancia.ui.i18n import game_title, isolated, locale, say, sentences, tr
from plancia.ui.paint.seat_letters import with_letters

SEPARATOR = " · "
_LONG_LIST = 20
"""A seat with more figures than this has its zeros left out of the unchanged ones."""


@dataclass(frozen=True)
class StepSummary:
    number: int | None
    """None for an answer that the app gave itself."""
    action: str
    why: str
    rule: str
    move: bool


@dataclass(frozen=True)
class ChangeSummary:
    label: str
    before: int
    after: int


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


@dataclass(frozen=True)
class Report:
    game: str
    title: str
    name: str
    date: str
    turns: list[TurnSummary]
    sections: list[Section] = field(default_factory=list)
    """If there are any, they are the whole report, and its one turn only gives the heading."""

    @classmethod
    def of(cls, log: Log, turn_numbers: Iterable[int]) -> Self:
        """Returns the report on some turns, dated now. Raises `RefusedFile` if a turn cannot be read."""
        date = locale().toString(QDateTime.currentDateTime(), "d MMMM yyyy, HH:mm")
        turns = [_turn(log, with_letters(log.turn(number))) for number in turn_numbers]
        return cls(log.file.game, game_title(log.file.game), log.file.name, date, turns)


def joined(*parts: str) -> str:
    return SEPARATOR.join(isolated(part) for part in parts if part)


def kicker(report: Report) -> str:
    return tr("report.pack.kicker") if report.sections else tr("report.kicker")


def as_text(report: Report) -> str:
    head = [kicker(report), joined(report.title, report.name), report.date]
    bodies = map(_section_lines, report.sections) if report.sections else map(_turn_lines, report.turns)
    parts = ["\n".join(lines) for lines in (head, *bodies)]
    if report.turns:
        parts.append(report.turns[-1].then)
    return "\n\n".join(parts)


def _section_lines(section: Section) -> Iterator[str]:
    yield section.title
    yield "-" * len(section.title)
    yield from (tr("board.value", what=entry.label, value=joined(*entry.items)) for entry in section.entries)
    yield from section.paragraphs


def _turn_lines(turn: TurnSummary) -> Iterator[str]:
    heading = joined(turn.title, turn.when)
    yield heading
    yield "-" * len(heading)
    if not turn.steps:
        yield tr("report.no-steps")
    for step in turn.steps:
        yield f"{step.number:>2}. {step.action}" if step.number else f"  – {step.action}"
        if step.why or step.rule:
            yield "    " + f"{step.why} {step.rule}".strip()
    if turn.changes:
        yield ""
        yield tr("report.figures")
        yield from (f"    {change.label}: {change.before} → {change.after}" for change in turn.changes)
    if turn.unchanged:
        yield turn.unchanged


def _turn(log: Log, record: TurnRecord) -> TurnSummary:
    seat = record.turn.seat
    own_first = sorted(record.changes, key=lambda change: change.figure.seat != seat)
    return TurnSummary(
        record=record,
        title=say(record.turn.title),
        when=say(record.turn.when),
        seat=None if seat is None else record.status.seats[seat],
        steps=[_step(number, step.event) for number, step in record.numbered() if step.event.path is None],
        changes=[_change(record, change) for change in own_first],
        unchanged=_unchanged(record),
        then=_then(log, record),
    )


def _step(number: int | None, event: Event) -> StepSummary:
    rule = tr("report.rule", rule=tr(event.rule)) if event.rule else ""
    return StepSummary(number, say(event.text), sentences((*event.where, *event.why)), rule, event.move)


def _change(record: TurnRecord, change: Change) -> ChangeSummary:
    figure = change.figure
    label = say(figure.label)
    if figure.seat != record.turn.seat:
        label = tr("figure.of-seat", name=record.status.seats[figure.seat].name, figure=label)
    return ChangeSummary(label, change.before, figure.value)


def _unchanged(record: TurnRecord) -> str:
    """Lists the figures of the seat whose turn it is. If it has none, one sentence covers the other seats."""
    if record.turn.seat is None or not record.figures:
        return ""
    own = [figure for figure in record.figures if figure.seat == record.turn.seat]
    if own:
        changed = {change.figure.place for change in record.changes}
        listed = [f for f in own if f.place not in changed and (f.value or len(own) <= _LONG_LIST)]
        same = [tr("report.unchanged-figure", figure=f.label, value=f.value) for f in listed]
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
