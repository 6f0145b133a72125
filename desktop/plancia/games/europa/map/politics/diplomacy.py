"""The queries of DIPLOMACY. Those that return realms rank them, so one query answers a step and makes its choice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.politics import chart_nodes, targets
from plancia.games.europa.map.reader import CHRISTIAN, MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

Realms = Finding[Sequence[str]]
SETTLED_INFLUENCE = 2
"""The Influence that makes a neighbour worth an alliance, and that an ally should have."""
_NEVER_ANNEXED = "papal_states"


@dataclass(frozen=True)
class Annexation:
    """Holds what an annexation takes."""

    provinces: tuple[str, ...]
    cubes: tuple[str, ...]
    """An Area for each cube that the bot pays, except in Areas that lose all their cubes anyway."""


# The neighbouring allies: steps 1 to 7


def neighbouring_allies(reader: MapReader, bot: Realm) -> Realms:
    allies = _neighbouring_allies(reader, bot)
    return _ranked(reader, allies, *_listed(reader, "allies-next-door", allies))


def neighbouring_spouses(reader: MapReader, bot: Realm) -> Realms:
    spouses = _neighbouring_allies(reader, bot, married=True)
    return _ranked(reader, spouses, *_listed(reader, "spouses-next-door", spouses))


def poorer_allies(reader: MapReader, bot: Realm, *, married: bool) -> Realms:
    """Returns the neighbouring allies that it is rich enough to annex, with a marriage or without."""
    allies, tax = _neighbouring_allies(reader, bot, married=married), reader.base_tax(reader.realm_of(bot))
    most = tax - 1 if married else tax // 2
    poorer = [ally for ally in allies if reader.base_tax(ally) <= most and ally != _NEVER_ANNEXED]
    why = [text("diplomacy.why.papal-states") if r == _NEVER_ANNEXED else _tax(reader, r) for r in allies]
    return _ranked(reader, poorer, *why, _tax(reader, reader.realm_of(bot)), about=allies)


def annexable(reader: MapReader, bot: Realm) -> Realms:
    """Returns the first of the `poorer_allies` in which it has the Influence: by land, then by Base Tax."""
    by_land = reader.holdings.neighbours(reader.realm_of(bot), by_sea=False)
    allies = sorted(_poor_enough(reader, bot), key=lambda ally: ally not in by_land)
    why, about = list[Text](), list[str]()
    for ally in allies:
        influence, tax = reader.influence_in(bot, ally, imperial=False), reader.base_tax(ally)
        about += targets.places_of(reader, ally)
        if influence < tax:
            why.append(text("diplomacy.why.below-tax", realm=reader.name(ally), count=influence, tax=tax))
            continue
        rivals = _rivals_influence(reader, bot, ally)
        why.append(text("diplomacy.why.price", realm=reader.name(ally), count=influence, tax=tax, rivals=rivals))
        if influence >= tax + rivals:
            return Finding([ally], (why[-1],), targets.places_of(reader, ally), _nprs(reader))
    return Finding([], tuple(why), tuple(about), _nprs(reader))


def annexation(reader: MapReader, bot: Realm, realm: str) -> Finding[Annexation]:
    held, own = reader.holdings, reader.realm_of(bot)
    provinces, married = held.owned(realm), realm in reader.partners(own, "marriages")
    tax, rivals = reader.base_tax(realm), _rivals_influence(reader, bot, realm)
    cubes = [area for area in held.worst_areas(held.areas(realm)) for _ in range(reader.cubes(bot, area))]

    def keeps_cubes(area: str) -> bool:
        others = (province for province in reader.geography.provinces_in[area] if province not in provinces)
        return any(held.owner[province] not in reader.state.realms for province in others)

    paid = filter(keeps_cubes, cubes[: tax + rivals - married])
    why = text("europa.why.annex-married" if married else "europa.why.annex-price")
    return Finding(Annexation(tuple(provinces), tuple(paid)), (why,))


def marriageable_allies(reader: MapReader, bot: Realm) -> Realms:
    found = {ally: can_marry(reader, bot, ally) for ally in _neighbouring_allies(reader, bot)}
    free = [ally for ally, finding in found.items() if finding.value]
    why = [found[ally].why[0] for ally in free[:1] or found]
    return _ranked(reader, free, *(line for at, line in enumerate(why) if line not in why[:at]), about=list(found))


# Other realms: steps 8 to 12


def courted_neighbours(reader: MapReader, bot: Realm) -> Realms:
    """Returns the valid targets next to it with 2 or more of its Influence and no alliance: married, then by Tax."""
    own = reader.realm_of(bot)
    allies, spouses = reader.partners(own, "allies"), reader.partners(own, "marriages")
    others = _friendly(reader, bot, (realm for realm in reader.holdings.neighbours(own) if realm not in allies))
    influenced = [realm for realm in others if reader.influence_in(bot, realm) >= SETTLED_INFLUENCE]
    too_rich = [realm for realm in influenced if targets.is_rich_dynamic_npr(reader, realm)]
    courted = sorted((realm for realm in influenced if realm not in too_rich), key=lambda realm: realm not in spouses)
    why = [_standing(reader, bot, realm) for realm in courted[:1]]
    if len(courted) > 1:
        ahead = "married-first" if courted[0] in spouses else "richest-first"
        why.append(text(f"diplomacy.why.{ahead}", names=names.names_of(reader, "realm", courted[1:])))
    why += [text("diplomacy.bar.too-rich", realm=reader.name(realm)) for realm in too_rich]
    return _ranked(reader, courted, *why)


def neglected_allies(reader: MapReader, bot: Realm) -> Realms:
    """Returns the allies with under 2 of its Influence: neighbours, then by Base Tax."""
    own = reader.realm_of(bot)
    allies, near = _friendly(reader, bot, reader.partners(own, "allies")), reader.holdings.neighbours(own)
    neglected = [ally for ally in allies if reader.influence_in(bot, ally) < SETTLED_INFLUENCE]
    neglected.sort(key=lambda ally: ally not in near)
    return _ranked(reader, neglected, *(_standing(reader, bot, ally) for ally in neglected[:1] or allies), about=allies)


def allies_to_win_over(reader: MapReader, bot: Realm) -> Realms:
    """Returns, by Base Tax, the allies that it could annex if it had more Influence there."""
    allies = _poor_enough(reader, bot)
    return _ranked(reader, allies, *(_standing(reader, bot, ally) for ally in allies[:1]))


# One realm


def is_ally(reader: MapReader, bot: Realm, realm: str) -> Finding[bool]:
    return Finding(realm in reader.partners(reader.realm_of(bot), "allies"), about=(names.place("realm", realm),))


def has_room(reader: MapReader, bot: Realm, realm: str) -> Finding[bool]:
    areas = reader.influence_order(realm)
    free = next(filter(reader.room, areas), "")
    key, shown = ("room", [free]) if free else ("full", areas)
    why = (text(f"diplomacy.why.{key}", place=names.names_of(reader, "area", shown)),) if shown else ()
    return Finding(bool(free), why, targets.places_of(reader, realm))


def can_ally(reader: MapReader, bot: Realm, realm: str) -> Finding[bool]:
    name, about, allies = reader.name(realm), targets.places_of(reader, realm), reader.partners(realm, "allies")
    bars = {
        "allied": reader.realm_of(bot) in allies,
        "bot-at-war": bot.at_war,
        "at-war": reader.is_at_war(realm),
        "no-alliance-left": len(bot.allies) >= reader.facts.pieces.alliances,
        "too-rich": targets.is_rich_dynamic_npr(reader, realm),
    }
    if bar := next((bar for bar, holds in bars.items() if holds), ""):
        return Finding(False, (text(f"diplomacy.bar.{bar}", realm=name),), about)
    influence, rival = reader.influence_in(bot, realm), next(filter(None, map(reader.seat_of, allies)), None)
    if rival is None:
        return Finding(True, (text("diplomacy.why.free-to-ally", realm=name, count=influence),), about)
    theirs, other = reader.influence_in(rival, realm), reader.name(reader.realm_of(rival))
    why = text("diplomacy.why.rival-ally", realm=name, count=influence, other=other, theirs=theirs)
    return Finding(influence > theirs, (why,), about)


def can_marry(reader: MapReader, bot: Realm, realm: str) -> Finding[bool]:
    bar = _marriage_bar(reader, bot, realm) or (
        "" if _faith(bot.religion) == _faith(reader.religion(realm)) else "faith"
    )
    why = text(f"diplomacy.bar.{bar}" if bar else "diplomacy.why.free-to-marry", realm=reader.name(realm))
    return Finding(not bar, (why,), (names.place("realm", realm),))


def unknown_faith(reader: MapReader, bot: Realm, realm: str = "") -> Finding[str]:
    """Returns that realm, or else a neighbouring ally, if a marriage with it hangs on an unknown religion."""
    realms = [realm] if realm else _neighbouring_allies(reader, bot)
    return Finding(next((r for r in realms if not reader.religion(r) and not _marriage_bar(reader, bot, r)), ""))


def is_richer_than_power(reader: MapReader, bot: Realm, realm: str) -> Finding[bool]:
    return Finding(reader.base_tax(realm) > bot.power, (_tax(reader, realm),), (names.place("realm", realm),))


def chart_has_rich_target(reader: MapReader, bot: Realm) -> Finding[bool]:
    """Returns whether a roll on its Diplomatic chart could give anything that passes step 25, or ends the turn."""
    charts = reader.facts.charts.get(bot.chart)
    if charts is None or not charts.diplomatic.start:
        return Finding(True)
    for node in charts.diplomatic.nodes.values():
        reading = chart_nodes.read_node(reader, bot, "diplomatic", node, reader.game.turn.refused).value
        if reading is None or not (reading.reason or (reading.realm and reader.base_tax(reading.realm) <= bot.power)):
            return Finding(True)
    return Finding(False)


def _marriage_bar(reader: MapReader, bot: Realm, realm: str) -> str:
    own = reader.realm_of(bot)
    bars = {
        "married": realm in reader.partners(own, "marriages"),
        "no-marriage-left": len(bot.marriages) >= reader.facts.pieces.marriages,
        "enemy": realm in reader.enemies(own),
        "faith": not _faith(bot.religion),
    }
    return next((bar for bar, holds in bars.items() if holds), "")


def _faith(religion: str) -> str:
    return "christian" if religion in CHRISTIAN else religion if religion == "muslim" else ""


def _nprs(reader: MapReader) -> tuple[str, ...]:
    return tuple(realm for realm in reader.holdings.realms if reader.is_npr(realm) and not reader.is_distant(realm))


def _friendly(reader: MapReader, bot: Realm, realms: Iterable[str]) -> list[str]:
    """Returns those of some realms that are NPRs of the main map and not its enemies, by Base Tax and then A to Z."""
    enemies = reader.enemies(reader.realm_of(bot))
    counted = (r for r in realms if reader.is_npr(r) and not reader.is_distant(r) and r not in enemies)
    return sorted(counted, key=lambda realm: (-reader.base_tax(realm), realm))


def _neighbouring_allies(reader: MapReader, bot: Realm, *, married: bool = False) -> list[str]:
    own = reader.realm_of(bot)
    allies = set(reader.partners(own, "allies")).intersection(reader.holdings.neighbours(own))
    return _friendly(reader, bot, allies.intersection(reader.partners(own, "marriages")) if married else allies)


def _poor_enough(reader: MapReader, bot: Realm) -> Sequence[str]:
    """Returns the allies that passed step 2 or 4; if that step was overruled, all that it weighed."""
    married = reader.game.turn.target_married
    return poorer_allies(reader, bot, married=married).value or _neighbouring_allies(reader, bot, married=married)


def _rivals_influence(reader: MapReader, bot: Realm, realm: str) -> int:
    return sum(reader.influence_in(rival, realm, imperial=False) for rival in reader.game.opponents(bot))


def _tax(reader: MapReader, realm: str) -> Text:
    return text("diplomacy.why.tax", realm=reader.name(realm), tax=reader.base_tax(realm))


def _standing(reader: MapReader, bot: Realm, realm: str) -> Text:
    count = reader.influence_in(bot, realm)
    return text("diplomacy.why.standing", realm=reader.name(realm), count=count, tax=reader.base_tax(realm))


def _listed(reader: MapReader, key: str, realms: Sequence[str]) -> list[Text]:
    return [text(f"diplomacy.why.{key}", names=names.names_of(reader, "realm", realms))] if realms else []


def _ranked(reader: MapReader, realms: Sequence[str], *why: Text, about: Sequence[str] = ()) -> Realms:
    return Finding(realms, why, tuple(names.place("realm", realm) for realm in about or realms[:1]), _nprs(reader))
