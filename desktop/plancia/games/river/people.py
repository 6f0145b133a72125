"""Mirrors what a person did on the table, in their turn or later."""

from typing import Any

from plancia.engine.questions import Option, Pick, Question
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.river import (
    build,
    deliver,
    eras,
    masteries,
    person_build,
    person_delivery,
    person_sail,
    places,
    row,
    words,
)
from plancia.games.river.entry import Entry, open_turn
from plancia.games.river.facts import RiverTable
from plancia.games.river.state import RiverGame, Seat

DELIVERY = "delivery"
MISSED_DELIVERY = "missed-delivery"
MONK = "monk"
MASTERY = "mastery"


def is_asked_move(question: Question[Any] | None) -> bool:
    """Returns whether this is the question that opens a person's turn."""
    return isinstance(question, Pick) and any(option.id == DELIVERY for option in question.options)


def take_turn(table: RiverTable, game: RiverGame, person: Seat) -> None:
    """Asks for a person's move. There is no default answer, so no key can skip the turn."""
    entry = Entry(table, game, person)
    buttons = [Option(DELIVERY, text("river.answer.delivery"), picture="customer-merchant")]
    if not person.tracked:  # otherwise the card is asked next, and tells a Monk from the rest
        buttons.append(Option(MONK, text("river.answer.monk"), picture="customer-monk"))
    question = Pick(
        text=words.about(person, text("river.ask.person", name=person.name)),
        topic=entry.topic,
        hint=words.with_news(game, text("river.hint.person")),
        seat=person.id,
        options=(*buttons, *_river_options(entry)),
    )
    _enter(entry, table.ask(question))


@procedure("missed-move")
def missed_move(table: RiverTable, game: RiverGame) -> None:
    person = game.people[0]
    if len(game.people) > 1:
        options = words.seat_options(game.people)
        who = Pick(text=text("river.ask.missed-who"), topic=text("river.topic.missed"), options=options)
        person = game.seats[int(table.ask(who))]
    entry = Entry(table, game, person, missed=True)
    buttons = [Option(MONK, text("river.answer.monk"), picture="customer-monk")]
    if person.tracked and deliver.undelivered(table.facts, game):
        buttons.append(Option(MISSED_DELIVERY, text("river.answer.delivery"), picture="customer-merchant"))
    if masteries.claimable(table.facts, game, person):
        buttons.append(Option(MASTERY, text("river.answer.mastery"), picture="mastery"))
    options = (*buttons, *_river_options(entry))
    which = words.about(person, text("river.ask.missed", name=person.name))
    move = table.ask(entry.pick(which, text("river.hint.person"), options))
    in_row = len(game.row)
    _enter(entry, move)
    table.then(masteries.claim_masteries, person.id)
    # Only the gap that this move left: a BOT in mid-turn refills its own.
    table.then(row.refill, None, in_row - len(game.row))
    if game.ended_by is not None and len(game.row) < in_row:
        table.then(eras.review_end)


@procedure("person-mastery")
def claim_mastery(table: RiverTable, game: RiverGame, seat: int, mastery: str) -> None:
    if seat == game.active:
        open_turn(table, game)
    masteries.claim(table, game, game.seats[seat], mastery, entered=True)


def _river_options(entry: Entry) -> list[Option]:
    facts, options = entry.table.facts, []
    for space in facts.spaces:
        place = places.space(space.id)
        label = text("river.answer.sail", space=words.space(facts, space.id))
        unlikely = not entry.missed and not person_sail.ships_in_reach(facts, entry.person, space.id)
        options.append(Option(place, label, place=place, unlikely=unlikely))
    if entry.game.row or entry.missed:
        for shore in build.empty_shores(facts, entry.game):
            place = places.shore(shore.id)
            options.append(Option(place, text("river.answer.build", shore=words.shore(facts, shore.id)), place=place))
    return options


def _enter(entry: Entry, move: str) -> None:
    if move in (DELIVERY, MISSED_DELIVERY, MONK):
        person_delivery.enter_delivery(entry, is_monk=move == MONK)
    elif move == MASTERY:
        options = words.mastery_options(masteries.claimable(entry.table.facts, entry.game, entry.person))
        mastery = entry.table.ask(entry.pick(text("river.ask.mastery"), None, options))
        masteries.claim(entry.table, entry.game, entry.person, mastery, entered=True)
    elif move.startswith("shore:"):
        person_build.enter_build(entry, places.number(move))
    else:
        person_sail.enter_sail(entry, places.number(move))
