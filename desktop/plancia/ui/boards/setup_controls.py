"""The widgets of setup screens that keep their details on sheets."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from plancia.engine.text import Word, text
from plancia.ui.answers.numbers import NumberField
from plancia.ui.geometry import inset, square
from plancia.ui.i18n import say
from plancia.ui.pen import Pen
from plancia.ui.segments import Segments
from plancia.ui.sheet import Sheet
from plancia.ui.theme import BOLD, SEMIBOLD, font
from plancia.ui.widgets import TARGET, Button, Clickable, Panel


class LiveSheet(Sheet):
    """Every change in it holds at once, so it has only Done."""

    def __init__(self, parent: QWidget, title: Word, about: Word = "") -> None:
        super().__init__(parent, title, about)
        self.add_main_button(text("answer.done")).clicked.connect(self.accept)

    def add_pages(self, pages: Mapping[str, QWidget], title: Callable[[str], Word], first: str = "") -> Segments:
        """Returns their tabs."""
        tabs = Segments({name: title(name) for name in pages}, first or next(iter(pages)))
        stack = QStackedWidget()
        for page in pages.values():
            stack.addWidget(page)
        stack.setCurrentWidget(pages[tabs.current])
        tabs.chosen.connect(lambda name: stack.setCurrentWidget(pages[name]))
        self.body.addWidget(tabs, 0, Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(stack, 1)
        return tabs


class Tile(Clickable):
    """Says how something stands, and opens the sheet that changes it."""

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
    """A number to type, between a minus and a plus."""

    changed = Signal(int)

    def __init__(self, label: Word, least: int, most: int, step: int = 1) -> None:
        super().__init__()
        self.field = NumberField(label, least, most)
        self.field.setSingleStep(step)
        self.field.setFont(font(20, BOLD))
        self.field.setFixedHeight(TARGET - 4)
        self.field.setMinimumWidth(52)
        self.field.valueChanged.connect(self.changed)
        self.fewer = Button(text("button.fewer", what=label), "quiet", "minus", icon_only=True)
        self.more = Button(text("button.more", what=label), "quiet", "plus", icon_only=True)
        for button, change in ((self.fewer, -step), (self.more, step)):
            button.repeatable = True
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setFixedSize(TARGET - 4, TARGET - 4)
            button.clicked.connect(partial(self._step, change))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (self.fewer, self.field, self.more):
            row.addWidget(widget)

    def show_value(self, value: int) -> None:
        if value != self.field.value():  # or it would disturb the typing
            with QSignalBlocker(self):
                self.field.setValue(value)

    def _step(self, step: int, checked: bool = False) -> None:
        self.field.setValue(self.field.value() + step)


def on_panel(layout: QLayout) -> Panel:
    panel = Panel()
    layout.setContentsMargins(16, 10, 16, 10)
    panel.setLayout(layout)
    return panel


def order_tabs(*parts: QWidget) -> None:
    """Tab goes through these and all that is in them, whatever the order in which they were made."""
    widgets = (widget for part in parts for widget in (part, *part.findChildren(QWidget)))
    for first, second in pairwise(w for w in widgets if w.focusPolicy() != Qt.FocusPolicy.NoFocus):
        QWidget.setTabOrder(first, second)
