"""Finds the realm that a node of a target chart points at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.facts import Area, MapFacts, PrintedRealm, Province
from plancia.games.europa.map.politics import targets
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.realm_names import folded
from plancia.games.europa.state import Realm
from plancia.games.europa.targets.chart import ChartKind, Node
from plancia.games.europa.targets.exclusions import FAITHS
from plancia.games.europa.targets.names import special_key

_SPECIAL_AREAS = {"npr-in-ireland": "ireland", "npr-all-ireland": "ireland", "npr-in-moscow": "moscow_ryazan"}
_REASONS_SHOWN = 3
_folded = cache(folded)


@dataclass(frozen=True)
class Reading:
    """Holds what a node gives on the map."""

    reason: str = ""
    """Why it gives no valid target, as in the messages `targets.no.<reason>`."""
    realm: str = ""
    """The target, or the one realm that was ruled out. A valid reading without one is a vacant Territory."""
    substitute: str = ""
    also: tuple[str, ...] = ()


def id_on_map(printed: MapFacts, node: Node) -> str:
    """Returns the id of the realm, province or Area that a node names; empty if the map has no such name."""
    tables: Mapping[str, Mapping[str, PrintedRealm | Province | Area]] = {
        "realm": printed.realms,
        "owner_of": printed.provinces,
        "realms_in": printed.areas,
    }
    table, wanted = tables.get(node.kind, {}), folded(node.name)
    named = (key for key, each in table.items() if _folded(each.name) == wanted)
    otherwise = (key for key, each in table.items() if wanted in map(_folded, (key.replace("_", " "), *each.aliases)))
    return next(named, "") or next(otherwise, "")


def area_named(reader: MapReader, bot: Realm, node: Node) -> str:
    """Returns the Area in play to which a node points, where a Claim then goes; empty if it points to none."""
    key, special = id_on_map(reader.printed, node), special_key(node)
    if special == "realm-at-home":
        return reader.capital_area(reader.realm_of(bot))
    if key and node.kind == "owner_of":
        return reader.geography.area_of(key) if key in reader.geography.provinces else ""
    area = key if node.kind == "realms_in" else _SPECIAL_AREAS.get(special, "")
    return area if area in reader.geography.areas else ""


def tried_key(kind: ChartKind, realm: str) -> str:
    """Returns the entry of `Scratch.refused` for a realm, which several nodes may point at."""
    return f"{kind}/{realm}"


def read_node(
    reader: MapReader, bot: Realm, kind: ChartKind, node: Node, refused: Sequence[str] = ()
) -> Finding[Reading | None]:
    """Returns what a node gives; None if the map cannot say. Realms whose `tried_key` is `refused` are passed over."""
    key, geography, held = id_on_map(reader.printed, node), reader.geography, reader.holdings
    if not key and not special_key(node):
        return Finding(None)
    if node.kind == "owner_of" and key in geography.provinces and not held.owner[key]:
        return _read_territory(reader, bot, key)
    if node.kind == "realm" and not held.de_jure(key):
        capital = reader.printed.realms[key].capital
        if not held.owner.get(capital):
            return Finding(Reading("absent"))
        if kind == "diplomatic":
            return Finding(Reading("annexed"), about=(names.place("province", capital),))
        return _judge(reader, bot, kind, node, refused, held.owner[capital], "annexed")
    if node.kind in ("owner_of", "realms_in") and not area_named(reader, bot, node):
        return Finding(Reading("east"))
    found = [_judge(reader, bot, kind, node, refused, realm) for realm in _candidates(reader, bot, node, key)]
    valid = [each for each in found if each.value is None or not each.value.reason]
    if special_key(node) == "npr-all-ireland" and len(valid) > 1:
        # They are attacked as one, so MILITARY 7 cannot turn down only some of them.
        valid = [f for f in valid if f.value and not targets.war_bar(reader, bot, f.value.realm).value] or valid
        first, *also = dict.fromkeys(each.value.realm for each in valid if each.value)
        return _joined(Reading(realm=first, also=tuple(also)), valid)
    return (valid or found)[0] if valid or len(found) == 1 else _joined(Reading("nobody"), found[:_REASONS_SHOWN])


def _joined(reading: Reading, found: Sequence[Finding[Reading | None]]) -> Finding[Reading | None]:
    why = tuple(line for each in found for line in each.why)
    return Finding(reading, why, tuple(dict.fromkeys(place for each in found for place in each.about)))


def _read_territory(reader: MapReader, bot: Realm, province: str) -> Finding[Reading | None]:
    about = (names.place("province", province),)
    if not bot.quest:
        return Finding(Reading("unowned"), (text("diplomacy.why.no-quest"),), about)
    return Finding(Reading("" if reader.may_claim(bot, reader.geography.area_of(province)) else "claimed"), about=about)


def _candidates(reader: MapReader, bot: Realm, node: Node, key: str) -> list[str]:
    """Returns the realms that a node can mean, in the order in which they are tried."""
    if node.kind in ("realm", "owner_of"):
        return [key if node.kind == "realm" else reader.holdings.owner[key]]
    special, area = special_key(node), area_named(reader, bot, node)
    if special == "opponent-electors":
        counts = {realm: _elector_areas_held(reader, realm) for realm in reader.state.realms}
        rivals = (realm for realm, count in counts.items() if count >= 2 and realm != reader.realm_of(bot))
        return sorted(rivals, key=lambda realm: (-counts[realm], realm))
    if special.startswith("npr-by-"):
        owners = {reader.holdings.owner[province] for province in _provinces_by(reader, special)}
        return sorted(filter(reader.is_npr, owners), key=lambda realm: (-reader.base_tax(realm), realm))
    realms = reader.realm_order(area) if area else []
    if special.startswith("npr-"):
        return [r for r in realms if reader.is_npr(r) and (special != "npr-in-moscow" or reader.base_tax(r) == 1)]
    return realms


def _provinces_by(reader: MapReader, special: str) -> set[str]:
    geography = reader.geography
    if special == "npr-by-channel":
        return set(geography.ports_on.get("english_channel", ()))
    there = geography.provinces_in.get(special.removeprefix("npr-by-"), ())
    return {near for province in there for near in geography.next_to(province, by_sea=special == "npr-by-leon")}


def _elector_areas_held(reader: MapReader, realm: str) -> int:
    held = reader.holdings
    provinces = [*held.towns(realm), *(province for vassal in held.vassals(realm) for province in held.de_jure(vassal))]
    return sum(reader.geography.areas[area].elector for area in held.areas_with(provinces))


def _judge(
    reader: MapReader, bot: Realm, kind: ChartKind, node: Node, refused: Sequence[str], realm: str, substitute: str = ""
) -> Finding[Reading | None]:
    """Judges one realm, or on the Military chart its overlord."""
    why: tuple[Text, ...] = ()
    if kind == "military" and (overlord := reader.holdings.overlord.get(realm)):
        why = (text("diplomacy.why.vassal-of", realm=reader.name(realm), other=reader.name(overlord)),)
        realm, substitute = overlord, substitute or "vassal"
    bar = (targets.military_bar if kind == "military" else targets.diplomatic_bar)(reader, bot, realm)
    if not bar.value and tried_key(kind, realm) in refused:
        bar = targets.barred(reader, realm, "tried")
    if not bar.value and node.only_if:
        if node.only_if in FAITHS and not reader.religion(realm) and not reader.is_distant(realm):
            return Finding(None)
        bar = targets.barred(reader, realm, "" if _meets_condition(reader, bot, node, realm) else node.only_if)
    tax = text("diplomacy.why.tax", realm=reader.name(realm), tax=reader.base_tax(realm))
    figures = bar.why or (targets.as_foe(reader, realm) if kind == "military" else tax,)
    return Finding(Reading(bar.value, realm, substitute), (*why, *figures), bar.about)


def _meets_condition(reader: MapReader, bot: Realm, node: Node, realm: str) -> bool:
    if node.only_if in FAITHS:
        return reader.religion(realm) in FAITHS[node.only_if]
    return realm in reader.holdings.neighbours(reader.realm_of(bot), by_sea=False)
