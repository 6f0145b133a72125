"""Defines the page that offers the published scenarios: their list, a picture of the start, and the realms."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts.scenarios import Scenario, Seating, load_scenarios
from plancia.ui.controls.arrow_focus import move_focus
from plancia.ui.controls.basic import Clickable, Label, Panel, discard, scrolling
from plancia.ui.games.europa.map.overview import paint_overview
from plancia.ui.games.europa.setup.controls import Choice, draw_emblem
from plancia.ui.games.europa.setup.scenario_draft import ScenarioDraft, realm_name, scenario_name, variant_name
from plancia.ui.i18n import say
from plancia.ui.paint.pen import Pen, drawing
from plancia.ui.paint.rects import inset, square
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, SMALLEST_TARGET, font, title_font

_COLUMNS = 3
_BOTH_BOARDS = 4 / 3
"""Their width over their height. A taller picture would cut off realms at its sides."""


class _CaptionedButton(Clickable):
    """Is the base of the buttons whose owner says whether they are chosen."""

    def __init__(self, label: Text, caption: Text) -> None:
        self.caption, self.warns = caption, False
        super().__init__(label)
        self.setCheckable(True)
        self.refresh()

    def set_caption(self, caption: Text, *, warns: bool = False) -> None:
        self.caption, self.warns = caption, warns
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.setAccessibleDescription(say(self.caption))

    def nextCheckState(self) -> None:
        pass

    def inks(self, pen: Pen) -> tuple[str, str]:
        """Returns the colours of the label and of the caption."""
        theme = pen.theme
        if self.isChecked():
            return theme.on_question, theme.hint
        return theme.text if self.isEnabled() else theme.soft, theme.change if self.warns else theme.soft


class ScenarioButton(_CaptionedButton):
    def __init__(self, key: str, scenario: Scenario) -> None:
        super().__init__(scenario_name(key), _outline(scenario))
        self.setMinimumHeight(SMALLEST_TARGET)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, (ink, soft) = pen.theme, self.inks(pen)
        if self.isChecked():
            pen.box(rect, theme.question, theme.hint if theme.is_dark else None, 12)
        elif self.is_lit:
            pen.box(rect, theme.card, theme.divider, 12)
        line = QRectF(rect.x() + 10, rect.center().y() - 20, rect.width() - 16, 22)
        pen.text(line, say(self.label), font(16, SEMIBOLD), ink)
        pen.text(line.adjusted(0, 20, 0, 17), say(self.caption), font(14), soft)
        self.draw_focus(pen, rect, 12)


class RealmButton(_CaptionedButton):
    """Shows a realm of the scenario, lit if a person plays it."""

    def __init__(self, seating: Seating) -> None:
        super().__init__(realm_name(seating), text("scenario.seat.later"))
        self.seating = seating
        self.setEnabled(not seating.enters_later)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(140, 50 if look().metrics.narrow else 58)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, (ink, soft) = pen.theme, self.inks(pen)
        if self.isChecked():
            pen.box(rect, theme.question, theme.hint if theme.is_dark else None)
        elif self.isEnabled():
            pen.box(rect, theme.card if self.is_lit else theme.well, theme.outline if self.is_lit else theme.divider)
        else:
            pen.box(rect, None, theme.outline, dashed=True)
        side = 34 if rect.width() > 170 else 24
        draw_emblem(pen, square(rect.x() + 8 + side / 2, rect.center().y(), side), self.label, self.seating.colour)
        line = QRectF(rect.x() + side + 15, rect.center().y() - 23, rect.width() - side - 19, 26)
        pen.text(line, say(self.label), title_font(21), ink)
        pen.text(line.adjusted(0, 25, 0, 18), say(self.caption), font(14, SEMIBOLD), soft)
        self.draw_focus(pen, rect)


class StartPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.reader: MapReader | None = None
        self.setMinimumHeight(100)

    def show_start(self, reader: MapReader) -> None:
        self.reader = reader
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reader:
            rect = inset(QRectF(self.rect()), 1)
            spare = rect.height() - rect.width() / _BOTH_BOARDS if self.reader.geography.east else 0
            with drawing(self, look().theme) as pen:
                paint_overview(pen, inset(rect, 0, max(spare, 0) / 2), self.reader)


class ScenarioPage(QWidget):
    edited = Signal()

    def __init__(self, draft: ScenarioDraft) -> None:
        super().__init__()
        self._draft = draft
        self._laid_out = ("", -1, False)
        self.scenarios = {key: ScenarioButton(key, scenario) for key, scenario in load_scenarios().items()}
        self.variants: list[Choice] = []
        self.realms: dict[str, RealmButton] = {}
        self.picture = StartPicture()
        self.invitation = Label(text("scenario.choose-realm"), font(16, SEMIBOLD))
        self.note = Label("", font(14), "soft")

        self._list = Panel()
        names, framed = QWidget(), QVBoxLayout(self._list)
        listed = QVBoxLayout(names)
        listed.setContentsMargins(0, 0, 0, 0)
        listed.setSpacing(0)
        for key, button in self.scenarios.items():
            button.clicked.connect(partial(self._choose, key))
            listed.addWidget(button)
        self._scroller = scrolling(names)
        names.installEventFilter(self)
        framed.setContentsMargins(8, 8, 8, 8)
        framed.addWidget(self._scroller)

        self._variant_grid, self._realm_grid, start = QGridLayout(), QGridLayout(), Panel()
        column = QVBoxLayout(start)
        column.setContentsMargins(12, 12, 12, 10)
        column.addLayout(self._variant_grid)
        column.addWidget(self.picture, 1)
        column.addWidget(self.invitation)
        column.addLayout(self._realm_grid)
        column.addWidget(self.note)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(self._list)
        row.addWidget(start, 1)
        for layout in (column, self._variant_grid, self._realm_grid):
            layout.setSpacing(6)

    @property
    def stops(self) -> list[QWidget]:
        """The parts in the order in which Tab visits them."""
        return [*self.scenarios.values(), *self.variants, *self.realms.values()]

    def refresh(self) -> None:
        draft, picked = self._draft, self._draft.picked
        self._list.setFixedWidth(236 if look().metrics.narrow else 284)
        if self._laid_out != (wanted := (picked.scenario, picked.number, look().metrics.narrow)):
            self._make_buttons()
            self._laid_out = wanted
        for key, button in self.scenarios.items():
            button.setChecked(key == picked.scenario)
        for number, choice in enumerate(self.variants):
            choice.setChecked(number == picked.number)
        for realm, seat in self.realms.items():
            seat.setChecked(realm in picked.people)
            if realm in picked.people:
                seat.set_caption(text("europa-setup.kind.person"))
            elif seat.seating.played_by == "human":
                seat.set_caption(text("scenario.seat.meant-for-person"), warns=True)
            elif seat.isEnabled():
                seat.set_caption(text("europa-setup.kind.bot"))
        self.picture.show_start(draft.picture())
        self.picture.setAccessibleName(say(text("scenario.picture", name=scenario_name(picked.scenario))))
        self.note.set_words(text("scenario.lacks" if draft.published.is_on_map else "scenario.lacks.1618"))

    def showEvent(self, event: QShowEvent) -> None:
        self._scroller.ensureWidgetVisible(self.scenarios[self._draft.picked.scenario])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._move_focus(event))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes the arrow keys from the list, which would only scroll."""
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._move_focus(event)

    def _move_focus(self, event: QKeyEvent) -> bool:
        return move_focus([stop for stop in self.stops if stop.isEnabled()], event.key())

    def _make_buttons(self) -> None:
        """Replaces the realms, and the variants if the scenario is another. Those that stay keep the focus."""
        picked = self._draft.picked
        if self._laid_out[0] != picked.scenario:
            variants = load_scenarios()[picked.scenario].variants
            choices = [Choice(variant_name(each), partial(self._choose_variant, each.number)) for each in variants]
            self.variants = choices if len(choices) > 1 else []
            _fill(self._variant_grid, self.variants, len(choices) if len(choices) <= _COLUMNS + 1 else _COLUMNS)
        seatings = sorted(self._draft.published.realms, key=lambda seating: seating.enters_later)
        self.realms = {seating.start.realm: RealmButton(seating) for seating in seatings}
        for realm, button in self.realms.items():
            button.clicked.connect(partial(self._toggle, realm))
        in_pairs = len(seatings) in (2, 4) or look().metrics.narrow
        _fill(self._realm_grid, list(self.realms.values()), 2 if in_pairs else _COLUMNS)

    def _choose(self, scenario: str, checked: bool = False) -> None:
        self._draft.choose(scenario)
        self.edited.emit()

    def _choose_variant(self, number: int) -> None:
        self._draft.choose_variant(number)
        self.edited.emit()

    def _toggle(self, realm: str, checked: bool = False) -> None:
        self._draft.toggle(realm)
        self.edited.emit()


def _fill(grid: QGridLayout, buttons: Sequence[QWidget], columns: int) -> None:
    while item := grid.takeAt(0):
        if old := item.widget():
            discard(old)
    for index, button in enumerate(buttons):
        grid.addWidget(button, *divmod(index, columns))
    for column in range(grid.columnCount()):
        grid.setColumnStretch(column, int(column < columns))


def _outline(scenario: Scenario) -> Text:
    """Returns a scenario's Ages, for how many it is, and whether it lacks the map."""
    ages = [words.ROMAN[age] for age in _ends(age for variant in scenario.variants for age in variant.ages)]
    when = text("scenario.outline.ages", n=len(ages), ages="–".join(ages))
    count = "–".join(map(str, _ends(len(variant.starting) for variant in scenario.variants)))
    if scenario.solo:
        return text("scenario.outline.solo", when=when)
    has_map = any(variant.is_on_map for variant in scenario.variants)
    return text("scenario.outline", when=when, count=count) if has_map else text("scenario.outline.1618", when=when)


def _ends(numbers: Iterable[int]) -> list[int]:
    """Returns the least and the greatest, or one number if they are the same."""
    ordered = sorted(numbers)
    return sorted({ordered[0], ordered[-1]})
