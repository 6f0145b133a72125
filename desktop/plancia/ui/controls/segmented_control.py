"""Defines a row of buttons of which exactly one is chosen."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QWidget

from plancia.engine.text import Word, text
from plancia.ui.controls.basic import TARGET, Button, Clickable
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, Pen, drawing
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font


class _Segment(Clickable):
    def sizeHint(self) -> QSize:
        return QSize(max(round(text_width(say(self.label), font(15, SEMIBOLD))) + 26, TARGET - 4), TARGET - 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Moves among the choices with the arrow keys, since Tab stops on only one of a group."""
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
            return
        choices = [button for button in self.group().buttons() if button.isEnabled()]
        chosen = choices[(choices.index(self) + (1 if event.key() == Qt.Key.Key_Right else -1)) % len(choices)]
        if chosen.isVisible():
            chosen.setFocus(Qt.FocusReason.TabFocusReason)
            chosen.click()

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if self.isChecked():
            pen.box(rect, theme.question, theme.hint if theme.is_dark else None, 11)
        elif self.is_lit:
            pen.box(rect, theme.card, None, 11)
        ink = theme.on_question if self.isChecked() else theme.text if self.isEnabled() else theme.outline
        pen.text(inset(rect, 4, 0), say(self.label), font(15, SEMIBOLD), ink, CENTRE)
        self.draw_focus(pen, rect, 11)


class SegmentedControl(QWidget):
    """Shows a few choices side by side. With `cycling`, only the chosen one shows, and a click takes the next."""

    chosen = Signal(str)

    def __init__(self, choices: Mapping[str, Word], current: str, *, cycling: bool = False) -> None:
        super().__init__()
        self._cycling = cycling
        self.buttons = {choice: _Segment(label) for choice, label in choices.items()}
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(0)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)  # a radio button, to a screen reader
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            self._group.addButton(button)
            row.addWidget(button)
        if cycling:
            self.next_button = Button(text("button.next-choice"), "quiet", "forward", icon_only=True)
            self.next_button.setFixedSize(TARGET - 4, TARGET - 4)
            self.next_button.repeatable = True
            self.next_button.clicked.connect(self._announce)
            row.addWidget(self.next_button)
        self.set_current(current)
        self._group.buttonClicked.connect(self._announce)

    @property
    def current(self) -> str:
        return next(choice for choice, button in self.buttons.items() if button.isChecked())

    def set_current(self, choice: str) -> None:
        self.buttons[choice].setChecked(True)
        if self._cycling:
            for button in self.buttons.values():
                button.setVisible(button.isChecked())

    def _announce(self) -> None:
        if self._cycling:
            choices = list(self.buttons)
            self.set_current(choices[(choices.index(self.current) + 1) % len(choices)])
        self.chosen.emit(self.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(inset(QRectF(self.rect()), 0.5), pen.theme.well, pen.theme.divider)
