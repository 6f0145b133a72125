"""The token limits on the map, and what follows from a change of owner."""

import pytest

from plancia.engine.table import procedure
from plancia.games.europa import tokens
from plancia.games.europa.map import ownership
from plancia.games.europa.map import tokens as map_tokens
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.rules import RULES
from plancia.ui.i18n import say
from tests.games.europa.map.positions import aimed_at, bind, cubes, give
from tests.support.europa_map import on_map


@pytest.fixture
def play():
    return on_map(acted=False)


@pytest.fixture
def run(play, monkeypatch):
    """Returns a function that runs `action(prompter)` as a procedure of a realm's."""

    def run(action, realm="castile"):
        seat = play.seat(realm).id
        step = procedure("step")(lambda table, game: action(Prompter(table, game, seat, "military")))
        monkeypatch.setitem(RULES.procedures, step.id, step)
        return play.start(step)

    return run


def takes(*provinces):
    return lambda mat: ownership.give_towns(mat, provinces)


def claims(play, *areas):
    play.bot.claims = [map_tokens.new_claim(play.reader, number, area) for number, area in enumerate(areas, 1)]


def test_cubes_come_from_spent_power_then_far_areas_without_a_token_then_allies(play, run):
    bind(play, "castile", "allies", "papal_states")  # its Capital is in Central Italy
    play.bot.power, play.bot.spent = 30 - play.bot.influence - play.bot.cardinals - 1, 1
    cubes(play, "castile", aragon=0, portugal=1, bohemia=2)
    run(lambda mat: mat.place_cubes("influence", 5, "europa.move.influence", at=["aragon"] * 5))
    assert play.moves == [
        "Remove 2 yellow cubes from Bohemia",
        "Remove 1 yellow cube from Burgundy",
        "Remove 1 yellow cube from Portugal",
        "Put 5 yellow cubes in Aragon",
    ]
    assert play.mat("spent") == (0,) and play.game.map.count("influence", "central_italy", play.bot.id) == 1


def test_cubes_are_not_taken_from_the_area_that_they_are_for(play, run):
    cubes(play, "castile", aragon=1, portugal=0, burgundy=0, central_italy=0, bohemia=1)
    play.bot.power = 30 - play.bot.influence - play.bot.cardinals
    run(lambda mat: mat.place_cubes("influence", 1, "europa.move.influence", at=["bohemia"]))
    assert play.moves == ["Remove 1 yellow cube from Aragon", "Put 1 yellow cube in Bohemia"]


@pytest.mark.parametrize(
    ("last", "moved"),
    [("mali", 6), ("ireland", 2)],  # a distant realm's, or else that in the Hungarian Plain, of Tax 1
)
def test_with_no_claim_left_a_distant_one_moves_and_else_the_poorest(play, run, last, moved):
    area = play.reader.capital_area(last) if last == "mali" else last
    claims(play, "andalucia", "hungarian_plain", "aragon", "lombardy", "bohemia", area)
    aimed_at(play, "france")
    run(lambda mat: tokens.queue_claim(mat, "opponent"))
    assert play.done and play.prompts == 0 and len(play.bot.claims) == 6
    assert play.bot.claims[moved - 1].area in play.reader.holdings.areas("france") and play.game.turn.claim == moved


def test_the_player_may_move_another_claim(play, run):
    claims(play, "andalucia", "hungarian_plain", "aragon", "lombardy", "bohemia", "ireland")
    aimed_at(play, "france")
    run(lambda mat: tokens.queue_claim(mat, "opponent")).overrule("diplomacy.q.claim-moved").answer("aragon")
    assert play.moves[0] == "Remove yellow Claim 3 from Aragon"


def test_a_claim_whose_area_only_the_player_knows_is_a_click(play, run):
    run(lambda mat: tokens.queue_claim(mat, "entered"))
    assert say(play.question.text) == "Where does the Claim go?" and not {"castile", "andalucia"} & set(play.options)
    assert play.answer("aragon").bot.claims[-1].area == "aragon"


def test_a_queued_core_goes_in_the_best_site_and_clears_the_bots_claims_there(play):
    give(play, "castile", "granada", "gibraltar", *play.reader.geography.provinces_in["switzerland"])
    play.start(tokens.place_core, play.bot.id, "unrest", 0)
    assert play.done and play.moves == ["Put a yellow Core token in Andalucia", "Remove yellow Claim 1 from Andalucia"]


def test_a_third_core_lifts_the_poorest_and_a_fourth_marriage_the_first(play, run):
    with play.changing() as state:
        for area in ("aragon", "leon"):
            state.add("cores", area, play.bot.id, 1)
    for realm in ("savoy", "milan", "navarra"):
        bind(play, "castile", "marriages", realm)
    run(lambda mat: (map_tokens.place_core(mat, "portugal"), map_tokens.place_bond(mat, "marriages", "brittany")))
    assert list(play.game.map.of("cores", play.bot.id)) == ["aragon", "portugal"]
    assert play.reader.partners("castile", "marriages") == ["brittany", "navarra", "savoy"]


def test_a_large_province_gets_two_small_towns_once_the_large_ones_are_out(play, run):
    give(play, "castile", "lisboa", "valencia", "roma", "milano", "genova")  # with its own three, all 8
    small = play.bot.small
    assert "Put 2 yellow Small Towns on Firenze" in run(takes("firenze")).moves
    assert play.mat("large small") == (8, small + 2)


def test_the_twentieth_small_town_brings_the_income_tile(play, run):
    held = play.reader.holdings
    small = [p for p, owner in held.owner.items() if owner == "hungary" or play.reader.is_distant(owner or "france")]
    *given, last = [p for p in small if held.tax[p] == 1][: 20 - play.bot.small]
    give(play, "castile", *given)
    assert "tile.on" in run(takes(last)).steps


def test_a_prs_gain_loses_its_plus_one_token_but_not_its_dynamic_mark(play, run):
    play.game.map.plus_one = ["porto"]
    assert "Remove the +1 token from Porto" in run(takes("porto")).moves
    assert play.game.map.plus_one == [] and play.game.map.dynamic["porto"] == "portugal"


def test_an_area_leaves_the_hre_with_its_imperial_cubes_and_returns(play, run):
    saxony = play.reader.geography.provinces_in["saxony"]
    with play.changing() as state:
        state.overlords["nuremberg"] = "austria"
    run(takes(*(p for p in saxony if p != "nurnberg")))
    assert (play.game.map.left_empire, play.game.authority) == ([], 3)
    run(takes("nurnberg"))
    assert (play.game.map.left_empire, play.game.authority, play.game.map.imperial.get("saxony")) == (
        ["saxony"],
        2,
        None,
    )
    assert {"Put a “Not HRE” token in Saxony", "Move Imperial Authority from 3 to 2"} <= set(play.moves)
    run(takes(*saxony[1:]), "austria")
    assert play.game.map.left_empire == ["saxony"]
    run(takes(saxony[0]), "austria")
    assert (play.game.map.left_empire, play.game.authority) == ([], 3)


def test_an_area_that_outsiders_held_from_the_start_does_not_leave_when_it_changes_hands(play, run):
    run(takes("slesvig"))
    assert (play.game.map.left_empire, play.game.authority) == ([], 3)


def test_authority_falls_to_the_elector_areas_plus_one(play, run):
    play.game.authority = 6
    run(takes(*play.reader.geography.provinces_in["brandenburg"]), "austria")
    assert (play.game.map.left_empire, play.game.authority) == ([], 5)


def test_a_stale_count_gives_way_to_a_fresh_one_in_the_same_area():
    play = on_map(people=("france", "england"))  # each has 2 cubes in Scotland, as far as the app knows
    aimed_at(play, "scotland").at("diplomacy 15")
    while play.asking == "map.ask.influence":
        play.answer(play.options[-1])
    assert sum(play.game.map.at("influence", "scotland").values()) == 5
