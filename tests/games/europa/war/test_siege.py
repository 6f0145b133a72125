"""The SIEGE chart, and a person's Siege."""

import pytest

from plancia.games.europa.state import Bond
from tests.games.europa.war.fronts import at_war, played
from tests.support.europa import PERSON, Each, position

THREE_IDEAS = {"administrative": 0, "diplomatic": 0, "military": 3}


def besieging(*arguments, **fields):
    return at_war(*arguments, army_on_map=True, **fields)


def test_it_takes_up_to_3_tax_at_1_bp_each():
    play = besieging().at("siege 1")
    assert set(play.options) == {"0+1", "0+2", "0+3", "1+0", "1+1", "none"}
    play.script({"siege.enemy": "1+1", "overrun": False})
    assert (play.mat("power spent large small army_on_map"), play.done) == ((6, 3, 3, 5, True), True)


def test_two_military_ideas_give_no_discount():
    play = played(besieging(ideas={**THREE_IDEAS, "military": 2}), "siege 1", {"siege.enemy": "1+1", "overrun": False})
    assert play.bot.spent == 3


@pytest.mark.parametrize(("large", "small", "cost"), [(2, 2, 3), (1, 3, 3), (1, 2, 2), (0, 1, 1)])
def test_three_military_ideas_take_2_tax_for_each_bp_up_to_6(large, small, cost):
    play = besieging(ideas=THREE_IDEAS).at("siege 1")
    assert play.answer([large, small], False).mat("spent large small") == (cost, 2 + large, 4 + small)


def test_more_than_6_tax_is_cut_back_to_6():
    play = besieging(ideas=THREE_IDEAS).at("siege 1")
    assert play.answer([2, 6], False).mat("spent large small") == (3, 4, 6)


def test_with_1_bp_it_may_take_one_large_province():
    play = besieging(power=1).at("siege 1")
    assert set(play.options) == {"0+1", "1+0", "none"}
    assert play.answer("1+0", False).mat("power large") == (0, 3)


def test_its_own_towns_come_first_then_opponents_then_nprs():
    play = besieging(PERSON, lost=(0, 1))
    play.bot.wars.insert(0, Bond())
    played(play, "siege 1", {"siege.own": "0+1", "siege.enemy": Each("0+1", "0+1"), "overrun": Each(False, False)})
    assert play.asked[0] == "siege.own"
    assert (play.mat("spent small occupied"), [war.taken_small for war in play.bot.wars]) == ((3, 6, 0), [1, 1])


def test_with_all_its_towns_out_it_takes_nothing():
    play = played(besieging(large=8, small=40), "siege 1", {})
    assert play.mat("power large small") == (9, 8, 40)


def test_its_last_town_is_not_placed_twice():
    play = besieging(PERSON, large=8, small=39)
    play.bot.wars.append(Bond())
    assert played(play, "siege 1", {"siege.enemy": "0+1", "overrun": False}).mat("spent small") == (1, 40)


def test_rebels_give_back_no_more_towns_than_they_hold():
    play = besieging(PERSON, lost=(0, 1), occupied=1).at("siege 1").answer("none")
    assert set(play.options) == {"0+1", "1+0", "none"}


def test_a_siege_on_another_bot_shows_on_both_mats():
    play = played(besieging(1, "bb"), "siege 1", {"siege.enemy": "1+1"})
    assert (play.seats[1].occupied, play.seats[1].wars[0].lost_large, play.bot.at_war) == (2, 1, True)


def test_a_bot_is_overrun_whoever_holds_its_other_provinces():
    play = besieging(1, "bbp", foe={"large": 0, "small": 2, "occupied": 1})
    play.seats[1].wars.append(Bond(seat=2, lost_small=1))
    assert set(play.at("siege 1").options) == {"0+1", "none"}
    assert not play.answer("0+1").bot.at_war


def test_with_every_enemy_province_occupied_the_army_stays_for_the_unrest_of_its_siege():
    play = played(besieging(), "siege 1", {"siege.enemy": "0+1", "overrun": True})
    assert (play.bot.at_war, len(play.bot.wars), play.bot.army_on_map) == (False, 1, True)


def test_with_every_enemy_province_occupied_and_no_unrest_the_army_leaves_but_the_war_stays():
    play = played(besieging(overrun=True), "siege 2", {})
    assert (len(play.bot.wars), play.bot.army_on_map) == (1, False)


def test_each_town_placed_by_siege_carries_unrest_and_so_a_rebel_die():
    play = besieging(ideas=THREE_IDEAS).at("siege 1").answer([1, 3], False)
    assert "Place 3 blue Small Towns, Unrest side up, on one Occupied token a province" in play.log
    assert "Place 1 blue Large Town, Unrest side up, on an Occupied token" in play.log
    assert (play.bot.unrest, len(play.start("rebel-dice", 0).question.labels)) == (4, 4)


def test_a_town_on_another_prs_needs_no_occupied_token():
    play = played(besieging(PERSON), "siege 1", {"siege.enemy": "0+2", "overrun": False})
    assert (play.bot.unrest, "2 blue Small Towns, Unrest side up. " in play.log) == (2, True)


def test_a_town_taken_back_gets_no_unrest():
    play = played(besieging(PERSON, lost=(1, 1)), "siege 1", {"siege.own": "1+1"})
    assert play.mat("unrest occupied") == (0, 0)


def test_towns_that_go_back_take_their_own_unrest_and_no_other():
    play = played(besieging(PERSON, unrest=1), "siege 1", {"siege.enemy": "0+2", "overrun": False})
    play.start("person-sieges", PERSON, 0).script({"seized": [0, 0], "retaken": "0+2"})
    assert play.mat("small unrest") == (4, 1)


def test_out_of_large_towns_it_besieges_a_large_province_with_two_small_ones():
    play = played(besieging(PERSON, large=8, small=10), "siege 1", {"siege.enemy": "1+0", "overrun": False})
    assert (play.mat("large small spent"), "stand-ins" in play.reasons) == ((8, 12, 2), True)
    play.start("person-sieges", PERSON, 0).script({"seized": [0, 0], "retaken": "1+0"})
    assert play.mat("large small unrest") == (8, 10, 0)


def test_at_peace_the_army_leaves_after_freeing_the_last_rebel_town():
    play = played(position(army_on_map=True, occupied=1), "siege 1", {"siege.own": "0+1"})
    assert (play.mat("power occupied army_on_map"), play.path[-1]) == ((8, 0, False), "siege 3")


@pytest.mark.parametrize("unrest_here", [True, False])
def test_at_peace_unrest_in_its_area_keeps_the_army_there(unrest_here):
    play = played(position(army_on_map=True, unrest=1), "siege 2", {"siege-2": unrest_here})
    assert play.bot.army_on_map == unrest_here


def persons_siege(play):
    play.game.active = PERSON
    return play.start("turn").answer("siege")


def test_a_person_takes_towns_and_takes_back_provinces():
    play = persons_siege(at_war(PERSON, taken=(0, 1), overrun=True))
    play.script({"seized": [1, 2], "retaken": "0+1"})
    war = play.bot.wars[0]
    assert (play.mat("large small occupied"), war.lost_large, war.lost_small) == ((2, 4, 3), 1, 2)
    assert (war.taken_small, play.bot.at_war) == (0, True)


def test_a_persons_siege_asks_nothing_about_a_bot_at_peace_with_them():
    assert persons_siege(at_war()).asking == "bot-turn"
