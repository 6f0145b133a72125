"""Where NPRs invade, what rebels besiege and where they move, and which towns gain or lose Unrest in Phase 3."""

from collections.abc import Sequence
from itertools import groupby

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.church import religion
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import forces
from plancia.games.europa.map.warfare.fronts import places
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import half
from plancia.games.europa.state import Realm

SUCCESSION_INFLUENCE = 2


def invaders(reader: MapReader, bot: Realm) -> Finding[dict[str, int]]:
    """Finds the units with which each NPR at war with a bot would invade: the most first, and then from A to Z."""
    active = {reader.other(ally) for seat in reader.game.seats for ally in seat.allies if ally.active}
    nprs = [npr for npr in reader.partners(reader.realm_of(bot), "wars") if reader.is_npr(npr) and npr not in active]
    units = {npr: half(reader.strength(npr)) for npr in nprs}
    return Finding({npr: units[npr] for npr in sorted(nprs, key=lambda npr: -units[npr]) if units[npr]})


def invaded_areas(npr: str, lot: int, reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas in which an NPR invades this bot, with `lot` to choose among equals. None means no invasion.

    An NPR invades once, so where several bots have towns in its first choices it falls on the first of them.
    """
    held, foes, enemy = reader.holdings, forces.enemy_seats(reader, npr), reader.name(npr)
    owned = [province for each in reader.side(npr) for province in held.owned(each)]
    home, others = held.areas_with(owned), tuple(held.town_areas(reader.realm_of(bot)))

    def finding(ranked: Sequence[str], why: Text, about: Sequence[str]) -> Finding[Sequence[str]]:
        return Finding(ranked, (why,), tuple(names.place("area", area) for area in about), others)

    def is_pinned(by: Sequence[Realm]) -> Finding[Sequence[str]] | None:
        area = next((area for foe in by for area in home if reader.units(foe, area)), "")
        why = text("peace.why.invader-pinned", enemy=enemy, place=area and names.name_of(reader, "area", area))
        return finding((), why, [area]) if area else None

    if pinned := is_pinned([foe for foe in foes if foe.bot]):
        return pinned
    targets = _first_targets(reader, npr, owned, foes)
    victim = next((f for f in foes if set(held.town_areas(reader.realm_of(f))) & set(targets)), None)
    if victim is not bot:
        why = text("peace.why.invader-elsewhere" if victim else "peace.why.invader-cut-off", enemy=enemy)
        return finding((), why, targets)
    if pinned := is_pinned([foe for foe in foes if not foe.bot]):
        return pinned
    ranked = [area for area in targets if area in others]
    start = lot % len(ranked)
    key = "peace.why.invades-with-vassals" if any(map(held.owned, held.vassals(npr))) else "peace.why.invades"
    why = text(key, enemy=enemy, strength=reader.strength(npr))
    return finding(ranked[start:] + ranked[:start], why, home)


def _first_targets(reader: MapReader, npr: str, owned: Sequence[str], foes: Sequence[Realm]) -> list[str]:
    """Returns the open Areas that an NPR likes best: its Capital's, then with most of its Cores, then by land."""
    geography, held, side = reader.geography, reader.holdings, reader.side(npr)
    by_land = {near for area in held.areas_with(owned) for near in (area, *geography.land[area])}
    seas = {sea for province in owned for sea in geography.provinces[province].ports}

    def rank(area: str) -> tuple[bool, int, bool]:
        cores = sum(reader.core_of(province) in side for province in geography.provinces_in[area])
        return area != reader.capital_area(npr), -cores, area not in by_land

    def is_open(area: str) -> bool:
        crossings = (sea for sea in geography.port_seas[area] if sea in seas)
        reached = area in by_land or any(not any(reader.ships(foe, sea) for foe in foes) for sea in crossings)
        return reached and not any(_units(reader, seat, area) for seat in reader.game.seats if seat not in foes)

    areas = sorted({area for foe in foes for area in held.town_areas(reader.realm_of(foe))})
    tiers = (list(filter(is_open, tier)) for _, tier in groupby(sorted(areas, key=rank), rank))
    return next(filter(None, tiers), [])


def _units(reader: MapReader, seat: Realm, area: str) -> int:
    """Returns a seat's units, taking a person to have none where there is neither a friend nor an enemy of theirs."""
    may_be_there = seat.bot or forces.has_friends(reader, seat, area) or forces.hostile_provinces(reader, seat, area)
    return reader.units(seat, area) if may_be_there else 0


def unrest_in(reader: MapReader, area: str) -> list[str]:
    """Returns, best first, the towns of all the bots that have Unrest in an Area."""
    towns = (town for bot in reader.game.bots for town in reader.restless_towns(bot))
    return reader.holdings.best(town for town in towns if reader.geography.area_of(town) == area)


def rebel_areas(reader: MapReader, bot: Realm) -> Finding[dict[str, bool]]:
    """Finds the Areas with rebels in the order in which they act, each with whether it has Unrest to besiege."""
    restless = {area: bool(unrest_in(reader, area)) for area in reader.state.pieces.get("rebels", {})}
    order = sorted(restless, key=lambda area: (not restless[area], -forces.rebels_in(reader, area), area))
    return Finding({area: restless[area] for area in order})


def besieged_by_rebels(area: str, picked: Sequence[str], reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the next town that the rebels of an Area take: the best with Unrest, at one rebel for each Tax."""
    held, rebels = reader.holdings, forces.rebels_in(reader, area)
    fitting = [p for p in unrest_in(reader, area) if p not in picked and held.tax_of((*picked, p)) <= rebels]
    towns = (town for each in reader.game.bots for town in held.controlled(reader.realm_of(each)))
    others = tuple(town for town in towns if fitting and reader.geography.area_of(town) == area and town not in picked)
    why = text("peace.why.rebels-besiege", n=rebels, place=names.name_of(reader, "area", area))
    return Finding(fitting, (why,), (names.place("area", area),), others)


def rebel_destinations(area: str, reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Finds the land neighbour to which rebels go: with most Unrest, then most towns, unless they are outnumbered."""
    held, seats, near = reader.holdings, reader.game.seats, reader.geography.land[area]
    movers = max(1, forces.rebels_in(reader, area) - 1)

    def rank(other: str) -> tuple[int, int]:
        towns = sum(held.controller(p) in reader.state.realms for p in reader.geography.provinces_in[other])
        return -len(unrest_in(reader, other)), -towns

    for other in sorted((other for other in near if unrest_in(reader, other)), key=rank):
        if sum(_units(reader, seat, other) for seat in seats) <= movers:
            why = text("peace.why.rebels-move", place=names.names_of(reader, "province", unrest_in(reader, other)))
            return Finding([other], (why,), (names.place("area", area),), near)
    why = text("peace.why.rebels-stranded", place=names.name_of(reader, "area", area))
    return Finding((), (why,), (names.place("area", area),), near)


def unrest_at_army(reader: MapReader, bot: Realm) -> Finding[bool]:
    area = reader.state.armies.get(bot.id, "")
    towns = [town for town in reader.restless_towns(bot) if reader.geography.area_of(town) == area]
    if towns:
        why = text("peace.why.unrest-on", place=names.names_of(reader, "province", towns))
        return Finding(True, (why,), places(*towns))
    why = text("peace.why.no-unrest-in", place=names.name_of(reader, "area", area))
    return Finding(False, (why,), (names.place("area", area),))


def towns_in_rebellion(count: int, picked: Sequence[str], reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the town that the next of so many Rebellions takes: the worst with Unrest."""
    towns = reader.holdings.worst(reader.restless_towns(bot))
    others = reader.holdings.controlled(reader.realm_of(bot))
    return _next(count, picked, towns, others, text("peace.why.rebellion"))


def towns_to_stir(count: int, picked: Sequence[str], reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    return _next(count, picked, reader.calm_towns(bot), (), text("peace.why.poorest"))


def towns_to_calm(count: int, picked: Sequence[str], reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    return _next(count, picked, reader.restless_towns(bot), (), text("peace.why.richest"))


def towns_in_dissent(picked: Sequence[str], reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the owned towns without Unrest in a bot's Areas with Dissent, of which one gains it."""
    areas, owned = religion.dissenting_areas(reader, bot), reader.holdings.owned(reader.realm_of(bot))
    towns = [town for town in reader.calm_towns(bot) if town in owned and reader.geography.area_of(town) in areas]
    why = text("peace.why.dissent", place=names.names_of(reader, "area", areas))
    found = _next(1, picked, towns, reader.calm_towns(bot), why)
    return Finding(found.value, found.why, tuple(names.place("area", area) for area in areas), found.others)


def _next(
    count: int, picked: Sequence[str], ranked: Sequence[str], others: Sequence[str], why: Text
) -> Finding[Sequence[str]]:
    rest = [town for town in ranked if town not in picked and len(picked) < count]
    return Finding(rest, (why,), others=tuple(town for town in others if rest and town not in picked))


def secures_succession(spouse: str, reader: MapReader, bot: Realm) -> Finding[bool]:
    """Finds whether a bot is a realm's only ally, and in an NPR also has the most Influence and at least 2."""
    other, about = reader.name(spouse), (names.place("realm", spouse),)
    allies = [ally for ally in reader.partners(spouse, "allies") if ally in reader.state.realms]
    if allies != [reader.realm_of(bot)]:
        return Finding(False, (text("peace.why.not-sole-ally", other=other),), about)
    if reader.seat_of(spouse):
        return Finding(True, (text("peace.why.sole-ally", other=other),), about)
    own = reader.influence_in(bot, spouse)
    rivals = (reader.influence_in(rival, spouse) for rival in reader.game.opponents(bot))
    leads = own >= SUCCESSION_INFLUENCE and all(own > theirs for theirs in rivals)
    key = "peace.why.influence-leads" if leads else "peace.why.influence-short"
    return Finding(leads, (text(key, other=other, count=own),), about)


def liberator(reader: MapReader, province: str) -> str:
    """Returns the realm to which rebels hand a town: whose Core it is, and for a Territory the nearest Dynamic NPR.

    Without one on the map, the nearest NPR stands in.
    """
    if realm := reader.core_of(province):
        return realm
    steps = reader.geography.distances(reader.geography.area_of(province))

    def rank(npr: str) -> tuple[bool, int]:
        areas = reader.holdings.areas_with(reader.holdings.de_jure(npr))
        return npr not in reader.state.dynamic_tokens, min(steps.get(area, len(steps)) for area in areas)

    return min(filter(reader.is_npr, reader.holdings.realms), key=rank, default="")
