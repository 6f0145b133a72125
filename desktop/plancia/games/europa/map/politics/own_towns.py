"""Which of a realm's towns calm down, grow or are stirred up, and where its Core token is better placed."""

from collections.abc import Sequence

from plancia.engine.text import text
from plancia.games.europa.map import names
from plancia.games.europa.map.politics import token_sites
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm


def towns_to_calm(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the towns with Unrest that a bot owns: the Capital, and then the best."""
    realm, restless = reader.realm_of(bot), reader.restless_towns(bot)
    owned = [town for town in restless if reader.holdings.owner[town] == realm]
    ranked = sorted(owned, key=lambda town: town != reader.capital(realm))
    if ranked:
        why = text("domestic.why.restless", place=names.names_of(reader, "province", ranked))
    else:
        why = text("domestic.why.only-occupying" if restless else "domestic.why.no-unrest")
    return Finding(ranked, (why,), tuple(names.place("province", town) for town in ranked), tuple(restless))


def towns_to_stir(reader: MapReader, victim: Realm) -> Finding[Sequence[str]]:
    """Ranks, best first, the towns that a realm controls and that are not known to have Unrest."""
    return Finding(reader.holdings.best(reader.calm_towns(victim)), (text("domestic.why.stir"),))


def towns_to_grow(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks a bot's owned Small Towns: Cores, then those without Unrest, then A to Z."""
    held, realm, restless = reader.holdings, reader.realm_of(bot), reader.restless_towns(bot)
    small = [town for town in held.owned(realm) if held.tax[town] == 1]
    small.sort(key=lambda town: (reader.core_of(town) != realm, town in restless))
    return Finding(small, (text("europa.where.grow"),))


def core_room(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas that can take a bot's Core token, and says so if there is none."""
    sites = token_sites.core_sites(reader, bot)
    about = tuple(names.place("area", area) for area in sites.value[:1])
    return Finding(sites.value, sites.why or (text("domestic.why.no-core-site"),), about, sites.others)


def cores_to_lift(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Returns the Area of a bot's worst Core token, if it could move to one with more Tax."""
    held, sites = reader.holdings, core_room(reader, bot)
    cores = held.worst_areas(reader.state.of("cores", bot.id))
    if not (cores and sites.value):
        return Finding([], sites.why, others=tuple(cores))
    old, new = cores[0], sites.value[0]
    why = text(
        "domestic.why.core-moves",
        old=names.name_of(reader, "area", old),
        old_tax=held.area_tax(old),
        new=names.name_of(reader, "area", new),
        new_tax=held.area_tax(new),
    )
    ranked = [old] if held.area_tax(new) > held.area_tax(old) else []
    return Finding(ranked, (why,), (names.place("area", old), *sites.about), tuple(cores))
