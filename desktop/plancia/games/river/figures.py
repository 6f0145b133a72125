"""Asks for a person's VP, influence and customers, each question filled in with what the app has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from plancia.engine.questions import Amount, Numbers, Option, Pick, PickSeveral, Question
from plancia.engine.text import Text, text
from plancia.games.river import contradictions, deliver, places, words
from plancia.games.river.facts import REGIONS, Facts, RiverTable
from plancia.games.river.state import RiverGame, Seat

A = TypeVar("A")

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


def ask_figures(table: RiverTable, game: RiverGame, person: Seat, topic: Text) -> Seat:
    """Returns a copy of a person's seat with the VP, influence and customers that the table shows."""
    facts = table.facts

    def numbers(question: Text, hint: Text | None, *amounts: Amount) -> Numbers:
        return Numbers(text=words.about(person, question), topic=topic, hint=hint, seat=person.id, amounts=amounts)

    asked = numbers(text("river.ask.vp", name=person.name), text("river.hint.vp"), vp_amount(person))
    [vp] = _ask_and_query(table, asked, partial(contradictions.in_vp, facts, game, person))
    asked = numbers(text("river.ask.influence", name=person.name), None, *influence_amounts(facts, person))
    influence = _ask_and_query(table, asked, partial(contradictions.in_influence, facts, game, person))
    cards = _ask_customers(table, game, person, topic)
    return replace(person, vp=vp, influence=dict(zip(REGIONS, influence, strict=True)), customers=cards)


def _ask_customers(table: RiverTable, game: RiverGame, person: Seat, topic: Text) -> list[int]:
    options = customer_options(table.facts, game, person)
    if not options:
        return []
    question = PickSeveral(
        text=words.about(person, text("river.ask.customers", name=person.name)),
        topic=topic,
        hint=text("river.hint.customers"),
        seat=person.id,
        options=options,
        most=len(options),
        start=tuple(map(str, person.customers)),
    )
    contradiction_in = partial(contradictions.in_customers, table.facts, game, person)
    has_none = game.followed_from_start and not person.deliveries and not person.customers
    if has_none and game.phase == "play" and not contradiction_in([]):  # at the end, none suggests a mistaken entry
        return sorted(map(int, table.ask(question, known=[], why=text("river.why.no-deliveries"))))
    return sorted(map(int, _ask_and_query(table, question, contradiction_in)))


def _ask_and_query(table: RiverTable, question: Question[A], contradiction_in: Callable[[A], Text | None]) -> A:
    """Asks until the answer agrees with what was entered in play, or the player says that it is right anyway."""
    while True:
        answer = table.ask(question)
        if (contradiction := contradiction_in(answer)) is None:
            return answer
        if is_confirmed(table, text("river.ask.sure"), contradiction, question.topic, question.seat):
            return answer
        question = _filled_in(question, answer)


def _filled_in(question: Any, answer: Any) -> Any:
    if isinstance(question, PickSeveral):
        return replace(question, start=tuple(answer))
    amounts = zip(question.amounts, answer, strict=True)
    return replace(question, amounts=tuple(replace(amount, start=given) for amount, given in amounts))


def is_confirmed(table: RiverTable, asked: Text, hint: Text, topic: Text, seat: int | None) -> bool:
    options = (Option("yes", text("river.answer.keep")), Option("no", text("river.answer.change"), refusal=True))
    return table.ask(Pick(text=asked, topic=topic, hint=hint, seat=seat, options=options)) == "yes"


def ask_royal_ship(table: RiverTable, person: Seat, topic: Text) -> int:
    """Returns which of a person's ships is the royal one. Of two level ships, either will do."""
    if len(set(person.ships)) == 1:
        return 0
    options = tuple(
        Option(str(ship), text("river.answer.ship", space=words.space(table.facts, at)), place=places.space(at))
        for ship, at in enumerate(person.ships)
    )
    asked, hint = text("river.ask.royal-ship"), text("river.hint.royal-ship")
    return int(table.ask(Pick(text=asked, topic=topic, hint=hint, seat=person.id, options=options, cancellable=True)))
