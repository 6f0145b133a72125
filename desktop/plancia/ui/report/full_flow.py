"""Fills pages with every step of each turn, or with the sections for packing a game away."""

from collections.abc import Iterator
from functools import lru_cache

from plancia.ui.boards.kit import kit_of
from plancia.ui.i18n import tr
from plancia.ui.report.blocks import (
    Block,
    Columns,
    Density,
    Drawing,
    EntryRow,
    MapBlock,
    Note,
    Paragraph,
    SectionHeading,
    SharedBoard,
    TurnHeading,
    entry_rows,
    height_of,
)
from plancia.ui.report.change_cards import card_rows
from plancia.ui.report.content import Report, Section, TurnSummary
from plancia.ui.report.header_footer import Footer, Header
from plancia.ui.report.pages import Bookmark, Flow, Page
from plancia.ui.report.paper import PaperSize
from plancia.ui.report.phrases import change_phrases, joined
from plancia.ui.report.step_rows import step_row

_FEW_TURNS = 8
_SHORT_TURN = 1 / 8
"""A turn that takes up to this share of a page moves whole to the next, rather than be divided."""
_WHOLE_BOARD = 4 / 5
"""The same for a board with its lists, on the page for packing a game away."""
_SHARED_BOARD = 0.47
"""The share of the page's width that a board takes when lists stand beside it."""
_GUTTER = 14
_MAP_HEIGHT = 260


def is_long(report: Report) -> bool:
    """Returns whether the report is a record to read, rather than one bot's turn to carry out."""
    return len(report.turns) > _FEW_TURNS or sum(turn.is_bot for turn in report.turns) > 1


class FullFlow(Flow):
    """Fills pages from top to bottom at one density, each turn following on from the one before."""

    def __init__(self, report: Report, sheet: PaperSize, density: Density) -> None:
        self.sheet, self.turn_count = sheet, len(report.turns)
        self._report, self._density, self._is_long = report, density, is_long(report)
        self._width, self._height = sheet.body.width(), sheet.body.height()
        self._has_mats = kit_of(report.game).has_mats
        self._last_move = next((turn.record.number for turn in reversed(report.turns) if turn.is_bot), None)
        self._parts_of = lru_cache(1)(self._divide)

    def page_at(self, start: Bookmark) -> tuple[Page, Bookmark | None]:
        first, skipped = start
        turn = self._parts_of(first)[0]
        header = Header(self._report, turn, self._width, continued=skipped > 0)
        page = Page(self.sheet, [(0, header)], Footer(turn.then, self._width))
        for index in range(first, self.turn_count):
            turn, parts = self._parts_of(index)
            footer = Footer(turn.then, self._width)
            if index > first:
                heading, whole = TurnHeading(turn, self._width, self._density), [b for part in parts for b in part]
                opening = whole if height_of(whole) <= self._height * _SHORT_TURN else parts[0]
                if height_of([heading, *opening]) > page.room_above(footer):
                    return page, (index, 0)
                page.place([heading])
                page.footer, skipped = footer, 0
            for at, part in enumerate(parts[skipped:], skipped):
                if at > skipped and height_of(part) > page.room_above(footer):
                    goes_on = tr("report.pack.continues") if self._report.sections else tr("report.continues")
                    page.footer = Footer(goes_on, self._width)
                    return page, (index, at)
                page.place(part)
        return page, None

    def _divide(self, index: int) -> tuple[TurnSummary, list[list[Block]]]:
        """Returns a turn, and its blocks in the parts between which a page may break."""
        turn, sections = self._report.turns[index], self._report.sections
        blocks = [block for section in sections for block in self._section_blocks(section)] or self._turn_blocks(turn)
        return turn, list(_kept_together(blocks))

    def _turn_blocks(self, turn: TurnSummary) -> list[Block]:
        width, density = self._width, self._density
        blocks = self._changed_map(turn)
        if not blocks or density.drawing == 1:  # on a tight page, the figures below stand in for the mat
            blocks = [*self._board(turn), *blocks]
        steps = [step_row(step, width, density) for step in turn.steps] or [Note(tr("report.no-steps"), width, density)]
        headed = turn.is_bot and not self._is_long
        if headed:
            blocks.append(SectionHeading(tr("report.steps"), width, density, tr("report.legend") if blocks else ""))
        elif blocks:
            steps[0].space_above = density.gap
        blocks += steps
        if self._is_long:
            changes = joined(*change_phrases(turn.record, turn.record.changes))
        else:
            if headed and turn.changes:
                blocks.append(SectionHeading(tr("report.figures"), width, density))
            blocks += card_rows(turn.changes, width, density)
            changes = turn.unchanged
        if changes:
            blocks[-1].keep_with_next = True
            blocks.append(Note(changes, width, density))
        return blocks

    def _board(self, turn: TurnSummary) -> list[Block]:
        """Returns the turn's drawing, if it is worth one: a bot's own board once a round, and a shared one once."""
        is_due = turn.ends_seats_round if self._has_mats else turn.record.number == self._last_move
        if turn.is_bot and self._is_long and not is_due:
            return []
        drawing = Drawing(self._report.game, turn.record, self._width, self._density)
        return [drawing] if drawing.height else []

    def _changed_map(self, turn: TurnSummary) -> list[Block]:
        """Returns the part of the map that the turn changed, unless the report has too many turns for one each."""
        if self.turn_count > _FEW_TURNS:
            return []
        picture = kit_of(self._report.game).changed_map(turn.record, turn.record.marks(), self._width, _MAP_HEIGHT)
        return [MapBlock(picture, self._density)] if picture else []

    def _section_blocks(self, section: Section) -> list[Block]:
        width, density = self._width, self._density
        blocks: list[Block] = [SectionHeading(section.title, width, density)]
        entries = [entry for entry in section.entries if not entry.drawn]
        if section.record and section.shared_board:
            board = SharedBoard(self._report.game, section.record, width * _SHARED_BOARD)
            beside: list[Block] = []
            for entry in entries:
                row = EntryRow(entry, width - board.width - _GUTTER, density)
                if height_of([*beside, row]) > board.height:
                    break
                beside.append(row)
            blocks.append(Columns([[board], beside], board.width + _GUTTER, density.gap))
            entries = entries[len(beside) :]
        elif section.record and section.whole_map:
            blocks += [MapBlock(part, density) for part in kit_of(self._report.game).whole_map(section.record, width)]
            blocks[-1].keep_with_next = bool(section.paragraphs)
        elif section.record:
            blocks.append(Drawing(self._report.game, section.record, width, density))
        rows = entry_rows(entries, width, density)
        if section.record and rows:
            rows[0].space_above = density.padding + 2
        blocks += [*rows, *(Paragraph(words, width, density) for words in section.paragraphs)]
        if section.record and height_of(blocks) < self._height * _WHOLE_BOARD:
            for block in blocks[:-1]:
                block.keep_with_next = True
        return blocks


def _kept_together(blocks: list[Block]) -> Iterator[list[Block]]:
    group = []
    for block in blocks:
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []
