"""Short game files that stand at any position of a random game, so that each is quick to check."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from plancia.engine.position import Resume
from plancia.engine.runner import Outcome
from plancia.storage import folders
from plancia.storage.gamefile import GameFile
from tests.support.random_games import play_at_random
from tests.support.tables import ON_MAP

INPUTS = {"river": 250, "power": 500, "europa": 500, ON_MAP: 300}
CHECKPOINTS = 3


@lru_cache(1)
def _played(game, seed):
    """A game's file, and its checkpoints grouped by what is waiting, so that a rare procedure gets its share."""
    path = play_at_random(game, seed, folders.data() / f"{game}-{seed}.plancia", INPUTS[game])
    groups = defaultdict(list)
    with closing(GameFile.open(path)) as file:
        for number in range(1, file.last + 1):
            groups[tuple(frame.procedure for frame in file.checkpoint(number).position.agenda[-2:])].append(number)
    return path, list(groups.values())


def write_excerpt(game, seed, random, target):
    """Stores the last few checkpoints up to a random one of the game with that seed."""
    path, groups = _played(game, seed)
    last = random.choice(random.choice(groups))
    first = max(1, last - CHECKPOINTS + 1)
    with (
        closing(GameFile.open(path)) as source,
        GameFile.creating(target, source.game, "", source.basis(), source.checkpoint(0)) as file,
    ):
        skipped = turn = source.checkpoint(first).position.turn - 1
        for number in range(first, last + 1):
            checkpoint = source.checkpoint(number)
            position = structs.replace(checkpoint.position, turn=checkpoint.position.turn - skipped)
            begun = range(turn + 1, checkpoint.position.turn + 1)
            turns = [replace(source.turn(each), number=each - skipped) for each in begun]
            steps = source.steps_between(number - 1, number) if number > first else []
            inputs = checkpoint.inputs if number > first else [Resume()]
            file.append(
                number - first,
                structs.replace(checkpoint, position=position, inputs=inputs, steps=len(steps)),
                Outcome(position, events=[(step.turn - skipped, step.event) for step in steps], turns=turns),
            )
            turn = checkpoint.position.turn
