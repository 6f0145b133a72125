"""The BOT's first die: building (R11 to R13)."""

from plancia.engine.questions import Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, row, words
from plancia.games.river.facts import Facts, RiverTable, Shore, Tile
from plancia.games.river.rewards import Haul
from plancia.games.river.state import Building, RiverGame, Seat

RULE = "river.rule.build"


def empty_shores(facts: Facts, game: RiverGame) -> list[Shore]:
    return [shore for shore in facts.shores if shore.cost and shore.id not in game.buildings]


def put_building(game: RiverGame, seat: Seat, tile: Tile, shore: int) -> None:
    game.buildings[shore] = Building(tile.id, [seat.id])
    seat.built += 1
    row.forget_in_row(game, tile.id)


@procedure("bot-build")
def build(table: RiverTable, game: RiverGame, seat: int) -> None:
    facts, bot = table.facts, game.seats[seat]
    region = bot.dice[0]
    free = [shore for shore in empty_shores(facts, game) if shore.region == region]
    obstacle = _obstacle(facts, game, bot, free)
    if obstacle:
        game.stage = "sail"
        table.tell(text("river.step.no-build"), obstacle, rule=RULE, bookkeeping=True)
        return
    shore, why = _choose_shore(facts, bot, free)
    tile = _end_tile(table, game, bot, shore)

    game.stage = "sail"
    game.row.pop(0)
    put_building(game, bot, tile, shore.id)
    game.just_built = tile.id
    where, what = words.shore(facts, shore.id), words.building(tile)
    table.tell(
        text("river.step.put-building", building=what, region=region, colour=words.colour(bot)),
        why,
        rule=RULE,
        back=text("river.back.build", building=what, shore=where),
        marks=[places.shore(shore.id)],
        headline=words.bot_headline(facts, game, bot, "build"),
        where=[words.shore_in_region(facts, shore.id)],
    )
    haul = Haul(table, game, bot)
    if game.options.end_tile_vp:
        haul.take(facts.end_tile_bonus)
    haul.take({"influence": tile.bonus}, region)
    haul.tell(text("river.why.end-tile-and-bonus" if game.options.end_tile_vp else "river.why.bonus"), rule=RULE)
    if game.options.row_refill == "at-once":
        table.then(row.refill, seat)


def _obstacle(facts: Facts, game: RiverGame, bot: Seat, free: list[Shore]) -> Text | None:
    region = bot.dice[0]
    if not any(region in facts.space(ship).regions for ship in bot.ships):
        return text("river.why.no-ship-beside", region=region)
    if not free:
        return text("river.why.region-full", region=region)
    if not game.row:
        return text("river.why.row-empty")
    return None


def _choose_shore(facts: Facts, bot: Seat, free: list[Shore]) -> tuple[Shore, Text]:
    region = bot.dice[0]
    lowest = min(shore.cost for shore in free)
    cheapest = [shore for shore in free if shore.cost == lowest]
    if len(cheapest) == 1:
        return cheapest[0], text("river.why.cheapest", region=region)
    touched = [shore for shore in cheapest if any(shore.id in facts.space(ship).shores for ship in bot.ships)]
    if len(touched) == 1:
        return touched[0], text("river.why.cheapest-touched", region=region)
    return (touched or cheapest)[-1], text("river.why.cheapest-downriver", region=region)


def _end_tile(table: RiverTable, game: RiverGame, bot: Seat, shore: Shore) -> Tile:
    end = game.row[0]
    unbuilt = row.unbuilt_tiles(table.facts, game, {end.era}) or row.unbuilt_tiles(table.facts, game, {1, 2})
    question = Pick(
        text=text("river.ask.end-tile"),
        topic=text("river.topic.build", name=bot.name),
        hint=words.with_news(game, text("river.hint.end-tile", name=bot.name, region=shore.region)),
        seat=bot.id,
        options=words.tile_options(unbuilt),
        marks=(places.shore(shore.id),),
    )
    dealt = (end.tile or row.deal_tile(table, game, end.era)) if row.app_deals(table, game) else None
    return table.facts.tile(int(table.reveal(question, dealt=str(dealt) if dealt else None)))
