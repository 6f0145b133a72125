"""The top die (R11 to R13)."""

import pytest

from tests.support.river import ANNA, BOT, position


@pytest.mark.parametrize(("die", "shore"), [(2, 8), (4, 20), (5, 24)])
def test_either_ship_beside_the_dies_region_lets_it_build_on_the_cheapest_shore(die, shore):
    play = position(ships=(4, 10), build=die).bot_turn(tile=2)
    assert play.markers == {shore: [BOT]}
    assert (play.game.buildings[shore].tile, play.bot.built) == (2, 1)


@pytest.mark.parametrize("die", [1, 3, 6])
def test_no_ship_beside_the_region_means_no_build_and_no_compensation(die):
    play = position(ships=(4, 10), build=die).bot_turn()
    assert (play.markers, play.bot.vp, play.goods, play.stacks) == ({}, 0, (1, 1, 1), (8, 9))
    assert "no-ship-beside" in play.reasons


def test_a_full_region_means_no_build():
    play = position(build=2, buildings={7: 41, 8: 42, 9: (1, ANNA), 10: (2, ANNA)}).bot_turn()
    assert play.bot.built == 0
    assert "region-full" in play.reasons


def test_an_empty_row_means_no_build():
    play = position(build=2, row=(), stacks=(0, 0))
    play.game.ended_by = ANNA
    assert play.bot_turn().markers == {}
    assert "row-empty" in play.reasons


def test_the_cheapest_shore_need_not_touch_a_ship():
    assert position(ships=(5, 10), build=3).bot_turn(tile=2).markers == {14: [BOT]}


def test_shores_fill_by_rising_cost_whatever_the_cost():
    play = position(build=2, buildings={7: 41, 8: 42, 10: 43}).bot_turn(tile=2)
    assert play.markers == {9: [BOT]}


@pytest.mark.parametrize(
    ("region", "ships", "shore", "why"),
    [
        (1, (1, 11), 1, "cheapest-touched"),
        (1, (2, 11), 5, "cheapest-touched"),
        (1, (1, 2), 5, "cheapest-downriver"),
        (1, (3, 11), 5, "cheapest-downriver"),
        (4, (4, 9), 19, "cheapest-touched"),
        (4, (4, 10), 20, "cheapest-touched"),
        (4, (9, 10), 20, "cheapest-downriver"),
        (4, (4, 8), 20, "cheapest-downriver"),
        (6, (13, 4), 27, "cheapest-touched"),
        (6, (13, 14), 28, "cheapest-downriver"),
        (6, (4, 12), 28, "cheapest-downriver"),
    ],
)
def test_a_tie_on_cost_goes_to_the_shore_by_a_ship_and_then_downriver(region, ships, shore, why):
    play = position(ships=ships, build=region, buildings={2: 41, 30: 42}).bot_turn(tile=2)
    assert play.markers == {shore: [BOT]}
    assert why in play.reasons


def test_the_end_tile_gives_a_vp_and_its_bonus_in_the_dies_region():
    play = position(build=5).bot_turn(tile=3)
    assert (play.bot.vp, play.influence, play.goods) == (1, {5: 4}, (1, 2, 1))


def test_the_setting_drops_the_end_tiles_vp_but_not_the_bonus():
    play = position(build=5, end_tile_vp=False).bot_turn(tile=3)
    assert (play.bot.vp, play.influence) == (0, {5: 4})


def test_only_unbuilt_tiles_of_the_end_tiles_era_are_offered_as_pictures():
    play = position(build=5, row=(1, 2, 2, 2), stacks=(0, 6), buildings={1: (7, ANNA)}).answer(True)
    assert set(play.options) == {str(tile) for tile in range(1, 25)} - {"7"}
    assert all(option.picture for option in play.question.options)
    assert play.answer("2").row == (2, 2, 2)


def test_the_instruction_names_region_bank_and_cost():
    assert "Region 5, with a blue marker. On the left bank, cost 6" in position(build=5).bot_turn(tile=2).log


def test_a_tile_told_by_hand_leaves_the_slot_that_the_app_had_dealt_it_to():
    play = position(bots=2, people=0, build=5, app_rolls=False)
    for slot, tile in zip(play.game.row, (1, 7, 13, 19), strict=True):
        slot.tile = tile
    play.answer(True, "13")
    assert play.game.buildings[24].tile == 13
    assert 13 not in [slot.tile for slot in play.game.row]
