"""Actions A to D and the general rules, as a person clicks them."""

import pytest

from plancia.games.power.state import Card
from tests.support.power import (
    ACC,
    BLUE,
    COM,
    CON,
    DEV,
    DOWN,
    HR,
    LEG,
    MEETING,
    RED,
    action,
    bribed,
    dept,
    face_down,
    main,
)

TWO = {DEV[1]: dept(RED, 2), HR[1]: dept(RED, 3)}
RIVAL = {ACC[1]: dept(BLUE, 2)}


def supply_of(left, own):
    """Red's units, and as many of Blue's as leave that many employees in the supply."""
    full, rest = divmod(60 - left - sum(unit.staff for unit in own.values()), 6)
    return own | {LEG[1] + at: dept(BLUE, staff) for at, staff in enumerate([6] * full + [rest]) if staff}


@pytest.mark.parametrize(("clicks", "staff"), [((DEV[1], DEV[1]), (4, 0)), ((DEV[1], HR[1]), (3, 1))])
def test_hiring_adds_two_employees_together_or_apart(clicks, staff):
    play = action({DEV[1]: dept(RED, 2), HR[1]: main(RED, 0)} | RIVAL).click("hire")
    assert play.lit == {DEV[1], HR[1]}
    play.click(*clicks)
    assert (play.units[DEV[1]].staff, play.units[HR[1]].staff) == staff
    assert (play.game.supply, play.asking) == (54, "next-event")


@pytest.mark.parametrize(
    ("card", "motivation", "hired"),
    [(Card(RED), 0, 3), (face_down(RED), 6, 2), (Card(BLUE), 6, 2)]
    + [(bribed(RED), motivation, 2 + extra) for motivation, extra in enumerate([4, 4, 3, 3, 3, 3, 2, 2, 2])],
)
def test_human_resources_hires_more(card, motivation, hired):
    play = action({DEV[1]: main(RED, 0), HR[1]: main(RED, 0)}, cards={HR: card}, motivation=motivation).click("hire")
    while play.asking == "hire":
        play.click(DEV[1])
    assert play.units[DEV[1]].staff == hired


def test_the_extra_employees_are_optional():
    play = action(TWO, cards={HR: RED}).click("hire", DEV[1])
    assert "done" not in play.lit
    assert play.click(DEV[1], "done").units[DEV[1]] == dept(RED, 4)


def test_hiring_takes_what_the_supply_and_the_offices_allow():
    assert action(supply_of(1, TWO)).click("hire", HR[1]).units[HR[1]] == dept(RED, 4)
    play = action({DEV[1]: dept(RED, 5)}).click("hire")
    assert (play.units[DEV[1]], play.game.supply) == (dept(RED, 6), 54)
    assert "allow no more" in play.log


def test_an_empty_supply_bars_hiring_and_founding_but_not_splitting():
    play = action(supply_of(0, TWO))
    assert (play.bar("hire"), play.bar("found")) == (
        ("no-supply", "Action A", False),
        ("no-supply", "Action B2", False),
    )
    assert play.click("split", COM[1], DEV[1], DEV[1], "done", COM[2], "done").game.supply == 2


def test_the_last_employee_of_the_supply_leaves_none_for_human_resources():
    assert action(supply_of(1, TWO), cards={HR: RED}).click("found", COM[1]).asking == "move-in"


def test_splitting_founds_two_departments_and_promotes_one_employee_in_each():
    play = action({DEV[1]: dept(RED, 4), HR[1]: main(RED, 3)})
    play.click("split", COM[1], DEV[1], HR[1], HR[1], "done", LEG[4], DEV[1], HR[1], "done")
    assert play.units == {DEV[1]: dept(RED, 2), HR[1]: main(RED, 0), COM[1]: dept(RED, 2), LEG[4]: dept(RED, 1)}
    assert (play.game.supply, play.red.reserve) == (55, 13)


def test_each_new_department_takes_two_to_seven_employees():
    assert action({DEV[1]: dept(RED, 3)}).bar("split") == ("few-staff", "Action B1", False)
    play = action({DEV[1]: dept(RED, 6), HR[1]: dept(RED, 6)}, cards={HR: bribed(RED)}).click("split", COM[1], DEV[1])
    assert "done" not in play.lit
    play.click(*[DEV[1]] * 4, HR[1], HR[1])
    assert (play.asking, play.bar(COM[1])) == ("split-second", ("occupied", "Action B1", False))
    play.click(COM[2], HR[1], HR[1], "done")
    assert (play.units[COM[1]], play.units[COM[2]], play.game.supply) == (dept(RED, 6), dept(RED, 1), 50)


def test_founding_takes_a_manager_and_an_employee_from_the_reserves():
    play = action(RIVAL).click("found")
    assert play.lit == set(range(36)) - {ACC[1]}
    play.click(ACC[5])
    assert (play.units, play.red.reserve, play.game.supply) == (RIVAL | {ACC[5]: dept(RED, 1)}, 17, 57)


def test_any_own_employees_may_move_into_the_new_department():
    play = action({DEV[1]: dept(RED, 2), HR[1]: main(RED, 6)} | RIVAL).click("found", COM[1])
    assert play.lit == {DEV[1], HR[1], "done"}
    play.click(DEV[1], DEV[1], HR[1], HR[1], HR[1])
    assert play.units == RIVAL | {HR[1]: main(RED, 3), COM[1]: dept(RED, 6)}


def test_human_resources_adds_employees_to_any_own_unit_when_founding():
    play = action(TWO, cards={HR: bribed(RED)}).click("found", COM[1], COM[1], DEV[1], "done")
    assert play.units == {DEV[1]: dept(RED, 3), HR[1]: dept(RED, 3), COM[1]: dept(RED, 2)}
    assert action(cards={HR: RED}).click("found", COM[1], COM[1]).units == {COM[1]: dept(RED, 2)}


def test_a_department_closes_only_if_the_whole_action_leaves_it_empty():
    play = action({DEV[1]: dept(RED, 1)}, cards={HR: RED}).click("found", COM[1], DEV[1], DEV[1])
    assert play.units == {DEV[1]: dept(RED, 1), COM[1]: dept(RED, 2)}


def test_one_or_two_departments_move_to_other_divisions():
    play = action(TWO | RIVAL).click("relocate", DEV[1])
    assert play.bar(DEV[2]) == ("same-division", "Action C1", False)
    assert play.bar(ACC[1]) == ("occupied", "Action C1", False)
    assert play.click(COM[3], HR[1], LEG[6]).units == RIVAL | {COM[3]: dept(RED, 2), LEG[6]: dept(RED, 3)}
    assert action(TWO).click("relocate", DEV[1], HR[2], "done").units == {HR[2]: dept(RED, 2), HR[1]: dept(RED, 3)}


def test_a_main_department_moves_alone():
    units = TWO | {COM[1]: main(RED, 1)}
    play = action(units).click("relocate", COM[1], ACC[1])
    assert (play.units, play.asking) == (TWO | {ACC[1]: main(RED, 1)}, "next-event")
    assert action(units).click("relocate", DEV[1], ACC[1]).bar(COM[1]) == ("main-moves-alone", "Action C1", False)


def test_two_departments_of_any_divisions_merge():
    play = action(TWO | RIVAL | {COM[1]: main(RED, 2), LEG[1]: dept(RED, 1)}).click("merge")
    assert (play.lit, play.bar(COM[1])) == ({DEV[1], HR[1], LEG[1]}, ("is-main", "Action C2", False))
    play.click(DEV[1], HR[1], HR[1])
    assert (play.units[HR[1]].main, DEV[1] in play.units, play.red.reserve) == (True, False, 13)
    assert action({DEV[1]: dept(RED, 2), COM[1]: main(RED, 2)}).bar("merge")[0] == "few-departments"


@pytest.mark.parametrize("office", [DEV[1], HR[1], CON[6]])
def test_the_merger_goes_into_either_office_or_an_empty_one(office):
    play = action(TWO | RIVAL).click("merge")
    assert play.lit == set(range(36)) - {ACC[1]}
    assert play.click(office).units == RIVAL | {office: main(RED, 3)}


@pytest.mark.parametrize(("first", "second", "kept"), [(1, 1, 0), (4, 4, 6), (6, 5, 6)])
def test_a_merger_fires_two_employees_and_any_above_six(first, second, kept):
    play = action({DEV[1]: dept(RED, first), HR[1]: dept(RED, second)}).click("merge", HR[1])
    assert (play.units, play.game.supply) == ({HR[1]: main(RED, kept)}, 60 - kept)


def test_a_merger_scores_a_main_department_point():
    assert action(TWO).click("merge", HR[1]).track("main_departments") == [1, 0, 0]


OTHERS = {HR[4]: dept(BLUE, 2), DEV[1]: dept(RED, 4)}


def resigned(goal, **details):
    units = {HR[1]: dept(RED, 2), HR[2]: main(RED, 3), HR[3]: dept(RED, 1)} | OTHERS
    return action(units, heads={HR: RED, DEV: RED, ACC: BLUE}, **details).click("resign", HR, goal)


def test_only_an_own_head_resigns():
    assert action(heads={HR: RED, DEV: RED, ACC: BLUE}).click("resign").lit == {HR, DEV}
    assert action(heads={ACC: BLUE}, cards={ACC: bribed(RED)}).bar("resign") == ("no-head", "Action D", False)


def test_a_head_resigns_to_the_board_with_the_heads_of_plain_departments():
    play = resigned("board", board=[BLUE])
    assert (play.game.board, play.game.heads[HR], play.red.reserve) == ([BLUE, RED, RED, RED], None, 11)


def test_resigning_to_the_board_fires_the_employees_but_keeps_main_departments():
    play = resigned("board")
    assert (play.units, play.game.supply) == (OTHERS | {HR[2]: main(RED, 0)}, 54)


def test_six_newcomers_push_out_one_of_their_own():
    play = action({HR[n]: dept(RED, 1) for n in range(1, 6)}, heads={HR: RED}, board=[BLUE]).click("resign", "board")
    assert (play.game.board, play.reserves) == ([RED] * 5, [13, 18, 18])


@pytest.mark.parametrize("goal", ["board", "counsel"])
def test_the_card_of_a_resigned_post_is_face_down_until_the_meeting(goal):
    play = resigned(goal, stack=(DOWN, MEETING)).click(True, "hire", DEV[1], DEV[1])
    assert (play.game.cards[HR.card], play.asking, play.question.seat) == (face_down(RED), "action", BLUE)
    assert not play.pass_until("order").game.cards[HR.card].face_down


def test_a_head_resigns_to_counsel_beside_any_already_there():
    play = resigned("counsel", counsels={RED: [HR]})
    assert (play.red.counsels, play.game.heads[HR], play.game.board) == ([0, 2, 0, 0, 0, 0], None, [])


def test_resigning_to_counsel_also_fires_the_department_heads():
    play = resigned("counsel")
    assert (play.units, play.game.supply, play.red.reserve) == (OTHERS | {HR[2]: main(RED, 0)}, 54, 13)


def test_a_head_stays_without_units_until_the_meeting():
    assert action({HR[1]: dept(RED, 1)}, heads={HR: RED}).click("relocate", DEV[1]).game.heads[HR] == RED


def test_a_manager_placed_in_an_office_counts_as_a_department_head():
    play = action(stack=(MEETING,)).click("found", LEG[6], True)
    assert play.game.heads[LEG] == RED


def test_a_department_has_one_manager_and_a_main_department_two():
    assert action().click("found", DEV[1]).red.reserve == 17
    assert action(cash={RED: 1500}).click("buy", "main", DEV[1]).red.reserve == 16


@pytest.mark.parametrize("unit", [dept, main])
def test_a_unit_holds_six_employees_at_most(unit):
    units = {DEV[1]: unit(RED, 5), HR[1]: dept(RED, 1), COM[1]: dept(RED, 1)}
    assert action(units).click("hire", DEV[1]).bar(DEV[1]) == ("full", "General rules", False)
    assert action({DEV[1]: unit(RED, 6)}).bar("hire") == ("no-room", "Action A", False)


def test_a_department_with_no_employee_loses_its_manager():
    play = action({DEV[1]: dept(RED, 3)}).click("buy", "influence")
    assert (play.units, play.red.reserve) == ({}, 18)


def test_a_main_department_stays_with_no_employee():
    assert action({DEV[1]: main(RED, 3)}).click("buy", "influence").units == {DEV[1]: main(RED, 0)}


def test_a_full_company_bars_whatever_needs_an_office():
    play = action({office: dept(office % 3, 1) for office in range(36)}, cash={RED: 1500})
    assert {play.bar(kind)[0] for kind in ("split", "found", "relocate")} == {"no-office"}
    assert play.click("buy").bar("main") == ("no-office", "Action F", False)


@pytest.mark.parametrize(
    "clicks",
    [
        ("hire", DEV[1]),
        ("split", COM[1], DEV[1], HR[1], "done", COM[2]),
        ("found", COM[1], DEV[1]),
        ("relocate", DEV[1], COM[1], HR[1]),
        ("merge",),
        ("resign",),
        ("bribe",),
        ("buy", "influence", DEV[1]),
        ("use",),
    ],
)
def test_a_half_entered_action_changes_nothing_and_can_be_cancelled(clicks):
    play = action(TWO | RIVAL, heads={DEV: RED, ACC: BLUE})
    game, menu = play.game, play.question
    play.click(*clicks).cancel()
    assert (play.game, play.question, play.events) == (game, menu, [])
