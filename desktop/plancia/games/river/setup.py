"""Seats a new game and lays out the table, as three short checklists (R1 to R4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from plancia.engine.events import Turn
from plancia.engine.questions import Dice, Option, Pick, PickSeveral, Proceed, tidy_name
from plancia.engine.seats import check_names
from plancia.engine.table import procedure
from plancia.engine.text import Text, UserError, text
from plancia.games.river import places, row, turns, words
from plancia.games.river.facts import GOODS, LONGEST_MOVE, REGIONS, RiverTable, Tile
from plancia.games.river.state import Building, Options, RiverGame, Seat

RULE = "river.rule.setup"
SETUP = text("river.setup")
SEATS = range(2, 5)


@dataclass(frozen=True)
class Player:
    name: str
    clan: str
    bot: bool
    unnamed: bool = False
    tracked: bool = False
    """Whether the app counts a person's VP and influence."""


def bot_name(number: int, bots: int) -> str:
    """Returns a BOT's name. Several go by letters, since the board is full of numbers."""
    return "BOT" if bots == 1 else f"BOT {ascii_uppercase[number - 1]}"


def new_game(players: Sequence[Player], options: Options | None = None) -> RiverGame:
    """Seats the BOTs first and then the people, each group in the order given."""
    if len(players) not in SEATS:
        raise UserError("river.error.seats")
    if not any(player.bot for player in players):
        raise UserError("river.error.no-bot")
    if len({player.clan for player in players}) < len(players):
        raise UserError("river.error.same-clan")
    ordered = sorted(players, key=lambda player: not player.bot)
    seats = [
        Seat(number, tidy_name(p.name), p.clan, p.bot, unnamed=p.unnamed, tracked=p.tracked and not p.bot)
        for number, p in enumerate(ordered)
    ]
    check_names([seat.name for seat in seats])
    return RiverGame(seats, options or Options())


@procedure("setup")
def set_up(table: RiverTable, game: RiverGame) -> None:
    table.begin(Turn(text("river.page.board"), SETUP, 0))
    table.then(lay_regions)
    table.then(lay_masteries)
    table.then(lay_fixed_tiles, True)
    table.then(lay_fixed_tiles, False)
    table.then(turn_page, "board", "supply")
    table.then(lay_supply)
    for person in game.people:
        table.then(equip_person, person.id)
    table.then(turn_page, "supply", "bots")
    for bot in game.bots:
        table.then(equip_bot, bot.id)
        table.then(turns.roll_column, bot.id)
    table.then(start_play)


@procedure("setup-page")
def turn_page(table: RiverTable, game: RiverGame, done: str, following: str) -> None:
    table.ask(
        Proceed(
            text=text(f"river.ask.page.{done}"),
            topic=text(f"river.page.{done}"),
            hint=text("river.hint.page"),
            action=text("answer.done"),
        )
    )
    table.begin(Turn(text(f"river.page.{following}"), SETUP, 0))


@procedure("setup-regions")
def lay_regions(table: RiverTable, game: RiverGame) -> None:
    side, headline = text("river.why.region-side"), text("river.headline.setup.board")
    if not game.options.app_lays_out:
        table.tell(text("river.step.regions-random"), rule=RULE, move=True, headline=headline, where=[side])
        return
    left = list(table.facts.region_tiles)
    laid: list[int | str | Text] = []
    for region in REGIONS:
        tile = table.draw(left, "region-tile")
        left.remove(tile)
        game.region_tiles[region] = tile.id
        laid.append(words.region_values(tile))
    marks = map(places.region_tile, REGIONS)
    where = [text("river.why.regions", tiles=laid), side]
    table.tell(text("river.step.regions"), rule=RULE, move=True, marks=marks, headline=headline, where=where)


@procedure("setup-masteries")
def lay_masteries(table: RiverTable, game: RiverGame) -> None:
    count = table.facts.masteries_in_play
    kinds = [mastery.id for mastery in table.facts.masteries]
    side = text(f"river.side.{game.mastery_side}")
    if game.options.app_lays_out:
        chosen: list[str] = []
        for _ in range(count):
            chosen.append(table.draw([kind for kind in kinds if kind not in chosen], "mastery"))
    else:
        question = PickSeveral(
            text=text("river.ask.masteries"),
            topic=SETUP,
            hint=text("river.hint.masteries", count=count, side=side),
            options=words.mastery_options(kinds),
            fewest=count,
            most=count,
        )
        chosen = table.ask(question)
    game.masteries = {kind: [] for kind in chosen}
    dealt = game.options.app_lays_out
    table.tell(
        text(
            "river.step.masteries" if dealt else "river.step.masteries-laid", masteries=list(map(words.mastery, chosen))
        ),
        *([] if dealt else [text("river.why.mastery-side-laid", side=side)]),
        rule=RULE,
        move=dealt,
        marks=map(places.mastery, chosen),
        bookkeeping=not dealt,
        where=[text("river.why.mastery-side", side=side)] if dealt else [],
    )


@procedure("setup-tiles")
def lay_fixed_tiles(table: RiverTable, game: RiverGame, imperial: bool) -> None:
    """Covers the next Imperial Market or starting shore, and tells the step once all are covered."""
    facts = table.facts
    shores = facts.imperial_shores if imperial else facts.layout(game.player_count).starting_shores
    bare = [shore for shore in shores if shore not in game.buildings]
    if bare:
        left = [tile for tile in row.unbuilt_tiles(facts, game, {0}) if tile.imperial == imperial]
        if left:  # a correction may have put them all elsewhere
            game.buildings[bare[0]] = Building(_fixed_tile(table, game, bare[0], left))
            table.then(lay_fixed_tiles, imperial)
            return
    laid = {shore: facts.tile(game.buildings[shore].tile) for shore in shores if shore not in bare}
    if laid:
        to_place = text("river.step.markets" if imperial else "river.step.starting-tiles", count=len(laid))
        placed = text("river.step.markets-laid" if imperial else "river.step.starting-tiles-laid", count=len(laid))
        where, marks = [_where_laid(table, shore, tile) for shore, tile in laid.items()], map(places.shore, laid)
        if game.options.app_lays_out:
            table.tell(to_place, rule=RULE, move=True, marks=marks, where=where)
        else:
            table.tell(placed, *where, rule=RULE, marks=marks, bookkeeping=True)


def _where_laid(table: RiverTable, shore: int, tile: Tile) -> Text:
    if tile.imperial:
        return text("river.why.market-at", region=table.facts.shore(shore).region, reward=words.amounts(tile.visitor))
    return text("river.why.tile-at", building=words.building(tile), shore=words.shore(table.facts, shore))


def _fixed_tile(table: RiverTable, game: RiverGame, shore: int, left: list[Tile]) -> int:
    if game.options.app_lays_out:
        return table.draw(left, "fixed-tile").id
    unlike = list({(tile.type, *tile.visitor): tile for tile in reversed(left)}.values())[::-1]
    if len(unlike) == 1:  # not asked, so nothing else tells the player to place it
        step = text("river.step.tile-left", building=words.building(unlike[0]), shore=words.shore(table.facts, shore))
        table.tell(step, text("river.why.tile-left"), rule=RULE, move=True)
        return unlike[0].id
    question = Pick(
        text=text("river.ask.market" if left[0].imperial else "river.ask.starting-tile"),
        topic=SETUP,
        hint=text("river.hint.fixed-tile", shore=words.shore(table.facts, shore)),
        options=tuple(Option(str(tile.id), words.tile(tile), picture=f"tile:{tile.id}") for tile in unlike),
        marks=(places.shore(shore),),
    )
    return int(table.ask(question))


@procedure("setup-supply")
def lay_supply(table: RiverTable, game: RiverGame) -> None:
    facts = table.facts
    first, second = facts.layout(game.player_count).tiles
    game.stacks = {1: first, 2: second}
    row.slide_in(table, game, 1, facts.row_size)
    table.tell(
        text("river.step.stacks", first=first, second=second),
        rule=RULE,
        move=True,
        marks=[places.ROW],
        headline=text("river.headline.setup.supply"),
        where=[text("river.why.stacks", players=game.player_count, row=facts.row_size)],
    )
    table.tell(text("river.step.deck"), text("river.why.deck"), rule=RULE, move=True)


@procedure("setup-person")
def equip_person(table: RiverTable, game: RiverGame, seat: int) -> None:
    facts, person = table.facts, game.seats[seat]
    reaches = [range(start + 1, start + LONGEST_MOVE + 1) for start in facts.ship_starts]
    if game.options.app_lays_out:
        ships = [table.draw(reach, "ships", seat) for reach in reaches]
    else:
        ships = []
        for reach, key in zip(reaches, ("river.ask.upper-ship", "river.ask.lower-ship"), strict=True):
            question = Pick(
                text=words.about(person, text(key, name=person.name)),
                topic=SETUP,
                hint=text("river.hint.start-ship"),
                seat=seat,
                options=tuple(words.space_option(facts, space) for space in reach),
                marks=tuple(map(places.space, ships)),
            )
            ships.append(places.number(table.ask(question)))
    table.tell(
        words.about(
            person, text("river.step.equip-person", name=person.name, koku=facts.koku_by_seat[seat], clan=_clan(person))
        ),
        text("river.why.seat-koku", seat=seat + 1),
        rule=RULE,
        move=True,
        where=[text("river.where.equip-person")],
    )
    _launch(table, person, ships, placed=not game.options.app_lays_out)


@procedure("setup-bot")
def equip_bot(table: RiverTable, game: RiverGame, seat: int) -> None:
    facts, bot = table.facts, game.seats[seat]
    question = Dice(
        text=text("river.ask.bot-ships", name=bot.name),
        topic=SETUP,
        hint=text("river.hint.bot-ships"),
        seat=seat,
        labels=(text("river.ship.upper"), text("river.ship.lower")),
    )
    rolls = table.roll(question, "ships")
    bot.goods = dict.fromkeys(GOODS, facts.starting_goods)
    table.tell(
        text("river.step.equip-bot", name=bot.name, clan=_clan(bot)),
        text("river.why.equip-bot"),
        rule=RULE,
        move=True,
        marks=[places.good(seat, good) for good in GOODS],
        bookkeeping=True,
    )
    if not table.physical_boards:
        table.tell(markers_at_hand(bot), text("river.why.board-on-screen"), rule=RULE, move=True)
    _launch(table, bot, [start + roll for start, roll in zip(facts.ship_starts, rolls, strict=True)])


def markers_at_hand(bot: Seat) -> Text:
    return text("river.step.markers-at-hand", name=bot.name, colour=words.colour(bot))


def _clan(seat: Seat) -> Text:
    return text(f"river.clan.{seat.clan}")


def _launch(table: RiverTable, seat: Seat, ships: list[int], *, placed: bool = False) -> None:
    seat.ships = ships
    first, second = (text("river.space-beside", count=at, stretch=words.stretch(table.facts, at)) for at in ships)
    step = text("river.step.put-ships", colour=words.colour(seat), first=first, second=second)
    if placed:
        step = words.about(seat, text("river.step.launched", name=seat.name, first=first, second=second))
    marks = [places.ships(seat.id)]
    table.tell(step, text("river.why.launch"), rule=RULE, move=not placed, marks=marks, bookkeeping=placed)


@procedure("start-play")
def start_play(table: RiverTable, game: RiverGame) -> None:
    game.phase, game.round = "play", 1
    order = words.about_order(game, "river.step.order")
    table.tell(order, text("river.why.bot-first"), rule=RULE, headline=order)
    table.then(turns.turn)
