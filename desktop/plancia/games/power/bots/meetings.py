"""The choices of the opening and of the Directors' Meeting. Each game here is a sample."""

from collections.abc import Sequence
from random import Random

from plancia.games.power.bots import candidates
from plancia.games.power.bots.evaluation import Evaluator
from plancia.games.power.bots.survey import Survey
from plancia.games.power.facts import BONUS, MEETING, Facts
from plancia.games.power.model import events, legality, meeting
from plancia.games.power.model.moves import Relocate
from plancia.games.power.state import PowerGame

OPENING_WHIM = 0.5
"""Placements that are this close are as good as each other, which varies the openings."""


def placement(judge: Evaluator, game: PowerGame, seat: int, random: Random) -> int | None:
    places: list[int | None] = [*Survey(judge, game, seat).targets(1)] if game.supply > 0 else []
    if len(game.board) < judge.facts.board_seats or not places:
        places.append(None)

    def outcome(office: int | None) -> float:
        trial = game.copy()
        meeting.place_manager(judge.facts, trial, seat, office)
        return judge.lead(trial, seat) + random.uniform(0, OPENING_WHIM)

    return max(places, key=outcome)


def chairman_card(judge: Evaluator, game: PowerGame, seat: int) -> int | None:
    def outcome(office: int | None) -> float:
        trial = game.copy()
        if office is not None:
            meeting.use_chairman_card(judge.facts, trial, seat, office)
        return judge.lead(trial, seat)

    return max([*Survey(judge, game, seat).targets(1), None], key=outcome)


def communications_card(judge: Evaluator, game: PowerGame, seat: int) -> Relocate | None:
    def outcome(trips: list[tuple[int, int]]) -> float:
        trial = game.copy()
        Relocate(tuple(trips)).apply(judge.facts, trial, seat)
        return judge.lead(trial, seat)

    chosen: list[tuple[int, int]] = []
    trips = candidates.single_trips(Survey(judge, game, seat))
    for _ in range(legality.communications_moves(judge.facts, game, seat)):
        free = [trip for trip in trips if all(trip[0] != made[0] and trip[1] != made[1] for made in chosen)]
        chosen = max([chosen, *([*chosen, trip] for trip in free)], key=outcome)
    return Relocate(tuple(chosen)) if chosen else None


def ousted_to_board(judge: Evaluator, game: PowerGame, seat: int, division: int) -> bool:
    def outcome(to_board: bool) -> float:
        trial = game.copy()
        meeting.appoint(judge.facts, trial, division, meeting.next_head(judge.facts, trial, division), to_board)
        meeting.award_influence(judge.facts, trial)
        return judge.lead(trial, seat)

    return max((False, True), key=outcome)


def event_order(judge: Evaluator, game: PowerGame, seat: int, drawn: Sequence[str], random: Random) -> list[str]:
    """Orders the events: those that suit the seat come first, and the worst are buried behind the meeting."""
    facts = judge.facts
    game.revealed = ()

    def benefit(event: str) -> float:
        trial = game.copy()
        events.resolve(facts, trial, event)
        return judge.lead(trial, seat)

    benefits = {event: benefit(event) for event in dict.fromkeys(drawn)}
    stack = sorted(drawn, key=lambda event: -benefits[event])
    # A seat that the next meeting favours hurries towards it. Chance keeps the others guessing.
    turns = sorted(random.choices(_round_lengths(facts, drawn), k=2))[not _favoured_by_meeting(judge, game, seat)]
    incomes = [sum(events.bonus_parts(facts, game, other.id).values()) for other in game.seats]
    poorer = game.seats[seat].cash + incomes[seat] <= max(s.cash + incomes[s.id] for s in game.seats if s.id != seat)
    earns_least = incomes[seat] == min(incomes)
    stack.insert(sorted(random.choices(range(turns), k=2))[poorer and earns_least], BONUS)
    stack.insert(turns, MEETING)
    return stack


def any_event_order(facts: Facts, drawn: Sequence[str], random: Random) -> list[str]:
    stack, turns = random.sample(list(drawn), len(drawn)), random.choice(_round_lengths(facts, drawn))
    stack.insert(random.randrange(turns), BONUS)
    stack.insert(turns, MEETING)
    return stack


def _round_lengths(facts: Facts, drawn: Sequence[str]) -> range:
    longest = len(drawn) + 1
    return range(min(max(facts.meeting.earliest - 1, 1), longest), longest + 1)


def _favoured_by_meeting(judge: Evaluator, game: PowerGame, seat: int) -> bool:
    trial = game.copy()
    meeting.retire_chairman(trial)
    meeting.elect(trial)
    meeting.award_influence(judge.facts, trial)
    return judge.lead(trial, seat) > judge.lead(game, seat)
