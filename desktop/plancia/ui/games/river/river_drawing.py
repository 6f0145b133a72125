"""Draws the river with its shores, buildings and ships."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.engine.text import Text, text
from plancia.games.river import people, places, words
from plancia.games.river.facts import LONGEST_MOVE
from plancia.games.river.state import Seat
from plancia.ui.boards.drawing import Spot
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.river.pictures import building_piece
from plancia.ui.games.river.river_geometry import RiverGeometry
from plancia.ui.games.river.view import View, colours
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_TAG_WIDTH, _TAG_HEIGHT = 28, 17


class RiverDrawing:
    def __init__(self, river: RiverGeometry, view: View) -> None:
        self.view = view
        self.river = river
        self.sailor = view.game.seats[view.game.active] if people.is_asked_move(view.question) else None
        self.distances = list(self._measure_distances())
        self.ships = list(self._place_ships())

    def add_to(self, page: PageBuilder[View]) -> None:
        view, river = self.view, self.river
        page.add(river.area, lambda pen, area: pen.stamp(area, (river,), self._draw_valley), shows="valley")
        for space, rect in river.spaces.items():
            page.spots.append(Spot(places.space(space), rect, words.space(view.facts, space), correctable=False))
        page.highlight(view.lit.intersection(map(places.space, river.spaces)), self._draw_lit_water)
        for space, rect in river.spaces.items():
            if places.space(space) in view.marks or places.space(space) in view.pointed_at:
                page.add(rect, partial(self._draw_landing, space))
        ships = [seat.ships for game in (view.before, view.game) for seat in game.seats]
        page.add(river.area, self._draw_wakes, shows=ships)
        if view.game.previous is None and view.game.stage == "waiting":
            page.add(river.area, self._number_spaces)
        for shore, rect in river.shores.items():
            place = places.shore(shore)
            page.add(rect, partial(self._draw_shore, shore), place, shows=[view.game.buildings.get(shore)])
            page.spots.append(Spot(place, inset(rect, -3, -1.5), partial(self._describe, shore)))
        for seat, ship, rect in self.ships:
            name = text("river.board.ship", name=words.name(seat), space=words.space(view.facts, seat.ships[ship]))
            asked = places.space(seat.ships[ship]) in view.asked  # then a click on the ship chooses its space
            page.add(rect, partial(self._draw_ship, seat, ship), places.ships(seat.id), None if asked else name)
        for _, roll, rect in self.distances:
            page.add(rect, partial(_draw_distance, roll))
        self._add_badges(page)

    def _describe(self, shore: int) -> Text:
        view = self.view
        where, building = words.shore(view.facts, shore), view.game.buildings.get(shore)
        if building is None:
            return labelled(where, text("river.answer.empty"))
        tile = words.tile(view.facts.tile(building.tile))
        if not building.markers:
            return labelled(where, tile)
        return text("river.board.owned", shore=where, tile=tile, names=[view.seats[s].name for s in building.markers])

    def _measure_distances(self) -> Iterator[tuple[int, int, QRectF]]:
        """Yields a tag for each roll that takes a person's ship to a space: the real river has no numbers."""
        if self.sailor is None:
            return
        moored = {space for seat in self.view.game.seats for space in seat.ships}
        for space, rect in self.river.spaces.items():
            right = rect.right() + (7 if space in moored else -8)  # out on the bank, to leave the ships the water
            moves = {(space - ship) % len(self.river.spaces) for ship in self.sailor.ships}
            rolls = sorted(move for move in moves if 1 <= move <= LONGEST_MOVE)
            for index, roll in enumerate(rolls):
                top = rect.center().y() + (index - len(rolls) / 2) * (_TAG_HEIGHT + 1)
                yield space, roll, QRectF(right - _TAG_WIDTH, top, _TAG_WIDTH, _TAG_HEIGHT)

    def _place_ships(self) -> Iterator[tuple[Seat, int, QRectF]]:
        """Yields each ship's rectangle: in the middle of its space, or as near it as a distance tag allows."""
        tags = {space: tag for space, _, tag in self.distances}
        for space, rect in self.river.spaces.items():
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
        river = self.river
        with pen.saved() as painter:
            frame = QPainterPath()
            frame.addRoundedRect(river.area, 14, 14)
            painter.setClipPath(frame)
            self._draw_land(pen)
            self._draw_water(pen)
        pen.box(river.area, None, pen.theme.mat, 14, 2)  # hides the clip's hard edge

    def _draw_lit_water(self, pen: Pen, rect: QRectF) -> None:
        def draw(pen: Pen) -> None:
            half = self.river.half_width
            band = self.river.band(rect.top() + 3, rect.bottom() - 3, 5 - half, half - 5)
            pen.path(band, colours(pen.theme).lit_water, pen.theme.good, 1.6)

        pen.stamp(rect, (self.river, rect.top()), draw, 24)

    def _draw_land(self, pen: Pen) -> None:
        river, area = self.river, self.river.area
        for bank, reach in (("left", -area.width()), ("right", area.width())):
            for index, (top, bottom) in enumerate(river.region_heights(bank)):
                pen.path(river.band(top, bottom, 0, reach), colours(pen.theme).regions[index], pen.theme.mat, 2.5)
                if bank == "left":
                    pen.die(square(area.x() + 22, top + 23, 26), index + 1)

    def _draw_water(self, pen: Pen) -> None:
        river, area, scheme = self.river, self.river.area, colours(pen.theme)
        half = river.half_width
        pen.path(river.band(area.top() - 4, area.bottom() + 4, -half, half), scheme.water, pen.theme.mat, 3)
        for y in river.edges:
            x = river.x_at(y)
            pen.line(QPointF(x - half + 5, y), QPointF(x + half - 5, y), colour=scheme.ripple, width=1.5, dashed=True)
        mouth = QPointF(river.x_at(area.bottom()), (river.edges[-1] + area.bottom()) / 2 + 4)
        pen.arrow_head(mouth, QPointF(0, 1), pen.theme.text)

    def _number_spaces(self, pen: Pen, _: QRectF) -> None:
        """Numbers the spaces from the source, for the setup only: in play, numbers would be taken for rolls."""
        for space, rect in self.river.spaces.items():
            pen.text(QRectF(rect.x() + 2, rect.y(), 20, rect.height()), str(space), font(14, BOLD), None, CENTRE)

    def _draw_landing(self, space: int, pen: Pen, rect: QRectF) -> None:
        """Marks the space that a ship has just reached, with lines to the four shores that pay."""
        for shore in self.view.facts.space(space).shores:
            tile = self.river.shores[shore]
            end = QPointF(tile.right() if tile.x() < rect.x() else tile.x(), tile.center().y())
            pen.line(rect.center(), end, colour=pen.theme.change, width=1.6)
        pen.well(inset(rect, 8, 1), True, radius=10)

    def _draw_wakes(self, pen: Pen, _: QRectF) -> None:
        """Draws a dashed ship where one was, and an arrow to where it is."""
        river, colour = self.river, pen.theme.change
        for seat, was in zip(self.view.game.seats, self.view.before.seats, strict=True):
            for start, end in zip(was.ships, seat.ships, strict=False):
                if start == end:
                    continue
                old, new = river.spaces[start], river.spaces[end]
                if not any(start in other.ships for other in self.view.game.seats):
                    ghost = around(old, min(old.height(), 34))
                    pen.path(_ship_outline(ghost), None, colour, 1.4, dashed=True)
                legs = [(old.center().y(), new.top())]
                if end < start:
                    legs = [(old.center().y(), river.area.bottom() - 6), (river.area.top() + 4, new.top())]
                for top, bottom in legs:
                    points = river.line(top, bottom, river.half_width - 13)
                    pen.line(*points, colour=colour, width=2.2)
                    pen.arrow_head(points[-1], points[-1] - points[-2], colour)

    def _draw_shore(self, shore: int, pen: Pen, rect: QRectF) -> None:
        view, theme, place = self.view, pen.theme, places.shore(shore)
        building = view.game.buildings.get(shore)
        if place in view.lit:
            if building is not None:  # its pieces hide most of the fill, so the green also spreads around it
                pen.box(inset(rect, -4, -2.5), theme.good, None, 11)
            pen.box(rect, theme.good_fill, theme.good, 8, 1.6)
        elif place in view.marks or place in view.pointed_at:
            pen.well(inset(rect, -1), True, radius=8)
        elif building is None:
            pen.box(rect, None, theme.outline, 8, dashed=True)
        elif building.markers:
            pen.box(rect, theme.card, view.seat_ink(pen, building.markers[0]), 8, 1.8)
        else:
            pen.box(rect, theme.mat, theme.outline, 8)
        if building is None:
            cost = view.facts.shore(shore).cost
            ink = theme.text if place in view.lit else theme.soft
            pen.text(rect, str(cost or ""), font(17, SEMIBOLD), ink, CENTRE)
            return
        tile, count = view.facts.tile(building.tile), 1 + len(building.markers)
        side = min(rect.height() - 7, (rect.width() - 6) / count)
        step = min(side + 4, (rect.width() - 4) / count)
        first = square(rect.center().x() - step * (count - 1) / 2, rect.center().y(), side)
        pen.piece(building_piece(tile), first, colours(theme).kinds[tile.type])
        for index, seat in enumerate(building.markers, start=1):
            pen.seat(inset(first.translated(index * step, 0), 1.5), view.seats[seat])

    def _draw_ship(self, seat: Seat, ship: int, pen: Pen, rect: QRectF) -> None:
        info = self.view.seats[seat.id]
        paint = pen.theme.seats[info.colour]
        pen.piece("ship", rect, paint.fill, outline=paint.line if paint.line != paint.fill else None)
        sail = QRectF(rect.x() + rect.width() * 0.06, rect.y(), rect.width(), rect.height() * 0.72)
        pen.text(sail, info.letter, font(max(13, round(rect.height() * 0.38)), BOLD), paint.letter, CENTRE)
        if ship == seat.royal:
            crown = square(rect.right() - 3, rect.y() + rect.height() * 0.26, rect.height() * 0.5)
            pen.piece("crown", crown, pen.theme.badge, outline=pen.theme.on_badge)

    def _add_badges(self, page: PageBuilder[View]) -> None:
        for shore, rect in self.river.shores.items():
            x = rect.x() - 13 if self.view.facts.shore(shore).bank == "left" else rect.right() + 13
            page.badge(places.shore(shore), QPointF(x, rect.center().y()), 26)
        for space, rect in self.river.spaces.items():  # on the water even in a bend, clear of the costs on the bank
            x = max(rect.left(), self.river.x_at(rect.top()) - self.river.half_width) + 6
            page.badge(places.space(space), QPointF(x, rect.top() + 2), 24)
        for seat, ship, rect in self.ships:
            if ship == seat.royal and places.royal_ship(seat.id) in self.view.marks:  # under the crown
                page.badge(places.royal_ship(seat.id), rect.bottomRight() - QPointF(4, 5), 21)
            else:
                page.badge(places.ships(seat.id), rect.topRight() + QPointF(0, 7), 21)


def _draw_distance(roll: int, pen: Pen, rect: QRectF) -> None:
    pen.box(rect, pen.theme.good, None, rect.height() / 2)
    pen.text(rect, f"+{roll}", font(14, BOLD), pen.theme.card, CENTRE)


def _ship_outline(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    sail = ((0.26, 0.15), (0.72, 0.1), (0.78, 0.35), (0.74, 0.58), (0.26, 0.6), (0.3, 0.38))
    hull = ((0.04, 0.7), (0.96, 0.67), (0.76, 0.93), (0.22, 0.93))
    for corners in (sail, hull):
        path.addPolygon([QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners])
        path.closeSubpath()
    return path
