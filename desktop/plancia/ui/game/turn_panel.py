"""The steps of the latest turn, and after an undo what to put back on the table."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import Text, text
from plancia.match.scene import Scene
from plancia.ui.game.steps import Line, StepRow
from plancia.ui.look import look
from plancia.ui.theme import SEMIBOLD, font, title_font
from plancia.ui.widgets import Button, Label, Panel, clear_layout, discard, scrolling

_RIGHT_MARGIN = 4


class TurnPanel(Panel):
    """A player with full hands cannot scroll, so reasons fold away until all the new steps fit."""

    overrule_requested = Signal(object)
    errand_requested = Signal(object)
    log_requested = Signal()
    history_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[StepRow] = []
        self._first_new = 0
        self._may_fold = True
        self._errands: list[Errand] = []
        self._title = Label("", title_font(22))
        self._then = Label("", font(15, SEMIBOLD), "soft")
        self._then.setContentsMargins(40, 6, 0, 0)

        self._content = content = QWidget()
        self._list = QVBoxLayout(content)
        self._list.setContentsMargins(0, 0, _RIGHT_MARGIN, 0)
        self._list.setSpacing(0)
        self._list.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._list.addWidget(self._then)
        self.area = scrolling(content)
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # a steady width; it hides when idle
        self.area.verticalScrollBar().rangeChanged.connect(self._show_scroll_bar)
        self._show_scroll_bar()
        self._footer = QHBoxLayout()

        header = QHBoxLayout()
        header.setSpacing(0)
        header.addWidget(self._title, 1)
        for name, signal in (("log", self.log_requested), ("history", self.history_requested)):
            button = Button(text(f"action.{name}"), "quiet", name, icon_only=True)
            button.setFixedWidth(42)
            button.clicked.connect(signal)
            header.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 4, 8, 4)
        column.setSpacing(0)
        column.addLayout(header)
        column.addWidget(self.area, 1)
        column.addLayout(self._footer)

        self._fitting = QTimer(self, singleShot=True, interval=0)  # once the prompt above has taken its height
        self._fitting.timeout.connect(self._fit)

    def show_scene(self, scene: Scene, put_back: list[Text]) -> None:
        record = scene.latest
        if put_back:
            self._title.set_words(text("steps.put-back"), "change")
            self._show_lines([Line.to_put_back(what) for what in put_back])
            self._first_new = 0
        else:
            self._title.set_words(record.turn.title if record.turn.round else text("steps.checklist"), "text")
            self._show_lines([Line(step.event, number, step) for number, step in record.numbered()])
            newest = max((step.checkpoint for step in record.steps), default=0)
            self._first_new = next((i for i, step in enumerate(record.steps) if step.checkpoint == newest), 0)
        self._may_fold = record.turn.seat is not None
        under_way = scene.status.active is not None and scene.status.active == record.turn.seat
        then = scene.status.then if under_way and look().metrics.roomy and not put_back else None
        self._then.set_words(text("steps.then", what=then) if then else "")
        self._then.setVisible(then is not None)
        self._show_errands([errand for errand in scene.errands if not errand.heading])
        self._fitting.start()

    def turn_page(self, forwards: bool) -> None:
        action = QAbstractSlider.SliderAction
        self.area.verticalScrollBar().triggerAction(action.SliderPageStepAdd if forwards else action.SliderPageStepSub)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitting.start()

    def _show_scroll_bar(self) -> None:
        bar = self.area.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)

    def _show_lines(self, lines: list[Line]) -> None:
        """Rows that stay keep their ticks."""
        kept = 0
        while kept < min(len(lines), len(self.rows)) and self.rows[kept].line == lines[kept]:
            kept += 1
        for row in self.rows[kept:]:
            self._list.removeWidget(row)
            discard(row)
        del self.rows[kept:]
        for line in lines[kept:]:
            row = StepRow(line)
            row.overruled.connect(self.overrule_requested)
            self._list.insertWidget(len(self.rows), row)
            row.show()
            self.rows.append(row)

    def _show_errands(self, errands: list[Errand]) -> None:
        if errands == self._errands:
            return
        self._errands = errands
        clear_layout(self._footer)
        for errand in errands:
            button = Button(errand.label, "quiet", "plus")
            button.setFixedHeight(42)
            button.clicked.connect(partial(self._request, errand))
            self._footer.addWidget(button)
        self._footer.addStretch()

    def _request(self, errand: Errand, checked: bool = False) -> None:
        self.errand_requested.emit(errand)

    def _fit(self) -> None:
        room = self.area.height()
        width = self.area.width() - self.area.verticalScrollBar().sizeHint().width() - _RIGHT_MARGIN

        def height(rows: list[StepRow]) -> int:
            return sum(row.heightForWidth(width) for row in rows)

        old, new = self.rows[: self._first_new], self.rows[self._first_new :]
        for row in self.rows:
            row.fold(False)
        if self._may_fold and height(self.rows) > room:
            for row in old:
                row.fold(True)
            # Gains fold first, since the board's highlights explain them; then the rest from the bottom.
            for row in sorted(new, key=lambda row: (row.line.event.back is not None, -new.index(row))):
                if height(new) > room:
                    row.fold(True)
        # The list starts at a whole row: the earliest that leaves all the new ones in sight.
        top = next((index for index in range(len(old)) if height(self.rows[index:]) <= room), len(old))
        self._list.setContentsMargins(0, 0, _RIGHT_MARGIN, max(0, room - height(self.rows[top:])) if top else 0)
        self._list.invalidate()
        self._content.resize(width + _RIGHT_MARGIN, max(room, self._list.heightForWidth(width + _RIGHT_MARGIN)))
        self._list.activate()
        self.area.verticalScrollBar().setValue(height(self.rows[:top]))
