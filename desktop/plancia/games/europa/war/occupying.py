"""Named provinces of the map that are besieged, given back, handed over in a peace or lost to rebels."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from plancia.engine.text import Text, text
from plancia.games.europa.map import names, ownership, tokens
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import REBELS
from plancia.games.europa.map.warfare import uprisings
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import Realm
from plancia.games.europa.war.entered import Entered


def besiege(mat: Mat, provinces: Sequence[str], *why: Text) -> None:
    """Ends any occupation of those provinces, and puts the seat's towns, with Unrest, on those of its enemies."""
    reader, seat = MapReader(mat.facts, mat.game), mat.bot
    realm, held = reader.realm_of(seat), reader.holdings
    give_back(mat, provinces, *why)
    taken = [province for province in provinces if held.owner[province] in reader.enemies(realm)]
    with _changing_towns(mat):
        ownership.note_stand_ins(reader, seat, taken)
        for province in taken:
            reader.state.occupiers[province] = realm
            reader.state.set_count("unrest", province, seat.id, int(seat.bot))
    doubled = reader.state.of("stand-ins", seat.id)

    def kind(province: str) -> str:
        size = "stand-ins" if province in doubled else "large" if held.tax[province] > 1 else "small"
        return f"{size}-on-token" if _takes_token(reader, province) else size

    for how, some in _grouped(taken, kind).items():
        _tell(mat, reader, f"peace.besiege.{how}", some, "large" if how.startswith("large") else "small", why)


def give_back(mat: Mat, provinces: Iterable[str], *why: Text) -> None:
    """Takes whatever towns occupy those provinces off them, with their Unrest. A rebel town takes the owner's along."""
    reader = MapReader(mat.facts, mat.game)
    held = reader.holdings
    occupied = [province for province in provinces if province in held.occupier]
    with _changing_towns(mat):
        for province in occupied:
            del reader.state.occupiers[province]
            if seat := reader.seat_of(held.occupier[province]):
                reader.state.set_count("stand-ins", province, seat.id, 0)
            if seat := seat or reader.seat_of(held.owner[province]):
                reader.state.set_count("unrest", province, seat.id, 0)
    for occupier, some in _grouped(occupied, held.controller).items():
        if seat := reader.seat_of(occupier):
            keys = _grouped(
                some, lambda p: "peace.take.town-and-token" if _takes_token(reader, p) else "peace.take.town"
            )
            for key, those in keys.items():
                _tell(_of(mat, seat), reader, key, those, "small", why)
        else:
            _tell(mat, reader, "peace.take.rebel-town", some, "occupied", why)


def hand_over(mat: Mat, gains: Mapping[str, str], *why: Text) -> None:
    """Gives each province its new owner. An occupier's town stays with its Unrest, and what lay under it goes."""
    give_back(mat, _held_by_others(MapReader(mat.facts, mat.game), gains), *why)
    before = MapReader(mat.facts, mat.game)
    held = before.holdings
    for owner, some in _grouped(gains, held.owner.__getitem__).items():
        if loser := before.seat_of(owner):
            ownership.tell_towns(_of(mat, loser), "take", some, *why)
        elif lord := before.seat_of(held.overlord.get(owner, "")):
            _tell(_of(mat, lord), before, "peace.take.vassal", some, "small", why)
    if marked := [province for province in gains if province in held.occupier and _takes_token(before, province)]:
        _tell(mat, before, "peace.take.token", sorted(marked), "small", why)
    if boosted := [p for p in sorted(gains) if p in before.state.plus_one and before.seat_of(gains[p])]:
        _tell(mat, before, "diplomacy.take.plus-one", boosted, "small", why)
    for realm, some in _grouped(gains, gains.__getitem__).items():
        seat, new = before.seat_of(realm), [province for province in some if province not in held.occupier]
        with _changing_towns(mat) as reader:
            if seat:
                ownership.note_stand_ins(reader, seat, new)
            elif realm and not held.de_jure(realm):  # it comes back as an independent NPR
                reader.state.overlords[realm] = ""
            ownership.set_owner(reader, some, realm)
        if seat:
            ownership.tell_towns(_of(mat, seat), "put", new, *why)
    ownership.settle_borders(mat, before)


def _held_by_others(reader: MapReader, gains: Mapping[str, str]) -> list[str]:
    return [province for province, realm in gains.items() if reader.holdings.occupier.get(province, realm) != realm]


def lose_to_rebels(mat: Mat, provinces: Sequence[str], *why: Text) -> None:
    """Lets rebels take a bot's towns: they occupy its Cores, end its occupations and free the rest, which it claims."""
    reader = MapReader(mat.facts, mat.game)
    realm, held = reader.realm_of(mat.bot), reader.holdings
    give_back(mat, provinces, *why)
    own = [province for province in provinces if held.owner[province] == realm]
    if cores := [province for province in own if reader.core_of(province) == realm]:
        with mat.map.changing():
            reader.state.occupiers |= dict.fromkeys(cores, REBELS)
        _tell(mat, reader, "peace.put.rebel-town", cores, "occupied", why)
    freed = [province for province in own if province not in cores]
    for owner, some in _grouped(freed, lambda province: uprisings.liberator(reader, province)).items():
        place = names.names_of(reader, "province", some)
        reasons = (*why, text("peace.why.freed", place=place, other=reader.name(owner))) if owner else why
        territories = [province for province in some if owner and not reader.core_of(province)]
        hand_over(mat, dict.fromkeys(some, owner), *reasons)
        if territories:
            with mat.map.changing():
                reader.state.dynamic |= dict.fromkeys(territories, owner)
            step = text(
                "peace.put.dynamic", place=names.names_of(reader, "province", territories), other=reader.name(owner)
            )
            mat.on_map(step, marks=tuple(names.place("province", province) for province in territories))
    for area in held.areas_with(freed):
        tokens.place_claim(mat, area, text("europa.claim-why.freed"))


@contextmanager
def _changing_towns(mat: Mat) -> Iterator[MapReader]:
    """Serves as `changing`, and then logs for any bot that its +20 tile comes or goes."""
    had_tile = [(bot, bot.has_income_tile(mat.facts)) for bot in mat.game.bots]
    with mat.map.changing() as reader:
        yield reader
    for bot, had in had_tile:
        mat.of(bot).tell_income_tile(had)


def _takes_token(reader: MapReader, province: str) -> bool:
    """Returns whether occupying a province takes an Occupied token, for want of a PR's piece to stand on."""
    owner = reader.holdings.owner[province]
    return reader.holdings.overlord.get(owner, owner) not in reader.state.realms


def _of(mat: Mat, seat: Realm) -> Mat:
    return Entered(mat.of(seat)) if isinstance(mat, Entered) else mat.of(seat)


def _tell(mat: Mat, reader: MapReader, key: str, provinces: Sequence[str], part: str, why: Sequence[Text]) -> None:
    step = mat.order(key, n=len(provinces), place=names.names_of(reader, "province", provinces))
    marks = (names.mark("province", province, "towns", mat.bot.id) for province in provinces)
    mat.on_map(step, *why, marks=(part, *marks))


def _grouped(provinces: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for province in sorted(provinces):
        groups[key(province)].append(province)
    return groups
