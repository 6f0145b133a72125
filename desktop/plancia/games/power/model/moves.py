"""The actions A–G as data. A tuple of offices names each once for every employee concerned.

`apply` trusts a move: people choose only among what `legality` allows, and bots propose only legal moves.
"""

from msgspec import Struct
from msgspec.structs import replace

from plancia.games.power.facts import INFLUENCE, MAIN_DEPARTMENTS, SHARES, Facts
from plancia.games.power.model import company
from plancia.games.power.state import PowerGame, Unit

Offices = tuple[int, ...]


class _Move(Struct, frozen=True, tag=str.lower, gc=False):
    pass


class Hire(_Move, frozen=True):
    """Action A hires employees."""

    into: Offices

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.hire(game, self.into)


class Split(_Move, frozen=True):
    """Action B1 makes two new departments, each with the employees taken for it, of whom one becomes its manager."""

    first: int
    for_first: Offices
    second: int
    for_second: Offices

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.fire(game, self.for_first + self.for_second)
        company.open_unit(game, self.first, Unit(seat, len(self.for_first) - 1))
        company.open_unit(game, self.second, Unit(seat, len(self.for_second) - 1))


class Found(_Move, frozen=True):
    """Action B2 founds one department."""

    office: int
    moved: Offices = ()
    extras: Offices = ()
    """Where the Human Resources card's employees go, the new office included."""

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.open_unit(game, self.office, Unit(seat, 1))
        company.hire(game, self.extras)  # first, since a department closes only if the whole action leaves it empty
        company.fire(game, self.moved)
        company.hire(game, [self.office] * len(self.moved))


class Relocate(_Move, frozen=True):
    """Action C1, like the bribed Communications card, moves units to other divisions."""

    trips: tuple[tuple[int, int], ...]
    """From an office to an empty one."""

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        for origin, destination in self.trips:
            game.units[destination] = game.units.pop(origin)


class Merge(_Move, frozen=True):
    """Action C2 merges two departments into a main department."""

    first: int
    second: int
    office: int

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        staff = company.remove_unit(game, self.first).staff + company.remove_unit(game, self.second).staff
        kept = min(staff - facts.actions.merge_fired, facts.actions.most_staff)
        company.open_unit(game, self.office, Unit(seat, kept, main=True))
        game.seats[seat].tracks[MAIN_DEPARTMENTS] += 1


class Resign(_Move, frozen=True):
    """Action D makes a division's head resign, to the board (D1) or to counsel (D2)."""

    division: int
    to_board: bool

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        game.heads[self.division] = None
        if self.to_board:
            company.join_board(facts, game, seat)
        else:
            game.seats[seat].counsels[self.division] += 1
        for office in facts.offices_of(self.division):
            unit = game.units.get(office)
            if unit is None or unit.owner != seat:
                continue
            company.fire(game, [office] * unit.staff)
            if self.to_board and not unit.main:
                game.seats[seat].reserve -= 1
                company.join_board(facts, game, seat)
        card = facts.divisions[self.division]
        game.cards[card] = replace(game.cards[card], face_down=True)


class Bribe(_Move, frozen=True):
    """Action E makes an offer to whoever holds the card. It takes an answer, so `bribery` settles it."""

    card: str
    amount: int


class BuyInfluence(_Move, frozen=True):
    """Action F a buys influence."""

    fired: Offices

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.fire(game, self.fired)
        game.seats[seat].tracks[INFLUENCE] += 1


class BuyMain(_Move, frozen=True):
    """Action F b buys a main department."""

    office: int

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.pay(game.seats[seat], facts.actions.main_department_price)
        company.open_unit(game, self.office, Unit(seat, 0, main=True))
        game.seats[seat].tracks[MAIN_DEPARTMENTS] += 1


class BuyCounsel(_Move, frozen=True):
    """Action F c buys a place in counsel."""

    division: int

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        buyer = game.seats[seat]
        company.pay(buyer, facts.actions.counsel_price)
        buyer.reserve -= 1
        buyer.counsels[self.division] += 1


class BuyShares(_Move, frozen=True):
    """Action F d buys a share certificate."""

    shares: int

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        buyer = game.seats[seat]
        company.pay(buyer, company.price_of(facts, game, seat, self.shares))
        buyer.certificates += (self.shares,)
        buyer.tracks[SHARES] += self.shares


class Poach(_Move, frozen=True):
    """Action G a uses the Development card to take opponents' employees."""

    taken: Offices
    into: Offices

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.fire(game, self.taken)
        company.hire(game, self.into)


class Litigate(_Move, frozen=True):
    """Action G b uses the Legal & Patents card to fire employees."""

    fired: Offices

    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        company.fire(game, self.fired)
        game.seats[seat].tracks[INFLUENCE] += len(self.fired)


class Pass(_Move, frozen=True):
    def apply(self, facts: Facts, game: PowerGame, seat: int) -> None:
        pass


Deed = (
    Hire
    | Split
    | Found
    | Relocate
    | Merge
    | Resign
    | BuyInfluence
    | BuyMain
    | BuyCounsel
    | BuyShares
    | Poach
    | Litigate
    | Pass
)
"""A move that needs nobody's answer."""
Move = Deed | Bribe
