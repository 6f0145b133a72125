"""Defines the small widgets that the setup screen and its dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text, Word, text
from plancia.ui.controls.basic import TARGET, Clickable
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import inset, square
from plancia.ui.style.theme import SEMIBOLD, font


class Choice(Clickable):
    """Shows one of several choices. Its owner says which is chosen, since it may be none."""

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


def draw_emblem(pen: Pen, rect: QRectF, title: Word, colour: str) -> None:
    pen.seat(rect, SeatInfo(say(title), "", colour, False))


def tab_title(name: str) -> Text:
    return text(f"europa-setup.tab.{name}")
