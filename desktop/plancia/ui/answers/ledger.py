"""The entry for many numbers at once: a column for each seat and a row for each figure."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.questions import Amount, Numbers, yes_or_no
from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text, text
from plancia.ui.answers.buttons import Picture
from plancia.ui.answers.entry import Entry, Setting, digit_of
from plancia.ui.answers.numbers import range_of
from plancia.ui.geometry import around, inset, square
from plancia.ui.i18n import say, tr
from plancia.ui.look import look
from plancia.ui.measuring import text_width
from plancia.ui.navigation import ARROWS, move_focus
from plancia.ui.pen import CENTRE, Pen, drawing
from plancia.ui.theme import BOLD, SEMIBOLD, font
from plancia.ui.widgets import Clickable, Label

_SIGNS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_WIDEST_CELL = 220


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


class _Stepper(Clickable):
    repeatable = True

    def __init__(self, label: Text, icon: str, cell: QWidget) -> None:
        super().__init__(label, cell)
        self._icon = icon
        self.setAutoRepeat(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if self.isEnabled():
            pen.box(inset(rect, 2), theme.card, theme.outline if self.is_lit else None, 8)
        ink = theme.text if self.isEnabled() else theme.divider
        pen.piece(self._icon, around(rect, 18), ink)


class Cell(QWidget):
    """Plus and minus step it. Digits set it, with the sign typed just before them."""

    clamped = Signal()
    typed = Signal()

    def __init__(self, amount: Amount, seat: SeatInfo) -> None:
        super().__init__()
        self.amount, self.number = amount, amount.start
        self._name = text("figure.of-seat", name=seat.name, figure=amount.label)
        self._sign, self._typed = 1, 0
        self.fewer = _Stepper(text("button.fewer", what=self._name), "minus", self)
        self.more = _Stepper(text("button.more", what=self._name), "plus", self)
        self.fewer.clicked.connect(lambda: self.set_number(self.number - 1))
        self.more.clicked.connect(lambda: self.set_number(self.number + 1))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(74, 36)
        self.setMaximumSize(_WIDEST_CELL, 56)
        self.set_number(amount.start)

    @property
    def changed(self) -> bool:
        return self.number != self.amount.start

    def set_number(self, number: int) -> None:
        self.number = min(max(number, self.amount.low), self.amount.high)
        self.fewer.setEnabled(self.number > self.amount.low)
        self.more.setEnabled(self.number < self.amount.high)
        self.setAccessibleName(tr("board.value", what=self._name, value=self._shown()))
        self.update()
        if self.number != number:
            self.clamped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, digit = event.key(), digit_of(event)
        if key in _SIGNS:
            self._sign, self._typed = _SIGNS[key], 0
            self.set_number(self.number + self._sign)
        elif digit is not None:
            self._typed = self._typed * 10 + digit if self._typed < 10 else digit
            self.set_number(self._sign * self._typed)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._sign, self._typed = 1, 0
            self.set_number(self.amount.start)
        else:
            event.ignore()
            return
        self.typed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._sign, self._typed = 1, 0
        self.update()
        for area in self.window().findChildren(QScrollArea):
            if area.isAncestorOf(self):
                area.ensureWidgetVisible(self, 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(52, (self.width() - 26) // 2, round(self.width() * 0.34))
        self.fewer.setGeometry(1, 1, side, self.height() - 2)
        self.more.setGeometry(self.width() - side - 1, 1, side, self.height() - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            theme, rect = pen.theme, inset(QRectF(self.rect()), 1.5)
            pen.well(rect, self.changed, radius=10)
            self._draw_number(pen, rect)
            if self.hasFocus():
                pen.box(rect, None, theme.text, 10, 3)

    def _draw_number(self, pen: Pen, rect: QRectF) -> None:
        ink = pen.theme.change if self.changed else pen.theme.soft
        face = font(20, BOLD) if self.changed else font(16)
        pen.text(inset(rect, self.fewer.width() - 4, 0), self._shown(), face, ink, CENTRE)

    def _shown(self) -> str:
        return str(self.number) if self.amount.start else signed(self.number)


class _Switch(Clickable):
    def __init__(self, label: Text, cell: QWidget) -> None:
        super().__init__(label, cell)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, on = pen.theme, self.isChecked()
        box = square(rect.center().x() - 18, rect.center().y(), 22)
        pen.box(box, theme.card, theme.text if self.is_lit else theme.change if on else theme.outline, 6, 1.6)
        if on:
            pen.tick(inset(box, 4), theme.change)
        label = QRectF(box.right() + 7, rect.y(), rect.right() - box.right() - 7, rect.height())
        pen.text(label, say(yes_or_no(on)), font(16, BOLD) if on else font(16), theme.change if on else theme.soft)


class ToggleCell(Cell):
    """For an amount that is 0 or 1. Space flips it too."""

    def __init__(self, amount: Amount, seat: SeatInfo) -> None:
        self.switch: _Switch | None = None
        super().__init__(amount, seat)
        self.fewer.hide()
        self.more.hide()
        self.switch = _Switch(self._name, self)
        self.switch.clicked.connect(self._flip)
        self.set_number(amount.start)

    def set_number(self, number: int) -> None:
        super().set_number(min(max(number, 0), 1))
        if self.switch:
            self.switch.setChecked(bool(self.number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._flip()
            self.typed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.switch:
            self.switch.setGeometry(self.rect())

    def _flip(self) -> None:
        self.set_number(1 - self.number)

    def _draw_number(self, pen: Pen, rect: QRectF) -> None:
        """The switch shows it."""

    def _shown(self) -> str:
        return say(yes_or_no(bool(self.number)))


class _SeatHead(QWidget):
    def __init__(self, seat: SeatInfo) -> None:
        super().__init__()
        self._seat = seat
        self.setAccessibleName(say(seat.name))
        self.setFixedHeight(46)

    def sizeHint(self) -> QSize:
        return QSize(74, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            rect, name = QRectF(self.rect()), say(self._seat.name)
            pen.seat(square(rect.center().x(), 14, 23), self._seat)
            face = font(16, SEMIBOLD) if text_width(name, font(14, SEMIBOLD)) <= rect.width() else font(14)
            pen.text(rect.adjusted(0, 27, 0, 0), name, face, None, CENTRE)


class _Ledger(QWidget):
    def __init__(self, cells: list[Cell], setting: Setting) -> None:
        super().__init__()
        self._cells = cells
        self.note = Label(text("answer.table-keys"), font(14), "soft")
        self.note.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        grid = QGridLayout()
        grid.setHorizontalSpacing(5)
        grid.setVerticalSpacing(2)
        seats: list[int] = []
        labels: list[Text] = []
        for cell in cells:
            amount = cell.amount
            assert amount.seat is not None
            if amount.seat not in seats:
                seats.append(amount.seat)
                grid.addWidget(_SeatHead(setting.pictures.record.status.seats[amount.seat]), 0, len(seats))
                grid.setColumnStretch(len(seats), 1)
            if amount.label not in labels:
                labels.append(amount.label)
                grid.addWidget(self._row_head(amount, setting), len(labels), 0)
            grid.addWidget(cell, labels.index(amount.label) + 1, seats.index(amount.seat) + 1)
            cell.clamped.connect(partial(self.note.set_words, range_of(amount), "change"))
        cells[0].setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # one stop for Tab; the arrows reach the others
        middle = QHBoxLayout()
        middle.addStretch(1)
        middle.addLayout(grid, 1000)
        middle.addStretch(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addStretch(1)
        column.addLayout(middle, 1000)
        column.addStretch(1)
        column.addWidget(self.note)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not move_focus(self._cells, event.key()):
            event.ignore()

    def _row_head(self, amount: Amount, setting: Setting) -> QWidget:
        head = QWidget()
        head.setFixedWidth(140 if look().metrics.narrow else 172)
        row = QHBoxLayout(head)
        row.setContentsMargins(0, 0, 0, 0)
        if amount.picture:
            row.addWidget(Picture(amount.picture, setting.pictures, "text"))
        row.addWidget(Label(amount.label, font(14 if look().metrics.narrow else 15, SEMIBOLD)), 1)
        return head


class LedgerEntry(Entry):
    def __init__(self, question: Numbers, setting: Setting) -> None:
        super().__init__(setting)
        seats = setting.pictures.record.status.seats
        self.cells = [
            (ToggleCell if (amount.low, amount.high) == (0, 1) else Cell)(amount, seats[amount.seat or 0])
            for amount in question.amounts
        ]
        for cell in self.cells:
            cell.typed.connect(self.note_typing)
        self.gallery = _Ledger(self.cells, setting)
        self.add_main_button()

    def value(self) -> list[int]:
        return [cell.number for cell in self.cells]

    def set_value(self, value: Any) -> None:
        for cell, number in zip(self.cells, value, strict=True):
            cell.set_number(number)

    def take_key(self, event: QKeyEvent) -> bool:
        if self.cells[0].isVisible() and (event.key() in ARROWS or event.key() in _SIGNS):
            self.cells[0].setFocus()
            return True
        return super().take_key(event)
