"""NAVAL's queries: where a bot's next Ship goes, and which Pirates it clears."""

from collections.abc import Iterable, Sequence

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.map import names
from plancia.games.europa.map.naval import seas
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

LARGE_FLEET = 5


def among_seas(reader: MapReader, bot: Realm, ranked: Sequence[str], *why: Text) -> Finding[Sequence[str]]:
    """Returns a choice for a new Ship, in whose stead the player may pick any sea that has none of the bot's."""
    ships = seas.ships_of(reader, bot)
    others = tuple(sea for sea in reader.geography.seas if sea not in ships)
    return Finding(ranked, why, _marks("sea", ranked[:1]), others)


def hostility(reader: MapReader, bot: Realm, sea: str) -> Finding[bool]:
    """Returns whether a sea is hostile to a bot, and whose doing that is."""
    realm, place, about = reader.realm_of(bot), names.name_of(reader, "sea", sea), _marks("sea", [sea])
    if nprs := seas.hostile_nprs(reader, realm, sea):
        why = text("naval.why.enemy-ports", place=place, enemies=names.names_of(reader, "realm", nprs))
    elif fleets := seas.enemy_fleets(reader, realm, sea):
        why = text("naval.why.enemy-ships", place=place, enemies=words.realms(fleets))
    else:
        return Finding(False, (text("naval.why.not-hostile", place=place),), about)
    return Finding(True, (why,), about)


def hostile_sea(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Returns the first hostile legal sea: one that the bot's port faces, and then from A to Z."""
    home, legal = seas.home_seas(reader, reader.realm_of(bot)), seas.legal_seas(reader, bot)
    for sea in sorted(legal, key=lambda sea: sea not in home):
        if (found := hostility(reader, bot, sea)).value:
            return among_seas(reader, bot, [sea], *found.why)
    return among_seas(reader, bot, [], text("naval.why.no-hostile-sea"))


def seas_by_port(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Returns the legal seas that the bot's ports face, by most Trade Nodes."""
    realm = reader.realm_of(bot)
    home = seas.home_seas(reader, realm)
    if not (ranked := _by_nodes(reader, home.intersection(seas.legal_seas(reader, bot)))):
        return among_seas(reader, bot, [], text("naval.why.home-seas-full" if home else "naval.why.no-port"))
    port = reader.holdings.best(seas.ports_of(reader, realm, ranked[0]))[0]
    why = text(
        "naval.why.by-port",
        place=names.name_of(reader, "sea", ranked[0]),
        port=names.name_of(reader, "province", port),
        n=len(nodes_of(reader, ranked[:1])),
    )
    return among_seas(reader, bot, ranked, why)


def seas_by_ship(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Returns the legal main-map seas next to the bot's Ships, by most Trade Nodes."""
    geography, ships = reader.geography, seas.ships_of(reader, bot)
    near = {sea for ship in ships for sea in geography.sea_neighbours[ship] if not geography.seas[sea].distant}
    if not (ranked := _by_nodes(reader, near - ships)):
        return among_seas(reader, bot, [], text("naval.why.near-seas-full"))
    why = text(
        "naval.why.by-ship",
        place=names.name_of(reader, "sea", ranked[0]),
        ship=names.name_of(reader, "sea", min(ships.intersection(geography.sea_neighbours[ranked[0]]))),
        n=len(nodes_of(reader, ranked[:1])),
    )
    return among_seas(reader, bot, ranked, why)


def has_large_fleet(reader: MapReader, bot: Realm) -> Finding[bool]:
    at_home = sorted(sea for sea in seas.ships_of(reader, bot) if not reader.geography.seas[sea].distant)
    why = text("naval.why.ships-at-home", count=len(at_home), total=bot.ships)
    return Finding(len(at_home) >= LARGE_FLEET, (why,), _marks("sea", at_home))


def pirate_nodes(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Returns the nodes with Pirates next to the bot's Ships: its Merchant's, then by fewest Merchants."""
    near = nodes_of(reader, seas.ships_of(reader, bot))
    maritime = tuple(key for key, node in reader.geography.nodes.items() if node.kind == "maritime")
    ranked = [node for node in near if node in reader.state.pirates]
    if not ranked:
        why = text("naval.why.no-pirates", places=names.names_of(reader, "node", near))
        return Finding([], (why,) if near else (), _marks("node", near), maritime)
    key = "naval.why.pirates"
    if own := [node for node in ranked if reader.has_merchant(bot, node)]:
        ranked, key = own, "naval.why.pirates-at-merchant"
    elif len(ranked) > 1:
        ranked.sort(key=lambda node: sum(reader.has_merchant(seat, node) for seat in reader.game.seats))
        key = "naval.why.pirates-fewest-merchants"
    why = text(key, place=names.name_of(reader, "node", ranked[0]), n=reader.state.pirates[ranked[0]])
    return Finding(ranked, (why,), _marks("node", ranked), maritime)


def nodes_of(reader: MapReader, these: Iterable[str]) -> list[str]:
    """Returns, from A to Z, the Trade Nodes that touch any of these seas."""
    return sorted({node for sea in these for node in reader.geography.seas[sea].nodes})


def _by_nodes(reader: MapReader, these: Iterable[str]) -> list[str]:
    return sorted(these, key=lambda sea: (-len(nodes_of(reader, [sea])), sea))


def _marks(kind: names.PlaceKind, keys: Iterable[str]) -> tuple[str, ...]:
    return tuple(names.place(kind, key) for key in keys)
