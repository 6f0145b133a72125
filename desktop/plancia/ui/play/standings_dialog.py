"""Shows each seat's score if the game ended now, part by part."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from plancia.engine.rules import SeatInfo, Standing
from plancia.engine.text import text
from plancia.match.scene import Scene
from plancia.ui.controls.basic import Button, Label, Panel, scrolling
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, drawing
from plancia.ui.paint.rects import inset, square
from plancia.ui.paint.seat_letters import lettered
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_COLUMN, _ROW, _HEAD = 118, 38, 124


class _SeatTotal(QWidget):
    """Heads a column with the seat's mark, name and total. The leader's is filled and has a crown."""

    def __init__(self, seat: SeatInfo, standing: Standing, *, leads: bool) -> None:
        super().__init__()
        self._seat, self._total, self._leads = seat, standing.shown_total or "?", leads
        self.setMinimumSize(_COLUMN - 14, _HEAD)
        self.setAccessibleName(tr("standings.leads" if leads else "board.value", what=seat.name, value=self._total))

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            theme, rect = pen.theme, inset(QRectF(self.rect()), 2)
            pen.box(rect, theme.good_fill if self._leads else theme.well, theme.good if self._leads else None, 14, 2)
            middle = rect.center().x()
            pen.seat(square(middle - 17 * self._leads, rect.y() + 24, 30), self._seat)
            if self._leads:
                pen.piece("crown", square(middle + 18, rect.y() + 23, 26), theme.good)
            line = QRectF(rect.x() + 4, rect.y() + 42, rect.width() - 8, 24)
            pen.text(line, say(self._seat.name), font(17, SEMIBOLD), theme.text, CENTRE)
            pen.text(line.adjusted(0, 24, 0, 50), self._total, font(42, BOLD), theme.text, CENTRE)


class StandingsDialog(BaseDialog):
    """Lists the standings with a column for each seat, and emits the place of any figures that the user would give."""

    correction_requested = Signal(str)

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        standings, over = scene.standings, scene.question is None
        is_complete = all(standing.is_complete for standing in standings)
        title = text("standings.final" if over else "standings.now")
        super().__init__(parent, title, "" if is_complete else text("standings.unknown"))
        table = Panel()
        self._grid = grid = QGridLayout(table)
        grid.setContentsMargins(18, 12, 12, 12)
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 2)
        parts = standings[0].parts
        for row, part in enumerate(parts, 1):
            grid.addWidget(Label(part.label, font(17)), row, 0)
            grid.setRowMinimumHeight(row, _ROW)
        leaders = _leaders(standings)
        for number, (seat, standing) in enumerate(zip(lettered(scene.status.seats), standings, strict=True)):
            self._add_column(number + 1, seat, standing, leads=number in leaders and not over)
        self.body.addWidget(scrolling(table))
        self.add_close_button()
        has_buttons = any(standing.place for standing in standings)
        height = 190 + _HEAD + _ROW * len(parts) + 52 * has_buttons + 30 * (not is_complete)
        self.present(QSize(max(560, 330 + (_COLUMN + 6) * len(standings)), height))

    def _add_column(self, column: int, seat: SeatInfo, standing: Standing, *, leads: bool) -> None:
        self._grid.addWidget(_SeatTotal(seat, standing, leads=leads), 0, column)
        self._grid.setColumnStretch(column, 1)
        for row, part in enumerate(standing.parts, 1):
            points = "?" if part.points is None else str(part.points)
            cell = Label(points, font(22, SEMIBOLD), "text" if part.points else "soft")
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
            of_seat = text("figure.of-seat", name=seat.name, figure=part.label)
            cell.setAccessibleName(tr("board.value", what=of_seat, value=points))
            self._grid.addWidget(cell, row, column)
        if standing.place:
            button = Button(text("standings.enter" if standing.total is None else "standings.update"))
            button.setAccessibleDescription(say(seat.name))
            button.clicked.connect(partial(self._request, standing.place))
            self._grid.addWidget(button, len(standing.parts) + 1, column, Qt.AlignmentFlag.AlignCenter)

    def _request(self, place: str, checked: bool = False) -> None:
        self.accept()
        self.correction_requested.emit(place)


def _leaders(standings: Sequence[Standing]) -> list[int]:
    """Returns the seats with the highest total. Nobody leads while a seat has no total, or all are level."""
    totals = [standing.total for standing in standings if standing.total is not None]
    if len(totals) < len(standings) or len(set(totals)) == 1:
        return []
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
