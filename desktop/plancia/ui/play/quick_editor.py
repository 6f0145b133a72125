"""A small popup at a place of the board, in which one more click enters a change."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from plancia.engine.questions import Amount, Numbers, Pick, Value, YesNo
from plancia.engine.rules import Editor, Field
from plancia.engine.text import Text, Word, text
from plancia.ui.answers.base import digit_of, is_key
from plancia.ui.answers.button_layout import grid_of
from plancia.ui.answers.buttons import AnswerButton, NumberButton
from plancia.ui.answers.number_table import signed
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Button, Clickable, Label
from plancia.ui.controls.callout import Callout
from plancia.ui.controls.key_letters import is_from_keyboard
from plancia.ui.controls.scrolling import fit_into
from plancia.ui.i18n import say
from plancia.ui.paint.pen import drawing
from plancia.ui.play.trailing_keys import TrailingKeys
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font, title_font

_CHANGES = (-5, -3, -2, -1, 1, 2, 3, 5)
_KEEP = "keep"
"""The option that changes nothing, which closing the popup stands for."""


def is_quick(editor: Editor[Any]) -> bool:
    """Returns whether an editor fits the popup: it must ask to, and have one number, Yes or No, or one pick."""
    questions = [field.question for field in editor.fields()] if editor.quick else []
    match questions:
        case [Numbers(amounts=[_])] | [YesNo()] | [Pick()]:
            return True
    return False


class QuickEditor(QDialog):
    """Offers an editor's likely changes as buttons. Like the full dialog, it stays open until its owner accepts it."""

    correction_requested = Signal(str, object)
    dialog_requested = Signal(str)

    def __init__(self, window: QWidget, spot: QRect, place: str, editors: dict[str, Editor[Any]]) -> None:
        """Opens the popup beside `spot`, which is the place's rectangle in screen coordinates."""
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # the click that closes it must not answer
        editor = editors[place]
        [field] = editor.fields()
        self._place, self._now = place, field.value
        self._amount = field.question.amounts[0] if isinstance(field.question, Numbers) else None
        self._window, self._spot = window, spot
        self._room = window.geometry().adjusted(8, 8, -8, -8)
        self._sign = 1
        self._links: list[Clickable] = []
        self.buttons: dict[str, AnswerButton] = {}
        """The buttons by their option, or by their change: "-2", "+1"."""
        self.refusal = Label("", font(15, SEMIBOLD), "danger")
        self.setAccessibleName(say(editor.title))

        is_number = isinstance(field.question, Numbers)
        title = text("board.value", what=editor.title, value=field.value[0]) if is_number else editor.title
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 12)
        column.addWidget(Label(title, title_font(20)))
        column.addLayout(self._changes(field) if is_number else self._options(field))
        column.addWidget(self.refusal)
        self.refusal.hide()
        links = QHBoxLayout()
        if is_number:
            links.addWidget(self._link(text("quick.set"), place))
        if further := editors.get(editor.further):
            what = further.short_title or further.title  # the title above names the seat
            links.addWidget(self._link(text("quick.further", what=what), editor.further))
        links.addStretch()
        column.addLayout(links)
        self._position()
        self.show()
        self.setFocus()

    def show_refusal(self, why: Text) -> None:
        self.refusal.set_words(why)
        self.refusal.show()
        self._position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Presses a button by its key. Any digit adds, or after a minus subtracts, even if no button shows it."""
        digit, typed = digit_of(event), event.text()
        keyed = [button for button in self.buttons.values() if is_key(event, button.key)]
        if event.isAutoRepeat() or move_focus([*self.buttons.values(), *self._links], event.key()):
            return
        if keyed:
            keyed[0].click()
        elif self._amount and typed in ("+", "-"):
            self._sign = int(f"{typed}1")
        elif self._amount and digit is not None:
            self._change_by(self._amount, self._sign * digit, event)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second half of a double click on the place, which would close what the first opened."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), pen.theme.window, pen.theme.outline, 0, 4)

    def _change_by(self, amount: Amount, change: int, digit: QKeyEvent) -> None:
        self._sign, number = 1, amount.start + change
        if not amount.low <= number <= amount.high:
            limits = {"low": amount.low, "high": amount.high}
            self.show_refusal(text("typing.change-out-of-range", change=signed(change), result=number, **limits))
            return
        only_one = text("typing.one-digit", change=signed(change))
        if is_from_keyboard(digit):
            TrailingKeys(self._window.windowHandle(), digit, partial(Callout, self._window, self._spot, only_one))
        self._enter([number])

    def _changes(self, field: Field) -> QLayout:
        assert isinstance(field.question, Numbers)
        row = QHBoxLayout()
        row.setSpacing(4)
        for change in _CHANGES:
            if field.question.accepts(value := [field.value[0] + change]):
                if change == 1 and self.buttons:
                    row.addSpacing(12)
                button = self._add(f"{change:+}", NumberButton(signed(change)), value)
                button.setFixedWidth(52)
                row.addWidget(button)
        row.addStretch()
        return row

    def _options(self, field: Field) -> QLayout:
        choices: list[tuple[str, Word, Word, Value]]
        if isinstance(field.question, Pick):
            options = [option for option in field.question.options if option.id != _KEEP]
            choices = [(o.id, o.label, str(n % 10) if n <= 10 else "", o.id) for n, o in enumerate(options, start=1)]
        else:
            choices = [
                ("yes", text("answer.yes"), text("key.yes"), True),
                ("no", text("answer.no"), text("key.no"), False),
            ]
        for name, label, key, value in choices:
            button = self._add(name, AnswerButton(label, key, small=True), value)
            button.setCheckable(value == self._now)
            button.setChecked(value == self._now)
        buttons = list(self.buttons.values())
        across = 2 if isinstance(field.question, YesNo) else -(-len(buttons) // 7) or 1
        width = min(
            max((button.sizeHint().width() for button in buttons), default=0),
            320,
            min(900, self._room.width() - 60) // across,
        )
        for button in buttons:
            button.setMinimumSize(width, button.height_for(width))
        return grid_of(buttons, across, 4)

    def _add(self, name: str, button: AnswerButton, value: Value) -> AnswerButton:
        self.buttons[name] = button
        button.clicked.connect(partial(self._enter, value))
        return button

    def _link(self, label: Text, place: str) -> Button:
        link = Button(label)
        link.clicked.connect(partial(self._go_further, place))
        self._links.append(link)
        return link

    def _enter(self, value: Value, checked: bool = False) -> None:
        if value == self._now:
            self.reject()
        else:
            self.correction_requested.emit(self._place, [value])

    def _go_further(self, place: str, checked: bool = False) -> None:
        self.reject()
        self.dialog_requested.emit(place)

    def _position(self) -> None:
        """Puts the popup under its place, or else above it, and always within the window."""
        width = max(self.minimumSizeHint().width(), 300)
        frame = QRect(QPoint(), QSize(width, max(self.heightForWidth(width), self.minimumSizeHint().height())))
        spot, room = self._spot, self._room
        if frame.size().boundedTo(room.size()) != frame.size():
            fit_into(room.size(), self, frame.size())
            frame.setSize(frame.size().boundedTo(room.size()))
            width = frame.width()
        top = spot.bottom() + 4 if spot.bottom() + frame.height() < room.bottom() else spot.top() - frame.height() - 4
        left = min(spot.center().x() - width // 2, room.right() - width)
        top = min(top, room.bottom() - frame.height())
        self.setGeometry(frame.translated(max(left, room.left()), max(top, room.top())))
