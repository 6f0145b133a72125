"""Lays the realms' starts out on the map."""

from collections.abc import Sequence

from plancia.games.europa.facts import Facts
from plancia.games.europa.map import ownership, tokens
from plancia.games.europa.map.mats import update_mats
from plancia.games.europa.map.reader import AREA_CUBES, MapReader
from plancia.games.europa.map.starts.scenarios import Setup, Variant
from plancia.games.europa.mat import half
from plancia.games.europa.state import BondKind, EuropaGame, Realm


def lay_out(facts: Facts, game: EuropaGame, variant: Variant, starts: Sequence[Setup]) -> None:
    """Fills an empty map. Where starts overlap, a town wins over a vassal, and an NPR allies with the earlier seat."""
    _deal_provinces(MapReader(facts, game), variant, starts)
    _settle_vassals(MapReader(facts, game), starts)
    reader = MapReader(facts, game)
    for area in variant.imperial_influence:
        reader.state.imperial[area] = reader.state.imperial.get(area, 0) + 1
    for seat, seating, start in zip(game.seats, variant.starting, starts, strict=True):
        if not reader.printed.realms[start.realm].capital:
            reader.state.capitals[start.realm] = reader.capital(start.realm)
        place_pieces(reader, seat, start)
        place_bonds(reader, seat, start)
        if not seat.bot:
            _note_totals(reader, seat, start, seating.prestige)
    update_mats(reader)


def _deal_provinces(reader: MapReader, variant: Variant, starts: Sequence[Setup]) -> None:
    state, in_play = reader.state, reader.geography.provinces
    for dynamic in variant.dynamic_nprs:
        if provinces := [province for province in dynamic.provinces if province in in_play]:
            realm = in_play[provinces[0]].realm
            ownership.set_owner(reader, provinces, realm)
            state.dynamic_tokens[realm] = dynamic.tokens
            state.dynamic |= dict.fromkeys(provinces, realm)
    state.plus_one = [province for province in variant.manpower_tokens if province in in_play]
    for bot in reader.game.bots:
        start = starts[bot.id]
        ownership.set_owner(reader, [p for p in start.vassal_provinces if p in in_play], start.realm)
    for start in starts:
        towns = [province for province in start.towns if province in in_play]
        ownership.set_owner(reader, towns, start.realm)
        sizes = {province: 1 + (province in start.large) for province in towns}
        # Against the Tax as printed, so that a value which the player has mended holds.
        state.sizes |= {p: size for p, size in sizes.items() if size != reader.printed.provinces[p].tax}


def _settle_vassals(reader: MapReader, starts: Sequence[Setup]) -> None:
    """Gives each person the vassals that their start lists, and frees any other that is printed as a seat's."""
    state, held = reader.state, reader.holdings
    lords = {vassal: "" for vassal, lord in held.overlord.items() if lord in state.realms}
    for start in (starts[person.id] for person in reader.game.people):
        vassals = {held.owner.get(province, "") for province in start.vassal_provinces} - {*state.realms, ""}
        lords |= dict.fromkeys(sorted(vassals), start.realm)
    state.overlords |= {vassal: lord for vassal, lord in lords.items() if lord != held.overlord.get(vassal, "")}


def place_pieces(reader: MapReader, seat: Realm, start: Setup) -> None:
    """Places all of a start that there is room for, but its towns and bonds."""
    state, geography = reader.state, reader.geography
    for area, count in start.influence.items():
        if area in geography.areas and reader.takes_influence(area):
            room = AREA_CUBES - state.imperial.get(area, 0) - sum(state.at("influence", area).values())
            state.add("influence", area, seat.id, min(room, count))
    ships = dict(start.ships)
    if fleet := start.fleet:
        ships[fleet.sea] = ships.get(fleet.sea, 0) + fleet.heavy + fleet.galleys
    for sea in (sea for sea in ships if sea in geography.seas):
        state.add("ships", sea, seat.id, 1 if seat.bot else ships[sea])
    for node in [node for node in start.merchants if node in geography.nodes][: 1 if seat.bot else None]:
        state.add("merchants", node, seat.id, 1)
    for area in (area for area in start.cores if area in geography.areas):
        state.add("cores", area, seat.id, 1)
    claimed = [area for area in start.claims if area in geography.areas and reader.may_claim(seat, area)]
    seat.claims = [tokens.new_claim(reader, number, area) for number, area in enumerate(claimed, 1)]
    if seat.bot:
        towns = reader.holdings.de_jure(start.realm)
        for province in (province for province in start.unrest if province in towns):
            state.add("unrest", province, seat.id, 1)
        ownership.note_stand_ins(reader, seat, towns)
    else:
        for army in (army for army in start.armies if army.area in geography.areas):
            state.add("units", army.area, seat.id, army.units)


def place_bonds(reader: MapReader, seat: Realm, start: Setup) -> None:
    """Gives a seat those bonds of its start that are possible. One with another seat is kept on both."""
    bonds: dict[BondKind, Sequence[str]] = {
        "allies": start.alliances,
        "marriages": start.marriages,
        "truces": start.truces,
    }
    for kind, realms in bonds.items():
        for realm in (realm for realm in realms if _may_bind(reader, seat, kind, realm)):
            getattr(seat, kind).append(tokens.new_bond(reader, realm))
            if other := reader.seat_of(realm):
                getattr(other, kind).append(tokens.new_bond(reader, start.realm))


def _may_bind(reader: MapReader, seat: Realm, kind: BondKind, realm: str) -> bool:
    other, pieces = reader.seat_of(realm), reader.facts.pieces
    if reader.bond(seat, kind, realm) or reader.bond(seat, "wars", realm) or not reader.holdings.de_jure(realm):
        return False
    if kind == "truces":
        return True
    most = pieces.alliances if kind == "allies" else pieces.marriages
    if any(len(getattr(holder, kind)) >= most for holder in (seat, other) if holder):
        return False
    return bool(other) or kind != "allies" or (reader.is_npr(realm) and not reader.partners(realm, "allies"))


def _note_totals(reader: MapReader, person: Realm, start: Setup, prestige: int) -> None:
    """Notes a person's first figures. No source gives the Manpower of vassals, so with any they count as stale."""
    game, held = reader.game, reader.holdings
    taxes = [held.tax[province] for province in held.de_jure(start.realm)]
    crown = game.authority if game.emperor == person.id else 0
    strength = taxes.count(2) + half(taxes.count(1)) + crown + start.extra_manpower
    reader.state.totals.setdefault("strength", {})[person.id] = strength
    reader.state.totals.setdefault("unrest", {})[person.id] = len(start.unrest)
    reader.state.totals.setdefault("prestige", {})[person.id] = prestige
    if held.vassals(start.realm):
        reader.state.note_action(person.id)
