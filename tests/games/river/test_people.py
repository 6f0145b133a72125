"""Mirroring a person's turn."""

import pytest

from plancia.engine.questions import Pick
from tests.support.river import ANNA, BOT, position


def annas_turn(**details):
    return position(active=ANNA, **details)


def test_a_persons_turn_has_no_default_answer():
    question = annas_turn().question
    assert isinstance(question, Pick) and not question.accepts(True)
    assert not any(option.refusal for option in question.options)


def test_a_delivery_is_one_answer_and_changes_nothing_on_the_river():
    play = annas_turn().answer("delivery")
    assert (play.asking, play.stacks, play.markers) == ("bot-turn", (8, 9), {})


def test_a_monk_is_two_answers_and_needs_a_one_marker_building():
    play = annas_turn(buildings={1: (1, BOT), 2: (2, ANNA), 3: (3, BOT, BOT), 4: 41}).answer("monk")
    assert play.options == ["shore:1", "shore:2", "none"]
    assert (play.answer("shore:1").markers[1], play.asking, play.goods) == ([BOT, ANNA], "bot-turn", (1, 1, 1))


def test_a_monk_may_find_no_building():
    assert annas_turn().answer("monk").asking == "bot-turn"
    assert annas_turn(buildings={1: (1, BOT)}).answer("monk", "none").markers == {1: [BOT]}


def test_a_build_is_two_answers_and_advances_the_stack():
    play = annas_turn().answer("shore:12", "7")
    assert (play.markers, play.game.buildings[12].tile) == ({12: [ANNA]}, 7)
    assert (play.asking, play.stacks, len(play.row)) == ("bot-turn", (7, 9), 4)


def test_only_empty_shores_can_be_built_on():
    shores = {option for option in annas_turn(buildings={3: 41}).options if option.startswith("shore:")}
    assert shores == {f"shore:{shore}" for shore in range(1, 31) if shore not in (3, 6, 17, 29)}


def test_nothing_can_be_built_from_an_empty_row():
    assert not [option for option in annas_turn(row=(), stacks=(0, 0)).options if option.startswith("shore:")]


@pytest.mark.parametrize(
    ("row", "tiles"), [((1, 1, 1, 1), range(1, 25)), ((1, 1, 2, 2), range(1, 41)), ((2, 2, 2, 2), range(25, 41))]
)
def test_the_tiles_offered_are_of_the_eras_in_the_row(row, tiles):
    assert set(annas_turn(row=row, stacks=(0, 5)).answer("shore:1").options) == set(map(str, tiles))


@pytest.mark.parametrize(("tile", "row"), [(1, (2, 2, 2, 2)), (25, (1, 2, 2, 2))])
def test_a_person_may_take_any_tile_of_the_row(tile, row):
    assert annas_turn(row=(1, 2, 2, 2), stacks=(0, 5)).answer("shore:1", str(tile)).row == row


@pytest.mark.parametrize("ships", [(2, 9), (3, 5), (14, 2), (12, 13), (7, 7)])
def test_a_sail_to_any_space_is_at_most_two_answers(ships):
    for space in range(1, 15):
        play = annas_turn(person_ships=ships).answer(f"space:{space}")
        if play.asking == "which-ship":
            play.answer("0")
        assert play.asking == "bot-turn"
        assert space in play.anna.ships


@pytest.mark.parametrize(
    ("ships", "landing", "after", "journey"),
    [((2, 9), 5, [5, 9], False), ((2, 9), 14, [2, 14], False), ((2, 9), 1, [2, 1], True), ((6, 14), 6, [6, 6], True)],
)
def test_the_ship_and_the_journey_are_inferred_when_one_ship_is_in_reach(ships, landing, after, journey):
    play = annas_turn(person_ships=ships).answer(f"space:{landing}")
    assert (play.anna.ships, play.stacks, play.asking) == (after, (8 - journey, 9), "bot-turn")


@pytest.mark.parametrize(("ship", "after", "stack"), [("0", [4, 2], 7), ("1", [14, 4], 8)])
def test_with_both_ships_in_reach_the_one_picked_decides_the_journey(ship, after, stack):
    play = annas_turn(person_ships=(14, 2)).answer("space:4", ship)
    assert (play.anna.ships, play.stacks) == (after, (stack, 9))


def test_only_spaces_within_a_die_roll_are_lit():
    options = annas_turn(person_ships=(10, 12)).question.options
    lit = {option.id for option in options if option.id.startswith("space:") and not option.unlikely}
    assert lit == {f"space:{space}" for space in (11, 12, 13, 14, 1, 2, 3, 4)}


@pytest.mark.parametrize("ships", [(2, 3), (2, 2)])
def test_a_space_out_of_reach_is_queried_before_it_pays(ships):
    question = annas_turn(person_ships=ships).answer("space:12").question
    assert (question.hint.key, question.cancellable) == ("river.hint.out-of-reach", True)


def test_a_landing_pays_each_bot_as_owner_and_none_as_visitor():
    play = position(bots=2, active=2, buildings={9: (24, BOT), 10: (28, 1, 1), 11: 45, 8: (25, BOT)})
    assert [bot.vp for bot in play.answer("space:5").game.bots] == [1, 6]


def test_a_half_entered_move_can_be_cancelled():
    play = annas_turn().answer("shore:1")
    assert play.question.cancellable
    assert (play.cancel().asking, play.game, play.events) == ("person", annas_turn().game, [])
