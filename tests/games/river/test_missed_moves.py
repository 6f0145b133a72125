"""Entering a person's forgotten move later."""

import pytest

from tests.support.river import ANNA, BOT, OTHER_REGION, card, opening, played_out, position

ERA_2 = {"row": (2, 2, 2, 2)}


def test_a_missed_build_advances_the_stack_and_keeps_the_later_turns():
    play = position(build=5).bot_turn(tile=3, draws="elder 1")
    bot = play.bot
    play.missed("shore:1", "7")
    assert (play.markers, play.stacks, len(play.row)) == ({24: [BOT], 1: [ANNA]}, (6, 9), 4)
    assert (play.bot, play.asking, len(play.turns)) == (bot, "person", 1)


def test_a_missed_tile_may_be_of_an_era_that_has_left_the_row():
    play = position(stacks=(0, 5), **ERA_2).missed("shore:1", "7")
    assert (play.game.buildings[1].tile, play.stacks) == (7, (0, 4))


def test_a_missed_sail_pays_the_bots_and_moves_the_ship():
    play = position(buildings={9: (28, BOT)}).missed("space:5", "0")
    assert (play.bot.vp, play.anna.ships, play.stacks, play.asking) == (3, [5, 9], (8, 9), "bot-turn")


def test_a_missed_journey_advances_the_stack():
    assert position().missed("space:1", "1").stacks == (7, 9)


@pytest.mark.parametrize(
    ("answers", "stack"), [(("space:5", "none", True), 7), (("space:5", "none", False), 8), (("space:7", "none"), 8)]
)
def test_if_the_ships_are_already_right_a_journey_is_asked_only_where_possible(answers, stack):
    play = position(buildings={12: (28, BOT)}).missed(*answers)
    assert (play.anna.ships, play.stacks, play.bot.vp, play.asking) == ([2, 9], (stack, 9), 3, "bot-turn")


def test_a_missed_monk_adds_its_marker():
    assert position(buildings={1: (1, BOT)}).missed("monk", "shore:1").markers == {1: [BOT, ANNA]}


def test_a_missed_mastery_leaves_the_bot_the_next_value():
    play = position(people=2, masteries=["courts"], influence={1: 11}).missed("2", "mastery", "courts")
    assert (play.bot_turn().game.masteries, play.bot.vp) == ({"courts": [2, BOT]}, 5)


@pytest.mark.parametrize("move", [("shore:4", "4"), ("monk", "shore:3")])
def test_a_missed_move_that_completes_earth_claims_it_before_a_bot_can(move):
    buildings = {1: (1, ANNA), 2: (2, ANNA), 3: (3, BOT), 19: (5, BOT), 20: (6, BOT)}
    play = position(masteries=["earth"], buildings=buildings).missed(*move).bot_turn()
    assert (play.game.masteries, play.bot.vp) == ({"earth": [ANNA]}, 0)


def test_a_missed_move_can_be_dropped_half_way():
    play = position().missed("shore:1").cancel()
    assert (play.game, play.asking) == (position().game, "bot-turn")


def test_a_persons_half_entered_turn_survives_it():
    play = position(active=ANNA).answer("shore:1").missed("shore:2", "7")
    assert (play.asking, "7" in play.options) == ("person-tile", False)
    assert play.answer("8").markers == {1: [ANNA], 2: [ANNA]}


def test_a_bot_about_to_build_gives_way_to_a_missed_build_on_its_shore():
    play = position(build=5).answer(True).missed("shore:24", "7").answer("2", OTHER_REGION)
    assert (play.markers, play.stacks) == ({24: [ANNA], 22: [BOT]}, (6, 9))


def test_in_a_bots_mid_turn_it_refills_only_its_own_gap():
    play = position(build=5).answer(True, "2").missed("shore:1", "7")
    assert (len(play.row), play.stacks, play.asking) == (3, (7, 9), "card")
    assert (len(play.answer(OTHER_REGION).row), play.stacks, play.bot.ships) == (4, (6, 9), [5, 10])


def test_it_can_bring_the_emperor():
    play = position(stacks=(1, 9), buildings={20: (28, BOT)}).missed("shore:1", "7")
    assert (play.game.era, play.bot.vp, play.asking) == (2, 3, "bot-turn")


def test_it_can_bring_the_end_and_asks_who_drew_the_last_tile():
    play = position(stacks=(0, 1), **ERA_2).missed("shore:1", "25")
    assert play.asking == "last-tile"
    assert (play.answer(str(ANNA)).bot_turn().asking, play.bot.vp) == ("scoring", 0)


def test_if_everybody_has_played_since_the_last_tile_the_game_ends_in_the_round_just_played():
    play = position(active=ANNA, stacks=(0, 1), **ERA_2).answer("delivery").missed("shore:1", "25", str(BOT))
    assert (play.asking, play.bot.vp, play.game.round) == ("scoring", 5, 1)


def test_an_end_brought_in_a_bots_mid_turn_lets_it_finish():
    play = position(stacks=(0, 1), **ERA_2).answer(True).missed("shore:1", "25", str(ANNA))
    assert play.answer(str(card("elder 1"))).bot.customers == [card("elder 1")]
    assert play.asking == "scoring"


def test_after_the_last_turn_it_still_pays_and_the_end_stands():
    play = played_out(buildings={1: (28, BOT)}, **ERA_2).missed("space:1", "1", str(BOT))
    assert (play.bot.vp, len(play.row), play.asking) == (3, 3, "scoring")


def test_it_is_offered_only_in_play_and_with_people():
    for play in (opening(), position(bots=2, people=0), played_out().proceed()):
        assert "Add a missed move" not in play.errands


def ended_by_the_bot(**details):
    """The BOT's journey has brought in the last tile, and the first person is to play."""
    play = position(stacks=(0, 1), ships=(14, 14), **ERA_2, **details).bot_turn()
    assert play.game.ended_by == BOT
    return play


def test_a_missed_tile_after_the_end_was_triggered_moves_the_5_vp():
    play = ended_by_the_bot()
    before = play.bot.vp
    play.missed("shore:1", "25", str(ANNA))
    assert (play.bot.vp, play.game.ended_by, play.asking) == (before - 5, ANNA, "scoring")
    assert "Take 5 VP back from BOT" in play.log


def test_the_5_vp_stay_with_a_seat_that_is_named_again():
    play = ended_by_the_bot()
    before = play.bot.vp
    assert (play.missed("shore:1", "25", str(BOT)).bot.vp, play.asking) == (before, "person")


def test_a_missed_move_that_took_no_tile_leaves_the_end_alone():
    assert ended_by_the_bot().missed("space:5", "0").asking == "person"


@pytest.mark.parametrize(("moves", "ender", "asking"), [(0, 2, "person"), (1, 2, "scoring"), (1, 1, "scoring")])
def test_no_new_turn_begins_once_the_real_ender_has_been_reached_or_passed(moves, ender, asking):
    play = ended_by_the_bot(people=2).answer(*["delivery"] * moves)
    assert play.missed("1", "shore:1", "25", str(ender)).asking == asking


def visited_by_the_emperor():
    play = position(stacks=(1, 9), buildings={20: (28, BOT), 21: (7, BOT), 22: (15, BOT), 2: (8, ANNA)})
    before = (play.bot.vp, play.goods, play.influence)
    play.missed("shore:1", "1")
    assert (play.game.era, (play.bot.vp, play.goods, play.influence) != before) == (2, True)
    return play, before


def test_putting_era_1_tiles_back_takes_back_the_emperors_visit():
    play, before = visited_by_the_emperor()
    play.correct("row", [1, 9], [4, 0])
    assert ((play.bot.vp, play.goods, play.influence), play.game.era, play.game.news) == (before, 1, [])
    assert "Anna gives back whatever the Emperor paid" in play.log


def test_an_emperor_who_was_put_off_pays_once_when_the_stack_runs_out():
    play, _ = visited_by_the_emperor()
    paid = (play.bot.vp, play.goods, play.influence)
    play.correct("row", [1, 9], [4, 0]).correct("row", [0, 9], [4, 0])
    assert ((play.bot.vp, play.goods, play.influence), play.game.era) == (paid, 2)
