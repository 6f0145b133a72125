"""The score if the game ended now. Its parts: play, regions, customers, Elders and Nobles, stock, sets of goods."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from plancia.engine.text import UserError
from plancia.games.river.rules import RULES
from plancia.ui.i18n import say
from tests.support.properties import SEEDS
from tests.support.river import ANNA, BOT, FACTS, opening, position

UNKNOWN = [None] * 6


def labels(play):
    return [say(part.label) for part in RULES.standings(FACTS, play.game)[BOT].parts]


def test_a_bot_scores_every_part_as_at_the_end():
    """Regions 1 and 2 pay 7 and 9; three customers 9; the Elder 7 again; 11 goods are 3 VP and two sets."""
    play = position(influence={1: 2, 2: 1}, customers=["elder 1", "artisan 2", "monk 1"], goods=(5, 4, 2))
    assert play.correct("vp:0", [28]).standings == [[28, 16, 9, 7, 3, 4], UNKNOWN]


def test_the_label_says_what_the_regions_assume_until_everybody_is_counted():
    play = position(influence={1: 2})
    assert labels(play)[1] == "Regions, if people not counted have no influence"
    play.give(vp=4, influence={1: 3})
    assert (labels(play)[1], play.standings) == ("Regions", [[0, 3, 0, 0, 0, 2], [4, 7, 0, 0, 0, 0]])


def test_a_persons_goods_and_koku_are_missing_only_if_they_score_and_were_not_given():
    play = position(active=ANNA, tracked=True)
    assert play.give(customers=["merchant 1"], held=[0, 14]).standings[ANNA][4] == 2
    play.correct("customers:1", ["1", "13"])
    assert play.standings[ANNA] == [0, 0, 5, 0, None, 0]
    assert play.give(held=[7, 14]).standings[ANNA][4] == 2 + 2


def test_a_customer_whose_card_was_skipped_may_be_an_elder_or_a_noble():
    """One customer is 2 VP, whatever it is."""
    play = position(active=ANNA, tracked=True).answer("delivery", "none")
    assert play.standings[ANNA] == [0, 0, 2, None, None, 0]


def test_figures_are_remembered_when_the_count_is_stopped():
    play = position().give(vp=12, influence={3: 4}, customers=["elder 3"]).give(tracked=False)
    assert play.standings[ANNA] == UNKNOWN
    assert play.give(tracked=True).standings[ANNA] == [12, 8, 2, 8, 0, 0]


def test_region_tiles_that_the_table_dealt_can_be_given_in_play_and_the_last_follows():
    play = position(influence={6: 1})
    play.game.region_tiles = {}
    assert (play.standings[BOT][1], RULES.standings(FACTS, play.game)[BOT].place) == (None, "region-tiles")
    with pytest.raises(UserError, match="region-tile-twice"):
        play.correct("region-tiles", "6", "6", *["none"] * 4)
    assert play.correct("region-tiles", "6", "5", "4", "3", "2", "none").standings[BOT][1] == 7


@settings(max_examples=6, phases=[Phase.generate])
@given(seed=SEEDS, people=st.integers(0, 2), tracked=st.booleans(), app_lays_out=st.booleans())
def test_standings_hold_at_every_question_and_are_the_results_at_the_end(seed, people, tracked, app_lays_out):
    play, random = opening(2, people, seed=seed, tracked=tracked, app_lays_out=app_lays_out), Random(seed)
    while question := play.question:
        standings = RULES.standings(FACTS, play.game)
        assert len({tuple(part.label.key for part in standing.parts) for standing in standings}) == 1
        assert {standing.place for standing in standings} <= {"", *play.editors}
        play.answer(question.random_answer(random))
    final = RULES.standings(FACTS, play.game)
    assert [(s.total, s.is_complete) for s in final] == [(score["score"], True) for score in play.scores]
