"""The small moves of pieces and money that all rules are made of (general rules 1–5, P3, P11, P25)."""

from collections.abc import Iterable

from plancia.games.power.facts import ACCOUNTING, Facts
from plancia.games.power.state import PowerGame, Seat, Unit


def units_of(game: PowerGame, seat: int) -> dict[int, Unit]:
    return {office: unit for office, unit in game.units.items() if unit.owner == seat}


def staff_of(game: PowerGame, seat: int) -> int:
    return sum(unit.staff for unit in game.units.values() if unit.owner == seat)


def room_of(facts: Facts, game: PowerGame, seat: int) -> int:
    """Returns how many more employees the seat's units can hold."""
    return sum(facts.actions.most_staff - unit.staff for unit in game.units.values() if unit.owner == seat)


def empty_offices(facts: Facts, game: PowerGame) -> list[int]:
    return [office for office in facts.all_offices if office not in game.units]


def managers_in_play(game: PowerGame, seat: int) -> int:
    in_offices = sum(1 + unit.main for unit in game.units.values() if unit.owner == seat)
    in_posts = game.heads.count(seat) + game.board.count(seat) + (game.chairman == seat)
    return in_offices + in_posts + sum(game.seats[seat].counsels)


def open_unit(game: PowerGame, office: int, unit: Unit) -> None:
    """Opens a unit in an office, with managers from the reserve and employees from the supply."""
    game.units[office] = unit
    game.seats[unit.owner].reserve -= 1 + unit.main
    game.supply -= unit.staff


def remove_unit(game: PowerGame, office: int) -> Unit:
    unit = game.units.pop(office)
    game.seats[unit.owner].reserve += 1 + unit.main
    game.supply += unit.staff
    return unit


def hire(game: PowerGame, offices: Iterable[int]) -> None:
    """Adds one employee for each mention of an office."""
    units = game.units
    for office in offices:
        unit = units[office]
        units[office] = Unit(unit.owner, unit.staff + 1, unit.main)
        game.supply -= 1


def fire(game: PowerGame, offices: Iterable[int]) -> None:
    """Removes one employee for each mention of an office. A department that loses its last one closes."""
    units = game.units
    for office in offices:
        unit = units[office]
        if unit.staff == 1 and not unit.main:
            remove_unit(game, office)
        else:
            units[office] = Unit(unit.owner, unit.staff - 1, unit.main)
            game.supply += 1


def join_board(facts: Facts, game: PowerGame, seat: int) -> None:
    """Seats a manager who is not in the reserve. On a full board the longest-serving member leaves."""
    game.board.append(seat)
    if len(game.board) > facts.board_seats:
        game.seats[game.board.pop(0)].reserve += 1


def earn(seat: Seat, amount: int) -> None:
    seat.cash += amount
    seat.reckoned += amount


def pay(seat: Seat, amount: int) -> int:
    """Takes money from a seat and returns what was paid, since there are no debts."""
    paid = min(amount, seat.cash)
    earn(seat, -paid)
    return paid


def can_use(game: PowerGame, seat: int, card: str) -> bool:
    held = game.cards[card]
    return held.holder == seat and not held.face_down


def privilege(facts: Facts, game: PowerGame, seat: int, card: str) -> int:
    """Returns what a division's card gives that seat now: 0 unless it holds it face up."""
    held = game.cards[card]
    if held.holder != seat or held.face_down:
        return 0
    return card_amount(facts, game, card, held.bribed)


def card_amount(facts: Facts, game: PowerGame, card: str, bribed: bool) -> int:
    amounts = facts.privileges[card]
    return amounts.bribed[min(game.motivation, len(amounts.bribed) - 1)] if bribed else amounts.normal


def copies_left(facts: Facts, game: PowerGame, shares: int) -> int:
    return facts.certificates[shares - 1].copies - sum(seat.certificates.count(shares) for seat in game.seats)


def price_of(facts: Facts, game: PowerGame, seat: int, shares: int) -> int:
    price = facts.certificates[shares - 1].price
    return max(price - privilege(facts, game, seat, ACCOUNTING), min(price, facts.least_price))
