"""DIPLOMACY. The bot's Base Tax is 8."""

import pytest

from plancia.games.europa.state import Bond, Claim
from tests.support.europa import Each, position

PRINTED = "targets.ask.printed.diplomatic"
ALLY = "neighbouring-ally"


def diplomacy(answers, seats="bp", **mat):
    return position(seats, **mat).at("diplomacy 1").script(keyed(answers))


def keyed(answers):
    return {f"diplomacy-{key}" if str(key)[0].isdigit() else key: value for key, value in answers.items()}


def test_it_annexes_a_poorer_ally_that_it_is_married_to():
    answers = {ALLY: "spouse", 5: True, "annexed-tax": 7, 6: [2, 1], "6a": False}
    play = diplomacy(answers, allies=[Bond()], marriages=[Bond()], influence=10)
    assert play.through("diplomacy") == "1 2 5 6 6a"
    assert play.mat("large small influence prestige allies marriages") == (4, 7, 3, 3, [], [])


def test_an_unmarried_ally_must_have_at_most_half_its_tax():
    play = diplomacy({ALLY: "poor", 5: True, "annexed-tax": 4, 6: [0, 0], "6a": True}, allies=[Bond()], influence=4)
    assert play.through("diplomacy") == "1 3 4 5 6 6a 6b"
    assert play.mat("small influence cores power spent") == (8, 0, 1, 8, 1)
    assert diplomacy({ALLY: "poor", 5: True}, allies=[Bond()], influence=9).options == ["1", "2", "3", "4"]


def test_the_answers_name_the_base_taxes_that_it_can_annex():
    options = diplomacy({}, allies=[Bond()], marriages=[Bond()]).question.options
    assert [(option.id, option.label.values["most"]) for option in options[:2]] == [("spouse", 7), ("poor", 4)]


@pytest.mark.parametrize("mat", [{"cores": 2}, {"power": 0}])
def test_no_core_is_asked_about_without_a_token_or_power(mat):
    play = diplomacy({ALLY: "poor", 5: True}, allies=[Bond()], influence=1, **mat)
    assert (play.bot.small, play.done) == (5, True)


def test_of_several_allies_the_one_annexed_sets_the_price():
    answers = {ALLY: "poor", 5: True, "annexed-tax": 3, "which-ally": 1, 6: [1, 0]}
    play = diplomacy(answers, allies=[Bond("Ulm"), Bond("Milan")], influence=5)
    assert play.mat("large small influence allies") == (3, 5, 2, [Bond("Ulm")])


def test_a_correction_on_the_way_does_not_cheapen_the_annexation():
    play = diplomacy({ALLY: "poor"}, allies=[Bond()], influence=3).correct("influence:0", [4])
    play.script(keyed({5: True, "annexed-tax": 3, 6: [0, 0]}))
    assert play.mat("small influence") == (7, 1)


def test_the_only_allys_tax_and_marriage_are_asked_once():
    answers = {ALLY: "other", 14: True}
    play = diplomacy(answers, allies=[Bond()], marriages=[Bond()], influence=1, power=5)
    assert play.through("diplomacy") == "1 3 4 7 8 11 12 14 15 16 18 21 22"
    assert (play.bot.influence, play.done) == (5, True)


def test_an_ally_that_cannot_be_married_is_not_asked_about_twice():
    play = diplomacy({ALLY: "other", 14: True}, allies=[Bond()], power=5)
    assert (play.through("diplomacy"), play.done) == ("1 3 4 7 8 11 12 14 15 16 18 21 22", True)


def test_names_show_that_its_ally_is_not_its_spouse():
    assert "spouse" not in diplomacy({}, allies=[Bond("Ulm")], marriages=[Bond("Milan")]).options


@pytest.mark.parametrize(("influence", "answers"), [(0, {}), (3, {5: False})])
def test_with_too_little_influence_it_courts_the_ally(influence, answers):
    play = diplomacy({ALLY: "poor", **answers}, allies=[Bond()], influence=influence)
    assert (play.through("diplomacy"), play.asking) == ("1 3 4 5 12", "diplomacy-14")


@pytest.mark.parametrize(("roll", "marriages", "influence"), [(1, 0, 2), (2, 0, 2), (3, 1, 0), (6, 1, 0)])
def test_a_marriage_needs_three_or_more(roll, marriages, influence):
    play = diplomacy({ALLY: "marriageable", 19: roll}, allies=[Bond("Milan")], power=5)
    assert (play.bot.marriages, play.bot.influence, play.done) == ([Bond("Milan")] * marriages, influence, True)


@pytest.mark.parametrize(("room", "influence"), [("room", 3), ("full", 2)])
def test_it_allies_with_a_neighbour_where_it_has_influence(room, influence):
    play = diplomacy({8: True, 10: room}, influence=2)
    assert play.through("diplomacy") == "1 3 8 9 10 17"
    assert play.mat("allies influence") == ([Bond()], influence)


def test_influence_may_make_an_alliance_possible():
    play = diplomacy({8: True, 10: "none", 14: True, 16: "room"}, influence=2)
    assert play.mat("allies influence") == ([Bond()], 5)


@pytest.mark.parametrize("mat", [{"wars": [Bond()]}, {"allies": [Bond(), Bond(), Bond()]}])
def test_no_alliance_is_asked_about_at_war_or_with_three(mat):
    assert position(**mat).at("diplomacy 9").script(keyed({14: True})).asking == "diplomacy-18"


def test_no_marriage_is_asked_about_with_three():
    play = position(marriages=[Bond(), Bond(), Bond()], power=5).at("diplomacy 18")
    assert (play.through("diplomacy"), play.prompts) == ("18 21 22", 0)


@pytest.mark.parametrize(("ideas", "influence"), [(0, 2), (1, 3), (2, 3), (3, 4)])
@pytest.mark.parametrize("step", ["15", "26"])
def test_diplomatic_ideas_add_influence(step, ideas, influence):
    play = position()
    play.bot.ideas["diplomatic"] = ideas
    assert play.at(f"diplomacy {step}").bot.influence == influence


def test_the_extra_influence_needs_cubes_in_the_supply():
    play = position(spent=19)
    play.bot.ideas["diplomatic"] = 3
    assert play.at("diplomacy 15").mat("influence spent") == (2, 19)


def test_a_target_from_the_chart_that_is_an_ally_is_offered_marriage():
    play = diplomacy({ALLY: "none", "influence": "none", PRINTED: "npr", "13a": True}, allies=[Bond()], influence=4)
    assert play.script(keyed({18: True, 19: 3})).mat("marriages influence") == ([Bond()], 4)


def test_full_areas_are_taken_over_from_opponents():
    play = position("bbp")
    play.seats[1].influence = 3
    play.at("diplomacy 1").script(keyed({PRINTED: "npr", 14: False, "14a": [1, 1]}))
    assert (play.bot.influence, play.seats[1].influence, play.done) == (2, 2, True)


def test_a_rich_bot_at_peace_courts_a_second_target():
    answers = {PRINTED: Each("npr", "npr", "npr", "npr"), 14: True, 16: "none", 18: False}
    play = diplomacy({**answers, 24: Each(False, True, True), 25: Each(False, True)}, power=6)
    assert (play.mat("power spent influence"), play.done) == ((4, 2, 6), True)


@pytest.mark.parametrize("mat", [{"power": 5}, {"wars": [Bond()]}])
def test_a_poor_or_warring_bot_stops_after_one(mat):
    assert position(**mat).at("diplomacy 22").done


def test_with_no_valid_target_the_action_fails_or_ends():
    assert diplomacy({PRINTED: "none"}).path[-1] == "main fail"
    second = position().at("diplomacy 22").script({PRINTED: "none"})
    assert ("main fail" in second.path, second.done, second.bot.power) == (False, True, 9)


def test_a_vacant_territory_gets_a_claim_and_ends_the_turn():
    play = diplomacy({PRINTED: "territory"}, quest=True)
    assert (play.bot.claims, play.done) == ([Claim(1, colonial=True)], True)


@pytest.mark.parametrize(("found", "path"), [("neighbour", "1 3 8 9"), ("ally", "1 3 8 11 12")])
def test_one_look_at_its_influence_finds_whom_to_court(found, path):
    play = diplomacy({ALLY: "none", "influence": found}, allies=[Bond()], influence=3)
    assert (play.through("diplomacy"), play.prompts) == (path, 2)


def test_each_step_that_one_answer_settles_can_be_overruled_alone():
    play = diplomacy({ALLY: "other"}, allies=[Bond()], influence=3).overrule("diplomacy-4")
    assert play.answer(True).asking == "diplomacy-5"


@pytest.mark.parametrize(
    ("place", "value", "kept"),
    [("prestige:0", [3], True), ("power:0", [4], True), ("name:1", "Ada", True), ("small:0", [5], False)],
)
def test_only_a_correction_that_reaches_the_map_drops_what_was_said_about_it(place, value, kept):
    play = diplomacy({ALLY: "other", "influence": "ally"}, allies=[Bond()], influence=3, power=5).correct(place, value)
    assert play.answer(True).asking == (None if kept else "diplomacy-18")


def test_a_correction_keeps_what_the_turn_has_already_done():
    play = position().at("diplomacy 14")
    play.game.turn.answers = {"called-0": 1, "gained": 1, "room": 1}
    assert play.correct("ships:0", [2]).game.turn.answers == {"called-0": 1, "gained": 1}
