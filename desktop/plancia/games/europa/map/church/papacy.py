"""The Papal Controller's actions on the map: Crusades and Excommunication."""

from collections.abc import Sequence

from plancia.engine.text import text
from plancia.games.europa.map import names
from plancia.games.europa.map.church import cardinals, curia_track
from plancia.games.europa.map.church.religion import area_faith
from plancia.games.europa.map.politics import targets
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

LEAST_PROVINCES = 2


def muslim_provinces(reader: MapReader, area: str) -> list[str]:
    """Returns the provinces of an Area that Muslim realms own."""
    held = reader.holdings
    return [
        p for owner in held.owners_in(area) if reader.religion(owner) == "muslim" for p in held.owned_in(owner, area)
    ]


def crusade_targets(reader: MapReader, bot: Realm, area: str) -> Finding[Sequence[str]]:
    """Ranks, in realm order, the Muslim owners in an Area whom a bot may attack. An overlord stands for its vassal."""
    own, order = reader.realm_of(bot), reader.realm_order(area)
    lords = {owner: reader.holdings.overlord.get(owner, owner) for owner in order}
    muslims = dict.fromkeys(lord for owner, lord in lords.items() if reader.religion(owner) == "muslim")
    ranked = [realm for realm in muslims if not targets.war_bar(reader, bot, realm).value]
    why = tuple(targets.as_foe(reader, realm) for realm in ranked[:1])
    return Finding(ranked, why, others=tuple(lord for lord in lords.values() if lord != own))


def crusade_sites(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the adjacent Areas on which a bot could call a Crusade: one with its town first, and then the best."""
    held, own = reader.holdings, reader.realm_of(bot)
    muslim = [
        a for a in held.best_areas(held.adjacent_areas(own)) if len(muslim_provinces(reader, a)) >= LEAST_PROVINCES
    ]
    ranked = [area for area in muslim if crusade_targets(reader, bot, area).value]
    ranked.sort(key=lambda area: area not in held.town_areas(own))
    if ranked:
        provinces = names.names_of(reader, "province", muslim_provinces(reader, ranked[0]))
        why = text("domestic.why.crusade-site", place=names.name_of(reader, "area", ranked[0]), provinces=provinces)
    elif muslim:
        why = text("domestic.why.crusade-barred", place=names.names_of(reader, "area", muslim))
    else:
        why = text("domestic.why.no-crusade-site")
    others = tuple(area for area in reader.geography.areas if set(held.owners_in(area)) - {own})
    return Finding(ranked, (why,), tuple(names.place("area", area) for area in (ranked or muslim)[:1]), others)


def rivals_with_cardinals(reader: MapReader, bot: Realm) -> Finding[list[Realm]]:
    """Returns the Opponents with a Cardinal that an Excommunication would remove, which Roma's is not."""
    track = curia_track.track_of(reader.game)
    rivals = [rival for rival in reader.game.opponents(bot) if curia_track.last_slot(track, reader.realm_of(rival))]
    return Finding(rivals, (cardinals.describe(reader, track),))


def cubes_among(reader: MapReader, bot: Realm, faith: str) -> list[str]:
    """Returns an Area for each of a bot's cubes that stands in one of that faith, worst first."""
    cubes = reader.state.of("influence", bot.id)
    areas = reader.holdings.worst_areas(area for area in cubes if area_faith(reader, area) == faith)
    return [area for area in areas for _ in range(cubes[area])]
