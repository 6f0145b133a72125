"""Shares a report out among pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from plancia.ui.boards.kit import kit_of
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.report.blocks import (
    DENSITIES,
    Block,
    Density,
    Drawing,
    EntryRow,
    Note,
    Paragraph,
    SectionHeading,
    StepRow,
    TurnHeading,
)
from plancia.ui.report.change_cards import card_rows
from plancia.ui.report.content import Report, Section, TurnSummary
from plancia.ui.report.header_footer import Footer, Header
from plancia.ui.report.paper import PaperSize
from plancia.ui.style.theme import PAPER

_SHORT_TURN = 1 / 4
"""A turn that takes up to this share of a page moves whole to the next, rather than be divided."""
_WHOLE_BOARD = 4 / 5
"""The same for a board with its lists, on the page for packing a game away."""


@dataclass
class Page:
    sheet: PaperSize
    blocks: list[tuple[float, Block]]
    """Each with its distance from the top margin."""
    footer: Footer

    @property
    def filled(self) -> float:
        top, last = self.blocks[-1]
        return top + last.height

    def draw(self, painter: QPainter) -> None:
        """Draws the page in dark ink, in the paper's pixels, on a painter that the caller has scaled."""
        pen, body = Pen(painter, PAPER), self.sheet.body
        for top, block in (*self.blocks, (body.height() - self.footer.height, self.footer)):
            with pen.saved():
                painter.translate(body.x(), body.y() + top)
                block.draw(pen)


Progress = Callable[[float], None]
"""Hears the share that is done, and may raise an exception to stop the work."""


def unwatched(share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def lay_out(report: Report, sheet: PaperSize, progress: Progress = unwatched) -> list[Page]:
    chapters = _chapters(report.turns) if kit_of(report.game).has_mats else [report.turns]
    pages: list[Page] = []
    for done, turns in enumerate(chapters):
        pages += _best_fit(report, turns, sheet, part_of(progress, done / len(chapters), (done + 1) / len(chapters)))
    for number, page in enumerate(pages, 1):
        page.footer.page_number = tr("report.page", page=number, pages=len(pages))
    return pages


def _chapters(turns: list[TurnSummary]) -> list[list[TurnSummary]]:
    """Groups the turns into runs of pages: a bot's turn starts a page, and the others flow on after it."""
    chapters: list[list[TurnSummary]] = []
    for turn in turns:
        if turn.is_bot or not chapters:
            chapters.append([])
        chapters[-1].append(turn)
    return chapters


def _best_fit(report: Report, turns: list[TurnSummary], sheet: PaperSize, progress: Progress) -> list[Page]:
    """Returns the roomiest setting among those with the fewest pages and then the fewest divided turns, bots' first."""
    flows: list[_Flow] = []
    for density in DENSITIES:
        flow = _Flow(report, sheet, density)
        for done, turn in enumerate(turns):
            progress((len(flows) + done / len(turns)) / len(DENSITIES))
            flow.add(turn)
        if len(flow.pages) == 1:
            return flow.pages
        flows.append(flow)
    return min(flows, key=_Flow.cost).pages


class _Flow:
    """Fills pages from top to bottom, at one density."""

    def __init__(self, report: Report, sheet: PaperSize, density: Density) -> None:
        self._report, self._sheet, self._density = report, sheet, density
        self._width, self._height = sheet.body.width(), sheet.body.height()
        self.pages: list[Page] = []
        self._divided: list[TurnSummary] = []
        self._last_move = next((turn for turn in reversed(report.turns) if turn.is_bot), None)

    def cost(self) -> tuple[int, int, int]:
        return len(self.pages), sum(turn.is_bot for turn in self._divided), len(self._divided)

    def add(self, turn: TurnSummary) -> None:
        blocks, footer = self._blocks(turn), Footer(turn.then, self._width)
        first, *others = _kept_together(blocks)
        heading = TurnHeading(turn, self._width, self._density)
        opening = blocks if _height_of(blocks) <= self._height * _SHORT_TURN else first
        if self.pages and self._has_room([heading, *opening], footer):
            self._place([heading])
            self.pages[-1].footer = footer
        else:
            self._start_page(turn, footer, continued=False)
        self._place(first)
        for group in others:
            if not self._has_room(group, footer):
                goes_on = tr("report.pack.continues") if self._report.sections else tr("report.continues")
                self.pages[-1].footer = Footer(goes_on, self._width)
                self._start_page(turn, footer, continued=True)
                self._divided.append(turn)
            self._place(group)

    def _blocks(self, turn: TurnSummary) -> list[Block]:
        width, density = self._width, self._density
        if self._report.sections:
            return [block for section in self._report.sections for block in self._section_blocks(section)]
        drawing = Drawing(self._report.game, turn.record, width, density)
        # A board that all seats share is not worth a picture for every move.
        in_passing = turn.is_bot and turn is not self._last_move and not kit_of(self._report.game).has_mats
        blocks: list[Block] = [drawing] if drawing.height and not in_passing else []
        drawn, headed = bool(blocks), turn.is_bot and not in_passing
        steps: list[Block] = [StepRow(step, width, density) for step in turn.steps]
        if headed:
            legend = tr("report.legend") if drawn else ""
            blocks.append(SectionHeading(tr("report.steps"), width, density, legend))
        elif drawn and steps:
            steps[0].space_above = density.gap
        blocks += steps or [Note(tr("report.no-steps"), width, density)]
        if in_passing:
            return blocks
        if headed and (turn.changes or turn.unchanged):
            blocks.append(SectionHeading(tr("report.figures"), width, density))
        blocks += card_rows(turn.changes, width, density)
        if turn.unchanged:
            blocks[-1].keep_with_next = True
            blocks.append(Note(turn.unchanged, width, density))
        return blocks

    def _section_blocks(self, section: Section) -> list[Block]:
        width, density = self._width, self._density
        blocks: list[Block] = [SectionHeading(section.title, width, density)]
        if section.record:
            blocks.append(Drawing(self._report.game, section.record, width, density))
        rows = [EntryRow(entry, width, density) for entry in section.entries if not entry.drawn]
        if section.record and rows:
            rows[0].space_above = density.padding + 2
        blocks += [*rows, *(Paragraph(words, width, density) for words in section.paragraphs)]
        if section.record and _height_of(blocks) < self._height * _WHOLE_BOARD:
            for block in blocks[:-1]:
                block.keep_with_next = True
        return blocks

    def _start_page(self, turn: TurnSummary, footer: Footer, *, continued: bool) -> None:
        masthead = Header(self._report, turn, self._width, continued=continued)
        self.pages.append(Page(self._sheet, [(0, masthead)], footer))

    def _has_room(self, blocks: list[Block], footer: Footer) -> bool:
        return self.pages[-1].filled + _height_of([*blocks, footer]) <= self._height

    def _place(self, blocks: list[Block]) -> None:
        page = self.pages[-1]
        for block in blocks:
            page.blocks.append((page.filled + block.space_above, block))


def _kept_together(blocks: list[Block]) -> Iterator[list[Block]]:
    group = []
    for block in blocks:
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []


def _height_of(blocks: list[Block]) -> float:
    return sum(block.space_above + block.height for block in blocks)
