"""A bot's land link, its Naval Bridges and the Maximum Army Capacity that follows from them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from plancia.engine.text import text
from plancia.games.europa.map import names
from plancia.games.europa.map.geography import Geography
from plancia.games.europa.map.naval import seas
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.sharing import shared
from plancia.games.europa.map.warfare import forces
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm
from plancia.games.europa.war.memory import Link

CAPACITY_BONUS = 3
BRIDGE_UNITS = 9


def bridges(geography: Geography, ships: Collection[str], area: str) -> dict[str, tuple[str, ...]]:
    """Returns, by each other Area that Ships in those seas join to one, the shortest run of seas that does."""
    runs: list[tuple[str, ...]] = [(sea,) for sea in sorted(geography.areas[area].seas) if sea in ships]
    seen = {run[0] for run in runs}
    across: dict[str, tuple[str, ...]] = {}
    for run in runs:  # it grows as the search spreads
        for coast in geography.coasts[run[-1]]:
            across.setdefault(coast, run)
        further = [sea for sea in sorted(geography.sea_neighbours[run[-1]]) if sea in ships and sea not in seen]
        seen.update(further)
        runs.extend((*run, sea) for sea in further)
    across.pop(area, None)
    return across


@dataclass(frozen=True)
class Links:
    """Holds the Areas that are linked to a bot's Capital in each way."""

    land: frozenset[str]
    empire: frozenset[str]
    bridge: frozenset[str]
    """Those whose link one Naval Bridge would complete."""

    def of(self, area: str) -> Link:
        if area in self.land:
            return "land"
        return "empire" if area in self.empire else "bridge" if area in self.bridge else "none"


@shared
def links(reader: MapReader, bot: Realm, ships: frozenset[str] | None = None) -> Links:
    """Returns a bot's links with Ships in those seas, which by default are its own."""
    game, geography, held, realm = reader.game, reader.geography, reader.holdings, reader.realm_of(bot)
    ships = seas.ships_of(reader, bot) if ships is None else ships
    towns = set(held.areas_with(held.controlled(realm)))
    chain = _joined(geography, towns, filter(None, [reader.capital_area(realm)]))
    shores = {shore for area in chain for shore in bridges(geography, ships, area)}
    overseas = _joined(geography, towns, shores & towns)
    is_emperor = game.emperor == bot.id and (game.rulings.hre_land_link == "always" or game.defending_hre)
    empire = held.areas_with(filter(reader.is_imperial, geography.provinces)) if is_emperor else ()
    return Links(_with_borders(geography, chain), frozenset(empire), _with_borders(geography, overseas) | shores)


def army_capacity(reader: MapReader, bot: Realm, area: str, linked: Links | None = None) -> int | None:
    """Returns how many of a bot's units can fight in an Area; None is unlimited."""
    link = (linked or links(reader, bot)).of(area)
    if link in ("land", "empire"):
        return None
    supplied = forces.military_capacity(reader, reader.realm_of(bot), area) + CAPACITY_BONUS
    return max(supplied, BRIDGE_UNITS if link == "bridge" else 0)


def where_it_stands(reader: MapReader, bot: Realm) -> Finding[int | None]:
    """Finds the capacity of a bot's Army in its Area."""
    if not (area := reader.state.armies.get(bot.id)):
        return Finding(None, (text("military.why.army-off-map"),))
    linked = links(reader, bot)
    capacity, link = army_capacity(reader, bot, area, linked), linked.of(area)
    military = 0 if capacity is None else forces.military_capacity(reader, reader.realm_of(bot), area)
    why = text(f"military.why.link.{link}", place=names.name_of(reader, "area", area), military=military)
    return Finding(capacity, (why,), (names.place("area", area),))


def link_route(reader: MapReader, bot: Realm, area: str) -> tuple[str, ...]:
    """Returns the places from a bot's Capital Area to another, by its land link or else over one Naval Bridge.

    It is empty if there is neither, and for an Area that needs none because it is in the bot's Empire.
    """
    geography, held, realm = reader.geography, reader.holdings, reader.realm_of(bot)
    if not (capital := reader.capital_area(realm)):
        return ()
    towns = set(held.areas_with(held.controlled(realm)))
    home = _land_routes(geography, towns, capital)
    if area in home or area in links(reader, bot).empire:
        return home.get(area, ())
    ships = seas.ships_of(reader, bot)
    routes = (
        (*home[port], *(names.place("sea", sea) for sea in run), *onward)
        for port in home
        if port in towns or port == capital
        for shore, run in bridges(geography, ships, port).items()
        if (shore in towns or shore == area) and (onward := _land_routes(geography, towns, shore).get(area))
    )
    return min(routes, key=lambda route: (len(route), route), default=())


def _land_routes(geography: Geography, towns: set[str], start: str) -> dict[str, tuple[str, ...]]:
    """Returns the shortest route to each Area that is on a chain of towns from `start`, or borders it."""
    routes: dict[str, tuple[str, ...]] = {start: (names.place("area", start),)}
    chain = [start]
    for area in chain:  # it grows as the search spreads
        further = [near for near in sorted(geography.land[area]) if near not in routes]
        routes |= {near: (*routes[area], names.place("area", near)) for near in further}
        chain.extend(near for near in further if near in towns)
    return routes


def _joined(geography: Geography, towns: set[str], starts: Iterable[str]) -> set[str]:
    chain = list(starts)
    for area in chain:  # it grows as the search spreads
        chain.extend(near for near in geography.land[area] if near in towns and near not in chain)
    return set(chain)


def _with_borders(geography: Geography, areas: set[str]) -> frozenset[str]:
    return frozenset(areas).union(*(geography.land[area] for area in areas))
