"""One scene for each question that some seeded random games of a kind come to."""

from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from plancia.games import rules_of
from plancia.match.match import Match
from tests.support.random_games import MapPlayer, player_of, random_table
from tests.support.tables import ON_MAP, mixed_table

INPUTS = {"river": 250, "power": 300, "europa": 500}


@cache
def scenes_of(game):
    """Scenes differ in their question's text or hint, or in how much stands under it. Covers are among them.

    One of Europa's games is on the map.
    """
    found = {}
    tables = [(None, mixed_table(game, by_hand=True)), *(random_table(game, Random(seed)) for seed in (1, 2, 3))]
    for seed, (facts, state) in enumerate(tables + [random_table(ON_MAP, Random(1))] * (game == "europa")):
        with TemporaryDirectory() as folder:
            path = Path(folder, "game.plancia")
            with closing(
                Match.create(path, rules_of(game), state, seed=seed, app_rolls=seed > 1, facts=facts)
            ) as match:
                _play(player_of(match, seed), INPUTS[game], found)
    return list(found.values())


def _play(player, inputs, found):
    match = player.match
    for _ in range(inputs):
        if (question := match.outcome.question) is None:
            return
        parts = getattr(question, "amounts", [o for o in getattr(question, "options", ()) if not (o.place or o.group)])
        if (kind := (question.text.key, question.hint and question.hint.key, len(parts))) not in found:
            found[kind] = match.scene()
            if question.secret:
                found["cover"] = match.scene(None)
        if isinstance(player, MapPlayer) and player.random.random() < 0.02:
            player.enter_war()
        player.start_errand() if player.random.random() < 0.04 else player.answer()
