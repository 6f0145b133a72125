"""Action E."""

import pytest

from plancia.games.power.state import Card
from plancia.ui.i18n import say
from tests.support.power import (
    ACC,
    BLUE,
    COM,
    CON,
    DEV,
    GREEN,
    HR,
    LEG,
    RED,
    action,
    bribed,
    dept,
    face_down,
    main,
)

STAFF = {HR[1]: dept(BLUE, 3), ACC[1]: dept(GREEN, 3)}


def bribing(units=STAFF, **details):
    return action(units, heads={DEV: BLUE, HR: BLUE, CON: GREEN, LEG: RED}, **details).click("bribe")


def staff(play):
    return play.units[HR[1]].staff, play.units[ACC[1]].staff


def test_an_accepted_bribe_buys_the_card_on_its_bribed_side_but_not_the_post():
    play = bribing()
    assert play.lit == {DEV.card, HR.card, CON.card}
    play.offer(DEV, 250, "yes")
    assert (play.game.cards[DEV.card], play.game.heads[DEV], play.cash) == (bribed(RED), BLUE, [550, 1050, 800])
    assert (play.asking, staff(play)) == ("next-event", (3, 3))


def test_a_refusal_allows_one_more_offer_to_anybody():
    play = bribing().offer(DEV, 100, "no")
    assert play.lit == {DEV.card, HR.card, CON.card, "stop"}
    play.offer(CON, 800, "no")
    assert (play.asking, play.cash, play.game.cards[CON.card]) == ("next-event", [800] * 3, Card(GREEN))


@pytest.mark.parametrize(("answer", "marked"), [("yes", True), ("no", False)])
def test_the_card_is_marked_as_changed_only_if_it_changes_hands(answer, marked):
    play = bribing().offer(DEV, 100, answer)
    assert any(f"card:{DEV.card}" in event.marks for event in play.events) == marked


def test_a_face_down_card_can_be_bought_and_stays_face_down():
    play = bribing(cards={DEV: face_down(BLUE)}).click(DEV.card)
    assert "face down" in say(play.question.hint)
    play.click([0], "yes")
    assert play.game.cards[DEV.card] == Card(RED, bribed=True, face_down=True)
    assert "Give Red the Development card, face down" in play.steps


@pytest.mark.parametrize("clicks", [["yes"], ["no", "stop"], ["no", HR.card, [0], "no"], ["no", HR.card, [0], "yes"]])
def test_the_briber_gains_one_corruption_whatever_happens(clicks):
    assert bribing().click(DEV.card, [50], *clicks).track("corruption")[RED] == 1


def test_only_who_accepts_gains_corruption_too():
    assert bribing().offer(DEV, 0, "no").offer(CON, 0, "yes").track("corruption") == [1, 0, 1]


@pytest.mark.parametrize(
    ("second", "left"),
    [
        (["stop"], (2, 3)),
        ([HR.card, [0], "no"], (2, 3)),
        ([CON.card, [0], "no"], (2, 2)),
        ([CON.card, [0], "yes"], (2, 3)),
    ],
)
def test_each_refuser_loses_one_employee_after_the_last_offer(second, left):
    play = bribing().offer(DEV, 50, "no")
    assert staff(play) == (3, 3)
    assert staff(play.click(*second)) == left


def test_accepting_the_second_offer_saves_the_employee():
    assert staff(bribing().offer(DEV, 50, "no").offer(HR, 50, "yes")) == (3, 3)


def test_the_briber_picks_where_the_refuser_loses_the_employee():
    play = bribing(STAFF | {COM[1]: dept(BLUE, 1), COM[2]: main(BLUE, 0)}).offer(DEV, 0, "no").click("stop")
    assert (play.question.seat, play.lit) == (RED, {HR[1], COM[1]})
    assert COM[1] not in play.click(COM[1]).units


def test_a_refuser_with_no_employee_loses_nothing():
    play = bribing({COM[2]: main(BLUE, 0)}).offer(DEV, 0, "no").click("stop")
    assert (play.units, play.steps[-1]) == ({COM[2]: main(BLUE, 0)}, "Blue has no employee to lose")


def test_a_bribed_card_can_be_bought_back_and_stays_bribed():
    assert bribing(cards={LEG: bribed(BLUE)}).offer(LEG, 0, "yes").game.cards[LEG.card] == bribed(RED)


def test_an_offer_goes_from_nothing_to_all_the_cash():
    question = bribing().click(DEV.card).question
    assert [amount for amount in (-50, 0, 800, 850) if question.accepts([amount])] == [0, 800]


def test_cards_of_nobody_and_own_cards_are_not_on_offer():
    play = bribing()
    assert (play.bar(ACC.card)[0], play.bar(LEG.card)[0]) == ("card-unheld", "card-own")
    assert action(heads={LEG: RED}).bar("bribe") == ("no-cards", "Action E", False)


def test_a_second_offer_can_be_cancelled_but_not_the_first_once_made():
    play = bribing().click(DEV.card, [50])
    assert not play.question.cancellable
    assert play.click("no", CON.card).cancel().asking == "second-offer"


def test_people_settle_with_bots_through_the_bank():
    sold = bribing(levels=("", "easy", ""), cash={RED: 9000}).click(HR.card, [9000])
    assert ("Red: pay the bribe to the bank" in sold.steps, sold.cash) == (True, [0, 9800, 800])
    offer = '[{"type":"bribe","card":"development","amount":150},{"key":"motive.random"}]'
    bought = action(heads={DEV: BLUE}, levels=("random", "", "")).click(offer, "yes")
    assert ("Blue: take the bribe from the bank" in bought.steps, bought.cash) == (True, [650, 950, 800])
