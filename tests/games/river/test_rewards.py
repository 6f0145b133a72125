"""What a BOT makes of Koku, Favour, goods and influence (R5 to R8)."""

from itertools import permutations

import pytest

from tests.support.river import ANNA, BOT, position


def owning(tile, **details):
    """The BOT's building on shore 9, in region 2, after Anna has landed beside it."""
    return position(active=ANNA, buildings={9: (tile, BOT)}, **details).answer("space:5")


@pytest.mark.parametrize("tile", [4, 7, 12, 16, 17, 22])
def test_koku_are_lost_with_nothing_in_exchange(tile):
    play = owning(tile, customers=["elder 1"])
    assert (play.bot.vp, play.goods, play.influence) == (0, (1, 1, 1), {})
    assert "no-koku" in play.reasons


@pytest.mark.parametrize(
    ("tile", "vp", "goods", "influence"),
    [
        (1, 0, (1, 2, 1), {}),
        (2, 0, (1, 1, 2), {}),
        (3, 1, (1, 1, 1), {}),
        (6, 2, (1, 1, 1), {}),
        (28, 3, (1, 1, 1), {}),
        (30, 0, (1, 1, 1), {2: 1}),
        (34, 1, (1, 1, 2), {}),
    ],
)
def test_owner_rewards_arrive_on_a_persons_turn(tile, vp, goods, influence):
    play = owning(tile)
    assert (play.bot.vp, play.goods, play.influence) == (vp, goods, influence)


def test_favour_becomes_vp_without_a_cap():
    buildings = {shore: (tile, BOT, BOT) for shore, tile in zip((9, 10, 11, 12), (3, 11, 15, 21), strict=True)}
    assert position(active=ANNA, buildings=buildings).answer("space:5").bot.vp == 8


def test_goods_have_no_limit():
    assert owning(1, goods=(6, 6, 6)).goods == (6, 7, 6)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((0, 1, 2), (1, 1, 2)),
        ((2, 0, 1), (2, 1, 1)),
        ((2, 1, 0), (2, 1, 1)),
        ((1, 1, 1), (2, 1, 1)),
        ((2, 1, 1), (2, 2, 1)),
        ((1, 2, 1), (2, 2, 1)),
    ],
)
def test_a_good_of_choice_is_the_scarcest_and_then_the_leftmost(before, after):
    assert owning(26, goods=before).goods == after


@pytest.mark.parametrize("order", list(permutations(["silk", "rice", "porcelain"])))
def test_each_choice_is_made_as_it_arises_in_the_order_set_for_the_board(order):
    play = position(active=ANNA, buildings={9: (26, BOT, BOT)}, goods_order=order).answer("space:5")
    assert [play.bot.goods[good] for good in order] == [2, 2, 1]


@pytest.mark.parametrize(
    ("before", "vp", "goods"),
    [
        (0, 0, (1, 1, 1)),
        (1, 0, (1, 2, 1)),
        (2, 0, (1, 1, 1)),
        (4, 0, (1, 1, 1)),
        (8, 1, (1, 1, 1)),
        (9, 0, (1, 1, 1)),
        (12, 3, (1, 1, 1)),
        (13, 0, (1, 1, 1)),
        (17, 3, (2, 1, 1)),
    ],
)
def test_a_track_reward_is_taken_once_on_reaching_it(before, vp, goods):
    play = owning(30, influence={2: before})
    assert (play.influence, play.bot.vp, play.goods) == ({2: before + 1}, vp, goods)


def test_one_move_takes_every_track_reward_that_it_passes():
    play = position(build=5, influence={5: 8}, row=(2, 2, 2, 2), stacks=(0, 5)).bot_turn(tile=29)
    assert (play.influence, play.bot.vp) == ({5: 13}, 1 + 1 + 3)


def test_a_track_reward_is_taken_before_the_next_choice():
    assert position(goods=(2, 1, 1), buildings={9: 43, 10: (29, ANNA)}).bot_turn().goods == (2, 2, 2)


@pytest.mark.parametrize(("before", "vp"), [(17, 3), (18, 0)])
def test_influence_beyond_the_track_is_lost_and_the_log_says_so(before, vp):
    play = position(influence={2: before}, buildings={9: 43}).bot_turn()
    assert (play.influence, play.bot.vp) == ({2: 18}, vp)
    assert "track-full" in play.reasons
