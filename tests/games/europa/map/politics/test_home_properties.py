"""The charts that a realm plays at home end in a valid position, whatever is overruled and whenever the map goes."""

from random import Random

import pytest

from plancia.engine.position import Doubt
from plancia.games.europa.map.church import curia_track
from tests.support.europa_map import on_map
from tests.support.europa_realms import CASTILE, ENGLAND, owning, with_curia, with_pieces

STEPS = ("unrest 1", "convert 1", "curia 1", "spy 1", "idea 1", "focus 4", "event 11")


def eventful(seed):
    random, play = Random(seed), on_map(seed=seed)
    owning(play, "castile", *random.sample(("gibraltar", "granada", "beira", "lisboa", "porto", "roma"), 5))
    with_pieces(play, "unrest", CASTILE, *random.sample(("madrid", "burgos"), random.randrange(3)))
    with_curia(play, *random.choices(("castile", "castile", "france", "england", "none"), k=5))
    state = play.game.map
    state.ideas, state.ideas_listed = {"cannons": [ENGLAND], "cabinet": [], "tolerance": [CASTILE]}, True
    state.milestones = {"high_income": random.choice(([], [CASTILE]))}
    play.bot.focus_area, play.bot.focus_cubes, play.bot.power, play.app_rolls = "economy", 2, 10, True
    return random, play


def disagree(random, play):
    """Answers at random, overruling on the way some of the answers that the app has given itself."""
    for _ in range(60):
        known = [event.known for event in play._outcome_events if event.known is not None]
        if known and random.random() < 0.5 and not any(isinstance(each, Doubt) for each in play._before[2]):
            play.game, play._position, given, *_ = play._before
            play._run(Doubt(random.choice(known)), *given)
        elif play.done:
            return
        else:
            play.answer(play.question.random_answer(random))


@pytest.mark.parametrize("step", STEPS)
def test_any_answer_can_be_overruled(step):
    for seed in range(12):
        random, play = eventful(seed)
        disagree(random, play.at(step))
        state, curia = play.game.map, play.game.curia
        assert play.done and len(state.curia) == 2 + len(curia_track.catholics(play.game))
        assert (curia.controller, curia.uncontested) == curia_track.control(state.curia, state.realms)


@pytest.mark.parametrize("step", STEPS)
def test_the_map_can_be_dropped_at_an_overruled_answer(step):
    for seed in range(6):
        random, play = eventful(seed)
        known = [event.known for event in play.at(step).events if event.known is not None]
        play.game, play._position, given, *_ = play._before
        play._run(Doubt(random.choice(known)), *given).interrupt("drop-map-tool").answer(True)
        while not play.done:
            play.answer(play.question.random_answer(random))
        assert play.game.map is None
