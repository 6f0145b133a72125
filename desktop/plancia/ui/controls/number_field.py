"""Defines the field in which a number or a sum of money is typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from plancia.engine.text import Text, Word, text
from plancia.ui.controls.number_format import NumberBeyondReach, NumberFormat
from plancia.ui.i18n import say
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled

_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class NumberField(QLineEdit):
    """Keeps whatever is typed. While that is not a number in range, `value` is the one from before the typing.

    It is no spin box, since that drops the keys that it dislikes and takes the wheel and Page Down for editing.
    """

    valueChanged = Signal(int)
    refusal_changed = Signal()

    def __init__(self, label: Word, least: int, most: int, step: int = 1, *, money: bool = False) -> None:
        super().__init__()
        self.label = label
        self.format = NumberFormat(least, most, money)
        self.refusal: Text | None = None
        """Why the text is refused. A number that may only be unfinished is not refused until `settle`."""
        self._step = step
        self._value = self._settled = self.format.stepped(0, 0)
        self.setProperty("plancia", "number")
        styled(self, stylesheets.fields, stylesheets.menus)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(say(label))
        self.setText(self.format.write(self._value))
        self.textChanged.connect(self._read)

    def value(self) -> int:
        return self._value

    def setValue(self, number: int) -> None:
        self._settled = number
        self.setText(self.format.write(number))

    def is_readable(self) -> bool:
        return self.format.refusal_of(self.text()) is None

    def settle(self) -> bool:
        """Ends the typing: rewrites the number as the screen prints it, or else refuses it and returns False."""
        if refused := self.format.refusal_of(self.text()):
            self._set_refusal(refused.text)
        else:
            self.setValue(self._value)
        return refused is None

    def step_up(self) -> None:
        self._step_by(1)

    def step_down(self) -> None:
        self._step_by(-1)

    def step_label(self, steps: int) -> Text:
        """Returns the name of the plus button, or for a negative `steps` of the minus."""
        if self._step == 1 and not self.format.money:
            return text("button.more" if steps > 0 else "button.fewer", what=self.label)
        return text("typing.more" if steps > 0 else "typing.less", what=self.label, step=self.format.write(self._step))

    def edit(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._step_by(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Selects a number that is not being typed, so that typing replaces it and does not join it."""
        super().mouseReleaseEvent(event)
        if not self.isModified() and not self.hasSelectedText():
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.settle()
        super().focusOutEvent(event)

    def _step_by(self, steps: int) -> None:
        self.setValue(self.format.stepped(self._value, steps * self._step))
        if self.hasFocus():
            self.selectAll()  # or the next digit would join the number

    def _read(self, typed: str) -> None:
        refused = self.format.refusal_of(typed)
        before, self._value = self._value, self._settled if refused else self.format.read(typed)
        self._set_refusal(refused.text if isinstance(refused, NumberBeyondReach) else None)
        if self._value != before:
            self.valueChanged.emit(self._value)

    def _set_refusal(self, why: Text | None) -> None:
        if why != self.refusal:
            self.refusal = why
            self.setAccessibleDescription(say(why or ""))
            self.setProperty("refused", why is not None)
            self.style().polish(self)
            self.refusal_changed.emit()
