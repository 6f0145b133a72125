"""The foot of the turn panel, with the buttons for the errands, paging, the details, the log and the history."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import Text, text
from plancia.ui.controls.basic import Button, menu_text
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled

_HEIGHT = 44


class _Toggle(Button):
    """A quiet button that is outlined, and filled while it is checked."""

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, on = pen.theme, self.isChecked()
        pen.box(inset(rect, 0, 3), theme.good_fill if on else None, theme.good if on else theme.divider, 12, 1 + on)
        super().draw(pen, rect)


class Footer(QWidget):
    """Offers a menu of the errands, the switch that lists every step, and the log and history.

    While steps lie below the panel's edge, the button that pages takes the place of all but the switch.
    """

    errand_requested = Signal(object)
    log_requested = Signal()
    history_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._errands: list[Errand] = []
        self.tools = Button(text("steps.tools"), "quiet", "more")
        self.tools.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.tools.clicked.connect(self._offer)
        self.more = Button("", "primary")
        self.more.hide()
        self.details = _Toggle(text("steps.details"), "quiet")
        self.details.setCheckable(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 6, 0)
        row.setSpacing(0)
        row.addWidget(self.tools)
        row.addWidget(self.more, 1)
        row.addStretch()
        row.addSpacing(4)
        row.addWidget(self.details)
        self._icons: list[Button] = []
        for name, signal in (("log", self.log_requested), ("history", self.history_requested)):
            button = Button(text(f"action.{name}"), "quiet", name, icon_only=True)
            button.setFixedSize(_HEIGHT, _HEIGHT)
            button.clicked.connect(signal)
            row.addWidget(button)
            self._icons.append(button)
        for widget in (self.tools, self.more, self.details, self):
            widget.setFixedHeight(_HEIGHT)

    def show_errands(self, errands: list[Errand]) -> None:
        self._errands = errands
        self.tools.setVisible(bool(errands) and self.more.isHidden())

    def show_more(self, label: Text | None) -> None:
        """Shows the button that pages with that label, or for None the usual buttons."""
        if label is not None:
            self.more.set_label(label)
        self.tools.setVisible(bool(self._errands) and label is None)
        for button in self._icons:
            button.setVisible(label is None)
        self.more.setVisible(label is not None)

    def _offer(self) -> None:
        menu = styled(QMenu(self), stylesheets.menus)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for errand in self._errands:
            menu.addAction(menu_text(errand.label), partial(self._request, errand))
        menu.popup(self.tools.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _request(self, errand: Errand) -> None:
        self.errand_requested.emit(errand)
