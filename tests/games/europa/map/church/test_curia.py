"""CURIA and the Curia's track (19.1 to 19.3), on the map."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plancia.games.europa.map.church import curia_track
from plancia.games.europa.map.politics.targets import target_of
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.europa.state import Bond
from plancia.ui.i18n import say
from tests.support.europa_map import on_map
from tests.support.europa_realms import AUSTRIA, CASTILE, ENGLAND, FRANCE, asked, grounds, owning, with_curia

REALMS = ["a", "b", "c"]


def control(play):
    return play.game.curia.controller, play.game.curia.uncontested


def in_control(*others, acted=False):
    return with_curia(on_map(acted=acted), "castile", "castile", *others)


@pytest.mark.parametrize(
    ("track", "expected"),
    [
        ("- - -", (None, False)),
        ("- b a", (1, False)),
        ("- c", (2, False)),
        ("- a b b", (1, True)),
        ("b a a b", (1, False)),
        ("pope a", (0, False)),
    ],
)
def test_most_cardinals_control_and_a_tie_goes_to_the_leftmost(track, expected):
    assert curia_track.control(track.split(), REALMS) == expected


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.sampled_from([*REALMS, "none", "blocked"]), min_size=1, max_size=8))
def test_a_new_cardinal_leaves_roma_alone_and_loses_only_the_one_that_falls_off(track):
    after, fallen = curia_track.with_cardinal(track, "a")
    assert after[0] == track[0] and sorted([*after, fallen]) == sorted([*track, "a"])
    assert [holder == "blocked" for holder in after] == [holder == "blocked" for holder in track]


def test_every_scenario_has_one_slot_more_than_catholics_and_loses_no_cardinal():
    for key, scenario in load_scenarios().items():
        for number, variant in ((n, v) for n, v in enumerate(scenario.variants) if v.is_on_map):
            game = on_map(key, number, people=()).game
            assert len(game.map.curia) == 2 + sum(seat.religion == "catholic" for seat in game.seats)
            assert set(variant.curia) & set(game.map.realms) <= set(game.map.curia)


def test_a_second_cardinal_gives_uncontested_control():
    play = on_map(active="england", acted=False).at("curia 1")
    assert play.done and play.game.map.curia == ["none", "england", "castile", "austria", "france", "england"]
    assert control(play) == (ENGLAND, True) and play.headline == "England controls the Curia"
    assert play.moves == ["Put a red Cardinal in the Curia’s first slot"]


def test_the_last_cardinal_is_pushed_off():
    play = with_curia(on_map(acted=False), "france", "france", "england", "england", "austria").at("curia 1")
    assert play.moves[0] == "Remove the white Cardinal from slot 5 of the Curia" and not play.seats[AUSTRIA].cardinals
    assert control(play) == (FRANCE, False) and play.headline == "Castile appoints a Cardinal"


def test_a_new_controller_lifts_its_own_excommunication():
    play = on_map(active="england", acted=False)
    play.game.curia.excommunicated = ENGLAND
    assert play.at("curia 1").game.curia.excommunicated is None


def test_after_a_person_has_acted_the_curia_is_one_question_and_then_fresh():
    play = on_map(active="england").at("curia 1")
    assert asked(play) == "Has the Curia changed?" and play.question.nothing() == "same"
    assert say(play.question.hint) == "Cardinals from the left: Castile, Austria, France and England."
    play.answer(f"{FRANCE}+1")
    assert play.done and play.game.map.curia == ["none", "england", "france", "castile", "austria", "france"]
    assert control(play) == (FRANCE, True) and play.at("curia 1").done


def test_any_other_change_is_given_slot_by_slot():
    play = on_map(active="england").at("curia 1").answer("otherwise", "france", "austria", "austria", *["none"] * 3)
    assert play.game.map.curia == ["france", "england", "austria", "austria", "none", "none"]
    assert (play.seats[AUSTRIA].cardinals, play.seats[CASTILE].cardinals, control(play)) == (2, 0, (AUSTRIA, True))


def test_a_person_who_is_not_catholic_is_not_asked():
    play = on_map(active="england")
    play.seats[FRANCE].religion = "protestant"
    assert play.at("curia 1").done


def test_a_crusade_goes_to_an_area_with_a_town_and_declares_war():
    play = in_control().at("curia 1")
    assert play.game.map.crusade == "andalucia" and "Put the Crusade token in Andalucia" in play.moves
    assert [war.realm for war in play.bot.wars] == ["granada"] and play.bot.prestige == 1
    assert play.through("curia") == "1 2 3 4 5" and play.through("military").startswith("9")


def test_without_a_town_there_it_is_the_best_area_and_its_first_realm():
    play = in_control()
    play.bot.truces = [Bond("Granada", realm="granada")]
    play.at("curia 1")
    assert play.game.map.crusade == "northern_morocco" and [war.realm for war in play.bot.wars] == ["morocco"]
    assert "northern_morocco" in [claim.area for claim in play.bot.claims]


def test_the_crusade_can_be_sent_elsewhere():
    play = in_control().at("curia 1").overrule("domestic.q.crusade").answer("algiers")
    assert play.game.map.crusade == "algiers" and [war.realm for war in play.bot.wars] == ["tlemcen"]  # its Capital


def test_a_crusade_against_an_opponent_takes_that_realms_area():
    play = owning(in_control(), "england", "gibraltar", "granada")
    play.seats[ENGLAND].religion = "muslim"
    play.bot.claims = []
    play.game.turn.target = target_of(play.reader, "england")
    assert play.at("military 6b").game.map.crusade == "andalucia" and play.game.map.crusaders == [CASTILE]


def test_phase_5_lifts_the_crusade_from_its_area():
    play = in_control()
    play.game.curia.crusade, play.game.map.crusade, play.game.map.crusaders = True, "algiers", [CASTILE]
    play.start("reset-status")
    assert "Remove the Crusade token from Algiers" in play.moves
    assert (play.game.curia.crusade, play.game.map.crusade, play.game.map.crusaders) == (False, "", [])


def test_a_contested_controller_excommunicates_a_bot_with_a_cardinal():
    play = with_curia(on_map(acted=False), "castile", "england").at("curia 1")
    assert play.done and play.game.curia.excommunicated == ENGLAND
    assert play.mat("prestige cardinals influence", ENGLAND) == (-1, 0, 3) and play.moves[:2] == [
        "Put the Excommunication token on London",
        "Remove the red Cardinal from slot 2 of the Curia",
    ]
    assert not {"portugal", "scotland"} & play.game.map.of("influence", ENGLAND).keys()  # Tax 4, its worst


def test_romas_cardinal_cannot_be_removed():
    play = on_map(active="england", acted=False)
    with play.changing() as state:
        state.curia = ["austria", "england", "none", "none", "none", "none"]
    play.game.curia.controller, play.game.curia.uncontested = ENGLAND, False
    assert play.at("curia 1").through("curia") == "1 2 7 9" and "Austria (Roma)" in grounds(play)


def test_an_excommunicated_person_chooses_their_cubes_which_are_then_in_doubt():
    play = with_curia(on_map(acted=False), "castile", "france").at("curia 1")
    assert play.moves[1:] == [
        "France: lose 1 Prestige",
        "Remove the blue Cardinal from slot 2 of the Curia",
        "Remove 4 blue cubes from Catholic Areas of your choice",
    ]
    assert play.game.map.acted == [FRANCE] and play.seats[FRANCE].own_score.prestige == -1
    assert play.at("curia 1").done


def test_the_ally_of_the_papal_states_has_the_roma_slot():
    play = on_map(active="england", acted=False).correct(f"edit/allies/papal_states/{ENGLAND}", True)
    assert play.game.map.curia[0] == "england" and control(play) == (ENGLAND, True)
    assert "Put a red Cardinal in the Curia’s Roma slot" in play.moves


def test_whoever_controls_roma_has_that_cardinal_and_no_other():
    play = on_map(acted=False).correct("edit/owner/roma", "castile")
    assert play.game.map.curia == ["castile", "none", "austria", "france", "england", "none"]
    assert play.at("curia 9").bot.cardinals == 1 and "Castile gains no Cardinal" in play.log


def test_a_corrected_track_sets_the_controller():
    play = on_map().correct("cardinals", "none", "austria", "france", "france", "none", "none")
    assert control(play) == (FRANCE, True) and play.bot.cardinals == 0
