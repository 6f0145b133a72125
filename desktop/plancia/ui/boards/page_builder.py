"""Builds a page of a board from parts, clickable spots, highlights and step badges, for the screen or for paper."""

from collections.abc import Callable, Container, Iterable
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct, msgpack
from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import Word
from plancia.ui.boards.drawing import Spot
from plancia.ui.boards.record_view import RecordView
from plancia.ui.paint.pen import Key, Pen
from plancia.ui.paint.rects import box_of

Paint = Callable[[Pen, QRectF], None]
ViewT = TypeVar("ViewT", bound=RecordView[Any, Any])


class _Part(Struct):
    rect: QRectF
    paint: Paint
    key: Key | None

    def draw(self, pen: Pen) -> None:
        self.paint(pen, self.rect)


class Page(Struct):
    """Holds what to paint, from the lowest part up, and where it can be clicked."""

    parts: list[_Part] = []
    spots: list[Spot] = []

    def draw(self, pen: Pen) -> None:
        for part in self.parts:
            if part.key is None:
                part.draw(pen)
            else:
                pen.part(part.key, part.draw)

    def draw_scaled(self, pen: Pen, rect: QRectF, width: float) -> None:
        """Draws a page that was laid out from the origin, `width` wide, so that it fills the width of `rect`."""
        with pen.saved() as painter:
            painter.translate(rect.topLeft())
            painter.scale(rect.width() / width, rect.width() / width)
            self.draw(pen)


class Drawing(Protocol):
    """Adds a stretch of a board, already laid out, to a page as parts and spots."""

    def add_to(self, page: "PageBuilder[Any]") -> None: ...


class PageBuilder(Generic[ViewT]):
    """Collects a page. Whatever is added later lies above what came before, for the eye and for the mouse."""

    def __init__(self, view: ViewT, drawings: Iterable[Drawing] = ()) -> None:
        self.view = view
        self.spots: list[Spot] = []
        """A spot that is not simply a part's rectangle is appended here."""
        self._parts: list[_Part] = []
        for drawing in drawings:
            drawing.add_to(self)

    def add(
        self, rect: QRectF, paint: Paint | None, place: str = "", name: Word | None = None, *, shows: object = None
    ) -> None:
        """Adds a part that `paint` draws in `rect`. With a `name`, the rectangle is also a spot for `place`.

        With `shows`, the screen calls `paint` again only when something changes. It is plain data, and must hold all
        that `paint` reads besides the rectangle, the place and its `signs`, the facts, the seats and the appearance.
        """
        if name is not None:
            self.spots.append(Spot(place, rect, name, correctable=not place.startswith("seat:")))
        if paint:
            # Encoding makes a game's lists and structs hashable, and fixes them as they are now.
            key = None if shows is None else (place, box_of(rect), msgpack.encode((shows, self.view.signs(place))))
            self._parts.append(_Part(rect, paint, key))

    def highlight(self, places: Container[str], paint: Paint) -> None:
        """Paints over each of the spots added so far whose place is among `places`."""
        self._parts += [_Part(spot.rect, paint, None) for spot in self.spots if spot.place in places]

    def badge(self, place: str, centre: QPointF, side: float) -> None:
        """Adds the number of the step that changed `place`, if one did.

        A figure gets none: it shows its old and its new value, and a third number would read as a score.
        """
        if (number := self.view.marks.get(place)) and place not in self.view.was:
            self.add(QRectF(), lambda pen, _: pen.badge(centre, number, side))

    def finished(self) -> Page:
        """Hands the parts over to a page. They may refer to the builder, and a cycle would wait for the collector."""
        parts, self._parts = self._parts, []
        return Page(parts, self.spots)
