"""Describes a person's VP, influence and customers as questions, each filled in with what the app has."""

from collections.abc import Sequence

from plancia.engine.questions import Amount, Option
from plancia.engine.text import text
from plancia.games.river import deliver, words
from plancia.games.river.facts import REGIONS, Facts
from plancia.games.river.state import RiverGame, Seat

MAX_VP = 999
LEFTOVERS = {
    "goods": Amount(text("river.leftover.goods"), 0, 18, picture="silk"),
    "koku": Amount(text("river.leftover.koku"), 0, 25, picture="koku"),
    "favour": Amount(text("river.leftover.favour"), 0, 6, picture="favour"),
}
HOLDINGS = ("goods", "koku")


def vp_amount(seat: Seat) -> Amount:
    return Amount(text("river.figure.vp"), 0, max(MAX_VP, seat.vp), seat.vp)


def influence_amounts(facts: Facts, seat: Seat) -> tuple[Amount, ...]:
    held = seat.influence
    return tuple(Amount(words.region(r), 0, max(facts.max_influence, held[r]), held[r], f"die:{r}") for r in REGIONS)


def stock_amount(kind: str, count: int) -> Amount:
    blank = LEFTOVERS[kind]
    return Amount(blank.label, blank.low, blank.high, count, blank.picture)


def customer_options(facts: Facts, game: RiverGame, seat: Seat) -> tuple[Option, ...]:
    """Returns the cards that a seat may have: its own, and those that nobody is known to have delivered."""
    free = deliver.undelivered(facts, game)
    return words.customer_options(card for card in facts.customers if card.id in seat.customers or card in free)


def set_customers(facts: Facts, game: RiverGame, seat: Seat, cards: Sequence[int | str]) -> None:
    """Gives a seat exactly these customers. In play they also replace the count of a person's deliveries."""
    seat.customers = [int(card) for card in cards]
    game.discarded_customers = [card for card in game.discarded_customers if card not in seat.customers]
    if game.phase == "play" and not seat.bot:
        seat.deliveries = len(cards)
        seat.monks = sum(facts.customer(card).type == "monk" for card in seat.customers)
