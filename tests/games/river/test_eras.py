"""The row, the Emperor's visit and the end of the game (R21, R22)."""

import pytest

from tests.support.river import ANNA, BOT, OTHER_REGION, opening, position


def two_tiles(**details):
    """The BOT will build on shore 30 and then complete a journey that lands on 1."""
    return position(ships=(12, 13), build=6, sail=3, **details)


def test_the_row_is_topped_up_once_at_the_turns_end():
    play = two_tiles().answer(True, "2")
    assert (len(play.row), play.stacks) == (2, (8, 9))
    assert (len(play.answer(OTHER_REGION).row), play.stacks) == (4, (6, 9))


def test_the_setting_tops_it_up_after_the_build_and_after_the_sail():
    play = two_tiles(row_refill="at-once").answer(True, "2")
    order = [step for step in play.steps if step in ("put-building", "refill", "discard-tile")]
    assert (order, play.stacks) == (["put-building", "refill", "discard-tile", "refill"], (6, 9))


def test_a_refill_goes_on_into_era_2_behind_the_era_1_tiles():
    play = two_tiles(stacks=(1, 9)).bot_turn(tile=2)
    assert (play.row, play.stacks, play.game.era, play.steps.count("emperor")) == ((1, 1, 1, 2), (0, 8), 2, 1)


@pytest.mark.parametrize(("refill", "before_the_sail"), [("turn-end", False), ("at-once", True)])
def test_refilling_at_once_can_bring_the_emperor_in_mid_turn(refill, before_the_sail):
    steps = position(build=5, stacks=(1, 9), row_refill=refill).bot_turn(tile=2).steps
    assert (steps.index("emperor") < steps.index("sail")) == before_the_sail


def test_the_emperor_pays_each_marker_and_no_visitor():
    buildings = {1: (24, BOT, BOT), 2: (6, ANNA, BOT), 21: (30, BOT), 3: 45}
    play = position(active=ANNA, stacks=(1, 9), buildings=buildings).answer("shore:30", "5")
    assert (play.bot.vp, play.goods, play.influence) == (4, (1, 1, 1), {5: 1})
    assert "Anna collects 1 Favour and 2 VP" in play.log


@pytest.mark.parametrize(("upper", "lower", "goods"), [(26, 13, (3, 1, 1)), (13, 26, (2, 2, 1))])
def test_the_emperor_pays_in_shore_order(upper, lower, goods):
    play = position(active=ANNA, stacks=(1, 9), buildings={20: (lower, BOT), 1: (upper, BOT)})
    assert play.answer("shore:30", "5").goods == goods


def test_with_the_fewest_seats_the_emperor_pays_only_owners():
    play = position(active=ANNA, stacks=(1, 9), setup_players=4, buildings={3: 45}).answer("shore:30", "5")
    assert play.steps[play.steps.index("emperor") :] == ["emperor", "collect"]


def test_the_bot_that_brings_in_the_last_tile_gains_5_vp_and_the_others_play_once():
    play = position(bots=2, people=2, build=5, row=(2, 2, 2, 2), stacks=(0, 1)).bot_turn(tile=25)
    assert (play.bot.vp, play.game.ended_by) == (1 + 5, BOT)
    play.bot_turn(tile=26).answer("delivery", "shore:1", "27")
    assert ([turn.seat for turn in play.turns], play.asking) == ([0, 1, 2, 3], "scoring")
    assert (play.row, play.steps.count("last-round")) == ((2, 2), 1)


def test_a_person_who_brings_in_the_last_tile_is_reminded_of_5_vp():
    play = position(active=ANNA, row=(2, 2, 2, 2), stacks=(0, 1)).answer("shore:1", "25")
    assert "Anna collects 5 VP" in play.log
    assert (play.bot_turn().asking, play.bot.vp) == ("scoring", 0)


def test_the_turn_in_progress_is_finished_after_the_end_is_triggered():
    play = position(build=5, row=(2, 2, 2, 2), stacks=(0, 1), row_refill="at-once").bot_turn(tile=25, draws="elder 1")
    assert (play.game.ended_by, play.bot.ships, len(play.bot.customers)) == (BOT, [5, 10], 1)


def test_a_bot_does_not_roll_after_its_last_turn():
    play = position(build=5, row=(2, 2, 2, 2), stacks=(0, 1), app_rolls=False).bot_turn(tile=25)
    assert (play.asking, play.bot.dice) == ("person", [])


@pytest.mark.parametrize(("players", "emperor", "end"), [(2, 8, 17), (3, 10, 21), (4, 12, 25)])
def test_the_eras_follow_from_the_count_of_tiles_removed(players, emperor, end):
    play = opening(setup_players=players).answer(True, True)
    while play.game.ended_by is None:
        play.bot.ships, play.bot.dice, play.anna.ships = [4, 10], [1, 1, 1], [14, 14]
        play.bot_turn().answer("space:1")
    removed = [play.steps[: play.steps.index(step)].count("discard-tile") for step in ("emperor", "last-round")]
    assert removed == [emperor, end]
