"""The parts of a turn that a page break never divides. Each is drawn from its own top left corner."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from plancia.match.scene import TurnRecord
from plancia.ui.boards.kit import kit_of
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.report.content import SEPARATOR, ReportLine, StepSummary, TurnSummary, joined
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

SMALL_PRINT = 11


@dataclass(frozen=True)
class Density:
    """Type sizes and spacing. A long turn is set tighter so that it stays on its page."""

    heading: int
    action: int
    why: int
    figure: int
    padding: float
    gap: float
    drawing: float = 1
    """The scale of the board."""


DENSITIES = (
    Density(heading=22, action=16, why=13, figure=28, padding=7, gap=16),
    Density(heading=20, action=15, why=12, figure=24, padding=5, gap=12),
    Density(heading=18, action=14, why=12, figure=20, padding=3, gap=9),
    Density(heading=16, action=13, why=11, figure=17, padding=2, gap=6),
    Density(heading=16, action=13, why=11, figure=16, padding=1.5, gap=5, drawing=0.8),
)


class Block(ABC):
    height: float
    space_above: float = 0
    keep_with_next = False

    @abstractmethod
    def draw(self, pen: Pen) -> None: ...


def draw_rule(pen: Pen, width: float, y: float, colour: str, weight: float = 0.8) -> None:
    pen.line(QPointF(weight / 2, y), QPointF(width - weight / 2, y), colour=colour, width=weight)


class TurnHeading(Block):
    """Starts a turn in mid-page. At the top of a page the masthead does that."""

    keep_with_next = True

    def __init__(self, turn: TurnSummary, width: float, density: Density) -> None:
        self._seat, self._width = turn.seat, width
        self._indent = 30 if turn.seat else 0
        self._when = PlainText(turn.when, font(density.why), width / 3, flush_right=True)
        self._title = PlainText(
            turn.title, font(density.action + 2, BOLD), width - self._indent - self._when.width - 16
        )
        self.space_above = density.gap * 1.5 + 2
        self.height = max(self._title.height, self._when.height) + 7

    def draw(self, pen: Pen) -> None:
        if self._seat:
            pen.seat(square(10, self._title.line_height / 2, 18), self._seat)
        self._title.draw(pen, self._indent, 0)
        self._when.draw(pen, self._width - self._when.width, self.height - self._when.height - 7, pen.theme.soft)
        draw_rule(pen, self._width, self.height - 2, pen.theme.text, 1.6)


class SectionHeading(Block):
    keep_with_next = True

    def __init__(self, words: str, width: float, density: Density, aside: str = "") -> None:
        self._words, self._width = PlainText(words, title_font(density.heading), width / 2), width
        self._aside = PlainText(aside, font(SMALL_PRINT), width / 2)
        self.space_above = density.gap
        self.height = self._words.height + density.padding + 1

    def draw(self, pen: Pen) -> None:
        self._words.draw(pen, 0, 0)
        self._aside.draw(pen, self._width - self._aside.width, 0, pen.theme.soft)
        draw_rule(pen, self._width, self.height - 0.5, pen.theme.text, 1)


class Drawing(Block):
    """The game's own picture of a turn. Its height is 0 if it has none."""

    def __init__(self, game: str, record: TurnRecord, width: float, density: Density) -> None:
        self._kit, self._record, self._scale = kit_of(game), record, density.drawing
        full_width = width / self._scale
        self._rect = QRectF(0, 0, full_width, self._kit.printed_height(record, full_width))
        self.space_above = density.gap
        self.height = self._rect.height() * self._scale

    def draw(self, pen: Pen) -> None:
        pen.painter.scale(self._scale, self._scale)
        self._kit.print_board(pen, self._rect, self._record)


class StepRow(Block):
    """Number, action, rule and tick box, with the reason underneath."""

    def __init__(self, step: StepSummary, width: float, density: Density) -> None:
        self.step, self._width, self._density = step, width, density
        self._badge = density.action + 8
        self._indent = self._badge + 10
        self._right = width - density.action - 14
        room = self._right - self._indent
        self._rule = PlainText(step.rule, font(SMALL_PRINT, SEMIBOLD), room / 3, flush_right=True)
        face = font(density.action, SEMIBOLD) if step.number else font(density.why)
        self._action = PlainText(step.action, face, room - self._rule.width - 12)
        self._why = PlainText(step.why, font(density.why), room)
        self._first_line = max(self._action.height, self._rule.height)
        self.height = max(self._first_line + self._why.height, self._badge) + 2 * density.padding + 1

    def draw(self, pen: Pen) -> None:
        theme, middle = pen.theme, self.height / 2
        top = (self.height - self._first_line - self._why.height - 1) / 2
        if self.step.number:
            badge = square(self._badge / 2, middle, self._badge - 1.4)
            pen.disc(badge, None, theme.text, 1.3)
            pen.text(badge, str(self.step.number), font(self._density.action - 2, BOLD), align=CENTRE)
        self._action.draw(pen, self._indent, top, theme.text if self.step.number else theme.soft)
        self._why.draw(pen, self._indent, top + self._first_line, theme.soft)
        drop = (self._action.line_height - self._rule.line_height) * 0.8  # onto the action's baseline
        self._rule.draw(pen, self._right - self._rule.width, top + drop, theme.soft)
        if self.step.move:
            side = self._density.action + 1
            pen.box(square(self._width - side / 2 - 0.7, middle, side), None, theme.text, 4, 1.2)
        draw_rule(pen, self._width, self.height - 0.4, theme.divider)


class EntryRow(Block):
    """A label, and its items beside it."""

    def __init__(self, entry: ReportLine, width: float, density: Density) -> None:
        face, self._indent = font(density.why), width * 0.25
        room = width - self._indent
        self._label = PlainText(entry.label, font(density.why, SEMIBOLD), self._indent - 8)
        self._items = PlainText(_broken_between_items(joined(*entry.items), face, room), face, room)
        self._width, self._padding = width, density.padding / 2 + 0.5
        self.height = max(self._label.height, self._items.height) + 2 * self._padding + 1

    def draw(self, pen: Pen) -> None:
        self._label.draw(pen, 0, self._padding)
        self._items.draw(pen, self._indent, self._padding)
        draw_rule(pen, self._width, self.height - 0.4, pen.theme.divider)


class Paragraph(Block):
    def __init__(self, words: str, width: float, density: Density) -> None:
        self._words = PlainText(words, font(density.why + 1), width)
        self.space_above = density.padding / 2 + 1
        self.height = self._words.height

    def draw(self, pen: Pen) -> None:
        self._words.draw(pen, 0, 0)


class Note(Block):
    def __init__(self, words: str, width: float, density: Density) -> None:
        face = font(density.why)
        self._words = PlainText(_broken_between_items(words, face, width), face, width)
        self.space_above = density.padding + 2
        self.height = self._words.height

    def draw(self, pen: Pen) -> None:
        self._words.draw(pen, 0, 0, pen.theme.soft)


def _broken_between_items(words: str, face: QFont, width: float) -> str:
    """Breaks a list into lines between its items, so that a figure stays on the line of its value."""
    first, *items = words.split(SEPARATOR)
    lines = [first]
    for item in items:
        fits = text_width(lines[-1] + SEPARATOR + item + SEPARATOR, face) <= width
        lines[-1] += SEPARATOR
        if fits:
            lines[-1] += item
        else:
            lines.append(item)
    return "\N{LINE SEPARATOR}".join(lines)
