"""The score if the game ended now. The points are those of the rule sheet's final scoring."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plancia.games.europa import scoring
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond, OwnScore
from tests.support.europa import BOT, FACTS, PERSON, change, position

FIGURES = [30, 14, 1, 2, 3, 4, 0]
"""Prestige, Tax Income, Cores, marriages, alliances, occupied Tax Value, and not Papal Controller."""


def standing(play, seat):
    return RULES.standings(FACTS, play.game)[seat]


def points(play, seat):
    return [part.points for part in standing(play, seat).parts]


def scored(play):
    play.game.phase, play.game.active = "scoring", None
    return play.start(scoring.count_up)


def test_a_bots_standing_has_every_item_of_the_final_scoring():
    play = position(emperor=BOT, prestige=28, cores=1, marriages=[Bond()], allies=[Bond(), Bond()], occupied=1, large=0)
    play.game.curia.controller = BOT
    # Three free Small Towns; two Catholic PRs; Imperial Authority 3.
    assert points(play, BOT) == [28, 3, 1, 1, 4, 2, 3, -1]
    assert standing(play, BOT).total == 41


def test_occupied_towns_of_unknown_size_are_left_open_with_their_place():
    play = position(occupied=1)
    assert points(play, BOT)[-1] is None
    play.correct(standing(play, BOT).place, [2])
    assert (points(play, BOT)[1], points(play, BOT)[-1], standing(play, BOT).place) == (6, -2, "")


def test_a_persons_figures_are_optional_and_remembered():
    play = position()
    assert standing(play, PERSON).total is None
    place = standing(play, PERSON).place
    play.correct(place, FIGURES)
    assert points(play, PERSON) == [30, 14, 1, 2, 6, 0, 0, -4]
    assert play.editors[place].fields()[0].value == FIGURES


def test_prestige_alone_is_no_whole_score():
    play = position().correct("own_score:1", [30, 0, 0, 0, 0, 0, 0])
    assert (standing(play, PERSON).total, standing(play, PERSON).is_complete) == (30, False)


def test_a_person_who_claims_the_curia_takes_its_points_from_the_bot():
    play = position(emperor=PERSON)
    play.game.curia.controller = BOT
    play.correct("own_score:1", [*FIGURES[:-1], 1, 5])
    assert (points(play, PERSON)[5:7], points(play, BOT)[5:7]) == ([2, 5], [0, 0])


def test_prestige_that_the_app_awards_a_person_is_added_to_their_figure():
    play = position().correct("own_score:1", FIGURES).at("idea 1").script({"idea-3": 1, "idea-2": "known"})
    assert points(play, PERSON)[0] == 31


def test_the_figures_fill_in_the_final_scoring_and_can_be_corrected_after_it():
    play = scored(position().correct("own_score:1", FIGURES))
    assert (play.asking, [amount.start for amount in play.question.amounts]) == ("own-score", FIGURES)
    play.answer([32, *FIGURES[1:]])
    assert RULES.results(FACTS, play.game)[PERSON].score == 51
    play.correct("own_score:1", [40, *FIGURES[1:]])
    assert (play.game.phase, RULES.results(FACTS, play.game)[PERSON].score) == ("over", 59)
    play.correct("total:1", [60])
    assert (points(play, PERSON)[-1], points(play, BOT)[-1], standing(play, PERSON).total) == (1, 0, 60)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(["bp", "bpp", "pbbp"]), st.integers(0, 10_000))
def test_the_standings_before_and_after_the_final_scoring_are_the_results(seats, seed):
    random = Random(seed)
    play = position(seats, emperor=random.choice((None, 0, 1)))
    play.game.curia.controller = random.choice((None, 0, 1))
    for bot in play.game.bots:
        bonds = {kind: [Bond()] * random.randint(0, 3) for kind in ("allies", "marriages")}
        change(bot, prestige=random.randint(-5, 90), cores=random.randint(0, 2), occupied=random.randint(0, 2), **bonds)
    for person in play.game.people:
        person.own_score = random.choice((None, OwnScore(12), OwnScore(40, 15, 1, 2, 1, 3)))
    before = RULES.standings(FACTS, play.game)
    scored(play)
    while not play.done:
        is_form = play.asking == "own-score"
        play.answer([a.start for a in play.question.amounts] if is_form else play.question.random_answer(random))
    after = RULES.standings(FACTS, play.game)
    assert len({tuple(part.label.key for part in each.parts) for each in after}) == 1
    for old, new, result in zip(before, after, RULES.results(FACTS, play.game), strict=True):
        assert (new.total, new.is_complete) == (result.score, True)
        assert not old.is_complete or old.total == result.score


@pytest.mark.parametrize(("seat", "said"), [(BOT, OwnScore()), (PERSON, OwnScore(tax=-1)), (PERSON, OwnScore(10**6))])
def test_impossible_figures_are_refused(seat, said):
    game = position().game
    game.seats[seat].own_score = said
    with pytest.raises(ValueError, match="own scores"):
        RULES.validate(FACTS, game)
