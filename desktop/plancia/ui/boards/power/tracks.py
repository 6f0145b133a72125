"""The four tracks. A space widens to hold its markers, and past the green zone's start only those in use are drawn."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.facts import TRACKS
from plancia.ui.boards.board import Spot
from plancia.ui.boards.power import parts
from plancia.ui.boards.power.view import View, labelled
from plancia.ui.i18n import say, tr
from plancia.ui.pen import CENTRE, Pen, around, inset, rows, square, text_width
from plancia.ui.theme import BOLD, SEMIBOLD, font

LABELS = 100
"""The width of the names' column, which the market lines up with."""
_GREEN_SPACES = 3
_BADGE, _OLD_PLACE, _POINT = 23, 20, 44


@dataclass
class _Space:
    value: int
    seats: list[int]
    left_by: list[int]
    badges: list[int]
    rect: QRectF


class Track:
    def __init__(self, rect: QRectF, view: View, track: int) -> None:
        self._view, self._track, self._green = view, track, view.facts.victory.green[track]
        self._label, self._lane = parts.cut(rect, LABELS, 0, gap=4)
        self._marker = min(rect.height() - 4, 26)
        now = {seat.id: seat.tracks[track] for seat in view.game.seats}
        was = {seat: view.was[place] for seat in now if (place := places.track(seat, track)) in view.was}
        self._spaces = []
        for value in sorted({*range(self._green + _GREEN_SPACES), *now.values(), *was.values()}):
            seats = [seat for seat in now if now[seat] == value]
            badges = {view.marks[place] for seat in seats if (place := places.track(seat, track)) in view.marks}
            left_by = [seat for seat in was if was[seat] == value]
            self._spaces.append(_Space(value, seats, left_by, sorted(badges), QRectF()))
        self._share_width()

    def _needed(self, space: _Space) -> float:
        pieces = len(space.seats) * (self._marker + 2) + len(space.left_by) * _OLD_PLACE + len(space.badges) * _BADGE
        return pieces + self._number_width(space) + 4 if pieces else 0

    def _number_width(self, space: _Space) -> float:
        return 9 * len(str(space.value)) + 4

    def _share_width(self) -> None:
        """Evenly, except that no space is narrower than what stands on it."""
        needs = [self._needed(space) for space in self._spaces]
        room, sharing = self._lane.width() - _POINT, len(needs)
        for need in sorted(needs, reverse=True):
            if need > room / sharing and sharing > 1:
                room, sharing = room - need, sharing - 1
        left = self._lane.x()
        for space, need in zip(self._spaces, needs, strict=True):
            space.rect = QRectF(left, self._lane.y(), max(need, room / sharing), self._lane.height())
            left = space.rect.right()

    def _start(self, space: _Space) -> float:
        """Of what stands on a space, after its number."""
        return space.rect.center().x() - self._needed(space) / 2 + self._number_width(space) + 2

    def _markers(self, space: _Space) -> Iterator[tuple[int, QRectF]]:
        pitch = self._marker + 2
        for at, seat in enumerate(space.seats):
            yield seat, QRectF(self._start(space) + at * pitch, space.rect.y(), pitch, space.rect.height())

    def spots(self) -> Iterator[Spot]:
        competence = words.competence(TRACKS[self._track])
        for space in self._spaces:
            for seat, rect in self._markers(space):
                whose = text("figure.of-seat", name=self._view.game.seats[seat].name, figure=competence)
                target = space.rect if len(space.seats) == 1 else rect
                yield Spot(places.track(seat, self._track), target, labelled(whose, space.value))

    def draw(self, pen: Pen) -> None:
        theme, lane, name = pen.theme, self._lane, TRACKS[self._track]
        pen.piece(parts.EMBLEMS[name], square(self._label.x() + 9, lane.center().y(), 18), theme.soft)
        label = tr("company.track.main") if name == "main_departments" else say(words.competence(name))
        parts.draw_narrowed(pen, self._label.adjusted(23, 0, 0, 0), label, font(14, SEMIBOLD))
        pen.box(lane, theme.well, None, 7)
        green = QRectF(lane)
        green.setLeft(next(space.rect.x() for space in self._spaces if space.value == self._green))
        pen.box(green, theme.divider if theme.is_paper else theme.good_fill, None, 7)
        for space in self._spaces[1:]:
            starts = space.value == self._green
            edge = QRectF(round(space.rect.x()) - starts, lane.y(), 3 if starts else 1, lane.height())
            pen.painter.fillRect(edge, theme.good if starts else theme.mat)
        point = lane.adjusted(lane.width() - _POINT, 0, 0, 0)
        pen.box(inset(point, 2, 3), theme.good, None, 6)
        parts.draw_narrowed(pen, inset(point, 4, 0), tr("company.points", count=1), font(14, BOLD), theme.mat, CENTRE)
        for space in self._spaces:
            self._draw_space(pen, space)

    def _draw_space(self, pen: Pen, space: _Space) -> None:
        view, theme, rect, number = self._view, pen.theme, space.rect, str(space.value)
        in_green = space.value >= self._green
        if not space.seats and not space.left_by:
            face = font(14, BOLD) if in_green else font(14)
            if text_width(number, face) * 0.8 <= rect.width() - 3:
                parts.draw_narrowed(
                    pen, inset(rect, 1.5, 0), number, face, theme.good if in_green else theme.soft, CENTRE
                )
            return
        if space.badges or any(places.track(seat, self._track) in view.was for seat in space.seats):
            pen.well(inset(rect, 1, 0.5), True, radius=7)
        left, width = self._start(space), self._number_width(space)
        pen.text(QRectF(left - width - 2, rect.y(), width + 3, rect.height()), number, font(14, BOLD), None, CENTRE)
        for seat, marker in self._markers(space):
            pen.seat(around(marker, self._marker - 1), view.seats[seat])
            left = marker.right()
        for _ in space.left_by:
            pen.box(square(left + _OLD_PLACE / 2, rect.center().y(), 16), None, theme.change, 5, 1.4, dashed=True)
            left += _OLD_PLACE
        for at, step in enumerate(space.badges):
            pen.badge(square(left + (at + 0.5) * _BADGE, rect.center().y(), 0).center(), step, 21)


def tracks(rect: QRectF, view: View) -> list[Track]:
    return [Track(row, view, track) for track, row in enumerate(rows(rect, len(TRACKS), 3))]
