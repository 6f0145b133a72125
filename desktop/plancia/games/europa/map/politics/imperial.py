"""The Elector Areas, and where a bot Emperor's Imperial Influence goes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import AREA_CUBES, MapReader
from plancia.games.europa.map.sharing import shared
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Realm


@shared
def elector_areas(reader: MapReader) -> list[str]:
    """Returns the Areas with the Imperial eagle that hold a member's Capital."""
    return [
        key
        for key, area in reader.geography.areas.items()
        if area.elector
        and any(
            reader.capital_area(realm) == key and reader.is_member(realm) for realm in reader.holdings.owners_in(key)
        )
    ]


def has_electors(reader: MapReader, bot: Realm, count: int) -> Finding[bool]:
    areas = elector_areas(reader)
    why = (text("diplomacy.why.electors", place=names.names_of(reader, "area", areas)),) if areas else ()
    return Finding(len(areas) >= count, why, tuple(names.place("area", area) for area in areas))


@shared
def open_areas(reader: MapReader) -> list[str]:
    """Returns the HRE Areas with a province of an NPR member, which alone take Imperial Influence."""
    return [
        key
        for key, area in reader.geography.areas.items()
        if area.hre
        and key not in reader.state.left_empire
        and any(reader.is_npr(realm) and reader.is_member(realm) for realm in reader.holdings.owners_in(key))
    ]


def plan(reader: MapReader, bot: Realm, placed: Sequence[str] = ()) -> Finding[list[str]]:
    """Returns an Area and a reason for each Imperial cube still to place, once all are lifted and some `placed`."""
    allied = {reader.capital_area(ally) for ally in reader.partners(reader.realm_of(bot), "allies")}
    areas = sorted(open_areas(reader), key=lambda area: area not in allied)
    with_eagle = elector_areas(reader)
    electors, cubes, why = [area for area in areas if area in with_eagle], list(placed), list[Text]()

    def space(area: str) -> int:
        left = reader.game.authority - len(cubes)
        return left and min(_room(reader, area) - cubes.count(area), left)

    def add(area: str, count: int, key: str) -> None:
        cubes.extend([area] * count)
        why.extend([text(f"diplomacy.why.{key}", n=count, place=names.name_of(reader, "area", area))] * count)

    short = {area: _short_of_majority(reader, bot, area) - cubes.count(area) for area in electors}
    for area in sorted(electors, key=short.__getitem__):
        if 0 < short[area] <= space(area):
            add(area, short[area], "majority")
    for key, ranked in (("elector-room", electors), ("imperial-room", areas)):
        for area in ranked:
            add(area, space(area), key)
    return Finding(cubes[len(placed) :], tuple(why))


def redistribute(prompter: Prompter) -> bool:
    """Moves the Imperial cubes that must move, and returns False if the game tracks no map."""
    if (found := prompter.find(plan, sorted)) is None:
        return False
    reader, placed, reasons = MapReader(prompter.facts, prompter.game), list[str](), dict[str, Text]()
    room = {area: _room(reader, area) for area in open_areas(reader)}
    while found and found.value:
        due, why = found.value[0], found.why[0]
        others = tuple(area for area in room if room[area] > placed.count(area))
        question = text("diplomacy.q.imperial", number=len(placed) + 1)
        placed.append(area := prompter.pick_place("area", question, Finding([due], (why,), others=others), known=due))
        reasons.setdefault(area, why if area == due else text("map.why.your-choice"))
        found = Finding(found.value[1:], found.why[1:])
        if area != due:
            found = prompter.find(partial(plan, placed=tuple(placed)), sorted)

    with prompter.map.changing() as reader:
        before, after = Counter(reader.state.imperial), Counter(placed)
        reader.state.imperial = dict(after)
    for verb, moved in (("take", before - after), ("put", after - before)):
        for area, count in sorted(moved.items()):
            step = text(f"diplomacy.{verb}.imperial", n=count, place=names.name_of(reader, "area", area))
            because = [reasons[area]] if verb == "put" else []
            prompter.on_map(step, *because, marks=(names.mark("area", area, "imperial"),))
    if before == after:
        prompter.note(text("diplomacy.step.imperial-stays"), bookkeeping=True)
    return True


@shared
def _room(reader: MapReader, area: str) -> int:
    return AREA_CUBES - sum(reader.cubes(seat, area) for seat in reader.game.seats)


@shared
def _short_of_majority(reader: MapReader, bot: Realm, area: str) -> int:
    """Returns how many more cubes give it more Influence there than any other PR has. A marriage counts as one."""

    def influence(seat: Realm) -> int:
        spouses = reader.partners(reader.realm_of(seat), "marriages")
        return reader.cubes(seat, area) + sum(reader.capital_area(spouse) == area for spouse in spouses)

    return max(map(influence, reader.game.opponents(bot))) + 1 - influence(bot)
