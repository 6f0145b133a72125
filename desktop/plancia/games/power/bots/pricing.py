"""What a privilege card is worth in money: what to offer for it, and what its holder is likely to want."""

from plancia.games.power.bots.evaluation import Evaluator
from plancia.games.power.facts import CORRUPTION, Facts
from plancia.games.power.model import bribery
from plancia.games.power.model.moves import Bribe
from plancia.games.power.state import PowerGame

TOKEN_SHARE = 0.25
"""A bot that has the money offers at least this share of the card's worth to it, and expects as much."""
GENEROUS_SHARE = 0.7
"""Money paid also helps a rival, so an offer stops at this share."""
MARGIN = 1.2
"""A real offer tops the estimated price, which may be too low."""
RIVALRY = 0.5
"""How much a seat minds a gain of one rival's, against a gain of its own."""


def worth_to(judge: Evaluator, game: PowerGame, seat: int, card: str) -> float:
    """Returns a card's worth in money: to its holder as it lies, and to anybody else on its bribed side."""
    held = game.cards[card]
    if held.face_down:
        return 0.0
    return judge.worth(game, game.seats[seat], card, held.bribed or held.holder != seat) / judge.per_thousand


def asking_price(judge: Evaluator, game: PowerGame, holder: int, card: str, to_briber: float) -> float:
    """Estimates what the holder wants. Accepting brings it a corruption point and spares it an employee."""
    weights = judge.weights
    wanted = game.seats[holder].tracks[CORRUPTION] < judge.facts.victory.green[CORRUPTION]
    perks = ((0.7 if wanted else 0.15) * weights.corruption + weights.employee) / judge.per_thousand
    loss = worth_to(judge, game, holder, card) + RIVALRY * to_briber
    return max((loss - perks) / (1 + RIVALRY), TOKEN_SHARE * to_briber)


def legal_amount(facts: Facts, cash: int, wish: float) -> int | None:
    """Returns the wish rounded up to what may be offered, or else the most that may; None if nothing may."""
    step, least = max(facts.actions.offer_step, 1), facts.actions.least_offer
    amount = min(int(-(-max(wish, least) // step)), cash // step) * step
    return amount if amount >= least else least if cash >= least else None


def bids(judge: Evaluator, game: PowerGame, seat: int, margin: float = 1.0) -> list[Bribe]:
    """Returns an offer for each card, the best bargain first. Where a card is too dear, the offer is a token."""
    found = []
    for card in bribery.cards_on_offer(game, seat):
        holder = game.cards[card].holder
        assert holder is not None
        worth = worth_to(judge, game, seat, card)
        price = asking_price(judge, game, holder, card, worth)
        affordable = price <= min(GENEROUS_SHARE * worth, game.seats[seat].cash)
        wish = min(price * margin, GENEROUS_SHARE * worth) if affordable else TOKEN_SHARE * worth
        amount = legal_amount(judge.facts, game.seats[seat].cash, wish)
        if amount is not None:
            found.append((amount - worth if affordable else 0.0, card, amount))
    return [Bribe(card, amount) for _, card, amount in sorted(found)]
