"""Finished games in files, each played once and then copied."""

from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from plancia.games import rules_of
from plancia.games.river import setup
from plancia.match.match import Match
from plancia.storage import library
from tests.support import europa, power
from tests.support.damage import rewrite
from tests.support.random_games import QuickPlayer

NOON = 1_700_049_600
"""15 November 2023, 12:00 UTC."""
DAY = 86_400


def play_out(match, seed=1):
    player = QuickPlayer(match, seed)
    while match.outcome.question:
        player.answer()


def _table(game, person):
    if game == "river":
        return None, setup.new_game([setup.Player("BOT", "crab", True), setup.Player(person, "crane", False)])
    if game == "power":
        facts = power.edited(victory={"points": 3, "green": (7, 6, 2, 4)})  # or random play would seldom end
        return facts, power.seated(("", "random", "easy"), facts)
    return structs.replace(europa.FACTS, rounds_per_age=2), europa.seated("bp", options={"first_age": 2, "last_age": 2})


@cache
def _content(game, person, seed):
    facts, state = _table(game, person)
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.plancia")
        with closing(Match.create(path, rules_of(game), state, seed=seed, facts=facts, physical_boards=False)) as match:
            play_out(match, seed)
        return path.read_bytes()


def finished(game="river", *, person="Marta", seed=1, day=0, path=None):
    """Stores a game of one person, finished so many days after `NOON`. Only River's person can be named."""
    path = path or library.new_game_path(game)
    path.write_bytes(_content(game, person, seed))
    rewrite(path, "head", 1, lambda head: head.update(played=NOON + day * DAY))
    return path


def announce(path, *scores):
    """Makes a finished game one that announced these scores."""
    with closing(Match.open(path, writable=False)) as match:
        last = match.file.cursor

    def change(checkpoint):
        for seat, score in zip(checkpoint["status"]["seats"], scores, strict=True):
            seat["score"] = score

    rewrite(path, "checkpoints", last, change)
    return path
