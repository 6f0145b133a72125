"""NAVAL, EXPLORE and COLONIZE."""

import pytest

from plancia.games.europa.state import Bond, Claim
from tests.support.europa import Each, position


def colonial(count):
    return [Claim(number + 1, colonial=True) for number in range(count)]


def walk(chart, answers, start=1, seats="bp", **mat):
    keyed = {f"{chart}-{key}" if isinstance(key, int) else key: value for key, value in answers.items()}
    return position(seats, **mat).at(f"{chart} {start}").script(keyed)


NO_TRADE = {"bot-node": "none", "people-collect": 0}


@pytest.mark.parametrize(
    ("mat", "answers", "path", "ships"),
    [
        ({}, {3: True, 7: True}, "1 3 6 7 8", 1),
        ({}, {3: True, 7: False, **NO_TRADE}, "1 3 6 7 9 10", 1),
        ({}, {3: False, **NO_TRADE}, "1 3 4 5 9 10 11", 0),
        ({"wars": [Bond()]}, {1: False, 3: True, 7: True}, "1 3 6 7 8", 1),
        ({"ships": 4}, {3: False, 5: True, 7: True}, "1 3 4 5 6 7 8", 5),
        ({"ships": 4}, {3: False, 5: False, **NO_TRADE, 11: False}, "1 3 4 5 9 10 11", 4),
        ({"ships": 5}, {3: False, 7: True}, "1 3 4 7 8", 5),
        ({"ships": 5, "quest": True}, {3: False, 4: False, 5: True, 7: True}, "1 3 4 5 6 7 8", 6),
        ({"ships": 1, "claims": colonial(3)}, {3: False, 5: False, **NO_TRADE}, "1 3 4 5 9 10 11", 1),
    ],
)
def test_the_naval_chart(mat, answers, path, ships):
    play = walk("naval", answers, **mat)
    assert (play.through("naval"), play.bot.ships, play.done) == (path, ships, True)


def test_a_ship_in_a_hostile_sea_starts_a_battle():
    play = walk("naval", {1: True}, wars=[Bond()])
    assert (play.path, play.bot.ships, play.done) == (["naval 1", "naval 2"], 1, False)


def test_a_bot_that_placed_no_ship_goes_exploring():
    assert walk("naval", {11: True}, start=10, ships=1).asking == "explore-2"


@pytest.mark.parametrize(
    ("node", "pirates", "power"),
    [("sea", 0, 2), ("inland", 0, 2), ("distant", 0, 3), ("sea", 1, 1), ("distant", 2, 1), ("sea", 3, 0)],
)
def test_each_pirate_costs_one_of_a_bots_trade_income(node, pirates, power):
    answers = {"bot-node": f"{node}-pirates", "pirates": pirates} if pirates else {"bot-node": node}
    play = walk("naval", answers, start=9)
    assert (play.bot.power, "merchant" in play.steps) == (9 + power, True)


def test_every_bot_trades_and_the_acting_one_scores_for_people():
    play = walk("naval", {"bot-node": Each("none", "distant"), "people-collect": 2}, start=9, seats="bbpp")
    assert [(bot.power, bot.prestige) for bot in play.game.bots] == [(9, 4), (12, 0)]


def test_without_missions_people_give_no_prestige():
    play = walk("naval", {"bot-node": "sea"}, start=9, options={"missions": False})
    assert (play.bot.prestige, play.done) == (0, True)


QUEST = {"quest": True, "ships": 1}


@pytest.mark.parametrize(
    ("mat", "answers", "path", "after"),
    [
        ({}, {2: True, 8: 1}, "1 2 8 11 12", (9, 0, 2)),
        (QUEST, {2: False, 5: True, 8: 3}, "1 2 3 5 8 11 12", (9, 1, 2)),
        ({"quest": True}, {2: False, 6: True, 8: 1, 11: True}, "1 2 3 5 6 7 8 11 12", (9, 1, 2)),
        (QUEST, {2: False, 5: False, 6: False, 15: True}, "1 2 3 5 6 15 20", (9, 2, 0)),
        ({"power": 2}, {2: True, 8: 5, 11: True}, "1 2 8 9 11 12", (1, 0, 2)),
        ({"power": 1, "ships": 1}, {2: True, 8: 6, 10: True}, "1 2 8 9 10", (1, 0, 0)),
        ({"power": 1, "ships": 1}, {2: True, 8: 6, 10: False}, "1 2 8 9 10", (1, 1, 0)),
        ({"power": 1}, {2: True, 8: 5}, "1 2 8 9 10", (1, 0, 0)),
        ({}, {2: True, 8: 4, 11: False, 13: True}, "1 2 8 11 13 14", (9, 0, 0)),
        ({}, {2: True, 8: 4, 11: False, 13: False, 15: False}, "1 2 8 11 13 15 16 19 21", (9, 0, 2)),
        ({"claims": colonial(3)}, {16: True}, "1 16 17 18", (10, 0, 0)),
        ({"claims": colonial(3)}, {16: False, 19: True}, "1 16 19 20", (9, 1, 0)),
    ],
)
def test_the_explore_chart(mat, answers, path, after):
    play = walk("explore", answers, **mat)
    assert (play.through("explore"), play.mat("power ships prestige"), play.done) == (path, after, True)


@pytest.mark.parametrize(
    ("face", "number", "skull"), [(1, 1, 0), (2, 1, 0), (3, 1, 0), (4, 2, 0), (5, 2, 1), (6, 3, 1)]
)
def test_the_exploration_die(face, number, skull):
    play = walk("explore", {8: face}, start=8)
    assert (play.question.text.values["number"], play.bot.spent) == (number, skull)


def test_only_a_claim_on_a_territory_is_colonial():
    assert walk("explore", {}, start=12).bot.claims == [Claim(1, colonial=True)]
    assert walk("explore", {}, start=14).bot.claims == [Claim(1)]


def test_a_battle_ends_the_voyage():
    play = walk("explore", {6: True, "hostile-sea": True}, start=6, wars=[Bond()])
    assert (play.bot.ships, play.path[-1], play.asking == "explore-8") == (1, "explore 7", False)


def test_it_gains_quest_for_the_new_world_free():
    play = position("bbp")
    play.seats[1].quest = True
    play.at("explore 1").script({"explore-2": False, "quest-owners": []})
    assert (play.mat("quest power prestige"), sum(play.bot.ideas.values())) == ((True, 9, 2), 1)
    assert (play.seats[1].prestige, play.done) == (1, True)


@pytest.mark.parametrize(("key", "event"), [("castile", "Christopher Columbus"), ("portugal", "Casa da India")])
def test_castile_and_portugal_take_their_voyage_event(key, event):
    play = walk("explore", {2: False, 4: True, "quest-owners": []}, key=key).effects({"colonists": 1})
    assert (play.mat("quest event_taken colonists"), event in play.log) == ((True, True, 1), True)
    assert walk("explore", {2: False}, key=key, event_taken=True).asking == "quest-owners"


def test_a_linked_claim_gathers_a_colonist():
    assert walk("explore", {16: True}, claims=colonial(3), colonists=1).mat("colonists power") == (2, 10)


@pytest.mark.parametrize(("discards_all", "answers", "left"), [(True, {}, [4]), (False, {21: 2}, [1, 3, 4])])
def test_giving_up_scores_the_colonists(discards_all, answers, left):
    mat = {"claims": [*colonial(3), Claim(4)], "colonists": 3, "options": {"explore_discards_all": discards_all}}
    play = walk("explore", {16: False, 19: False, **answers}, **mat)
    assert (play.mat("prestige colonists"), [claim.number for claim in play.bot.claims]) == ((5, 0), left)


@pytest.mark.parametrize(("colonists", "left", "power"), [(2, 0, 9), (3, 0, 10), (5, 2, 10)])
def test_colonists_turn_a_claim_into_a_small_town(colonists, left, power):
    play = walk("colonize", {1: True}, colonists=colonists, claims=colonial(1))
    assert play.mat("colonists power small colonial_towns claims") == (left, power, 5, 1, [])


@pytest.mark.parametrize("mat", [{"colonists": 1, "claims": colonial(1)}, {"colonists": 2, "claims": [Claim(1)]}])
def test_a_bot_that_cannot_colonize_explores(mat):
    assert walk("colonize", {}, **mat).asking == "explore-2"


def test_the_link_is_asked_once_between_colonize_and_explore():
    assert walk("colonize", {1: False}, colonists=2, claims=colonial(3)).asking == "explore-19"
    play = walk("explore", {16: True, "colonize-5": 2}, colonists=2, claims=colonial(3))
    assert ([claim.number for claim in play.bot.claims], play.done) == ([1, 3], True)


def test_a_bot_out_of_towns_founds_no_colony():
    play = walk("colonize", {"explore-16": True}, colonists=2, claims=colonial(3), small=40, large=8)
    assert (play.bot.small, len(play.bot.claims), play.done) == (40, 3, True)
