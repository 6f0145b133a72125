"""Changes the lawful owner of provinces, with all that follows from it."""

from collections.abc import Sequence

from plancia.engine.text import Text, text
from plancia.games.europa import places
from plancia.games.europa.map import names, tokens
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import BONDS, Realm


def give_towns(mat: Mat, provinces: Sequence[str], *why: Text, headline: Text | None = None) -> None:
    """Makes provinces a seat's own, and has its towns put on those that it does not occupy already."""
    before = MapReader(mat.facts, mat.game)
    realm = before.realm_of(mat.bot)
    new = [province for province in provinces if province not in before.holdings.towns(realm)]
    with mat.map.changing():
        note_stand_ins(before, mat.bot, new)
        set_owner(before, provinces, realm)
    tell_towns(mat, "put", new, *why, headline=headline)
    settle_borders(mat, before)


def set_owner(reader: MapReader, provinces: Sequence[str], realm: str) -> None:
    """Sets the lawful owner and ends any occupation. Call it within `changing`, and `settle_borders` afterwards.

    Towns of other seats go with their Unrest. A PR's gain loses its +1 token, and a new colony is a Small Town.
    """
    state, seat = reader.state, reader.seat_of(realm)
    for province in provinces:
        state.owners[province] = realm
        if realm == reader.geography.provinces[province].realm:
            del state.owners[province]
        state.occupiers.pop(province, None)
        if not realm:
            state.sizes.pop(province, None)
        elif not reader.holdings.tax[province]:
            state.sizes[province] = 1
        if seat and province in state.plus_one:
            state.plus_one.remove(province)
        for other in (other for other in reader.game.seats if other is not seat):
            state.set_count("unrest", province, other.id, 0)
            state.set_count("stand-ins", province, other.id, 0)


def note_stand_ins(reader: MapReader, seat: Realm, provinces: Sequence[str]) -> None:
    """Marks, within `changing`, those of a bot's new provinces for which it has no Large Town left."""
    large = [province for province in provinces if reader.holdings.tax[province] > 1]
    for province in large[max(0, reader.facts.pieces.large_towns - seat.large) :] if seat.bot else ():
        reader.state.set_count("stand-ins", province, seat.id, 1)


def tell_towns(mat: Mat, verb: str, provinces: Sequence[str], *why: Text, headline: Text | None = None) -> None:
    """Logs that a seat's towns are "put" on provinces or taken ("take") off them, one move for each size."""
    reader = MapReader(mat.facts, mat.game)
    doubled = reader.state.of("stand-ins", mat.bot.id)
    sizes = {p: "stand-ins" if p in doubled else "large" if reader.holdings.tax[p] > 1 else "small" for p in provinces}
    for size in ("large", "stand-ins", "small"):
        if some := [province for province in provinces if sizes[province] == size]:
            step = mat.order(f"map.{verb}.{size}", n=len(some), place=names.names_of(reader, "province", some))
            marks = (names.mark("province", province, "towns", mat.bot.id) for province in some)
            mat.on_map(step, *why, marks=("large" if size == "large" else "small", *marks), headline=headline)
            why = ()


def settle_borders(mat: Mat, before: MapReader) -> None:
    """Applies what follows from the changes of owner since `before`: to cubes, realms that are gone and the HRE."""
    now = MapReader(mat.facts, mat.game)
    changed = [province for province, owner in now.holdings.owner.items() if owner != before.holdings.owner[province]]
    for area in now.holdings.areas_with(changed):
        if not now.takes_influence(area):
            _clear_cubes(mat, now, area)
        _check_empire(mat, before, now, area)
    for realm in sorted(set(before.holdings.realms) - set(now.holdings.realms)):
        _remove_realm(mat, before, realm)


def _clear_cubes(mat: Mat, reader: MapReader, area: str) -> None:
    """Clears an Area with one move, which also covers any cubes of people's that the app does not know of."""
    state, seats = reader.state, list(reader.state.at("influence", area))
    if not (seats or state.imperial.get(area) or (state.acted and not reader.geography.is_distant(area))):
        return
    with mat.map.changing():
        state.imperial.pop(area, None)
        for seat in seats:
            state.set_count("influence", area, seat, 0)
    step = text("map.take.all-cubes", place=names.name_of(reader, "area", area))
    marks = [names.mark("area", area, "influence", seat) for seat in seats] or [names.place("area", area)]
    mat.on_map(step, text("map.why.all-owned"), marks=tuple(marks))


def _remove_realm(mat: Mat, before: MapReader, realm: str) -> None:
    why = text("map.why.realm-gone", realm=before.name(realm))
    for seat in mat.game.seats if before.seat_of(realm) is None else ():
        for kind in BONDS:
            if bond := before.bond(seat, kind, realm):
                tokens.remove_bond(mat.of(seat), kind, bond, why, before=before)
    with mat.map.changing() as now:
        freed = [vassal for vassal in before.holdings.vassals(realm) if now.holdings.de_jure(vassal)]
        now.state.overlords |= dict.fromkeys(freed, "")
    if freed:
        mat.note(text("map.step.vassals-free", names=names.names_of(now, "realm", freed)), why)


def _check_empire(mat: Mat, before: MapReader, now: MapReader, area: str) -> None:
    """Lets an Area leave the HRE when outsiders own all of its Imperial provinces, and return when members do."""
    imperial = [p for p in now.geography.provinces_in[area] if now.geography.provinces[p].hre]
    if not (now.state.empire and imperial):
        return
    inside = [before.is_member(now.holdings.owner[province]) for province in imperial if now.holdings.owner[province]]
    has_left = area in now.state.left_empire
    if not (all(inside) if has_left else not any(inside)):
        return
    game, old = mat.game, mat.game.authority
    with mat.map.changing():
        now.state.left_empire = sorted(set(now.state.left_empire) ^ {area})
    game.authority = min(max(old + (1 if has_left else -1), 0), len(mat.facts.authority.power) - 1)
    step = text("map.step.rejoins" if has_left else "map.step.leaves", place=names.name_of(now, "area", area))
    mat.on_map(step, marks=(names.place("area", area),))
    if game.authority != old:
        moved = text("europa.move.authority", old=old, new=game.authority)
        mat.table.tell(moved, back=text("europa.back", step=moved), marks=[places.EMPIRE])
