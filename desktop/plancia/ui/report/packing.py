"""The report for packing a game away: how it stands now, rather than what happened."""

from dataclasses import replace

from msgspec import structs

from plancia.match.log import Log
from plancia.match.scene import TurnRecord
from plancia.ui.boards.kit import PackedSection, kit_of
from plancia.ui.i18n import say, tr
from plancia.ui.report.content import Report, ReportLine, Section


def packing_report(log: Log, notes: str | None = None) -> Report:
    """Returns the report on how the game stands now. Raises `RefusedFile` if the latest turn cannot be read."""
    report = Report.of(log, [log.turn_count()])
    (latest,) = report.turns
    record = latest.record
    heading = replace(latest, title=tr("report.pack.title"), when=say(record.status.when), seat=None)
    sections = [_section(record, section) for section in kit_of(report.game).packing(record, notes)]
    return replace(report, turns=[heading], sections=sections)


def _section(record: TurnRecord, section: PackedSection) -> Section:
    entries = [ReportLine(say(line.label), [*map(say, line.items)] or ["–"], line.drawn) for line in section.lines]
    paragraphs = [line for line in section.prose.splitlines() if line.strip()]
    drawn = None if section.seat is None else _at_rest(record, section.seat)
    return Section(say(section.title), entries, paragraphs, drawn)


def _at_rest(record: TurnRecord, seat: int) -> TurnRecord:
    """Returns the record as if it were a turn of that seat in which nothing has changed."""
    return replace(record, turn=structs.replace(record.turn, seat=seat), steps=[], before=record.after, changes=[])
