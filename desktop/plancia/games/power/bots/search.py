"""Choosing an action: by the best immediate gain, or by rollouts that halve the moves at each stage."""

from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec import Struct

from plancia.games.power.bots import candidates, rollout, sampling
from plancia.games.power.bots.evaluation import Evaluator
from plancia.games.power.model.moves import Move, Pass, Resign
from plancia.games.power.state import PowerGame

SAME_KIND_HANDICAP = 0.6
"""What a move gives up in the shortlist for each better one of its kind."""
FIRST_IMPRESSION = 0.05
"""What a move's immediate gain counts beside its rollouts. It keeps a bot from putting off a sure win."""


class Effort(Struct, frozen=True):
    moves: int
    stages: tuple[int, ...]
    """How many new samples each stage plays every remaining move on."""
    turns: int
    """How many of its own actions a rollout covers, the first included, each with the rivals' replies."""


EFFORTS = {"normal": Effort(moves=3, stages=(1, 2), turns=2), "hard": Effort(moves=6, stages=(4, 6, 8), turns=4)}


def greedy(judge: Evaluator, view: PowerGame, seat: int, random: Random) -> Move:
    game = sampling.sample(judge.facts, view, random)
    moves = candidates.varied(judge, game, seat) or [Pass()]
    random.shuffle(moves)
    return max(moves, key=lambda move: rollout.gain(judge, rollout.after(judge, game, seat, move), seat))


def look_ahead(
    judge: Evaluator, view: PowerGame, seat: int, effort: Effort, random: Random, stopped: Callable[[], bool]
) -> Move:
    shortlist = _shortlist(judge, sampling.sample(judge.facts, view, random), seat, effort.moves, random)
    moves = list(shortlist)
    totals = {move: FIRST_IMPRESSION * score for move, score in shortlist.items()}
    actions = effort.turns * len(view.seats) - 1
    for samples in effort.stages:
        if len(moves) == 1:
            break
        for _ in range(samples):
            # All moves meet the same secrets and events, so that luck does not tell them apart.
            game, seed = sampling.sample(judge.facts, view, random), random.getrandbits(32)
            game.active = seat
            for move in moves:
                if stopped():
                    return moves[0]
                end = rollout.play_on(judge, rollout.after(judge, game, seat, move), actions, seed)
                totals[move] += judge.chance(end, seat)
        moves = sorted(moves, key=lambda move: -totals[move])[: (len(moves) + 1) // 2]
    return moves[0]


def _shortlist(judge: Evaluator, game: PowerGame, seat: int, count: int, random: Random) -> dict[Move, float]:
    """Returns the most promising moves, of varied kinds, with their immediate gains."""
    moves = candidates.varied(judge, game, seat) or [Pass()]
    random.shuffle(moves)
    scores = {}
    for move in moves:
        trial = rollout.after(judge, game, seat, move)
        scores[move] = (judge.lead(trial, seat) + rollout.gain(judge, trial, seat)) / 2
    ranks, seen = {}, Counter[object]()
    for move in sorted(moves, key=lambda move: -scores[move]):
        kind = (Resign, move.to_board) if isinstance(move, Resign) else type(move)
        ranks[move] = scores[move] - SAME_KIND_HANDICAP * seen[kind]
        seen[kind] += 1
    return {move: scores[move] for move in sorted(moves, key=lambda move: -ranks[move])[:count]}
