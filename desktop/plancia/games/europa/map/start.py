"""Seats a variant of a 1444 scenario, and lays its pieces out on the map."""

from collections.abc import Collection

from plancia.games.europa import setup
from plancia.games.europa.facts import Facts, Start
from plancia.games.europa.map import ownership, tokens
from plancia.games.europa.map.mats import update_mats
from plancia.games.europa.map.reader import AREA_CUBES, MapReader
from plancia.games.europa.map.scenarios import Seating, Setup, Variant, load_setups
from plancia.games.europa.map.state import MapState
from plancia.games.europa.mat import manpower_due
from plancia.games.europa.state import BondKind, EuropaGame, Options, Realm
from plancia.games.europa.targets.names import realm_key


def new_game(facts: Facts, variant: Variant, people: Collection[str] = ()) -> EuropaGame:
    """Returns a game on the map before its setup, with bots for all realms but `people`. `facts` must have the map."""
    seatings = [seating for seating in variant.realms if not seating.enters_later]
    setups = [load_setups()[seating.setup] for seating in seatings]
    realms = [start.realm for start in setups]
    seats = [_seat(facts, *pair, bot=pair[1].realm not in people) for pair in zip(seatings, setups, strict=True)]
    options = Options(*variant.ages, east=variant.east_board)
    emperor = realms.index(variant.emperor) if variant.emperor in realms else None
    game = setup.new_game(facts, seats, options=options, emperor=emperor)
    game.first_player = next((seat for seat, seating in enumerate(seatings) if seating.first), 0)
    game.authority = variant.imperial_authority or 0
    game.map = state = MapState(realms, empire=variant.imperial_authority is not None, curia=list(variant.curia))

    _deal_provinces(MapReader(facts, game), variant, setups)
    reader = MapReader(facts, game)
    for area in variant.imperial_influence:
        state.imperial[area] = state.imperial.get(area, 0) + 1
    for seat, start in zip(game.seats, setups, strict=True):
        _place_pieces(reader, seat, start)
        _place_bonds(reader, seat, start)
    update_mats(reader)
    for bot in game.bots:
        bot.manpower = max(manpower_due(facts, game, bot), bot.army)
    return game


def _seat(facts: Facts, seating: Seating, start: Setup, *, bot: bool) -> Realm:
    religion = "catholic" if start.religion == "counter_reformed" else start.religion
    figures = Start(army=sum(army.units for army in start.armies), religion=religion)
    seat = setup.new_realm(facts, realm_key(start.realm.replace("_", "-")), figures, seating.colour, bot=bot)
    if bot:
        seat.power = (start.bot_power or seat.power) + seating.extra_power
        seat.prestige, seat.colonists, seat.manpower_tokens = (
            seating.prestige,
            start.colonists,
            start.bot_extra_manpower,
        )
        seat.chart = seat.key if seat.key in facts.charts else ""
    return seat


def _deal_provinces(reader: MapReader, variant: Variant, setups: list[Setup]) -> None:
    state, in_play = reader.state, reader.geography.provinces
    for dynamic in variant.dynamic_nprs:
        if provinces := [province for province in dynamic.provinces if province in in_play]:
            realm = in_play[provinces[0]].realm
            ownership.set_owner(reader, provinces, realm)
            state.dynamic_tokens[realm] = dynamic.tokens
            state.dynamic |= dict.fromkeys(provinces, realm)
    state.plus_one = [province for province in variant.manpower_tokens if province in in_play]
    for seat, start in zip(reader.game.seats, setups, strict=True):
        vassals = [province for province in start.vassal_provinces if province in in_play]
        towns = [province for province in (*start.large, *start.small) if province in in_play]
        ownership.set_owner(reader, [*towns, *vassals] if seat.bot else towns, start.realm)
        sizes = {province: 1 + (province in start.large) for province in towns}
        state.sizes |= {province: size for province, size in sizes.items() if size != in_play[province].tax}
        for realm in {in_play[province].realm for province in vassals if not seat.bot} - {start.realm, ""}:
            state.overlords[realm] = start.realm


def _place_pieces(reader: MapReader, seat: Realm, start: Setup) -> None:
    state, geography = reader.state, reader.geography
    for area, count in start.influence.items():
        if area in geography.areas and reader.takes_influence(area):
            room = AREA_CUBES - state.imperial.get(area, 0) - sum(state.at("influence", area).values())
            state.add("influence", area, seat.id, min(room, count - seat.bot * start.bot_drops_influence.get(area, 0)))
    ships = dict(start.ships)
    if fleet := start.fleet:
        ships[fleet.sea] = ships.get(fleet.sea, 0) + fleet.heavy + fleet.galleys
    for sea in ships.keys() & geography.seas:
        state.add("ships", sea, seat.id, 1 if seat.bot else ships[sea])
    for node in [node for node in start.merchants if node in geography.nodes][: 1 if seat.bot else None]:
        state.add("merchants", node, seat.id, 1)
    for area in (area for area in start.cores if area in geography.areas):
        state.add("cores", area, seat.id, 1)
    claimed = (area for area in start.claims if area in geography.areas)
    seat.claims = [tokens.new_claim(reader, number, area) for number, area in enumerate(claimed, 1)]
    if seat.bot:
        for province in start.unrest:
            state.add("unrest", province, seat.id, 1)
        large = [p for p in reader.holdings.de_jure(start.realm) if reader.holdings.tax[p] > 1]
        ownership.note_stand_ins(reader, seat, large)
    else:
        for army in (army for army in start.armies if army.area in geography.areas):
            state.add("units", army.area, seat.id, army.units)


def _place_bonds(reader: MapReader, seat: Realm, start: Setup) -> None:
    marriages = [realm for realm in start.marriages if not (seat.bot and realm == start.bot_drops_marriage)]
    bonds: dict[BondKind, Collection[str]] = {"allies": start.alliances, "marriages": marriages, "truces": start.truces}
    for kind, realms in bonds.items():
        for realm in (realm for realm in realms if reader.holdings.de_jure(realm)):
            for holder, other in ((seat, realm), (reader.seat_of(realm), start.realm)):
                if holder and not reader.bond(holder, kind, other):
                    getattr(holder, kind).append(tokens.new_bond(reader, other))
