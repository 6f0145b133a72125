"""Draws one BOT's board on screen: dice, VP, goods, customers, masteries, influence and the building row."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import Text, Word, text
from plancia.games.river import masteries, places, words
from plancia.games.river.facts import REGIONS
from plancia.games.river.state import Seat
from plancia.games.river.turns import ACTIONS
from plancia.ui.boards.changed_value import draw_value
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import labelled, seat_figure
from plancia.ui.games.river import parts
from plancia.ui.games.river.parts import HEADING, below_heading, draw_heading
from plancia.ui.games.river.people_figures import COLUMN_WIDTH, PeopleFigures, counted_people
from plancia.ui.games.river.view import View, colours
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import columns, inset, rows, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_CHIPS = 34
_TILE_WIDTH = 62


class Mat:
    """Lays out and draws the board. A change is amber but has no step number, which here would read as a figure."""

    def __init__(self, area: QRectF, view: View, bot: Seat) -> None:
        self.view, self.bot = view, bot
        gap = 12 if area.height() > 700 else 6
        room = area.height() - 4 * HEADING - 3 * gap
        heights = {"cards": max(68, room * 0.13), "tracks": max(132, room * 0.26), "row": max(40, room * 0.075)}
        top = QRectF(area.x(), area.y(), area.width(), room - sum(heights.values()) + HEADING)
        bands, y = {}, top.bottom()
        for name, height in heights.items():
            bands[name] = QRectF(area.x(), y + gap + HEADING, area.width(), height)
            y = bands[name].bottom()

        split = area.width() * 0.56
        self.column = below_heading(top.adjusted(0, 0, split - area.width(), 0))
        right = below_heading(top.adjusted(split + 16, 0, 0, 0))
        chips = _CHIPS + 4 if view.game.people else 0
        self.vp = QRectF(right.x(), right.y(), right.width(), (right.height() - HEADING - gap - chips) * 0.29)
        self.chips = QRectF(right.x(), self.vp.bottom() + 4, right.width(), _CHIPS)
        goods = right.adjusted(0, self.vp.height() + chips + gap + HEADING, 0, 0)
        self.goods = dict(zip(view.game.options.goods_order, rows(goods, 3, gap * 0.7), strict=True))
        cards = bands["cards"]
        self.customers = cards.adjusted(0, 0, -cards.width() * 0.57, 0)
        self.masteries = columns(cards.adjusted(cards.width() * 0.43 + 14, 0, 0, 0), view.facts.masteries_in_play, 6)
        self.tracks = dict(zip(REGIONS, rows(bands["tracks"], len(REGIONS), 3), strict=True))
        self.row = bands["row"]
        self.slots = self.row.adjusted(0, 0, -self.row.width() / 2, 0)
        self.people_width = COLUMN_WIDTH * len(counted_people(view))

    def add_to(self, page: PageBuilder[View]) -> None:
        view, bot, game = self.view, self.bot, self.view.game

        name = self._named(text("river.topic.column"), list(bot.dice)) if bot.dice else None
        dice = (bot.dice, self._die_in_play(), view.used_dice(bot))
        page.add(self.column, self._draw_column, places.dice(bot.id), name, shows=dice)
        page.add(self.vp, self._draw_vp, places.vp(bot.id), self._named(text("river.figure.vp"), bot.vp), shows=bot.vp)
        page.add(next(iter(self.goods.values())), lambda pen, rect: draw_heading(pen, rect, tr("river.board.goods")))
        for good, rect in self.goods.items():
            name = self._named(text(f"river.good.{good}"), bot.goods[good])
            page.add(rect, partial(self._draw_good, good), places.good(bot.id, good), name, shows=bot.goods[good])
        self._add_cards(page)
        self._add_tracks(page)
        rooms = {region: self._people_room(rect) for region, rect in self.tracks.items()}
        PeopleFigures(view, bot, self.chips, rooms).add_to(page)
        stacks = text("river.board.stacks", row=len(game.row), first=game.stacks[1], second=game.stacks[2])
        shows = (game.row, game.stacks, view.before.stacks)
        page.add(self.row, self._draw_row, places.ROW, stacks if game.phase == "play" else None, shows=shows)

    def _people_room(self, track: QRectF) -> QRectF:
        left = track.right() - _TILE_WIDTH - 3 - COLUMN_WIDTH - self.people_width
        return QRectF(left, track.y(), self.people_width, track.height())

    def _named(self, label: Text, value: Word) -> Text:
        return seat_figure(self.bot.name, label, value or ("0" if value == 0 else "–"))

    def _add_cards(self, page: PageBuilder[View]) -> None:
        view, bot, game = self.view, self.bot, self.view.game
        place, earlier = places.customers(bot.id), view.before.seats[bot.id].customers
        cards: Word = [words.customer(view.facts.customer(card)) for card in bot.customers]
        name = self._named(text("river.figure.customers"), cards)
        claims = [(view.signs(places.mastery(m)), masteries.progress(view.facts, game, bot, m)) for m in game.masteries]
        page.add(self.customers, self._draw_cards, place, name, shows=(game.masteries, claims, bot.customers, earlier))
        for mastery, rect in zip(game.masteries, self.masteries, strict=False):
            needs = labelled(words.mastery(mastery), masteries.requirement(view.facts, mastery))
            page.add(rect, None, places.mastery(mastery), needs)

    def _add_tracks(self, page: PageBuilder[View]) -> None:
        bot, game = self.bot, self.view.game
        heading = QRectF(self.tracks[1].topLeft(), self._people_room(self.tracks[1]).bottomLeft())
        page.add(heading, lambda pen, rect: draw_heading(pen, rect, tr("river.board.influence")))
        if unknown := [rect for region, rect in self.tracks.items() if region not in game.region_tiles]:
            tiles = unknown[0].united(unknown[-1])
            name = text("river.figure.region-tiles") if game.phase == "play" else None
            page.add(tiles.adjusted(tiles.width() - _TILE_WIDTH, 0, 0, 0), None, places.REGION_TILES, name)
        for region, rect in self.tracks.items():
            place, tile = places.influence(bot.id, region), places.region_tile(region)
            held = [seat.influence[region] if seat.has_figures else None for seat in game.seats]
            shows = (held, self.people_width, game.region_tiles, self.view.signs(tile))
            page.add(rect, partial(self._draw_track, region), place, shows=shows)
            track, label = rect.adjusted(0, 0, -_TILE_WIDTH, 0), text("river.figure.influence", region=region)
            page.add(track, None, place, self._named(label, bot.influence[region]))
            if region in game.region_tiles:
                name = text("river.figure.region-tile", region=region)
                page.add(QRectF(track.topRight(), rect.bottomRight()), None, tile, name)

    def _draw_vp(self, pen: Pen, rect: QRectF) -> None:
        vp, was = self.bot.vp, self.view.was.get(places.vp(self.bot.id))
        draw_heading(pen, rect, tr("river.figure.vp"))
        pen.well(rect, was is not None)
        draw_value(pen, rect, vp, was, round(min(rect.height() * 0.7, 56 if vp < 100 else 46)), centred=True)

    def _draw_cards(self, pen: Pen, customers: QRectF) -> None:
        view, bot, game = self.view, self.bot, self.view.game
        draw_heading(pen, customers, tr("river.figure.customers"))
        draw_heading(pen, self.masteries[0].united(self.masteries[-1]), tr("river.figure.masteries"))
        for rect in self.masteries[len(game.masteries) :]:
            pen.box(rect, None, pen.theme.outline, 12, dashed=True)
        for mastery, rect in zip(game.masteries, self.masteries, strict=False):
            parts.draw_mastery(pen, rect, view, bot, mastery)
        parts.draw_customers(pen, customers, view, bot)

    def _die_in_play(self) -> int | None:
        game = self.view.game
        if game.phase != "play" or game.active != self.bot.id or game.stage == "waiting":
            return None
        return ACTIONS.index(game.stage) if game.stage in ACTIONS else len(ACTIONS)

    def _draw_column(self, pen: Pen, rect: QRectF) -> None:
        view, bot, now = self.view, self.bot, self._die_in_play()
        pen.seat(square(rect.x() + 10, rect.y() - HEADING / 2 - 2, 20), view.seats[bot.id])
        heading = tr("river.board.next-dice" if bot.dice and now is None else "river.topic.column")
        draw_heading(pen, rect.adjusted(28, 0, 12, 0), heading)
        parts.draw_dice_column(pen, rect, bot.dice, now, view.used_dice(bot))
        if places.dice(bot.id) in view.marks:
            pen.box(rect, None, pen.theme.badge, 16, 3.5)

    def _draw_good(self, good: str, pen: Pen, rect: QRectF) -> None:
        was = self.view.was.get(places.good(self.bot.id, good))
        pen.well(rect, was is not None)
        side = min(rect.height() - 14, 38)
        pen.piece(good, square(rect.x() + 8 + side / 2, rect.center().y(), side))
        start = draw_value(
            pen, rect.adjusted(12, 0, -18, 0), self.bot.goods[good], was, round(min(rect.height() * 0.62, 36))
        )
        name, face = tr(f"river.good.{good}"), font(15 if rect.width() > 185 else 14, SEMIBOLD)
        label = QRectF(QPointF(rect.x() + side + 13, rect.y()), QPointF(start - 2, rect.bottom()))
        if text_width(name, face) <= label.width():  # else the picture says it
            pen.text(label, name, face)

    def _draw_track(self, region: int, pen: Pen, rect: QRectF) -> None:
        view, bot, theme = self.view, self.bot, pen.theme
        facts, game, y = view.facts, view.game, rect.center().y()
        place = places.influence(bot.id, region)
        pen.well(rect, place in view.was, colours(theme).regions[region - 1], 8)
        pen.die(square(rect.x() + 15, y, min(rect.height() - 5, 21)), region)
        people = self._people_room(rect)
        figure = QRectF(people.right(), rect.y(), COLUMN_WIDTH, rect.height())
        left, step = rect.x() + 44, (people.x() - rect.x() - 58) / facts.max_influence
        stops = frozenset(stop.at for stop in facts.region(region).track)

        def draw_spaces(pen: Pen) -> None:
            for at in range(facts.max_influence + 1):
                pen.disc(square(left + at * step, y, 7 if at in stops else 3), theme.outline)

        pen.stamp(QRectF(left, y, facts.max_influence * step, 0), (stops, facts.max_influence), draw_spaces, 4)
        if view.was.get(place, facts.max_influence) < bot.influence[region]:
            tail, tip = QPointF(left + view.was[place] * step, y), QPointF(left + bot.influence[region] * step - 12, y)
            pen.line(QPointF(min(tail.x(), tip.x() - 8), y), tip, colour=theme.change, width=2.2)
            pen.arrow_head(tip, QPointF(1, 0), theme.change)
        present = [seat for seat in game.seats if seat.has_figures and seat.influence[region]]
        present.sort(key=lambda seat: seat.id == bot.id)
        for index, seat in enumerate(present):
            covering = sum(other.influence[region] == seat.influence[region] for other in present[index + 1 :])
            x = left + seat.influence[region] * step - covering * 9
            pen.seat(square(x, y, min(rect.height() - 2, 23)), view.seats[seat.id])
        pen.text(
            figure, str(bot.influence[region]), font(17, BOLD), None if bot.influence[region] else theme.soft, CENTRE
        )
        tile = QRectF(rect.right() - _TILE_WIDTH, rect.y() + 2, _TILE_WIDTH - 2, rect.height() - 4)
        if region not in game.region_tiles:
            pen.box(tile, None, theme.outline, 6, dashed=True)
            pen.text(tile, "?", font(14), theme.soft, CENTRE)
        else:
            laid = places.region_tile(region) in view.marks
            pen.box(tile, theme.change_fill if laid else theme.card, theme.change if laid else theme.divider, 6)
            pen.text(
                tile, words.region_values(facts.region_tile(game.region_tiles[region])), font(14), theme.soft, CENTRE
            )

    def _draw_row(self, pen: Pen, row: QRectF) -> None:
        view, game, theme = self.view, self.view.game, pen.theme
        slots, stacks = self.slots, row.adjusted(row.width() / 2 + 14, 0, 0, 0)
        draw_heading(pen, slots, tr("river.board.row"))
        fill = theme.change_fill if places.ROW in view.marks else theme.card
        for index, rect in enumerate(columns(slots, view.facts.row_size, 6)):
            if index >= len(game.row):
                pen.box(rect, None, theme.outline, 8, dashed=True)
                continue
            slot = game.row[index]
            pen.box(rect, fill, theme.divider if index else theme.text, 8, 1.2 if index else 2)
            if slot.tile:
                kind = view.facts.tile(slot.tile).type
                pen.piece(kind, inset(rect, 8), colours(theme).kinds[kind])
            else:
                pen.text(rect, words.era(slot.era), title_font(20), theme.soft, CENTRE)
        draw_heading(pen, stacks, tr("river.figure.stacks"))
        for (era, left), rect in zip(sorted(game.stacks.items()), columns(stacks, 2, 6), strict=True):
            pen.well(rect, left != view.before.stacks[era], radius=10)
            pen.text(inset(rect, 10, 0), tr("river.era", era=words.era(era)), font(15, SEMIBOLD))
            pen.text(inset(rect, 10, 0), str(left), font(26, BOLD), None if left else theme.soft, RIGHT)


class OtherBots:
    """Draws a short summary of each BOT whose board is not the large one."""

    def __init__(self, area: QRectF, view: View, bots: list[Seat]) -> None:
        self.view = view
        self.cells = list(zip(bots, columns(area, len(bots), 8), strict=True))

    def add_to(self, page: PageBuilder[View]) -> None:
        for bot, rect in self.cells:
            page.add(rect, partial(self._draw_bot, bot), f"seat:{bot.id}", text("board.show-seat", name=bot.name))

    def _draw_bot(self, bot: Seat, pen: Pen, rect: QRectF) -> None:
        pen.well(rect, bot != self.view.before.seats[bot.id] and self.view.game.round > 0, radius=12)
        y, x = rect.center().y(), rect.right() - 10
        pen.seat(square(rect.x() + 22, y, 26), self.view.seats[bot.id])
        pen.text(
            QRectF(x - 62, rect.y(), 62, rect.height()),
            tr("river.amount.vp", n=bot.vp),
            font(17, BOLD),
            None,
            RIGHT,
        )
        x -= 64
        for good in reversed(self.view.game.options.goods_order):
            x -= 42
            pen.piece(good, square(x + 10, y, 19))
            pen.text(QRectF(x + 21, rect.y(), 21, rect.height()), str(bot.goods[good]), font(15, SEMIBOLD))
        for face in reversed(bot.dice):
            x -= 22
            pen.die(square(x + 5, y, 19), face)
        if x - rect.x() > 110:
            pen.text(QRectF(rect.x() + 44, rect.y(), x - rect.x() - 56, rect.height()), bot.name, font(16, SEMIBOLD))
