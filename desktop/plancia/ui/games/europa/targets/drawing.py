"""Draws the chart being walked: the path down to the current target, with each step's siblings."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from plancia.games.europa import words
from plancia.games.europa.facts import Facts
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.targets import names, route
from plancia.games.europa.targets.chart import START, Chart, Visit
from plancia.games.europa.targets.validity import VALID
from plancia.games.europa.targets.walk import target_name
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.games.europa.targets.tree import NodeCard, Row, Tree, draw_mark
from plancia.ui.games.europa.view import View
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_HEADER, _CHIP, _CHIP_GAP, _MOST_CHIP_LINES = 52, 28, 6, 3


class ChartDrawing:
    def __init__(self, area: QRectF, facts: Facts, game: EuropaGame) -> None:
        assert game.walk is not None
        self._area, self._game, self._walk = area, game, game.walk
        charts = facts.charts.get(self._walk.chart)
        self.is_unverified = charts is not None and not charts.verified
        self.tree: Tree | None = None
        self.chips: list[tuple[str, QRectF]] = []
        """The targets ruled out that the tree has no room for."""
        if charts:
            self._lay_out(charts.of(self._walk.kind))

    def add_to(self, page: PageBuilder[View]) -> None:
        page.add(self._area, lambda pen, _: self.draw(pen))

    def _lay_out(self, chart: Chart) -> None:
        rows = self._rows(chart)
        for lines in range(_MOST_CHIP_LINES + 1):
            self.tree = Tree(self._area.adjusted(6, _HEADER, -6, -lines * (_CHIP + _CHIP_GAP) - 8), rows)
            shown = {card.id for row in self.tree.rows for card in row.cards}
            hidden = [
                tr("targets.draw.ruled-out", target=names.node_name(chart.nodes[v.node]), reason=names.reason(v))
                for v in self._walk.visits
                if v.node not in shown
            ]
            if self._place_chips(hidden, lines):
                return
        for dropped in range(1, len(hidden) + 1):
            if self._place_chips([tr("targets.draw.earlier", n=dropped), *hidden[dropped:]], _MOST_CHIP_LINES):
                return

    def _place_chips(self, labels: list[str], lines: int) -> bool:
        """Places the labels at the foot, and returns whether they fit in that many lines."""
        area, self.chips = self._area, []
        x, y = area.x(), area.bottom() - lines * (_CHIP + _CHIP_GAP) + _CHIP_GAP
        for label in labels:
            width = min(text_width(label, font(14)) + 42, area.width())
            if x + width > area.right():
                x, y = area.x(), y + _CHIP + _CHIP_GAP
            self.chips.append((label, QRectF(x, y, width, _CHIP)))
            x += width + _CHIP_GAP
        return not labels or y < area.bottom()

    def _rows(self, chart: Chart) -> list[Row]:
        line = route.lineage(self._walk)
        parents = [START, *(visit.node for visit in line)]
        if line and (self._walk.done or not chart.children(parents[-1])):
            parents.pop()
        top = NodeCard(START, tr("targets.first-roll"))
        return [
            Row(
                top if parent == START else self._card(chart, parent, START),
                [replace(self._card(chart, key, parent), faces=faces) for key, faces in chart.children(parent).items()],
            )
            for parent in parents
        ]

    def _card(self, chart: Chart, key: str, parent: str) -> NodeCard:
        node = chart.nodes[key]
        card = NodeCard(key, say(names.node_name(node)), note=tr(f"targets.if.{node.only_if}") if node.only_if else "")
        visit = next((visit for visit in self._walk.visits if visit.node == key), None)
        # Where branches merge, the target is marked only at the end of the path.
        if visit is None or (visit.outcome in ("", VALID) and visit.parent != parent):
            return card
        if visit.parent == parent:
            card = replace(card, lit=True, lit_face=visit.face)
        if not visit.outcome:
            return replace(card, style="current", note=card.note or tr("targets.draw.current"))
        if visit.outcome == VALID:
            return replace(card, style="found", note=self._found_note(visit))
        return replace(card, style="crossed", note=say(names.reason(visit)))

    def _found_note(self, visit: Visit) -> str:
        target = self._walk.result
        if target is None or (target.name and not target.realm):
            return tr("targets.draw.found")
        if target.seat is not None:
            who = say(words.realm(self._game.seats[target.seat]))
        elif target.realm:
            who = say(words.map_realm(target.realm))
        else:
            who = tr("targets.a.territory" if target.vacant else "targets.a.npr")
        if visit.substitute:
            return tr(f"targets.via.{visit.substitute}", verdict=who)
        return who if target.seat is None and not target.realm else tr("targets.result", target=who)

    def draw(self, pen: Pen) -> None:
        self._draw_header(pen)
        if self.tree is None:
            self._draw_printed(pen)
            return
        self.tree.draw(pen)
        for label, rect in self.chips:
            pen.box(rect, pen.theme.well, None, _CHIP / 2)
            draw_mark(pen, QPointF(rect.x() + 15, rect.center().y()), valid=False)
            pen.text(rect.adjusted(30, 0, -8, 0), label, font(14), pen.theme.soft)

    def _draw_header(self, pen: Pen) -> None:
        theme, walk = pen.theme, self._walk
        room = QRectF(self._area.x(), self._area.y(), self._area.width(), _HEADER - 12)
        labels = [(tr("targets.draw.unverified"), theme.change)] if self.is_unverified else []
        if self.tree and walk.done and not (walk.result or walk.action):
            labels.append((tr("targets.a.none"), theme.danger))
        for label, colour in labels:
            width = text_width(label, font(15, SEMIBOLD)) + 52
            pill = QRectF(room.right() - width, room.y() + 3, width, room.height() - 6)
            pen.box(pill, None, colour, pill.height() / 2, 1.5)
            pen.piece("warning", square(pill.x() + 22, pill.center().y(), 20), colour)
            pen.text(pill.adjusted(38, 0, 0, 0), label, font(15, SEMIBOLD), colour)
            room.setRight(pill.x() - 10)
        name = words.realm(self._game.seats[walk.seat])
        pen.text(room, tr("targets.draw.title", name=name, chart=names.chart_name(walk.kind)), title_font(28))

    def _draw_printed(self, pen: Pen) -> None:
        theme, walk, centre = pen.theme, self._walk, self._area.center()
        panel = QRectF(centre.x() - 260, centre.y() - 120, 520, 240)
        pen.box(panel, theme.good_fill if walk.result else theme.well, None, 20)
        pen.piece("scroll", square(centre.x(), panel.y() + 62, 72), theme.soft)
        if walk.result:
            said = tr("targets.result", target=target_name(self._game, walk.result))
        elif walk.done:
            said = tr("targets.a.none")
        else:
            said = tr("targets.draw.printed", name=words.realm(self._game.seats[walk.seat]))
        pen.paragraph(inset(panel, 24).adjusted(0, 86, 0, 0), said, font(22, BOLD), None, CENTRE)
