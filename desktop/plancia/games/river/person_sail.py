"""Enters a person's sail: which ship it was, and whether it completed a journey."""

from plancia.engine.forms import NONE
from plancia.engine.questions import Option, YesNo
from plancia.engine.text import text
from plancia.games.river import landing_rewards, places, sail, words
from plancia.games.river.entry import Entry
from plancia.games.river.facts import LONGEST_MOVE, Facts
from plancia.games.river.state import Seat


def ships_in_reach(facts: Facts, person: Seat, landing: int) -> list[int]:
    length = len(facts.spaces)
    return [ship for ship, at in enumerate(person.ships) if 1 <= (landing - at) % length <= LONGEST_MOVE]


def enter_sail(entry: Entry, landing: int) -> None:
    table, game, person = entry.table, entry.game, entry.person
    ship = _which_ship(entry, landing)
    if ship is not None and person.tracked and person.royal is not None and len(set(person.ships)) == 1:
        asked = YesNo(text=text("river.ask.was-royal"), topic=entry.topic, seat=person.id, cancellable=True)
        ship = person.royal if table.ask(asked) else 1 - person.royal
    journey = landing <= LONGEST_MOVE
    if journey and ship is not None:
        journey = landing <= person.ships[ship]
    elif journey:
        asked = YesNo(text=text("river.ask.journey"), topic=entry.topic, seat=person.id, cancellable=True)
        journey = table.ask(asked)

    why = entry.start()
    back = None
    if ship is not None:
        back = words.about(
            person, text("river.back.person-sail", name=person.name, space=words.space(table.facts, person.ships[ship]))
        )
        person.ships[ship] = landing
    step = text("river.step.person-sails", name=person.name, stretch=words.beside(table.facts, landing))
    entry.report(step, why, sail.RULE, back, places.space(landing))
    royal = None if ship is None or person.royal is None or not person.tracked else ship == person.royal
    landing_rewards.pay_sail(table, game, person, table.facts.space(landing), journey=journey, royal=royal)


def _which_ship(entry: Entry, landing: int) -> int | None:
    """Returns the ship that moved. None for a missed sail whose ship the app has already seen move on."""
    facts, ships = entry.table.facts, entry.person.ships
    level = len(set(ships)) == 1
    in_reach = ships_in_reach(facts, entry.person, landing)
    if level and in_reach and not entry.missed:
        return 0
    options = [
        Option(str(ship), text("river.answer.ship", space=words.space(facts, at)), place=places.space(at))
        for ship, at in enumerate(ships[:1] if level else ships)
    ]
    hint = text("river.hint.which-ship" if in_reach or entry.missed else "river.hint.out-of-reach")
    if entry.missed:
        options.append(Option(NONE, text("river.answer.ships-right"), refusal=True))
    question = entry.pick(text("river.ask.which-ship"), hint, tuple(options), places.space(landing))
    known = str(in_reach[0]) if len(in_reach) == 1 and not entry.missed else None
    answer = entry.table.ask(question, known=known, why=text("river.why.only-ship"))
    return None if answer == NONE else int(answer)
