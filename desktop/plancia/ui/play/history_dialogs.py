"""Defines the dialogs that show the undo history and the full log."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QVBoxLayout, QWidget

from plancia.engine.events import Step
from plancia.engine.text import Text, text
from plancia.match.log import Log
from plancia.ui.controls.basic import Label, Panel, large_list, scrolling
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import say, tr
from plancia.ui.play.step_list import StepList
from plancia.ui.play.step_row import StepRow
from plancia.ui.play.step_selection import lines_of
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, font, title_font


class HistoryDialog(BaseDialog):
    """Lists the game's checkpoints, and emits the number of the one to go to."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget, history: list[tuple[int, Text]], cursor: int) -> None:
        super().__init__(parent, text("action.history"), text("history.about"))
        self._checkpoints = [number for number, _ in history]
        self.list = large_list()
        self.list.setAccessibleName(tr("action.history"))
        for number, label in history:
            key = "history.now" if number == cursor else "history.undone" if number > cursor else "history.done"
            item = QListWidgetItem(tr(key, number=number, step=label), self.list)
            if number == cursor:
                item.setFont(font(17, BOLD))
                self.list.setCurrentItem(item)
            elif number > cursor:
                item.setForeground(QColor(look().theme.soft))
        self.list.itemDoubleClicked.connect(self._choose)
        self.body.addWidget(self.list)
        self.add_close_button()
        self.add_main_button(text("history.go")).clicked.connect(self._choose)
        self.list.setFocus()
        self.present(QSize(760, 720))
        self.list.scrollToItem(self.list.currentItem(), self.list.ScrollHint.PositionAtCenter)

    def _choose(self) -> None:
        checkpoint = self._checkpoints[self.list.currentRow()]
        self.accept()
        self.chosen.emit(checkpoint)


class LogDialog(BaseDialog):
    """Shows the log one round at a time, so that only the page on screen is read from the file."""

    overrule_requested = Signal(object)
    rule_requested = Signal(str)

    def __init__(self, parent: QWidget, log: Log) -> None:
        super().__init__(parent, text("action.log"))
        self._log = log
        self._rounds = list(log.rounds().values())
        self.rounds = large_list()
        self.rounds.setAccessibleName(tr("log.rounds"))
        self.rounds.setFixedWidth(210)
        self.rounds.addItems([say(log.file.turn(turns[0]).turn.when) for turns in self._rounds])
        self._area = scrolling(QWidget())
        page = Panel()
        QVBoxLayout(page).addWidget(self._area)
        row = QHBoxLayout()
        row.addWidget(self.rounds)
        row.addWidget(page, 1)
        self.body.addLayout(row)
        self.add_close_button()
        self.rounds.currentRowChanged.connect(self._show_round)
        self.rounds.setCurrentRow(len(self._rounds) - 1)
        self.rounds.setFocus()
        self.present(QSize(980, 800))

    def _show_round(self, index: int) -> None:
        content = QWidget()
        column = QVBoxLayout(content)
        column.setSpacing(0)
        column.setAlignment(Qt.AlignmentFlag.AlignTop)
        for record in map(self._log.turn, self._rounds[index]):
            title = Label(record.turn.title, title_font(22))
            title.setContentsMargins(0, 10 if column.count() else 0, 0, 6)
            column.addWidget(title)
            steps = StepList()
            steps.set_rows([StepRow(line, tickable=False) for line in lines_of(record)])
            steps.rule_requested.connect(self.rule_requested)
            steps.overruled.connect(self._overrule)
            column.addWidget(steps)
        self._area.setWidget(content)
        content.setAutoFillBackground(False)

    def _overrule(self, step: Step) -> None:
        self.accept()
        self.overrule_requested.emit(step)
