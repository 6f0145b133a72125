"""A person's action F."""

from plancia.engine.questions import Bar, Option
from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.facts import ACCOUNTING, KNOWN_PRICES
from plancia.games.power.flow.click_input import ClickInput, bar_of
from plancia.games.power.model import company, legality
from plancia.games.power.model.moves import BuyCounsel, BuyInfluence, BuyMain, BuyShares, Move

_RULE = "power.rule.buy"


def is_seen_able_to_buy(chooser: ClickInput) -> bool:
    """Returns whether the seat can buy anything, judged only by what the whole table can see."""
    if chooser.guards_cash:
        return legality.buy_influence(chooser.facts, chooser.game, chooser.seat) is None
    return any(option.bar is None for option in _wares(chooser))


def enter_purchase(chooser: ClickInput) -> Move:
    wares = _wares(chooser)
    hint = text("power.hint.buy" if any(ware.bar is None for ware in wares) else "power.hint.buy-nothing")
    ware = chooser.ask(text("power.ask.buy"), wares, hint, secret=chooser.guards_cash)
    kind, _, which = ware.partition(":")
    if kind == "influence":
        fired = chooser.facts.actions.influence_fired
        counts = range(fired, fired + 1)
        return BuyInfluence(chooser.employees("power.ask.fire", counts, chooser.if_no_employee, chooser.taken))
    if kind == "main":
        return BuyMain(chooser.office(text("power.ask.buy-main"), chooser.if_occupied, text("power.hint.empty-office")))
    return BuyCounsel(int(which)) if kind == "counsel" else BuyShares(int(which))


def _wares(chooser: ClickInput) -> list[Option]:
    facts, game, seat = chooser.facts, chooser.game, chooser.seat
    actions = facts.actions
    influence = text("power.ware.influence", n=actions.influence_fired)
    main = text("power.ware.main", price=words.money(actions.main_department_price))
    wares = [
        Option("influence", influence, bar=bar_of(legality.buy_influence(facts, game, seat), _RULE)),
        Option("main", main, bar=bar_of(legality.buy_main(facts, game, seat), _RULE)),
    ]
    counsel_bar = bar_of(legality.buy_counsel(facts, game, seat), _RULE)
    for d in range(len(facts.divisions)):
        label = text("power.ware.counsel", division=words.division(facts, d), price=words.money(actions.counsel_price))
        wares.append(Option(f"counsel:{d}", label, place=places.counsel(d), bar=counsel_bar))
    for size in (certificate.shares for certificate in facts.certificates):
        label = text("power.ware.shares", n=size, price=words.money(company.price_of(facts, game, seat, size)))
        wares.append(Option(f"shares:{size}", label, place=places.market(size), bar=_shares_bar(chooser, size)))
    return wares


def _shares_bar(chooser: ClickInput, size: int) -> Bar | None:
    """Returns why a certificate cannot be bought, if it cannot.

    A source gives both the price and the number of copies of some sizes, but never the Accounting discount.
    """
    known = size in KNOWN_PRICES
    if known and company.copies_left(chooser.facts, chooser.game, size) <= 0:
        return chooser.bar("sold-out")
    obstacle = legality.buy_shares(chooser.facts, chooser.game, chooser.seat, size)
    if obstacle == "no-cash" and (not known or company.can_use(chooser.game, chooser.seat, ACCOUNTING)):
        return chooser.bar("assumed-price", assumed=True)
    return None if obstacle is None else chooser.bar(obstacle, assumed=not known)
