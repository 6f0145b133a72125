"""The `random` level: any kind of legal action with equal chance, and then any variant of it."""

from collections.abc import Callable, Iterable
from random import Random

from plancia.games.power.bots import pricing
from plancia.games.power.facts import HUMAN_RESOURCES, Facts
from plancia.games.power.model import bribery, company, legality
from plancia.games.power.model.moves import (
    Bribe,
    BuyCounsel,
    BuyInfluence,
    BuyMain,
    BuyShares,
    Found,
    Hire,
    Litigate,
    Merge,
    Move,
    Offices,
    Pass,
    Poach,
    Relocate,
    Resign,
    Split,
)
from plancia.games.power.state import PowerGame


class RandomBot:
    def __init__(self, facts: Facts, game: PowerGame, seat: int, random: Random) -> None:
        self.facts, self.game, self.seat, self.random = facts, game, seat, random
        self.units = dict(sorted(company.units_of(game, seat).items()))
        self.departments = [office for office, unit in self.units.items() if not unit.main]
        self.empty = company.empty_offices(facts, game)

    def action(self) -> Move:
        facts, game, seat, random = self.facts, self.game, self.seat, self.random
        headed = [division for division, head in enumerate(game.heads) if head == seat]
        sizes = [c.shares for c in facts.certificates if not legality.buy_shares(facts, game, seat, c.shares)]
        victims = [other for other in game.clockwise_from(seat)[1:] if legality.poached(facts, game, seat, other) > 0]
        hires = [count for count in legality.hires(facts, game, seat) if count > 0]
        litigated = legality.litigated(facts, game, seat)
        kinds: list[tuple[object, Callable[[], Move]]] = [
            (hires, lambda: Hire(self._desks(random.choice(hires)))),
            (not legality.split(facts, game, seat), self._split),
            (not legality.found(facts, game, seat), self._found),
            (not legality.relocate(facts, game, seat), self._relocate),
            (not legality.merge(facts, game, seat), self._merge),
            (headed, lambda: Resign(random.choice(headed), to_board=True)),
            (headed, lambda: Resign(random.choice(headed), to_board=False)),
            (not legality.bribe(facts, game, seat), self.bribe),
            (
                not legality.buy_influence(facts, game, seat),
                lambda: BuyInfluence(self.staff(facts.actions.influence_fired)),
            ),
            (not legality.buy_main(facts, game, seat), lambda: BuyMain(random.choice(self.empty))),
            (not legality.buy_counsel(facts, game, seat), lambda: BuyCounsel(random.randrange(len(game.heads)))),
            (sizes, lambda: BuyShares(random.choice(sizes))),
            (victims, lambda: self._poach(random.choice(victims))),
            (litigated > 0, lambda: Litigate(self.staff(litigated))),
        ]
        legal = [make for allowed, make in kinds if allowed]
        return random.choice(legal)() if legal else Pass()

    def bribe(self) -> Bribe:
        cash = self.game.seats[self.seat].cash
        amount = pricing.legal_amount(self.facts, cash, self.random.randint(-self.facts.actions.offer_step + 1, cash))
        assert amount is not None
        return Bribe(self.random.choice(bribery.cards_on_offer(self.game, self.seat)), amount)

    def trips(self, origins: Iterable[int]) -> Relocate:
        trips: dict[int, int] = {}
        for origin in origins:
            if free := [o for o in legality.destinations(self.facts, self.game, origin) if o not in trips.values()]:
                trips[origin] = self.random.choice(free)
        return Relocate(tuple(trips.items()))

    def movable(self) -> list[int]:
        """Returns the units that can be moved, in a random order."""
        offices = [office for office in self.units if legality.destinations(self.facts, self.game, office)]
        return self.random.sample(offices, len(offices))

    def staff(self, count: int, owner: int | None = None) -> Offices:
        units = self.units if owner is None else company.units_of(self.game, owner)
        return tuple(
            self.random.sample([office for office in sorted(units) for _ in range(units[office].staff)], count)
        )

    def _desks(self, count: int, also: Iterable[int] = ()) -> Offices:
        most = self.facts.actions.most_staff
        desks = [*also, *(office for office, unit in self.units.items() for _ in range(most - unit.staff))]
        return tuple(self.random.sample(desks, min(count, len(desks))))

    def _split(self) -> Split:
        least, most = self.facts.actions.split_staff, self.facts.actions.most_staff + 1
        staff = company.staff_of(self.game, self.seat)
        count = self.random.randint(least, min(most, staff - least))
        leavers = self.staff(count + self.random.randint(least, min(most, staff - count)))
        first, second = self.random.sample(self.empty, 2)
        return Split(first, leavers[:count], second, leavers[count:])

    def _found(self) -> Found:
        facts, game, office = self.facts, self.game, self.random.choice(self.empty)
        room = facts.actions.most_staff - 1
        allowed = min(company.privilege(facts, game, self.seat, HUMAN_RESOURCES), game.supply - 1)
        extras = self._desks(self.random.randint(0, allowed), also=[office] * room)
        moved = self.random.randint(0, min(room - extras.count(office), company.staff_of(game, self.seat)))
        return Found(office, self.staff(moved), extras)

    def _relocate(self) -> Relocate:
        first, *others = self.movable()
        companions = [] if self.units[first].main else [office for office in others if office in self.departments]
        return self.trips([first, *companions[: self.random.randint(0, 1)]])

    def _merge(self) -> Merge:
        first, second = self.random.sample(self.departments, 2)
        return Merge(first, second, self.random.choice([first, second, *self.empty]))

    def _poach(self, victim: int) -> Poach:
        count = legality.poached(self.facts, self.game, self.seat, victim)
        return Poach(self.staff(count, victim), self._desks(count))
