"""How well a seat stands: what it has in hand, less the work left to the victory points that it needs."""

from math import exp

from plancia.games.power.bots.weights import Weights
from plancia.games.power.facts import (
    ACCOUNTING,
    BONUS,
    CHAIRMAN,
    COMPETENCES,
    CONTROLLING,
    DEVELOPMENT,
    HUMAN_RESOURCES,
    INFLUENCE,
    LEGAL,
    MAIN_DEPARTMENTS,
    SHARES,
    Facts,
)
from plancia.games.power.model import company, victory
from plancia.games.power.state import PowerGame, Seat

POINT = 8.0
"""A victory point in the last turn, when nothing else counts but cash for a tie."""
OUT_OF_REACH = 12.0
USEFUL_STAFF = 9
USEFUL_CASH = 3500
USUAL_ROUNDS = 4
DOUBT = 3.0
"""The lead that makes a seat e times as likely to win as a rival."""

_COMPETENCE_INDEX = {name: index for index, name in enumerate(COMPETENCES)}


class Evaluator:
    """Values games whose secrets are known or sampled. A search spends most of its time in `value`."""

    def __init__(self, facts: Facts, weights: Weights) -> None:
        self.facts, self.weights = facts, weights
        self.per_thousand = weights.cash / 1000
        self.steps = (weights.influence, weights.share, weights.main_department, weights.corruption, weights.counsel)
        needed = facts.victory.points
        self._goal_weights = [1.0] * needed + [weights.spare_goal] + [weights.last_goal] * len(COMPETENCES)
        # A seat's strength in a division is one number that sorts as step 3 does: heads, employees, highest office.
        self.per_employee = 1 << facts.offices
        self.per_head = self.per_employee << 8
        self.in_office = [self.per_head + (self.per_employee >> 1 + o % facts.offices) for o in facts.all_offices]
        self.division_of = [office // facts.offices for office in facts.all_offices]

    def strengths(self, game: PowerGame, seat: int) -> tuple[list[int], list[int]]:
        """Returns, by division, the seat's own strength and that of its strongest rival."""
        in_office, division_of = self.in_office, self.division_of
        per_employee, per_head = self.per_employee, self.per_head
        count = len(game.heads)
        table = [[0] * count for _ in game.seats]
        for office, unit in game.units.items():
            strength = in_office[office] + unit.staff * per_employee
            table[unit.owner][division_of[office]] += strength + per_head if unit.main else strength
        own = table.pop(seat)
        rivals = table.pop()
        for other in table:
            rivals = [a if a > b else b for a, b in zip(rivals, other, strict=True)]
        return own, rivals

    def value(self, game: PowerGame, seat: int) -> float:
        facts, weights, me = self.facts, self.weights, game.seats[seat]
        if game.ended_by is not None:
            return POINT * victory.points(facts, game, me) + me.cash / (me.cash + USEFUL_CASH)
        departments = mains = staff = 0
        for unit in game.units.values():
            if unit.owner == seat:
                staff += unit.staff
                if unit.main:
                    mains += 1
                else:
                    departments += 1
        members = game.board.count(seat)
        future_heads, counsel_cost = self._prospects(game, me)
        influence, shares, merged, corruption = me.tracks
        green, unscored = facts.victory.green, weights.unscored
        costs = [counsel_cost, self._archenemy_cost(game, me), 0.0, 0.0, 0.0, 0.0]
        if (short := green[0] - influence) > 0:
            left = short - self._coming_influence(game, seat, members) if members else short
            costs[2] = unscored + weights.influence * (left if left > 0.15 * short else 0.15 * short)
        if (short := green[1] - shares) > 0:
            costs[3] = unscored + weights.share * short
        if (short := green[2] - merged) > 0:
            mergeable = departments if departments < 2 * short else 2 * short
            costs[4] = unscored + weights.main_department * (short - weights.mergeable * mergeable)
        if (short := green[3] - corruption) > 0:
            costs[5] = unscored + weights.corruption * short
        costs.sort()
        total = 0.0
        for cost, weight in zip(costs, self._goal_weights, strict=False):
            total -= cost * weight

        rates = facts.bonus
        income = (
            rates.certificate * len(me.certificates)
            + rates.department * departments
            + rates.main_department * mains
            + rates.member * members
        )
        cash: float = me.cash
        if BONUS not in game.revealed:
            cash += weights.due_bonus * (income + rates.chairman * (game.chairman == seat))
        cash += weights.income * income * (0.5 * (USUAL_ROUNDS - game.round) if game.round < USUAL_ROUNDS else 0.25)
        total += self.per_thousand * (cash if cash < USEFUL_CASH else USEFUL_CASH + 0.3 * (cash - USEFUL_CASH))
        total += weights.employee * (staff if staff < USEFUL_STAFF else USEFUL_STAFF + 0.2 * (staff - USEFUL_STAFF))
        total += weights.department * (departments if departments < 5 else 5) + weights.future_head * future_heads
        if me.reserve < 3:
            total -= 0.3 * (3 - me.reserve)
        for name, card in game.cards.items():
            if card.holder == seat and not card.face_down:
                total += self.worth(game, me, name, card.bribed)
        return total

    def worth(self, game: PowerGame, holder: Seat, card: str, bribed: bool) -> float:
        """Returns what one side of a face-up card will bring that seat before the cards are dealt again."""
        facts, weights = self.facts, self.weights
        green = facts.victory.green
        if card == CHAIRMAN:
            needed = holder.tracks[MAIN_DEPARTMENTS] < green[MAIN_DEPARTMENTS]
            return weights.card * ((1.8 if needed else 0.8) if bribed else 0.9)
        amount = company.card_amount(facts, game, card, bribed)
        if card == CONTROLLING:
            return 0.0 if BONUS in game.revealed else amount * self.per_thousand
        # Each use takes an action, and a round has few.
        turns_left = facts.stack_size - 1 - len(game.revealed)
        uses = weights.card * (1.0 if turns_left > 3 else 0.25 * turns_left if turns_left > 0 else 0.0)
        if card == ACCOUNTING:
            return uses * amount * self.per_thousand * (1.2 if holder.tracks[SHARES] < green[SHARES] else 0.1)
        if card == LEGAL:
            return uses * amount * amount * (0.2 if holder.tracks[INFLUENCE] < green[INFLUENCE] else 0.03)
        if card == HUMAN_RESOURCES:
            return uses * amount * weights.employee
        if card == DEVELOPMENT:
            return uses * amount * weights.employee * 0.4
        return weights.card * amount * 0.25

    def lead(self, game: PowerGame, seat: int) -> float:
        """Returns the seat's lead over its rivals, among whom the best placed counts most."""
        values = [self.value(game, other.id) for other in game.seats]
        own, best = values.pop(seat), max(values)
        threats = [exp((value - best) / DOUBT) for value in values]
        return own - sum(value * threat for value, threat in zip(values, threats, strict=True)) / sum(threats)

    def chance(self, game: PowerGame, seat: int) -> float:
        """Returns the rough chance of winning, plus a little of the lead so a decided game is still played well."""
        lead = self.lead(game, seat)
        if game.phase == "over":
            winners = victory.winners(self.facts, game)
            return (seat in winners) / len(winners) + 0.002 * lead
        return 1 / (1 + exp(min(-lead / DOUBT, 50))) + 0.002 * lead

    def _coming_influence(self, game: PowerGame, seat: int, members: int) -> float:
        rates, board = self.facts.meeting, game.board
        elected = 2 * members > len(board) or max(board, key=board.count) == seat
        staying = rates.member_influence * (members - elected)
        at_meeting = staying + rates.chairman_influence * elected
        return self.weights.next_influence * at_meeting + self.weights.later_influence * staying

    def _prospects(self, game: PowerGame, me: Seat) -> tuple[int, float]:
        """Returns the divisions that the seat would win now, and the cost of its counsel point."""
        weights, seat, counsels = self.weights, me.id, me.counsels
        short = self.facts.victory.counsel_divisions - len(counsels) + counsels.count(0)
        own, rivals = self.strengths(game, seat)
        won, chances = 0, []
        for strength, rival, head, counselled in zip(own, rivals, game.heads, counsels, strict=True):
            if strength > rival:
                won += 1
                if not counselled:
                    chances.append(weights.counsel_if_resigning if head == seat else weights.counsel_if_elected)
            elif head == seat and not counselled:
                chances.append(weights.counsel_if_ousted if rival else weights.counsel_if_resigning)
        if short <= 0:
            return won, 0.0
        if len(chances) > short:
            chances = sorted(chances)[-short:]
        return won, weights.unscored + weights.counsel * (short - sum(chances))

    def _archenemy_cost(self, game: PowerGame, me: Seat) -> float:
        if not me.competences or not 0 <= me.enemy < len(game.seats):
            return OUT_OF_REACH
        weights, own_colour = self.weights, me.enemy == me.id
        rivals = [seat for seat in game.seats if seat is not me] if own_colour else [game.seats[me.enemy]]
        costs = []
        for name in me.competences:
            index = _COMPETENCE_INDEX[name]
            best = 0
            for rival in rivals:
                level = rival.tracks[index] if index < 4 else sum(rival.counsels)
                if level > best:
                    best = level
            ahead = (me.tracks[index] if index < 4 else sum(me.counsels)) - best
            step = self.steps[index]
            if ahead > 0:
                costs.append(weights.narrow_lead / (1 + ahead * step))
            else:
                costs.append(weights.narrow_lead + weights.enemy_step * step * (1 - ahead))
        if own_colour:
            costs = sorted(costs)[: self.facts.victory.own_colour_leads]
        return sum(costs) + (weights.enemy if max(costs, default=0) >= weights.narrow_lead else 0.0)
