"""The building row and the two Era stacks (R21)."""

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import eras, places, words
from plancia.games.river.facts import Facts, RiverTable, Tile
from plancia.games.river.state import RiverGame, RowTile


def app_deals(table: RiverTable, game: RiverGame) -> bool:
    """Returns whether the app deals tiles and cards, which it does only in a game of BOTs alone."""
    return table.app_rolls and not game.people and not game.table_deals


def unbuilt_tiles(facts: Facts, game: RiverGame, of_eras: set[int]) -> list[Tile]:
    built = {building.tile for building in game.buildings.values()}
    return [tile for tile in facts.tiles if tile.era in of_eras and tile.id not in built]


def deal_tile(table: RiverTable, game: RiverGame, era: int) -> int | None:
    """Returns a tile that has not been seen yet, if the app deals and there is one."""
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
    """Marks as unseen the slot that the app dealt this tile to, since a person has put the tile on a shore."""
    game.row = [RowTile(slot.era) if slot.tile == tile else slot for slot in game.row]


def discard_end_tile(table: RiverTable, game: RiverGame, why: Text) -> None:
    if not game.row:
        nothing = text("river.step.no-discard")
        table.tell(nothing, text("river.why.row-empty"), rule="river.rule.journey", bookkeeping=True)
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
        rule=eras.RULE,
        back=text("river.back.refill", n=count, era=words.era(era)),
        marks=[places.ROW],
    )
    table.then(eras.mark_eras, seat)
    if count < wanted:
        table.then(refill, seat, wanted - count)
