"""Defines the small dialogs about the whole table: the Ages, the Empire and the Curia, and the options."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import AGES
from plancia.games.europa.settings import ASSUMED, TABLE
from plancia.ui.controls.basic import Label, scrolling
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.setup.controls import Choice
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.setup.controls import SetupDialog, on_panel
from plancia.ui.setup.frame import chooser_of, explained, explained_row
from plancia.ui.style.theme import label_font

_COLUMNS = 4


class AgesDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, text("europa-setup.ages"))
        self._options = options = draft.choices.options
        ages = {str(age): text("europa-setup.age", age=words.ROMAN[age]) for age in AGES}
        self.first, self.last = (
            SegmentedControl(ages, str(options.first_age)),
            SegmentedControl(ages, str(options.last_age)),
        )
        column = QVBoxLayout()
        column.addLayout(
            explained_row(text("europa-setup.ages.first"), text("europa-setup.ages.first.about"), self.first)
        )
        column.addLayout(explained_row(words.figure("last_age"), text("europa-setup.ages.last.about"), self.last))
        self.body.addWidget(on_panel(column))
        self.first.chosen.connect(partial(self._read, self.last))
        self.last.chosen.connect(partial(self._read, self.first))
        self.present(QSize(760, 290))

    def _read(self, other: SegmentedControl, age: str) -> None:
        if int(self.first.current) > int(self.last.current):
            other.set_current(age)
        self._options.first_age, self._options.last_age = int(self.first.current), int(self.last.current)


class EmpireDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, text("europa-setup.empire"))
        self._draft, choices = draft, draft.choices
        catholics = [seat for seat in draft.seats if seat.religion == "catholic"]
        self.emperors = self._candidates("emperor", draft.seats, text("europa-setup.emperor.npr"))
        self.controllers = self._candidates("controller", catholics, text("europa-setup.controller.nobody"))
        levels = {str(level): level for level in range(len(draft.facts.authority.power))}
        self.authority = SegmentedControl(levels, str(choices.authority))
        answers = {"yes": text("answer.yes"), "no": text("answer.no")}
        self.uncontested = SegmentedControl(answers, "yes" if choices.uncontested else "no")

        empire = self._office("emperor", self.emperors)
        empire.addLayout(explained_row(words.figure("authority"), text("europa-setup.authority.about"), self.authority))
        curia = self._office("controller", self.controllers)
        curia.addLayout(
            explained_row(text("europa-setup.uncontested"), text("europa-setup.uncontested.about"), self.uncontested)
        )
        self.body.addWidget(on_panel(empire))
        self.body.addWidget(on_panel(curia))
        self.authority.chosen.connect(self._read)
        self.uncontested.chosen.connect(self._read)
        self._show()
        self.present(QSize(820, 520 + 108 * (len(self.emperors) > _COLUMNS)))

    def _candidates(self, office: str, seats: list[Seat], nobody: Text) -> dict[Seat | None, Choice]:
        buttons: dict[Seat | None, Choice] = {None: Choice(nobody, partial(self._appoint, office, None))}
        return buttons | {seat: Choice(seat.title, partial(self._appoint, office, seat), seat.colour) for seat in seats}

    def _office(self, office: str, candidates: dict[Seat | None, Choice]) -> QVBoxLayout:
        column, grid = QVBoxLayout(), QGridLayout()
        for index, button in enumerate(candidates.values()):
            grid.addWidget(button, *divmod(index, _COLUMNS))
        for index in range(_COLUMNS):
            grid.setColumnStretch(index, 1)
        column.addLayout(explained(words.figure(office), text(f"europa-setup.{office}.about")))
        column.addLayout(grid)
        return column

    def _appoint(self, office: str, holder: Seat | None) -> None:
        for seat in self._draft.seats:
            setattr(seat, office, seat is holder)
        self._show()

    def _show(self) -> None:
        for candidates, holder in ((self.emperors, self._draft.emperor), (self.controllers, self._draft.controller)):
            for seat, button in candidates.items():
                button.setChecked(seat is holder)
        self.uncontested.setEnabled(self._draft.controller is not None)

    def _read(self) -> None:
        choices = self._draft.choices
        choices.authority, choices.uncontested = int(self.authority.current), self.uncontested.current == "yes"


class OptionsDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft, *, has_boards: bool = True) -> None:
        """Without `has_boards` it leaves out the east board, which a scenario settles."""
        super().__init__(parent, text("europa-setup.options"))
        table = tuple(setting for setting in TABLE if has_boards or setting.name != "east")
        self.choosers = {setting.name: chooser_of(setting, draft.choices.options) for setting in (*table, *ASSUMED)}
        content = QWidget()
        groups = QVBoxLayout(content)
        groups.setContentsMargins(0, 0, 0, 0)
        for heading, settings in (
            (text("europa-setup.options.table"), table),
            (text("europa-setup.options.assumed"), ASSUMED),
        ):
            column = QVBoxLayout()
            column.addWidget(Label(heading, label_font(), "soft"))
            for setting in settings:
                column.addLayout(explained_row(setting.title, setting.about, self.choosers[setting.name]))
            groups.addWidget(on_panel(column), len(settings))
        self.body.addWidget(scrolling(content))
        self.present(QSize(900, 660))
