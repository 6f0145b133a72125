"""A person's action F."""

from plancia.engine.questions import Bar, Option
from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.facts import ACCOUNTING, KNOWN_PRICES
from plancia.games.power.flow.choosing import Chooser, bar_of
from plancia.games.power.model import bars, company
from plancia.games.power.model.moves import BuyCounsel, BuyInfluence, BuyMain, BuyShares, Move

_RULE = "power.rule.buy"


def can_buy(chooser: Chooser) -> bool:
    return any(option.bar is None for option in _wares(chooser))


def enter_purchase(chooser: Chooser) -> Move:
    game = chooser.game
    # What is lit shows what the buyer can afford, which matters only if another person is looking.
    secret = game.options.hidden_cash and len(game.people) > 1
    ware = chooser.ask(text("power.ask.buy"), _wares(chooser), text("power.hint.buy"), secret=secret)
    kind, _, which = ware.partition(":")
    if kind == "influence":
        fired = chooser.facts.actions.influence_fired
        counts = range(fired, fired + 1)
        return BuyInfluence(chooser.employees("power.ask.fire", counts, chooser.if_no_employee, chooser.taken))
    if kind == "main":
        return BuyMain(chooser.office(text("power.ask.buy-main"), chooser.if_occupied))
    return BuyCounsel(int(which)) if kind == "counsel" else BuyShares(int(which))


def _wares(chooser: Chooser) -> list[Option]:
    facts, game, seat = chooser.facts, chooser.game, chooser.seat
    actions = facts.actions
    influence = text("power.ware.influence", n=actions.influence_fired)
    main = text("power.ware.main", price=words.money(actions.main_department_price))
    wares = [
        Option("influence", influence, bar=bar_of(bars.buy_influence(facts, game, seat), _RULE)),
        Option("main", main, bar=bar_of(bars.buy_main(facts, game, seat), _RULE)),
    ]
    counsel_bar = bar_of(bars.buy_counsel(facts, game, seat), _RULE)
    for d in range(len(facts.divisions)):
        label = text("power.ware.counsel", division=words.division(facts, d), price=words.money(actions.counsel_price))
        wares.append(Option(f"counsel:{d}", label, place=places.counsel(d), bar=counsel_bar))
    for size in (certificate.shares for certificate in facts.certificates):
        label = text("power.ware.shares", n=size, price=words.money(company.price_of(facts, game, seat, size)))
        wares.append(Option(f"shares:{size}", label, place=places.market(size), bar=_shares_bar(chooser, size)))
    return wares


def _shares_bar(chooser: Chooser, size: int) -> Bar | None:
    obstacle = bars.buy_shares(chooser.facts, chooser.game, chooser.seat, size)
    if obstacle == "no-cash" and (size not in KNOWN_PRICES or company.can_use(chooser.game, chooser.seat, ACCOUNTING)):
        return Bar(text("power.bar.assumed-price"), _RULE, assumed=True)
    return bar_of(obstacle, _RULE)
