"""What every page has above and below its turns."""

from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.report.blocks import SMALL_PRINT, Block, draw_rule
from plancia.ui.report.content import Report, TurnSummary, joined, kicker
from plancia.ui.style.theme import BOLD, font, label_font, title_font

_GUTTER = 20
_SEAT_MARK = 30
_PAGE_NUMBER = 110


class Header(Block):
    """The game, the date, and the turn that the page starts with."""

    def __init__(self, report: Report, turn: TurnSummary, width: float, *, continued: bool) -> None:
        self._seat, self._width = turn.seat, width
        self._kicker = PlainText(kicker(report), label_font(SMALL_PRINT), width / 2)
        room = width - self._kicker.width - _GUTTER
        self._date = PlainText(joined(report.name, report.date), font(SMALL_PRINT), room, flush_right=True)
        self._game = PlainText(report.title, title_font(32), width / 2)
        room = width - self._game.width - _GUTTER - _SEAT_MARK
        title = tr("report.continued", turn=turn.title) if continued else turn.title
        self._title = PlainText(title, font(18, BOLD), room, flush_right=True)
        if self._title.height > self._title.line_height:
            self._title = PlainText(title, font(14, BOLD), room, flush_right=True)
        self._when = PlainText(turn.when, font(13), room, flush_right=True)
        self._second_row = max(self._kicker.height, self._date.height) + 5
        self.height = self._second_row + max(self._game.height, self._title.height + self._when.height + 2) + 7

    def draw(self, pen: Pen) -> None:
        soft, right, top = pen.theme.soft, self._width, self._second_row
        self._kicker.draw(pen, 0, 0, soft)
        self._date.draw(pen, right - self._date.width, 0, soft)
        self._game.draw(pen, 0, self.height - self._game.height - 7)
        if self._seat:
            pen.seat(square(right - self._title.width - 19, top + self._title.line_height / 2 + 1, 21), self._seat)
        self._title.draw(pen, right - self._title.width, top)
        self._when.draw(pen, right - self._when.width, top + self._title.height + 2, soft)
        draw_rule(pen, right, self.height - 1, pen.theme.text, 2)


class Footer(Block):
    """What comes next, and the page number, which is known only once all pages are laid out."""

    space_above = 6

    def __init__(self, words: str, width: float) -> None:
        self._words, self._width = PlainText(words, font(12, BOLD), width - _PAGE_NUMBER), width
        self.page_number = ""
        self.height = max(self._words.height, self._words.line_height) + 7

    def draw(self, pen: Pen) -> None:
        draw_rule(pen, self._width, 0.5, pen.theme.divider, 1)
        self._words.draw(pen, 0, 7)
        number = PlainText(self.page_number, font(12), _PAGE_NUMBER)
        number.draw(pen, self._width - number.width, 7, pen.theme.soft)
