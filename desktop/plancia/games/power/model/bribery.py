"""Action E (P19–P21)."""

from collections.abc import Sequence

from plancia.games.power.facts import CORRUPTION
from plancia.games.power.state import Card, Offer, PowerGame

MOST_OFFERS = 2


def cards_on_offer(game: PowerGame, briber: int) -> list[str]:
    """Returns the cards that opponents hold, face down or not."""
    return [name for name, card in game.cards.items() if card.holder is not None and card.holder != briber]


def settle(game: PowerGame, offer: Offer, *, first: bool) -> None:
    """Records an answered offer. The briber's corruption comes with the `first` of an action."""
    briber, target = game.seats[offer.briber], game.seats[offer.target]
    game.offers += (offer,)
    briber.tracks[CORRUPTION] += first
    if offer.accepted:
        briber.cash -= offer.amount
        target.cash += offer.amount
        target.tracks[CORRUPTION] += 1
        game.cards[offer.card] = Card(offer.briber, True, game.cards[offer.card].face_down)


def refusers(offers: Sequence[Offer]) -> list[int]:
    """Returns who loses an employee after the offers of one action."""
    accepted = [offer.target for offer in offers if offer.accepted]
    return [target for target in dict.fromkeys(offer.target for offer in offers) if target not in accepted]
