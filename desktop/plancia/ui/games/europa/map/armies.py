"""Works out what the map shows of the bots' Armies: their links, their excess units and their capacities."""

from typing import NamedTuple

from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import capacity
from plancia.games.europa.state import Realm


class Trace(NamedTuple):
    """Holds the Areas and seas that link a bot's Capital to its Army, and the bot's colour."""

    colour: str
    places: tuple[str, ...]


def seats_with_armies(reader: MapReader) -> list[int]:
    """Returns the seats whose Army is on the map, with the one whose turn it is first."""
    seats = (seat for seat, area in reader.state.armies.items() if area)
    return sorted(seats, key=lambda seat: (seat != reader.game.active, seat))


def units_lying(reader: MapReader, bot: Realm) -> int:
    """Returns how many units exceed the capacity where the Army stands. A figure that the player gave holds."""
    if bot.army <= capacity.CAPACITY_BONUS:
        return 0
    most = capacity.army_capacity(reader, bot, reader.state.armies[bot.id])
    if bot.capacity_checked and bot.capacity is not None and bot.war_memory.map_capacity == most:
        most = bot.capacity
    return 0 if most is None else max(bot.army - most, 0)


def capacities_of(reader: MapReader, bot: Realm) -> dict[str, int | None]:
    """Returns an Army's capacity by the place of each Area; None is unlimited."""
    linked = capacity.links(reader, bot)
    return {names.place("area", a): capacity.army_capacity(reader, bot, a, linked) for a in reader.geography.areas}
