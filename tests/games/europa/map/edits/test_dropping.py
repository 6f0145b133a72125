"""Dropping the map at any question of a game, which then goes on from the mats."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from plancia.engine.agenda import calls_of
from plancia.engine.position import Interrupt, Resume
from plancia.engine.runner import Runner
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.europa.rules import RULES
from tests.support.europa_map import on_map

DROP = Interrupt("drop-map-tool")


def random_play(runner, outcome, random):
    """Yields each question, after checking the position as a file's would be."""
    while outcome.question:
        state = runner.decode(outcome.position.state)
        RULES.validate(runner.facts, state)
        RULES.validate_agenda(runner.facts, state, calls_of(RULES.procedures, outcome.position.agenda))
        yield outcome, state
        outcome = runner.run(outcome.position, [outcome.answer(outcome.question.random_answer(random))])


def drop_at_new_questions(scenario, number, people, seed, answers):
    """Drops the map wherever a game comes to a new question or new waiting procedures. Returns how often."""
    variant = load_scenarios()[scenario].variants[number]
    facts = start.facts_for(RULES.load_facts(), variant)
    runner, met = Runner(RULES, facts, seed), set()
    opening = runner.opening(start.new_game(facts, variant, people), app_rolls=bool(seed % 2), physical_boards=False)
    for outcome, state in islice(random_play(runner, runner.run(opening, [Resume()]), Random(seed)), answers):
        assert DROP in [errand.start for errand in RULES.errands(facts, state)]
        place = (outcome.question.text.key, *(frame.procedure for frame in outcome.position.agenda[-3:]))
        if place not in met:
            met.add(place)
            asked = runner.run(outcome.position, [DROP])
            dropped = runner.run(asked.position, [asked.answer(True)])
            for _, later in islice(random_play(runner, dropped, Random(seed)), 12):
                assert later.map is None and DROP not in [errand.start for errand in RULES.errands(facts, later)]
    return len(met)


@pytest.mark.parametrize(
    ("scenario", "number", "people", "seed"),
    [("s1_01", 1, ["france"], 1), ("s2_06", 0, ["byzantium"], 2), ("s2_02", 1, [], 3)],
)
def test_a_game_plays_on_wherever_the_map_is_dropped(scenario, number, people, seed):
    assert drop_at_new_questions(scenario, number, people, seed, answers=250) > 20


def test_no_keeps_the_map():
    assert on_map().start("drop-map-tool").answer(False).game.map is not None


def test_the_bots_keep_their_mats_and_nothing_of_a_persons_is_left_to_go_stale():
    play = on_map()
    before = [replace(bot, capacity_checked=False) for bot in play.game.bots]
    france = play.seat("france")
    assert france.allies and france.claims
    game = play.start("drop-map-tool").answer(True).game
    assert game.map is None and game.bots == before
    assert not game.seats[france.id].allies and not game.seats[france.id].claims
