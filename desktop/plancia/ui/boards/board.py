"""A drawn board. Each place that can be clicked is an invisible button, which gives it a focus and a name."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.questions import Option, Pick
from plancia.engine.text import Text, Word, text
from plancia.match.scene import Scene
from plancia.ui.boards.canvas import Canvas
from plancia.ui.geometry import inset
from plancia.ui.i18n import say
from plancia.ui.look import look
from plancia.ui.navigation import move_focus
from plancia.ui.pen import Pen
from plancia.ui.widgets import Clickable, Segments, discard, plain_tooltip

FULL_SIZE = QSizeF(968, 808)
"""A larger board is this drawing, magnified."""
PAGE_BAR = 54


@dataclass(frozen=True)
class Spot:
    """A place that can be clicked. Later spots lie above earlier ones."""

    place: str
    rect: QRectF
    name: Word
    """What it is and what it shows, for tooltips and screen readers."""
    correctable: bool = True
    informs: bool = False
    """Whether its name is worth reading even while a click does nothing."""

    @property
    def responds(self) -> bool:
        """Whether a click does something even if the question does not ask for it."""
        return self.correctable or self.place.startswith(("seat:", "secrets:"))


class Drawing(Protocol):
    """A part of a board, already laid out."""

    def spots(self) -> Iterable[Spot]: ...

    def draw(self, pen: Pen) -> None: ...


def places_asked(scene: Scene) -> dict[str, Option]:
    """Those that answer the question, and those that it bars."""
    question = scene.question
    return {option.place: option for option in question.options if option.place} if isinstance(question, Pick) else {}


def places_lit(scene: Scene) -> set[str]:
    return {place for place, option in places_asked(scene).items() if not option.unlikely and option.bar is None}


class SpotButton(Clickable):
    def __init__(self, board: "Board") -> None:
        super().__init__("", board)
        self.spot = Spot("", QRectF(), "")
        self._option: Option | None = None
        self._zoom = 0.0
        self._board = board
        self.clicked.connect(self._activate)

    def stand_for(self, spot: Spot, option: Option | None, zoom: float) -> None:
        if spot.rect != self.spot.rect or zoom != self._zoom:
            self.setGeometry(QRectF(spot.rect.topLeft() * zoom, spot.rect.size() * zoom).toAlignedRect())
        self.spot, self._option, self._zoom = spot, option, zoom
        label = spot.name if option is None or option.bar else option.label
        if label != self.label:
            self.label = label
            self.setAccessibleName(say(label))

    def toolTip(self) -> str:
        if self._option and self._option.bar:
            return plain_tooltip(say(self._option.bar.why))
        to_correct = self.spot.correctable and not self._option
        return plain_tooltip(say(text("board.tip", what=self.spot.name) if to_correct else self.label))

    @property
    def _is_inert(self) -> bool:
        return not (self._option or self.spot.responds)

    def _activate(self) -> None:
        self._board.activate(self.spot)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.spot.correctable:
            self._board.correction_requested.emit(self.spot.place)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Also brings the tooltip and the pointer up to date, which only the one under the mouse needs."""
        if self.underMouse():
            self.setToolTip(self.toolTip())
            self.setCursor(Qt.CursorShape.ArrowCursor if self._is_inert else Qt.CursorShape.PointingHandCursor)
        if (self.underMouse() and not self._is_inert) or self.hasFocus():
            super().paintEvent(event)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        pen.box(inset(rect, 0.5), None, pen.theme.text, 9, 2)
        self.draw_focus(pen, rect, 9)


class Board(QWidget):
    """A click answers the question if it asks for that place, and otherwise asks to correct what is there."""

    answered = Signal(object, object)
    correction_requested = Signal(str)
    seat_requested = Signal(int)
    secrets_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, SpotButton] = {}
        self._spare: list[SpotButton] = []
        self.page_bar: Segments | None = None
        self._scene: Scene | None = None
        self._seat: int | None = None
        self._page = ""
        self._pages: list[str] = []
        self._drawings: list[Drawing] = []
        self._canvas: Canvas | None = None
        self._painted = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        look().changed.connect(self._follow_look)

    def pages(self, scene: Scene) -> dict[str, Text]:
        """The pages to choose from at the present size, the one to open on first."""
        raise NotImplementedError

    def lay_out(self, scene: Scene, seat: int | None, page: str, area: QRectF) -> list[Drawing]:
        raise NotImplementedError

    def show_scene(self, scene: Scene, seat: int | None) -> None:
        """`seat` is the one whose mat to show."""
        self._scene, self._seat, self._page = scene, seat, ""
        self._lay_out()

    def show_page(self, page: str) -> None:
        self._page = page
        self._lay_out()

    def activate(self, spot: Spot) -> None:
        assert self._scene is not None
        if option := places_asked(self._scene).get(spot.place):
            self.answered.emit(self._scene.token, option.id)
        elif spot.place.startswith("seat:"):
            self.seat_requested.emit(int(spot.place.partition(":")[2]))
        elif spot.place.startswith("secrets:"):
            self.secrets_requested.emit(int(spot.place.partition(":")[2]))
        elif spot.correctable:
            self.correction_requested.emit(spot.place)

    def steer(self, key: int) -> bool:
        """An arrow key moves among the places asked for, or among all if the focus is on another."""
        asked = places_lit(self._scene) if self._scene else set()
        lit = [button for place, button in self.buttons.items() if place in asked]
        elsewhere = any(button.hasFocus() for button in self.buttons.values() if button not in lit)
        return move_focus(list(self.buttons.values()) if elsewhere or not lit else lit, key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.steer(event.key()):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._canvas is None or not self._canvas.fits(self, look().theme):
            self._canvas, self._painted = Canvas(self, look().theme), False
        if not self._painted:  # once for each change, so that hovering and focus cost only a copy
            with self._canvas.wiped() as pen:
                pen.magnify(self._zoom)
                for part in self._drawings:
                    part.draw(pen)
            self._painted = True
        QPainter(self).drawPixmap(QPointF(), self._canvas.picture)

    @property
    def _zoom(self) -> float:
        return max(1, min(self.width() / FULL_SIZE.width(), self.height() / FULL_SIZE.height()))

    def _follow_look(self) -> None:
        self._pages = []  # the page bar is made anew, for the width of its labels
        self._lay_out()

    def _lay_out(self) -> None:
        if self._scene is None or not self.isVisible():
            return
        pages = self.pages(self._scene)
        if self._page not in pages:
            self._page = next(iter(pages))
        self._show_page_bar(pages)
        margin = 24 if look().metrics.roomy else 16
        area = inset(QRectF(QPointF(), QSizeF(self.size()) / self._zoom), margin, margin - 2)
        if self.page_bar:
            area.setTop(area.top() + PAGE_BAR / self._zoom - 6)
        self._drawings = self.lay_out(self._scene, self._seat, self._page, area)
        self._place_buttons([spot for part in self._drawings for spot in part.spots()], places_asked(self._scene))
        self._painted = False
        self.update()

    def showEvent(self, event: object) -> None:
        self._lay_out()

    def _show_page_bar(self, pages: dict[str, Text]) -> None:
        if sorted(pages) != self._pages:
            self._pages = sorted(pages)
            if self.page_bar:
                discard(self.page_bar)
            self.page_bar = Segments(dict(sorted(pages.items())), self._page) if len(pages) > 1 else None
            if self.page_bar:
                self.page_bar.setParent(self)
                self.page_bar.chosen.connect(self.show_page)
                self.page_bar.show()
        if self.page_bar:
            self.page_bar.set_current(self._page)
            self.page_bar.adjustSize()
            self.page_bar.move((self.width() - self.page_bar.width()) // 2, 12)

    def _place_buttons(self, spots: list[Spot], asked: dict[str, Option]) -> None:
        """Making a widget is slow, so those that are no longer needed wait, hidden, for another spot."""
        wanted: dict[str, Spot] = {}
        for spot in spots:
            if spot.place in asked or spot.responds or spot.informs:
                key = spot.place
                while key in wanted:
                    key += "'"
                wanted[key] = spot
        old = self.buttons
        freed = [button for key, button in old.items() if key not in wanted]
        self.buttons = {key: old.get(key) or (freed or self._spare or [SpotButton(self)]).pop() for key in wanted}
        for button in freed:
            button.hide()
        self._spare += freed
        zoom, reordered = self._zoom, list(self.buttons.values()) != list(old.values())
        for at, (key, button) in enumerate(self.buttons.items()):
            button.stand_for(wanted[key], asked.get(wanted[key].place), zoom)
            if reordered:
                # One stop for Tab; the arrow keys reach the others.
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus if at else Qt.FocusPolicy.TabFocus)
                button.raise_()
                if button.isHidden():
                    button.show()
