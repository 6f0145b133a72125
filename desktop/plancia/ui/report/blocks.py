"""The parts of a turn that a page break never divides. Each is drawn from its own top left corner."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from plancia.match.scene import TurnRecord
from plancia.ui.boards.kit import PrintedMap, kit_of
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.report.content import ReportLine, TurnSummary
from plancia.ui.report.phrases import SEPARATOR, joined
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


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.space_above + block.height for block in blocks)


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
        self._words, self._width = PlainText(words, title_font(density.heading), width / (2 if aside else 1)), width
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


class SharedBoard(Block):
    """The board that all seats share, reduced to a width."""

    def __init__(self, game: str, record: TurnRecord, width: float) -> None:
        self._kit, self._record, self.width = kit_of(game), record, width
        size = self._kit.shared_board_size()
        assert size is not None
        self._rect, self._scale = QRectF(QPointF(), size), width / size.width()
        self.height = size.height() * self._scale

    def draw(self, pen: Pen) -> None:
        pen.painter.scale(self._scale, self._scale)
        self._kit.print_shared_board(pen, self._rect, self._record)


class MapBlock(Block):
    def __init__(self, picture: PrintedMap, density: Density) -> None:
        self.picture, self.height, self.space_above = picture, picture.height, density.gap / 2

    def draw(self, pen: Pen) -> None:
        self.picture.draw(pen)


class Columns(Block):
    """Stacks of blocks side by side, each starting `pitch` to the right of the one before."""

    def __init__(self, columns: Sequence[Sequence[Block]], pitch: float, space_above: float = 0) -> None:
        self.columns, self._pitch, self.space_above = columns, pitch, space_above
        self.height = max(map(height_of, columns))

    def draw(self, pen: Pen) -> None:
        for at, column in enumerate(self.columns):
            bottom = 0.0
            for block in column:
                bottom += height_of([block])
                with pen.saved() as painter:
                    painter.translate(at * self._pitch, bottom - block.height)
                    block.draw(pen)


class EntryRow(Block):
    """A label, and its items beside it at an `indent`, or with none under it."""

    def __init__(self, entry: ReportLine, width: float, density: Density, indent: float = 0) -> None:
        face, self._indent = font(density.why), indent
        room = width - self._indent
        self._label = PlainText(entry.label, font(density.why, SEMIBOLD), indent - 8 if indent else width)
        self._items = PlainText(_broken_between_items(joined(*entry.items), face, room), face, room)
        self._width, self._padding = width, density.padding / 2 + 0.5
        self._drop = 0 if indent else self._label.height
        self.height = max(self._label.height, self._drop + self._items.height) + 2 * self._padding + 1

    def draw(self, pen: Pen) -> None:
        self._label.draw(pen, 0, self._padding)
        self._items.draw(pen, self._indent, self._padding + self._drop)
        draw_rule(pen, self._width, self.height - 0.4, pen.theme.divider)


def entry_rows(entries: list[ReportLine], width: float, density: Density) -> list[Block]:
    """Returns rows whose items line up, as far left as the labels allow."""
    widest = max((text_width(entry.label, font(density.why, SEMIBOLD)) for entry in entries), default=0)
    indent = min(max(widest + 12, width * 0.2), width * 0.32)
    return [EntryRow(entry, width, density, indent) for entry in entries]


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
