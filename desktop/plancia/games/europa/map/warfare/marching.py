"""Where a bot's Army takes the field and marches, and by which route: MILITARY 21 to 27."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.geography import FAR
from plancia.games.europa.map.naval import seas
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import capacity, forces
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

MARCH = 2


@dataclass(frozen=True)
class Route:
    areas: tuple[str, ...] = ()
    """Those entered, in order."""
    neutral: tuple[str, ...] = ()
    bridge: tuple[str, ...] = ()
    """The seas of the Naval Bridge, if the last step crosses one."""

    @property
    def rank(self) -> tuple[int, int, bool, tuple[str, ...]]:
        return len(self.neutral), len(self.areas), bool(self.bridge), self.areas


class Ground:
    """Reads the Areas for one bot's Army, each at most once."""

    def __init__(self, reader: MapReader, bot: Realm) -> None:
        self.reader, self.bot, self.realm = reader, bot, reader.realm_of(bot)
        self.start, self.ships = reader.state.armies.get(bot.id, ""), seas.ships_of(reader, bot)
        self.is_hostile = cache(partial(forces.is_hostile, reader, bot))
        self.has_friends = cache(partial(forces.has_friends, reader, bot))
        held, enemies = reader.holdings, reader.enemies(self.realm)
        own, self.town_areas = held.de_jure(self.realm), held.town_areas(self.realm)
        self.prizes = {p for enemy in enemies for p in (*held.controlled(enemy), *held.de_jure(enemy))}.union(own)
        """The provinces that the war is about. Rebels in third realms are none of the bot's business."""

    def routes(self, steps: int = MARCH, ships: Collection[str] | None = None) -> dict[str, Route]:
        """Returns the best route to each other Area that one move reaches, with Ships in those seas or its own."""
        best: dict[str, Route] = {}
        ships = self.ships if ships is None else ships
        for route in self._onward(Route(), steps, ships) if self.start else ():
            best[route.areas[-1]] = min(route, best.get(route.areas[-1], route), key=lambda each: each.rank)
        return best

    def _onward(self, route: Route, steps: int, ships: Collection[str]) -> Iterator[Route]:
        geography, here = self.reader.geography, (self.start, *route.areas)[-1]
        ways = [*((area, ()) for area in geography.land[here]), *capacity.bridges(geography, ships, here).items()]
        for area, bridge in ways:
            if area in (self.start, *route.areas) or self._is_closed(area):
                continue
            goes_on = steps > 1 and not bridge and not geography.is_distant(area) and not self.is_hostile(area)
            # Whether an Area is neutral matters only for a cube there, or as the way to another.
            matters = goes_on or self.reader.cubes(self.bot, area)
            neutral = (area,) if matters and self._is_neutral(area) else ()
            yield (longer := Route((*route.areas, area), (*route.neutral, *neutral), bridge))
            if goes_on:
                yield from self._onward(longer, steps - 1, ships)

    def _is_neutral(self, area: str) -> bool:
        return not self.has_friends(area) and not self.is_hostile(area)

    def _is_closed(self, area: str) -> bool:
        claim = next((claim for claim in self.bot.claims if claim.area == area), None)
        barred = not claim.colonial if claim else self.reader.geography.is_distant(area)
        return barred and self._is_neutral(area)

    def has_siege(self, area: str, ships: Collection[str] | None = None) -> bool:
        if self.prizes.isdisjoint(self.reader.geography.provinces_in[area]):
            return False
        return not self.prizes.isdisjoint(forces.besiegeable(self.reader, self.bot, area, ships))

    def has_battle(self, area: str) -> bool:
        reader, bot = self.reader, self.bot
        is_own = area in self.town_areas and forces.rebels_in(reader, area)
        return bool(is_own or forces.stayed_units(reader, bot, area) or forces.player_units(reader, bot, area))

    def objectives(self) -> Iterator[str]:
        """Yields the Areas in one move with something to besiege or to fight. Its own counts for a fight."""
        reach = list(self.routes())
        yield from (sieges := list(filter(self.has_siege, reach)))
        yield from (area for area in filter(None, (self.start, *reach)) if area not in sieges and self.has_battle(area))

    def enemy_areas(self, enemies: Collection[str]) -> set[str]:
        """Returns the Areas with a province or a bot's Army of those realms, or with their units among its towns."""
        reader, held = self.reader, self.reader.holdings
        areas = set(held.areas_with(province for enemy in enemies for province in held.controlled(enemy)))
        for seat in filter(None, map(reader.seat_of, enemies)):
            places = [reader.state.armies.get(seat.id, "")] if seat.bot else self.town_areas
            areas.update(area for area in places if area and area not in areas and reader.has_units(seat, area))
        return areas


def take_the_field(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks a bot's own Areas by their distance from an enemy, then from its target, and then the best."""
    ground, held = Ground(reader, bot), reader.holdings
    distances = _distances(ground, held.areas(ground.realm) or ground.town_areas)
    ranked = sorted(held.best_areas(distances), key=distances.__getitem__)
    why = [_nearness(reader, area, distances[area][0]) for area in ranked[:1]]
    return Finding(ranked, tuple(why), others=tuple(reader.geography.areas))


def enemy_in_reach(reader: MapReader, bot: Realm) -> Finding[bool]:
    """Answers MILITARY 23."""
    area = next(Ground(reader, bot).objectives(), "")
    why = text("military.why.in-reach" if area else "military.why.none-in-reach", place=bot.army_place)
    return Finding(bool(area), (why,))


def attack(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the objectives in one move: the largest force not above the Army, or else the smallest; a Claim; best."""
    ground, claimed = Ground(reader, bot), {claim.area for claim in bot.claims}
    sizes = {area: forces.units_met(reader, bot, area) for area in reader.holdings.best_areas(ground.objectives())}

    def rank(area: str) -> tuple[bool, int, bool]:
        return sizes[area] > bot.army, abs(sizes[area] - bot.army), area not in claimed

    ranked, why = sorted(sizes, key=rank), []
    for area in ranked[:1]:
        key = "undefended" if not sizes[area] else "smallest-force" if sizes[area] > bot.army else "largest-force"
        why = [text(f"military.why.{key}", place=reader.printed.areas[area].name, units=sizes[area], army=bot.army)]
    return Finding(ranked, tuple(why), others=tuple(reader.geography.areas))


def ship_toward_enemy(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the seas in which a Ship starts the shortest way to an enemy province or a bot's Army, islands included."""
    ground = Ground(reader, bot)
    armies = {reader.state.armies.get(enemy.id) for enemy in forces.enemy_seats(reader, ground.realm)}

    def reached(ships: Collection[str]) -> Iterator[str]:
        areas = filter(None, (ground.start, *ground.routes(ships=ships)))
        return (area for area in areas if area in armies or ground.has_siege(area, ships))

    runs = seas.runs_toward(reader, bot, lambda ships: any(reached(ships)))
    why = text("military.why.no-ship-helps")
    if runs:
        goal = reader.holdings.best_areas(reached(ground.ships.union(runs[0])))[0]
        why = text("military.why.ships-to", n=len(runs[0]), place=names.name_of(reader, "area", goal))
    return Finding([run[0] for run in runs], (why,), others=tuple(free_seas(reader, bot)))


def free_seas(reader: MapReader, bot: Realm) -> list[str]:
    return [sea for sea in reader.geography.seas if not reader.ships(bot, sea)]


def approach(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Areas in one move that are nearer an enemy, as `take_the_field` does. With none, the Army's own."""
    ground = Ground(reader, bot)
    if not ground.start:
        return Finding([], others=tuple(reader.geography.areas))
    distances = _distances(ground, [ground.start, *ground.routes(reader.game.rulings.approach_move)])
    nearer = [area for area in reader.holdings.best_areas(distances) if distances[area][0] < distances[ground.start][0]]
    ranked = sorted(nearer, key=distances.__getitem__)
    why = _nearness(reader, ranked[0], distances[ranked[0]][0]) if ranked else text("military.why.no-nearer")
    return Finding(ranked or [ground.start], (why,), others=tuple(reader.geography.areas))


def route_to(reader: MapReader, bot: Realm, *, area: str, steps: int) -> Finding[Route]:
    """Finds the Army's route. It is empty for an Area that the rules do not let it reach, but the player does."""
    route = Ground(reader, bot).routes(steps).get(area, Route())
    why = []
    if len(route.areas) > 1:
        why.append(text("military.why.by-way-of", place=names.names_of(reader, "area", route.areas[:-1])))
    if route.bridge:
        why.append(text("military.why.over-bridge", place=names.names_of(reader, "sea", route.bridge)))
    tolls = tuple(each for each in route.neutral if reader.cubes(bot, each))
    return Finding(Route(route.areas, tolls, route.bridge), tuple(why))


def _distances(ground: Ground, areas: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Returns how far each Area is from the nearest enemy, and from the target."""
    reader, target = ground.reader, ground.reader.game.turn.target
    enemies = reader.enemies(ground.realm)
    aimed_at = [realm for realm in reader.side(target.realm) if realm in enemies] if target and target.realm else []
    to_any, to_target = (reader.geography.distances(*ground.enemy_areas(each)) for each in (enemies, aimed_at))
    return {area: (to_any.get(area, FAR), to_target.get(area, FAR)) for area in areas}


def _nearness(reader: MapReader, area: str, distance: int) -> Text:
    place = names.name_of(reader, "area", area)
    if distance in (0, FAR):
        return text("military.why.best-area" if distance else "military.why.enemy-there", place=place)
    return text("military.why.nearest", place=place, n=distance)
