"""The invaders among a bot's towns, and where its Army goes to meet them: MAIN 3 and DEFEND."""

from collections.abc import Iterable, Sequence

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.naval import seas
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.sharing import shared
from plancia.games.europa.map.warfare import capacity, forces, marching
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm


def threatened(reader: MapReader, bot: Realm) -> Finding[bool]:
    """Answers MAIN 3."""
    if lost := _occupied(reader, bot):
        why = text("military.why.occupied", n=len(lost), place=names.names_of(reader, "province", lost))
        return Finding(True, (why,), tuple(names.place("province", province) for province in lost))
    return invaded(reader, bot)


def invaded(reader: MapReader, bot: Realm) -> Finding[bool]:
    """Answers DEFEND 1."""
    if area := next((area for area in _town_areas(reader, bot) if forces.has_force(reader, bot, area)), ""):
        return Finding(True, (text("military.why.force-blocks-siege", place=_name(reader, area)),), _about([area]))
    return Finding(False, (text("military.why.no-invaders"),))


def outnumbers(reader: MapReader, bot: Realm, *, times: int) -> Finding[bool]:
    """Finds whether the Army is at least so many `times` the smallest invading force."""
    sizes = _invaders(reader, bot)
    if not sizes:
        return Finding(True, (text("military.why.no-invaders"),))
    area = min(sizes, key=sizes.__getitem__)
    why = text("military.why.smallest-invader", army=bot.army, units=sizes[area], place=_name(reader, area))
    return Finding(bot.army >= times * sizes[area], (why,), _about([area]))


def towns_to_retake(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas of DEFEND 10: with an own town occupied, and no force."""
    areas = reader.holdings.areas_with(_occupied(reader, bot))
    return _guard(reader, bot, (area for area in areas if not forces.has_force(reader, bot, area)))


def quiet_towns(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas of DEFEND 12: with a town, and nobody to fight."""
    return _guard(reader, bot, (area for area in _town_areas(reader, bot) if _is_battle_free(reader, bot, area)))


def within_capacity(reader: MapReader, bot: Realm, ships: frozenset[str] | None = None) -> Finding[Sequence[str]]:
    """Ranks the forces within the Army's capacity, given those Ships or its own: with PR units, largest, best."""
    sizes, linked = _invaders(reader, bot), capacity.links(reader, bot, ships)
    most = {area: capacity.army_capacity(reader, bot, area, linked) for area in sizes}
    fitting = [area for area, size in sizes.items() if size <= (most[area] or size)]
    ranked = sorted(fitting, key=lambda area: (not forces.player_units(reader, bot, area), -sizes[area]))
    why = [
        text("military.why.invader", place=_name(reader, area), n=sizes[area])
        if most[area] is None
        else text(
            "military.why.invader-capacity", place=_name(reader, area), units=sizes[area], capacity=most[area] or 0
        )
        for area in ranked[:1] or sizes
    ]
    return _areas(reader, ranked, why)


def ship_for_capacity(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the seas in which one Ship would bring a force within the Army's capacity: by that force, then A to Z."""
    ships, sizes = seas.ships_of(reader, bot), _invaders(reader, bot)
    opened = {
        sea: areas[0]
        for sea in seas.legal_seas(reader, bot)
        if (areas := within_capacity(reader, bot, ships | {sea}).value)
    }
    order = sorted(sizes, key=lambda area: (not forces.player_units(reader, bot, area), -sizes[area]))
    ranked = sorted(opened, key=lambda sea: order.index(opened[sea]))
    why = [text("military.why.ships-to", n=1, place=_name(reader, opened[sea])) for sea in ranked[:1]]
    others = tuple(marching.free_seas(reader, bot))
    return Finding(ranked, tuple(why or [text("military.why.no-ship-helps")]), others=others)


def smallest_invader(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the invading forces for DEFEND 19: with PR units, smallest, best."""
    sizes = _invaders(reader, bot)
    ranked = sorted(sizes, key=lambda area: (not forces.player_units(reader, bot, area), sizes[area]))
    why = [text("military.why.invader", place=_name(reader, area), n=sizes[area]) for area in ranked[:1]]
    return _areas(reader, ranked, why or [text("military.why.no-invaders")])


def enemy_towns(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas of DEFEND 21: with enemy PRs' towns and no battle, by land or Bridge from the bot's own."""
    realm, held, geography = reader.realm_of(bot), reader.holdings, reader.geography
    ships, own = seas.ships_of(reader, bot), held.areas(realm)
    near = {each for area in own for each in (area, *geography.land[area], *capacity.bridges(geography, ships, area))}
    towns = [p for enemy in forces.enemy_seats(reader, realm) for p in held.controlled(reader.realm_of(enemy))]
    taxes = {
        area: held.tax_of(province for province in towns if geography.area_of(province) == area)
        for area in held.best_areas(near.intersection(held.areas_with(towns)))
        if _is_battle_free(reader, bot, area)
    }
    ranked = sorted(taxes, key=lambda area: -taxes[area])
    why = [text("military.why.enemy-tax", place=_name(reader, area), tax=taxes[area]) for area in ranked[:1]]
    return _areas(reader, ranked, why or [text("military.why.no-enemy-towns")])


def _guard(reader: MapReader, bot: Realm, areas: Iterable[str]) -> Finding[Sequence[str]]:
    """Ranks Areas as DEFEND 13 does: most own Tax occupied, the Capital's, best."""
    held, lost, capital = reader.holdings, _occupied(reader, bot), reader.capital_area(reader.realm_of(bot))
    taxes = {a: held.tax_of(p for p in lost if reader.geography.area_of(p) == a) for a in held.best_areas(areas)}
    ranked, why = sorted(taxes, key=lambda area: (-taxes[area], area != capital)), [text("military.why.no-quiet-area")]
    for area in ranked[:1]:
        key = "lost-tax" if taxes[area] else "capital-area" if area == capital else "best-area"
        why = [text(f"military.why.{key}", place=_name(reader, area), tax=taxes[area])]
    return _areas(reader, ranked, why)


@shared
def _is_battle_free(reader: MapReader, bot: Realm, area: str) -> bool:
    is_there = reader.state.armies.get(bot.id) == area
    return (is_there or not forces.npr_units(reader, bot, area)) and not forces.has_force(reader, bot, area)


def _invaders(reader: MapReader, bot: Realm) -> dict[str, int]:
    """Returns the size of each force among a bot's towns, the best Area first."""
    sizes = ((area, forces.force(reader, bot, area)) for area in _town_areas(reader, bot))
    return {area: size for area, size in sizes if size}


@shared
def _town_areas(reader: MapReader, bot: Realm) -> list[str]:
    return reader.holdings.best_areas(reader.holdings.town_areas(reader.realm_of(bot)))


def _occupied(reader: MapReader, bot: Realm) -> list[str]:
    held = reader.holdings
    return [province for province in held.de_jure(reader.realm_of(bot)) if province in held.occupier]


def _areas(reader: MapReader, ranked: Sequence[str], why: Sequence[Text]) -> Finding[Sequence[str]]:
    return Finding(ranked, tuple(why), _about(ranked[:1]), tuple(reader.geography.areas))


def _about(areas: Iterable[str]) -> tuple[str, ...]:
    return tuple(names.place("area", area) for area in areas)


def _name(reader: MapReader, area: str) -> str:
    return reader.printed.areas[area].name
