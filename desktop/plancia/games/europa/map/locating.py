"""Asks where on the map pieces have come or gone, when only their number is known."""

from typing import Literal, cast, get_args

from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import Piece
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm

Counted = Literal["influence", "ships", "unrest", "cores", "rebels"]
COUNTED: tuple[Counted, ...] = get_args(Counted)


def first_to_leave(reader: MapReader, bot: Realm, piece: Piece) -> list[str]:
    """Returns a place for each such piece of a bot: Unrest from the best town, and Influence from the worst Area."""
    if piece == "unrest":
        return reader.restless_towns(bot)
    counts = reader.state.of(piece, bot.id)
    places = reader.holdings.worst_areas(counts) if piece == "influence" else counts
    return [place for place in places for _ in range(counts[place])]


def _open_places(reader: MapReader, bot: Realm, piece: Counted) -> list[str]:
    realm, held = reader.realm_of(bot), reader.holdings
    if piece == "influence":
        return [area for area in reader.geography.areas if reader.room(area)]
    if piece == "ships":
        return [sea for sea in reader.geography.seas if not reader.ships(bot, sea)]
    if piece == "unrest":
        return reader.calm_towns(bot)
    return reader.core_sites(bot) if piece == "cores" else held.worst_areas(held.town_areas(realm))


@procedure("locate-pieces")
def locate(table: EuropaTable, game: EuropaGame, seat: int, part: Counted, change: int) -> None:
    """Asks for the place of one piece that a mat has gained or lost, and then of the next."""
    if game.map is None:
        setattr(game.seats[seat], part, max(0, getattr(game.seats[seat], part) + change))
        return
    prompter, piece, sign = Prompter(table, game, seat, "mat"), cast(Piece, part), 1 if change > 0 else -1
    reader = MapReader(table.facts, game)
    places = _open_places(reader, prompter.bot, part) if sign > 0 else first_to_leave(reader, prompter.bot, piece)
    if not places or (sign > 0 and part == "influence" and not prompter.bot.supply(table.facts)):
        return
    question = prompter.say(f"map.ask.where-{'put' if sign > 0 else 'taken'}", what=words.figure(part))
    place = prompter.pick_place(names.STANDS_IN[piece], question, Finding(list(dict.fromkeys(places))))

    with prompter.map.changing():
        game.map.add(piece, place, seat, sign)
    kind = names.STANDS_IN[piece]
    step = text("map.step.located", what=words.figure(part), place=names.name_of(reader, kind, place))
    prompter.note(step, marks=(part, names.mark(kind, place, piece, seat)), bookkeeping=True)
    if change != sign:
        table.then(locate, seat, part, change - sign)
