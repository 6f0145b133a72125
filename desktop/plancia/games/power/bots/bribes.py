"""Answering an offer, trying again after a refusal, and choosing the employee that a refuser loses."""

from random import Random

from msgspec.structs import replace

from plancia.games.power.bots import pricing, rollout, sampling
from plancia.games.power.bots.evaluation import Evaluator
from plancia.games.power.facts import ACCOUNTING, CHAIRMAN, INFLUENCE, LEGAL, MAIN_DEPARTMENTS, SHARES
from plancia.games.power.model import bribery, company, victory
from plancia.games.power.model.moves import Bribe
from plancia.games.power.state import Offer, PowerGame

SAMPLES = 4
WHIM = 0.1
"""How far an answer strays from the sums, so that nobody can learn a bot's exact price."""
HANDED_WIN = 12.0
RAISE = 1.4


def accepts(judge: Evaluator, view: PowerGame, offer: Offer, last: bool, random: Random) -> bool:
    facts, seat = judge.facts, offer.target
    advantage, scores = 0.0, False
    for _ in range(SAMPLES):
        refused = sampling.sample(facts, view, random)
        briber = refused.seats[offer.briber]
        briber.cash = max(briber.cash, offer.amount)
        accepted = refused.copy()
        bribery.settle(accepted, replace(offer, accepted=True), first=not last)
        bribery.settle(refused, replace(offer, accepted=False), first=not last)
        rollout.punish(refused, seat)
        scores = victory.points(facts, accepted, accepted.seats[seat]) > victory.points(facts, view, view.seats[seat])
        advantage += judge.lead(accepted, seat) - judge.lead(refused, seat)
        if scores and victory.points(facts, accepted, accepted.seats[seat]) >= facts.victory.points:
            advantage += HANDED_WIN
        elif _hands_over_the_win(judge, accepted, offer):
            advantage -= HANDED_WIN
    token = pricing.TOKEN_SHARE * pricing.worth_to(judge, refused, offer.briber, offer.card)
    if offer.amount < token and not scores and view.ended_by is None:
        return False
    whim = 0.0 if view.ended_by is not None else random.uniform(-WHIM, WHIM)
    return advantage / SAMPLES + whim > 0


def second_offer(judge: Evaluator, view: PowerGame, seat: int, random: Random) -> Bribe | None:
    game, refusal = sampling.sample(judge.facts, view, random), view.offers[-1]
    options: list[Bribe | None] = [None]
    for bid in pricing.bids(judge, game, seat, pricing.MARGIN):
        if bid.card != refusal.card:
            options.append(bid)
            continue
        most = pricing.GENEROUS_SHARE * pricing.worth_to(judge, game, seat, bid.card)
        wish = min(max(bid.amount, RAISE * refusal.amount + judge.facts.actions.offer_step), most)
        raised = pricing.legal_amount(judge.facts, game.seats[seat].cash, wish)
        if raised is not None and raised > refusal.amount:
            options.append(Bribe(bid.card, raised))

    def outcome(bribe: Bribe | None) -> float:
        trial, offers = game.copy(), [refusal]
        if bribe is not None:
            offers.append(rollout.likely_answer(judge, trial, seat, bribe))
            bribery.settle(trial, offers[-1], first=False)
        for refuser in bribery.refusers(offers):
            rollout.punish(trial, refuser)
        return judge.lead(trial, seat)

    return max(options, key=outcome)


def penalty(judge: Evaluator, view: PowerGame, seat: int, refuser: int, random: Random) -> int:
    game = sampling.sample(judge.facts, view, random)

    def outcome(office: int) -> tuple[float, int]:
        trial = game.copy()
        company.fire(trial, [office])
        return judge.value(trial, seat) - judge.value(trial, refuser), -game.units[office].staff

    return max(sorted(office for office, unit in company.units_of(game, refuser).items() if unit.staff), key=outcome)


def _hands_over_the_win(judge: Evaluator, game: PowerGame, offer: Offer) -> bool:
    """Returns whether the card that the briber now holds brings its last victory point within one use."""
    facts, briber = judge.facts, game.seats[offer.briber]
    if game.ended_by is not None or game.cards[offer.card].face_down:
        return False
    if victory.points(facts, game, briber) != facts.victory.points - 1:
        return False
    if offer.card == CHAIRMAN:
        track, reach = MAIN_DEPARTMENTS, facts.chairman.bribed_points
    elif offer.card == LEGAL:
        track, reach = INFLUENCE, company.privilege(facts, game, briber.id, LEGAL)
    elif offer.card == ACCOUNTING:
        sizes = [certificate.shares for certificate in facts.certificates]
        affordable = [size for size in sizes if company.price_of(facts, game, briber.id, size) <= briber.cash]
        track, reach = SHARES, max(affordable, default=0)
    else:
        return False
    return 0 < facts.victory.green[track] - briber.tracks[track] <= reach
