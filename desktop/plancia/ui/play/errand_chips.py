"""The small buttons under a question that start an errand."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from plancia.engine.rules import Errand
from plancia.ui.answers.base import AnswerContext, Fit
from plancia.ui.controls.basic import Label, menu_text
from plancia.ui.i18n import say
from plancia.ui.play.small_buttons import Chip, MenuChip
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled
from plancia.ui.style.theme import font


class ErrandChips(QWidget):
    """Shows a row of chips for each heading. Where room is short, each heading is one chip, which opens a menu."""

    requested = Signal(object)

    def __init__(self, errands: list[Errand], context: AnswerContext) -> None:
        """Every one of `errands` has a heading."""
        super().__init__()
        groups = [list(group) for _, group in groupby(errands, lambda errand: errand.heading)]
        folds = len(groups) > 1 and context.fit >= Fit.TIGHTEST
        lines = QHBoxLayout(self) if folds else QVBoxLayout(self)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(4)
        for group in groups:
            if folds:
                chip = MenuChip(group[0].heading or "")
                chip.clicked.connect(partial(self._open_menu, chip, group))
                lines.addWidget(chip, 1)
            else:
                lines.addLayout(self._row(group))

    def _row(self, group: list[Errand]) -> QHBoxLayout:
        heading, row = group[0].heading or "", QHBoxLayout()
        row.addWidget(Label(heading, font(14), "hint"), 1)
        for errand in group:
            chip = Chip(errand.label)
            chip.setAccessibleDescription(say(heading))
            chip.clicked.connect(partial(self._request, errand))
            row.addWidget(chip)
        return row

    def _open_menu(self, chip: Chip, group: list[Errand], checked: bool = False) -> None:
        menu = styled(QMenu(self), stylesheets.menus)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for errand in group:
            menu.addAction(menu_text(errand.label), partial(self._request, errand))
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

    def _request(self, errand: Errand, checked: bool = False) -> None:
        self.requested.emit(errand)
