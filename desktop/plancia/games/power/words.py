"""The game's nouns as messages."""

from plancia.engine.text import Text, text
from plancia.games.power.facts import CHAIRMAN, Facts
from plancia.games.power.model import company
from plancia.games.power.state import PowerGame, Unit


def money(thousands: int) -> Text:
    """In full, with each language's separator."""
    millions, rest = divmod(thousands, 1000)
    if millions:
        return text("power.money.millions", millions=millions, thousands=f"{rest:03}")
    return text("power.money.thousands", thousands=rest) if rest else text("power.money.none")


def card(name: str) -> Text:
    """A privilege card, which but for the Chairman's has the name of its division."""
    return text(f"power.card.{name}")


def division(facts: Facts, number: int) -> Text:
    return card(facts.divisions[number])


def office(facts: Facts, number: int) -> Text:
    return text("power.office", division=division(facts, number // facts.offices), floor=number % facts.offices + 1)


def competence(name: str) -> Text:
    return text(f"power.competence.{name}")


def event(name: str) -> Text:
    return text(f"power.event.{name}")


def level(name: str) -> Text:
    return text(f"power.level.{name}")


def unit(game: PowerGame, occupant: Unit | None) -> Text:
    if occupant is None:
        return text("power.unit.none")
    kind = "main" if occupant.main else "department"
    return text(f"power.unit.{kind}", name=game.seats[occupant.owner].name, n=occupant.staff)


def holder(game: PowerGame, seat: int | None) -> Text:
    return text("power.nobody") if seat is None else text("seat.name", name=game.seats[seat].name)


def card_state(game: PowerGame, name: str) -> Text:
    held = game.cards[name]
    side = "down" if held.face_down else "bribed" if held.bribed else "normal"
    return holder(game, None) if held.holder is None else text(f"power.held.{side}", name=game.seats[held.holder].name)


def card_effect(facts: Facts, game: PowerGame, name: str, bribed: bool) -> Text:
    """What one side of a card does at the present motivation."""
    if name == CHAIRMAN:
        return text("power.effect.chairman-bribed" if bribed else "power.effect.chairman")
    amount = company.card_amount(facts, game, name, bribed)
    return text(f"power.effect.{name}", n=amount, money=money(amount)) if amount else text("power.effect.none")
