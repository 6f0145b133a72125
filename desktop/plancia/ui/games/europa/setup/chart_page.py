"""Defines the page that chooses between the app's target chart and the printed one."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, UserError, text
from plancia.ui.controls.basic import Button, Label
from plancia.ui.games.europa.setup.charts import chart_key
from plancia.ui.games.europa.setup.controls import Choice
from plancia.ui.games.europa.setup.draft import Seat
from plancia.ui.games.europa.targets import user_charts
from plancia.ui.games.europa.targets.editor import ChartEditor
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import inset
from plancia.ui.setup.controls import on_panel
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import font


class _Picture(QWidget):
    def __init__(self, piece: str) -> None:
        super().__init__()
        self._piece = piece
        self.setFixedHeight(170)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.piece(self._piece, inset(QRectF(self.rect()), 24), pen.theme.soft)


class ChartPage(QWidget):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat
        self.ours = Choice(text("europa-setup.chart.app"), partial(self._use_printed, False))
        self.printed = Choice(text("europa-setup.chart.printed"), partial(self._use_printed, True))
        self.state = Label("", font(18))
        self.edit = Button(text("europa-setup.chart.edit"))

        ours, printed, row = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        printed_about = Label(text("europa-setup.chart.printed.about"), font(18))
        halves = ((ours, "branches", self.ours, self.state), (printed, "scroll", self.printed, printed_about))
        for half, piece, choice, about in halves:
            half.setSpacing(14)
            half.addWidget(_Picture(piece))
            half.addWidget(choice)
            half.addWidget(about)
            half.addStretch()
            row.addWidget(on_panel(half), 1)
        ours.addWidget(self.edit, 0, Qt.AlignmentFlag.AlignLeft)
        row.setContentsMargins(0, 0, 0, 0)
        self.edit.clicked.connect(self._edit)
        self._show()

    def _look_up(self) -> tuple[bool, Text, str]:
        """Returns whether there is a chart, good or damaged, what to say of it, and the colour role for that."""
        try:
            charts = user_charts.chart_for(chart_key(self._seat))
        except UserError as error:
            return True, error.text, "danger"
        if charts is None:
            return False, text("europa-setup.chart.missing"), "text"
        if charts.verified:
            return True, text("europa-setup.chart.verified"), "text"
        return True, text("europa-setup.chart.unverified"), "change"

    def _show(self) -> None:
        exists, state, role = self._look_up()
        self.state.set_words(state, role)
        self.ours.setEnabled(exists)
        self.ours.setChecked(exists and not self._seat.printed_chart)
        self.printed.setChecked(not self.ours.isChecked())

    def _use_printed(self, printed: bool) -> None:
        self._seat.printed_chart = printed
        self._show()

    def _edit(self) -> None:
        editor = ChartEditor(self, chart_key(self._seat), self._seat.title)
        editor.saved.connect(partial(self._use_printed, False))
