"""Defines the page with a realm's starting figures. A person's has only what the bots need to know."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.questions import tidy_name
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import RELIGIONS
from plancia.ui.controls.basic import Button, Label
from plancia.ui.controls.name_field import name_field
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.setup import figures
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.i18n import say
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import square
from plancia.ui.setup.controls import Stepper
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font

_COLUMNS = 5


class _FigureEditor(QWidget):
    def __init__(self, label: Text, figure: figures.Figure, colour: str) -> None:
        super().__init__()
        self.stepper = Stepper(label, figure.least, figure.most)
        self._label, self._piece, self._colour = label, figure.piece, colour
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 28, 6, 5)
        column.addWidget(self.stepper)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), pen.theme.mat)
            pen.piece(self._piece, square(17, 15, 20), pen.theme.seats[self._colour].line)
            pen.text(QRectF(31, 3, self.width() - 33, 24), say(self._label), font(14, SEMIBOLD))


class FiguresPage(QWidget):
    def __init__(self, draft: Draft, seat: Seat) -> None:
        super().__init__()
        self._draft, self._seat = draft, seat
        self.steppers: dict[str, Stepper] = {}
        self.note = Label("", font(15), "soft")
        self.reset = Button(text("europa-setup.figures.reset"), "quiet", "undo")
        self.religion = SegmentedControl({r: text(f"europa.religion.{r}") for r in RELIGIONS}, seat.religion)
        self.member = SegmentedControl({"yes": text("answer.yes"), "no": text("answer.no")}, "no")
        self.merchant = name_field()
        self.merchant.setFont(font(17, SEMIBOLD))
        self.merchant.setAccessibleName(say(words.figure("merchant")))
        self.merchant.setPlaceholderText(say(text("europa-setup.figures.node")))

        column, last = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        last.setVerticalSpacing(2)
        last.setHorizontalSpacing(14)
        fields: dict[str, QWidget] = {"religion": self.religion, "hre_member": self.member}
        if seat.bot:
            fields["merchant"] = self.merchant
            column.addLayout(self._make_heading())
            column.addLayout(self._make_grid())
        for index, (name, field) in enumerate(fields.items()):
            last.addWidget(Label(words.figure(name), font(14, SEMIBOLD)), 0, index)
            last.addWidget(field, 1, index)
        column.addLayout(last)
        column.addStretch()

        self.reset.clicked.connect(self._reset)
        self.religion.chosen.connect(self._read)
        self.member.chosen.connect(self._read)
        self.merchant.textEdited.connect(self._read)
        self._show()

    def _make_heading(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self.note, 1)
        row.addWidget(self.reset)
        return row

    def _make_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(5)
        for index, (name, figure) in enumerate(figures.figures_of(self._draft.facts).items()):
            editor = _FigureEditor(figures.label(name), figure, self._seat.colour)
            self.steppers[name] = editor.stepper
            editor.stepper.changed.connect(partial(self._set, name))
            grid.addWidget(editor, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        return grid

    def _show(self) -> None:
        seat = self._seat
        for name, stepper in self.steppers.items():
            stepper.reset_to(seat.figures[name])
        self.religion.set_current(seat.religion)
        self.member.set_current("yes" if seat.hre_member else "no")
        self.merchant.setText(seat.merchant)
        self._show_note()

    def _show_note(self) -> None:
        origin = self._draft.origin(self._seat)
        if problem := figures.problem(self._draft.facts, self._seat.figures, self._seat.title):
            self.note.set_words(problem, "danger")
        else:
            role = "change" if origin in ("unchecked", "missing") else "soft"
            self.note.set_words(text(f"europa-setup.origin.{origin}.about"), role)

    def _set(self, name: str, value: int) -> None:
        self._seat.figures[name] = value
        self._show_note()

    def _read(self) -> None:
        seat = self._seat
        seat.religion, seat.hre_member = self.religion.current, self.member.current == "yes"
        seat.merchant = tidy_name(self.merchant.text())

    def _reset(self) -> None:
        self._draft.reset_figures(self._seat)
        self._show()
