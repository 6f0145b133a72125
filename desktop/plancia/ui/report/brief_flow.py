"""Fills the pages of the brief summary: the result, the standings and one board, and then the turns in columns."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from plancia.ui.boards.kit import kit_of
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.report.blocks import (
    DENSITIES,
    Block,
    Columns,
    Drawing,
    MapBlock,
    Note,
    SectionHeading,
    SharedBoard,
    draw_rule,
    height_of,
)
from plancia.ui.report.brief import Brief, TurnLine
from plancia.ui.report.content import Report, at_rest
from plancia.ui.report.header_footer import Footer, Header
from plancia.ui.report.pages import Bookmark, Flow, Page
from plancia.ui.report.paper import PaperSize
from plancia.ui.report.phrases import SEPARATOR
from plancia.ui.report.score_table import ScoreGrid
from plancia.ui.report.styled_text import Stretch, styled_text
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_GUTTER = 16
_ABOVE_TURNS = 4
_DENSITY = replace(DENSITIES[3], gap=10)
_WIDE = 600
_HEADLINES = 0.36
"""The share of a row that its headline takes, if the row is `_WIDE`."""
_LAST_NUMBER = re.compile(r" (?=\d+$)")
"""Finds the space before a number that would be left alone on a line."""
_BALANCING_STEP = 6
_ROWS_KEPT = 256
"""More than a page holds, since the last page is filled again until its columns are even."""
_MAP_HEIGHT = 440
_TALL_BOARD = 0.42
"""The share of the page's width that a board takes when the standings stand beside it."""


@dataclass(frozen=True)
class Setting:
    columns: int
    size: int
    """Of the type, in the paper's pixels: 12 is 9 points."""
    lines: int
    """The most that a turn takes, unless its headline alone is longer."""
    padding: float
    board: float = 1
    """The share of the page's width that a wide board takes."""


SETTINGS = (
    Setting(1, 12, 2, 2.5),
    Setting(1, 11, 2, 1.5, board=0.9),
    Setting(2, 11, 2, 1.5, board=0.9),
    Setting(2, 10, 2, 0.5, board=0.85),
    Setting(2, 11, 1, 1, board=0.9),
    Setting(2, 10, 1, 0.5, board=0.85),
    Setting(3, 10, 1, 0.5, board=0.85),
)
"""From the roomiest to the tightest."""


class TurnRow(Block):
    """Draws a turn's mark and headline, its moves, and its figures in grey.

    Across a whole page the headlines have a column of their own, so that the eye can run down them.
    """

    def __init__(self, line: TurnLine, width: float, setting: Setting) -> None:
        self._width, self._setting, self._indent = width, setting, setting.size + 8
        apart = width >= _WIDE and bool(line.moves or line.figures)
        self._left = width * _HEADLINES if apart else self._indent
        room = self._left - self._indent - 8
        words = _LAST_NUMBER.sub("\N{NO-BREAK SPACE}", line.headline)
        self._headline = PlainText(words if apart else "", font(setting.size, SEMIBOLD), room)

        def laid_out(line: TurnLine) -> PlainText:
            headline = Stretch("" if apart else words, bold=True)
            figures = Stretch(SEPARATOR.join(line.figures), grey=True)
            return styled_text([headline, Stretch(line.moves_text), figures], setting.size, width - self._left, " – ")

        self.line = line.shortened(lambda line: laid_out(line).lines <= setting.lines)
        self._words = laid_out(self.line)
        self.height = max(self._headline.height, self._words.height) + 2 * setting.padding + 0.5

    def draw(self, pen: Pen) -> None:
        size, top = self._setting.size, self._setting.padding
        if self.line.seat:
            with pen.saved() as painter:  # reduced as a whole, since a mark's letter has a least size
                painter.translate(size / 2 + 1, top + self._words.line_height / 2 + 0.5)
                painter.scale(size / 16, size / 16)
                pen.seat(square(0, 0, 16), self.line.seat)
        self._headline.draw(pen, self._indent, top)
        self._words.draw(pen, self._left, top)
        draw_rule(pen, self._width, self.height, pen.theme.divider, 0.4)


class RoundHeading(Block):
    def __init__(self, words: str, width: float, setting: Setting) -> None:
        self._words, self._width = PlainText(words, font(setting.size + 1, BOLD), width), width
        self.space_above = 2 * setting.padding + 3
        self.height = self._words.height + 3

    def draw(self, pen: Pen) -> None:
        self._words.draw(pen, 0, 0)
        draw_rule(pen, self._width, self.height - 1, pen.theme.text, 1)


class Result(Block):
    space_above = 10

    def __init__(self, words: str, width: float) -> None:
        self._words = PlainText(words, title_font(26), width)
        self.height = self._words.height

    def draw(self, pen: Pen) -> None:
        self._words.draw(pen, 0, 0)


class BriefFlow(Flow):
    def __init__(self, report: Report, brief: Brief, sheet: PaperSize, setting: Setting) -> None:
        self.sheet, self.turn_count = sheet, len(brief.lines)
        self._report, self._brief, self._setting, self._width = report, brief, setting, sheet.body.width()
        self._column_width = (self._width + _GUTTER) / setting.columns - _GUTTER
        self._row = lru_cache(_ROWS_KEPT)(self._new_row)

    def page_at(self, start: Bookmark) -> tuple[Page, Bookmark | None]:
        """Returns a page and the next one's start, whose second figure says that the overview has been printed."""
        (first, is_continued), heading, width = start, self._report.turns[0], self._width
        footer = Footer("" if self._brief.result else heading.then, width)
        page = Page(self.sheet, [(0, Header(self._report, heading, width, continued=bool(is_continued)))], footer)
        index = first
        if not is_continued:
            overview, index = self._overview()
            page.place(overview)
        room = page.room_above(footer) - _ABOVE_TURNS
        columns, following = self._columns(index, room, opens_page=index == first, may_overflow=bool(is_continued))
        if following == self.turn_count and len(columns) > 1:
            room = sum(map(height_of, columns)) / len(columns)
            while (even := self._columns(index, room, opens_page=index == first))[1] < following:
                room += _BALANCING_STEP
            columns = min(columns, even[0], key=lambda stacks: max(map(height_of, stacks)))
        page.place([Columns(columns, self._column_width + _GUTTER, _ABOVE_TURNS)])
        if following == self.turn_count:
            return page, None
        page.footer = Footer(tr("report.pack.continues"), width)
        return page, (following, 1)

    def _columns(
        self, index: int, room: float, *, opens_page: bool, may_overflow: bool = False
    ) -> tuple[list[list[Block]], int]:
        """Returns the columns of turns from an index on, and the index of the first turn that found no room."""
        columns: list[list[Block]] = []
        for at in range(self._setting.columns):
            column, index = self._stack(index, self._column_width, room, opens_page and not at, may_overflow)
            columns.append(column)
        return columns, index

    def _stack(
        self, start: int, width: float, room: float, headed: bool, may_overflow: bool
    ) -> tuple[list[Block], int]:
        """Returns the turns that fit in a column, and the next index. With `may_overflow` it takes at least one."""
        lines, column = self._brief.lines, list[Block]()
        for index in range(start, self.turn_count):
            blocks: list[Block] = [self._row(index, width)]
            if (headed and not column) or not index or lines[index].round != lines[index - 1].round:
                blocks.insert(0, RoundHeading(lines[index].when, width, self._setting))
            room -= height_of(blocks)
            if room < 0 and (column or not may_overflow):
                return column, index
            column += blocks
        return column, self.turn_count

    def _new_row(self, index: int, width: float) -> TurnRow:
        return TurnRow(self._brief.lines[index], width, self._setting)

    def _overview(self) -> tuple[list[Block], int]:
        """Returns the result, the standings and the board, and how many turns have found room beside a tall board.

        The board is the one that all share, or the part of the map that changed, or else that of the last bot.
        """
        brief, game, width = self._brief, self._report.game, self._width
        result: list[Block] = [Result(brief.result, width)] if brief.result else []
        size = kit_of(game).shared_board_size()
        if size and size.height() > size.width():
            board = SharedBoard(game, at_rest(brief.last, None), width * _TALL_BOARD)
            left, board.space_above = width - board.width, _DENSITY.gap
            standings = self._standings(left - _GUTTER)
            room = height_of([board]) - height_of(standings) - _ABOVE_TURNS
            turns, count = self._stack(0, left - _GUTTER, room, headed=True, may_overflow=False)
            return [*result, Columns([[*standings, Columns([turns], 0, _ABOVE_TURNS)], [board]], left)], count
        blocks = [*result, *self._standings(width)]
        if size:
            board = SharedBoard(game, at_rest(brief.last, None), width * self._setting.board)
            blocks.append(Columns([[], [board]], (width - board.width) / 2, _DENSITY.gap))
        elif changed := kit_of(game).changed_map(brief.last, brief.marks, width, _MAP_HEIGHT * self._setting.board):
            heading = SectionHeading(tr("report.brief.map"), width, _DENSITY, tr("report.brief.map-legend"))
            blocks += [heading, MapBlock(changed, _DENSITY)]
        elif brief.last_bot is not None:
            title = tr("report.brief.board", name=brief.last.status.seats[brief.last_bot].name)
            mat = Drawing(game, at_rest(brief.last, brief.last_bot), width * self._setting.board, DENSITIES[3])
            blocks += [
                SectionHeading(title, width, _DENSITY),
                Columns([[], [mat]], width * (1 - self._setting.board) / 2),
            ]
        return blocks, 0

    def _standings(self, width: float) -> list[Block]:
        scores = self._brief.scores
        blocks = [SectionHeading(scores.title, width, _DENSITY), ScoreGrid(scores, width)]
        return [*blocks, Note(scores.note, width, _DENSITY)] if scores.note else blocks
