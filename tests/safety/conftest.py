from contextlib import closing
from random import Random

import pytest

from plancia.games import GAMES, rules_of
from plancia.match.match import Match
from plancia.storage import library
from tests.ui.conftest import launch, screen_reader

__all__ = ["launch", "screen_reader"]


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def stored(game):
    """Stores a game of three bots, played with seeded random answers until `until(match)` holds."""

    def make(until, *, seed=1, name="", prepare=lambda state: None, app_rolls=True):
        rules, path, random = rules_of(game), library.new_game_path(game), Random(seed)
        prepare(state := rules.bot_game(rules.load_facts(), 3))
        with closing(Match.create(path, rules, state, seed=seed, name=name, app_rolls=app_rolls)) as match:
            match.file._database.execute("PRAGMA synchronous = OFF")
            while not until(match):
                match.answer(match.outcome.question.random_answer(random))
        return path

    return make
