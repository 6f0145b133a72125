"""Defines the dialogs with a seat's details: for a bot, its figures, its removed cards and its target chart."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from plancia.engine.text import text
from plancia.ui.games.europa.setup.cards_page import CardsPage
from plancia.ui.games.europa.setup.chart_page import ChartPage
from plancia.ui.games.europa.setup.controls import tab_title
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.games.europa.setup.figures_page import FiguresPage
from plancia.ui.setup.controls import SetupDialog


class BotDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft, seat: Seat, *, has_figures: bool = True) -> None:
        """Without `has_figures` the start comes from the map's data, and is changed in the game."""
        super().__init__(parent, seat.title)
        self.cards, self.chart = CardsPage(draft, seat), ChartPage(seat)
        self.figures = FiguresPage(draft, seat) if has_figures else None
        first = {"figures": self.figures} if self.figures else {}
        self.tabs = self.add_pages({**first, "cards": self.cards, "chart": self.chart}, tab_title)
        self.present(QSize(1060, 700))


class PersonDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft, seat: Seat) -> None:
        super().__init__(parent, seat.title, text("europa-setup.person.about"))
        self.figures = FiguresPage(draft, seat)
        self.body.addWidget(self.figures)
        self.present(QSize(720, 270))
