"""Declarations of war and calls to arms on the map."""

import pytest

from plancia.games.europa.map.warfare import forces
from plancia.ui.i18n import say
from tests.support.europa_map import on_map
from tests.support.europa_war import aim, at_war, put_army


def enemies(play, realm):
    return play.reader.partners(realm, "wars")


def declare(play, aggressor, target):
    return play.start("declaration-tool").answer(aggressor, target)


def test_a_person_declares_war_by_clicking_a_realm_and_a_vassal_stands_for_its_overlord():
    play = on_map(active="france").start("turn").answer("war")
    places = {option.id: option for option in play.question.options}
    assert places["brittany"].place == "realm/brittany" and not places["brittany"].unlikely
    assert places["denmark"].unlikely and "france" not in places
    play.answer("flanders")
    assert enemies(play, "france") == ["burgundy"] and play.seat("france").wars[0].strength == 13
    assert play.headline == "France declares war on Burgundy"
    assert play.options == ["provence", "scotland"]
    assert [ally.active for ally in play.answer(["provence"]).seat("france").allies].count(True) == 1


def test_a_persons_declaration_starts_the_battles_where_their_pieces_meet_the_bots():
    play = put_army(on_map(active="france"), "aquitaine", "england")
    play.start("turn").answer("war", "england", [])
    assert say(play.question.text) == "How many blue ships are in Eastern Atlantic and English Channel?"
    play.answer([0, 0], 4)
    assert [(battle.place, battle.foe.start) for battle in play.game.battles] == [("aquitaine", 4)]


def test_a_bot_defends_its_npr_ally_and_mobilises():
    play = declare(on_map(), "castile", "portugal")
    assert enemies(play, "castile") == ["england", "portugal"] and play.done
    assert (play.seat("england").power, play.seat("england").army) == (9, 8)  # 1 BP gained and 1 spent


def test_a_bot_at_war_refuses_and_its_alliance_becomes_a_truce():
    play = declare(at_war(on_map(), "scotland", "england"), "castile", "portugal")
    assert enemies(play, "castile") == ["portugal"] and play.reader.partners("england", "truces") == ["portugal"]


@pytest.mark.parametrize("accepts", [True, False])
def test_a_person_is_asked_whether_they_defend_their_ally(accepts):
    play = declare(on_map(), "england", "scotland")
    assert say(play.question.text) == "France: do you come to the defence of Scotland?"
    play.answer(accepts)
    assert ("france" in enemies(play, "england")) == accepts == ("scotland" in play.reader.partners("france", "allies"))


@pytest.mark.parametrize(("aggressor", "called"), [("castile", True), ("austria", False)])
def test_an_attacked_bot_calls_the_allies_next_to_the_aggressor(aggressor, called):
    play = declare(on_map(), aggressor, "england")
    assert play.done and play.seat("england").allies[0].active == called


def test_an_npr_that_attacks_is_named_in_the_war():
    play = declare(on_map(), "aragon", "portugal")
    assert play.done and enemies(play, "england") == ["aragon"] and "England joins the war against Aragon" in play.log


def test_the_emperor_defends_a_member_against_an_outsider_and_gains_its_authority():
    play = declare(on_map(), "castile", "saxony")
    assert enemies(play, "castile") == ["austria", "saxony"] and play.game.defending_hre
    assert play.seat("austria").power == 9 + 3 + 1 - 1


def test_no_emperor_defends_without_authority_or_outside_the_hre():
    play = on_map()
    play.game.authority = 0
    assert enemies(declare(play, "castile", "saxony"), "castile") == ["saxony"]
    assert enemies(declare(on_map(), "castile", "aragon"), "castile") == ["aragon"]


@pytest.mark.parametrize("has_casus_belli", [True, False])
def test_a_bot_emperor_defends_against_a_member_without_a_casus_belli(has_casus_belli):
    play = declare(on_map(), "bavaria", "saxony").answer(has_casus_belli)
    assert enemies(play, "austria") == ["bavaria"] * (not has_casus_belli)


def test_an_npr_emperor_joins_and_adds_three_units_for_each_authority():
    play = on_map(variant=0, people=())
    play.game.map.empire, play.game.authority = True, 2
    assert "austria" not in play.game.map.realms
    alone = at_war(on_map(variant=0, people=()), "saxony")
    declare(play, "castile", "saxony")
    assert enemies(play, "castile") == ["austria", "saxony"]
    units = [forces.npr_units(each.reader, each.seat("castile"), "saxony") for each in (alone, play)]
    assert units == [3, 3 + 3 * 2]


def test_a_crusade_arrives_at_the_declaration_with_its_target():
    play = aim(on_map(), "morocco").at("military 9")
    assert enemies(play, "castile") == ["morocco"] and not play.prompts
