"""Stored games for the benchmarks: one person and bots, with seeded random answers."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from random import Random

import msgspec
from msgspec.structs import replace

from plancia.engine.position import Resume
from plancia.games import rules_of
from plancia.games.river import setup
from plancia.match.match import Match
from plancia.storage.gamefile import Checkpoint

SEED = 1
STILL_TO_PLAY = 40


def table(game):
    rules = rules_of(game)
    if game == "river":
        return setup.new_game([setup.Player("BOT", "crab", bot=True), setup.Player("Marta", "scorpion", bot=False)])
    state = rules.bot_game(rules.load_facts(), 4)
    if game == "power":
        state.seats[3].name, state.seats[3].level = "Marta", ""
    return state


def new_game(path, game):
    Match.create(path, rules_of(game), table(game), seed=SEED).close()
    return path


def scenario_game(path, *, on_map=True, answers=0):
    """Europa's first scenario for four bots, so many answers on. Without the map, the same seats have only mats."""
    rules, random = rules_of("europa"), Random(SEED)
    facts, state = rules.scenario_game(rules.load_facts(), "s1_01", 4)
    if not on_map:
        facts, state.map = replace(facts, map=None), None
    with closing(Match.create(path, rules, state, seed=SEED, facts=facts, physical_boards=False)) as match:
        for _ in range(answers):
            match.answer(match.outcome.question.random_answer(random))
    return path


def finished_game(path, game):
    """Europa lasts one Age, or 500 copies would fill gigabytes. The record reads only a game's last checkpoint."""
    state, random = table(game), Random(SEED)
    if game == "europa":
        state.options.last_age = 1
    with closing(Match.create(path, rules_of(game), state, seed=SEED)) as match:
        match.file._database.execute("PRAGMA synchronous = OFF")
        while question := match.outcome.question:
            match.answer(question.random_answer(random))
    return path


def another_game(original, path):
    """Copies a game and marks it as a rematch, so that the record counts both."""
    with closing(sqlite3.connect(shutil.copy(original, path))) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        [basis] = database.execute("SELECT data FROM game").fetchone()
        basis = msgspec.json.encode(msgspec.json.decode(basis) | {"rematch": path.stem})
        database.execute("UPDATE game SET data = ?, crc = ?", (basis, zlib.crc32(basis)))


def long_game(path, game, times):
    """One whole game `times` over in one file, the last time stopping short of its end. Returns the answers left."""
    with closing(Match.open(new_game(path, game))) as match:
        file, runner, random = match.file, match.log.runner, Random(SEED)
        file._database.execute("PRAGMA synchronous = OFF")
        outcome, answers = match.outcome, []
        while outcome.question:
            answers.append(outcome.question.random_answer(random))
            outcome = runner.run(outcome.position, [outcome.answer(answers[-1])])

        def store(position, given):
            outcome = runner.run(position, [given])
            status = runner.rules.status(runner.facts, match.log.view(outcome.position.state))
            file.append(file.cursor, Checkpoint(label, [given], outcome.position, status, len(outcome.events)), outcome)
            return outcome

        outcome, label = match.outcome, file.label(1)
        for lap in range(1, times + 1):
            for value in answers if lap < times else answers[:-STILL_TO_PLAY]:
                outcome = store(outcome.position, outcome.answer(value))
            if lap < times:
                outcome = store(replace(runner.opening(table(game)), turn=outcome.position.turn), Resume())
    return answers[-STILL_TO_PLAY:]
