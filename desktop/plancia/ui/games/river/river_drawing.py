"""The river with its shores, buildings and ships."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.engine.text import Text, text
from plancia.games.river import people, places, words
from plancia.games.river.facts import LONGEST_MOVE
from plancia.games.river.state import Seat
from plancia.match.scene import Scene
from plancia.ui.boards.drawing import Spot, places_asked, places_lit
from plancia.ui.games.river.pictures import building_piece
from plancia.ui.games.river.river_geometry import RiverGeometry
from plancia.ui.games.river.view import View, colours
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_TAG_WIDTH, _TAG_HEIGHT = 28, 17


class RiverDrawing:
    def __init__(self, course: RiverGeometry, view: View, scene: Scene) -> None:
        self.view = view
        self.course = course
        self.asked = places_asked(scene)
        self.pointed_at = scene.question.marks if scene.question else ()
        self.sailor = view.game.seats[view.game.active] if people.is_asked_move(scene.question) else None
        self.lit = places_lit(scene)
        self.distances = list(self._measure_distances())
        self.ships = list(self._moor_ships())

    def spots(self) -> Iterator[Spot]:
        facts = self.view.facts
        for space, rect in self.course.spaces.items():
            yield Spot(places.space(space), rect, words.space(facts, space), correctable=False)
        for shore, rect in self.course.shores.items():
            yield Spot(places.shore(shore), inset(rect, -3, -1.5), partial(self._describe, shore))
        for seat, ship, rect in self.ships:
            if places.space(seat.ships[ship]) not in self.asked:
                name = text("river.board.ship", name=words.name(seat), space=words.space(facts, seat.ships[ship]))
                yield Spot(places.ships(seat.id), rect, name)

    def draw(self, pen: Pen) -> None:
        course = self.course
        pen.part(course, lambda pen: pen.stamp(course.area, course, self._draw_valley))
        for space, rect in course.spaces.items():
            if places.space(space) in self.lit:
                pen.stamp(rect, (course, space), partial(self._draw_lit_water, rect), 24)
        for space, rect in course.spaces.items():
            if places.space(space) in self.view.marks or places.space(space) in self.pointed_at:
                self._draw_landing(pen, space, rect)
        ships = tuple(tuple(seat.ships) for game in (self.view.before, self.view.game) for seat in game.seats)
        pen.part((course, ships), self._draw_wakes)
        if self.view.game.previous is None and self.view.game.stage == "waiting":
            self._number_spaces(pen)
        for shore, rect in course.shores.items():
            place, building = places.shore(shore), self.view.game.buildings.get(shore)
            signs = (place in self.lit, place in self.view.marks or place in self.pointed_at)
            pen.part((course, shore, signs, repr(building)), partial(self._draw_shore, shore, rect))
        for seat, ship, rect in self.ships:
            self._draw_ship(pen, seat, ship, rect)
        self._draw_distances(pen)
        self._draw_badges(pen)

    def _describe(self, shore: int) -> Text:
        view = self.view
        where, building = words.shore(view.facts, shore), view.game.buildings.get(shore)
        if building is None:
            return text("board.value", what=where, value=text("river.answer.empty"))
        tile = words.tile(view.facts.tile(building.tile))
        if not building.markers:
            return text("board.value", what=where, value=tile)
        return text("river.board.owned", shore=where, tile=tile, names=[view.seats[s].name for s in building.markers])

    def _measure_distances(self) -> Iterator[tuple[int, int, QRectF]]:
        """On a person's turn, the roll that reaches each lit space: the real river has no numbers to go by."""
        if self.sailor is None:
            return
        moored = {space for seat in self.view.game.seats for space in seat.ships}
        for space, rect in self.course.spaces.items():
            right = rect.right() + (7 if space in moored else -8)  # out on the bank, to leave the ships the water
            moves = {(space - ship) % len(self.course.spaces) for ship in self.sailor.ships}
            rolls = sorted(move for move in moves if 1 <= move <= LONGEST_MOVE)
            for index, roll in enumerate(rolls):
                top = rect.center().y() + (index - len(rolls) / 2) * (_TAG_HEIGHT + 1)
                yield space, roll, QRectF(right - _TAG_WIDTH, top, _TAG_WIDTH, _TAG_HEIGHT)

    def _moor_ships(self) -> Iterator[tuple[Seat, int, QRectF]]:
        """In the middle of their space, or as near it as a distance leaves room for."""
        tags = {space: tag for space, _, tag in self.distances}
        for space, rect in self.course.spaces.items():
            here = [(s, ship) for s in self.view.game.seats for ship, at in enumerate(s.ships) if at == space]
            side = min(rect.height() + 2, 42 if len(here) < 3 else 34)
            end = rect.right() - 2
            if space in tags:
                end = tags[space].x() - (8 if any(ship == seat.royal for seat, ship in here) else 1)
                side = max(24, min(side, (end - rect.x() - 2) / (1 + 0.7 * max(len(here) - 1, 0))))
            step = min(side, (end - rect.x() - side - 2) / max(len(here) - 1, 1))
            span = step * (len(here) - 1)
            first = min(rect.center().x() - span / 2, end - side / 2 - span)
            for index, (seat, ship) in enumerate(here):
                yield seat, ship, square(first + index * step, rect.center().y(), side)

    def _draw_valley(self, pen: Pen) -> None:
        course = self.course
        with pen.saved() as painter:
            frame = QPainterPath()
            frame.addRoundedRect(course.area, 14, 14)
            painter.setClipPath(frame)
            self._draw_land(pen)
            self._draw_water(pen)
        pen.box(course.area, None, pen.theme.mat, 14, 2)  # hides the clip's hard edge

    def _draw_lit_water(self, rect: QRectF, pen: Pen) -> None:
        half = self.course.half_width
        band = self.course.band(rect.top() + 3, rect.bottom() - 3, 5 - half, half - 5)
        pen.path(band, colours(pen.theme).lit_water, pen.theme.good, 1.6)

    def _draw_land(self, pen: Pen) -> None:
        course, area = self.course, self.course.area
        for bank, reach in (("left", -area.width()), ("right", area.width())):
            for index, (top, bottom) in enumerate(course.region_heights(bank)):
                pen.path(course.band(top, bottom, 0, reach), colours(pen.theme).regions[index], pen.theme.mat, 2.5)
                if bank == "left":
                    pen.die(square(area.x() + 22, top + 23, 26), index + 1)

    def _draw_water(self, pen: Pen) -> None:
        course, area, scheme = self.course, self.course.area, colours(pen.theme)
        half = course.half_width
        pen.path(course.band(area.top() - 4, area.bottom() + 4, -half, half), scheme.water, pen.theme.mat, 3)
        for y in course.edges:
            x = course.x_at(y)
            pen.line(QPointF(x - half + 5, y), QPointF(x + half - 5, y), colour=scheme.ripple, width=1.5, dashed=True)
        mouth = QPointF(course.x_at(area.bottom()), (course.edges[-1] + area.bottom()) / 2 + 4)
        pen.arrow_head(mouth, QPointF(0, 1), pen.theme.text)

    def _number_spaces(self, pen: Pen) -> None:
        """Only the setup counts spaces from the source; in play, numbers would be taken for rolls."""
        for space, rect in self.course.spaces.items():
            pen.text(QRectF(rect.x() + 2, rect.y(), 20, rect.height()), str(space), font(14, BOLD), None, CENTRE)

    def _draw_landing(self, pen: Pen, space: int, rect: QRectF) -> None:
        """The space that a ship has just reached, tied to the four shores that pay."""
        for shore in self.view.facts.space(space).shores:
            tile = self.course.shores[shore]
            end = QPointF(tile.right() if tile.x() < rect.x() else tile.x(), tile.center().y())
            pen.line(rect.center(), end, colour=pen.theme.change, width=1.6)
        pen.well(inset(rect, 8, 1), True, radius=10)

    def _draw_wakes(self, pen: Pen) -> None:
        """A dashed ship where one was, and an arrow to where it is."""
        course, colour = self.course, pen.theme.change
        for seat, was in zip(self.view.game.seats, self.view.before.seats, strict=True):
            for start, end in zip(was.ships, seat.ships, strict=False):
                if start == end:
                    continue
                old, new = course.spaces[start], course.spaces[end]
                if not any(start in other.ships for other in self.view.game.seats):
                    ghost = around(old, min(old.height(), 34))
                    pen.path(_ship_outline(ghost), None, colour, 1.4, dashed=True)
                legs = [(old.center().y(), new.top())]
                if end < start:
                    legs = [(old.center().y(), course.area.bottom() - 6), (course.area.top() + 4, new.top())]
                for top, bottom in legs:
                    points = course.line(top, bottom, course.half_width - 13)
                    pen.line(*points, colour=colour, width=2.2)
                    pen.arrow_head(points[-1], points[-1] - points[-2], colour)

    def _draw_shore(self, shore: int, rect: QRectF, pen: Pen) -> None:
        view, theme, place = self.view, pen.theme, places.shore(shore)
        building = view.game.buildings.get(shore)
        if place in self.lit:
            if building is not None:  # its pieces hide most of the fill, so the green also spreads around it
                pen.box(inset(rect, -4, -2.5), theme.good, None, 11)
            pen.box(rect, theme.good_fill, theme.good, 8, 1.6)
        elif place in view.marks or place in self.pointed_at:
            pen.well(inset(rect, -1), True, radius=8)
        elif building is None:
            pen.box(rect, None, theme.outline, 8, dashed=True)
        elif building.markers:
            pen.box(rect, theme.card, theme.seats[view.seats[building.markers[0]].colour].line, 8, 1.8)
        else:
            pen.box(rect, theme.mat, theme.outline, 8)
        if building is None:
            cost = view.facts.shore(shore).cost
            ink = theme.text if place in self.lit else theme.soft
            pen.text(rect, str(cost or ""), font(17, SEMIBOLD), ink, CENTRE)
            return
        tile, count = view.facts.tile(building.tile), 1 + len(building.markers)
        side = min(rect.height() - 7, (rect.width() - 6) / count)
        step = min(side + 4, (rect.width() - 4) / count)
        first = square(rect.center().x() - step * (count - 1) / 2, rect.center().y(), side)
        pen.piece(building_piece(tile), first, colours(theme).kinds[tile.type])
        for index, seat in enumerate(building.markers, start=1):
            pen.seat(inset(first.translated(index * step, 0), 1.5), view.seats[seat])

    def _draw_ship(self, pen: Pen, seat: Seat, ship: int, rect: QRectF) -> None:
        info = self.view.seats[seat.id]
        paint = pen.theme.seats[info.colour]
        pen.piece("ship", rect, paint.fill, outline=paint.line if paint.line != paint.fill else None)
        sail = QRectF(rect.x() + rect.width() * 0.06, rect.y(), rect.width(), rect.height() * 0.72)
        pen.text(sail, info.letter, font(max(13, round(rect.height() * 0.38)), BOLD), paint.letter, CENTRE)
        if ship == seat.royal:
            crown = square(rect.right() - 3, rect.y() + rect.height() * 0.26, rect.height() * 0.5)
            pen.piece("crown", crown, pen.theme.badge, outline=pen.theme.on_badge)

    def _draw_distances(self, pen: Pen) -> None:
        for _, roll, rect in self.distances:
            pen.box(rect, pen.theme.good, None, rect.height() / 2)
            pen.text(rect, f"+{roll}", font(14, BOLD), pen.theme.card, CENTRE)

    def _draw_badges(self, pen: Pen) -> None:
        marks = self.view.marks
        for shore, rect in self.course.shores.items():
            if places.shore(shore) in marks:
                x = rect.x() - 13 if self.view.facts.shore(shore).bank == "left" else rect.right() + 13
                pen.badge(QPointF(x, rect.center().y()), marks[places.shore(shore)], 26)
        for space, rect in self.course.spaces.items():
            if places.space(space) in marks:
                pen.badge(QPointF(rect.x(), rect.y()), marks[places.space(space)], 26)
        for seat, ship, rect in self.ships:
            if ship == seat.royal and places.royal_ship(seat.id) in marks:  # under the crown
                pen.badge(rect.bottomRight() - QPointF(4, 5), marks[places.royal_ship(seat.id)], 21)
            elif places.ships(seat.id) in marks:
                pen.badge(rect.topRight() + QPointF(0, 7), marks[places.ships(seat.id)], 21)


def _ship_outline(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    sail = ((0.26, 0.15), (0.72, 0.1), (0.78, 0.35), (0.74, 0.58), (0.26, 0.6), (0.3, 0.38))
    hull = ((0.04, 0.7), (0.96, 0.67), (0.76, 0.93), (0.22, 0.93))
    for corners in (sail, hull):
        path.addPolygon([QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners])
        path.closeSubpath()
    return path
