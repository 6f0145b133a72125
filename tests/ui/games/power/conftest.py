from contextlib import closing
from random import Random

import pytest

from plancia.games.power.facts import COLOURS
from plancia.games.power.rules import RULES
from plancia.games.power.state import Options, Player, bot_name, new_game
from plancia.match.match import Match
from plancia.storage import library


@pytest.fixture
def power_table():
    """Stores a game, played with seeded random answers up to a question. A seat is a name or a bot's level."""

    def make(*seats, until=None, seed=1, **options):
        facts, path, random = RULES.load_facts(), library.new_game_path("power"), Random(seed)
        names = map(bot_name, range(len(seats)))
        players = [
            Player(next(names), colour, seat) if seat in RULES.levels else Player(seat, colour)
            for seat, colour in zip(seats, COLOURS, strict=False)
        ]
        with closing(Match.create(path, RULES, new_game(facts, players, Options(**options)), seed=seed)) as match:
            while until and match.outcome.question.text.key != until:
                match.answer(match.outcome.question.random_answer(random))
        return path

    return make
