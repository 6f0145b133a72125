"""The editors of those figures of a mat that a tracked map settles. Each asks where, or changes the map itself."""

from collections.abc import Callable, Iterator
from typing import cast

from plancia.engine.forms import NONE, Form, flag_field, number_field, pick_field
from plancia.engine.questions import Option
from plancia.engine.rules import Field
from plancia.engine.text import Text, UserError, text
from plancia.games.europa import places, words
from plancia.games.europa.facts import EuropaTable, Facts
from plancia.games.europa.map import locating, names
from plancia.games.europa.map.church.curia_track import BLOCKED
from plancia.games.europa.map.edits import bonds, pieces
from plancia.games.europa.map.edits.base import KEEP, listed
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import BONDS, BondKind, EuropaGame, Realm

RULE = "mat"
_COUNTS = ("influence", "ships", "unrest", "cores", "rebels", "large", "small", "occupied", "colonial_towns")
_ON_THE_MAP, _OFF_THE_MAP = "add", "remove"
_MOST_AT_ONCE = 10
SETTLED = frozenset((*_COUNTS, *BONDS, *(f"{kind}-names" for kind in (*BONDS, "claims")))) | {
    "claims",
    "cardinals",
    "merchant",
    "army_place",
    "occupied_tax",
    "hre_member",
}
"""The parts of a mat whose editors these replace."""


class MapMatForms:
    def __init__(self, facts: Facts, game: EuropaGame, realm: Realm) -> None:
        self.facts, self.game, self.realm = facts, game, realm

    def __iter__(self) -> Iterator[Form]:
        yield self._membership()
        if self.realm.bot:
            yield from (self._count(part) for part in _COUNTS)
            yield self._curia()
            yield self._one_piece("army_place", "army_on_map")
            yield self._one_piece("merchant", "merchant")
            yield self._claims()
            yield from (self._bonds(kind) for kind in BONDS)

    @property
    def _reader(self) -> MapReader:
        return MapReader(self.facts, self.game)

    def _mat(self, table: EuropaTable) -> Mat:
        return Mat(table, self.game, self.realm.id, RULE)

    def _form(self, part: str, fields: Callable[[], list[Field]], store: Callable[..., None], *, tells: bool) -> Form:
        label = words.figure(part)
        title = text("figure.of-seat", name=words.realm(self.realm), figure=label)
        return Form(places.of(self.realm.id, part), title, fields, store, True, tells=tells, short_title=label)

    def _count(self, part: str) -> Form:
        now = getattr(self.realm, part)

        def store(table: EuropaTable, value: list[int]) -> None:
            if value[0] != now:
                table.then(locating.locate, self.realm.id, cast(locating.Part, part), value[0] - now)

        return self._form(
            part, lambda: [number_field(words.figure(part), now, 0, now + _MOST_AT_ONCE)], store, tells=True
        )

    def _changes(self, part: str, removals: Callable[[], dict[str, Text]], remove: Callable[[Mat, str], None]) -> Form:
        """Returns a form that asks on the map where a piece has gone, or removes one of those that are there."""

        def fields() -> list[Field]:
            options = [Option(KEEP, text("europa.a.keep")), Option(_ON_THE_MAP, text("mapedit.a.point"))]
            options += [Option(key, text("europa.a.remove", what=what)) for key, what in removals().items()]
            return [pick_field(words.figure(part), options, KEEP)]

        def store(table: EuropaTable, choice: str) -> None:
            if choice == _ON_THE_MAP:
                piece = "army_on_map" if part == "army_place" else part
                table.then(locating.locate, self.realm.id, cast(locating.Part, piece), 1)
            elif choice != KEEP:
                mat = self._mat(table)
                step = mat.say("europa.step.bond.remove", kind=words.figure(part), other=removals()[choice])
                mat.note(step, marks=(part,))
                remove(mat, choice)

        return self._form(part, fields, store, tells=True)

    def _one_piece(self, part: str, present: str) -> Form:
        bot = self.realm

        def remove(mat: Mat, _: str) -> None:
            if part == "army_place":
                pieces.set_army(mat, "")
            else:
                pieces.set_count(mat, "merchants", next(iter(self._reader.state.of("merchants", bot.id))), 0)

        where = {_OFF_THE_MAP: text("seat.name", name=getattr(bot, part))} if getattr(bot, present) else {}
        return self._changes(part, lambda: where, remove)

    def _claims(self) -> Form:
        bot = self.realm

        def remove(_: Mat, number: str) -> None:
            bot.claims = [claim for claim in bot.claims if claim.number != int(number)]

        return self._changes("claims", lambda: {str(claim.number): words.claim(claim) for claim in bot.claims}, remove)

    def _bonds(self, kind: BondKind) -> Form:
        held = getattr(self.realm, kind)

        def remove(mat: Mat, index: str) -> None:
            if other := self._reader.other(held[int(index)]):
                bonds.end_bond(mat, kind, other)
            else:
                mat.unbind(kind, held[int(index)])

        def removals() -> dict[str, Text]:
            return {str(i): text("seat.name", name=words.bond(self.game, bond)) for i, bond in enumerate(held)}

        return self._changes(kind, removals, remove)

    def _curia(self) -> Form:
        bot = self.realm

        def store(table: EuropaTable, value: list[int]) -> None:
            if value[0] != bot.cardinals:
                table.then(locating.locate, bot.id, "cardinals", value[0] - bot.cardinals)

        def fields() -> list[Field]:
            slots = sum(holder != BLOCKED for holder in self._reader.state.curia[1:])
            return [number_field(words.figure("cardinals"), bot.cardinals, 0, slots)]

        return self._form("cardinals", fields, store, tells=True)

    def _membership(self) -> Form:
        """Returns the form by which the Area of a realm's Capital leaves the HRE or returns to it."""

        def store(table: EuropaTable, is_member: bool) -> None:
            with self._mat(table).map.changing() as reader:
                state, capital = reader.state, reader.capital(reader.realm_of(self.realm))
                if not (state.empire and capital and reader.geography.provinces[capital].hre):
                    raise UserError("mapedit.error.membership")
                state.left_empire = listed(state.left_empire, reader.geography.area_of(capital), not is_member)

        label = words.figure("hre_member")
        return self._form("hre_member", lambda: [flag_field(label, self.realm.hre_member)], store, tells=False)


def cardinals_form(facts: Facts, game: EuropaGame) -> Form:
    """Returns the form with a field for each slot of the Curia, which also holds people's and NPRs' Cardinals."""

    def fields() -> list[Field]:
        reader = MapReader(facts, game)
        curia = reader.state.curia
        realms = dict.fromkeys(realm for realm in (*reader.state.realms, *curia) if realm not in (NONE, BLOCKED))
        options = [Option(way, text(f"mapedit.a.{way}")) for way in (NONE, BLOCKED)]
        options += [Option(realm, text("seat.name", name=names.name_of(reader, "realm", realm))) for realm in realms]
        labels = [
            text("mapedit.slot", number=slot) if slot else text("mapedit.slot.roma") for slot in range(len(curia))
        ]
        return [pick_field(label, options, holder) for label, holder in zip(labels, curia, strict=True)]

    def store(table: EuropaTable, *holders: str) -> None:
        reader = MapReader(facts, game)
        for bot in game.bots:
            added = holders.count(reader.realm_of(bot)) - bot.cardinals
            if added > 0 and Mat(table, game, bot.id, RULE).take_cubes(added) < added:
                raise UserError("mapedit.error.no-token", most=facts.pieces.cubes)
        with Mat(table, game, 0, RULE).map.changing():
            reader.state.curia = list(holders)

    return Form("cardinals", text("mapedit.curia"), fields, store)
