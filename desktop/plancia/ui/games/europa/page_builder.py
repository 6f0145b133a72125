"""A page as a list of parts, each with its rectangle, its painting and the editor that a click on it opens."""

from collections.abc import Callable, Iterator

from msgspec import Struct, msgpack
from PySide6.QtCore import QPointF, QRectF

from plancia.engine.rules import SeatInfo
from plancia.engine.text import Word, text
from plancia.games.europa import places, words
from plancia.games.europa.facts import Facts
from plancia.games.europa.state import EuropaGame, Realm
from plancia.match.scene import TurnRecord
from plancia.ui.boards.drawing import Spot
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import box_of

Paint = Callable[[Pen, QRectF], None]
HEADING = 21
_BADGE = 22
_UNDER_THE_PILES = ("focus_cubes:", "milestones:")


class _Part(Struct):
    rect: QRectF
    paint: Paint | None
    place: str
    name: Word
    shows: object

    def draw(self, pen: Pen) -> None:
        if self.paint:
            self.paint(pen, self.rect)


class Sketch:
    def __init__(self, record: TurnRecord) -> None:
        self.record = record
        self.facts: Facts = record.facts
        self.game: EuropaGame = record.after
        self.seats: tuple[SeatInfo, ...] = record.status.seats
        self.marks = record.marks() if record.turn.round else {}
        self.earlier = {change.figure.place: change.before for change in record.changes if record.turn.round}
        self.pointed_at: tuple[str, ...] = ()
        """The places that the open question is about."""
        self._parts: list[_Part] = []

    def add(self, rect: QRectF, paint: Paint | None, place: str = "", name: Word = "", *, shows: object = None) -> None:
        """Of several parts with one place, the first wears the badge.

        `shows` spares drawing it again: all that it depends on, besides its rectangle, its place and the seats.
        """
        self._parts.append(_Part(rect, paint, place, name, shows))

    def headed(self, rect: QRectF, heading: str) -> QRectF:
        """Returns what is left under the heading."""
        line = QRectF(rect.x(), rect.y(), rect.width(), HEADING - 3)
        self.add(line, lambda pen, _: pen.heading(line, heading), shows=heading)
        return rect.adjusted(0, HEADING, 0, 0)

    def is_fresh(self, place: str) -> bool:
        return place in self.marks or place in self.earlier

    def ink(self, pen: Pen, realm: Realm) -> str:
        return pen.theme.seats[realm.colour].line

    def finished(self) -> "Page":
        """It gives its parts away: they refer back to it, and a cycle would wait for the garbage collector."""
        parts, self._parts = self._parts, []
        return Page(parts, self.marks, self.pointed_at)


class Page:
    def __init__(self, parts: list[_Part], marks: dict[str, int], pointed_at: tuple[str, ...]) -> None:
        self._parts, self._marks, self._pointed_at = parts, marks, pointed_at

    def spots(self) -> Iterator[Spot]:
        for part in self._parts:
            if part.place:
                yield Spot(part.place, part.rect, part.name, not part.place.startswith("seat:"))

    def draw(self, pen: Pen) -> None:
        for part in self._parts:
            if part.shows is None:
                part.draw(pen)
            else:
                pen.part((part.place, box_of(part.rect), msgpack.encode(part.shows)), part.draw)
            if part.place in self._pointed_at:
                pen.box(part.rect, None, pen.theme.good, 10, 2)
        if pen.theme.is_paper:
            return
        for place, rect in {part.place: part.rect for part in reversed(self._parts)}.items():
            if place in self._marks:
                pen.badge(_badge_centre(place, rect), self._marks[place], _BADGE)


def _badge_centre(place: str, rect: QRectF) -> QPointF:
    """Within the gap to the next part, but clear of the captions of the piles and of the board's top edge."""
    if place.startswith(_UNDER_THE_PILES):
        return rect.topRight() + QPointF(-2, _BADGE / 2 - 4)
    return QPointF(rect.right() - 4, max(rect.top() - 5, _BADGE / 2 + 1))


class BotSketch(Sketch):
    """Here a `part` is named as in `places.of`."""

    def __init__(self, record: TurnRecord, bot: Realm) -> None:
        super().__init__(record)
        self.bot = bot
        self.before: Realm = record.before.seats[bot.id]

    def figure(
        self, part: str, rect: QRectF, value: Word, paint: Paint | None, label: Word = "", *, also: object = None
    ) -> None:
        """`also` is what its picture depends on, besides its value and how that has changed."""
        name = text("board.value", what=label or words.figure(part), value=value)
        self.add(
            rect, paint, places.of(self.bot.id, part), name, shows=(value, self.changed(part), self.was(part), also)
        )

    def changed(self, part: str) -> bool:
        return self.is_fresh(places.of(self.bot.id, part))

    def was(self, part: str) -> int | None:
        return self.earlier.get(places.of(self.bot.id, part))

    def colour(self, pen: Pen) -> str:
        return self.ink(pen, self.bot)
