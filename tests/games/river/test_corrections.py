"""Each editor sets what it names and pays no rewards."""

import pytest

from plancia.engine.text import UserError
from tests.support.river import ANNA, BOT, card, played_out, position

ERA_2 = {"row": (2, 2, 2, 2)}


def test_every_editor_accepts_what_it_shows_and_then_changes_nothing():
    def finished():
        buildings = {1: (1, BOT, ANNA), 3: 41}
        play = played_out(buildings=buildings, masteries={"air": [BOT]}, customers=["noble 1"], royal=4)
        return play.count(customers=["artisan 1"]).answer([4])

    for start in (position, finished):
        for place, editor in start().editors.items():
            assert start().correct(place, *(field.value for field in editor.fields())).game == start().game, place


def test_vp_goods_and_influence():
    play = position().correct("vp:0", [12]).correct("good:0:rice", [9]).correct("influence:0:3", [18])
    assert (play.bot.vp, play.goods, play.influence) == (12, (1, 9, 1), {3: 18})
    assert [event.marks for event in play.events] == [("vp:0",), ("good:0:rice",), ("influence:0:3",)]


@pytest.mark.parametrize(
    ("place", "value"), [("vp:0", [-1]), ("influence:0:3", [19]), ("dice:0", [1, 7, 1]), ("ships:1", [0, 15])]
)
def test_figures_keep_to_the_limits_of_play(place, value):
    assert not position().editors[place].accepts([value])


def test_new_dice_restart_the_action_being_asked_about():
    play = position(build=5).answer(True).correct("dice:0", [2, 1, 1]).answer("2")
    assert play.markers == {8: [BOT]}


def test_ships_and_the_royal_ship():
    play = position(customers=["noble 3"]).correct("ships:0", [12, 4], "1").correct("ships:1", [7, 8]).bot_turn()
    assert (play.bot.ships, play.anna.ships, play.influence) == ([12, 5], [7, 8], {2: 1, 3: 1})


def test_customers_come_out_of_the_discards_without_their_reward():
    play = position(bots=2, people=0, customers=["elder 1"])
    play.game.discarded_customers = [card("monk 1")]
    play.correct("customers:0", [str(card("monk 1"))])
    assert (play.bot.customers, play.bot.vp, play.game.discarded_customers) == ([card("monk 1")], 0, [])
    assert not play.editors["customers:1"].accepts([[str(card("monk 1"))]])


def test_a_name_is_tidied():
    assert position().correct("name:1", "  Anna\nMaria ").anna.name == "Anna Maria"


@pytest.mark.parametrize(
    ("place", "values", "error"),
    [
        ("name:1", ["bot"], "same-name"),
        ("name:1", [" "], "name-length"),
        ("row", [[8, 9], [3, 2]], "row-size"),
        ("row", [[1, 0], [4, 0]], "era-order"),
        ("mastery:air", ["air", "0", "0", "none"], "claimed-twice"),
        ("shore:1", ["none", "none", "7"], "needs-owner"),
        ("shore:1", ["0", "none", "41"], "never-owned"),
        ("shore:1", ["0", "none", "none"], "needs-tile"),
    ],
)
def test_impossible_corrections_are_refused(place, values, error):
    with pytest.raises(UserError, match=rf"\.{error}'"):
        position(people=2, masteries=["air"]).correct(place, *values)


def test_a_shore_can_be_built_on_handed_over_and_cleared():
    play = position().correct("shore:9", "0", "1", "3")
    assert (play.markers, play.bot.built, play.influence, play.stacks) == ({9: [BOT, ANNA]}, 1, {}, (8, 9))
    play.correct("shore:9", "1", "none", "3")
    assert (play.markers, play.bot.built, play.anna.built) == ({9: [ANNA]}, 0, 1)
    play.correct("shore:9", "1", "none", "none")
    assert (9 in play.game.buildings, play.anna.built) == (False, 0)


def test_a_built_tile_cannot_stand_on_two_shores():
    assert not position(buildings={1: (7, ANNA)}).editors["shore:2"].accepts(["0", "none", "7"])


def test_setup_tiles_trade_places():
    buildings = position().correct("shore:6", "49").game.buildings
    assert (buildings[6].tile, buildings[29].tile) == (49, 47)


def test_a_masterys_card_and_claims():
    play = position(people=2, masteries=["air", "fire"]).correct("mastery:air", "void", "2", "0", "none")
    assert (list(play.game.masteries.items()), play.bot.vp) == ([("void", [2, BOT]), ("fire", [])], 0)


def test_region_tiles_trade_places():
    assert position().correct("region-tile:1", "4").game.region_tiles == {1: 4, 2: 2, 3: 3, 4: 1, 5: 5, 6: 6}


def test_settings_change_in_mid_game():
    order = ("rice", "porcelain", "silk")
    options = position().correct("settings", "3-4", "False", "ask", "at-once", str(order)).game.options
    assert (options.mastery_side, options.end_tile_vp, options.monk_building) == ("3-4", False, "ask")
    assert (options.row_refill, options.goods_order) == ("at-once", order)


def test_the_row_and_the_stacks():
    play = position(stacks=(0, 9)).correct("row", [0, 7], [1, 2])
    assert (play.stacks, play.row) == ((0, 7), (1, 2, 2))


def test_emptying_the_first_stack_brings_the_emperor_only_once():
    play = position(buildings={1: (28, BOT)}).correct("row", [0, 9], [4, 0])
    assert (play.game.era, play.bot.vp) == (2, 3)
    assert play.correct("row", [1, 9], [4, 0]).correct("row", [0, 9], [4, 0]).bot.vp == 3


def test_emptying_both_stacks_brings_the_end():
    play = position(stacks=(0, 3), **ERA_2).correct("row", [0, 0], [0, 4]).answer(str(ANNA))
    assert play.bot_turn().asking == "scoring"


def test_putting_a_tile_back_puts_off_the_end_and_play_goes_on_in_the_next_round():
    play = position(build=5, stacks=(0, 1), app_rolls=False, **ERA_2).bot_turn(tile=25).answer("delivery")
    play.correct("row", [0, 1], [0, 4])
    assert (play.bot.vp, play.game.ended_by, play.game.round) == (1, None, 2)
    assert play.answer(True).asking == "column"


def test_a_persons_figures_can_be_corrected_once_counted_and_the_winner_follows():
    assert "vp:1" not in position().editors
    play = played_out().count(vp=1)
    assert play.winners == ["BOT"]
    assert play.correct("influence:1:1", [1]).correct("vp:1", [3]).scores[ANNA]["score"] == 3 + 7
    assert (play.winners, play.game.phase) == (["Anna"], "over")


def test_a_correction_after_the_end_asks_for_a_figure_that_it_makes_necessary():
    play = played_out().count(vp=10).correct("customers:1", [str(card("merchant 1"))])
    assert play.answer([10]).scores[ANNA]["customers"] == 2 + 2
    assert play.correct("leftovers:1", [25]).scores[ANNA]["customers"] == 2 + 5
