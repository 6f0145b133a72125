"""Claiming masteries (R2, R20)."""

import pytest

from tests.support.river import ANNA, BOT, position


def owned(*tiles, by=BOT):
    return {shore: (tile, by) for shore, tile in enumerate(tiles, start=1)}


@pytest.mark.parametrize(
    ("mastery", "enough", "short"),
    [
        ("air", {"customers": ["elder 1", "monk 1", "noble 2"]}, {"customers": ["elder 1", "elder 2", "monk 1"]}),
        ("fire", {"customers": ["elder 1", "elder 2"]}, {"customers": ["elder 1", "monk 1", "artisan 1"]}),
        ("water", {"buildings": owned(1, 7, 13, 19)}, {"buildings": owned(1, 2, 7, 13)}),
        ("earth", {"buildings": owned(1, 2, 25)}, {"buildings": owned(1, 2, 7, 13)}),
        ("courts", {"influence": {3: 11}}, {"influence": {3: 10, 4: 10}}),
        ("void", {"influence": dict.fromkeys(range(1, 7), 1)}, {"influence": dict.fromkeys(range(1, 6), 9)}),
    ],
)
def test_each_mastery_is_claimed_when_met_and_not_before(mastery, enough, short):
    assert position(masteries=[mastery], **enough).bot_turn().game.masteries == {mastery: [BOT]}
    assert position(masteries=[mastery], **short).bot_turn().game.masteries == {mastery: []}


def test_a_monks_marker_on_an_opponents_building_counts_as_owning():
    play = position(masteries=["earth"], buildings=owned(1, 2) | {3: (3, ANNA, BOT)}).bot_turn()
    assert play.game.masteries == {"earth": [BOT]}


@pytest.mark.parametrize(("claimed", "vp"), [([], 7), ([1], 5), ([1, 2], 3), ([1, 2, 3], 0)])
def test_it_takes_the_best_value_still_free(claimed, vp):
    play = position(people=3, masteries={"courts": claimed}, influence={1: 11}).bot_turn()
    assert (play.bot.vp, BOT in play.game.masteries["courts"]) == (vp, vp > 0)


@pytest.mark.parametrize(
    ("table", "first", "second"),
    [
        ({}, 5, 0),
        ({"people": 2}, 7, 5),
        ({"setup_players": 3}, 7, 5),
        ({"mastery_side": "3-4"}, 7, 5),
        ({"people": 2, "mastery_side": "2"}, 5, 0),
    ],
)
def test_the_side_follows_the_player_count_unless_it_is_set(table, first, second):
    plays = [position(masteries={"courts": claimed}, influence={1: 11}, **table) for claimed in ([], [ANNA])]
    assert [play.bot_turn().bot.vp for play in plays] == [first, second]


def test_a_mastery_is_claimed_only_once():
    play = position(people=2, masteries={"courts": [BOT]}, influence={1: 11}).bot_turn()
    assert (play.bot.vp, play.game.masteries) == (0, {"courts": [BOT]})


def test_this_turns_delivery_can_earn_several():
    play = position(masteries=["fire", "courts", "air"], customers=["artisan 2"], influence={1: 9})
    play.bot_turn(draws="artisan 1")
    assert (play.bot.vp, play.game.masteries) == (10, {"fire": [BOT], "courts": [BOT], "air": []})


def test_a_condition_met_on_another_turn_waits_for_its_own():
    play = position(active=ANNA, masteries=["courts"], influence={2: 10}, buildings={8: (30, BOT)}).answer("space:4")
    assert (play.influence, play.game.masteries) == ({2: 11}, {"courts": []})
    assert play.bot_turn().game.masteries == {"courts": [BOT]}


@pytest.mark.parametrize(("mastery", "tiles"), [("earth", (1, 2, 3)), ("water", (1, 7, 13, 19))])
def test_earth_and_water_are_claimed_for_a_person_who_builds_the_last_one(mastery, tiles):
    play = position(active=ANNA, masteries=[mastery], buildings=owned(*tiles[:-1], by=ANNA))
    assert play.answer("shore:30", str(tiles[-1])).game.masteries == {mastery: [ANNA]}


def test_a_person_can_claim_before_entering_the_action_and_still_has_the_turn():
    play = position(active=ANNA, masteries=["air"]).start("Air")
    assert (play.game.masteries, play.asking) == ({"air": [ANNA]}, "person")
    assert len(play.answer("delivery").turns) == 1


def test_a_person_can_claim_after_the_action_until_the_next_turn_is_under_way():
    play = position(active=ANNA, masteries=["air", "fire"]).answer("delivery").start("Air")
    assert play.game.masteries["air"] == [ANNA]
    assert set(play.errands) == {"Fire", "Add a missed move", "A bot takes over…"}
    assert set(play.answer(True).errands) == {"Add a missed move"}


def test_a_person_can_claim_after_the_games_last_action():
    play = position(active=ANNA, masteries=["air"], stacks=(0, 0))
    play.game.ended_by = BOT
    assert play.answer("delivery").start("Air").game.masteries == {"air": [ANNA]}
    assert play.asking == "scoring"
