"""What only an assumed rule forbids can be done anyway, and nothing else."""

import pytest

from tests.support.power import (
    ACC,
    BLUE,
    COM,
    DEV,
    GREEN,
    HR,
    LEG,
    RED,
    action,
    bribed,
    dept,
    edited,
    meeting,
)

TWO = {DEV[1]: dept(RED, 2), HR[1]: dept(RED, 3)}


def waived(play):
    return [event.why[0].key.removeprefix("power.bar.") for event in play.events if event.text.key == "bar.waived"]


def test_passing_is_legal_only_with_no_other_action():
    stuck = action(counsels={RED: [DEV] * 22}, cash={RED: 0}, hidden_cash=False)
    assert stuck.lit == {"buy", "pass"}
    assert waived(stuck.click("pass")) == []
    assert action(counsels={RED: [DEV] * 22}, hidden_cash=False).bar("pass") == ("must-act", "Phase II", True)
    assert waived(action().click("pass")) == ["must-act"]


@pytest.mark.parametrize(
    ("clicks", "needed"),
    [
        (("found", COM[1], "done"), 1),
        (("split", COM[1], HR[1], DEV[1], "done", COM[2], HR[1], DEV[1], "done"), 1),
        (("buy", "main", COM[1]), 2),
        (("buy", "counsel:0"), 1),
    ],
)
def test_the_managers_that_mark_the_tracks_can_be_used_anyway(clicks, needed):
    play = action(TWO, counsels={RED: [DEV] * 16}, cash={RED: 2000}).click(*clicks)
    assert (waived(play), play.red.reserve) == (["only-markers"], -needed)


def test_the_chairman_card_can_use_a_marker_anyway():
    play = meeting(cards={"chairman": RED}, counsels={RED: [DEV] * 18}).click(HR[1])
    assert (waived(play), play.units) == (["only-markers"], {HR[1]: dept(RED, 1)})


def test_there_is_no_twenty_third_manager():
    play = action(TWO, counsels={RED: [DEV] * 20}, cash={RED: 2000})
    assert play.bar("found") == ("no-manager", "Action B2", False)
    with pytest.raises(ValueError, match="does not answer"):
        play.click("found")
    assert play.click("buy").bar("counsel:0") == ("no-manager", "Action F", False)


@pytest.mark.parametrize(("size", "assumed"), [(1, True), (5, True), (6, False), (7, False)])
def test_a_sold_out_size_is_final_only_where_a_source_gives_the_copies(size, assumed):
    play = action(certificates={BLUE: (size, size), GREEN: (size,)}, cash={RED: 1600}).click("buy")
    assert play.bar(f"shares:{size}") == ("sold-out", "Action F", assumed)


def test_an_assumed_discount_does_not_bring_back_a_sold_out_size():
    play = action(certificates={BLUE: (7, 7, 7)}, cards={ACC: RED}).click("buy")
    assert play.bar("shares:7") == ("sold-out", "Action F", False)


def test_a_certificate_too_dear_at_an_assumed_price_takes_all_the_cash():
    play = action().click("buy")
    assert play.bar("shares:6") == ("no-cash", "Action F", False)
    assert (play.click("shares:5").red.cash, play.track("shares"), waived(play)) == (0, [5, 0, 0], ["assumed-price"])
    assert action(cards={ACC: RED}).click("buy").bar("shares:6") == ("assumed-price", "Action F", True)


def test_a_card_can_stop_short_of_its_amount_anyway():
    play = action(TWO, cards={LEG: bribed(RED)}).click("use", HR[1], "done")
    assert (waived(play), play.track("influence")) == (["full-amount"], [1, 0, 0])
    play = action(TWO | {ACC[1]: dept(BLUE, 4)}, cards={DEV: bribed(RED)}).click("use", "done", DEV[1])
    assert (play.units[ACC[1]], play.units[DEV[1]]) == (dept(BLUE, 3), dept(RED, 3))


def test_a_second_department_can_take_the_office_just_vacated_anyway():
    play = action(TWO).click("relocate", DEV[1], COM[1], HR[1])
    assert (play.bar(DEV[1]), play.bar(COM[1])[2]) == (("just-vacated", "Action C1", True), False)
    assert play.click(DEV[1]).units == {COM[1]: dept(RED, 2), DEV[1]: dept(RED, 3)}
    neighbours = action({DEV[1]: dept(RED, 1), DEV[2]: dept(RED, 1)}).click("relocate", DEV[1], COM[1], DEV[2])
    assert not neighbours.question.accepts(str(DEV[1]))


def test_the_communications_card_can_stay_in_its_division_anyway():
    play = meeting({HR[4]: dept(RED, 1)}, cards={COM: bribed(RED)}).click(HR[4], HR[1])
    assert (waived(play), play.units) == (["same-division"], {HR[1]: dept(RED, 1)})


def test_a_replaced_head_can_return_to_the_reserve_anyway():
    play = meeting({HR[1]: dept(BLUE, 1)}, heads={HR: RED}, board=[GREEN]).click("reserve")
    assert (waived(play), play.red.reserve, play.game.heads[HR]) == (["must-stay"], 18, BLUE)


def test_an_offer_off_the_assumed_steps_is_changed_or_made_anyway():
    play = action(heads={DEV: BLUE}).click("bribe", [70])
    assert (play.asking, play.question.secret) == ("odd-amount", True)
    assert play.click("change", [120], "anyway", "yes").cash == [680, 920, 800]


def test_an_offer_below_an_edited_minimum_is_made_anyway():
    play = action(heads={DEV: BLUE}, cash={RED: 50}, facts=edited(actions={"least_offer": 100}))
    assert play.click("bribe", [50]).asking == "low-amount"
    assert play.click("anyway", "no").asking == "second-offer"
