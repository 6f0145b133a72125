"""The order of a turn and of the seats, and the dice column (R3, R4, R10)."""

from tests.support.river import BOT, position


def test_one_turn_does_all_three_actions_then_masteries_refill_and_dice():
    play = position(build=5, deliver=3, masteries=["courts"], influence={1: 11}).bot_turn(tile=2, draws="elder 3")
    order = ["put-building", "sail", "deliver", "mark-mastery", "refill", "column"]
    assert [step for step in play.steps if step in order] == order
    assert play.asked == ["bot-turn", "end-tile", "card"]


def test_every_step_gives_a_reason_and_a_rule():
    play = position(ships=(13, 14), build=6, sail=3).bot_turn(tile=3, draws="noble 1")
    assert play.events and all(event.why and event.rule for event in play.events)


def test_building_looks_at_the_ships_before_they_move():
    play = position(ships=(4, 10), build=3, sail=2).bot_turn()
    assert (play.bot.ships, play.markers) == ([6, 10], {})


def test_a_new_building_pays_in_the_same_turns_sail():
    play = position(ships=(11, 12), build=5, sail=1).bot_turn(tile=20)
    assert (play.markers, play.bot.vp, play.goods) == ({24: [BOT]}, 1 + 2, (2, 1, 1))


def test_a_new_customer_does_not_affect_the_same_turns_sail():
    assert position(ships=(13, 14), sail=3, deliver=5).bot_turn(draws="merchant 5").bot.vp == 0


def test_the_dice_stay_as_rolled_during_the_turn():
    assert position(build=3, sail=2, deliver=6).answer(True).bot.dice == [3, 2, 6]


def test_typed_dice_fill_the_column_from_the_top_at_the_turns_end():
    play = position(app_rolls=False).bot_turn()
    assert [label.key for label in play.question.labels] == [f"river.action.{a}" for a in ("build", "sail", "deliver")]
    play.answer([5, 2, 3], "delivery").bot_turn(tile=2, draws="elder 3")
    assert (play.markers, play.bot.ships) == ({24: [BOT]}, [7, 10])


def test_the_app_rolls_three_independent_dice():
    columns = [tuple(position(seed=seed).bot_turn().bot.dice) for seed in range(60)]
    assert [set(faces) for faces in zip(*columns, strict=True)] == [set(range(1, 7))] * 3
    assert len(set(columns)) > 40


def test_the_app_can_take_over_a_roll_that_is_being_asked_for():
    assert position(app_rolls=False).bot_turn().set_roller(True).asking == "person"


def test_seats_take_turns_in_order_and_each_bot_has_its_own_pieces():
    play = position(bots=2, people=2).bot_turn(draws="monk 1")
    assert [(bot.ships, bot.vp) for bot in play.game.bots] == [([5, 10], 2), ([4, 10], 0)]
    assert play.game.seats[1].dice == [1, 1, 1]
    play.bot_turn().answer("delivery", "delivery", True)
    assert [(turn.round, turn.seat) for turn in play.turns] == [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0)]
