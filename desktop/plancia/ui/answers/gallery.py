"""Shows tiles or cards to pick from, with a column for each kind."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, Word, text
from plancia.ui.answers.base import digit_of
from plancia.ui.answers.buttons import CardButton
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Label
from plancia.ui.paint.pen import drawing
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import font


class _ColumnKey(QWidget):
    """Shows the digit that opens a column."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.setFixedHeight(30)

    def sizeHint(self) -> QSize:
        return QSize(30, 30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.keycap(QRectF(self.rect()).center() + QPointF(13, 0), str(self.number), pen.theme.soft)


class Gallery(QWidget):
    """Shows cards in columns. One digit picks the column and the next the card; the arrows work too."""

    def __init__(self, columns: Sequence[Sequence[CardButton]], legend: Text | None, *, keyed: bool) -> None:
        super().__init__()
        self._columns = columns
        self._open: Sequence[CardButton] = ()
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        for across, cards in enumerate(columns):
            grid.setColumnStretch(across, 1)
            if keyed:
                grid.addWidget(_ColumnKey(across + 1), 0, across)
            for down, card in enumerate(cards, start=1):
                grid.addWidget(card, down, across)
                grid.setRowStretch(down, 1)
        outer.addStretch(1)
        outer.addLayout(grid, 1000)
        outer.addStretch(1)
        if legend:
            note = Label(legend, font(14), "soft")
            note.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            outer.addWidget(note)

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a digit, an arrow or a key that closes the column, and returns whether it did anything."""
        digit = digit_of(event)
        if self._open and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._open_column(())
        elif digit is None:
            return move_focus([card for cards in self._columns for card in cards], event.key())
        elif not self._open and 1 <= digit <= len(self._columns):
            self._open_column(self._columns[digit - 1])
        elif (digit or 10) <= len(self._open):
            card = self._open[(digit or 10) - 1]
            self._open_column(())
            card.click()
        else:
            return False
        return True

    def live_keys(self) -> list[Word]:
        if self._open:
            return [*(card.key for card in self._open), text("key.escape")]
        return [str(number) for number in range(1, len(self._columns) + 1)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not move_focus([card for cards in self._columns for card in cards], event.key()):
            event.ignore()

    def _open_column(self, cards: Sequence[CardButton]) -> None:
        for card in self._open:
            card.key = ""
        self._open = cards[:10]
        for number, card in enumerate(self._open, start=1):
            card.key = str(number % 10)
        self.update()
