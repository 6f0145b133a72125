"""The DEFEND chart, branch by branch."""

import pytest

from tests.games.europa.war.fronts import at_war, played
from tests.support.europa import PERSON, position


def invaded(**fields):
    return at_war(PERSON, **fields)


def test_defending_costs_1_and_the_smallest_force_is_asked_once():
    play = played(position(rebels=3, manpower=12), "main 1", {"invaders": 3, "defend-12": True, "link": "land"})
    assert play.through("defend") == "1 2 4 5 6 4 11 12 13"
    assert play.mat("power spent army army_on_map") == (6, 3, 12, True)


def test_a_single_rebel_needs_no_counting():
    play = position(rebels=1).at("defend 1")
    assert (play.asking, play.through("defend")) == ("defend-12", "1 2 4 11")


def test_a_bot_whose_army_is_off_the_map_invades_nobody():
    play = at_war(1, "bb", lost=(0, 1)).at("defend 1")
    assert (play.done, play.asked, play.through("defend")) == (True, [], "1 8 9 10 13")


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_on_1_to_4_it_besieges_instead_and_regains_1(roll):
    play = invaded(army_on_map=True).at("defend 1").script({"invaders": 1, "defend-2": True, "defend-3": roll})
    assert (play.through("defend"), play.bot.power, play.asking) == ("1 2 3 23", 10, "siege.enemy")


@pytest.mark.parametrize("roll", [5, 6])
def test_on_5_or_6_it_turns_on_the_invaders(roll):
    play = invaded(army_on_map=True).at("defend 1").script({"invaders": 1, "defend-2": True, "defend-3": roll})
    assert play.through("defend") == "1 2 3 4 11 14 15"


def test_with_1_bp_it_neither_besieges_nor_recruits():
    play = invaded(army_on_map=True, power=1).at("defend 1").answer(3)
    assert (play.through("defend"), play.bot.army) == ("1 2 4 5 7 11 14 15", 3)


def test_it_recruits_until_it_is_twice_as_strong_or_cannot_pay():
    play = invaded(power=5, manpower=20, level="easy").at("defend 1").answer(9)
    assert (play.through("defend"), play.mat("army power")) == ("1 2 4 5 6 4 5 6 4 5 7 11", (13, 1))


def test_too_weak_it_besieges_where_it_stands_without_asking_again():
    play = invaded(army_on_map=True, manpower=3).at("defend 1")
    play.script({"invaders": 4, "defend-2": True, "defend-3": 6})
    assert (play.through("defend"), play.asking) == ("1 2 3 4 5 7 8 23", "siege.enemy")


def test_too_weak_it_raises_its_army_to_3_for_free():
    play = invaded(army=1, power=0).at("defend 1").answer(4)
    assert (play.through("defend"), play.bot.army, play.asking) == ("1 2 4 5 7 8 9 10", 3, "defend-18")


@pytest.mark.parametrize(("free", "last"), [(True, "defend 13"), (False, "defend 10")])
def test_it_goes_to_an_occupied_town_that_no_invader_guards(free, last):
    play = invaded(lost=(0, 1), power=0).at("defend 1").script({"invaders": 4, "defend-10": free})
    assert (play.path[-1], play.bot.army_on_map) == (last, free)


def test_with_no_quiet_area_it_attacks_the_smallest_force():
    play = played(position(rebels=5, power=0), "defend 1", {"invaders": 2, "defend-12": False, "losses": 1})
    assert (play.path[-1], play.mat("army rebels")) == ("defend 19", (2, 3))


def test_on_the_map_it_attacks_the_largest_force_within_its_capacity():
    play = position(rebels=9, army=10, manpower=10, army_on_map=True)
    played(play, "defend 1", {"invaders": 4, "defend-14": True, "link": "land", "units": 5, "losses": 2})
    assert (play.path[-1], play.mat("army rebels")) == ("defend 15", (8, 4))


def test_the_only_rebel_force_is_not_counted_twice():
    play = played(position(rebels=2, power=0, army_on_map=True), "defend 1", {"invaders": 2, "losses": 0})
    assert (play.path[-1], play.bot.rebels) == ("defend 15", 0)


def beyond_capacity(force=5):
    play = invaded(army=10, manpower=10, army_on_map=True, power=1).at("defend 1")
    return play.script({"invaders": force, "defend-14": False})


@pytest.mark.parametrize(("roll", "ships"), [(1, 0), (4, 0), (5, 1), (6, 1)])
def test_on_5_or_6_it_adds_a_ship_that_lifts_its_capacity(roll, ships):
    play = beyond_capacity().script({"defend-16": True, "defend-17": roll, **({"hostile-sea": False} if ships else {})})
    assert (play.bot.ships, play.asking) == (ships, None if ships else "defend-18")


def test_the_new_ship_fights_for_a_hostile_sea():
    assert beyond_capacity().script({"defend-16": True, "defend-17": 5, "hostile-sea": True}).asking == "ships"


def test_when_no_ship_would_help_it_rolls_for_its_response():
    assert beyond_capacity().answer(False).asking == "defend-18"


def test_a_naval_bridge_is_no_help_against_more_than_9():
    assert beyond_capacity(10).asking == "defend-18"


@pytest.mark.parametrize(("roll", "step"), list(enumerate(["defend 19"] * 2 + ["spy 1"] * 2 + ["defend 20"] * 2, 1)))
def test_the_response_roll(roll, step):
    assert invaded().at("defend 18").answer(roll).path[1] == step


@pytest.mark.parametrize(("reachable", "step"), [(True, "defend 22"), (False, "spy 1")])
def test_with_2_bp_it_slips_into_enemy_land(reachable, step):
    play = invaded(power=2).at("defend 20").answer(reachable)
    assert (play.path[2], play.bot.army_on_map) == (step, reachable)


def test_with_1_bp_it_spies_instead():
    assert invaded(power=1).at("defend 20").path[:2] == ["defend 20", "spy 1"]
