"""Lists in words all that stands on a tracked map, place by place, so that the table can be laid out from it."""

from collections import defaultdict
from collections.abc import Iterator

from plancia.engine.forms import NONE
from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.map.church import curia_track
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.names import PlaceKind, name_of, names_of
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import REBELS
from plancia.games.europa.state import BONDS, Realm
from plancia.ui.boards.kit import PackedLine, PackedSection
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa.cards import telling_nodes
from plancia.ui.games.europa.map.pieces import COUNTED, Stack, stacks_on
from plancia.ui.games.europa.map.places import parts_of
from plancia.ui.games.europa.relations import bond_name
from plancia.ui.i18n import alphabetical, say

_Item = tuple[PlaceKind, str, Word]
"""A place, and one thing to say of it."""


def sections(reader: MapReader) -> list[PackedSection]:
    """Returns a section for each kind of place that has something on it, and one for what lies beside the map."""
    found: dict[PlaceKind, dict[str, list[Word]]] = {
        kind: defaultdict(list) for kind in ("area", "sea", "node", "realm")
    }
    for kind, key, item in (*_provinces(reader), *_pieces(reader), *_bonds(reader), *_realms(reader)):
        found[kind][key].append(item)
    listed = []
    for kind, places in found.items():
        lines = [PackedLine(name_of(reader, kind, key), items) for key, items in places.items()]
        listed.append(PackedSection(text(f"mat.pack.map.{kind}"), alphabetical(lines, lambda line: line.label)))
    listed.append(PackedSection(text("mat.pack.map.beside"), [line for line in _beside(reader) if line.items]))
    return [section for section in listed if section.lines]


def _of(seat: Realm, what: Word) -> Text:
    return text("mat.pack.map.of", name=words.realm(seat), what=what)


def _last_known(what: Word) -> Text:
    return text("mapview.last-known", what=what)


def _provinces(reader: MapReader) -> Iterator[_Item]:
    """Yields, for each Area, each thing that lies on provinces with the names of those provinces."""
    for area, provinces in reader.geography.provinces_in.items():
        bearing: dict[str, list[str]] = defaultdict(list)
        for province in provinces:
            for what in _on_province(reader, province):
                bearing[say(what)].append(province)
        for label, keys in bearing.items():
            yield "area", area, labelled(label, ", ".join(map(say, names_of(reader, "province", keys))))


def _on_province(reader: MapReader, key: str) -> Iterator[Word]:
    state, held, seats = reader.state, reader.holdings, reader.game.seats
    owner, size = held.owner[key], "large" if held.tax[key] > 1 else "small"
    if seat := reader.seat_of(owner):
        yield _of(seat, text(f"mat.pack.map.town.{size}"))
    else:
        if owner != reader.geography.provinces[key].realm:
            yield text("mat.pack.map.owner", realm=reader.name(owner)) if owner else text("mat.pack.map.vacant")
        if lord := reader.seat_of(held.overlord.get(owner, "")):
            yield _of(lord, text(f"mat.pack.map.vassal.{size}"))
        if key in state.sizes:
            yield text(f"mat.pack.map.town.{size}")
    if occupier := held.occupier.get(key):
        yield (
            text("mapview.held-by-rebels")
            if occupier == REBELS
            else text("mapview.occupied-by", realm=reader.name(occupier))
        )
    yield from (_of(seats[seat], text("mat.pack.map.stand-ins")) for seat in state.at("stand-ins", key))
    yield from (_of(seats[seat], text("mapview.piece.unrest")) for seat in state.at("unrest", key))
    if key in state.dynamic:
        yield text("mat.pack.map.dynamic", realm=reader.name(state.dynamic[key]))
    if key in state.plus_one:
        yield text("mapview.piece.plus-one")


def _pieces(reader: MapReader) -> Iterator[_Item]:
    for stack in stacks_on(reader):
        kind, key = parts_of(stack.place)
        if kind != "province":
            yield kind, key, _stack(reader, stack)
    yield from (("area", area, text("mapedit.label.left_empire")) for area in reader.state.left_empire)


def _stack(reader: MapReader, stack: Stack) -> Word:
    is_nprs = stack.piece == "units" and stack.seat is None
    said: Word = text("mapedit.label.npr_units" if is_nprs else f"mapview.piece.{stack.piece}")
    if stack.piece in COUNTED or stack.amount > 1:
        said = labelled(said, stack.amount)
    elif stack.note:
        said = labelled(said, stack.note) if stack.piece == "religion" else f"{say(said)} {stack.note}"
    if stack.seat is not None:
        seat = reader.game.seats[stack.seat]
        said = (
            text("mat.pack.map.against", what=said, realm=words.realm(seat))
            if stack.piece == "rebels"
            else _of(seat, said)
        )
    return _last_known(said) if stack.is_stale else said


def _bonds(reader: MapReader) -> Iterator[_Item]:
    """Yields each bond in the Area of the other realm's Capital, where its token lies, or else under its seat."""
    for seat in reader.game.seats:
        for kind in BONDS:
            for bond in getattr(seat, kind):
                name: Word = bond_name(reader.game, bond)
                name = text("mat.pack.map.disputed", name=name) if bond.disputed else name
                said = labelled(text(f"mapview.piece.{kind}"), name)
                if area := (other := reader.other(bond)) and reader.capital_area(other):
                    yield "area", area, _of(seat, said)
                else:
                    yield "realm", reader.realm_of(seat), said


def _realms(reader: MapReader) -> Iterator[_Item]:
    state = reader.state
    for realm, lord in state.overlords.items():
        if realm in reader.holdings.realms:
            yield (
                "realm",
                realm,
                text("mapview.vassal-of", realm=reader.name(lord)) if lord else text("mat.pack.map.free"),
            )
    for realm, capital in state.capitals.items():
        if capital:
            yield "realm", realm, labelled(text("mapview.piece.capital"), name_of(reader, "province", capital))
    for realm, religion in state.religions.items():
        yield "realm", realm, labelled(words.figure("religion"), text(f"mapview.religion.{religion}"))
    for realm, tokens in state.dynamic_tokens.items():
        yield "realm", realm, labelled(text("mapview.piece.dynamic"), text(f"mapedit.a.{tokens}"))
    for bot in state.crusaders:
        yield "realm", state.realms[bot], text("mat.pack.map.crusader")
    for total, people in state.totals.items():
        for person, value in people.items():
            said = labelled(text(f"mat.pack.map.total.{total}"), value)
            yield (
                "realm",
                state.realms[person],
                _last_known(said) if PersonFigure(person, total).is_stale(state) else said,
            )


def _beside(reader: MapReader) -> Iterator[PackedLine]:
    state, printed = reader.state, reader.printed
    track = curia_track.track_of(reader.game)
    yield PackedLine(text("mapedit.curia"), [_slot(reader, at, holder) for at, holder in enumerate(track)])
    yield PackedLine(text("mat.empire"), [] if state.empire else [text("mat.pack.map.no-empire")])
    for shelf, cards, tagged in (
        ("ideas", printed.ideas, state.ideas),
        ("milestones", printed.milestones, state.milestones),
    ):
        shown = [_tagged(reader, cards[card].name, seats) for card, seats in tagged.items()]
        yield PackedLine(text(f"domestic.shelf.{shelf}"), shown)
    added: list[Word] = [
        f"{printed.trade_cards[key].good} ({', '.join(telling_nodes(printed, key))})" for key in state.trade_cards
    ]
    yield PackedLine(text("mat.pack.map.trade-cards"), added)


def _slot(reader: MapReader, at: int, holder: str) -> Word:
    slot = text("mapedit.slot", number=at) if at else text("mapedit.slot.roma")
    if holder == curia_track.BLOCKED:
        return labelled(slot, text("mat.pack.map.blocked"))
    return labelled(slot, "–" if holder == NONE else reader.name(holder))


def _tagged(reader: MapReader, card: str, seats: list[int]) -> Word:
    return labelled(card, ", ".join(say(words.realm(reader.game.seats[seat])) for seat in seats)) if seats else card
