"""Chooses and builds the board's pages. A new one needs an id, a label, a line in `pages` and one in `lay_out`."""

from PySide6.QtCore import QRectF

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.state import EuropaGame
from plancia.match.scene import Scene
from plancia.ui.boards.board import Board
from plancia.ui.boards.page_builder import Page, PageBuilder
from plancia.ui.games.europa import mat
from plancia.ui.games.europa.battle import BattleDrawing
from plancia.ui.games.europa.header import add_name, add_prestige
from plancia.ui.games.europa.page_builder import EuropaBuilder, MatBuilder
from plancia.ui.games.europa.realm_strip import add_strip
from plancia.ui.games.europa.round_page import add_round
from plancia.ui.games.europa.scores import add_scores
from plancia.ui.games.europa.targets.drawing import ChartDrawing
from plancia.ui.games.europa.view import View
from plancia.ui.paint.rects import down
from plancia.ui.style.appearance import look

# The page bar sorts by id.
MAT, FORCES, REALM, ROUND, CHART, SCORES = "1-mat", "1-forces", "2-realm", "3-round", "4-chart", "9-scores"
BATTLE = "5-battle"
_TITLE_ROOM = 215
"""What the name and the Prestige each need to stand beside the page bar."""


class EuropaBoard(Board):
    def pages(self, scene: Scene) -> dict[str, Text]:
        game: EuropaGame = scene.latest.after
        offered = [FORCES, REALM, ROUND] if look().metrics.narrow else [MAT, ROUND]
        first = REALM if look().metrics.narrow and self._realm_changed_last(scene) else offered[0]
        if self._seat is not None and not game.seats[self._seat].bot:
            first = ROUND
        if game.walk and game.walk.chart in scene.latest.facts.charts:
            offered.append(CHART)
            if self._seat in (None, game.walk.seat) and (not game.walk.done or _has_just_walked(scene)):
                first = CHART
        if game.battles:
            offered.append(BATTLE)
            if not game.battles[-1].result or _has_just_fought(scene):
                first = BATTLE
        if game.phase == "over":
            offered.append(first := SCORES)
        return {page: text(f"mat.page.{page.partition('-')[2]}") for page in (first, *offered)}

    def lay_out(self, scene: Scene, seat: int | None, page: str, area: QRectF) -> Page:
        view = View(scene.latest, scene)
        if page == CHART:
            return PageBuilder(view, [ChartDrawing(area, view.facts, view.game)]).finished()
        if page == BATTLE:
            return PageBuilder(view, [BattleDrawing(area, view)]).finished()
        if page in (ROUND, SCORES):
            builder = EuropaBuilder(view)
            {ROUND: add_round, SCORES: add_scores}[page](builder, area.adjusted(0, 4, 0, 0))
        else:
            builder = self._build_mat(view, seat, page, area)
        builder.add_badges()
        return builder.finished()

    def _build_mat(self, view: View, seat: int | None, page: str, area: QRectF) -> MatBuilder:
        bots = view.game.bots
        builder = MatBuilder(view, next((bot for bot in bots if bot.id == seat), bots[0]))
        roomy = area.height() > 680
        body, strip = down(self._add_title(builder, area), [(0, 1), (58 if roomy else 50, 0)], 14 if roomy else 8)
        {MAT: mat.add_whole, FORCES: mat.add_forces_page, REALM: mat.add_realm_page}[page](builder, body)
        add_strip(builder, strip, builder.bot)
        builder.highlight(view.pointed_at, lambda pen, rect: pen.box(rect, None, pen.theme.good, 10, 2))
        return builder

    def _add_title(self, builder: MatBuilder, area: QRectF) -> QRectF:
        """Adds the name and the Prestige, beside the page bar if there is room. Returns what is left of the area."""
        assert self.page_bar is not None
        room = (area.width() - self.page_bar.width() / self._zoom) / 2 - 8
        if look().metrics.narrow or (room < _TITLE_ROOM and area.height() > mat.LEAST_HEIGHT + 100):
            title, rest = down(area, [(38, 0), (0, 1)], 4)
            mat.add_title(builder, title)
            return rest
        add_name(builder, QRectF(area.x(), area.y() - 47, room, 43))
        add_prestige(builder, QRectF(area.right() - room, area.y() - 47, room, 43))
        return area.adjusted(0, 4, 0, 0)

    def _realm_changed_last(self, scene: Scene) -> bool:
        fresh = [mark for event in scene.fresh_events for mark in event.marks]
        marks = (mark.partition(":") for mark in (*fresh, *(scene.question.marks if scene.question else ())))
        parts = [part.removesuffix("-names") for part, _, seat in marks if seat == str(self._seat)]
        return bool(parts) and parts[-1] in mat.REALM_PARTS


def _has_just_walked(scene: Scene) -> bool:
    return any(event.rule == words.rule("targets") for event in scene.fresh_events)


def _has_just_fought(scene: Scene) -> bool:
    return any(event.rule in (words.rule("land-battles"), words.rule("naval-battles")) for event in scene.fresh_events)
