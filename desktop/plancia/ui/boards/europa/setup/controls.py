"""The small widgets that the setup screen and its sheets share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from plancia.engine.rules import SeatInfo
from plancia.engine.text import Word, text
from plancia.ui.answers.numbers import NumberField
from plancia.ui.i18n import say
from plancia.ui.pen import CENTRE, Pen, inset, square
from plancia.ui.sheet import Sheet
from plancia.ui.theme import BOLD, SEMIBOLD, font
from plancia.ui.widgets import TARGET, Button, Clickable, Panel, Segments


class LiveSheet(Sheet):
    """Every change in it holds at once, so it has only Done."""

    def __init__(self, parent: QWidget, title: Word, about: Word = "") -> None:
        super().__init__(parent, title, about)
        self.add_main_button(text("answer.done")).clicked.connect(self.accept)

    def add_pages(self, pages: dict[str, QWidget]) -> Segments:
        """Returns their tabs."""
        tabs, stack = (
            Segments({name: text(f"muster.tab.{name}") for name in pages}, next(iter(pages))),
            QStackedWidget(),
        )
        for page in pages.values():
            stack.addWidget(page)
        tabs.chosen.connect(lambda name: stack.setCurrentWidget(pages[name]))
        self.body.addWidget(tabs, 0, Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(stack, 1)
        return tabs


class Choice(Clickable):
    """One of several. Its owner says which is chosen, since it may be none."""

    def __init__(self, label: Word, act: Callable[[], object], colour: str = "") -> None:
        super().__init__(label)
        self._colour = colour
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        return QSize(120, TARGET)

    def nextCheckState(self) -> None:
        pass

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if self.isChecked():
            pen.box(rect, theme.question, theme.hint if theme.is_dark else None, 12)
        elif self.isEnabled():
            pen.box(rect, theme.card if self.is_lit else theme.mat, theme.outline if self.is_lit else theme.divider, 12)
        else:
            pen.box(rect, None, theme.outline, 12, dashed=True)
        ink = theme.on_question if self.isChecked() else theme.text if self.isEnabled() else theme.soft
        room = inset(rect, 6, 0)
        if self._colour:
            draw_emblem(pen, square(room.x() + 16, room.center().y(), 22), "", self._colour)
            room.setLeft(room.x() + 28)
        pen.paragraph(room, say(self.label), font(15, SEMIBOLD), ink, CENTRE)
        self.draw_focus(pen, rect, 12)


class Tile(Clickable):
    """Says how something stands, and opens the sheet that changes it."""

    def __init__(self, label: Word, piece: str) -> None:
        super().__init__(label)
        self.caption: Word = ""
        self._piece = piece
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(66)

    def set_caption(self, caption: Word) -> None:
        self.caption = caption
        self.setAccessibleDescription(say(caption))
        self.update()

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, middle = pen.theme, rect.center().y()
        pen.box(rect, theme.card if self.is_lit else theme.mat, theme.outline if self.is_lit else None, 18)
        pen.piece(self._piece, square(rect.x() + 32, middle, 32), theme.soft)
        line = QRectF(rect.x() + 60, middle - 23, rect.width() - 92, 24)
        pen.text(line, say(self.label), font(17, SEMIBOLD))
        pen.text(line.translated(0, 23), say(self.caption), font(15), theme.soft)
        pen.piece("forward", square(rect.right() - 20, middle, 18), theme.soft)
        self.draw_focus(pen, rect, 18)


class Stepper(QWidget):
    """A number to type, between a minus and a plus."""

    changed = Signal(int)

    def __init__(self, label: Word, least: int, most: int) -> None:
        super().__init__()
        self.field = NumberField(label, least, most)
        self.field.setFont(font(20, BOLD))
        self.field.setFixedHeight(TARGET - 4)
        self.field.setMinimumWidth(52)
        self.field.valueChanged.connect(self.changed)
        self.fewer = Button(text("button.fewer", what=label), "quiet", "minus", icon_only=True)
        self.more = Button(text("button.more", what=label), "quiet", "plus", icon_only=True)
        for button, step in ((self.fewer, -1), (self.more, 1)):
            button.repeatable = True
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setFixedSize(TARGET - 6, TARGET - 4)
            button.clicked.connect(partial(self._step, step))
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


def draw_emblem(pen: Pen, rect: QRectF, title: Word, colour: str) -> None:
    pen.seat(rect, SeatInfo(say(title), "", colour, False))


def on_panel(layout: QLayout) -> Panel:
    panel = Panel()
    layout.setContentsMargins(16, 10, 16, 10)
    panel.setLayout(layout)
    return panel
