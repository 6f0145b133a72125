"""Whom a bot attacks and who joins in: MILITARY 2b to 16, and the calls to arms."""

from collections.abc import Iterable, Sequence

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.politics import targets
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare.forces import NPR_EMPEROR
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

INFLUENCE_TO_CALL = 2
MUSLIM_PROVINCES = 2


def owners_to_attack(reader: MapReader, bot: Realm, *, area: str) -> Finding[Sequence[str]]:
    """Ranks the other owners in an Area, a vassal by its overlord: Opponents, the strongest, realm order."""
    owners = dict.fromkeys(reader.holdings.overlord.get(realm, realm) for realm in reader.realm_order(area))
    return _by_strength(reader, bot, [realm for realm in owners if realm != reader.realm_of(bot)])


def battlegrounds(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the Battlegrounds next to a bot that hold another realm's province."""
    held, realm = reader.holdings, reader.realm_of(bot)
    near = set(reader.state.battlegrounds).intersection(held.adjacent_areas(realm))
    ranked = held.best_areas(area for area in near if set(held.owners_in(area)) - {realm})
    why = [text("military.why.battleground", place=names.name_of(reader, "area", area)) for area in ranked[:1]]
    others = tuple(area for area in reader.geography.areas if set(held.owners_in(area)) - {realm})
    return Finding(ranked, tuple(why or [text("military.why.no-battleground")]), others=others)


def successions(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the realms with a bot's disputed marriage on a Capital next to it: Opponents, the strongest, A to Z."""
    near = reader.holdings.adjacent_areas(reader.realm_of(bot))
    disputed = sorted(filter(None, (reader.other(bond) for bond in bot.marriages if bond.disputed)))
    found = _by_strength(reader, bot, [realm for realm in disputed if reader.capital_area(realm) in near])
    return found if found.value else Finding([], (text("military.why.no-succession"),), others=found.others)


def casus_belli(reader: MapReader, bot: Realm, *, realm: str) -> Finding[bool]:
    has = targets.has_casus_belli(reader, bot, realm)
    why = text("military.why.casus-belli" if has else "military.why.no-casus-belli", realm=reader.name(realm))
    return Finding(has, (why,), (names.place("realm", realm),))


def crusade_areas(reader: MapReader, bot: Realm, *, realm: str) -> Finding[Sequence[str]]:
    """Ranks a realm's Areas in which Muslims own two provinces or more: those next to the bot, then the best."""
    held, near = reader.holdings, reader.holdings.adjacent_areas(reader.realm_of(bot))

    def muslim_provinces(area: str) -> int:
        return sum(len(held.owned_in(r, area)) for r in held.owners_in(area) if reader.religion(r) == "muslim")

    areas = [area for area in held.best_areas(held.areas(realm)) if muslim_provinces(area) >= MUSLIM_PROVINCES]
    ranked = sorted(areas, key=lambda area: area not in near)
    why = [
        text("military.why.crusade-area", place=reader.printed.areas[a].name, count=muslim_provinces(a))
        for a in ranked[:1]
    ]
    return Finding(ranked, tuple(why), others=tuple(held.areas(realm)))


def is_too_strong(reader: MapReader, bot: Realm, *, realms: Sequence[str]) -> Finding[bool]:
    """Answers MILITARY 8 for realms that are attacked together."""
    strength, named = sum(map(reader.strength, realms)), names.names_of(reader, "realm", realms)
    why = text("military.why.strengths", realm=named, strength=strength, own=bot.manpower)
    return Finding(strength >= 2 * bot.manpower, (why,), _about(realms))


def outnumbers(reader: MapReader, bot: Realm, *, realms: Sequence[str]) -> Finding[bool]:
    """Answers MILITARY 16."""
    strength, named = sum(map(reader.strength, realms)), names.names_of(reader, "realm", realms)
    why = text("military.why.army-against", realm=named, strength=strength, army=bot.army)
    return Finding(bot.army >= 2 * strength, (why,), _about(realms))


def strongest_enemy(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks the realms at war with a bot that still own a province: Opponents, the strongest, A to Z."""
    enemies = reader.partners(reader.realm_of(bot), "wars")
    found = _by_strength(reader, bot, list(filter(reader.holdings.owned, enemies)) or enemies)
    why = found.why if len(found.about) > 1 else (text("military.why.only-enemy"),)
    return Finding(found.value, why, found.about, tuple(enemies))


def offensive_allies(reader: MapReader, bot: Realm, *, realms: Sequence[str]) -> Finding[list[str]]:
    """Finds the NPR allies that a bot calls against those realms: at peace, next to one, and with 2 Influence."""
    near = [ally for ally in neighbouring_allies(reader, bot, realms=realms).value if reader.is_npr(ally)]
    called = [ally for ally in near if reader.influence_in(bot, ally) >= INFLUENCE_TO_CALL]
    return Finding(called, (text("military.why.offensive-allies"),), _about(near))


def neighbouring_allies(reader: MapReader, bot: Realm, *, realms: Sequence[str]) -> Finding[list[str]]:
    """Finds a bot's allies that are next to one of those realms, an NPR only if it is at peace."""
    near = {neighbour for realm in realms for neighbour in reader.holdings.neighbours(realm)}
    allies = [ally for ally in reader.partners(reader.realm_of(bot), "allies") if ally in near and ally not in realms]
    free = [ally for ally in allies if reader.seat_of(ally) or not reader.is_at_war(ally)]
    return Finding(free, about=_about(free))


def empire_defends(reader: MapReader, emperor: Realm, *, aggressor: str, target: str) -> Finding[bool | None]:
    """Finds whether the Emperor is called to a war. None leaves it to a Casus Belli that the app cannot see.

    The realm that it is run for does not matter, since the Emperor may be an NPR.
    """
    game, crowned, attacker = reader.game, emperor_of(reader), reader.seat_of(aggressor)
    about = _about([aggressor, target])
    why: tuple[Text, ...] = (text("military.why.no-subject", realm=reader.name(target)),)
    if not (crowned and game.authority and reader.is_member(target)):
        return Finding(False, why, about)
    enemies = reader.enemies(crowned)
    if crowned == aggressor or target in enemies or (crowned != target and aggressor in enemies):
        return Finding(False, (text("military.why.emperor-involved"),), about)
    if not reader.is_member(aggressor):
        return Finding(True, (text("military.why.outsider", realm=reader.name(aggressor)),), about)
    why = (text("military.why.member", realm=reader.name(aggressor)),)
    if game.emperor is None or not game.seats[game.emperor].bot or crowned == target:
        return Finding(False, why, about)
    if attacker is None or not attacker.bot:
        return Finding(None, why, about)
    found = casus_belli(reader, attacker, realm=target)
    return Finding(not found.value, (*why, *found.why), about)


def emperor_of(reader: MapReader) -> str:
    """Returns the Emperor's realm; empty if there is none on the map."""
    if reader.game.emperor is not None:
        return reader.state.realms[reader.game.emperor]
    return NPR_EMPEROR if reader.state.empire and reader.is_npr(NPR_EMPEROR) else ""


def any_target(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    """Ranks no realm, for a war whose target only the player knows."""
    return Finding([], others=tuple(attackable(reader, bot)))


def attackable(reader: MapReader, seat: Realm | None) -> list[str]:
    """Returns the PRs and NPRs other than a seat's own realm."""
    own = reader.realm_of(seat) if seat else ""
    return [realm for realm in reader.holdings.realms if realm != own and realm not in reader.holdings.overlord]


def _by_strength(reader: MapReader, bot: Realm, realms: list[str]) -> Finding[Sequence[str]]:
    """Ranks Opponents first, and the strongest first, keeping the given order among equals."""
    rivals = [realm for realm in realms if reader.seat_of(realm)] or realms
    ranked = sorted(rivals, key=lambda realm: -reader.strength(realm)) if len(rivals) > 1 else rivals
    why = [targets.as_foe(reader, realm) for realm in ranked[:1]]
    if len(ranked) > 1:
        figures = [text("domestic.figure", name=reader.name(realm), count=reader.strength(realm)) for realm in ranked]
        why = [text("military.why.strongest", figures=list(figures))]
    elif len(realms) > 1:
        why = [text("military.why.opponent-first")]
    return Finding(ranked, tuple(why), _about(realms), tuple(attackable(reader, bot)))


def _about(realms: Iterable[str]) -> tuple[str, ...]:
    return tuple(names.place("realm", realm) for realm in realms)
