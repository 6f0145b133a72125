"""Enters a person's build, and lists what it pays them."""

from plancia.engine.text import text
from plancia.games.river import build, places, row, words
from plancia.games.river.entry import Entry
from plancia.games.river.facts import Tile
from plancia.games.river.rewards import Haul
from plancia.games.river.state import RiverGame


def enter_build(entry: Entry, shore: int) -> None:
    table, game = entry.table, entry.game
    where = words.shore(table.facts, shore)
    # A missed tile may be of an Era that has left the row since.
    seen = {1, *(slot.era for slot in game.row)} if entry.missed and game.row else {slot.era for slot in game.row}
    tiles = row.unbuilt_tiles(table.facts, game, seen) or row.unbuilt_tiles(table.facts, game, {1, 2})
    question = entry.pick(
        words.about(entry.person, text("river.ask.person-tile", name=entry.person.name)),
        text("river.hint.person-tile", shore=where),
        words.tile_options(tiles),
        places.shore(shore),
    )
    tile = table.facts.tile(int(table.ask(question)))

    why = entry.start()
    was_end_tile = None if entry.missed else _is_end_tile(game, tile)
    _take_from_row(game, tile)
    build.put_building(game, entry.person, tile, shore)
    name, region = entry.person.name, words.region(table.facts.shore(shore).region)
    step = text("river.step.person-builds", name=name, building=words.building(tile), shore=region)
    back = words.about(entry.person, text("river.back.person-build", name=name, shore=where))
    entry.report(step, why, build.RULE, back, places.shore(shore))
    haul = Haul(table, game, entry.person)
    if was_end_tile:
        haul.take(table.facts.end_tile_bonus)
    elif was_end_tile is None:
        haul.take({"favour_if_end_tile": table.facts.end_tile_bonus.get("favour", 0)})
    haul.take({"influence": tile.bonus}, table.facts.shore(shore).region)
    haul.tell(text("river.why.bonus" if was_end_tile is False else "river.why.end-tile-and-bonus"), rule=build.RULE)


def _is_end_tile(game: RiverGame, tile: Tile) -> bool | None:
    """Returns whether a tile lay at the row's end, or None if its Era does not settle that."""
    slots = [index for index, slot in enumerate(game.row) if slot.era == tile.era]
    if slots and slots[0] > 0:
        return False
    return True if slots == [0] else None


def _take_from_row(game: RiverGame, tile: Tile) -> None:
    """Takes a tile out of the row. Unseen tiles of one Era are alike, so any such slot will do."""
    if game.row:
        game.row.pop(next((index for index, slot in enumerate(game.row) if slot.era == tile.era), 0))
