"""A person's offer of a bribe."""

from plancia.engine.questions import Option
from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.flow.click_input import ClickInput
from plancia.games.power.model.moves import Bribe
from plancia.games.power.sums import Sum, sum_up_to


def card_options(chooser: ClickInput) -> list[Option]:
    bars = {None: chooser.bar("card-unheld"), chooser.seat: chooser.bar("card-own")}
    return [
        Option(name, words.card(name), place=places.card(name), bar=bars.get(card.holder))
        for name, card in chooser.game.cards.items()
    ]


def enter_offer(chooser: ClickInput) -> Bribe:
    card = chooser.pick(text("power.ask.bribe"), card_options(chooser), text("power.hint.bribe"))
    return enter_amount(chooser, card)


def enter_amount(chooser: ClickInput, card: str, offered: int = 0) -> Bribe:
    """Asks for the sum. It starts from what has just been `offered` or typed, or else from the least offer."""
    facts, game = chooser.facts, chooser.game
    cash, step, holder = game.seats[chooser.seat].cash, facts.actions.offer_step, game.cards[card].holder
    assert holder is not None
    least = facts.actions.least_offer
    if cash == least == 0 and not chooser.guards_cash:
        return Bribe(card, 0)
    amount = min(max(least, offered), cash)
    unusable = game.cards[card].face_down
    effect = text("power.bar.card-face-down") if unusable else words.card_effect(facts, game, card, bribed=True)
    while True:
        [amount] = chooser.table.ask(
            Sum(
                text=text("power.ask.amount", name=game.seats[holder].name, card=words.card(card)),
                topic=chooser.topic,
                hint=text("power.hint.amount", cash=words.money(cash), effect=effect),
                seat=chooser.seat,
                secret=True,
                cancellable=True,
                marks=(places.card(card),),
                rule=chooser.rule,
                amounts=sum_up_to(cash, amount, step),
            )
        )
        if amount == least or (amount > least and amount % step == 0) or _insists(chooser, too_low=amount < least):
            return Bribe(card, amount)


def _insists(chooser: ClickInput, *, too_low: bool) -> bool:
    """Asks whether to make an offer that only an assumed limit forbids. No sum is proposed, as cash may be short."""
    actions = chooser.facts.actions
    if too_low:
        asked = text("power.ask.low-amount", least=words.money(actions.least_offer))
    else:
        asked = text("power.ask.odd-amount", step=words.money(actions.offer_step))
    change = Option("change", text("power.answer.change"), refusal=True, main=not too_low)
    options = (change, Option("anyway", text("bar.anyway")))
    return chooser.ask(asked, options, text("bar.assumed"), secret=True) == "anyway"
