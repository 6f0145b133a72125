"""Draws scores as lines, each with its own shape and its name at its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from plancia.engine.rules import SeatInfo
from plancia.ui.i18n import tr
from plancia.ui.paint.icons import seat_shape
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen, drawing
from plancia.ui.paint.rects import inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEAT_SHAPES, SEMIBOLD, Theme, font

_MOST_GRID_STEPS = 5
_LABEL_HEIGHT = 30
_TIE_GAP = 4
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


@dataclass(frozen=True)
class Point:
    """Holds one score of a line."""

    score: int
    partial: bool = False
    """Whether some of its parts are unknown. It is then drawn hollow, on a dashed line."""
    crowned: bool = False


@dataclass(frozen=True)
class Line:
    """Holds a point for each column, or None where there is no score."""

    name: str
    points: Sequence[Point | None]
    seat: SeatInfo | None = None
    """Gives it the seat's colour, shape and mark."""
    is_backdrop: bool = False
    """Whether it is only there for comparison, and so is drawn thin and grey."""

    @property
    def shape(self) -> str:
        return SEAT_SHAPES[self.seat.colour] if self.seat else "square" if self.is_backdrop else "circle"

    def ink(self, theme: Theme) -> str:
        return theme.seats[self.seat.colour].line if self.seat else theme.outline if self.is_backdrop else theme.good


@dataclass(frozen=True)
class Column:
    """Names a place along the chart: briefly under it, and in full when it is pointed at."""

    label: str
    title: str


def grid_of(scores: Sequence[int]) -> range:
    """Returns a few round, evenly spaced figures that enclose the scores and 0."""
    low, high = min([0, *scores]), max([1, *scores])
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * (_MOST_GRID_STEPS + 2))
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def spread(wanted: Sequence[float], gap: float, lowest: float) -> list[float]:
    """Returns heights near the wanted ones, in the same order, at least `gap` apart and none beyond `lowest`."""
    order, placed = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + gap)
    for rank, at in enumerate(reversed(order)):
        placed[at] = min(placed[at], lowest - rank * gap)
    return placed


class LineChart(QWidget):
    """Shows some lines. The mouse, a finger or the arrow keys choose a column, whose figures then show."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self.lines: Sequence[Line] = ()
        self.chosen: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_lines(self, name: str, columns: Sequence[Column], lines: Sequence[Line]) -> None:
        self.columns, self.lines, self.chosen = columns, lines, None
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(map(self.spoken, range(len(columns)))))
        self.update()

    def spoken(self, column: int) -> str:
        """Returns a column's title and figures."""
        figures = (tr("results.named", name=line.name, what=_figure(point)) for line, point in self._points_in(column))
        return f"{self.columns[column].title}. {'; '.join(figures)}"

    def nudge(self, line: Line, column: int) -> float:
        """Returns how far below its place a point is drawn, so that lines with the same score stay side by side."""
        own = line.points[column]
        tied = [other for other, point in self._points_in(column) if own and point.score == own.score]
        return _TIE_GAP * ([other is line for other in tied].index(True) - (len(tied) - 1) / 2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, x = self._plot(), event.position().x()
        self._choose(min(range(len(self.columns)), key=lambda at: abs(self._x(plot, at) - x), default=None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._choose(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS or not self.columns:
            event.ignore()
            return
        step = _STEPS[event.key()]
        column = (min(step, 0) if self.chosen is None else self.chosen + step) % len(self.columns)
        self._choose(column)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.spoken(column)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            plot, grid = self._plot(), self._grid()
            self._draw_axes(pen, plot, grid)
            for line in reversed(self.lines):
                self._draw_line(pen, plot, grid, line)
            self._draw_names(pen, plot, grid)
            if self.chosen is not None:
                self._draw_figures(pen, plot, self.chosen)
            if self.hasFocus():
                pen.box(inset(QRectF(self.rect()), 1.5), None, pen.theme.text, 12, 2)

    def _choose(self, column: int | None) -> None:
        if column != self.chosen:
            self.chosen = column
            self.update()

    def _points_in(self, column: int) -> list[tuple[Line, Point]]:
        found = [(line, point) for line in self.lines if (point := line.points[column])]
        return sorted(found, key=lambda pair: -pair[1].score)

    def _grid(self) -> range:
        return grid_of([point.score for line in self.lines for point in line.points if point])

    def _plot(self) -> QRectF:
        grid = self._grid()
        figures = max(text_width(str(figure), font(15)) for figure in (grid[0], grid[-1]))
        names = max(
            (text_width(line.name, font(16, SEMIBOLD)) + 34 * bool(line.seat) for line in self.lines), default=0
        )
        return QRectF(self.rect()).adjusted(figures + 22, 30, -min(names + 30, self.width() * 0.27), -36)

    def _x(self, plot: QRectF, column: int) -> float:
        return plot.x() + plot.width() * (column / (len(self.columns) - 1) if len(self.columns) > 1 else 1)

    def _y(self, plot: QRectF, grid: range, score: int) -> float:
        return plot.bottom() - plot.height() * (score - grid[0]) / (grid[-1] - grid[0])

    def _draw_axes(self, pen: Pen, plot: QRectF, grid: range) -> None:
        theme = pen.theme
        for figure in grid:
            y = self._y(plot, grid, figure)
            pen.line(QPointF(plot.x(), y), QPointF(plot.right(), y), colour=theme.divider if figure else theme.outline)
            pen.text(QRectF(0, y - 10, plot.x() - 14, 20), str(figure), font(15), theme.soft, RIGHT)
        free_until, previous = float(self.width()), ""
        for at, column in reversed(list(enumerate(self.columns))):  # the last one is never left out
            width = text_width(column.label, font(15))
            label = QRectF(max(self._x(plot, at) - width / 2, 4), plot.bottom() + 11, width + 1, 20)
            if label.right() + 12 <= free_until and column.label != previous:
                pen.text(label, column.label, font(15), theme.soft, CENTRE)
                free_until, previous = label.x(), column.label

    def _draw_line(self, pen: Pen, plot: QRectF, grid: range, line: Line) -> None:
        ink, width = line.ink(pen.theme), 1.6 if line.is_backdrop else 3
        known = [
            (at, point, QPointF(self._x(plot, at), self._y(plot, grid, point.score) + self.nudge(line, at)))
            for at, point in enumerate(line.points)
            if point
        ]
        for (before, first, start), (after, second, end) in pairwise(known):
            is_unsure = first.partial or second.partial or after - before > 1
            pen.line(start, end, colour=ink, width=1.8 if is_unsure else width, dashed=is_unsure)
        side = min(8 if line.is_backdrop else 11, plot.width() / max(len(self.columns), 1) * 0.7)
        for _, point, centre in known:
            shape = seat_shape(line.shape, square(centre.x(), centre.y(), side))
            pen.path(shape, pen.theme.mat if point.partial else ink, ink, 1.6)
            if point.crowned:
                pen.piece("crown", square(centre.x(), centre.y() - 17, 20), ink)

    def _draw_names(self, pen: Pen, plot: QRectF, grid: range) -> None:
        ends = [(line, known[-1]) for line in self.lines if (known := [point for point in line.points if point])]
        heights = spread([self._y(plot, grid, point.score) for _, point in ends], _LABEL_HEIGHT, plot.bottom())
        for (line, _), y in zip(ends, heights, strict=True):
            room = QRectF(QPointF(plot.right() + 18, y - 12), QPointF(self.width() - 6, y + 12))
            if line.seat:
                pen.seat(square(room.x() + 13, y, 25), line.seat)
                room.setLeft(room.x() + 34)
            pen.text(room, line.name, font(16, SEMIBOLD), pen.theme.soft if line.is_backdrop else None)

    def _draw_figures(self, pen: Pen, plot: QRectF, column: int) -> None:
        theme, x, title = pen.theme, self._x(plot, column), self.columns[column].title
        pen.line(QPointF(x, plot.y()), QPointF(x, plot.bottom()), colour=theme.outline, width=1.5)
        rows = [(line, _figure(point)) for line, point in self._points_in(column)]
        widths = (text_width(line.name, font(16)) + text_width(said, font(16, BOLD)) + 44 for line, said in rows)
        width = min(max([text_width(title, font(15, SEMIBOLD)), *widths]) + 30, self.width() / 2)
        card = QRectF(x - width - 14 if x > self.width() / 2 else x + 14, plot.y(), width, 44 + 27 * len(rows))
        pen.box(card, theme.card, theme.outline, 12)
        row = QRectF(card.x() + 14, card.y() + 8, card.width() - 28, 27)
        pen.text(row, title, font(15, SEMIBOLD), theme.soft)
        for line, said in rows:
            row = row.translated(0, 27)
            pen.path(seat_shape(line.shape, square(row.x() + 7, row.center().y(), 13)), line.ink(theme))
            pen.text(row.adjusted(22, 0, -text_width(said, font(16, BOLD)) - 8, 0), line.name, font(16))
            pen.text(row, said, font(16, BOLD), None, RIGHT)


def _figure(point: Point) -> str:
    if point.partial:
        return tr("results.partial-score", score=point.score)
    return tr("results.winning-score", score=point.score) if point.crowned else str(point.score)
