"""Plays a sampled game on, quickly and greedily, through events and meetings."""

from random import Random

from plancia.games.power.bots import candidates, pricing, sampling
from plancia.games.power.bots.evaluation import POINT, Evaluator
from plancia.games.power.bots.survey import Survey
from plancia.games.power.facts import CHAIRMAN, COMMUNICATIONS, MEETING
from plancia.games.power.model import bribery, company, events, legality, meeting, victory
from plancia.games.power.model.moves import Bribe, Move, Pass, Relocate
from plancia.games.power.state import Offer, PowerGame


def perform(judge: Evaluator, game: PowerGame, seat: int, move: Move) -> None:
    """Applies a move. An offer gets its target's likely answer, and is the only one of its action."""
    if isinstance(move, Bribe):
        offer = likely_answer(judge, game, seat, move)
        bribery.settle(game, offer, first=True)
        if not offer.accepted:
            punish(game, offer.target)
    else:
        move.apply(judge.facts, game, seat)


def likely_answer(judge: Evaluator, game: PowerGame, seat: int, bribe: Bribe) -> Offer:
    holder = game.cards[bribe.card].holder
    assert holder is not None
    price = pricing.asking_price(judge, game, holder, bribe.card, pricing.worth_to(judge, game, seat, bribe.card))
    return Offer(seat, holder, bribe.card, bribe.amount, bribe.amount >= price)


def punish(game: PowerGame, refuser: int) -> None:
    """Takes the employee from the smallest department."""
    staffed = [(u.main, u.staff, office) for office, u in game.units.items() if u.owner == refuser and u.staff]
    if staffed:
        company.fire(game, [min(staffed)[-1]])


def after(judge: Evaluator, game: PowerGame, seat: int, move: Move) -> PowerGame:
    trial = game.copy()
    perform(judge, trial, seat, move)
    return trial


def gain(judge: Evaluator, game: PowerGame, seat: int) -> float:
    """Returns what a greedy seat makes of the game after its move. Ending the game comes before all else."""
    if game.ended_by is not None:
        return judge.lead(game, seat)
    me, needed = game.seats[seat], judge.facts.victory.points
    value = judge.value(game, seat)
    if victory.public_points(judge.facts, me) >= needed - 1 and victory.points(judge.facts, game, me) >= needed:
        return value + 2 * POINT
    return value


def play_on(judge: Evaluator, game: PowerGame, actions: int, seed: int) -> PowerGame:
    """Plays from the end of the active seat's action, for so many more or to the end. It may change `game`."""
    advance(judge, game, seed)
    for _ in range(actions):
        if game.phase == "over":
            break
        game = greedy_step(judge, game)
        advance(judge, game, seed)
    return game


def greedy_step(judge: Evaluator, game: PowerGame) -> PowerGame:
    seat = game.active
    trials = [after(judge, game, seat, move) for move in candidates.likely(judge, game, seat) or [Pass()]]
    return max(trials, key=lambda trial: gain(judge, trial, seat))


def advance(judge: Evaluator, game: PowerGame, seed: int) -> None:
    """Plays from the end of one action to the start of the next."""
    facts = judge.facts
    victory.note_trigger(facts, game)
    game.active = (game.active + 1) % len(game.seats)
    if game.active != game.first:
        return
    if game.ended_by is not None or (game.stack[0] == MEETING and victory.is_capped(facts, game)):
        game.phase, game.ended_by = "over", game.ended_by or 0
        return
    if game.stack[0] == MEETING:
        hold_meeting(judge, game)
        game.stack = sampling.stack_after(facts, (), Random(seed + game.round))
    events.resolve(facts, game, game.stack[0])
    game.stack = game.stack[1:]


def hold_meeting(judge: Evaluator, game: PowerGame) -> None:
    facts = judge.facts
    meeting.retire_chairman(game)
    _use_cards(judge, game)
    meeting.elect(game)
    for division, head in enumerate(game.heads):
        counselled = head is not None and (
            game.seats[head].counsels[division] > 0 or victory.has_counsel_point(facts, game.seats[head])
        )
        meeting.appoint(facts, game, division, meeting.next_head(facts, game, division), ousted_to_board=counselled)
    meeting.deal_privileges(facts, game)
    meeting.award_influence(facts, game)
    victory.note_trigger(facts, game)
    game.round += 1
    game.motivation, game.revealed, game.active = facts.meeting.motivation, (), game.first


def _use_cards(judge: Evaluator, game: PowerGame) -> None:
    facts, chair, communications = judge.facts, game.cards[CHAIRMAN], game.cards[COMMUNICATIONS]
    if chair.holder is not None and not legality.chairman_card(facts, game, chair.holder):
        office = Survey(judge, game, chair.holder).targets(1 + chair.bribed)[0]
        meeting.use_chairman_card(facts, game, chair.holder, office)
    mover = communications.holder
    if mover is not None and communications.bribed and legality.communications_moves(facts, game, mover):
        survey = Survey(judge, game, mover)
        if (there := survey.target_elsewhere(survey.by_need[0])) is not None:
            Relocate(((survey.by_need[0], there),)).apply(facts, game, mover)
