"""SIEGE on the map, and a person's Siege by clicks."""

from tests.games.europa.map.wars import CASTILE, ENGLAND, FRANCE, at_war, owning, restless, unrest
from tests.support.europa_map import on_map


def occupiers(play):
    return play.game.map.occupiers


def test_case_5_castile_besieges_gibraltar_and_granada_without_a_question():
    play = at_war("castile", "granada", army_in="andalucia", army=5, power=8).at("siege 1")
    assert play.done and play.headline == "Castile takes Gibraltar and Granada"
    assert play.moves == ["Put Occupied tokens and yellow Small Towns, Unrest side up, on Gibraltar and Granada"]
    assert (play.bot.power, unrest(play), play.bot.wars[0].taken_small) == (6, ["gibraltar", "granada"], 2)


def test_the_best_comes_first_and_then_each_that_still_fits_in_3_tax():
    play = at_war("castile", "aragon", army_in="aragon").at("siege 1")
    assert list(occupiers(play)) == ["valencia", "baleares"] and play.bot.power == 6


def test_an_island_needs_a_ship_alongside():
    play = at_war("castile", "aragon", army_in="aragon")
    with play.changing() as state:
        state.set_count("ships", "western_mediterranean", CASTILE, 0)
    assert list(occupiers(play.at("siege 1"))) == ["valencia", "barcelona"]


def test_three_military_ideas_take_6_tax_at_2_for_each_bp():
    play = at_war("castile", "aragon", army_in="aragon")
    play.bot.ideas["military"] = 3
    assert len(occupiers(play.at("siege 1"))) == 4 and play.bot.power == 6  # Tax 5


def test_with_1_bp_it_takes_a_large_province_only_if_there_is_no_small_one():
    assert list(occupiers(at_war("castile", "aragon", army_in="aragon", power=1).at("siege 1"))) == ["baleares"]
    play = at_war("castile", "england", army_in="aquitaine", power=1).at("siege 1")
    assert list(occupiers(play)) == ["bordeaux"] and play.seats[ENGLAND].occupied == 1


def test_own_cores_come_before_other_own_towns_then_opponents_then_nprs():
    def first_taken(lost=()):
        play = owning(owning(on_map(), "castile", "zaragoza"), "england", "navarra")
        at_war("castile", "england", lost=lost, play=play)
        at_war("castile", "aragon", army_in="aragon", power=1, play=play)
        return play.at("siege 1").headline

    assert first_taken() == "Castile takes Navarra"
    assert first_taken(lost=["zaragoza"]) == "Castile takes back Zaragoza"
    play = owning(on_map(), "castile", "gibraltar")
    at_war("castile", "england", lost=["gibraltar", "sevilla", "cordoba"], army_in="andalucia", play=play)
    assert occupiers(play.at("siege 1")) == {"gibraltar": "england"}
    assert play.moves == ["Remove the red towns from Córdoba and Sevilla"] and unrest(play, ENGLAND) == ["gibraltar"]


def test_a_rebel_town_goes_with_its_unrest_and_then_a_bot_at_peace_goes_home():
    play = restless(on_map(), rebel_towns=["madrid"], army_in="castile").at("siege 1")
    assert (occupiers(play), unrest(play), play.game.map.armies) == ({}, [], {})


def test_the_army_stays_for_unrest_in_its_own_area_alone():
    assert restless(on_map(), "burgos", army_in="castile").at("siege 2").bot.army_on_map
    assert not restless(on_map(), "galicia", army_in="castile").at("siege 2").bot.army_on_map


def test_a_third_realms_province_is_freed_from_the_enemy():
    play = at_war("england", "granada", taken=["granada"], play=on_map())
    at_war("castile", "england", army_in="andalucia", play=play).at("siege 1")
    assert occupiers(play) == {} and play.moves == ["Remove the red town and the Occupied token from Granada"]


def test_the_player_can_click_another_province():
    play = at_war("castile", "aragon", army_in="aragon").at("siege 1").overrule("peace.ask.siege").answer("zaragoza")
    assert list(occupiers(play)) == ["zaragoza", "valencia"]


def test_a_person_clicks_provinces_of_one_area_and_is_told_no_chore():
    play = at_war("england", "france").start("person-besieges", FRANCE)
    lit = [option.id for option in play.question.options if option.place and not option.unlikely]
    assert sorted(lit) == play.reader.holdings.de_jure("england")
    play.answer("caux")
    assert play.options == ["none", "maine", "normandie"]
    play.answer("maine", "none")
    assert occupiers(play) == {"caux": "france", "maine": "france"} and play.moves == []
    assert play.bot.wars[0].lost_small == 2 and play.headline == "France takes Caux and Maine"


def test_one_click_is_enough_where_the_area_has_nothing_more():
    assert at_war("england", "france").start("person-besieges", FRANCE).answer("bordeaux").done


def test_a_persons_siege_enters_a_war_that_they_forgot_with_the_vassals_overlord():
    play = on_map().start("person-besieges", FRANCE).answer("napoli", "none")
    assert play.reader.partners("france", "wars") == ["aragon"] and occupiers(play) == {"napoli": "france"}


def test_an_army_that_leaves_the_map_marks_the_area_where_it_stood():
    play = on_map()
    with play.changing() as state:
        state.armies[play.bot.id] = "andalucia"
    play.start("stand-down", play.bot.id)
    assert [event.marks for event in play.events if event.move] == [("army:1", "area/andalucia/army/1")]
