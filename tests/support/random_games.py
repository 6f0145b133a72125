"""Seeded games of each kind, with all sorts of seats and options, and a quick way to play them at random."""

from contextlib import closing
from random import Random

from msgspec import structs

from plancia.engine.questions import Ponder
from plancia.engine.text import UserError
from plancia.games import rules_of
from plancia.games.europa.map.edits import dropping, index
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.river.settings import SETTINGS
from plancia.match.match import Match
from plancia.storage.format import RefusedFile
from tests.support import europa, power, river
from tests.support.properties import RandomPlayer
from tests.support.tables import ON_MAP, game_of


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


def _europa_on_map(random):
    """One or two people, and in every other game a bot that may enter later."""
    variants = [each for scenario in load_scenarios().values() for each in scenario.variants if each.is_on_map]
    has_late_bot = random.random() < 0.5
    variant = random.choice([each for each in variants if (each.realms != each.starting) == has_late_bot])
    realms = [seating.start.realm for seating in variant.starting]
    facts = start.facts_for(structs.replace(europa.FACTS, rounds_per_age=2), variant)
    return facts, start.new_game(facts, variant, random.sample(realms, min(random.choice((1, 2)), len(realms) - 1)))


def random_table(game, random):
    """The facts, or None for the usual ones, and a state before setup."""
    return {"river": _river, "power": _power, "europa": _europa, ON_MAP: _europa_on_map}[game](random)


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


class MapPlayer(QuickPlayer):
    """Plays Europa on the map, which it never drops, and also corrects what a click on the map offers."""

    @property
    def reader(self):
        log = self.match.log
        return MapReader(log.facts, log.checked(self.match.outcome.position.state))

    def start_errand(self):
        if errands := [errand for errand in self.match.scene().errands if errand.label != dropping.LABEL]:
            self.match.start(self.random.choice(errands))

    def correct(self):
        self.random.choice((super().correct, self.edit_map, self.edit_map, self.enter_war))()

    def edit_map(self):
        reader, what = self.reader, self.random.choice(list(index.KINDS))
        key = self.random.choice(list(index.keys_of(reader, index.KINDS[what].place)))
        for seat in self.random.sample(seats := index.seats_of(reader.game, what), min(1, len(seats))):
            place = f"edit/{what}/{key}" + ("" if seat is None else f"/{seat}")
            self._enter(place, lambda question: question.random_answer(self.random))

    def enter_war(self):
        reader = self.reader
        bot = self.random.choice(reader.game.bots)
        enemy = self.random.choice(reader.game.people or reader.game.opponents(bot))
        self._enter(f"edit/wars/{reader.realm_of(bot)}/{enemy.id}", lambda question: True)

    def _enter(self, place, value_for):
        try:
            editor = self.match.editor(place)
        except KeyError:  # the map does not offer it there
            return
        try:
            self.match.correct(place, [value_for(field.question) for field in editor.fields()])
        except RefusedFile:
            raise
        except UserError as refusal:
            self.shown.append(refusal.text)
        if self.match.outdated_turn() and self.random.random() < 0.3:
            self.shown += self.match.backdate()


def player_of(match, seed):
    is_on_map = getattr(match.log.checked(match.outcome.position.state), "map", None)
    return (MapPlayer if is_on_map else QuickPlayer)(match, seed)


def play_at_random(game, seed, path, inputs):
    """Stores a game of so many inputs, among them corrections, errands, overrulings and undos."""
    facts, state = random_table(game, Random(seed))
    rules = rules_of(game_of(game))
    with closing(Match.create(path, rules, state, seed=seed, app_rolls=seed % 3 > 0, facts=facts)) as match:
        player, after_the_end = player_of(match, seed), 10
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
