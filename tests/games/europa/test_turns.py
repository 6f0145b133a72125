"""Phases 1 and 2: turn order, passing and a person's turn."""

import pytest

from plancia.games.europa.state import Bond
from tests.support.europa import Each, change, position


def action_phase(seats, *, events_taken=True, **mat):
    play = position(seats, **mat)
    play.game.active = 0
    for seat in play.seats:
        seat.event_taken = events_taken
    return play


def test_a_round_starts_with_the_events_and_the_first_player():
    play = position("bpb", event_taken=True, last_turn_taken=True)
    change(play.game, first_player=1, passes=[1, 0, 2], ending=True)
    play.start("round")
    assert (play.steps, play.asking, play.question.seat) == (["lay-events", "turn-order"], "person", 1)
    assert "Castile, France and Austria" in play.log
    assert (play.game.passes, play.mat("event_taken last_turn_taken power")) == ([], (False, False, 9))
    assert len(play.bot.deck.draw) == 24


def test_turns_go_clockwise_past_those_who_passed():
    play = action_phase("pppb", power=0).start("turn").script({"person": Each("done", "pass", "done", "done", "done")})
    assert [turn.seat for turn in play.turns] == [0, 1, 2, 3, 0, 2]


def test_the_first_two_to_pass_gain_two_and_one():
    play = action_phase("bbbb")
    for seat in play.seats:
        seat.power = 0
    play.start("turn").answer(True, True, True, True)
    assert ([seat.power for seat in play.seats], play.done) == ([2, 1, 0, 0], True)


@pytest.mark.parametrize(("seats", "power"), [("pbp", 1), ("ppbp", 0)])
def test_people_count_in_the_order_of_passing(seats, power):
    play = action_phase(seats, power=0).start("turn").answer(*["pass"] * seats.index("b"), True)
    assert play.bot.power == power


@pytest.mark.parametrize(("realms", "passes"), [(2, 1), (3, 2), (4, 3), (5, 3), (6, 4)])
def test_enough_passes_leave_the_others_one_turn_each(realms, passes):
    play = action_phase("p" * (realms - 1) + "b", unrest=1).start("turn")
    for _ in range(passes):
        assert not play.game.ending
        play.answer("pass")
    assert play.game.ending
    play.answer(*["done"] * (realms - 1 - passes), True).script({"card": 20})
    assert (play.done, play.game.passes, play.mat("power unrest")) == (True, list(range(realms)), (8, 0))


def test_a_bot_without_its_event_takes_one_further_turn_for_it():
    play = action_phase("pb", unrest=1)
    play.bot.event_taken = False
    play.start("turn").script({"person": "pass", "card": 20, "event-2": 5, "event-6": True}).effects()
    assert ([turn.seat for turn in play.turns], play.done) == ([0, 1, 1], True)


def test_a_person_without_an_event_takes_one_further_turn_for_it():
    play = action_phase("bp", power=0)
    play.seats[1].event_taken = False
    assert play.start("turn").script({"person": "done"}).options == ["event"]
    assert play.answer("event").effects().done


def test_a_person_may_pass_only_after_an_event():
    play = action_phase("pb", events_taken=False).start("turn")
    assert {"done", "pass", "event", "trade"} <= set(play.options)
    play.script({"person": "pass", "event-first": False}).effects()
    assert (play.game.passes, play.seats[0].event_taken) == ([], True)
    forgot = action_phase("pb", events_taken=False).start("turn").script({"person": "pass", "event-first": True})
    assert forgot.game.passes == [0]


def test_a_persons_event_is_one_screen_for_all_bots():
    play = action_phase("pbb", events_taken=False).start("turn").answer("event")
    play.effects({"power": 2, "small": -1, "influence": 3}, {"prestige": -2, "ships": 1})
    assert (play.mat("power small influence"), play.mat("prestige ships", 2)) == ((11, 3, 3), (-2, 1))
    assert ([seat.event_taken for seat in play.seats], play.prompts) == ([True, False, False], 2)


@pytest.mark.parametrize(
    ("node", "picked", "gains"),
    [
        ("sea", [1, 2], [2, 2]),
        ("distant", [1, 2], [3, 3]),
        ("inland", [2], [0, 2]),
        ("sea", [1, "mercantilism"], [1, 0]),
        ("distant", [1, 2, "mercantilism"], [2, 2]),
    ],
)
def test_bots_collect_when_a_person_trades(node, picked, gains):
    play = action_phase("pbb").start("turn").script({"person": "trade", "person-node": node, "eligible": picked})
    assert [bot.power - 9 for bot in play.game.bots] == gains
    assert play.steps.count("merchant") == sum(map(bool, gains))


@pytest.mark.parametrize(
    ("answers", "power"),
    [
        ({"person-node": "none"}, 9),
        ({"person-node": "sea", "mercantilism": False}, 11),
        ({"person-node": "distant-pirates", "pirates": 1, "mercantilism": True}, 10),
        ({"person-node": "sea-pirates", "pirates": 2}, 9),
    ],
)
def test_a_single_bot_is_not_asked_for_by_name(answers, power):
    play = action_phase("pb").start("turn").script({"person": "trade", **answers})
    assert (play.bot.power, play.asking) == (power, "bot-turn")


def test_the_merchant_moves_to_the_node_named():
    play = action_phase("pb", options={"ask_names": True}, merchant="Wien").start("turn")
    assert play.answer("trade", "sea", False, " Genoa ").bot.merchant == "Genoa"


def test_the_map_is_asked_about_afresh_each_turn():
    play = action_phase("bp", wars=[Bond()], unrest=4).start("turn")
    play.script({"main-3": False, "card": 20, "person": "done"}).proceed()
    assert (play.asking, play.bot.deck.used) == ("main-3", [20])
