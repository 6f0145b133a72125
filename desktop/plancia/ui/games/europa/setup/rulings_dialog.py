"""Defines the dialog that sets the two presets side by side, and opens the difficulty table."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.text import Text, Word, text
from plancia.games.europa.facts import LEVELS, Rulings
from plancia.games.europa.settings import DIFFICULTY, RULINGS
from plancia.games.europa.setup import preset
from plancia.ui.controls.basic import Label, scrolling
from plancia.ui.games.europa.setup.controls import Choice, tab_title
from plancia.ui.games.europa.setup.draft import Draft
from plancia.ui.i18n import say
from plancia.ui.setup.controls import SetupDialog, Stepper, on_panel
from plancia.ui.setup.frame import explained
from plancia.ui.style.theme import SEMIBOLD, font, label_font

_CHOICE_WIDTH = 200
_SCROLL_BAR = 12


@dataclass(frozen=True)
class _Point:
    """Stands for a field of the rulings, or one level of it, that can be switched alone."""

    name: str
    level: int | None
    title: Text
    about: Text
    choices: dict[Any, Word]

    def read(self, rulings: Rulings) -> Any:
        value = getattr(rulings, self.name)
        return value if self.level is None else value[self.level]

    def write(self, rulings: Rulings, value: Any) -> None:
        if self.level is None:
            setattr(rulings, self.name, value)
        else:
            getattr(rulings, self.name)[self.level] = value


def _cell_title(column: str, level: int) -> Text:
    return text(
        "europa-setup.at-level", what=text(f"europa.setting.{column}"), level=text(f"europa.level.{LEVELS[level]}")
    )


def _points(presets: list[Rulings]) -> tuple[list[_Point], list[_Point]]:
    """Returns the points on which the presets differ, with a choice for each preset in turn, and then the others."""
    differing, others = [], []
    for column in DIFFICULTY:
        for level, values in enumerate(zip(*(getattr(rulings, column) for rulings in presets), strict=True)):
            if len(set(values)) > 1:
                about = text(f"europa.about.{column}")
                differing.append(_Point(column, level, _cell_title(column, level), about, {v: v for v in values}))
    for setting in RULINGS:
        choices: dict[Any, Word] = {(v := getattr(rulings, setting.name)): setting.choices[v] for rulings in presets}
        if len(choices) > 1:
            differing.append(_Point(setting.name, None, setting.title, setting.about, choices))
        else:
            others.append(_Point(setting.name, None, setting.title, setting.about, dict(setting.choices)))
    return differing, others


class RulingsDialog(SetupDialog):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, text("europa-setup.rulings"))
        self._draft = draft
        self.presets = {
            n: Choice(text(f"europa-setup.preset.{n}"), partial(self._apply, n)) for n in draft.facts.presets
        }
        self.choices: dict[tuple[str, Any], Choice] = {}
        self.steppers: dict[tuple[str, int], Stepper] = {}
        differing, others = _points(list(draft.facts.presets.values()))
        self._switches: list[tuple[_Point, Any, Choice]] = []
        self.tabs = self.add_pages(
            {"sources": self._make_sources(differing, others), "levels": self._make_levels()}, tab_title
        )
        self._show()
        self.present(QSize(1060, 820))

    def _make_sources(self, differing: list[_Point], others: list[_Point]) -> QWidget:
        heading, rows, page = QHBoxLayout(), QVBoxLayout(), QWidget()
        heading.setContentsMargins(16, 0, 16 + _SCROLL_BAR, 0)
        heading.setSpacing(6)
        heading.addWidget(Label(text("europa-setup.rulings.about"), font(15), "soft"), 1)
        for button in self.presets.values():
            button.setFixedWidth(_CHOICE_WIDTH)
            heading.addWidget(button)
        rows.setSpacing(6)
        for point in differing:
            rows.addLayout(self._make_row(point))
        rows.addSpacing(12)
        rows.addWidget(Label(text("europa-setup.rulings.others"), label_font(), "soft"))
        for point in others:
            rows.addLayout(self._make_row(point))
        panel, content = on_panel(rows), QWidget()
        holder = QVBoxLayout(content)
        holder.setContentsMargins(0, 0, 0, 0)
        holder.addWidget(panel)
        area = scrolling(content)
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # keeps the columns under their presets
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(heading)
        column.addWidget(area, 1)
        return page

    def _make_row(self, point: _Point) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addLayout(explained(point.title, point.about), 1)
        for value, label in point.choices.items():
            button = self.choices[point.name, value] = Choice(label, partial(self._switch, point, value))
            button.setFixedWidth(_CHOICE_WIDTH)
            button.setAccessibleDescription(say(point.title))
            self._switches.append((point, value, button))
            row.addWidget(button)
        return row

    def _make_levels(self) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(0, 1)
        for level, name in enumerate(LEVELS):
            heading = Label(text(f"europa.level.{name}"), font(16, SEMIBOLD))
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(heading, 0, level + 1)
        for row, (column, limits) in enumerate(DIFFICULTY.items(), start=1):
            grid.addLayout(explained(text(f"europa.setting.{column}"), text(f"europa.about.{column}")), row, 0)
            grid.setRowStretch(row, 1)
            for level in range(len(LEVELS)):
                stepper = self.steppers[column, level] = Stepper(_cell_title(column, level), *limits)
                stepper.setFixedWidth(140)
                stepper.changed.connect(partial(self._set_figure, column, level))
                grid.addWidget(stepper, row, level + 1)
        return scrolling(on_panel(grid))

    def _apply(self, name: str) -> None:
        self._draft.choices.rulings = rulings = preset(self._draft.facts, name)
        for (column, level), stepper in self.steppers.items():
            stepper.reset_to(getattr(rulings, column)[level])
        self._show()

    def _switch(self, point: _Point, value: Any) -> None:
        point.write(self._draft.choices.rulings, value)
        self._show()

    def _set_figure(self, column: str, level: int, value: int) -> None:
        getattr(self._draft.choices.rulings, column)[level] = value
        self._show()

    def _show(self) -> None:
        rulings = self._draft.choices.rulings
        for name, button in self.presets.items():
            button.setChecked(name == self._draft.preset_name)
        for point, value, button in self._switches:
            button.setChecked(point.read(rulings) == value)
        for (column, level), stepper in self.steppers.items():
            stepper.show_value(getattr(rulings, column)[level])
