"""The report for packing a game away: how it stands now, rather than what happened."""

from dataclasses import replace

from plancia.match.log import Log
from plancia.match.scene import TurnRecord
from plancia.ui.boards.kit import PackedSection, kit_of
from plancia.ui.i18n import say, tr
from plancia.ui.report.content import Report, ReportLine, Section, at_rest


def packing_report(log: Log, notes: str | None = None) -> Report:
    """Returns the report on how the game stands now. Raises `RefusedFile` if the latest turn cannot be read.

    While the bots' own boards live on screen, it lists nothing of theirs to lay out, and says so.
    """
    report = Report.of(log, [log.turn_count()])
    (latest,) = report.turns
    record = latest.record
    heading = replace(latest, title=tr("report.pack.title"), when=say(record.status.when), seat=None)
    packed = kit_of(report.game).packing(record, notes)
    if not log.tail.checkpoint(log.file.cursor).position.physical_boards:
        packed = _without_own_boards(packed)
    return replace(report, turns=[heading], sections=[_section(record, section) for section in packed])


def _without_own_boards(sections: list[PackedSection]) -> list[PackedSection]:
    kept = [
        replace(section, lines=[line for line in section.lines if not line.own_board])
        for section in sections
        if not section.own_board
    ]
    if kept != sections:
        kept[0] = replace(kept[0], prose=f"{kept[0].prose}\n{tr('report.pack.on-screen')}")
    return kept


def _section(record: TurnRecord, section: PackedSection) -> Section:
    entries = [ReportLine(say(line.label), [*map(say, line.items)] or ["–"], line.drawn) for line in section.lines]
    paragraphs = [line for line in section.prose.splitlines() if line.strip()]
    is_drawn = section.shared_board or section.whole_map or section.seat is not None
    drawn = at_rest(record, section.seat) if is_drawn else None
    return Section(say(section.title), entries, paragraphs, drawn, section.shared_board, section.whole_map)
