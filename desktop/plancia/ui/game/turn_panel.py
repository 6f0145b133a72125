"""The steps of the latest turn, and after an undo what to put back on the table."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import Text, text
from plancia.match.scene import Scene
from plancia.ui.game.steps import Line, StepRow
from plancia.ui.look import look
from plancia.ui.theme import SEMIBOLD, font, title_font
from plancia.ui.widgets import Button, Label, Panel, clear_layout, discard, scrolling

_RIGHT_MARGIN = 4
_SLACK = 8
"""The blank foot of a row, which need not show."""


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
        self._seen = 0
        """How many rows have been wholly in sight."""
        self._may_fold = True
        self._errands: list[Errand] = []
        self._fitting = QTimer(self, singleShot=True, interval=0)  # once the prompt above has taken its height
        self._fitting.timeout.connect(self._fit)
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
        self.more = Button("", "primary")
        self.more.hide()
        self.more.setFixedHeight(36)
        self.more.clicked.connect(lambda: self.turn_page(forwards=True))
        self.area.verticalScrollBar().rangeChanged.connect(self._note_what_shows)
        self.area.verticalScrollBar().valueChanged.connect(self._note_what_shows)
        self._footer = QHBoxLayout()
        self._footer.addStretch()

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
        column.addWidget(self.more, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(self._footer)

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
            if self._seen:
                self._first_new = min(self._first_new, self._seen)
        self._may_fold = record.turn.seat is not None
        under_way = scene.status.active is not None and scene.status.active == record.turn.seat
        then = scene.status.then if under_way and look().metrics.roomy and not put_back else None
        self._then.set_words(text("steps.then", what=then) if then else "")
        self._then.setVisible(then is not None)
        self._show_errands([errand for errand in scene.errands if not errand.heading])
        self._fitting.start()

    def turn_page(self, forwards: bool) -> None:
        """Forwards, the first row that is cut off comes to the top."""
        bar, height = self.area.verticalScrollBar(), self.area.height()
        cut = (row.y() for row in self.rows if row.y() > bar.value() and row.geometry().bottom() > bar.value() + height)
        bar.setValue(next(cut, bar.maximum()) if forwards else bar.value() - height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitting.start()

    def _note_what_shows(self) -> None:
        """A step below the edge is announced, so that no piece is left unmoved."""
        bar = self.area.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)
        if self._fitting.isActive():
            return
        hidden = sum(row.geometry().bottom() - _SLACK > bar.value() + self._room() for row in self.rows)
        self._seen = max(self._seen, len(self.rows) - hidden)
        self.more.setVisible(hidden > 0)
        self.more.set_label(text("steps.more", n=hidden))

    def _show_lines(self, lines: list[Line]) -> None:
        """Rows that stay keep their ticks."""
        kept = 0
        while kept < min(len(lines), len(self.rows)) and self.rows[kept].line == lines[kept]:
            kept += 1
        for row in self.rows[kept:]:
            self._list.removeWidget(row)
            discard(row)
        del self.rows[kept:]
        self._seen = min(self._seen, kept) if kept else 0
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

    def _room(self) -> int:
        """The list's height when nothing is announced below it."""
        return self._footer.geometry().top() - self.area.y()

    def _fit(self) -> None:
        room = self._room()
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
        self._note_what_shows()
