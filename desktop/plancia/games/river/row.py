"""The building row and the two Era stacks (R21, R22)."""

from plancia.engine.questions import Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, words
from plancia.games.river.facts import Facts, RiverTable, Tile
from plancia.games.river.rewards import Haul, pay_owners
from plancia.games.river.state import RiverGame, RowTile, Seat

RULE = "river.rule.eras"


def app_deals(table: RiverTable, game: RiverGame) -> bool:
    """People pick from the real row and hold cards of the real deck, so the app deals only to BOTs alone."""
    return table.app_rolls and not game.people


def unbuilt_tiles(facts: Facts, game: RiverGame, eras: set[int]) -> list[Tile]:
    built = {building.tile for building in game.buildings.values()}
    return [tile for tile in facts.tiles if tile.era in eras and tile.id not in built]


def deal_tile(table: RiverTable, game: RiverGame, era: int) -> int | None:
    """A tile that has not been seen yet, if the app deals and there is one."""
    if not app_deals(table, game):
        return None
    seen = {slot.tile for slot in game.row} | set(game.discarded_tiles)
    unseen = [tile.id for tile in unbuilt_tiles(table.facts, game, {era}) if tile.id not in seen]
    return table.draw(unseen, "tile") if unseen else None


def slide_in(table: RiverTable, game: RiverGame, era: int, count: int) -> None:
    for _ in range(count):
        game.stacks[era] -= 1
        game.row.append(RowTile(era, deal_tile(table, game, era)))


def forget_in_row(game: RiverGame, tile: int) -> None:
    """A person has put this tile on a shore, so the slot that the app dealt it to holds some other."""
    game.row = [RowTile(slot.era) if slot.tile == tile else slot for slot in game.row]


def discard_end_tile(table: RiverTable, game: RiverGame, why: Text) -> None:
    if not game.row:
        table.tell(text("river.step.no-discard"), text("river.why.row-empty"), rule="river.rule.journey")
        return
    gone = game.row.pop(0)
    if gone.tile is not None:
        game.discarded_tiles.append(gone.tile)
    back = text("river.back.discard-tile")
    table.tell(text("river.step.discard-tile"), why, rule="river.rule.journey", back=back, marks=[places.ROW])


@procedure("refill")
def refill(table: RiverTable, game: RiverGame, seat: int | None, most: int | None = None) -> None:
    """Tops up the row, from Era 1 and then Era 2. `seat` is whose turn it is, if that is known."""
    gaps = table.facts.row_size - len(game.row)
    wanted = gaps if most is None else min(gaps, most)
    era = 1 if game.stacks[1] else 2
    count = min(wanted, game.stacks[era])
    if count <= 0:
        return
    slide_in(table, game, era, count)
    table.tell(
        text("river.step.refill", n=count, era=words.era(era)),
        text("river.why.stack-left", n=game.stacks[era]) if game.stacks[era] else text("river.why.stack-empty"),
        rule=RULE,
        back=text("river.back.refill", n=count, era=words.era(era)),
        marks=[places.ROW],
    )
    table.then(mark_eras, seat)
    if count < wanted:
        table.then(refill, seat, wanted - count)


@procedure("mark-eras")
def mark_eras(table: RiverTable, game: RiverGame, seat: int | None) -> None:
    """Brings the Emperor, or the end of the game, when a stack has just run out."""
    if game.era == 1 and not game.stacks[1]:
        game.era = 2
        game.news.append("emperor")
        why = text("river.why.emperor")
        table.tell(text("river.step.emperor"), text("river.why.era-1-empty"), rule=RULE)
        pay_owners(table, game, game.buildings, why, RULE)
        table.then(mark_eras, seat)
    elif game.ended_by is None and not any(game.stacks.values()):
        _trigger_end(table, game, game.seats[_who_drew_last(table, game) if seat is None else seat])


def _who_drew_last(table: RiverTable, game: RiverGame) -> int:
    question = Pick(
        text=text("river.ask.last-tile"),
        topic=text("river.topic.last-tile"),
        hint=text("river.hint.last-tile"),
        options=words.seat_options(game.seats),
    )
    return int(table.ask(question))


def set_ended_by(game: RiverGame, seat: int | None) -> None:
    """Between two rounds this also decides whether the next one begins."""
    if game.stage == "waiting" and game.active == 0 and game.previous is not None:
        game.round += (game.ended_by == 0) - (seat == 0)
    game.ended_by = seat


def _trigger_end(table: RiverTable, game: RiverGame, seat: Seat) -> None:
    set_ended_by(game, seat.id)
    game.news.append("last-turns")
    table.tell(text("river.step.last-round"), text("river.why.last-round", name=words.called(seat)), rule=RULE)
    haul = Haul(table, game, seat)
    haul.take({"vp": table.facts.last_tile_vp})
    haul.tell(text("river.why.last-tile"), rule=RULE)
