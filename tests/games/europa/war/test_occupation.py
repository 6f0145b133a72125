"""What occupied towns are worth, and the towns that rebels and invaders take."""

import pytest

from plancia.games.europa import scoring
from plancia.games.europa.state import Bond, Claim
from tests.games.europa.war.fronts import at_war, played
from tests.support.europa import BOT, PERSON, position


def half_occupied(seats="bp", enemy=PERSON):
    """2 Large and 8 Small Towns, of which an enemy holds 2 and 2."""
    return at_war(enemy, seats, large=2, small=8, manpower=6, lost=(2, 2))


def test_occupied_towns_give_no_manpower():
    assert half_occupied().start("phase-5").bot.manpower == 3


def test_occupied_towns_give_no_tax_to_diplomacy():
    play = half_occupied()
    play.bot.allies = [Bond()]
    poor = next(option for option in play.at("diplomacy 1").question.options if option.id == "poor")
    assert (play.bot.tax, poor.label.values["most"]) == (6, 6 // 2)


def test_occupied_towns_give_no_tax_when_an_opponent_is_chosen():
    play = half_occupied("bbb", None)
    play.start("selection-tool").script({"select": "opponent", "which-bot": 2, "opponent-roll": 6})
    assert "the Opponent chosen is Castile" in play.log  # its Tax is 8


def test_occupied_towns_give_no_tax_at_the_end_and_are_subtracted_too():
    play = half_occupied()
    parts = scoring.breakdown(play.game, play.bot)
    assert (parts["tax"], parts["occupied"]) == (6, -6)


def test_the_occupiers_towns_count_for_the_occupier():
    play = at_war(1, "bb", taken=(1, 1))
    assert [bot.tax for bot in play.seats] == [8 + 3, 8 - 3]


def test_towns_entered_as_occupied_are_asked_for_their_tax_value():
    play = position(large=2, small=8).start("phase", "peace").correct("occupied:0", [4])
    assert play.options == ["4", "5", "6"]
    assert play.answer(6).bot.tax == 6
    assert play.correct("occupied_tax:0", [5]).bot.tax == 7


@pytest.mark.parametrize("procedure", ["phase-5", "phase-3", "turn"])
def test_occupied_towns_of_unknown_size_are_asked_before_they_matter(procedure):
    play = position(large=2, small=8, occupied=4).start(procedure).script({"occupied-tax": 6})
    assert play.bot.tax == 6


def test_the_size_is_not_asked_where_only_one_is_possible():
    assert position(large=0, small=8, occupied=2).start("phase-5").done


@pytest.mark.parametrize(("lost", "penalty"), [((1, 1), 3), ((2, 2), 5)])
def test_step_e_costs_the_tax_value_of_the_occupied_towns_up_to_5(lost, penalty):
    play = at_war(PERSON, lost=lost).start("prestige-penalty", BOT)
    assert (play.done, play.bot.prestige) == (True, -penalty)


def test_a_game_that_release_1_scored_keeps_its_result_until_it_is_corrected():
    play = position("bb", occupied=2, occupied_tax=3)
    play.game.phase, play.game.active = "over", None
    assert scoring.total(play.game, play.bot) == 8 - 3
    play.correct("cores:1", [1])
    assert (play.done, scoring.total(play.game, play.bot)) == (True, 5 - 3)


def test_out_of_large_towns_it_annexes_a_large_province_with_two_small_ones():
    play = at_war(large=8, small=9, taken=(0, 1))
    play.bot.wars[0].negotiating = True
    played(play, "peace 3", {"peace-3": [1, 0]})
    assert play.mat("large small unrest prestige") == (8, 12, 0, 3)


def test_out_of_large_towns_it_annexes_an_ally_with_two_small_ones():
    play = position(large=8, small=10, influence=2, allies=[Bond()]).at("diplomacy 6")
    assert play.script({"annexed-tax": 2, "diplomacy-6": [1, 0]}).mat("large small") == (8, 12)


def test_a_peace_removes_the_occupied_tokens_of_the_provinces_kept():
    play = at_war(taken=(0, 2), unrest=2)
    play.bot.wars[0].negotiating = True
    assert played(play, "peace 25", {}).steps == ["peace", "truce", "occupied-tokens-go"]
    assert play.bot.unrest == 2


def invaded(preset="summary", **fields):
    return at_war(preset=preset, **fields).start("invasion", BOT).script({"invasion": 6})


@pytest.mark.parametrize("preset", ["summary", "later"])
def test_invaders_that_destroy_the_army_stay_as_rebels(preset):
    play = invaded(preset).script({"losses": 3})
    assert play.mat("army army_on_map rebels unrest") == (0, False, 6, 2)
    assert play.start("rebels-act", BOT).asking == "rebels-act"
    assert "main 3a" in play.at("main 1").path


def test_invaders_that_meet_no_army_stay_as_rebels():
    play = invaded(army=0)
    assert (play.done, play.mat("army rebels")) == (True, (0, 6))


def test_beaten_invaders_are_gone_and_were_placed_once():
    play = invaded().script({"losses": 2})
    assert (play.bot.rebels, "npr-units" in play.steps) == (0, False)


def test_in_step_c_rebels_free_a_province_and_the_bot_claims_it():
    play = position(rebels=2, unrest=1).start("rebels-act", BOT).script({"rebels-act": [0, 0, 1, 0]})
    assert (play.done, play.mat("large small unrest claims")) == (True, (1, 4, 0, [Claim(1)]))


def test_a_freed_province_that_it_had_besieged_goes_back_to_the_enemy_unclaimed():
    play = at_war(1, "bb", taken=(0, 1), rebels=1, unrest=1)
    play.bot.wars[0].unrest = 1
    play.start("rebels-act", BOT).script({"rebels-act": [0, 1, 0, 0], "freed-from": "0+1"})
    assert (play.done, play.mat("small unrest claims"), play.seats[1].occupied) == (True, (4, 0, []), 0)


def test_a_rebel_town_covers_the_unrest_and_takes_the_tax():
    play = position(rebels=2, unrest=1).start("rebels-act", BOT)
    assert play.script({"rebels-act": [1, 0, 0, 0], "occupied-large": 1}).mat("occupied unrest tax") == (1, 0, 6)
    play.bot.army_on_map = True
    assert set(play.at("siege 1").options) == {"1+0", "none"}


def test_rebels_with_nowhere_to_go_lose_a_unit():
    assert position(rebels=2).start("rebels-act", BOT).script({"rebels-act": [0, 0, 0, 1]}).bot.rebels == 1


@pytest.mark.parametrize(
    ("towns", "steps", "reason"),
    [
        ([1, 0, 0], ["rebels-act"], "rebel-town"),
        ([0, 1, 0], ["return.small", "claim-on.freed"], "unrest-goes-along"),
    ],
)
def test_step_c_tells_only_what_rebels_did_and_where_the_unrest_went(towns, steps, reason):
    play = position(large=0, rebels=2, unrest=1).start("rebels-act", BOT).script({"rebels-act": [*towns, 0]})
    assert (play.steps, play.bot.unrest, reason in play.reasons) == (steps, 0, True)


def test_a_freed_large_town_is_known_to_be_the_besieged_one_if_it_has_no_other():
    play = at_war(1, "bb", large=0, taken=(1, 0), rebels=2, unrest=1)
    play.start("rebels-act", BOT).script({"rebels-act": [0, 0, 1, 0]})
    assert (play.done, play.mat("large claims"), play.seats[1].occupied) == (True, (0, []), 0)
