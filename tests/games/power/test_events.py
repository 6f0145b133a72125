"""Phase II: the order of play, and every event."""

import pytest

from plancia.games.power.state import Card
from plancia.ui.i18n import say
from tests.support.power import (
    BLUE,
    BONUS,
    COM,
    CON,
    DEV,
    DOWN,
    GREEN,
    HR,
    LEG,
    MEETING,
    OUTING,
    RED,
    bribed,
    dept,
    event,
    face_down,
    main,
    meeting,
    turn,
)


def test_the_top_event_is_resolved_before_anybody_acts():
    play = turn(stack=(DOWN, BONUS, MEETING)).click(True)
    assert (play.game.motivation, play.game.stack, play.asking) == (5, (BONUS, MEETING), "action")


def test_each_player_takes_one_action_clockwise_from_the_head_of_communications():
    play = meeting({COM[1]: dept(BLUE, 1)}).keep_order().click(True)
    order = []
    while play.asking == "action":
        order.append(play.question.seat)
        play.click("pass")
    assert (order, play.asking) == ([BLUE, GREEN, RED], "next-event")


def test_events_and_actions_alternate_until_the_directors_meeting():
    play = turn(revealed=(), stack=(DOWN, DOWN, BONUS, OUTING, MEETING, DOWN)).pass_until("order")
    assert [each.seat for each in play.turns] == [None, RED, BLUE, GREEN] * 4 + [None, None]


def test_the_directors_meeting_ends_the_round_at_once():
    play = turn(stack=(MEETING, "summer_party"), board=[RED, RED]).click(True)
    assert (play.game.round, play.asking, play.cash) == (2, "order", [800] * 3)


def test_resigning_or_selling_communications_does_not_move_the_first_player():
    play = turn(heads={COM: RED}).click(True, "resign", "board", "bribe", [0], "yes").click("pass", True)
    assert (play.asking, play.question.seat) == ("action", RED)


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("down_1", 6, 5),
        ("down_2", 6, 4),
        ("up_1", 6, 7),
        ("up_2", 6, 8),
        ("down_2", 1, 0),
        ("up_2", 7, 8),
        ("down_1", 0, 0),
    ],
)
def test_motivation_moves_and_stops_at_the_ends(card, before, after):
    assert event(f"motivation_{card}", motivation=before).game.motivation == after


def test_the_company_outing_does_nothing():
    play = event(OUTING, chairman=RED, board=[BLUE], heads={COM: GREEN})
    assert (play.cash, play.game.motivation, play.game.chairman) == ([800] * 3, 6, RED)


def test_the_moron_card_charges_the_head_of_communications_and_not_the_cards_holder():
    assert event("moron_card", heads={COM: BLUE}, cards={COM: bribed(RED)}).cash == [900, 600, 900]
    assert event("moron_card").cash == [800] * 3


def test_a_short_payer_pays_clockwise_while_the_money_lasts():
    assert event("moron_card", heads={COM: BLUE}, cash={BLUE: 150}).cash == [850, 0, 900]
    assert event("summer_party", board=[RED, RED], cash={RED: 50}).cash == [0, 800, 800]


def test_the_birthday_charges_the_chairman_and_every_head_but_communications():
    assert event("birthday", chairman=RED, heads={DEV: RED, COM: BLUE, LEG: GREEN}, board=[BLUE]).cash == [
        600,
        800,
        700,
    ]


def test_the_summer_party_charges_each_board_member():
    assert event("summer_party", chairman=GREEN, board=[RED, BLUE, RED]).cash == [600, 700, 800]


def test_the_board_scandal_dismisses_the_chairman_until_the_next_election():
    play = event("board_scandal", chairman=RED, board=[GREEN], cards={"chairman": bribed(BLUE)})
    assert (play.game.chairman, play.red.reserve, play.cash) == (None, 18, [1000, 800, 800])
    assert play.game.cards["chairman"] == Card(BLUE, bribed=True, face_down=True)
    assert event("board_scandal").cash == [800] * 3


@pytest.mark.parametrize(
    ("holding", "paid"),
    [
        ({"certificates": {RED: (1, 7)}}, 200),
        ({"units": {HR[1]: dept(RED, 5)}}, 100),
        ({"units": {HR[1]: main(RED, 0)}}, 200),
        ({"board": [RED]}, 150),
        ({"chairman": RED}, 300),
        ({"heads": {HR: RED}, "counsels": {RED: [HR]}}, 0),
        ({"heads": {CON: BLUE}, "cards": {CON: RED}}, 200),
        ({"cards": {CON: face_down(RED)}}, 0),
    ],
)
def test_the_bonus_pays_for_each_holding(holding, paid):
    assert event(BONUS, **holding).cash == [800 + paid, 800, 800]


@pytest.mark.parametrize(("motivation", "extra"), list(enumerate([600, 600, 500, 500, 400, 400, 300, 300, 300])))
def test_bribed_controlling_pays_more_as_motivation_falls(motivation, extra):
    assert event(BONUS, cards={CON: bribed(RED)}, motivation=motivation).red.cash == 800 + extra


def test_with_real_cards_a_person_says_which_event_came_up():
    play = meeting(own_events=True)
    assert (play.asking, play.game.stack) == ("which-event", ())
    assert play.click("motivation_down_2").game.motivation == 4
    assert "Put Motivation −2 back on top of the events, face down" in [say(e.back) for e in play.events if e.back]


def test_a_bot_orders_the_events_in_the_app_even_with_real_cards():
    play = meeting({COM[1]: dept(BLUE, 1)}, levels=("", "random", ""), own_events=True)
    assert (play.asking, len(play.game.stack)) == ("next-event", 8)


@pytest.mark.parametrize(
    ("revealed", "card", "obstacle"),
    [
        ((BONUS, DOWN, DOWN), MEETING, "too-early"),
        ((DOWN,) * 4, MEETING, "bonus-first"),
        ((BONUS,), BONUS, "already-seen"),
        (("birthday",), "birthday", "already-seen"),
        ((DOWN,) * 6, DOWN, "all-drawn"),
    ],
)
def test_a_real_card_that_cannot_be_next_is_barred(revealed, card, obstacle):
    assert turn(revealed=revealed, stack=()).bar(card) == (obstacle, "Phase I, 7", False)


def test_real_cards_always_leave_a_way_to_the_meeting():
    assert turn(revealed=(DOWN,) * 6, stack=()).lit == {BONUS}
    assert turn(revealed=(*(DOWN,) * 6, BONUS), stack=()).lit == {MEETING}
    assert turn(revealed=(BONUS, DOWN, DOWN, DOWN), stack=()).click(MEETING).game.round == 2
