"""The first player, the archenemies and the first managers."""

import pytest

from tests.support.power import (
    BLUE,
    COM,
    FACTS,
    GREEN,
    INFLUENCE_SHARES_CORRUPTION,
    RED,
    dept,
    edited,
    opening,
)


def placing(**details):
    return opening(**details).pass_until("place")


def test_everybody_starts_with_800_and_18_managers_and_one_gets_communications():
    play = placing()
    assert (play.cash, play.reserves, play.game.supply) == ([800] * 3, [18] * 3, 60)
    assert play.game.cards[COM.card].holder == play.game.first == play.question.seat
    assert {opening(seed=seed).game.first for seed in range(20)} == {RED, BLUE, GREEN}


def test_three_managers_each_are_placed_there_and_back_and_there_again():
    play, order = placing(), []
    for office in range(9):
        order.append((play.question.seat - play.game.first) % 3)
        play.click(office)
    assert (order, play.asking) == ([0, 1, 2, 2, 1, 0, 0, 1, 2], "start")
    assert {unit.staff for unit in play.units.values()} == {3}
    assert (play.click(True).game.round, play.asking) == (1, "order")


def test_the_opening_follows_edited_figures():
    play = placing(facts=edited(opening={"placements": 2, "staff": 1, "snake": False}, starting_cash=500)).click(
        *range(6)
    )
    assert [play.units[office] for office in range(6)] == [dept((play.game.first + n) % 3, 1) for n in range(6)]
    assert (play.asking, play.cash) == ("start", [500] * 3)


def test_a_full_board_takes_a_first_manager_only_anyway():
    play = placing().click(*["board"] * 5)
    assert play.bar("board") == ("board-full", "First managers", True)
    before = play.game.board
    assert play.click("board").game.board == [*before[1:], play.game.first]


def test_with_the_supply_empty_first_managers_go_to_the_board_while_it_has_seats():
    play = placing(facts=edited(opening={"placements": 6, "staff": 6})).click(*range(10))
    assert (play.asking, len(play.game.board), play.log.count("cannot place")) == ("start", 5, 3)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_each_seat_gets_a_different_colour_in_play_and_a_different_competence_card(seats):
    game = opening([""] * seats).game
    assert sorted(seat.enemy for seat in game.seats) == list(range(seats))
    assert len({seat.competences for seat in game.seats} & set(FACTS.competence_cards)) == seats


def test_bots_draw_from_the_archenemy_cards_that_people_have_not():
    for seed in range(10):
        play = opening(("easy", "", "random"), own_archenemies=True, seed=seed)
        assert (play.question.seat, play.question.secret) == (BLUE, True)
        red, blue, green = play.click(GREEN, ["corruption", "shares", "influence"]).game.seats
        assert (blue.enemy, {red.enemy, green.enemy}) == (GREEN, {RED, BLUE})
        assert INFLUENCE_SHARES_CORRUPTION not in (red.competences, green.competences)
    assert any("secretly draws" in step for step in play.steps)


def test_a_real_archenemy_card_that_another_holds_is_still_on_offer():
    play = opening(own_archenemies=True).click(GREEN, list(INFLUENCE_SHARES_CORRUPTION))
    assert (play.question.seat, play.lit) == (BLUE, {RED, BLUE, GREEN})
