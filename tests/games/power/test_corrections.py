"""Corrections at any moment of a game."""

import pytest

from plancia.engine.text import UserError
from plancia.games.power.state import Card
from tests.support.power import (
    ACC,
    BLUE,
    COM,
    CON,
    DEV,
    GREEN,
    HR,
    INFLUENCE_SHARES_CORRUPTION,
    RED,
    action,
    dept,
    main,
    meeting,
)

TWO = {DEV[1]: dept(RED, 2), HR[1]: dept(RED, 3)}


def test_reserves_and_supply_follow_a_corrected_office():
    play = action(TWO).correct(f"office:{DEV[1]}", str(BLUE), True, [5])
    assert (play.units[DEV[1]], play.reserves, play.game.supply) == (main(BLUE, 5), [17, 16, 18], 52)
    assert play.correct(f"office:{DEV[1]}", "none", True, [5]).units == {HR[1]: dept(RED, 3)}


def test_every_post_and_figure_can_be_set():
    play = action().correct("chair", "1").correct("head:3", "2").correct("board", "0", "none", "2", "none", "0")
    play.correct("counsel:4", [0, 2, 0]).correct("card:development", "1", True, True).correct("motivation", [2])
    play.correct("track:2:1", [11]).correct("cash:0", [350]).correct("certificates:1", [2, 0, 0, 0, 0, 0, 1])
    game = play.correct("name:0", " Ada ").game
    assert (game.chairman, game.heads[ACC], game.board, play.reserves) == (BLUE, GREEN, [RED, GREEN, RED], [16, 15, 16])
    assert (game.cards[DEV.card], game.motivation, play.track("shares")) == (Card(BLUE, True, True), 2, [0, 0, 11])
    assert (play.red.cash, play.red.name, game.seats[BLUE].certificates) == (350, "Ada", (1, 1, 7))


@pytest.mark.parametrize(
    ("place", "values", "error"),
    [
        ("office:20", ("0", False, [0]), "power.error.no-staff"),
        ("office:20", ("none", False, [2]), "power.error.no-owner"),
        ("office:20", ("0", False, [1]), "power.error.employees"),
        ("counsel:0", ([0, 13, 0],), "power.error.managers"),
        ("name:0", ("blue",), "seat.same-name"),
    ],
)
def test_an_impossible_correction_is_refused(place, values, error):
    with pytest.raises(UserError) as refusal:
        action({office: dept(BLUE, 6) for office in range(10)}).correct(place, *values)
    assert refusal.value.text.key == error


def test_a_half_entered_action_survives_a_correction_elsewhere():
    play = action(TWO).click("hire", DEV[1]).correct("motivation", [3]).click(HR[1])
    assert play.units == {DEV[1]: dept(RED, 3), HR[1]: dept(RED, 4)}


def test_a_click_that_a_correction_makes_illegal_is_asked_again():
    play = action(TWO).click("found", COM[1]).correct(f"office:{COM[1]}", str(BLUE), False, [1])
    assert play.asking == "found"
    assert action(TWO).click("merge").correct(f"office:{HR[1]}", "none", False, [0]).asking == "action"


@pytest.mark.parametrize("correction", [("card:development", "2", False, False), ("cash:0", [50])])
def test_a_first_offer_that_a_correction_voids_does_not_cost_the_action(correction):
    play = action(heads={DEV: BLUE}).click("bribe", [100]).correct(*correction)
    assert (play.asking, play.question.seat, play.track("corruption")) == ("action", RED, [0, 0, 0])
    assert play.click("found", HR[1]).asking == "next-event"


def test_a_second_offer_that_a_correction_voids_can_be_made_again():
    play = action(TWO | {COM[1]: dept(BLUE, 2)}, heads={DEV: BLUE, CON: GREEN}).click("bribe").offer(DEV, 0, "no")
    play.click(CON.card, [100]).correct("cash:0", [50]).offer(CON, 50, "yes")
    assert (play.cash, play.track("corruption"), play.units[COM[1]]) == ([0, 800, 850], [1, 0, 1], dept(BLUE, 1))
    assert play.asking == "next-event"


def test_a_correction_in_the_meeting_decides_the_open_division_afresh():
    play = meeting({HR[1]: dept(BLUE, 2), HR[2]: dept(RED, 1)}, heads={HR: RED}, board=[GREEN])
    assert play.asking == "ousted"
    play.correct(f"office:{HR[2]}", str(RED), False, [3])
    assert (play.asking, play.game.heads[HR], play.game.cards[HR.card]) == ("order", RED, Card(RED))


def test_a_chairman_seated_during_step_one_is_told_to_resign():
    play = meeting(cards={"chairman": RED}, board=[GREEN]).correct("chair", str(BLUE)).click("decline")
    assert ("Remove the blue chairman" in play.steps, play.game.chairman) == (True, GREEN)


def test_an_announcement_can_be_called_off_until_the_count():
    play = action(tracks={RED: (7, 18, 4, 9)}).click("pass")
    assert play.asking == "count"
    assert play.correct("track:0:0", [6]).correct("ended-by", "none").asking == "next-event"


def test_an_announcement_entered_after_the_last_action_ends_that_turn():
    assert action().click("pass").correct("ended-by", str(BLUE)).asking == "count"


def test_a_correction_after_the_end_counts_again():
    play = action(tracks={RED: (7, 18, 4, 9), BLUE: (7, 18, 4, 8)}, cash={BLUE: 900}).click("pass", True)
    play.correct("track:1:3", [9])
    assert [step for step in play.steps if step.endswith("wins")] == ["Red wins", "Blue wins"]
    assert play.question is None


def test_a_real_archenemy_card_can_be_corrected():
    play = action(own_archenemies=True, enemies={RED: (BLUE, INFLUENCE_SHARES_CORRUPTION)})
    play.correct("archenemy:0", str(GREEN), ["shares", "corruption", "counsel"])
    assert (play.red.enemy, play.red.competences) == (GREEN, ("shares", "corruption", "counsel"))
