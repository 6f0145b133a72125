"""Chooses and builds the board's pages. A new one needs an id, a label, a line in `pages` and one in `lay_out`."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.map.politics import displays
from plancia.games.europa.state import EuropaGame
from plancia.match.scene import Scene
from plancia.ui.boards.board import Board
from plancia.ui.boards.drawing import Spot, places_asked
from plancia.ui.boards.hotspots import Hotspot, HotspotButton
from plancia.ui.boards.page_builder import Page, PageBuilder
from plancia.ui.boards.place_editor import PlaceEditor
from plancia.ui.controls.key_letters import typed_key
from plancia.ui.games.europa import mat
from plancia.ui.games.europa.battle import BattleDrawing
from plancia.ui.games.europa.display_page import add_display
from plancia.ui.games.europa.header import add_name, add_prestige
from plancia.ui.games.europa.page_builder import EuropaBuilder, MatBuilder
from plancia.ui.games.europa.realm_strip import add_strip
from plancia.ui.games.europa.round_page import add_round
from plancia.ui.games.europa.scores import add_scores
from plancia.ui.games.europa.targets.drawing import ChartDrawing
from plancia.ui.games.europa.view import View
from plancia.ui.paint.rects import down
from plancia.ui.style.appearance import look

if TYPE_CHECKING:
    from plancia.ui.games.europa.map.widget import MapWidget

# The page bar sorts by id.
MAT, FORCES, REALM, ROUND, CHART, SCORES = "1-mat", "1-forces", "2-realm", "3-round", "4-chart", "9-scores"
MAP, DISPLAY, BATTLE = "0-map", "3-the-display", "5-battle"
_BESIDE_THE_MAP = {
    MAP: text("mapview.page.map"),
    DISPLAY: text("domestic.page.title"),
    CHART: text("mapview.page.chart"),
}
_TITLE_ROOM = 215
"""What the name and the Prestige each need to stand beside the page bar."""
_EDGE, _STRIP = 12, 52
"""Around the map, and the height of the figures above it."""


class EuropaBoard(Board):
    """Shows the mats and, in a game that tracks it, the map. The map's modules are imported only for such a game."""

    def __init__(self) -> None:
        super().__init__()
        self.map: MapWidget | None = None
        self._keeps_mat = False
        """Whether the player has turned from the map to a mat, which then stays until a question needs the map."""

    def pages(self, scene: Scene) -> dict[str, Text]:
        first, *offered = self._pages_off_the_map(scene)
        if not scene.latest.after.map:
            return {page: _label(page) for page in (first, *offered)}
        if _has_just_changed_display(scene):
            offered, first = [first, *offered], DISPLAY
        pages = (MAP, first, *offered) if self._opens_on_map(scene, first) else (first, MAP, *offered)
        return {page: _BESIDE_THE_MAP.get(page) or _label(page) for page in (*pages, DISPLAY)}

    def show_scene(self, scene: Scene, seat: int | None) -> None:
        is_other_seat = self._scene is not None and self._scene.token == scene.token and seat != self._seat
        super().show_scene(scene, seat)
        if is_other_seat and seat is not None and (shown := self._shown_map):
            shown.show_places([f"realm/{scene.latest.after.map.realms[seat]}"])

    def show_page(self, page: str) -> None:
        self._keeps_mat = page in (MAT, FORCES, REALM) or (self._keeps_mat and page != MAP)
        super().show_page(page)

    def frame_of(self, place: str) -> QRect | None:
        """Also knows the map's places, and first brings such a one into sight."""
        if "/" not in place or not (shown := self._shown_map) or place not in shown.contents.places:
            return super().frame_of(place)
        shown.reveal(place)
        rect = shown.rect_of(place).toRect()
        return QRect(shown.mapToGlobal(rect.topLeft()), rect.size())

    def activate(self, target: Hotspot) -> None:
        if "/" in target.spot.place and self.map:
            self.map.choose(target.spot.place)
        else:
            super().activate(target)

    def correct(self, target: Hotspot) -> None:
        if "/" in target.spot.place and self.map:
            self.map.choose(target.spot.place, to_correct=True)
        else:
            super().correct(target)

    def take_key(self, event: QKeyEvent) -> bool:
        if self._scene is None or not self._scene.latest.after.map or not self.isVisible():
            return super().take_key(event)
        letter = "" if event.isAutoRepeat() else typed_key(event)
        if letter == "M":
            self.show_page(MAP if self._page != MAP else FORCES if look().metrics.narrow else MAT)
        elif letter in ("F", "/"):
            self._find()
        elif not (shown := self._shown_map) or not shown.take_key(event, pans=not shown.contents.asked):
            return super().take_key(event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._shown_map and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()  # an arrow comes back to `take_key`, and pans
        else:
            super().keyPressEvent(event)

    def _pages_off_the_map(self, scene: Scene) -> tuple[str, ...]:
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
        return first, *offered

    def _opens_on_map(self, scene: Scene, other: str) -> bool:
        """Returns whether the map comes before the page that a game without it would open on."""
        question = scene.question
        if question and any("/" in place for place in (*places_asked(scene), *question.marks)):
            return not self._keeps_mat or any("/" in place for place in places_asked(scene))
        if self._keeps_mat or other in (DISPLAY, SCORES):
            return False
        has_moved = any("/" in mark for event in scene.fresh_events if event.move for mark in event.marks)
        return other != BATTLE or has_moved or bool(scene.latest.after.battles[-1].result)

    def lay_out(self, scene: Scene, seat: int | None, page: str, area: QRectF) -> Page:
        view = View(scene.latest, scene)
        if page == MAP:
            return self._lay_out_map(scene, view, seat)
        if self.map:
            self.map.hide()
        if page == CHART:
            return PageBuilder(view, [ChartDrawing(area, view.facts, view.game)]).finished()
        if page == BATTLE:
            return PageBuilder(view, [BattleDrawing(area, view)]).finished()
        if page in (ROUND, DISPLAY, SCORES):
            builder = EuropaBuilder(view)
            {ROUND: add_round, DISPLAY: add_display, SCORES: add_scores}[page](builder, area.adjusted(0, 4, 0, 0))
        else:
            builder = self._build_mat(view, seat, page, area)
        builder.add_badges()
        return builder.finished()

    def _lay_out_map(self, scene: Scene, view: View, seat: int | None) -> Page:
        """Shows the map's own widget, and returns the strip of figures above it."""
        from plancia.ui.games.europa.map.strip import add_strip

        assert self.page_bar is not None
        shown, zoom = self.map or self._make_map(), self._zoom
        top = round((_EDGE + _STRIP + 6) * zoom)
        is_entering = any(editor.isVisible() for editor in self.window().findChildren(PlaceEditor))
        shown.show_scene(scene, self.rect().adjusted(_EDGE, top, -_EDGE, -_EDGE), zoom, stays=is_entering)
        shown.show()
        builder = MatBuilder(view, view.game.bots[0] if seat is None else view.game.seats[seat])
        add_strip(builder, QRectF(_EDGE + 2, _EDGE - 1, self.page_bar.x() / zoom - _EDGE - 4, _STRIP))
        builder.add_badges()
        return builder.finished()

    def _make_map(self) -> "MapWidget":
        from plancia.ui.games.europa.map.widget import MapWidget

        self.map = MapWidget(self)
        self.map.lower()
        self.map.answered.connect(self.answered)
        self.map.correction_requested.connect(self.correction_requested)
        self.map.moved.connect(self._follow_map)
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)
        return self.map

    @property
    def _shown_map(self) -> "MapWidget | None":
        return self.map if self.map and self.map.isVisible() else None

    def _find(self) -> None:
        if self._page != MAP:
            self.show_page(MAP)
        if shown := self._shown_map:
            shown.open_finder()

    def _spots(self) -> list[Spot]:
        return [*(shown.spots() if (shown := self._shown_map) else ()), *super()._spots()]

    def _follow_map(self) -> None:
        self._targets = None
        self._serve_keys_and_readers()

    def _new_button(self) -> HotspotButton:
        button = super()._new_button()
        button.focused.connect(self._reveal_focus, Qt.ConnectionType.QueuedConnection)
        return button

    def _reveal_focus(self) -> None:
        button = self.focusWidget()
        if isinstance(button, HotspotButton) and "/" in button.spot.place and (shown := self._shown_map):
            shown.reveal(button.spot.place, 70)

    def _page_bar_left(self, width: int) -> int:
        has_map = self._scene is not None and self._scene.latest.after.map
        return self.width() - width - _EDGE if has_map else super()._page_bar_left(width)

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
        has_map, left = bool(builder.view.game.map), self.page_bar.x() / self._zoom - area.x() - 8
        room = left / 2 if has_map else (area.width() - self.page_bar.width() / self._zoom) / 2 - 8
        if look().metrics.narrow or (room < _TITLE_ROOM and area.height() > mat.LEAST_HEIGHT + 100):
            title, rest = down(area, [(38, 0), (0, 1)], 4)
            mat.add_title(builder, title)
            return rest
        if has_map:  # the page bar is at the right
            mat.add_title(builder, QRectF(area.x(), area.y() - 47, left, 43))
        else:
            add_name(builder, QRectF(area.x(), area.y() - 47, room, 43))
            add_prestige(builder, QRectF(area.right() - room, area.y() - 47, room, 43))
        return area.adjusted(0, 4, 0, 0)

    def _realm_changed_last(self, scene: Scene) -> bool:
        fresh = [mark for event in scene.fresh_events for mark in event.marks]
        marks = (mark.partition(":") for mark in (*fresh, *(scene.question.marks if scene.question else ())))
        parts = [part.removesuffix("-names") for part, _, seat in marks if seat == str(self._seat)]
        return bool(parts) and parts[-1] in mat.REALM_PARTS


def _label(page: str) -> Text:
    return text(f"mat.page.{page.partition('-')[2]}")


def _has_just_changed_display(scene: Scene) -> bool:
    """Returns whether the player has just entered a card or a tag there, and so may have another to enter."""
    entered = (mark for event in scene.fresh_events if not event.move for mark in event.marks)
    return any(mark.startswith((displays.TAG, displays.LIST)) for mark in entered)


def _has_just_walked(scene: Scene) -> bool:
    return any(event.rule == words.rule("targets") for event in scene.fresh_events)


def _has_just_fought(scene: Scene) -> bool:
    return any(event.rule in (words.rule("land-battles"), words.rule("naval-battles")) for event in scene.fresh_events)
