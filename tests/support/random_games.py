"""Seeded games of each kind, with all sorts of seats and options, and a quick way to play them at random."""

from contextlib import closing
from random import Random

from msgspec import structs

from plancia.engine.questions import Ponder
from plancia.games import rules_of
from plancia.games.river.settings import SETTINGS
from plancia.match.match import Match
from tests.support import europa, power, river
from tests.support.properties import RandomPlayer


def _river(random):
    options = {setting.name: random.choice(list(setting.choices)) for setting in SETTINGS}
    bots, people = random.choice(((1, 1), (2, 1), (2, 2), (1, 3), (3, 0)))
    return None, river.seated(bots, people, app_lays_out=random.random() < 0.5, **options)


def _power(random):
    levels = random.choice((("", "random", "easy"), ("", "", "random", ""), ("random", "", "random", "random", "")))
    options = {name: random.random() < 0.5 for name in ("hidden_cash", "own_archenemies", "own_events")}
    facts = power.edited(victory={"points": 3, "green": (7, 6, 2, 4)})  # or random play would seldom end
    return facts, power.seated(levels, facts, **options)


def _europa(random):
    options = {"first_age": 2, "last_age": random.choice((2, 3)), "ask_names": random.random() < 0.5}
    seats, preset = random.choice(("bp", "pbb", "bpbp", "bbb")), random.choice(("summary", "later"))
    state = europa.seated(seats, preset=preset, options=options, emperor=random.choice((None, 0, 1)))
    charts = {bot.chart: europa.FACTS.charts[bot.chart] for bot in state.bots}
    return structs.replace(europa.FACTS, rounds_per_age=1, charts=charts), state


def random_table(game, random):
    """The facts, or None for the usual ones, and a state before setup."""
    return {"river": _river, "power": _power, "europa": _europa}[game](random)


class QuickPlayer(RandomPlayer):
    """A random player that waits neither for the disk nor for a bot's long search."""

    def __init__(self, match, seed):
        super().__init__(match, seed)
        match.file._database.execute("PRAGMA synchronous = OFF")
        match.file._database.execute("PRAGMA journal_mode = MEMORY")

    def answer(self):
        question = self.match.outcome.question
        if isinstance(question, Ponder):
            self.match.answer(question.mind.think(lambda: True))
        else:
            super().answer()


def play_at_random(game, seed, path, inputs):
    """Stores a game of so many inputs, among them corrections, errands, overrulings and undos."""
    facts, state = random_table(game, Random(seed))
    with closing(Match.create(path, rules_of(game), state, seed=seed, app_rolls=seed % 3 > 0, facts=facts)) as match:
        player, after_the_end = QuickPlayer(match, seed), 10
        plain_answers = (0, 0.6, 0.9, 0.6)[seed % 4]  # a game that is often corrected ends early
        for _ in range(inputs):
            if player.random.random() < plain_answers and not player.over:
                player.answer()
            else:
                player.act()
            after_the_end -= player.over
            if not after_the_end:
                break
    return path
