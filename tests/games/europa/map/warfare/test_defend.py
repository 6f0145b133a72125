"""MAIN 3 and 4 and DEFEND on the map."""

import pytest

from plancia.games.europa.map.warfare import defending
from plancia.ui.i18n import say
from tests.support.europa_map import on_map
from tests.support.europa_war import add_rebels, at_war, occupy, put_army, set_ships


def army_area(play):
    return play.game.map.armies.get(play.bot.id)


@pytest.mark.parametrize(("area", "defends"), [("leon", True), ("aragon", False)])
def test_main_3_only_a_force_among_its_towns_makes_it_defend(area, defends):
    play = add_rebels(on_map(), **{area: 1}).at("main 3")
    assert ("main 3a" in play.path) == defends


def test_main_4_it_besieges_where_its_army_stands():
    play = put_army(at_war(on_map(), "granada"), "andalucia").at("main 3")
    assert play.path[:2] == ["main 3", "main 4"] and "main 5" not in play.path


def test_a_persons_units_among_many_towns_take_one_key_if_there_are_none():
    play = at_war(on_map(active="england"), "france")
    play.game.map.pieces.pop("units")
    play.at("main 3")
    assert say(play.question.text) == "Are blue units in a lit Area? Click it" and len(play.options) == 1 + 6
    assert play.answer(play.question.nothing()).path[:2] == ["main 3", "main 4"]


def test_a_persons_units_are_asked_first_where_they_were_and_then_by_a_click():
    play = at_war(on_map(active="england"), "france").at("main 3")
    assert say(play.question.text) == "How many blue units are in Aquitaine?" and play.question.amounts[0].start == 1
    play.answer(0, "ireland", 4)
    assert play.path[:2] == ["main 3", "main 3a"]
    assert play.game.map.of("units", play.seat("france").id) == {"ireland": 4, "seine": 3}


@pytest.mark.parametrize(("rebels", "steps"), [(1, "1 2 4 11 12 13"), (2, "1 2 4 5 6 4 11 12 13")])
def test_4_it_recruits_unless_its_army_is_twice_the_smallest_force(rebels, steps):
    play = add_rebels(on_map(), leon=rebels, andalucia=9).at("defend 1")
    assert play.through("defend") == steps and army_area(play) == "castile"  # its Capital's Area


def test_13_it_goes_where_most_of_its_tax_is_occupied_and_no_force_stands():
    play = occupy(on_map(), "galicia", "sevilla", "madrid", "burgos", by="rebels")
    add_rebels(play, castile=9).at("defend 10")
    assert army_area(play) == "andalucia" and play.headline == "Castile guards Andalucia" and play.done


def test_12_an_area_that_an_enemy_npr_would_defend_is_not_quiet():
    play = at_war(on_map(), "granada")
    assert defending.quiet_towns(play.reader, play.bot).value == ["castile", "leon", "macaronesia"]


def test_15_it_attacks_a_players_force_before_a_larger_one():
    play = put_army(add_rebels(at_war(on_map(), "england"), leon=5, castile=4), "macaronesia", units=6)
    assert defending.within_capacity(play.reader, play.bot).value == ["leon", "castile"]
    put_army(play, "andalucia", "england", units=2).at("defend 14")
    assert army_area(play) == "andalucia" and play.game.battles[-1].foe.seat == play.seat("england").id


def test_17a_one_ship_lifts_the_capacity_to_the_force():
    play = add_rebels(set_ships(put_army(on_map(active="england"), "east_anglia", units=8)), ireland=9)
    play.at("defend 14").answer(5)  # worked case 3: capacity 7 in Ireland, and 9 with a Bridge
    assert play.through("defend") == "14 16 17 17a"
    assert list(play.game.map.of("ships", play.bot.id)) == ["eastern_atlantic"]


def test_19_it_attacks_the_smallest_force_and_with_none_it_spies():
    assert army_area(add_rebels(on_map(), leon=5, castile=4).at("defend 19")) == "castile"
    assert on_map().at("defend 19").path[:2] == ["defend 19", "spy 1"]


def test_22_it_invades_the_area_with_most_of_an_opponents_tax_that_it_can_reach():
    play = at_war(on_map(active="england", acted=False), "france").at("defend 21")
    assert army_area(play) == "loire" and play.done  # Tax 5; blue units stand in Seine and Aquitaine
