"""Adds Europa's headings, badges and figures of a bot's mat to the shared page builder."""

from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import Word
from plancia.games.europa import places, words
from plancia.games.europa.state import Realm
from plancia.ui.boards.page_builder import PageBuilder, Paint
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa.view import View
from plancia.ui.paint.pen import Pen

HEADING = 21
_BADGE = 22
_UNDER_THE_PILES = ("focus_cubes:", "milestones:")


class EuropaBuilder(PageBuilder[View]):
    def headed(self, rect: QRectF, heading: str) -> QRectF:
        """Adds a heading at the top of `rect`, and returns what is left under it."""
        line = QRectF(rect.x(), rect.y(), rect.width(), HEADING - 3)
        self.add(line, lambda pen, line: pen.heading(line, heading), shows=heading)
        return rect.adjusted(0, HEADING, 0, 0)

    def add_badges(self) -> None:
        """Adds the step badges. Of several spots with one place, the first gets the badge."""
        for place, rect in {spot.place: spot.rect for spot in reversed(self.spots)}.items():
            if place in self.view.marks:
                self.badge(place, _badge_centre(place, rect), _BADGE)


def _badge_centre(place: str, rect: QRectF) -> QPointF:
    """Returns a point in the gap to the next part, clear of the captions above it and of the board's top edge."""
    if place.startswith("ships:"):
        return rect.bottomRight() - QPointF(5, 3)
    if place.startswith(_UNDER_THE_PILES):
        return rect.topRight() + QPointF(-2, _BADGE / 2 - 4)
    return QPointF(rect.right() - 4, max(rect.top() - 5, _BADGE / 2 + 1))


class MatBuilder(EuropaBuilder):
    """Builds the mat of one bot. A `part` is the name of one of its figures, as `places.of` takes it."""

    def __init__(self, view: View, bot: Realm) -> None:
        super().__init__(view)
        self.bot = bot
        self.before = next((seat for seat in view.before.seats if seat.id == bot.id), bot)  # it may have just entered

    def figure(
        self, part: str, rect: QRectF, value: Word, paint: Paint | None, label: Word = "", *, also: object = None
    ) -> None:
        """Adds a clickable figure. `also` is what `paint` reads besides the value and how that has changed."""
        name = labelled(label or words.figure(part), value)
        self.add(rect, paint, places.of(self.bot.id, part), name, shows=(value, also))

    def changed(self, part: str) -> bool:
        return self.view.has_changed(places.of(self.bot.id, part))

    def was(self, part: str) -> int | None:
        return self.view.was.get(places.of(self.bot.id, part))

    def colour(self, pen: Pen) -> str:
        return self.view.seat_ink(pen, self.bot.id)
