"""Final scoring for BOTs and people (R23, R24). Region 1 pays 7/3, region 2 pays 9/5 and region 4 pays 12/8/4."""

import pytest

from tests.support.river import ANNA, BOT, card, played_out


def bot_score(**details):
    return played_out(bots=2, people=0, **details).proceed().scores[BOT]


@pytest.mark.parametrize(
    ("region", "influence", "vp"),
    [
        (4, (4, 3, 2, 1), [12, 8, 4, 0]),
        (4, (1, 18, 0, 0), [8, 12, 0, 0]),
        (4, (5, 5, 2, 1), [10, 10, 4, 0]),
        (4, (5, 2, 2, 1), [12, 6, 6, 0]),
        (4, (5, 3, 1, 1), [12, 8, 2, 2]),
        (4, (1, 1, 1, 1), [6, 6, 6, 6]),
        (1, (2, 2, 2, 1), [3, 3, 3, 0]),
        (1, (3, 2, 2, 0), [7, 1, 1, 0]),
        (1, (0, 0, 0, 0), [0, 0, 0, 0]),
    ],
)
def test_regions_pay_by_rank_and_ties_split_their_places(region, influence, vp):
    play = played_out(bots=4, people=0)
    for seat, amount in zip(play.game.seats, influence, strict=True):
        seat.influence[region] = amount
    assert [score["regions"] for score in play.proceed().scores] == vp


def test_an_elder_doubles_its_own_region_after_the_split():
    play = played_out(customers=["elder 1"], influence={1: 2, 2: 1}, people=2)
    score = play.count(influence={1: 3}).count(influence={1: 2}).scores[BOT]
    assert (score["regions"], score["customers"]) == (1 + 9, 2 + 1)


@pytest.mark.parametrize(("count", "vp"), list(enumerate([0, 2, 5, 9, 14, 20, 27, 27])))
def test_the_number_of_customers_scores(count, vp):
    customers = [f"monk {region}" for region in range(1, 7)] + ["merchant 1"]
    assert bot_score(customers=customers[:count])["customers"] == vp


@pytest.mark.parametrize(("goods", "vp"), [((1, 1, 1), 2), ((9, 9, 0), 0), ((7, 3, 8), 6)])
def test_each_set_of_three_different_goods_is_2_vp(goods, vp):
    assert bot_score(goods=goods)["goods"] == vp


@pytest.mark.parametrize(("noble", "vp"), [(1, 1), (2, 3), (3, 2), (4, 0), (5, 3), (6, 4)])
def test_nobles_count_each_owned_building_once(noble, vp):
    ports = {1: (1, BOT, BOT), 2: (2, BOT), 7: (3, ANNA, BOT)}
    others = {11: (7, BOT), 12: (13, BOT), 16: (14, BOT), 30: (19, ANNA), 22: 45}
    assert bot_score(customers=[f"noble {noble}"], buildings=ports | others)["customers"] == 2 + vp


def test_noble_4_counts_shrines():
    assert bot_score(customers=["noble 4"], buildings={1: (19, BOT), 2: (37, BOT)})["customers"] == 2 + 2


def test_a_person_is_asked_only_for_vp_influence_and_customers():
    play = played_out(buildings={1: (7, ANNA)}).count(vp=30, influence={2: 4}, customers=["elder 2", "noble 1"])
    assert (play.asked, play.question) == (["scoring", "vp", "influence", "customers"], None)
    assert (play.scores[ANNA]["score"], play.winners) == (30 + 9 + 5 + 9 + 1, ["Anna"])


@pytest.mark.parametrize(
    ("customers", "asked", "left", "vp"),
    [
        (["artisan 1", "artisan 2"], ["goods"], [8], 5 + 2 * 2),
        (["merchant 1", "merchant 2"], ["koku"], [19], 5 + 2 * 3),
        (["artisan 1", "merchant 1"], ["goods", "koku"], [18, 25], 5 + 6 + 5),
    ],
)
def test_goods_and_koku_are_asked_only_for_the_customers_that_score_them(customers, asked, left, vp):
    play = played_out().count(customers=customers)
    assert [amount.label.key for amount in play.question.amounts] == [f"river.leftover.{kind}" for kind in asked]
    assert (play.answer(left).scores[ANNA]["score"], play.question) == (vp, None)


def test_a_customer_can_have_been_delivered_by_only_one_seat():
    play = played_out(people=2, customers=["elder 1"]).count(customers=["monk 1"]).answer([0], [0] * 6)
    assert set(map(str, range(1, 31))) - set(play.options) == {str(card("elder 1")), str(card("monk 1"))}


def test_unknown_region_tiles_take_five_answers():
    play = played_out(influence={6: 1})
    play.game.region_tiles = {}
    play.proceed().answer("6", "5", "4", "3", "2")
    assert (play.asking, play.count().scores[BOT]["regions"]) == ("vp", 7)


@pytest.mark.parametrize(("favour", "winners"), [(1, ["Anna"]), (0, ["BOT", "Anna"])])
def test_a_person_tied_with_a_bot_wins_with_any_favour(favour, winners):
    assert played_out().count(vp=2).answer([favour]).winners == winners


def test_favour_is_asked_only_of_people_tied_for_first():
    play = played_out(people=3).count(vp=9).count(vp=2).count(vp=9).answer([1], [2])
    assert (play.question, play.winners) == (None, ["Carla"])


def test_tied_bots_share_the_win():
    play = played_out(bots=2, people=0).proceed()
    assert play.winners == ["BOT A", "BOT B"]
    assert "BOT A and BOT B share the win" in play.log
