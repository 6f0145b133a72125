"""Seats and the table's layout, dealt by the app or told by the player (R1 to R4)."""

import pytest

from plancia.engine.text import UserError
from plancia.games.river.setup import Player, new_game
from tests.support.river import ANNA, BOT, opening

LAYOUTS = {2: ({3, 7, 11, 14, 22, 23}, (8, 9)), 3: ({3, 11, 22}, (10, 11)), 4: (set(), (12, 13))}


def laid_out(*seats, **details):
    return opening(*seats, **details).answer(True, True)


@pytest.mark.parametrize(
    ("bots", "people", "setting", "players"),
    [
        (1, 1, 0, 2),
        (2, 0, 0, 2),
        (1, 2, 0, 3),
        (2, 1, 0, 3),
        (1, 3, 0, 4),
        (3, 1, 0, 4),
        (1, 1, 3, 3),
        (1, 1, 4, 4),
        (2, 2, 3, 4),
    ],
)
def test_the_player_count_sets_the_starting_tiles_and_the_stacks(bots, people, setting, players):
    play = laid_out(bots, people, setup_players=setting)
    tiles = {shore: building.tile for shore, building in play.game.buildings.items()}
    assert {tiles.pop(shore) for shore in (6, 17, 29)} == {47, 48, 49}
    assert (set(tiles), play.stacks) == LAYOUTS[players]
    assert set(tiles.values()) <= set(range(41, 47))
    assert (play.row, play.markers) == ((1, 1, 1, 1), {})


def test_a_bot_starts_first_with_goods_and_dice_and_nothing_else():
    play = laid_out()
    assert (play.goods, play.bot.vp, play.influence, play.bot.customers) == ((1, 1, 1), 0, {}, [])
    assert (len(play.bot.dice), play.asking, play.game.active, play.game.round) == (3, "bot-turn", BOT, 1)
    assert play.anna.dice == []


def test_the_checklist_says_what_differs_with_a_bot():
    log = laid_out().log
    for words in ("3–4 player side", "no Koku", "no customer cards", "no Sun and Moon", "three ordinary dice"):
        assert words in log


def test_bots_sit_first_and_count_for_the_peoples_koku():
    players = [
        Player("Anna", "crab", False),
        Player("Z", "crane", True),
        Player("Ugo", "mantis", False),
        Player("A", "scorpion", True),
    ]
    assert [seat.name for seat in new_game(players).seats] == ["Z", "A", "Anna", "Ugo"]
    log = laid_out(2, 2).log
    assert "Anna takes the Mantis clan, 9 Koku" in log
    assert "Bruno takes the Crane clan, 10 Koku" in log


def test_what_the_app_deals_covers_every_possibility():
    games = [laid_out(seed=seed).game for seed in range(60)]
    for seat in (BOT, ANNA):
        assert {game.seats[seat].ships[0] for game in games} == set(range(2, 8))
        assert {game.seats[seat].ships[1] for game in games} == set(range(9, 15))
    assert all(sorted(game.region_tiles.values()) == [1, 2, 3, 4, 5, 6] and len(game.masteries) == 3 for game in games)
    assert {kind for game in games for kind in game.masteries} == {"air", "courts", "earth", "fire", "void", "water"}
    assert {game.region_tiles[1] for game in games} == set(range(1, 7))
    assert {game.buildings[6].tile for game in games} == {47, 48, 49}


def test_a_table_laid_out_by_the_player_is_told_and_the_last_of_a_set_follows():
    play = opening(app_lays_out=False, app_rolls=False).answer(["air", "void", "earth"], "49", "47")
    assert len(play.options) == 3  # of each pair of like starting tiles, one
    play.answer("45", "46", "41", "42", True, "space:7", "space:9", True, [1, 6], [3, 2, 1])
    tiles = {shore: building.tile for shore, building in play.game.buildings.items()}
    assert tiles == {6: 49, 17: 47, 29: 48, 3: 45, 7: 46, 11: 41, 14: 42, 22: 43, 23: 44}
    assert (list(play.game.masteries), play.game.region_tiles) == (["air", "void", "earth"], {})
    assert (play.anna.ships, play.bot.ships, play.bot.dice, play.asking) == ([7, 9], [2, 14], [3, 2, 1], "bot-turn")


@pytest.mark.parametrize(
    ("players", "error"),
    [
        ([("A", "crab", True)], "seats"),
        ([(name, "crab", True) for name in "ABCDE"], "seats"),
        ([("A", "crab", False), ("B", "crane", False)], "no-bot"),
        ([("A", "crab", True), ("B", "crab", False)], "same-clan"),
        ([("Anna", "crab", True), (" anna\n", "crane", False)], "same-name"),
        ([("A", "crab", True), ("  ", "crane", False)], "name-length"),
        ([("A", "crab", True), ("B" * 41, "crane", False)], "name-length"),
    ],
)
def test_impossible_tables_are_refused(players, error):
    with pytest.raises(UserError, match=rf"\.{error}'"):
        new_game([Player(*player) for player in players])
