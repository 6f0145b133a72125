"""The Army on the map: appearing, marching, leaving, and its Maximum Army Capacity."""

import pytest

from tests.games.europa.war.fronts import at_war
from tests.support.europa import BOT, PERSON, position


def arrived(**fields):
    fields = {"army": 12, "manpower": 12, "army_on_map": True, "capacity_checked": False, **fields}
    return at_war(**fields)


@pytest.mark.parametrize(
    ("answers", "capacity", "lying"),
    [(["land"], None, 0), (["none", 0], 3, 9), (["none", 4], 7, 5), (["bridge", 2], 9, 3), (["bridge", 8], 11, 1)],
)
def test_capacity(answers, capacity, lying):
    play = arrived(ships=1).start("check-capacity", BOT).answer(*answers)
    assert (play.mat("capacity lying_down"), "lay-down" in play.steps) == ((capacity, lying), lying > 0)


def test_there_is_no_naval_bridge_without_a_ship():
    assert arrived().start("check-capacity", BOT).options == ["land", "none"]


@pytest.mark.parametrize(
    ("preset", "emperor", "defending", "linked"),
    [
        ("summary", BOT, False, True),
        ("later", BOT, False, False),
        ("later", BOT, True, True),
        ("summary", PERSON, True, False),
    ],
)
def test_the_empire_counts_as_linked_for_the_emperor(preset, emperor, defending, linked):
    play = arrived(preset=preset, emperor=emperor)
    play.game.defending_hre = defending
    assert ("empire" in play.start("check-capacity", BOT).options) == linked


def test_in_the_empire_the_emperors_capacity_is_unlimited():
    assert arrived(emperor=BOT, capacity=4).start("check-capacity", BOT).answer("empire").bot.capacity is None


def test_an_army_of_3_fits_anywhere_and_is_checked_once_it_grows():
    play = arrived(army=3).start("check-capacity", BOT)
    assert play.done
    assert play.start("go-to-war", BOT, PERSON, "target").asking == "link"


def test_capacity_is_worked_out_again_before_a_battle_if_the_realm_has_changed():
    play = arrived(rebels=2, capacity=4).start("fight-rebels", BOT, 2).script({"link": "none", "capacity": 3})
    assert (play.game.battles[0].ours[0].start, play.game.battles[0].ours[0].idle) == (6, 6)


def test_units_lying_down_neither_fight_nor_fall():
    play = arrived(rebels=5, capacity=4, capacity_checked=True).start("fight-rebels", BOT, 5).answer(4)
    assert (play.game.battles[0].result, play.mat("army army_on_map rebels")) == ("lost", (8, False, 3))


def test_each_neutral_area_entered_costs_1_influence():
    play = arrived(influence=5).start("march", BOT, 2)
    assert play.options == ["0", "1", "2"]
    assert play.answer(2).bot.influence == 3


@pytest.mark.parametrize(("crossed", "fighting"), [(True, 9), (False, 12)])
def test_at_most_9_cross_a_naval_bridge_into_battle(crossed, fighting):
    play = arrived(ships=1).at("military 24").script({"link": "land", "bridge": crossed, "units-met": 2})
    assert (play.asking, play.game.battles[0].ours[0].start) == ("losses", fighting)


def test_the_crossing_is_not_asked_when_no_more_than_9_stand():
    assert arrived(ships=1).start("march", BOT, 2).script({"link": "bridge", "capacity": 0}).done


def test_an_invasion_brings_the_army_onto_the_map():
    play = at_war(army=4).start("invasion", BOT).script({"invasion": 3, "link": "land", "losses": 1})
    assert (play.mat("army army_on_map power"), play.game.battles[0].result) == ((3, True, 9), "won")


@pytest.mark.parametrize(
    ("fields", "answers", "stays"), [({}, [], False), ({"unrest": 1}, [True], True), ({"occupied": 1}, [False], False)]
)
def test_at_peace_the_army_leaves_unless_its_area_has_unrest_or_a_rebel_town(fields, answers, stays):
    play = position(army_on_map=True, **fields).start("stand-down", BOT).answer(*answers)
    assert (play.done, play.bot.army_on_map) == (True, stays)


def test_a_new_ship_comes_with_the_rule_for_placing_it():
    play = at_war().at("military 26").answer(False)
    assert (play.bot.ships, "ship-placement" in play.reasons) == (1, True)
