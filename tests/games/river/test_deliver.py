"""The bottom die, the deck, and what each customer gives on delivery (R16 to R19)."""

import pytest

from plancia.ui.i18n import say
from tests.support.river import ANNA, BOT, FACTS, OTHER_REGION, card, position


def test_a_card_of_another_region_is_discarded_and_no_other_is_drawn():
    play = position(deliver=3).bot_turn()
    assert (play.bot.customers, play.asked, play.asking) == ([], ["bot-turn", "card"], "person")
    assert "discard-card" in play.steps


def test_the_question_offers_the_undelivered_customers_of_the_dies_region():
    play = position(deliver=3, customers=["elder 3"]).answer(True)
    cards = [str(card(f"{kind} 3")) for kind in ("artisan", "merchant", "monk", "noble")]
    assert play.options == [*cards, OTHER_REGION]


@pytest.mark.parametrize("region", range(1, 7))
@pytest.mark.parametrize(
    ("kind", "vp", "influence"),
    [("artisan", 0, 2), ("elder", 0, 0), ("merchant", 0, 3), ("monk", 2, 0), ("noble", 0, 2)],
)
def test_a_matching_card_is_free_wherever_the_ships_are_and_pays_its_reward(kind, vp, influence, region):
    play = position(deliver=region, goods=(0, 0, 0)).bot_turn(draws=f"{kind} {region}")
    assert play.bot.customers == [card(f"{kind} {region}")]
    assert (play.bot.vp, play.influence) == (vp, {region: influence} if influence else {})
    assert sum(play.goods) == (1 if influence else 0)


def test_goods_that_would_fill_the_order_are_kept():
    assert position(goods=(5, 5, 5)).bot_turn(draws="elder 1").goods == (5, 5, 5)


@pytest.mark.parametrize(
    ("draws", "before", "markers"),
    [
        ("artisan 1", ["artisan 2"], 1),
        ("elder 1", ["elder 2"], 1),
        ("merchant 1", [], 1),
        ("merchant 1", ["merchant 2"], 0),
    ],
)
def test_the_player_is_told_to_place_a_customers_marker(draws, before, markers):
    assert position(customers=before).bot_turn(draws=draws).steps.count("spot-marker") == markers


def test_the_first_noble_crowns_the_ship_that_is_rear_after_the_sail():
    play = position(ships=(4, 5), sail=3).bot_turn(draws="noble 1")
    assert (sorted(play.bot.ships), play.bot.ships[play.bot.royal]) == ([5, 7], 5)


def test_a_second_noble_leaves_the_royal_ship_as_it_is():
    play = position(customers=["noble 2"], royal=10).bot_turn(draws="noble 1")
    assert play.bot.ships[play.bot.royal] == 10


def monk(region, buildings, **details):
    return position(deliver=region, buildings=buildings, **details).bot_turn(draws=f"monk {region}")


@pytest.mark.parametrize("region", range(1, 7))
def test_odd_monks_mark_an_own_building_and_even_ones_an_opponents(region):
    play = monk(region, {1: (5, BOT), 2: (6, ANNA)})
    assert play.markers == ({1: [BOT, BOT], 2: [ANNA]} if region % 2 else {1: [BOT], 2: [ANNA, BOT]})
    assert (play.bot.vp, play.bot.built) == (2, 1)


def test_another_bot_is_an_opponent():
    assert monk(2, {1: (5, 1)}, bots=2).markers == {1: [1, BOT]}


@pytest.mark.parametrize(
    ("upper", "lower", "marked"),
    [
        pytest.param(28, 25, 1, id="3-vp-beat-2"),
        pytest.param(6, 5, 1, id="favour-and-vp-add-up"),
        pytest.param(1, 7, 1, id="a-good-beats-koku"),
        pytest.param(26, 4, 1, id="a-good-of-choice-counts"),
        pytest.param(30, 17, 1, id="influence-counts"),
        pytest.param(9, 5, 2, id="a-tie-goes-downriver"),
        pytest.param(7, 4, 2, id="worth-0-qualifies"),
    ],
)
def test_a_monk_marks_the_building_of_highest_worth(upper, lower, marked):
    assert monk(1, {1: (upper, BOT), 2: (lower, BOT)}).markers[marked] == [BOT, BOT]


@pytest.mark.parametrize("region", [1, 2])
def test_without_a_one_marker_building_the_marker_is_forfeited(region):
    play = monk(region, {1: (5, BOT, BOT), 2: (6, ANNA, ANNA), 3: 41})
    assert (play.markers, play.bot.vp) == ({1: [BOT, BOT], 2: [ANNA, ANNA]}, 2)
    assert "no-monk" in play.steps


def test_the_setting_can_send_the_monk_downriver():
    assert monk(1, {1: (28, BOT), 2: (4, BOT)}, monk_building="downriver").markers[2] == [BOT, BOT]


def test_the_setting_can_leave_the_choice_to_the_people():
    play = monk(1, {1: (4, BOT), 2: (28, BOT), 3: (5, ANNA)}, monk_building="ask")
    assert play.options == ["shore:1", "shore:2"]
    assert play.answer("shore:1").markers[1] == [BOT, BOT]


def test_people_are_not_asked_to_choose_among_one_building():
    assert monk(1, {1: (4, BOT)}, monk_building="ask").asking == "person"


def test_the_last_card_is_drawn_and_then_the_discards_are_shuffled():
    play = position(bots=3, people=0)
    play.game.discarded_customers = [c.id for c in FACTS.customers if c.id != card("elder 1")]
    assert play.bot_turn().bot.customers == [card("elder 1")]
    assert "reshuffle" not in play.steps
    play.bot_turn().bot_turn()
    delivered = [c for seat in play.game.seats for c in seat.customers]
    assert play.steps.count("reshuffle") == 1
    assert len({*delivered, *play.game.discarded_customers}) == 3


@pytest.mark.parametrize("people", [0, 1])
def test_with_no_deck_and_no_discards_the_delivery_is_skipped_and_the_log_says_so(people):
    play = position(bots=2, people=people)
    play.bot.customers = list(range(1, 31))
    play.bot_turn().bot_turn()
    assert (play.steps.count("no-delivery"), play.asked) == (2, ["bot-turn", "bot-turn"])


def test_with_a_real_deck_the_question_says_what_to_do_when_it_is_empty():
    assert "reshuffle" in say(position().answer(True).question.hint).lower()


def test_the_royal_ships_step_marks_that_ship_alone():
    play = position().bot_turn(draws="noble 1")
    assert play.events[play.steps.index("crown")].marks == ("ships:0:royal",)
