"""A person's offer of a bribe."""

from plancia.engine.questions import Amount, Numbers, Option
from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.flow.choosing import Chooser
from plancia.games.power.model.moves import Bribe


def card_options(chooser: Chooser) -> list[Option]:
    bars = {None: chooser.bar("card-unheld"), chooser.seat: chooser.bar("card-own")}
    return [
        Option(name, words.card(name), place=places.card(name), bar=bars.get(card.holder))
        for name, card in chooser.game.cards.items()
    ]


def enter_offer(chooser: Chooser) -> Bribe:
    card = chooser.ask(text("power.ask.bribe"), card_options(chooser), text("power.hint.bribe"))
    return enter_amount(chooser, card)


def enter_amount(chooser: Chooser, card: str) -> Bribe:
    facts, game = chooser.facts, chooser.game
    cash, step, holder = game.seats[chooser.seat].cash, facts.actions.offer_step, game.cards[card].holder
    assert holder is not None
    least = min(facts.actions.least_offer, cash)
    while True:
        [amount] = chooser.table.ask(
            Numbers(
                text=text("power.ask.amount", name=game.seats[holder].name, card=words.card(card)),
                topic=chooser.topic,
                hint=text(
                    "power.hint.amount", cash=words.money(cash), effect=words.card_effect(facts, game, card, True)
                ),
                seat=chooser.seat,
                secret=True,
                cancellable=True,
                marks=(places.card(card),),
                rule=chooser.rule,
                amounts=(Amount(text("power.in-thousands"), least, cash, least, step=step),),
            )
        )
        if amount % step == 0 or amount == least:
            return Bribe(card, amount)
        options = (Option("change", text("power.answer.change"), main=True), Option("anyway", text("bar.anyway")))
        asked = text("power.ask.odd-amount", step=words.money(step))
        if chooser.ask(asked, options, text("bar.assumed"), secret=True) == "anyway":
            return Bribe(card, amount)
