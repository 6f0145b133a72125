"""Names for realms, cards and moments of the game."""

from collections.abc import Iterable
from functools import cache

from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa.facts import Card, Facts
from plancia.games.europa.state import Bond, Claim, EuropaGame, Realm
from plancia.games.europa.targets.names import realm_key, realm_name, slug

ROMAN = ("", "I", "II", "III", "IV")
TITLES = {
    name: text(f"scenario.realm.{slug(name)}")
    for name in (
        *("Great Britain", "Habsburgs", "Ottomans I", "Ottomans II", "Protestant League"),
        *("Prussia", "Russia", "Spain", "Spain I", "Spain II"),
    )
}
"""What scenarios call some realms, by the English name."""


def realm(this: Realm) -> str | Text:
    return this.name or TITLES.get(this.title) or map_realm(this.key)


@cache
def map_realm(key: str) -> Text:
    """Returns the name of a realm by its id on the map or its `Realm.key`."""
    name = realm_name(realm_key(key.replace("_", "-")))
    return name if isinstance(name, Text) else text(f"europa.realm.{key}")


def realms(these: Iterable[Realm]) -> list[int | str | Text]:
    return [realm(this) for this in these]


def bond(game: EuropaGame, this: Bond) -> str | Text:
    if this.seat is not None:
        return realm(game.seats[this.seat])
    if this.realm:
        return map_realm(this.realm)
    return realm_name(this.name) if this.name else text("europa.npr")


def numbered_bond(game: EuropaGame, index: int, this: Bond) -> Text:
    """Returns a bond's name with its place in the list, which tells one unnamed NPR from another."""
    return text("europa.numbered", number=index + 1, what=bond(game, this))


def claim(this: Claim) -> Text:
    key = "europa.claim.colonial" if this.colonial else "europa.claim.plain"
    named = text(key, number=this.number)
    return text("europa.claim.at", claim=named, place=this.place) if this.place else named


def rule(name: str) -> str:
    return f"europa.rule.{name}"


def action(card: Card, name: str) -> Text:
    if name == "focus":
        return text("europa.action.focus", area=text(f"europa.focus.{card.focus}"))
    return text(rule(name))


def card(this: Card) -> Text:
    """Returns a card's name, made of what is printed on it."""
    named = text("europa.card.face", actions=[action(this, name) for name in this.actions], cost=this.cost)
    return text("europa.card.with-war", card=named, war=action(this, this.war)) if this.war else named


def when(game: EuropaGame) -> Text:
    return text("europa.when", age=ROMAN[game.age], round=game.age_round)


def phase(name: str) -> Text:
    return text(f"europa.phase.{name}")


def turn_of(this: Realm) -> Text:
    return text("europa.turn-of", name=realm(this))


@cache
def figure(name: str) -> Text:
    return text(f"europa.figure.{name}")


def realm_options(these: Iterable[Realm]) -> tuple[Option, ...]:
    return tuple(Option(str(r.id), text("seat.name", name=realm(r)), picture=f"seat:{r.id}") for r in these)


def card_options(facts: Facts, cards: Iterable[int]) -> tuple[Option, ...]:
    """Returns the cards in columns of six, in the order of the deck's list, which keeps like actions together."""
    return tuple(
        Option(str(number), card(facts.card(number)), picture=f"card:{number}", group=str(index // 6))
        for index, number in enumerate(sorted(cards))
    )
