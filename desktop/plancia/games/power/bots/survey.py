"""A seat's look at the offices: where a unit would do most good, and which units and employees it can spare."""

from collections.abc import Iterable

from plancia.games.power.bots.evaluation import Evaluator
from plancia.games.power.model.moves import Offices
from plancia.games.power.state import PowerGame


class Survey:
    def __init__(self, judge: Evaluator, game: PowerGame, seat: int) -> None:
        self.judge, self.game, self.seat = judge, game, seat
        self.own, self.rivals = judge.strengths(game, seat)
        self.units = {office: unit for office, unit in game.units.items() if unit.owner == seat}
        self.by_need = sorted(self.units, key=self._need)
        """The seat's offices, from the one that it would miss least."""
        self.departments = [office for office in self.by_need if not self.units[office].main]
        self.staff = sum(unit.staff for unit in self.units.values())
        self.spare_staff = self.staff - len(self.departments)
        """Those who can leave without closing a department."""
        self._targets: dict[int, list[int]] = {}

    def empty_office(self, division: int, taken: int | None = None) -> int | None:
        """Returns a division's highest empty office, if it has one."""
        for office in self.judge.facts.offices_of(division):
            if office not in self.game.units and office != taken:
                return office
        return None

    def targets(self, heads: int) -> list[int]:
        """Returns an empty office in each division that has one, the best first for a unit with so many managers."""
        if heads not in self._targets:
            added = heads * self.judge.per_head + self.judge.per_employee + self.judge.per_employee // 2
            ranked = sorted(range(len(self.own)), key=lambda division: -self._appeal(division, added))
            self._targets[heads] = [office for d in ranked if (office := self.empty_office(d)) is not None]
        return self._targets[heads]

    def target_elsewhere(self, origin: int, taken: Iterable[int] = ()) -> int | None:
        division_of = self.judge.division_of
        for office in self.targets(1 + self.units[origin].main):
            if division_of[office] != division_of[origin] and office not in taken:
                return office
        return None

    def leavers(self, count: int) -> Offices:
        """Picks up to so many employees to give up, closing a department only if there is no other way."""
        chosen: list[int] = []
        for office in self.by_need:
            unit = self.units[office]
            chosen += [office] * (unit.staff - (not unit.main))
        return tuple((chosen + self.departments)[:count])

    def desks(self, count: int) -> Offices:
        """Picks places for up to so many more employees, first where they would break a tie of department heads."""
        most, chosen = self.judge.facts.actions.most_staff, list[int]()
        for office in sorted(self.units, key=self._staff_gap):
            chosen += [office] * (most - self.units[office].staff)
            if len(chosen) >= count:
                break
        return tuple(chosen[:count])

    def _appeal(self, division: int, added: int) -> float:
        own, rival = self.own[division], self.rivals[division]
        fresh = not self.game.seats[self.seat].counsels[division]
        if own > rival:
            return 0.5 - 0.1 * (own - rival) / self.judge.per_head
        if own + added > rival:
            return 2 + fresh + 0.3 * (not rival) - 1.5 * (fresh and self.game.heads[division] == self.seat)
        return 0.5 * fresh - 0.3 * (rival - own - added) / self.judge.per_head

    def _need(self, office: int) -> tuple[int, int]:
        judge, unit = self.judge, self.units[office]
        division = judge.division_of[office]
        margin = self.own[division] - self.rivals[division]
        strength = judge.in_office[office] + unit.main * judge.per_head + unit.staff * judge.per_employee
        if not 0 < margin <= strength:
            return 0, office
        return 1 if self.game.seats[self.seat].counsels[division] else 2, office

    def _staff_gap(self, office: int) -> tuple[int, int]:
        division = self.judge.division_of[office]
        margin = self.own[division] - self.rivals[division]
        return -margin if margin < 0 else margin + 3 * self.judge.per_employee, office
