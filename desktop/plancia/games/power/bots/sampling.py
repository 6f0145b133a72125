"""Guesses at what a seat cannot see, consistent with what it can."""

from random import Random

from plancia.games.power.facts import BONUS, MEETING, Facts
from plancia.games.power.model import events
from plancia.games.power.state import HIDDEN, PowerGame

USUAL_BRIBE = 400
"""An unseen offer that was accepted is taken to lie between nothing and this."""


def sample(facts: Facts, view: PowerGame, random: Random) -> PowerGame:
    """Returns a whole game that the viewer could be in."""
    game = view.copy()
    _guess_cash(game, random)
    _guess_archenemies(facts, game, random)
    if MEETING not in game.stack:
        game.stack = stack_after(facts, game.revealed, random)
    game.offers = ()  # nothing ahead depends on them, and they would be copied with every bribe
    return game


def stack_after(facts: Facts, revealed: tuple[str, ...], random: Random) -> tuple[str, ...]:
    """Returns a guess at the events left in a round, up to its Directors' Meeting."""
    deck = events.deck(facts)
    for event in revealed:
        if event in deck:
            deck.remove(event)
    bonus_due = BONUS not in revealed
    fewest = max(facts.meeting.earliest - 1 - len(revealed), bonus_due)
    turns = random.randint(fewest, max(fewest, facts.stack_size - 1 - len(revealed)))
    stack = random.sample(deck, min(turns - bonus_due, len(deck)))
    if bonus_due:
        stack.insert(random.randint(0, len(stack)), BONUS)
    return (*stack, MEETING)


def _guess_cash(game: PowerGame, random: Random) -> None:
    cash = [seat.reckoned for seat in game.seats]
    for offer in game.offers:
        if offer.accepted:
            amount = int(random.random() * USUAL_BRIBE) if offer.amount == HIDDEN else offer.amount
            cash[offer.briber] -= amount
            cash[offer.target] += amount
    for seat in game.seats:
        if seat.cash == HIDDEN:
            seat.cash = max(cash[seat.id], 0)


def _guess_archenemies(facts: Facts, game: PowerGame, random: Random) -> None:
    colours = [seat.id for seat in game.seats if all(other.enemy != seat.id for other in game.seats)]
    seen = [sorted(seat.competences) for seat in game.seats]
    cards = [card for card in facts.competence_cards if sorted(card) not in seen] or list(facts.competence_cards)
    random.shuffle(colours)
    random.shuffle(cards)
    for seat in game.seats:
        if seat.enemy == HIDDEN:
            seat.enemy = colours.pop()
        if not seat.competences:
            seat.competences = cards[seat.id % len(cards)]
