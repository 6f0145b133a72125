"""Provides the editor's controls for one target: what it is, when it counts, and where each die face leads."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from plancia.engine.questions import tidy_name
from plancia.engine.text import Text, Word, text
from plancia.games.europa.targets import names
from plancia.games.europa.targets.chart import CONDITIONS, FACES, NODE_KINDS, START, Chart, Node
from plancia.games.europa.targets.reading import longest_name
from plancia.ui.controls.basic import TARGET, Button, Clickable, Label, Panel, plain_tooltip
from plancia.ui.controls.name_field import name_field, say_name_is_cut
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.targets.canvas import label_of
from plancia.ui.i18n import alphabetical, say, tr
from plancia.ui.paint.pen import CENTRE, LEFT, Pen
from plancia.ui.paint.rects import around, square
from plancia.ui.paint.text_metrics import text_height, text_width
from plancia.ui.style.theme import SEMIBOLD, font


class Tick(Clickable):
    def __init__(self, label: Text) -> None:
        super().__init__(label)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(say(self.label), font(15, SEMIBOLD))) + 56, TARGET)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, on = pen.theme, self.isChecked()
        pen.box(rect, theme.good_fill if on else theme.card if self.is_lit else theme.mat, theme.divider)
        mark = QPointF(rect.x() + 23, rect.center().y())
        pen.disc(square(mark.x(), mark.y(), 22), theme.good if on else None, theme.good if on else theme.outline, 1.5)
        if on:
            pen.tick(square(mark.x(), mark.y(), 12), theme.mat)
        pen.text(rect.adjusted(42, 0, 0, 0), say(self.label), font(15, SEMIBOLD))
        self.draw_focus(pen, rect)


class FaceTile(Clickable):
    """Shows a face of the die, and the target that it leads to."""

    def __init__(self, face: int) -> None:
        super().__init__()
        self.face = face
        self._to: Word = ""
        self.setFixedHeight(60)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def lead_to(self, target: Word) -> None:
        self._to = target
        self.set_label(text("targets.edit.face", face=self.face, target=target or text("targets.edit.nowhere")))
        self.setToolTip(plain_tooltip(say(self.label)))

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, face = pen.theme, font(14, SEMIBOLD)
        line = theme.text if self.is_lit else theme.outline
        pen.box(rect, theme.card if self._to else None, line, 12, dashed=not self._to)
        pen.die(square(rect.x() + 21, rect.center().y(), 28), self.face)
        room, words = rect.adjusted(42, 2, -4, -2), say(self._to)
        if not words:
            pen.piece("plus", around(room, 22), theme.soft)
        elif text_height(words, face, room.width()) <= room.height():
            pen.paragraph(room, words, face, None, LEFT)
        else:
            pen.paragraph(room, pen.shortened(words, face, room.width() * 1.8), face, None, LEFT)
        self.draw_focus(pen, rect, 12)


class NodeForm(Panel):
    node_changed = Signal(object)
    name_typed = Signal(object)
    face_clicked = Signal(int)
    delete_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._node = Node("realm", "")
        # A realm is typed in the user's language, and stored under the name by which the walk knows it.
        self._realms = {say(names.realm_name(name)): name for name in names.known_realms()}
        self.kinds = SegmentedControl({kind: text(f"targets.kind.{kind}") for kind in NODE_KINDS}, "realm")
        conditions = {str(c): text(f"targets.if.{c}") if c else text("targets.edit.always") for c in CONDITIONS}
        self.conditions = SegmentedControl(conditions, "")
        self.east = Tick(text("targets.edit.east"))
        self.delete_button = Button(text("targets.edit.delete"))
        self.name = name_field()
        self.name.setAccessibleName(tr("targets.edit.name"))
        self._suggestions = QStringListModel(self)
        completer = QCompleter(self._suggestions, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.name.setCompleter(completer)
        self.faces = {face: FaceTile(face) for face in FACES}
        self._pages = QStackedWidget()
        self._arrange()
        self.kinds.chosen.connect(self._set_kind)
        self.conditions.chosen.connect(lambda condition: self._change(only_if=condition))
        self.east.clicked.connect(lambda: self._change(east=self.east.isChecked()))
        self.name.textChanged.connect(self._set_name)
        self.delete_button.clicked.connect(self.delete_requested)
        for face, tile in self.faces.items():
            tile.clicked.connect(partial(self._click_face, face))

    def _arrange(self) -> None:
        what, when, dice = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        what.addWidget(self.kinds)
        what.addWidget(self.name, 1)
        what.addWidget(self.delete_button)
        when.addWidget(self.conditions)
        when.addWidget(self.east)
        when.addStretch()
        for tile in self.faces.values():
            dice.addWidget(tile, 1)
        about_node = QWidget()
        rows = QVBoxLayout(about_node)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(what)
        rows.addLayout(when)
        about_start = Label(text("targets.edit.about-start"), font(17), "soft")
        about_start.setAlignment(CENTRE)
        self._pages.addWidget(about_start)
        self._pages.addWidget(about_node)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 10)
        column.addWidget(self._pages)
        column.addLayout(dice)

    def show_node(self, chart: Chart, key: str, *, typing: bool = False) -> None:
        leads = chart.leads(key)
        for face, tile in self.faces.items():
            tile.lead_to(label_of(chart.nodes[leads[face]]) if leads else "")
        self._pages.setCurrentIndex(key != START)
        if key == START:
            return
        node = self._node = chart.nodes[key]
        if typing:
            return
        self.kinds.set_current(node.kind)
        self.conditions.set_current(node.only_if)
        self.east.setChecked(node.east)
        self.name.setPlaceholderText(tr(f"targets.example.{node.kind}"))
        kin = {other.name for other in chart.nodes.values() if other.kind == node.kind}
        self._suggestions.setStringList(alphabetical(self._realms if node.kind == "realm" else kin, str))
        with QSignalBlocker(self.name):
            self.name.setMaxLength(longest_name(node.kind))
            self.name.setText(node.name if node.kind in ("owner_of", "realms_in") else say(names.node_name(node)))
            self.name.setCursorPosition(0)

    def _click_face(self, face: int, checked: bool = False) -> None:
        self.face_clicked.emit(face)

    def _change(self, **fields: object) -> None:
        self.node_changed.emit(replace(self._node, **fields))

    def _set_kind(self, chosen: str) -> None:
        kind = next(kind for kind in NODE_KINDS if kind == chosen)
        if kind != self._node.kind:
            name = self._stored(kind)
            self._change(kind=kind, name=name[: longest_name(kind)].strip())
            if len(name) > longest_name(kind):
                say_name_is_cut(self.name)

    def _set_name(self) -> None:
        self.name_typed.emit(replace(self._node, name=self._stored(self._node.kind)))

    def _stored(self, kind: str) -> str:
        typed = tidy_name(self.name.text())
        known = (name for shown, name in self._realms.items() if shown.casefold() == typed.casefold())
        return next(known, typed) if kind == "realm" else typed
