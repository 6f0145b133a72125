"""The buttons of the map's pop-over, and the list from which it picks one of many places."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from plancia.engine.questions import Option
from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text, Word, text
from plancia.ui.controls.basic import Clickable, large_list, plain_tooltip
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import alphabetical, say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, font

HEIGHT = 44
_PICTURE = 20
_GAP = 6
_PADDING = 9


class Chip(Clickable):
    """Shows a label with a piece, or only a seat's mark or a piece. A checked one is ticked and outlined."""

    def __init__(self, label: Word, picture: str | SeatInfo = "", *, checked: bool | None = None, bare: bool = False):
        """With `bare`, the label is only for the tooltip and screen readers."""
        super().__init__(label)
        self._picture, self._bare = picture, bare
        self.setCheckable(checked is not None)
        self.setChecked(bool(checked))
        self.setToolTip(plain_tooltip(say(label)) if bare else "")
        self.setSizePolicy(QSizePolicy.Policy.Fixed if bare else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """Leaves the state to the game, which may refuse the change."""

    def sizeHint(self) -> QSize:
        return QSize(HEIGHT if self._bare else round(self._content_width()) + 2 * _PADDING + 2, HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(HEIGHT, HEIGHT)

    def _content_width(self) -> float:
        return text_width(say(self.label), font(15, SEMIBOLD)) + (_PICTURE + _GAP) * bool(self._picture)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, checked = pen.theme, self.isChecked()
        line = theme.good if checked else theme.outline if self.is_lit else theme.divider
        fill = theme.good_fill if checked else theme.card if self.is_lit else theme.mat
        pen.box(inset(rect, 0.5), fill, line, 12, 2.2 if checked else 1)
        ink = theme.text if self.isEnabled() else theme.outline
        if self._bare:
            self._draw_picture(pen, around(rect, 26 if isinstance(self._picture, SeatInfo) else _PICTURE), ink)
        else:
            room = inset(rect, max(4, (rect.width() - self._content_width()) / 2 - 1), 0)
            if self._picture:
                self._draw_picture(pen, square(room.x() + _PICTURE / 2, room.center().y(), _PICTURE), ink)
                room.setLeft(room.x() + _PICTURE + _GAP)
            pen.text(room, say(self.label), font(15, SEMIBOLD), ink, CENTRE)
        if checked:
            corner = square(rect.x() + 7, rect.y() + 7, 15)
            pen.disc(corner, theme.good)
            pen.tick(around(corner, 9), theme.mat, 1.8)
        self.draw_focus(pen, rect, 12)

    def _draw_picture(self, pen: Pen, rect: QRectF, ink: str) -> None:
        if isinstance(self._picture, SeatInfo):
            pen.seat(rect, self._picture)
        else:
            pen.piece(self._picture, rect, ink)


class OptionList(BaseDialog):
    """Lists the likely options and then the rest from A to Z. Typing a few letters finds one."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, title: Text, options: Sequence[Option], now: str) -> None:
        super().__init__(parent, title)
        rest = alphabetical([option for option in options if option.unlikely], lambda option: option.label)
        listed = [*(option for option in options if not option.unlikely), *rest]
        self._ids = [option.id for option in listed]
        self.list = large_list()
        self.list.setAccessibleName(say(title))
        self.list.addItems([say(option.label) for option in listed])
        self.list.setCurrentRow(self._ids.index(now) if now in self._ids else 0)
        self.list.itemClicked.connect(self._choose)
        self.body.addWidget(self.list)
        self.add_close_button(text("button.cancel"))
        self.add_main_button(text("correction.apply")).clicked.connect(self._choose)
        self.list.setFocus()
        self.present(QSize(460, min(640, 200 + 48 * len(listed))))

    def _choose(self) -> None:
        option = self._ids[self.list.currentRow()]
        self.accept()
        self.chosen.emit(option)
