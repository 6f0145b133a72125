"""Provides the chart editor's picture of a chart."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Word, text
from plancia.games.europa.targets import names
from plancia.games.europa.targets.chart import START, Chart, Node
from plancia.ui.controls.basic import Clickable, discard
from plancia.ui.games.europa.targets.tree import NodeCard, Row, Style, Tree
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen, drawing
from plancia.ui.paint.rects import inset
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import font


def label_of(node: Node) -> Word:
    return names.node_name(node) if node.name else text("targets.edit.unnamed")


class _Hotspot(Clickable):
    def draw(self, pen: Pen, rect: QRectF) -> None:
        if self.is_lit:
            pen.box(rect, None, pen.theme.text, 10, 2)
        self.draw_focus(pen, rect, 10)


class Canvas(QWidget):
    """Shows the chosen target among its siblings, and its children. A click on one emits the way down to it."""

    way_chosen = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[tuple[str, ...], Clickable] = {}
        """By the way down to each card."""
        self._chart = Chart((), {})
        self._way: tuple[str, ...] = ()
        self._tree: Tree | None = None
        self.setMinimumHeight(170)

    def show_chart(self, chart: Chart, way: Sequence[str]) -> None:
        """Shows the chart around the last node of `way`, which runs from the top down to it."""
        self._chart, self._way = chart, tuple(way)
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), pen.theme.mat, None, 20)
            if self._tree:
                self._tree.draw(pen)
            if not self._chart.start and not self._way:
                pen.paragraph(inset(QRectF(self.rect()), 60), tr("targets.edit.empty"), font(18), None, CENTRE)

    def _lay_out(self) -> None:
        rows = self._rows()
        self._tree = tree = Tree(inset(QRectF(self.rect()), 14, 10), rows)
        first = len(rows) - len(tree.rows)
        places = {self._way[:first]: (tree.root, tree.root_rect)}
        for depth, placed in enumerate(tree.placed, first):
            places |= {(*self._way[:depth], card.id): (card, rect) for card, rect in placed}
        old, self.buttons = self.buttons, {}
        for way, (card, rect) in places.items():
            button = self.buttons[way] = old.pop(way) if way in old else self._hotspot(way)
            button.set_label(card.label)
            button.setGeometry(inset(rect, -1).toAlignedRect())
            button.show()
        for button in old.values():
            discard(button)
        self.update()

    def _hotspot(self, way: tuple[str, ...]) -> Clickable:
        button = _Hotspot("", self)
        button.clicked.connect(partial(self._choose, way))
        return button

    def _choose(self, way: tuple[str, ...], checked: bool = False) -> None:
        """Emits the way to a clicked card. A branch that loops back leads up, not further down."""
        self.way_chosen.emit(list(way[: way.index(way[-1]) + 1] if way else way))

    def _rows(self) -> list[Row]:
        chart, way = self._chart, self._way
        parent = NodeCard(START, tr("targets.first-roll"), style="plain" if way else "current")
        rows: list[Row] = []
        for depth, key in enumerate((*way, None)):
            children = chart.children(parent.id)
            if key is not None and key not in children:
                parent, children = NodeCard(START, tr("targets.edit.unreached")), {key: ()}
            cards = [self._card(child, faces) for child, faces in children.items()]
            style: Style = "current" if depth == len(way) - 1 else "plain"
            cards = [replace(card, lit=True, style=style) if card.id == key else card for card in cards]
            if cards or not rows:
                rows.append(Row(parent, cards))
            parent = next((card for card in cards if card.id == key), parent)
        return rows

    def _card(self, key: str, faces: tuple[int, ...]) -> NodeCard:
        node = self._chart.nodes[key]
        notes = {
            f"targets.if.{node.only_if}": bool(node.only_if),
            "targets.edit.east-note": node.east,
            "targets.edit.doubtful": bool(node.flag),
        }
        return NodeCard(key, say(label_of(node)), faces, " · ".join(tr(note) for note, holds in notes.items() if holds))
