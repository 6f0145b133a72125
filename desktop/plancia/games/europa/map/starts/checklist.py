"""Says by name where the pieces of a start go, and marks them on the map."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.names import PlaceKind
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import Piece
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import BondKind, Realm

_BONDS: tuple[BondKind, ...] = ("allies", "marriages", "truces")
_SIZES = ("large", "stand-ins", "small")


@dataclass(frozen=True)
class _Line:
    """Holds where the pieces of one kind go."""

    what: str
    said: Sequence[int | str | Text]
    kind: PlaceKind
    places: Iterable[str]


def tell_shared_pieces(mat: Mat) -> None:
    """Logs the pieces that belong to no seat, and the Cardinals."""
    reader = MapReader(mat.facts, mat.game)
    state = reader.state
    dynamic = names.names_of(reader, "realm", sorted(set(state.dynamic.values())))
    lines = [
        _Line("dynamic", dynamic, "province", state.dynamic),
        _listed(reader, "plus-one", "province", state.plus_one),
        _Line("imperial", _counted(reader, state.imperial), "area", state.imperial),
    ]
    _tell(mat, text("scenario.put.shared"), lines)
    if cardinals := [realm for realm in state.curia if realm in reader.printed.realms]:
        slot = "cardinals-roma" if state.curia[0] == cardinals[0] else "cardinals"
        _tell(
            mat, text("scenario.put.cardinals"), [_Line(slot, names.names_of(reader, "realm", cardinals), "realm", ())]
        )


def tell_pieces(mat: Mat, headline: Text, *, known: Collection[tuple[BondKind, str]] = ()) -> None:
    """Logs all of a bot's pieces on the map, but for the bonds that are `known` to stand there already."""
    reader, bot = MapReader(mat.facts, mat.game), mat.bot
    state, towns = reader.state, reader.holdings.de_jure(reader.realm_of(bot))
    doubled, cubes = state.of("stand-ins", bot.id), state.of("influence", bot.id)
    sizes = {p: "stand-ins" if p in doubled else "large" if reader.holdings.tax[p] > 1 else "small" for p in towns}
    claims = [text("scenario.number-in", number=claim.number, place=claim.place) for claim in bot.claims]

    def each(piece: Piece) -> _Line:
        return _listed(reader, piece, names.STANDS_IN[piece], state.of(piece, bot.id))

    by_size = [_listed(reader, size, "province", [p for p in towns if sizes[p] == size]) for size in _SIZES]
    moves = {
        "towns": [*by_size, each("unrest")],
        "cubes": [_Line("influence", _counted(reader, cubes), "area", cubes)],
        "tokens": [
            *(_bonds(reader, bot, kind, known) for kind in _BONDS),
            _Line("claims", claims, "area", [claim.area for claim in bot.claims]),
            each("cores"),
        ],
        "ships" if bot.ships else "merchant": [each("ships"), each("merchants")],
    }
    for move, lines in moves.items():
        _tell(mat, mat.order(f"scenario.put.{move}"), lines, headline)


def tell_mat(mat: Mat) -> None:
    bot = mat.bot
    step = mat.say("europa.setup.bot", power=bot.power, army=bot.army, manpower=bot.manpower)
    mat.on_mat(step, text("europa.setup.armies.why"))


def _tell(mat: Mat, step: Text, lines: Iterable[_Line], headline: Text | None = None) -> None:
    """Logs one move for those of the lines that name a place. It cites no rule, to leave the room to the names."""
    if lines := [line for line in lines if line.said]:
        mat.table.tell(
            step,
            move=True,
            back=None if mat.game.phase == "setup" else text("europa.back", step=step),
            where=[text(f"scenario.at.{line.what}", n=len(line.said), at=list(line.said)) for line in lines],
            marks=[names.place(line.kind, place) for line in lines for place in line.places],
            headline=headline,
        )


def _listed(reader: MapReader, what: str, kind: PlaceKind, places: Collection[str]) -> _Line:
    return _Line(what, names.names_of(reader, kind, places), kind, places)


def _bonds(reader: MapReader, bot: Realm, kind: BondKind, known: Collection[tuple[BondKind, str]]) -> _Line:
    """Returns the Capitals that get a token. A bond between two bots has one, which the earlier seat places."""
    bonds = [b for b in getattr(bot, kind) if b.seat is None or b.seat > bot.id or not reader.game.seats[b.seat].bot]
    capitals = {realm: reader.capital(realm) for realm in map(reader.other, bonds) if (kind, realm) not in known}
    capitals = {realm: capital for realm, capital in capitals.items() if capital}
    said = [
        text("scenario.capital-of", place=names.name_of(reader, "province", capital), realm=reader.name(realm))
        for realm, capital in capitals.items()
    ]
    return _Line(kind, said, "province", capitals.values())


def _counted(reader: MapReader, counts: dict[str, int]) -> list[Text]:
    return [text("scenario.count-in", count=n, place=names.name_of(reader, "area", area)) for area, n in counts.items()]
