"""Asks where on the map pieces have come or gone, when only their number is known."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, cast, get_args

from plancia.engine.forms import NONE
from plancia.engine.questions import Option, Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import event_effects, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names, tokens
from plancia.games.europa.map.edits import bonds, land, pieces
from plancia.games.europa.map.reader import AREA_CUBES, MapReader
from plancia.games.europa.map.state import REBELS, Piece
from plancia.games.europa.mat import EnteredMat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import BONDS, BondKind, EuropaGame, Realm

Counted = Literal["influence", "ships", "unrest", "cores", "rebels", "large", "small", "cardinals", "army_on_map"]
COUNTED: tuple[Counted, ...] = get_args(Counted)
"""The fields of a mat whose changes the tracker takes back."""
Part = Literal[
    Counted, "grown", "occupied", "colonial_towns", "merchant", "claims", "allies", "marriages", "wars", "truces"
]
""""grown" counts the Small Towns that have become Large ones."""
PROPOSED = "proposed"
_TOWNS = ("large", "small", "colonial_towns")


@dataclass(frozen=True)
class _Offer:
    """Holds the places where one piece may have come or gone, and the means to note one."""

    kind: names.PlaceKind
    likely: Sequence[str]
    """The rules' own choice comes first."""
    others: Collection[str]
    store: Callable[[str], object]
    piece: str
    """As a mark names it."""
    proposes: bool = True
    """Whether any rule orders the likely places."""


def first_to_leave(reader: MapReader, bot: Realm, piece: Piece) -> list[str]:
    """Returns a place for each such piece of a bot: Unrest from the best town, and Influence from the worst Area."""
    if piece == "unrest":
        return reader.restless_towns(bot)
    counts = reader.state.of(piece, bot.id)
    places = reader.holdings.worst_areas(counts) if piece == "influence" else counts
    return [place for place in places for _ in range(counts[place])]


def unplaced(bot: Realm) -> dict[Part, int]:
    """Returns how many of a bot's Claims lack an Area, and how many of each kind of bond lack a realm."""
    nameless: dict[Part, int] = {k: sum(b.seat is None and not b.realm for b in getattr(bot, k)) for k in BONDS}
    return nameless | {"claims": sum(not claim.area for claim in bot.claims)}


@procedure("locate-pieces")
def locate(table: EuropaTable, game: EuropaGame, seat: int, part: Part, change: int) -> None:
    """Asks for the place of one piece that a mat has gained or lost, and then of the next. The player may decline."""
    prompter, sign = Prompter(table, game, seat, "mat"), 1 if change > 0 else -1
    if game.map is None:
        _count_only(EnteredMat(table, game, seat, "mat"), part, change)
        return
    if part == "cardinals":  # the Curia's order leaves no choice
        pieces.set_cardinals(prompter, prompter.take_cubes(change) if change > 0 else change)
        prompter.note(prompter.say("europa.step.now", figure=words.figure(part), count=prompter.bot.cardinals))
        return
    if (part, sign) == ("army_on_map", -1):
        pieces.set_army(prompter, "")
        return
    reader, what = MapReader(table.facts, game), text(f"mapedit.piece.{part}")
    offer = _offer(prompter, reader, part, sign)
    place = _ask(prompter, reader, prompter.say(f"mapedit.ask.{'put' if sign > 0 else 'taken'}", what=what), offer)
    if not place:
        _take_back(prompter, part, change)
        prompter.note(prompter.say("mapedit.step.not-located", what=what))
        return

    offer.store(place)
    name = names.name_of(reader, offer.kind, place)
    step = prompter.say(f"mapedit.step.{'put' if sign > 0 else 'taken'}", what=what, place=name)
    mark = ("province", reader.capital(place)) if offer.kind == "realm" else (offer.kind, place)
    prompter.note(step, marks=(names.mark(cast(names.PlaceKind, mark[0]), mark[1], offer.piece, seat),))
    if change != sign:
        table.then(locate, seat, part, change - sign)


def _take_back(prompter: Prompter, part: Part, count: int) -> None:
    """Removes from the mat the newest Claims or bonds that were given no place, so that it equals the map."""
    bot = prompter.bot
    for _ in range(min(count, unplaced(bot).get(part, 0))):
        with prompter.map.changing():
            if part == "claims":
                bot.claims.remove([claim for claim in bot.claims if not claim.area][-1])
            else:
                prompter.unbind(part, [bond for bond in getattr(bot, part) if bond.seat is None and not bond.realm][-1])


def _count_only(mat: EnteredMat, part: Part, change: int) -> None:
    """Applies to the mat what was still to be placed when the game dropped the map."""
    if part == "grown":
        grown = min(change, mat.bot.small)
        mat.change_towns(grown, -grown)
    elif part == "army_on_map":
        mat.bot.army_on_map = change > 0
    elif part in (*COUNTED, "occupied", "colonial_towns"):
        event_effects.change(mat, part, change)


def _ask(prompter: Prompter, reader: MapReader, question: Text, offer: _Offer) -> str:
    """Returns the place that was clicked or accepted; empty if there is none, or the player declines."""
    lit = set(offer.likely or offer.others)
    labels = {
        key: text("seat.name", name=names.name_of(reader, offer.kind, key)) for key in (*offer.likely, *offer.others)
    }
    if not labels:
        return ""
    options = [Option(k, label, place=names.place(offer.kind, k), unlikely=k not in lit) for k, label in labels.items()]
    if offer.likely and offer.proposes:
        options.append(Option(PROPOSED, labels[offer.likely[0]], main=True))
    options.append(Option(NONE, text("mapedit.a.leave"), refusal=True, unlikely=True))
    answer = prompter.table.ask(Pick(text=question, topic=prompter.topic, seat=prompter.bot.id, options=tuple(options)))
    return offer.likely[0] if answer == PROPOSED else "" if answer == NONE else answer


def _offer(prompter: Prompter, reader: MapReader, part: Part, sign: int) -> _Offer:
    bot, held, geography = prompter.bot, reader.holdings, reader.geography
    realm = reader.realm_of(bot)
    if part in _TOWNS:
        return (_new_town if sign > 0 else _lost_town)(prompter, reader, part)
    if part == "occupied":
        return _occupation(prompter, reader, sign)
    if part == "grown":
        small = [province for province in held.owned(realm) if held.tax[province] == 1]
        small.sort(key=lambda p: (reader.core_of(p) != realm, reader.state.count("unrest", p, bot.id)))
        return _Offer("province", small, (), lambda province: land.resize(prompter, province, 2), "towns")
    if part == "army_on_map":
        home = filter(None, (reader.capital_area(realm), *held.areas(realm)))
        return _Offer("area", list(home), geography.areas, partial(pieces.set_army, prompter), "army")
    if part == "merchant":
        move = partial(pieces.set_count, prompter, "merchants", count=1)
        return _Offer("node", (), geography.nodes, move, "merchants")
    if part == "claims":
        return _claim(prompter, reader)
    if part in BONDS:
        return _bond(prompter, reader, part)
    return _counted(prompter, reader, cast(Piece, part), sign)


def _counted(prompter: Prompter, reader: MapReader, piece: Piece, sign: int) -> _Offer:
    bot, state = prompter.bot, reader.state

    def store(place: str) -> None:
        pieces.set_count(prompter, piece, place, state.count(piece, place, bot.id) + sign)

    likely, others = _open_places(reader, bot, piece) if sign > 0 else (first_to_leave(reader, bot, piece), [])
    return _Offer(names.STANDS_IN[piece], likely, others, store, piece)


def _open_places(reader: MapReader, bot: Realm, piece: Piece) -> tuple[list[str], list[str]]:
    """Returns where the rules would put a piece, and where else it fits."""
    realm, held, geography, state = reader.realm_of(bot), reader.holdings, reader.geography, reader.state
    if piece == "influence":
        used = {area: state.imperial.get(area, 0) + sum(state.at(piece, area).values()) for area in geography.areas}
        free = [area for area in geography.areas if reader.takes_influence(area) and used[area] < AREA_CUBES]
        return held.best_areas(set(free) & set(held.adjacent_areas(realm))), free
    if piece == "ships":
        faced = {sea for province in held.owned(realm) for sea in geography.provinces[province].ports}
        free = [sea for sea in geography.seas if not reader.ships(bot, sea)]
        return sorted(faced & set(free), key=lambda sea: (-len(geography.seas[sea].nodes), sea)), free
    if piece == "unrest":
        return reader.calm_towns(bot), []
    if piece == "rebels":
        return held.worst_areas(held.town_areas(realm)), list(geography.areas)
    if bot.cores >= reader.facts.pieces.cores:
        return [], []
    return reader.core_sites(bot), [area for area in held.areas(realm) if not state.count(piece, area, bot.id)]


def _is_such_a_town(reader: MapReader, part: Part, province: str) -> bool:
    if part == "colonial_towns":
        return bool(reader.geography.provinces[province].territory)
    return (reader.holdings.tax[province] > 1) == (part == "large")


def _new_town(prompter: Prompter, reader: MapReader, part: Part) -> _Offer:
    """Offers the provinces that a bot may have gained. One of an enemy's is only occupied."""
    realm, held = reader.realm_of(prompter.bot), reader.holdings
    foreign = [
        p for p in held.owner if _is_such_a_town(reader, part, p) and realm not in (held.owner[p], held.controller(p))
    ]
    enemies, near = reader.enemies(realm), held.adjacent_provinces(realm)

    def store(province: str) -> None:
        if held.owner[province] in enemies:
            land.occupy(prompter, province, realm)
        else:
            land.transfer(prompter, [province], realm)

    return _Offer("province", [p for p in foreign if p in near], foreign, store, "towns", proposes=False)


def _lost_town(prompter: Prompter, reader: MapReader, part: Part) -> _Offer:
    """Offers a bot's towns, worst first. Who has the province then is asked, unless it was only occupied."""
    realm, held = reader.realm_of(prompter.bot), reader.holdings

    def store(province: str) -> None:
        flag = reader.geography.provinces[province].realm
        if held.owner[province] != realm:
            land.occupy(prompter, province, "")
            return
        near = sorted({held.owner[other] for other in reader.geography.next_to(province)} - {realm, ""})
        likely = [*([flag] if flag not in ("", realm) else []), *near]
        others = [other for other in held.realms if other != realm]
        question = text("mapedit.ask.new-owner", place=names.name_of(reader, "province", province))
        offer = _Offer("realm", likely, others, lambda _: None, "", proposes=flag not in ("", realm))
        owner = _ask(prompter, reader, question, offer) if flag else ""
        if owner or not flag:
            land.transfer(prompter, [province], owner)

    towns = [province for province in held.towns(realm) if _is_such_a_town(reader, part, province)]
    return _Offer("province", held.worst(towns), (), store, "towns")


def _occupation(prompter: Prompter, reader: MapReader, sign: int) -> _Offer:
    realm, held = reader.realm_of(prompter.bot), reader.holdings
    if sign < 0:
        lost = held.best(province for province in held.de_jure(realm) if province in held.occupier)
        return _Offer("province", lost, (), lambda province: land.occupy(prompter, province, ""), "towns")

    def store(province: str) -> None:
        foes = [enemy for enemy in reader.partners(realm, "wars") if reader.seat_of(enemy)]
        options = [Option(foe, text("seat.name", name=reader.name(foe))) for foe in foes]
        question = text("mapedit.ask.occupier", place=names.name_of(reader, "province", province))
        by = prompter.pick(question, [*options, Option(REBELS, text("mapedit.a.rebels"))]) if foes else REBELS
        land.occupy(prompter, province, by)

    return _Offer("province", held.worst(held.owned(realm)), (), store, "towns", proposes=False)


def _claim(prompter: Prompter, reader: MapReader) -> _Offer:
    """Offers the Areas for a Claim that has none yet, or else for a new one."""
    bot, held = prompter.bot, reader.holdings
    waiting = next((claim for claim in bot.claims if not claim.area), None)
    free = [area for area in reader.geography.areas if reader.may_claim(bot, area)]

    def store(area: str) -> None:
        if waiting:
            placed = tokens.new_claim(reader, waiting.number, area)
            waiting.place, waiting.colonial, waiting.area = placed.place, placed.colonial, area
        else:
            pieces.set_claim(prompter, area, True)

    near = held.adjacent_areas(reader.realm_of(bot))
    return _Offer("area", held.best_areas(area for area in free if area in near), free, store, "claims")


def _bond(prompter: Prompter, reader: MapReader, kind: BondKind) -> _Offer:
    """Offers the realms for a bond that names none yet, or else for a new one."""
    bot, held = prompter.bot, reader.holdings
    realm = reader.realm_of(bot)
    waiting = next((bond for bond in getattr(bot, kind) if not reader.other(bond)), None)
    free = [other for other in held.realms if other not in (realm, *reader.partners(realm, kind))]
    free = [other for other in free if not (waiting and reader.seat_of(other))]
    free = [other for other in free if waiting or bonds.has_tokens(reader, bot, kind, other)]

    def store(other: str) -> None:
        if waiting:
            with prompter.map.changing():
                waiting.name, waiting.realm = tokens.new_bond(reader, other).name, other
        else:
            bonds.add_bond(prompter, kind, other)

    near = [other for other in held.neighbours(realm) if other in free]
    return _Offer("realm", near, free, store, kind, proposes=False)
