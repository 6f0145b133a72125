"""Corrects a seat's alliances, marriages, wars and truces."""

from typing import cast

from plancia.engine.forms import flag_field
from plancia.engine.text import UserError, text
from plancia.games.europa.map import tokens
from plancia.games.europa.map.edits.base import Edit, Subject
from plancia.games.europa.map.edits.land import changing_towns
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import Bond, BondKind, Realm

_ENDS: dict[BondKind, tuple[BondKind, ...]] = {"allies": ("wars",), "wars": ("allies", "truces"), "truces": ("wars",)}
"""What cannot stand beside each kind of bond."""
_QUALIFIED: dict[str, BondKind] = {"active": "allies", "disputed": "marriages"}


def bond(subject: Subject) -> Edit:
    kind, realm = cast(BondKind, subject.what), subject.key

    def store(mat: Mat, present: bool) -> None:
        (add_bond if present else end_bond)(mat, kind, realm)

    field = flag_field(subject.label, subject.reader.bond(subject.seat, kind, realm) is not None)
    return Edit(field, store, subject.marks(kind))


def qualified_bond(subject: Subject) -> Edit:
    """Marks an alliance as active or a marriage as disputed, and adds it if it is missing."""
    flag, kind, realm = subject.what, _QUALIFIED[subject.what], subject.key
    now = subject.reader.bond(subject.seat, kind, realm)

    def store(mat: Mat, value: bool) -> None:
        with mat.map.changing():
            setattr(now or add_bond(mat, kind, realm), flag, value)

    return Edit(flag_field(subject.label, bool(now and getattr(now, flag))), store, subject.marks(kind))


def add_bond(mat: Mat, kind: BondKind, realm: str) -> Bond:
    """Gives a seat a bond without a step. A rival's alliance with that NPR is ordered off."""
    reader = MapReader(mat.facts, mat.game)
    if realm == reader.realm_of(mat.bot):
        raise UserError("mapedit.error.itself")
    if not has_tokens(reader, mat.bot, kind, realm):
        raise UserError("europa.error.no-token", most=_most(reader, kind))
    for ended in _ENDS.get(kind, ()):
        end_bond(mat, ended, realm)
    for rival in mat.game.opponents(mat.bot) if kind == "allies" and not reader.seat_of(realm) else ():
        if replaced := reader.bond(rival, kind, realm):
            tokens.remove_bond(mat.of(rival), kind, replaced, text("mapedit.why.one-ally", realm=reader.name(realm)))
    with mat.map.changing():
        for seat, other in _lacking(reader, mat.bot, kind, realm):
            getattr(seat, kind).append(new := tokens.new_bond(reader, other))
            if kind == "wars" and not reader.seat_of(other):
                new.strength = reader.strength(other)
    added = reader.bond(mat.bot, kind, realm)
    assert added is not None
    return added


def end_bond(mat: Mat, kind: BondKind, realm: str) -> None:
    """Ends a seat's bond, if it has one, without a step. The occupations of a war end with it."""
    with changing_towns(mat) as reader:
        own, held = reader.realm_of(mat.bot), reader.holdings
        if kind == "wars" and realm in reader.partners(own, kind):
            for holder, enemy in ((own, realm), (realm, own)):
                others = {each for foe in reader.partners(holder, kind) if foe != enemy for each in reader.side(foe)}
                for province in held.occupied_by(holder):
                    if held.owner[province] in set(reader.side(enemy)) - others:
                        del reader.state.occupiers[province]
        for seat, other in _both_ways(reader, mat.bot, realm):
            setattr(seat, kind, [each for each in getattr(seat, kind) if reader.other(each) != other])


def has_tokens(reader: MapReader, seat: Realm, kind: BondKind, realm: str) -> bool:
    """Returns whether any bot that would need a token for such a bond has one left."""
    lacking = _lacking(reader, seat, kind, realm)
    return not any(holder.bot and len(getattr(holder, kind)) >= _most(reader, kind) for holder, _ in lacking)


def _most(reader: MapReader, kind: BondKind) -> int:
    pieces = reader.facts.pieces
    return {"allies": pieces.alliances, "marriages": pieces.marriages}.get(kind, len(reader.printed.realms))


def _lacking(reader: MapReader, seat: Realm, kind: BondKind, realm: str) -> list[tuple[Realm, str]]:
    return [(each, other) for each, other in _both_ways(reader, seat, realm) if not reader.bond(each, kind, other)]


def _both_ways(reader: MapReader, seat: Realm, realm: str) -> list[tuple[Realm, str]]:
    """Returns each seat that keeps a bond between these two, with the realm that it names."""
    other = reader.seat_of(realm)
    return [(seat, realm), *([(other, reader.realm_of(seat))] if other else [])]
