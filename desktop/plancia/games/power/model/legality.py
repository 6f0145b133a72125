"""What stands in the way of an action (P12, P13, P18, P23, P29). Each function gives the first obstacle, or None."""

from typing import Literal

from plancia.games.power.facts import CHAIRMAN, COMMUNICATIONS, DEVELOPMENT, HUMAN_RESOURCES, LEGAL, Facts
from plancia.games.power.model import bribery, company, meeting
from plancia.games.power.state import PowerGame

Obstacle = Literal[
    "no-supply",
    "no-room",
    "no-office",
    "no-unit",
    "no-manager",
    "only-markers",
    "few-staff",
    "few-departments",
    "no-head",
    "no-cards",
    "card-not-held",
    "no-action-card",
    "card-face-down",
    "no-victim",
    "no-cash",
    "sold-out",
]


def managers(facts: Facts, game: PowerGame, seat: int, needed: int) -> Obstacle | None:
    """Checks that enough managers are free. Those on the tracks are assumed, and so an obstacle of their own."""
    reserve = game.seats[seat].reserve
    return None if reserve >= needed else "only-markers" if reserve + facts.markers >= needed else "no-manager"


def offices(facts: Facts, game: PowerGame, needed: int = 1) -> Obstacle | None:
    return "no-office" if len(facts.all_offices) - len(game.units) < needed else None


def supply(game: PowerGame, needed: int = 1) -> Obstacle | None:
    return "no-supply" if game.supply < needed else None


def room(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return None if company.room_of(facts, game, seat) else "no-room"


def staff(game: PowerGame, seat: int, needed: int) -> Obstacle | None:
    return "few-staff" if company.staff_of(game, seat) < needed else None


def cash(game: PowerGame, seat: int, price: int) -> Obstacle | None:
    return "no-cash" if game.seats[seat].cash < price else None


def card(game: PowerGame, seat: int, name: str) -> Obstacle | None:
    held = game.cards[name]
    return "card-not-held" if held.holder != seat else "card-face-down" if held.face_down else None


def hire(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return supply(game) or room(facts, game, seat)


def hires(facts: Facts, game: PowerGame, seat: int) -> range:
    """Returns how many employees action A may bring: the Human Resources card's are optional."""
    limit = min(game.supply, company.room_of(facts, game, seat))
    most = facts.actions.hired + company.privilege(facts, game, seat, HUMAN_RESOURCES)
    return range(min(facts.actions.hired, limit), min(most, limit) + 1)


def split(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return staff(game, seat, 2 * facts.actions.split_staff) or offices(facts, game, 2) or managers(facts, game, seat, 2)


def found(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return supply(game) or offices(facts, game) or managers(facts, game, seat, 1)


def destinations(facts: Facts, game: PowerGame, origin: int) -> list[int]:
    """Returns the empty offices of other divisions."""
    return [
        office for office in company.empty_offices(facts, game) if office // facts.offices != origin // facts.offices
    ]


def relocate(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    units = company.units_of(game, seat)
    return "no-unit" if not units else None if any(destinations(facts, game, o) for o in units) else "no-office"


def merge(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return "few-departments" if sum(u.owner == seat and not u.main for u in game.units.values()) < 2 else None


def resign(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return None if seat in game.heads else "no-head"


def bribe(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return cash(game, seat, facts.actions.least_offer) if bribery.cards_on_offer(game, seat) else "no-cards"


def buy_influence(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return staff(game, seat, facts.actions.influence_fired)


def buy_main(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return (
        offices(facts, game) or cash(game, seat, facts.actions.main_department_price) or managers(facts, game, seat, 2)
    )


def buy_counsel(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return cash(game, seat, facts.actions.counsel_price) or managers(facts, game, seat, 1)


def buy_shares(facts: Facts, game: PowerGame, seat: int, shares: int) -> Obstacle | None:
    too_dear = cash(game, seat, company.price_of(facts, game, seat, shares))
    return too_dear or ("sold-out" if company.copies_left(facts, game, shares) <= 0 else None)


def poach(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    has_victim = any(unit.owner != seat and unit.staff for unit in game.units.values())
    return card(game, seat, DEVELOPMENT) or room(facts, game, seat) or (None if has_victim else "no-victim")


def poached(facts: Facts, game: PowerGame, seat: int, victim: int) -> int:
    """Returns how many employees the Development card takes from that opponent."""
    amount = company.privilege(facts, game, seat, DEVELOPMENT)
    return min(amount, company.staff_of(game, victim), company.room_of(facts, game, seat))


def litigate(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    return card(game, seat, LEGAL) or staff(game, seat, 1)


def litigated(facts: Facts, game: PowerGame, seat: int) -> int:
    """Returns how many employees the Legal & Patents card fires."""
    return min(company.privilege(facts, game, seat, LEGAL), company.staff_of(game, seat))


def chairman_card(facts: Facts, game: PowerGame, seat: int) -> Obstacle | None:
    unit = meeting.chairman_unit(facts, game, seat)
    lacking = offices(facts, game) or supply(game, unit.staff) or managers(facts, game, seat, 1 + unit.main)
    return card(game, seat, CHAIRMAN) or lacking


def communications_moves(facts: Facts, game: PowerGame, seat: int) -> int:
    """Returns how many units the Communications card lets that seat move in step 1."""
    return 0 if relocate(facts, game, seat) else company.privilege(facts, game, seat, COMMUNICATIONS)
