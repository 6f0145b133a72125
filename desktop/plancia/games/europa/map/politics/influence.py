"""Where a bot's Influence goes, which cubes it gives up, and whose it takes over."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from plancia.engine.text import text
from plancia.games.europa.map import names
from plancia.games.europa.map.geography import FAR
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Realm

Order = Callable[[MapReader, Realm], Sequence[str]]
"""Returns Areas in the order in which they are filled."""


def in_realm(realm: str) -> Order:
    return lambda reader, bot: reader.influence_order(realm)


def in_capital_area(realm: str) -> Order:
    return lambda reader, bot: [area for area in [reader.capital_area(realm)] if area]


def elsewhere(realm: str) -> Order:
    """Returns the order of DIPLOMACY 21: Areas that got none this turn, a realm's before those next to the bot."""

    def order(reader: MapReader, bot: Realm) -> list[str]:
        held = reader.holdings
        areas = (*held.best_areas(held.areas(realm)), *held.best_areas(held.adjacent_areas(reader.realm_of(bot))))
        return [area for area in dict.fromkeys(areas) if area not in reader.game.turn.influenced]

    return order


def find_room(prompter: Prompter, order: Order, count: int, first: str = "") -> list[str] | None:
    """Returns an Area for each of so many cubes that fit, filling `first` before the rest; None without a map."""
    found = prompter.find(partial(_spread, order=order, count=count, first=first), sorted)
    return found.value if found else None


def choose_room(prompter: Prompter, order: Order, count: int) -> list[str] | None:
    """Returns what `find_room` does. The player can overrule the first Area."""
    if not (areas := find_room(prompter, order, count)):
        return areas
    reader = MapReader(prompter.facts, prompter.game)
    why = text("diplomacy.why.first-with-room", place=names.name_of(reader, "area", areas[0]))
    others = tuple(filter(reader.takes_influence, reader.geography.areas))
    found: Finding[Sequence[str]] = Finding(areas[:1], (why,), others=others)
    first = prompter.pick_place("area", text("diplomacy.q.cubes"), found, known=areas[0])
    return areas if first == areas[0] else find_room(prompter, order, count, first)


def _spread(reader: MapReader, bot: Realm, order: Order, count: int, first: str) -> Finding[list[str]]:
    return Finding(reader.spread(dict.fromkeys(filter(None, (first, *order(reader, bot)))), count))


def rivals_cubes(reader: MapReader, bot: Realm, realm: str, count: int) -> Finding[list[tuple[str, int]]]:
    """Returns the Area and the seat of each cube that a covert action takes: whoever has most there, people first."""
    taken: list[tuple[str, int]] = []
    rivals = sorted(reader.game.opponents(bot), key=lambda seat: (seat.bot, reader.realm_of(seat)))
    for area in reader.influence_order(realm):
        if len(taken) < count:
            cubes = Counter({seat.id: reader.cubes(seat, area) for seat in rivals})
            while len(taken) < count and cubes.total():
                [(seat, _)] = cubes.most_common(1)
                cubes[seat] -= 1
                taken.append((area, seat))
    return Finding(taken)


def spare_cubes(reader: MapReader, bot: Realm, kept: Collection[str] = ()) -> list[str]:
    """Returns an Area for each cube of a bot, in the order in which it takes them up when its supply is empty.

    Areas without its alliance or marriage go first, farthest from the Capital first, and then the others, poorest
    first. Those `kept`, where the cubes are about to go, come last.
    """
    realm, cubes = reader.realm_of(bot), reader.state.of("influence", bot.id)
    friends = (*reader.partners(realm, "allies"), *reader.partners(realm, "marriages"))
    bonded, steps = set(map(reader.capital_area, friends)), reader.geography.distances(reader.capital_area(realm))
    areas = sorted(
        reader.holdings.worst_areas(cubes),
        key=lambda area: (area in kept, area in bonded, 0 if area in bonded else -steps.get(area, FAR)),
    )
    return [area for area in areas for _ in range(cubes[area])]
