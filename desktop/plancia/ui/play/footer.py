"""The foot of the turn panel, with the buttons for the errands and for the path through the flowcharts."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import text
from plancia.ui.controls.basic import Button, menu_text
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled


class _Toggle(Button):
    """A quiet button that is outlined, and filled while it is checked."""

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, on = pen.theme, self.isChecked()
        pen.box(inset(rect, 0, 3), theme.good_fill if on else None, theme.good if on else theme.divider, 12, 1 + on)
        super().draw(pen, rect)


class Footer(QWidget):
    """Offers the errands, in a menu if there are several, and the switch that lists the path's answers."""

    errand_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._errands: list[Errand] = []
        self.tools = Button("", "quiet", "plus")
        self.tools.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.tools.clicked.connect(self._offer)
        self.path = _Toggle("", "quiet")
        self.path.setCheckable(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 6, 0)
        row.setSpacing(0)
        row.addWidget(self.tools)
        row.addStretch()
        row.addWidget(self.path)
        for button in (self.tools, self.path):
            button.setFixedHeight(44)

    def show_choices(self, errands: list[Errand], answers: int) -> None:
        """Shows the buttons that apply, given how many `answers` the path has. With neither it takes no height."""
        self._errands = errands
        self.tools.picture = "plus" if len(errands) == 1 else "more"
        self.tools.set_label(errands[0].label if len(errands) == 1 else text("steps.tools"))
        self.tools.setVisible(bool(errands))
        self.path.set_label(text("steps.path", count=answers))
        self.path.setVisible(answers > 0)
        self.setFixedHeight(44 if errands or answers else 0)

    def _offer(self) -> None:
        if len(self._errands) == 1:
            self._request(self._errands[0])
            return
        menu = styled(QMenu(self), stylesheets.menus)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for errand in self._errands:
            menu.addAction(menu_text(errand.label), partial(self._request, errand))
        menu.popup(self.tools.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _request(self, errand: Errand) -> None:
        self.errand_requested.emit(errand)
