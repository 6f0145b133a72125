"""The middle die, journeys, merchants and the royal ship (R9, R14, R15, R17, R18)."""

import pytest

from tests.support.river import ANNA, BOT, position


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("ships", [(4, 12), (12, 4)])
def test_the_ship_farthest_from_the_end_moves_by_the_middle_die(ships, die):
    assert sorted(position(ships=ships, sail=die).bot_turn().bot.ships) == [4 + die, 12]


@pytest.mark.parametrize("royal", [0, 1])
def test_of_two_level_ships_the_royal_one_moves(royal):
    play = position(ships=(4, 4))
    play.bot.royal = royal
    play.bot_turn()
    assert (play.bot.ships[royal], play.bot.ships[1 - royal]) == (5, 4)


@pytest.mark.parametrize(
    ("tile", "vp", "goods", "influence"),
    [
        pytest.param(41, 0, (2, 1, 2), {}, id="port"),
        pytest.param(7, 0, (3, 1, 2), {}, id="market"),
        pytest.param(29, 0, (2, 2, 2), {}, id="market-of-choice"),
        pytest.param(43, 0, (3, 1, 2), {3: 2}, id="manor"),
        pytest.param(45, 2, (2, 1, 2), {}, id="shrine"),
    ],
)
def test_visitor_rewards(tile, vp, goods, influence):
    play = position(goods=(2, 1, 2), buildings={11: tile}).bot_turn()
    assert (play.bot.vp, play.goods, play.influence) == (vp, goods, influence)


@pytest.mark.parametrize(("start", "vp", "goods"), [(3, 1, (1, 1, 2)), (7, 1, (1, 2, 1)), (12, 0, (2, 1, 1))])
def test_imperial_markets(start, vp, goods):
    play = position(ships=(start, 14), build=3 if start == 3 else 1).bot_turn()
    assert (play.bot.vp, play.goods) == (vp, goods)


def test_an_imperial_markets_card_swap_moves_no_card():
    play = position(bots=2, people=0, ships=(12, 14)).bot_turn()
    assert len(play.game.discarded_customers) + len(play.bot.customers) == 1


def test_only_the_landing_space_pays():
    play = position(ships=(1, 10), build=3, sail=4, buildings={1: 45, 7: 46, 8: (28, BOT)}).bot_turn()
    assert (play.bot.vp, play.goods) == (0, (1, 1, 1))


def test_its_own_building_pays_it_as_visitor_and_once_per_marker():
    assert position(buildings={9: (24, BOT, BOT)}).bot_turn().bot.vp == 2 + 1 + 1


def test_other_owners_are_paid_or_reminded():
    play = position(bots=2, buildings={9: (28, 1, 2)}).bot_turn()
    assert [seat.vp for seat in play.game.bots] == [0, 3]
    assert "Anna collects 3 VP" in play.log


def test_a_reminder_counts_a_persons_buildings_once_each():
    play = position(buildings={9: (4, ANNA), 1: (1, ANNA, ANNA), 2: (2, BOT, ANNA), 3: (7, ANNA)}).bot_turn()
    assert "Anna collects 3 Koku." in play.log


def test_visitor_rewards_come_by_rising_shore():
    assert position(buildings={9: (29, ANNA), 10: (7, ANNA)}).bot_turn().goods == (3, 1, 1)
    assert position(buildings={9: (7, ANNA), 10: (29, ANNA)}).bot_turn().goods == (2, 2, 1)


def test_owner_rewards_come_after_all_visitor_rewards():
    assert position(buildings={9: (26, BOT), 10: (7, ANNA)}).bot_turn().goods == (2, 2, 1)


def test_owner_rewards_come_by_rising_shore():
    assert position(buildings={9: (26, BOT), 10: (38, BOT)}).bot_turn().goods == (3, 1, 1)
    assert position(buildings={9: (38, BOT), 10: (26, BOT)}).bot_turn().goods == (2, 2, 1)


def test_stopping_on_the_last_space_is_no_journey():
    play = position(ships=(13, 14), sail=1).bot_turn()
    assert (play.bot.ships, play.stacks) == ([14, 14], (8, 9))


def journey(**details):
    return position(ships=(13, 14), sail=3, **details)


def test_a_journey_gives_a_good_of_choice_and_discards_a_tile_for_no_vp():
    play = journey(goods=(2, 2, 1)).bot_turn()
    assert (play.bot.ships, play.goods, play.bot.vp, play.stacks) == ([2, 14], (2, 2, 2), 0, (7, 9))


def test_the_journeys_good_comes_before_the_landing_pays():
    assert journey(buildings={3: (7, ANNA)}).bot_turn().goods == (3, 1, 1)


def test_a_ship_that_has_wrapped_round_moves_again():
    play = journey().bot_turn().answer("delivery")
    play.bot.dice = [6, 3, 1]
    assert play.bot_turn(tile=2).bot.ships == [5, 14]


def test_with_an_empty_row_a_journey_discards_nothing():
    play = journey(row=(), stacks=(0, 0))
    play.game.ended_by = ANNA
    assert play.bot_turn().goods == (2, 1, 1)
    assert "no-discard" in play.steps


def test_merchant_1_gives_influence_once_in_each_region_with_an_own_building():
    buildings = {11: (1, BOT), 12: (2, BOT), 21: (3, ANNA, BOT), 26: (4, ANNA)}
    assert journey(customers=["merchant 1"], buildings=buildings).bot_turn().influence == {3: 1, 5: 1}


def test_merchant_2_gives_a_vp_per_customer():
    assert journey(customers=["merchant 2", "elder 1", "elder 2"]).bot_turn().bot.vp == 3


@pytest.mark.parametrize(
    ("region", "vp", "goods"), [(3, 0, (2, 2, 1)), (4, 0, (2, 1, 1)), (5, 1, (2, 1, 1)), (6, 0, (2, 1, 1))]
)
def test_merchants_3_to_6(region, vp, goods):
    play = journey(customers=[f"merchant {region}"]).bot_turn()
    assert (play.bot.vp, play.goods) == (vp, goods)


def test_merchant_1_comes_before_merchant_3_whichever_was_delivered_first():
    play = journey(customers=["merchant 3", "merchant 1"], influence={5: 1}, buildings={21: (3, BOT)})
    assert play.bot_turn().goods == (2, 2, 2)


def test_merchants_give_nothing_without_a_journey():
    play = position(customers=[f"merchant {region}" for region in range(1, 7)], buildings={1: (3, BOT)}).bot_turn()
    assert (play.bot.vp, play.goods, play.influence) == (0, (1, 1, 1), {})


def test_noble_1_makes_a_markets_visitor_good_a_good_of_choice():
    play = position(customers=["noble 1"], royal=4, goods=(3, 2, 1), buildings={9: (7, ANNA)})
    assert play.bot_turn().goods == (3, 2, 2)


def test_noble_1_works_at_an_imperial_market_and_keeps_its_favour():
    play = position(customers=["noble 1"], ships=(3, 10), build=3, royal=3).bot_turn()
    assert (play.goods, play.bot.vp) == ((2, 1, 1), 1)


def test_noble_1_leaves_owner_rewards_alone():
    play = position(customers=["noble 1"], royal=4, goods=(1, 3, 1), buildings={9: (1, BOT)})
    assert play.bot_turn().goods == (1, 4, 1)


@pytest.mark.parametrize("noble", ["noble 2", "noble 5"])
def test_nobles_2_and_5_do_nothing(noble):
    play = position(customers=[noble], royal=4).bot_turn()
    assert (play.bot.ships, play.bot.vp, play.goods, play.influence) == ([5, 10], 0, (1, 1, 1), {})


def test_noble_3_gives_influence_in_each_region_touched():
    assert position(customers=["noble 3"], royal=4).bot_turn().influence == {2: 1, 3: 1}


def test_nobles_come_after_owner_rewards():
    play = position(customers=["noble 3"], royal=4, influence={3: 1}, buildings={9: (26, BOT)})
    assert play.bot_turn().goods == (3, 1, 1)


@pytest.mark.parametrize(
    ("buildings", "noble_4", "noble_6"),
    [
        ({9: 41}, 0, 0),
        ({9: (4, ANNA), 10: (2, ANNA)}, 1, 0),
        ({9: (4, BOT), 10: (2, BOT)}, 0, 1),
        ({9: (4, ANNA, BOT)}, 1, 1),
        ({8: (4, ANNA, BOT)}, 0, 0),
    ],
)
def test_nobles_4_and_6_give_one_vp_beside_any_opponents_or_own_marker(buildings, noble_4, noble_6):
    vp = [position(customers=[f"noble {n}"], royal=4, buildings=buildings).bot_turn().bot.vp for n in (4, 6)]
    assert vp == [noble_4, noble_6]


def test_nobles_give_nothing_when_the_rear_ship_is_not_the_royal_one():
    nobles = [f"noble {region}" for region in range(1, 7)]
    play = position(customers=nobles, royal=10, goods=(2, 1, 1), buildings={9: (7, ANNA, BOT)}).bot_turn()
    assert (play.bot.ships, play.bot.vp, play.goods, play.influence) == ([5, 10], 0, (3, 1, 1), {})
