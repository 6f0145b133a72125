"""Turns an NPR into a bot in the middle of a game."""

from plancia.engine.text import Text, text
from plancia.games.europa.map import names, ownership
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import checklist, opening
from plancia.games.europa.map.starts.scenarios import Setup
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import BONDS, Bond, BondKind, EuropaGame, Realm


def enter_on_map(mat: Mat, setup: Setup, headline: Text) -> None:
    """Turns what the realm and its vassals own now into towns, and places the rest of its start where it fits."""
    assert mat.game.map is not None
    state, realm = mat.game.map, setup.realm
    state.realms[mat.bot.id : mat.bot.id + 1] = [realm]  # a new seat, or one that changes hands
    before = MapReader(mat.facts, mat.game)
    held = before.holdings
    provinces = [province for each in (realm, *held.vassals(realm)) for province in held.de_jure(each)]
    with mat.map.changing():
        occupiers = dict(state.occupiers)
        ownership.set_owner(before, [province for province in provinces if province not in occupiers], realm)
        state.owners |= {p: realm for p in provinces if p in occupiers and held.owner[p] != realm}
        if realm in held.overlord:
            state.overlords[realm] = ""
        if state.dynamic_tokens.pop(realm, None):
            state.dynamic = {province: marked for province, marked in state.dynamic.items() if marked != realm}
            mat.on_map(mat.say("scenario.take.dynamic"), headline=headline)
        known = inherit_bonds(mat.game, mat.bot, realm)
        now = MapReader(mat.facts, mat.game)
        opening.place_pieces(now, mat.bot, setup)
        opening.place_bonds(now, mat.bot, setup)
    ownership.settle_borders(mat, before)
    _clear_cubes(mat, held.areas_with(provinces))
    checklist.tell_pieces(mat, headline, known=[(kind, now.realm_of(seat)) for kind, seat in known])


def _clear_cubes(mat: Mat, areas: list[str]) -> None:
    """Takes the cubes out of those Areas in which no NPR is left."""
    with mat.map.changing() as reader:
        state = reader.state
        closed = [
            a for a in areas if not reader.takes_influence(a) and (state.at("influence", a) or a in state.imperial)
        ]
        for area in closed:
            state.imperial.pop(area, None)
            for seat in list(state.at("influence", area)):
                state.set_count("influence", area, seat, 0)
    if closed:
        step = text("map.take.all-cubes", place=names.names_of(reader, "area", closed))
        mat.on_map(step, text("map.why.all-owned"), marks=tuple(names.place("area", area) for area in closed))


def inherit_bonds(game: EuropaGame, seat: Realm, realm: str) -> list[tuple[BondKind, Realm]]:
    """Turns the others' bonds with the realm as an NPR into bonds with its seat, and returns them."""
    inherited = []
    for other in game.opponents(seat):
        for kind in BONDS:
            for bond in (bond for bond in getattr(other, kind) if bond.seat is None and bond.realm == realm):
                bond.seat, bond.realm, bond.name, bond.strength, bond.active = seat.id, "", "", None, False
                lost = Bond(seat=other.id, lost_large=bond.taken_large, lost_small=bond.taken_small)
                getattr(seat, kind).append(lost)
                seat.occupied += lost.lost_large + lost.lost_small
                inherited.append((kind, other))
    return inherited
