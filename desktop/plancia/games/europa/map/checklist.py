"""Says by name where the pieces of a start go, and marks them on the map."""

from collections.abc import Iterable

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.names import PlaceKind
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import Piece
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import BondKind

_BONDS: tuple[BondKind, ...] = ("allies", "marriages", "truces")


def tell_shared_pieces(mat: Mat) -> None:
    """Logs the pieces that belong to no seat."""
    reader = MapReader(mat.facts, mat.game)
    state = reader.state
    if state.dynamic:
        realms = names.names_of(reader, "realm", sorted(set(state.dynamic.values())))
        step = text("scenario.put.dynamic", n=len(realms), names=realms)
        mat.tell(step, marks=_places("province", state.dynamic))
    if state.plus_one:
        step = text("scenario.put.plus-one", place=names.names_of(reader, "province", state.plus_one))
        mat.tell(step, marks=_places("province", state.plus_one))
    if state.imperial:
        step = text("scenario.put.imperial", place=_counted(reader, state.imperial))
        mat.tell(step, marks=_places("area", state.imperial))
    if cardinals := [realm for realm in state.curia if realm in reader.printed.realms]:
        slot = "roma" if state.curia[0] == cardinals[0] else "regular"
        mat.tell(text(f"scenario.put.cardinals.{slot}", names=names.names_of(reader, "realm", cardinals)))


def tell_pieces(mat: Mat, headline: Text, *, known: Iterable[tuple[BondKind, str]] = ()) -> None:
    """Logs all of a bot's pieces on the map, but for the bonds that are `known` to stand there already."""
    reader, bot = MapReader(mat.facts, mat.game), mat.bot
    state, towns = reader.state, reader.holdings.de_jure(reader.realm_of(bot))
    doubled = state.of("stand-ins", bot.id)
    sizes = {p: "stand-ins" if p in doubled else "large" if reader.holdings.tax[p] > 1 else "small" for p in towns}

    def put(step: Text, kind: PlaceKind, places: Iterable[str]) -> None:
        back = None if mat.game.phase == "setup" else text("europa.back", step=step)
        mat.tell(step, back=back, marks=_places(kind, places), headline=headline)

    def put_each(piece: Piece) -> None:
        if at := state.of(piece, bot.id):
            kind = names.STANDS_IN[piece]
            put(mat.order(f"scenario.put.{piece}", n=len(at), place=names.names_of(reader, kind, at)), kind, at)

    for size in ("large", "stand-ins", "small"):
        if some := [province for province in towns if sizes[province] == size]:
            step = mat.order(f"map.put.{size}", n=len(some), place=names.names_of(reader, "province", some))
            put(step, "province", some)
    put_each("unrest")
    if cubes := state.of("influence", bot.id):
        put(mat.order("scenario.put.influence", place=_counted(reader, cubes)), "area", cubes)
    for kind in _BONDS:
        # A bond between two bots has one token, which the earlier seat has placed.
        bonds = [b for b in getattr(bot, kind) if b.seat is None or b.seat > bot.id or not mat.game.seats[b.seat].bot]
        realms = [realm for realm in map(reader.other, bonds) if (kind, realm) not in known]
        if capitals := [reader.capital(realm) for realm in realms]:
            on = [
                text("scenario.capital-of", place=names.name_of(reader, "province", capital), realm=reader.name(realm))
                for realm, capital in zip(realms, capitals, strict=True)
            ]
            put(mat.order(f"scenario.put.{kind}", n=len(on), place=list(on)), "province", capitals)
    if bot.claims:
        at = [text("scenario.number-in", number=claim.number, place=claim.place) for claim in bot.claims]
        put(mat.order("scenario.put.claims", n=len(at), place=list(at)), "area", (claim.area for claim in bot.claims))
    put_each("cores")
    put_each("ships")
    put_each("merchants")


def tell_mat(mat: Mat) -> None:
    bot = mat.bot
    step = mat.say("europa.setup.bot", power=bot.power, army=bot.army, manpower=bot.manpower)
    mat.on_mat(step, text("europa.setup.armies.why"))


def _counted(reader: MapReader, counts: dict[str, int]) -> list[int | str | Text]:
    return [text("scenario.count-in", count=n, place=names.name_of(reader, "area", area)) for area, n in counts.items()]


def _places(kind: PlaceKind, keys: Iterable[str]) -> tuple[str, ...]:
    return tuple(names.place(kind, key) for key in keys)
