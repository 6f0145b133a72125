"""Places Claims, Cores, alliances and marriages on named places of the map."""

from collections.abc import Iterable, Sequence

from plancia.engine.text import Text, text
from plancia.games.europa.map import names
from plancia.games.europa.map.geography import FAR
from plancia.games.europa.map.naval import trade_deck
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Bond, BondKind, Claim, Realm


def place_claim(mat: Mat, area: str, *why: Text, headline: Text | None = None, moved: Claim | None = None) -> None:
    """Puts a bot's lowest free Claim in an Area, unless it may have none there.

    With none free it takes up the Claim `moved`, or else the one that the token limits give.
    """
    reader, bot = MapReader(mat.facts, mat.game), mat.bot
    if not reader.may_claim(bot, area):
        return
    new_cards = trade_deck.missing_cards(reader, reader.printed.areas[area].continent)
    if len(bot.claims) >= mat.facts.pieces.claims:
        drop_claim(mat, moved or claim_to_move(reader, bot), text("europa.why.no-claims-left"))
    number = min(set(range(1, mat.facts.pieces.claims + 1)) - {claim.number for claim in bot.claims})
    claim = new_claim(reader, number, area)
    bot.claims = sorted([*bot.claims, claim], key=lambda each: each.number)
    marks = ("claims", names.mark("area", area, "claims", bot.id))
    mat.on_map(mat.order("map.put.claim", number=number, place=claim.place), *why, marks=marks, headline=headline)
    trade_deck.open_continent(mat, area, new_cards)


def drop_claim(mat: Mat, claim: Claim, *why: Text) -> None:
    mat.bot.claims.remove(claim)
    where = [text("europa.where.at", place=claim.place)] if claim.place else []
    marks = ("claims", *([names.mark("area", claim.area, "claims", mat.bot.id)] if claim.area else []))
    step = mat.order("europa.move.drop-claim", number=claim.number)
    if claim.area:
        step, where = mat.order("map.take.claim", number=claim.number, place=claim.place), []
    mat.on_map(step, *why, marks=marks, where=where)


def choose_claim_to_move(prompter: Prompter, area: str) -> Claim | None:
    """Returns the Claim that a bot moves to that Area, which the player can overrule; None if it need not."""
    reader, bot = MapReader(prompter.facts, prompter.game), prompter.bot
    if len(bot.claims) < prompter.facts.pieces.claims or not reader.may_claim(bot, area):
        return None
    first, placed = claim_to_move(reader, bot), {claim.area: claim for claim in bot.claims if claim.area}
    if not first.area:
        return first
    found: Finding[Sequence[str]] = Finding([first.area], (text("diplomacy.why.claim-moved"),), others=tuple(placed))
    return placed[prompter.pick_place("area", text("diplomacy.q.claim-moved"), found, known=first.area)]


def new_claim(reader: MapReader, number: int, area: str) -> Claim:
    """Returns a Claim on an Area, which is a Colonial one if that is a vacant Territory."""
    return Claim(number, reader.printed.areas[area].name, not reader.holdings.owners_in(area), area=area)


def claim_to_move(reader: MapReader, bot: Realm) -> Claim:
    """Returns the Claim that a bot takes up when it has none left.

    Distant ones that are not Colonial go first, then those on the main map: lowest Tax, farthest from the Capital.
    """
    geography = reader.geography
    steps = geography.distances(reader.capital_area(reader.realm_of(bot)))

    def rank(claim: Claim) -> tuple[bool, bool, int, int, str]:
        area = claim.area
        if not area:
            return False, False, 0, 0, ""
        return (
            claim.colonial,
            not geography.is_distant(area),
            reader.holdings.area_tax(area),
            -steps.get(area, FAR),
            area,
        )

    return min(bot.claims, key=rank)


def place_core(mat: Mat, area: str, *why: Text, headline: Text | None = None) -> None:
    """Puts a bot's Core token in an Area, which clears any other, Dynamic NPRs' marks and the bots' Claims there.

    With no token left, the one in its poorest Area is moved.
    """
    displaced, reader = text("map.why.core-clears"), MapReader(mat.facts, mat.game)
    if len(cores := reader.state.of("cores", mat.bot.id)) >= mat.facts.pieces.cores and area not in cores:
        limit = text("europa.why.limit.cores")
        mat.map.take(mat, "cores", 1, limit, limit, at=reader.holdings.worst_areas(cores))
    with mat.map.changing() as reader:
        rivals = [mat.game.seats[seat] for seat in reader.state.at("cores", area)]
        marked = [province for province in reader.geography.provinces_in[area] if province in reader.state.dynamic]
        for province in marked:
            del reader.state.dynamic[province]
    for rival in rivals:
        mat.map.take(mat.of(rival), "cores", 1, displaced, displaced, at=[area])
    mat.map.put(mat, "cores", 1, mat.order("europa.move.core"), *why, at=[area], headline=headline)
    if marked:
        mat.on_map(text("map.take.dynamic-marks", place=names.names_of(reader, "province", marked)), displaced)
    for bot in mat.game.bots:
        for claim in [claim for claim in bot.claims if claim.area == area]:
            drop_claim(mat.of(bot), claim, displaced)


def new_bond(reader: MapReader, realm: str) -> Bond:
    seat = reader.seat_of(realm)
    return Bond(seat=seat.id) if seat else Bond(reader.printed.realms[realm].name, realm=realm)


def place_bond(mat: Mat, kind: BondKind, realm: str, *why: Text, headline: Text | None = None) -> Bond:
    """Gives a seat an alliance, marriage, war or truce with a realm, and has the token put on that realm's Capital.

    An NPR has one ally, so any other alliance with it ends. A bot with no such token left takes up the first, A to Z.
    """
    reader = MapReader(mat.facts, mat.game)
    for rival in mat.game.opponents(mat.bot) if kind == "allies" and reader.seat_of(realm) is None else ():
        if replaced := reader.bond(rival, kind, realm):
            remove_bond(mat.of(rival), kind, replaced, text("diplomacy.why.one-ally"))
    most = {"allies": mat.facts.pieces.alliances, "marriages": mat.facts.pieces.marriages}.get(kind)
    if most and mat.bot.bot and len(bonds := getattr(mat.bot, kind)) >= most:
        first = min(bonds, key=lambda bond: (bond.active, not bond.disputed, reader.other(bond)))
        remove_bond(mat, kind, first, text("diplomacy.why.no-token-left"))
    mat.bind(kind, bond := new_bond(reader, realm))
    _tell_bond(mat, reader, "put", kind, realm, why, headline)
    return bond


def remove_bond(mat: Mat, kind: BondKind, bond: Bond, *why: Text, before: MapReader | None = None) -> None:
    """Ends a bond, and has its token taken off. `before` reads the borders as they were when it was last seen."""
    reader = before or MapReader(mat.facts, mat.game)
    mat.unbind(kind, bond)
    _tell_bond(mat, reader, "take", kind, reader.other(bond), why, None)


def bond_marks(mat: Mat, kind: BondKind, bonds: Iterable[Bond]) -> tuple[str, ...]:
    """Returns the marks for a step that turns the tokens of those bonds: on the mat, and on any map."""
    if mat.game.map is None:
        return (kind,)
    reader = MapReader(mat.facts, mat.game)
    capitals = (reader.capital(realm) for realm in map(reader.other, bonds) if realm)
    return (kind, *(names.mark("province", capital, kind, mat.bot.id) for capital in capitals if capital))


def _tell_bond(
    mat: Mat, reader: MapReader, verb: str, kind: BondKind, realm: str, why: tuple[Text, ...], headline: Text | None
) -> None:
    capital = reader.capital(realm) or reader.printed.realms[realm].capital
    step = mat.order(f"map.{verb}.{kind}", place=names.name_of(reader, "province", capital), other=reader.name(realm))
    mat.on_map(step, *why, marks=(kind, names.mark("province", capital, kind, mat.bot.id)), headline=headline)
