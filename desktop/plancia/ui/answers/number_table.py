"""The answer widget for many numbers at once, with a column for each seat and a row for each figure."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.questions import Amount, Numbers, yes_or_no
from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text, text
from plancia.ui.answers.base import AnswerContext, AnswerWidget, digit_of
from plancia.ui.answers.buttons import Picture
from plancia.ui.answers.key_advice import any_of
from plancia.ui.answers.numbers import range_of
from plancia.ui.controls.arrow_focus import ARROWS, move_focus
from plancia.ui.controls.basic import Clickable, Label
from plancia.ui.controls.key_letters import COMMAND_KEYS
from plancia.ui.controls.number_format import NumberFormat, NumberRefused
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen, drawing
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_SIGNS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_WIDEST_CELL = 220


def signed(number: int) -> str:
    """Writes a change with its sign, using a true minus; zero has none."""
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


class _Stepper(Clickable):
    """The plus or minus button inside a cell."""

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
    """Holds one number of the table. Plus and minus step it; digits set it, with the sign typed just before them."""

    note_changed = Signal()
    typed = Signal()

    def __init__(self, amount: Amount, seat: SeatInfo) -> None:
        super().__init__()
        self.amount, self.number = amount, amount.start
        self.refused = ""
        """What was typed, while that is not a number in range."""
        self.note: Text | None = None
        """Why the last key or click did not set the number."""
        self._format = NumberFormat(amount.low, amount.high)
        self._name = text("figure.of-seat", name=seat.name, figure=amount.label)
        self._typed = ""
        self.fewer = _Stepper(text("button.fewer", what=self._name), "minus", self)
        self.more = _Stepper(text("button.more", what=self._name), "plus", self)
        self.fewer.clicked.connect(lambda: self._step(-1))
        self.more.clicked.connect(lambda: self._step(1))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(74, 36)
        self.setMaximumSize(_WIDEST_CELL, 56)
        self.set_number(amount.start)

    @property
    def changed(self) -> bool:
        return self.number != self.amount.start

    def set_number(self, number: int) -> None:
        self.number, self.refused = number, ""
        self.fewer.setEnabled(number > self.amount.low)
        self.more.setEnabled(number < self.amount.high)
        self._show(None)

    def set_text(self, typed: str) -> None:
        """Sets the number from text. Text that is refused stays in the cell, with the reason as its `note`."""
        try:
            self.set_number(self._format.read(typed))
        except NumberRefused as refusal:
            self.set_number(self.amount.start)
            self.refused = typed
            self._show(text("board.value", what=self._name, value=refusal.text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _SIGNS:
            self._step(_SIGNS[key])
            self._typed = "-" if _SIGNS[key] < 0 else ""
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._typed = ""
            self.set_number(self.amount.start)
        elif written := _written_by(event):
            self._typed += written
            self.set_text(self._typed)
        else:
            if key == Qt.Key.Key_Space and self._typed.strip("-"):
                self._typed += " "  # "1 5" is neither 15 nor 5
            event.ignore()
            return
        self.typed.emit()

    @property
    def is_being_typed(self) -> bool:
        return self.hasFocus() and bool(self._typed)

    def end_typing(self) -> None:
        """Makes the next digit start a new number."""
        self._typed = ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.end_typing()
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
            if self.refused:
                pen.box(rect, None, theme.danger, 10, 3, dashed=True)
            self._draw_number(pen, rect)
            if self.hasFocus():
                pen.box(rect, None, theme.danger if self.refused else theme.text, 10, 3)

    def _draw_number(self, pen: Pen, rect: QRectF) -> None:
        ink = pen.theme.danger if self.refused else pen.theme.change if self.changed else pen.theme.soft
        face = font(20, BOLD) if self.changed or self.refused else font(16)
        pen.text(inset(rect, self.fewer.width() - 4, 0), self._shown(), face, ink, CENTRE)

    def _shown(self) -> str:
        return self.refused or (str(self.number) if self.amount.start else signed(self.number))

    def _step(self, by: int) -> None:
        self.end_typing()
        before = self.number
        self.set_number(self._format.stepped(before, by))
        if self.number == before:
            self._show(range_of(self.amount))

    def _show(self, note: Text | None) -> None:
        self.note = note
        self.setAccessibleName(tr("board.value", what=self._name, value=self._shown()))
        self.setAccessibleDescription(say(note or ""))
        self.update()
        self.note_changed.emit()


def _written_by(event: QKeyEvent) -> str:
    """Returns what a key types or pastes. Any character counts, so that "1,5" is refused and not read as 15."""
    if event.matches(QKeySequence.StandardKey.Paste):
        return QGuiApplication.clipboard().text().strip()
    if event.modifiers() & COMMAND_KEYS:
        return ""
    if (digit := digit_of(event)) is not None:
        return str(digit)
    return event.text().strip() if event.text().isprintable() else ""


class _Switch(Clickable):
    """The tick box that fills a `ToggleCell`."""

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
    """Holds an amount that is 0 or 1. Space flips it too, unless it is turning the pages of the steps."""

    def __init__(self, amount: Amount, seat: SeatInfo) -> None:
        self.switch: _Switch | None = None
        self.takes_space = True
        super().__init__(amount, seat)
        self.fewer.hide()
        self.more.hide()
        self.switch = _Switch(self._name, self)
        self.switch.clicked.connect(self._flip)
        self.set_number(amount.start)

    def set_number(self, number: int) -> None:
        super().set_number(number)
        if self.switch:
            self.switch.setChecked(bool(self.number))

    def set_text(self, typed: str) -> None:
        """Takes "0" or "1". Any other text leaves the switch as it is, and the note names the keys that it takes."""
        self.end_typing()
        if typed in ("0", "1"):
            self.set_number(int(typed))
        else:
            self._show(text("typing.switch-keys"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space or not self.takes_space:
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
        """Draws nothing, since the switch shows the value."""

    def _shown(self) -> str:
        return say(yes_or_no(bool(self.number)))


class _SeatHead(QWidget):
    """Heads a column with a seat's emblem and name."""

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


class _Table(QWidget):
    """Lays the cells out under their seats, with a note below them."""

    def __init__(self, cells: list[Cell], context: AnswerContext) -> None:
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
                grid.addWidget(_SeatHead(context.pictures.record.status.seats[amount.seat]), 0, len(seats))
                grid.setColumnStretch(len(seats), 1)
            if amount.label not in labels:
                labels.append(amount.label)
                grid.addWidget(self._row_head(amount, context), len(labels), 0)
            grid.addWidget(cell, labels.index(amount.label) + 1, seats.index(amount.seat) + 1)
            cell.note_changed.connect(partial(self.show_note, cell))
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

    def show_note(self, cell: Cell) -> None:
        """Shows under the table that cell's note, or else another's refusal, or else the keys."""
        note = cell.note or next((other.note for other in self._cells if other.refused), None)
        self.note.set_words(note or text("answer.table-keys"), "danger" if note else "soft")

    def _row_head(self, amount: Amount, context: AnswerContext) -> QWidget:
        head = QWidget()
        head.setFixedWidth(140 if look().metrics.narrow else 172)
        row = QHBoxLayout(head)
        row.setContentsMargins(0, 0, 0, 0)
        if amount.picture:
            row.addWidget(Picture(amount.picture, context.pictures, "text"))
        row.addWidget(Label(amount.label, font(14 if look().metrics.narrow else 15, SEMIBOLD)), 1)
        return head


class NumberTableWidget(AnswerWidget):
    """Takes numbers that belong to seats. The table is its `gallery`, and the prompt keeps the main button."""

    def __init__(self, question: Numbers, context: AnswerContext) -> None:
        super().__init__(context)
        seats = context.pictures.record.status.seats
        self.cells = [
            (ToggleCell if (amount.low, amount.high) == (0, 1) else Cell)(amount, seats[amount.seat or 0])
            for amount in question.amounts
        ]
        for cell in self.cells:
            cell.typed.connect(self.note_typing)
            cell.note_changed.connect(self._withdraw_refusal)
            cell.note_changed.connect(self.show_main_key)
        self.gallery = self._table = _Table(self.cells, context)
        self.add_main_button()

    def value(self) -> list[int | str]:
        """Returns the numbers. Refused text is returned as it was typed, and no question accepts it."""
        return [cell.refused or cell.number for cell in self.cells]

    def set_value(self, value: Any) -> None:
        for cell, number in zip(self.cells, value, strict=True):
            cell.set_text(str(number))

    @property
    def is_being_typed(self) -> bool:
        return any(cell.is_being_typed for cell in self.cells)

    def advice(self) -> Text:
        return text("advice.table", keys=any_of(self.live_keys()))

    def check(self) -> bool:
        refused = next((cell for cell in self.cells if cell.refused), None)
        if refused:
            refused.setFocus()
            refused.end_typing()
            self._table.show_note(refused)
            self.show_refusal(refused.note)  # also in the prompt, since the board may be hiding the table
        return refused is None

    def wait_for(self, steps: int) -> None:
        super().wait_for(steps)
        for cell in self.cells:
            if isinstance(cell, ToggleCell):
                cell.takes_space = not steps

    def take_key(self, event: QKeyEvent) -> bool:
        """Passes an arrow, a sign or a digit to the first cell while no cell has the focus."""
        writes = event.key() in _SIGNS or digit_of(event) is not None
        if not self.cells[0].isVisible() or not (writes or event.key() in ARROWS):
            return super().take_key(event)
        self.cells[0].setFocus()
        if writes:
            self.cells[0].keyPressEvent(event)
        return True

    def _withdraw_refusal(self) -> None:
        self.show_refusal(None)
