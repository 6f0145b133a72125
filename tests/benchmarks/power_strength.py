"""How strong and how quick the Power Struggle bots are, in whole games by the real rules. Not part of CI.

    python tests/benchmarks/power_strength.py [--games 201] [--seed 700000] [hard,easy,easy ...]

The first level of a line-up is the one measured. It takes each seat in turn, and all line-ups play the same seeds.
"""

import argparse
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from math import ceil, sqrt
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2] / "desktop"))

from plancia.games.power.bots import decisions
from plancia.games.power.rules import RULES
from plancia.simulate import simulate

LINE_UPS = (
    "easy,random,random",
    "normal,easy,easy",
    "hard,easy,easy",
    "easy,easy,easy",
    "easy,easy,easy,easy",
    "easy,easy,easy,easy,easy",
)
INLINE_DECISIONS = (
    "placement",
    "accepts",
    "second_offer",
    "penalty",
    "chairman_card",
    "communications_card",
    "ousted_to_board",
    "event_order",
)


def wilson(successes, trials, z=1.96):
    share = successes / trials
    centre = share + z * z / (2 * trials)
    spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    return [bound / (1 + z * z / trials) for bound in (centre - spread, centre + spread)]


def rate(successes, trials):
    low, high = wilson(successes, trials)
    return f"{successes}/{trials} = {successes / trials:.1%} ({low:.1%} to {high:.1%})"


def percentiles(seconds):
    ordered = sorted(seconds)
    at = {name: ordered[ceil(share * len(ordered)) - 1] for name, share in (("median", 0.5), ("p95", 0.95), ("max", 1))}
    return ", ".join(f"{name} {1000 * value:.1f} ms" for name, value in at.items())


def timed(decide, times):
    def decide_and_time(bot, *arguments):
        start = time.process_time()
        choice = decide(bot, *arguments)
        times[bot.view.seats[bot.seat].level].append(time.process_time() - start)
        return choice

    return decide_and_time


def measure(levels, seeds):
    facts, actions, others = RULES.load_facts(), defaultdict(list), defaultdict(list)
    wins = by_points = rounds = 0
    with ExitStack() as patches:
        for name in ("action", *INLINE_DECISIONS):
            times = actions if name == "action" else others
            patches.enter_context(patch.object(decisions, name, timed(getattr(decisions, name), times)))
        for number, seed in enumerate(seeds):
            seat = number % len(levels)
            seated = [levels[(place - seat) % len(levels)] for place in range(len(levels))]
            game = simulate(RULES, facts, seed, len(levels), levels=seated)
            assert game["finished"], f"seed {seed} did not finish"
            results = game["seats"]
            wins += [place for place, result in enumerate(results) if result["winner"]] == [seat]
            by_points += any(result["breakdown"]["announced"] for result in results)
            rounds += results[0]["breakdown"]["rounds"]
    print(",".join(levels))
    print(f"  won outright by the first: {rate(wins, len(seeds))}")
    print(f"  ended by victory points:   {rate(by_points, len(seeds))}; {rounds / len(seeds):.1f} rounds on average")
    print(f"  CPU time of its actions:   {percentiles(actions[levels[0]])}")
    print(f"  and of its other choices:  {percentiles(others[levels[0]])}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("line_ups", nargs="*", default=LINE_UPS)
    parser.add_argument("--games", type=int, default=201)
    parser.add_argument("--seed", type=int, default=700_000, help="of the first game")
    arguments = parser.parse_args()
    for line_up in arguments.line_ups:
        measure(line_up.split(","), range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    main()
