"""Defines the small dialogs that adjust a scenario: its bots, its last Age and the Empire."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import AGES, LEVELS
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.setup.controls import Choice
from plancia.ui.games.europa.setup.scenario_draft import ScenarioDraft, realm_name
from plancia.ui.games.europa.setup.seat_dialogs import BotDialog
from plancia.ui.setup.controls import SetupDialog, on_panel
from plancia.ui.setup.frame import explained, explained_row

_COLUMNS = 3


class BotsDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: ScenarioDraft) -> None:
        super().__init__(parent, text("scenario.bots"))
        self._picked = draft.picked
        self.level = SegmentedControl({n: text(f"europa.level.{n}") for n in LEVELS}, LEVELS[draft.picked.level])
        self.bots: dict[str, Choice] = {}
        column, grid = QVBoxLayout(), QGridLayout()
        for seating in draft.published.starting:
            if (seat := draft.seat(seating)).bot:
                opener = partial(BotDialog, self, draft.table, seat, has_figures=False)
                button = self.bots[seat.key] = Choice(realm_name(seating), opener, seat.colour)
                button.setCheckable(False)
                grid.addWidget(button, *divmod(len(self.bots) - 1, _COLUMNS))
        column.addLayout(explained_row(text("scenario.bots.level"), text("scenario.bots.level.about"), self.level))
        column.addLayout(explained(text("scenario.bots.cards"), text("scenario.bots.cards.about")))
        column.addLayout(grid)
        self.body.addWidget(on_panel(column))
        self.level.chosen.connect(self._read)
        self.present(QSize(820, 400))

    def _read(self, level: str) -> None:
        self._picked.level = LEVELS.index(level)


class LastAgeDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: ScenarioDraft) -> None:
        super().__init__(parent, text("europa-setup.ages"))
        self._picked, (first, last) = draft.picked, draft.variant.ages
        ages = {str(age): text("europa-setup.age", age=words.ROMAN[age]) for age in range(first, AGES.stop)}
        self.last = SegmentedControl(ages, str(last))
        about = text("scenario.ages.about", age=words.ROMAN[draft.published.ages[1]])
        self.body.addWidget(on_panel(explained_row(words.figure("last_age"), about, self.last)))
        self.last.chosen.connect(self._read)
        self.present(QSize(760, 220))

    def _read(self, age: str) -> None:
        self._picked.last_age = int(age)


class EmpireSwitchDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: ScenarioDraft) -> None:
        super().__init__(parent, text("scenario.empire"))
        self._picked = draft.picked
        answers = {"yes": text("answer.yes"), "no": text("answer.no")}
        self.switch = SegmentedControl(answers, "yes" if draft.picked.empire else "no")
        about = text("scenario.empire.about", authority=draft.table.facts.authority.start)
        self.body.addWidget(on_panel(explained_row(text("scenario.empire.switch"), about, self.switch)))
        self.switch.chosen.connect(self._read)
        self.present(QSize(760, 240))

    def _read(self, answer: str) -> None:
        self._picked.empire = answer == "yes"
