"""Provides the map as a widget: it follows the turn, and takes clicks and keys."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QHelpEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from plancia.match.scene import Scene
from plancia.ui.boards.drawing import Spot
from plancia.ui.controls.arrow_focus import ARROWS
from plancia.ui.controls.basic import plain_tooltip
from plancia.ui.controls.key_letters import typed_key
from plancia.ui.games.europa.map.armies import seats_with_armies
from plancia.ui.games.europa.map.camera import CLOSE, NEAR, Camera
from plancia.ui.games.europa.map.canvas import Canvas, Frame, on_overview
from plancia.ui.games.europa.map.contents import Contents
from plancia.ui.games.europa.map.controls import Controls
from plancia.ui.games.europa.map.descriptions import capacity_heading, lines_about
from plancia.ui.games.europa.map.gestures import Gestures
from plancia.ui.games.europa.map.land import main_map_of
from plancia.ui.games.europa.map.layout import Layout, PixelBox, Placed
from plancia.ui.games.europa.map.outlines import MAIN_MAP_LEFT, PLAN, Bounds, Outline, united
from plancia.ui.games.europa.map.pieces import seats_of
from plancia.ui.games.europa.map.sprites import Row, Tag
from plancia.ui.i18n import language, say, tr
from plancia.ui.paint.rects import square
from plancia.ui.style.appearance import look

_DRAWING_TIME = 0.006
"""In seconds, what a frame of a pan or a zoom may spend before it leaves new tiles and names to the next."""
_REST_MS = 120
_ZOOM_STEP, _PAN_STEP = 1.4, 90
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_GAP, _SPOT = 10, 28
_OVERVIEW = (168, 124)
_ON_A_TOWN, _NEAR_A_TOWN = 4, 16
"""In pixels: a click this near a town is on it whatever stands there, or if it has hit only water."""


class MapWidget(Gestures):
    """Shows a scene's map. A click answers the question if it can, and otherwise asks to correct that place."""

    answered = Signal(object, object)
    correction_requested = Signal(str)
    moved = Signal()
    """The camera has come to rest, or has jumped."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.contents: Contents
        self.camera = Camera(1, 1)
        self.controls = Controls(self)
        self._magnified = 1.0
        self._followed: object = None
        self._asked: object = None
        self._has_been_moved = False
        """Whether the player has panned or zoomed since the map last moved by itself."""
        self._canvas: Canvas | None = None
        self._laid_out: tuple[object, list[Placed], QRectF | None] = (None, [], None)
        self._shown: object = None
        self._pointed_at: Outline | None = None
        self._is_hurried = self._is_zooming = False
        self._held_key = 0
        self._selected: tuple[int, int | None] = (0, None)
        """The token of the scene in which the player has selected an Army, and its seat."""
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._come_to_rest)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        buttons = self.controls.buttons
        buttons["find"].clicked.connect(self.open_finder)
        buttons["legend"].clicked.connect(self.open_legend)
        buttons["nearer"].clicked.connect(lambda: self._zoom_by_steps(1))
        buttons["farther"].clicked.connect(lambda: self._zoom_by_steps(-1))
        buttons["whole"].clicked.connect(self.show_whole_or_turn)

    def show_scene(self, scene: Scene, rect: QRect, magnified: float, *, stays: bool = False) -> None:
        """Takes that rectangle of its parent, with all drawn `magnified`, and moves to where the turn happens.

        It `stays` where it is under a player who is entering changes, for as long as the question is the same.
        """
        asked = scene.question and scene.question.text
        stays, self._asked = stays and asked == self._asked, asked
        is_resized = rect != self.geometry() or magnified != self._magnified
        if is_resized:
            self.setGeometry(rect)
            self._magnified = magnified
            self.camera = self.camera.resized(rect.width() / magnified, rect.height() / magnified)
            self.controls.move(
                rect.width() - self.controls.width() - _GAP, rect.height() - self.controls.height() - _GAP
            )
        self.setAccessibleName(tr("mapview.page.map"))
        token, seat = self._selected
        self.contents, self._held_key = Contents(scene, selected=seat if token == scene.token else None), 0
        self.point(None)
        self._follow(afresh=is_resized and not self._has_been_moved, stays=stays)
        self._refresh()

    def show_places(self, places: Sequence[str]) -> None:
        if drawn := [place for place in places if place in self.contents.places]:
            self._jump(self.camera.framing(self._bounds(drawn)))

    def reveal(self, place: str, margin: float = 0) -> None:
        """Brings a place into sight, that far from the edges, unless it is there already."""
        x, y = anchor = self.contents.places.anchor(self.contents.places.clicked_for(place))
        is_covered = any(QRectF(*box).contains(*self.camera.pixel(anchor)) for box in self._covered(self._layout()[1]))
        if is_covered or not self.camera.shows((x, y, x, y), margin + _SPOT / 2):
            self._jump(self.camera.centred(anchor))

    def show_whole_or_turn(self) -> None:
        """Shows all the board in play, or if that is shown already goes back to the turn."""
        whole = self._whole()
        if self.camera == whole and self._wanted():
            self.show_places(self._wanted())
        else:
            self._jump(whole)

    def rect_of(self, place: str) -> QRectF:
        """Returns a small square in the widget's own pixels, on which a click means that place."""
        places = self.contents.places
        x, y = self.camera.pixel(places.anchor(places.clicked_for(place)))
        return square(x * self._magnified, y * self._magnified, _SPOT * self._magnified)

    def spots(self) -> list[Spot]:
        """Returns the places asked for and those in sight, in the parent's units, for keys and screen readers."""
        contents, whole = self.contents, QRectF(self.rect())
        taken = {contents.places.clicked_for(place) for place in contents.asked}
        others = (p for p in contents.places.all() if p not in taken and not p.startswith(("area/", "realm/")))
        rects = {place: self.rect_of(place) for place in (*contents.asked, *others)}
        return [
            Spot(place, self._for_parent(rect), lambda place=place: ". ".join(lines_about(contents, place)))  # type: ignore[misc]
            for place, rect in rects.items()
            if place in contents.asked or whole.contains(rect.center())
        ]

    def choose(self, place: str, *, to_correct: bool = False) -> None:
        """Acts as a click on a place does."""
        if not to_correct and (option := self.contents.answer_for(place)):
            self.answered.emit(self.contents.scene.token, option.id)
        else:
            self.correction_requested.emit(self.contents.places.clicked_for(place))

    def select_army(self, seat: int | None) -> None:
        """Shows the capacity of a seat's Army in every Area until the next answer; with None, of no Army."""
        scene = self.contents.scene
        self._selected, self.contents = (scene.token, seat), Contents(scene, selected=seat)
        self._jump(self.camera)
        if seat is not None and QAccessible.isActive():
            heading = say(capacity_heading(self.contents, seat))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, heading))

    def take_key(self, event: QKeyEvent, *, pans: bool) -> bool:
        """Handles a key that no answer took. Arrows pan with Shift, and also without it if `pans`."""
        key = event.key()
        if event.isAutoRepeat() and key != self._held_key:
            return False
        self._held_key = 0
        if key in ARROWS and (pans or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self.pan(QPointF(*ARROWS[key]) * -_PAN_STEP)
            self._held_key = key
        elif key in _ZOOM_KEYS:
            self._zoom_by_steps(_ZOOM_KEYS[key])
            self._held_key = key
        elif key == Qt.Key.Key_Home:
            self.show_whole_or_turn()
        elif typed_key(event) == "L":
            self.open_legend()
        elif typed_key(event) == "C" and (seats := seats_with_armies(self.contents.reader)):
            self._select_next(seats)
            if (seat := self.contents.selected) is not None:
                self.reveal(f"area/{self.contents.reader.state.armies[seat]}")
        elif key == Qt.Key.Key_Escape and self.contents.selected is not None:
            self.select_army(None)
        else:
            return False
        return True

    def open_finder(self) -> None:
        from plancia.ui.games.europa.map.finder import Finder  # not needed to open a game

        Finder(self, self.contents).found.connect(self._show_found)

    def open_legend(self) -> None:
        from plancia.ui.games.europa.map.legend import Legend

        Legend(self, seats_of(self.contents.scene.status.seats))

    def pan(self, by: QPointF) -> None:
        self._glide(self.camera.moved(-by.x() / self._magnified, -by.y() / self._magnified))

    def zoom(self, factor: float, about: QPointF) -> None:
        camera = self.camera.zoomed(factor, about.x() / self._magnified, about.y() / self._magnified)
        if camera.scale != self.camera.scale:
            self._ready_canvas().terrain.hold(self.camera, self.contents.land, self.contents.washes)
            self._is_zooming = True
            self._glide(camera)

    def point(self, at: QPointF | None) -> None:
        place = "" if at is None else self.place_at(at)
        option = self.contents.answer_for(place) if place else None
        outline = self.contents.places.outline(option.place if option else place) if place else None
        self.setCursor(Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor)
        if outline is not self._pointed_at:
            self._pointed_at = outline
            QToolTip.hideText()
            self.update()

    def click(self, at: QPointF, *, to_correct: bool = False) -> None:
        overview, point = self._layout()[1], at / self._magnified
        if overview and overview.contains(point):
            target = on_overview(overview, self.contents.land, point)
            self._jump(self.camera.centred((target.x(), target.y())))
            self._has_been_moved = True
        elif place := self.place_at(at):
            if not to_correct and not self.contents.answer_for(place) and (seats := self._armies_at(point)):
                self._select_next(seats)
            else:
                self.choose(place, to_correct=to_correct)

    def place_at(self, at: QPointF) -> str:
        """Returns the place that a click at a point of the widget means; empty if there is none."""
        (placed, overview), places, point = self._layout(), self.contents.places, at / self._magnified
        if overview and overview.contains(point):
            return ""
        on_plan, scale = self.camera.on_plan(point.x(), point.y()), self.camera.scale
        ground = places.at(on_plan)
        if town := places.nearest_town(on_plan, _ON_A_TOWN / scale):
            return town
        piece = next((each.place for each in reversed(placed) if each.place and QRectF(*each.box).contains(point)), "")
        if piece and not (ground and piece in places.answered_by(ground)):
            return piece
        if ground.startswith("province/") or ground in self.contents.asked:
            return ground
        return places.nearest_town(on_plan, _NEAR_A_TOWN / scale) or ground

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            place = self.place_at(QPointF(event.pos()))
            QToolTip.showText(
                event.globalPos(), plain_tooltip("\n".join(lines_about(self.contents, place)) if place else ""), self
            )
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        deadline = time.perf_counter() + _DRAWING_TIME if self._is_hurried else None
        frame = Frame(self.contents, self.camera, *self._layout(), self._pointed_at)
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            is_whole = self._ready_canvas().paint(painter, frame, deadline, stretched=self._is_zooming)
        if not is_whole:
            QTimer.singleShot(1, self, self.update)

    @property
    def placed(self) -> list[Placed]:
        """Returns the towns, pieces, tags and names that are in sight."""
        return self._layout()[0]

    def _armies_at(self, point: QPointF) -> list[int]:
        """Returns the seats whose Armies stand in the row or the tag at one of the camera's pixels."""
        reader = self.contents.reader
        for each in reversed(self.placed):
            if isinstance(sprite := each.sprite, Row | Tag) and QRectF(*each.box).contains(point):
                glyphs = sprite.glyphs if isinstance(sprite, Row) else [g for c in sprite.changes for g in c.glyphs]
                colours = {glyph.colour for glyph in glyphs if glyph.kind == "army"}
                here = (s for s in seats_with_armies(reader) if each.place == f"area/{reader.state.armies[s]}")
                return [seat for seat in here if self.contents.scene.status.seats[seat].colour in colours]
        return []

    def _select_next(self, seats: list[int]) -> None:
        """Selects the Army after the selected one among those, and none after the last."""
        selected = self.contents.selected
        later = seats[seats.index(selected) + 1 :] if selected is not None and selected in seats else seats
        self.select_army(later[0] if later else None)

    def _wanted(self) -> tuple[str, ...]:
        contents = self.contents
        return *contents.changed, *contents.named, *contents.lit

    def _follow(self, *, afresh: bool, stays: bool) -> None:
        """Moves when there are other places to see, unless they are in plain sight. A person's turn gets the board."""
        contents, wanted = self.contents, self._wanted()
        game = contents.reader.game
        is_persons_turn = game.active is not None and not game.seats[game.active].bot
        followed = wanted or (game.active if is_persons_turn else None)
        if followed == self._followed and not afresh:
            return
        self._followed, camera = followed, self.camera
        if stays and not afresh:
            return
        if wanted:
            box = self._bounds(wanted)
            framing, whole = camera.framing(box), self._whole()
            framing = whole if framing.scale <= whole.scale and whole.shows(box) else framing
            is_plain = camera.shows(box, 24) and camera.scale >= min(NEAR, framing.scale)
            camera = camera if is_plain and not afresh else framing
        elif afresh or is_persons_turn:
            camera = self._whole()
        if camera != self.camera:
            self.camera, self._has_been_moved, self._is_hurried, self._is_zooming = camera, False, False, False

    def _bounds(self, places: Sequence[str]) -> Bounds:
        return united(self.contents.places.bounds(place) for place in places)

    def _whole(self) -> Camera:
        _, top, right, bottom = main_map_of(self.contents.reader.geography)
        return self.camera.framing((PLAN[0], top, min(right + 40, PLAN[2]), bottom), 0)

    def _show_found(self, place: str, to_correct: bool) -> None:
        if not to_correct and self.contents.answer_for(place):
            self.choose(place)
            return
        self.contents = Contents(self.contents.scene, found=place, selected=self.contents.selected)
        framing = self.camera.framing(self._bounds([place]))
        self._jump(framing if framing.scale < CLOSE else framing.centred(framing.centre, max(CLOSE, self.camera.scale)))
        if to_correct:
            self.choose(place, to_correct=True)

    def _zoom_by_steps(self, steps: int) -> None:
        self.zoom(_ZOOM_STEP**steps, QRectF(self.rect()).center())

    def _glide(self, camera: Camera) -> None:
        self.camera, self._is_hurried, self._has_been_moved, self._pointed_at = camera, True, True, None
        self._rest.start()
        self._refresh()

    def _jump(self, camera: Camera) -> None:
        self.camera, self._is_hurried, self._is_zooming = camera, False, False
        self._refresh()
        self.moved.emit()

    def _come_to_rest(self) -> None:
        self._is_zooming = False
        self.update()
        self.moved.emit()

    def _refresh(self) -> None:
        """Repaints, unless the picture would be the same."""
        contents = self.contents
        shown = (self.camera, contents.land, contents.washes, contents.exhibits, look().theme, language())
        if shown != self._shown:
            self._shown = shown
            self.update()

    def _ready_canvas(self) -> Canvas:
        theme, density = look().theme, self.devicePixelRatioF() * self._magnified
        if self._canvas is None or self._canvas.setting != (theme, density, self.camera.width, self.camera.height):
            self._canvas = Canvas(theme, density, self.camera)
        return self._canvas

    def _layout(self) -> tuple[list[Placed], QRectF | None]:
        """Returns what is placed, and where the overview is if there is one."""
        key = (self.camera, self.contents.land, self.contents.exhibits, language())
        if key != self._laid_out[0]:
            overview = self._overview_rect()
            self._laid_out = key, Layout(self.contents, self.camera, self._covered(overview)).placed, overview
        return self._laid_out[1:]

    def _overview_rect(self) -> QRectF | None:
        """Returns a corner that hides neither the distant continents nor the turn. From afar there is no overview."""
        camera, (width, height) = self.camera, _OVERVIEW
        if camera.scale < 1:
            return None
        left, right, bottom = _GAP, camera.width - width - _GAP, camera.height - height - _GAP
        corners = (
            [(right, _GAP)] if camera.seen[0] < MAIN_MAP_LEFT - 20 else [(left, _GAP), (right, _GAP), (left, bottom)]
        )
        points = [camera.pixel(self.contents.places.anchor(place)) for place in self._wanted()]
        rects = (QRectF(x, y, width, height) for x, y in corners)
        return next(
            (r for r in rects if not any(r.adjusted(-20, -20, 20, 20).contains(*point) for point in points)), None
        )

    def _covered(self, overview: QRectF | None) -> list[PixelBox]:
        controls = QRectF(self.controls.geometry())
        rects = [QRectF(controls.topLeft() / self._magnified, controls.size() / self._magnified)]
        boxes = (rect.toAlignedRect() for rect in (*rects, *([overview] if overview else ())))
        return [(box.x(), box.y(), box.width(), box.height()) for box in boxes]

    def _for_parent(self, rect: QRectF) -> QRectF:
        return QRectF((rect.topLeft() + QPointF(self.pos())) / self._magnified, rect.size() / self._magnified)
