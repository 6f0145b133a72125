"""Where each realm may collect from trade."""

from collections.abc import Iterable, Sequence

from plancia.engine.text import text
from plancia.games.europa.map import names
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.naval import seas
from plancia.games.europa.map.naval.chains import chain_from
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm


def nodes_on(reader: MapReader, card: str) -> list[str]:
    """Returns the nodes of a Trade card that are in play, from the top."""
    return [node for node in reader.printed.trade_cards[card].nodes if node in reader.geography.nodes]


def eligible(reader: MapReader, bot: Realm, nodes: Iterable[str]) -> dict[str, str]:
    """Returns those of the nodes in which a bot may collect, each with the sea of its Ship or the Area of its town."""
    geography, state, realm = reader.geography, reader.state, reader.realm_of(bot)
    towns = reader.holdings.town_areas(realm)
    cubes = [*state.of("influence", bot.id), *(state.imperial if reader.game.emperor == bot.id else ())]
    chain = chain_from(geography, reader.capital_area(realm), {*towns, *cubes}, seas.ships_of(reader, bot))
    found = {}
    for key in nodes:
        node = geography.nodes[key]
        areas = [area for area in node.areas if area in geography.areas]
        near = areas if node.desert else [each for area in areas for each in (area, *geography.land[area])]
        links = [area for area in near if area in towns and not chain.areas.isdisjoint(near)]
        if links := links or [sea for sea in node.seas if sea in chain.seas]:
            found[key] = links[0]
    return found


def topmost(reader: MapReader, bot: Realm, card: str) -> Finding[str]:
    """Returns the first node of a Trade card in which a bot may collect; empty if there is none."""
    nodes = nodes_on(reader, card)
    for node, link in eligible(reader, bot, nodes).items():
        place = names.name_of(reader, "node", node)
        if reader.geography.nodes[node].kind == "maritime":
            why = text("naval.why.node-by-ship", place=place, ship=names.name_of(reader, "sea", link))
        else:
            why = text("naval.why.node-by-town", place=place, area=names.name_of(reader, "area", link))
        return Finding(node, (why,), (names.place("node", node),))
    return Finding("", (text("naval.why.no-node"),), tuple(names.place("node", node) for node in nodes))


def may_collect(reader: MapReader, person: Realm, nodes: Sequence[str]) -> bool:
    """Returns whether a person may have a Merchant in one of the nodes, as far as is known without asking."""
    figures = (PersonFigure(person.id, "merchants", node) for node in nodes)
    return any(figure.is_stale(reader.state) or figure.last_known(reader.state) for figure in figures)
