"""Phase I: the Directors' Meeting."""

import pytest

from plancia.games.power.state import Card
from tests.support.power import (
    ACC,
    BLUE,
    BONUS,
    COM,
    DEV,
    FACTS,
    GREEN,
    HR,
    LEG,
    MEETING,
    RED,
    action,
    bribed,
    dept,
    edited,
    event,
    face_down,
    main,
    meeting,
)


def test_the_chairman_returns_to_the_reserve():
    play = meeting(chairman=RED, board=[BLUE])
    assert (play.game.chairman, play.red.reserve) == (None, 18)
    assert play.click("decline").game.chairman == BLUE


def test_the_chairman_card_founds_a_department_before_the_heads_are_chosen():
    play = meeting(chairman=RED).click(ACC[2])
    assert play.units == {ACC[2]: dept(RED, 1)}
    assert (play.game.heads[ACC], play.red.reserve, play.track("main_departments")) == (RED, 16, [0, 0, 0])


def test_the_bribed_chairman_card_founds_a_main_department_for_its_holder():
    play = meeting(chairman=RED, cards={"chairman": bribed(BLUE)})
    assert (play.asking, play.question.seat) == ("chairman-main", BLUE)
    play.click(ACC[1])
    assert (play.units, play.track("main_departments")) == ({ACC[1]: main(BLUE, 0)}, [0, 1, 0])


def test_the_bribed_communications_card_moves_a_unit_after_the_chairman_card():
    play = meeting({HR[1]: main(BLUE, 2)}, chairman=RED, cards={COM: bribed(BLUE)})
    assert play.asking == "chairman"
    play.click("decline", HR[1], LEG[3])
    assert (play.units, play.game.heads[LEG], play.cash) == ({LEG[3]: main(BLUE, 2)}, BLUE, [800] * 3)


def test_both_cards_of_step_one_may_be_declined():
    play = meeting({HR[1]: dept(BLUE, 2)}, chairman=RED, cards={COM: bribed(BLUE)}).click("decline", "decline")
    assert (play.units, play.asking) == ({HR[1]: dept(BLUE, 2)}, "order")


@pytest.mark.parametrize("cards", [{COM: RED}, {COM: Card(RED, True, True)}, {"chairman": face_down(RED)}])
def test_a_normal_communications_card_and_face_down_cards_do_nothing(cards):
    assert meeting({HR[1]: dept(RED, 2)}, cards=cards).asking == "order"


def test_the_chairman_card_needs_an_employee_in_the_supply():
    play = meeting({office: dept(BLUE, 6) for office in range(10)}, chairman=RED)
    assert "Red cannot use the Chairman card. The supply has run out" in play.log


def test_the_retired_chairman_may_head_the_new_department():
    play = meeting(chairman=RED, counsels={RED: [DEV] * 17})
    assert play.bar(HR[1]) is None


def test_most_board_members_take_the_chair():
    play = meeting(board=[RED, GREEN, BLUE, GREEN])
    assert (play.game.chairman, play.game.board) == (GREEN, [RED, BLUE, GREEN])


@pytest.mark.parametrize(("board", "winner"), [([GREEN, BLUE, RED, RED, BLUE], BLUE), ([GREEN, RED], GREEN)])
def test_a_tied_election_goes_to_the_leftmost_of_the_tied(board, winner):
    assert meeting(board=board).game.chairman == winner


def test_with_an_empty_board_most_heads_take_the_chair():
    play = meeting({HR[1]: dept(RED, 1)}, heads={DEV: GREEN, HR: BLUE, COM: RED, ACC: RED, LEG: BLUE})
    assert (play.game.chairman, play.game.heads[HR], play.asking) == (BLUE, RED, "order")


def test_with_no_board_and_no_heads_the_chair_stays_empty():
    play = meeting()
    assert (play.game.chairman, play.track("influence")) == (None, [0, 0, 0])


def test_all_six_divisions_are_decided_from_the_left():
    owners = [GREEN, BLUE, RED, GREEN, BLUE, RED]
    play = meeting({d * 6: dept(owner, 1) for d, owner in enumerate(owners)})
    assert play.game.heads == owners
    named = [step.rpartition(" of ")[2] for step in play.steps if step.startswith("Seat")]
    assert named == ["Development", "Human Resources", "Communications", "Accounting", "Legal & Patents", "Controlling"]


@pytest.mark.parametrize("blue", [{HR[2]: dept(BLUE, 1), HR[3]: dept(BLUE, 1)}, {HR[2]: main(BLUE, 0)}])
def test_most_department_heads_win_a_division(blue):
    assert meeting({HR[1]: dept(RED, 6), **blue}).game.heads[HR] == BLUE


def test_a_tie_on_heads_goes_to_most_employees_in_the_division():
    assert meeting({HR[1]: dept(RED, 2), HR[2]: dept(BLUE, 3), DEV[1]: dept(RED, 6)}).game.heads[HR] == BLUE


def test_a_further_tie_goes_to_the_highest_office_of_the_tied():
    units = {HR[1]: dept(GREEN, 6), HR[2]: dept(BLUE, 1), HR[3]: main(RED, 2), HR[6]: dept(BLUE, 1)}
    assert meeting(units).game.heads[HR] == BLUE


@pytest.mark.parametrize(("goal", "board", "counsels"), [("board", [RED], 0), ("counsel", [], 1)])
def test_a_replaced_head_goes_to_the_board_or_to_that_counsel(goal, board, counsels):
    units = {HR[1]: dept(BLUE, 2), HR[2]: dept(RED, 1), ACC[1]: dept(GREEN, 1)}
    play = meeting(units, heads={HR: RED}, board=[GREEN])
    assert (play.question.seat, play.lit, play.game.heads[ACC]) == (RED, {"board", "counsel"}, None)
    play.click(goal)
    assert (play.game.board, play.red.counsels, play.units) == (board, [0, counsels, 0, 0, 0, 0], units)
    assert (play.game.heads[HR], play.track("influence")[RED]) == (BLUE, len(board))


def test_a_newcomer_pushes_the_longest_serving_member_off_a_full_board():
    units = {DEV[1]: dept(BLUE, 1), HR[1]: dept(BLUE, 1)}
    play = meeting(units, heads={DEV: RED, HR: RED}, board=[RED, GREEN, GREEN, GREEN, BLUE]).click("board", "board")
    assert (play.game.board, play.red.reserve) == ([GREEN, GREEN, BLUE, RED, RED], 16)


def test_a_winning_head_stays_and_needs_no_manager():
    play = meeting({HR[1]: dept(RED, 1)}, heads={HR: RED}, board=[BLUE], counsels={RED: [DEV] * 16})
    assert (play.game.heads[HR], play.red.reserve, play.asking) == (RED, 0, "order")


def test_a_winner_with_no_manager_is_passed_over():
    play = meeting({HR[1]: dept(RED, 3), HR[2]: dept(BLUE, 1)}, counsels={RED: [DEV] * 17})
    assert play.game.heads[HR] == BLUE
    assert "Passed over for lack of a manager: Red" in play.log


def test_the_head_of_an_empty_division_returns_to_the_reserve():
    play = meeting(heads={HR: RED}, board=[BLUE])
    assert (play.game.heads[HR], play.red.reserve, play.game.cards[HR.card]) == (None, 18, Card())


def test_every_card_is_recalled_and_dealt_normal_side_up():
    units = {DEV[1]: dept(RED, 1), HR[1]: dept(BLUE, 1)}
    cards = {DEV: bribed(GREEN), HR: face_down(RED), LEG: bribed(RED), "chairman": face_down(RED)}
    play = meeting(units, board=[GREEN], cards=cards)
    held = {name: card for name, card in play.game.cards.items() if card != Card()}
    assert held == {"chairman": Card(GREEN), "development": Card(RED), "human_resources": Card(BLUE)}


def test_the_chairman_scores_two_influence_and_each_member_one():
    play = meeting(board=[RED, BLUE, BLUE, BLUE, RED], tracks={GREEN: (3, 0, 0, 0)})
    assert play.track("influence") == [2, 4, 3]


@pytest.mark.parametrize("motivation", [0, 8])
def test_motivation_returns_to_six(motivation):
    assert meeting(motivation=motivation).game.motivation == 6


def test_the_head_of_communications_orders_six_events_and_the_two_standard_cards():
    play = meeting({COM[1]: dept(GREEN, 1)})
    assert (play.question.seat, play.question.secret) == (GREEN, True)
    order = [option.id for option in play.question.options]
    order = [*reversed(order[:3]), BONUS, MEETING, *order[3:6]]
    stack = play.click(order).game.stack
    assert list(stack) == [card.partition(":")[0] for card in order]
    assert (len(stack), stack.count(BONUS), stack.count(MEETING)) == (8, 1, 1)


def accepts_order(bonus_at, meeting_at):
    question = meeting().question
    others = iter(option.id for option in question.options if option.id not in (BONUS, MEETING))
    return question.accepts([{bonus_at: BONUS, meeting_at: MEETING}.get(at) or next(others) for at in range(1, 9)])


def test_bonus_payment_comes_before_the_directors_meeting():
    assert [at for at in (1, 2, 3, 4, 5, 7, 8) if accepts_order(at, 6)] == [1, 2, 3, 4, 5]


def test_the_directors_meeting_is_fifth_at_the_earliest():
    assert [at for at in range(2, 9) if accepts_order(1, at)] == [5, 6, 7, 8]


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_bot_keeps_both_rules_of_the_stack(level):
    for seed in range(8):
        stack = meeting(levels=(level, "", ""), seed=seed).game.stack
        assert len(stack) == 8
        assert stack.index(BONUS) < stack.index(MEETING) >= 4


def test_each_round_draws_from_all_24_events():
    draws = [meeting(seed=seed, revealed=("birthday",)).keep_order().game.stack[:6] for seed in range(40)]
    assert len({name for drawn in draws for name in drawn}) == 9
    assert all(drawn.count(name) <= FACTS.events[name].copies for drawn in draws for name in drawn)


def test_without_a_head_of_communications_the_first_player_stays():
    play = meeting(first=BLUE, cards={COM: BLUE})
    assert (play.question.seat, play.game.cards[COM.card].holder) == (BLUE, None)


def test_another_order_of_divisions_moves_their_cards_and_roles():
    facts = edited(divisions=FACTS.divisions[::-1])
    play = meeting({0: dept(BLUE, 1), 18: dept(GREEN, 1)}, facts=facts)
    assert (play.game.cards["controlling"], play.game.cards["communications"]) == (Card(BLUE), Card(GREEN))
    assert play.question.seat == GREEN
    assert event("birthday", facts=facts, heads={2: BLUE, 3: GREEN}).cash == [800, 700, 800]
    assert event("moron_card", facts=facts, heads={2: BLUE, 3: GREEN}).cash == [900, 900, 600]
    resigned = action(facts=facts, heads={0: RED}).click("resign", "board")
    assert resigned.game.cards["controlling"] == face_down(RED)
