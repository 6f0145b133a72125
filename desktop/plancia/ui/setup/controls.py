"""Defines the widgets of setup screens that keep their details in dialogs."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from plancia.engine.text import Word, text
from plancia.ui.controls.basic import TARGET, Button, Clickable, Label, Panel
from plancia.ui.controls.number_field import NumberField
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import say
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_FIELD_EDGES = 13


class SetupDialog(BaseDialog):
    """Edits a part of a setup. Every change in it applies at once, so its only button is Done."""

    def __init__(self, parent: QWidget, title: Word, about: Word = "") -> None:
        super().__init__(parent, title, about)
        self._tabs: SegmentedControl | None = None
        self._pages: Mapping[str, QWidget] = {}
        self.refusal = Label("", font(16, SEMIBOLD), "danger")
        self._buttons.insertWidget(0, self.refusal, 1)
        self.add_main_button(text("answer.done")).clicked.connect(self.accept)

    def present(self, wanted: QSize) -> None:
        for field in self.findChildren(NumberField):
            field.refusal_changed.connect(self._show_refusal)
        super().present(wanted)

    def accept(self) -> None:
        """Closes the dialog unless a typed number is refused. Esc closes it with that figure as it was before."""
        refused = [field for field in self.findChildren(NumberField) if not field.settle()]
        if not refused:
            super().accept()
            return
        for name, page in self._pages.items():
            if self._tabs and page.isAncestorOf(refused[0]):
                self._tabs.buttons[name].click()
        refused[0].edit()
        self._show_refusal()

    def add_pages(
        self, pages: Mapping[str, QWidget], title: Callable[[str], Word], first: str = ""
    ) -> SegmentedControl:
        """Adds pages of which one shows at a time, and returns the control that switches between them."""
        tabs = SegmentedControl({name: title(name) for name in pages}, first or next(iter(pages)))
        stack = QStackedWidget()
        for page in pages.values():
            stack.addWidget(page)
        stack.setCurrentWidget(pages[tabs.current])
        tabs.chosen.connect(lambda name: stack.setCurrentWidget(pages[name]))
        self.body.addWidget(tabs, 0, Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(stack, 1)
        self._tabs, self._pages = tabs, pages
        return tabs

    def _show_refusal(self) -> None:
        """Says why a number is refused, that of the focused field first."""
        fields = sorted(self.findChildren(NumberField), key=lambda field: not field.hasFocus())
        refusals = (text("board.value", what=field.label, value=field.refusal) for field in fields if field.refusal)
        self.refusal.set_words(next(refusals, ""))


class Tile(Clickable):
    """Says how a part of the setup stands, as the button that opens its dialog."""

    def __init__(self, label: Word, piece: str) -> None:
        super().__init__(label)
        self.caption: Word = ""
        self.changed = False
        self._piece = piece
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(66)

    def set_caption(self, caption: Word, *, changed: bool = False) -> None:
        self.caption, self.changed = caption, changed
        self.setAccessibleDescription(say(caption))
        self.update()

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, middle = pen.theme, rect.center().y()
        pen.box(rect, theme.card if self.is_lit else theme.mat, theme.outline if self.is_lit else None, 18)
        if self.changed:
            pen.well(inset(rect, 0.5), True, radius=18)
        pen.piece(self._piece, square(rect.x() + 32, middle, 32), theme.soft)
        line = QRectF(rect.x() + 60, middle - 23, rect.width() - 92, 24)
        pen.text(line, say(self.label), font(17, SEMIBOLD))
        pen.text(line.translated(0, 23), say(self.caption), font(15), theme.change if self.changed else theme.soft)
        pen.piece("forward", square(rect.right() - 20, middle, 18), theme.soft)
        self.draw_focus(pen, rect, 18)


class Stepper(QWidget):
    """Shows a number that can be typed, between a minus and a plus button."""

    changed = Signal(int)

    def __init__(self, label: Word, least: int, most: int, step: int = 1, *, money: bool = False) -> None:
        super().__init__()
        self.field = NumberField(label, least, most, step, money=money)
        self.field.setFont(font(15 if money else 20, BOLD))
        self.field.setFixedHeight(TARGET - 4)
        widest = text_width(self.field.format.write(most), self.field.font())
        self.field.setMinimumWidth(max(52, round(widest) + _FIELD_EDGES))
        self.field.valueChanged.connect(self.changed)
        self.fewer = Button(self.field.step_label(-1), "quiet", "minus", icon_only=True)
        self.more = Button(self.field.step_label(1), "quiet", "plus", icon_only=True)
        for button, change in ((self.fewer, self.field.step_down), (self.more, self.field.step_up)):
            button.repeatable = True
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setFixedSize(TARGET - 4, TARGET - 4)
            button.clicked.connect(change)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (self.fewer, self.field, self.more):
            row.addWidget(widget, 1)

    def show_value(self, value: int) -> None:
        """Shows a value without emitting `changed`. What is being typed stays, if it stands for that value."""
        if value != self.field.value():
            self.reset_to(value)

    def reset_to(self, value: int) -> None:
        """Replaces whatever was typed with a value, without emitting `changed`."""
        with QSignalBlocker(self):
            self.field.setValue(value)


def on_panel(layout: QLayout) -> Panel:
    panel = Panel()
    layout.setContentsMargins(16, 10, 16, 10)
    panel.setLayout(layout)
    return panel


def order_tabs(*parts: QWidget) -> None:
    """Makes Tab go through these widgets and their children in the order given."""
    widgets = (widget for part in parts for widget in (part, *part.findChildren(QWidget)))
    for first, second in pairwise(w for w in widgets if w.focusPolicy() != Qt.FocusPolicy.NoFocus):
        QWidget.setTabOrder(first, second)
