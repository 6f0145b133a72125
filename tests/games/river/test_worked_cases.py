"""Seven mistakes once made in a digital edition of the game."""

import pytest

from tests.support.river import ANNA, BOT, FACTS, card, played_out, position


def test_what_space_7_touches():
    buildings = {11: 45, 14: 43, 12: (7, ANNA), 16: (15, ANNA)}
    play = position(ships=(4, 10), sail=3, buildings=buildings).bot_turn()
    assert (play.bot.ships, play.influence, play.goods, play.bot.vp) == ([7, 10], {3: 2, 4: 2}, (3, 1, 2), 0)
    assert "Anna collects 2 Koku and 1 Favour" in play.log


def test_the_row_slides_before_it_fills():
    play = position(bots=2, people=0, ships=(12, 13), build=6, sail=3, buildings={30: 41})
    for slot, tile in zip(play.game.row, (1, 7, 13, 19), strict=True):
        slot.tile = tile
    # A stack has no order until it is drawn from, so all but the tiles and the card to come are put out of it.
    play.game.discarded_tiles = [tile for tile in range(1, 25) if tile not in (1, 7, 13, 19, 2, 8)]
    play.game.discarded_customers = [c.id for c in FACTS.customers if c.id != card("elder 2")]
    play.bot_turn()
    assert (play.markers, play.game.buildings[27].tile, play.game.discarded_tiles[-1]) == ({27: [BOT]}, 1, 7)
    assert (play.bot.ships, play.bot.vp, play.influence, play.goods) == ([1, 13], 1, {6: 1}, (2, 1, 1))
    assert [slot.tile for slot in play.game.row] in ([13, 19, 2, 8], [13, 19, 8, 2])


def test_two_markers_are_one_building():
    play = position(masteries=["earth"], buildings={2: (5, BOT), 8: (4, BOT)}).bot_turn(draws="monk 1")
    assert (play.bot.vp, play.markers, play.game.masteries) == (2, {2: [BOT, BOT], 8: [BOT]}, {"earth": []})
    assert play.answer("space:1").bot.vp == 4


def test_artisans_and_merchants_round_down_each_by_its_own_count():
    play = played_out(customers=["artisan 1", "artisan 2", "merchant 1"], goods=(5, 4, 2))
    bot, anna = play.count(customers=["artisan 3", "artisan 4", "merchant 2"]).answer([0, 14]).scores
    assert (bot["customers"], bot["goods"], anna["customers"]) == (15, 4, 11)


@pytest.mark.parametrize(("influence", "vp"), [(2, 5), (0, 0)])
def test_a_distant_second_place(influence, vp):
    play = played_out(influence={2: influence}).count(influence={2: 14})
    assert [score["regions"] for score in play.scores] == [vp, 9]


@pytest.mark.parametrize(
    ("owned", "builds", "claims", "vp"),
    [((1, 7, 13), 20, {"earth": [], "water": [ANNA, BOT]}, 5), ((1, 3), 2, {"earth": [BOT], "water": [ANNA]}, 7)],
)
def test_earth_is_not_water(owned, builds, claims, vp):
    buildings = {shore: (tile, BOT) for shore, tile in enumerate(owned, start=1)}
    play = position(people=2, build=5, masteries={"earth": [], "water": [ANNA]}, buildings=buildings)
    assert (play.bot_turn(tile=builds).game.masteries, play.bot.vp) == (claims, 1 + vp)


def test_noble_5_does_not_change_a_bots_die():
    play = position(ships=(10, 12), royal=10, customers=["noble 5"], sail=6).bot_turn()
    assert (play.bot.ships, play.stacks) == ([2, 12], (7, 9))


def test_noble_5_never_takes_a_persons_ship_seven_spaces():
    def sailed(landing):
        return position(active=ANNA, person_ships=(10, 12)).answer(f"space:{landing}")

    assert [sailed(landing).answer("0").anna.ships for landing in (1, 2)] == [[1, 12], [2, 12]]
    assert [sailed(landing).anna.ships for landing in (11, 3)] == [[11, 12], [10, 3]]
