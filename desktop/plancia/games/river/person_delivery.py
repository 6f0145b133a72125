"""Enters a person's delivery. The card is asked only of a person who is tracked, and may be skipped."""

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.river import deliver, figures, places, words
from plancia.games.river.entry import Entry
from plancia.games.river.facts import Customer
from plancia.games.river.rewards import Haul


def enter_delivery(entry: Entry, *, is_monk: bool) -> None:
    table, game, person = entry.table, entry.game, entry.person
    card = _which_card(entry, is_monk) if person.tracked else None
    is_monk = is_monk or (card is not None and card.type == "monk")
    shore = _which_building(entry, card) if is_monk else None
    royal = person.royal
    if card and card.type == "noble" and royal is None:
        royal = figures.ask_royal_ship(table, person, entry.topic)

    why = entry.start()
    person.royal = royal
    person.monks += is_monk
    person.deliveries += not entry.missed  # a missed one may have been entered without its card at the time
    if card:
        deliver.keep_card(game, person, card)
        person.deliveries = max(person.deliveries, len(person.customers))
    _report(entry, card, shore, why, is_monk=is_monk)
    if card:
        haul = Haul(table, game, person)
        haul.take(card.reward, card.region)
        haul.tell(text("river.why.customer-reward", card=words.customer(card)), rule=deliver.RULE)


def _which_card(entry: Entry, is_monk: bool) -> Customer | None:
    facts = entry.table.facts
    cards = [card for card in deliver.undelivered(facts, entry.game) if card.type == "monk" or not is_monk]
    if not cards:
        return None
    options = words.customer_options(cards)
    if is_monk or not entry.missed:
        options += (Option(NONE, text("river.answer.skip"), refusal=True),)
    answer = entry.table.ask(entry.pick(text("river.ask.which-customer"), text("river.hint.which-customer"), options))
    return None if answer == NONE else facts.customer(int(answer))


def _which_building(entry: Entry, monk: Customer | None) -> int | None:
    """Returns the shore that got the Monk's marker. A known card may leave one building, or none."""
    table, game = entry.table, entry.game
    shores = deliver.monk_shores(game, entry.person, monk) if monk else deliver.single_marker_shores(game)
    if not shores:
        return None
    options = (
        *(words.shore_option(table.facts, shore) for shore in shores),
        Option(NONE, text("river.answer.no-building"), refusal=True),
    )
    question = entry.pick(text("river.ask.person-monk"), text("river.hint.click-building"), options)
    known = options[0].id if monk and len(shores) == 1 else None
    answer = table.ask(question, known=known, why=text("river.why.monk.only"))
    return None if answer == NONE else places.number(answer)


def _report(entry: Entry, card: Customer | None, shore: int | None, why: Text, *, is_monk: bool) -> None:
    facts, game, person = entry.table.facts, entry.game, entry.person
    back = words.about(person, text("river.back.person-delivery", name=person.name))
    if shore is not None:
        what = words.building(facts.tile(game.buildings[shore].tile))
        step = text("river.step.person-monk", name=person.name, building=what)
        back = deliver.add_marker(facts, game, person, shore)
        entry.report(step, text("river.why.person-monk"), "river.rule.monk", back, places.shore(shore))
    elif is_monk:
        entry.report(text("river.step.person-monk-unplaced", name=person.name), why, "river.rule.monk", back)
    elif card:
        step = text("river.step.person-serves", name=person.name, card=words.customer(card))
        entry.report(step, why, deliver.RULE, back)
    else:
        entry.report(text("river.step.person-delivers", name=person.name), why, deliver.RULE, back)
