"""Whole games between BOTs, with the app holding the tiles and the deck."""

from contextlib import closing
from functools import cache

import pytest

from plancia.games.river.rules import RULES
from plancia.match.match import Match
from plancia.simulate import simulate
from tests.support.river import FACTS, opening, seated

TILES = {2: (12, 9), 3: (14, 11), 4: (16, 13)}
SEEDS = range(1, 9)
every_table = pytest.mark.parametrize("bots", TILES)


@cache
def games(bots):
    return [opening(bots, 0, seed=seed).proceed() for seed in SEEDS]


@cache
def lines(bots):
    return [simulate(RULES, FACTS, seed, bots) for seed in SEEDS]


@every_table
def test_seats_play_in_order_and_each_other_seat_once_after_the_last_tile(bots):
    for play, line in zip(games(bots), lines(bots), strict=True):
        seats = [turn.seat for turn in play.turns if turn.seat is not None]
        assert line["finished"]
        assert seats == [turn % bots for turn in range(line["turns"])]
        assert seats[-bots] == play.game.ended_by
        after = play.steps[play.steps.index("last-round") :]
        assert after.count("sail") + after.count("sail-round") == bots - 1


@every_table
def test_no_tile_is_lost_or_used_twice(bots):
    for play in games(bots):
        game = play.game
        built = [building.tile for building in game.buildings.values() if building.markers]
        tiles = built + game.discarded_tiles + [slot.tile for slot in game.row]
        eras = [FACTS.tile(tile).era for tile in set(tiles)]
        assert ((eras.count(1), eras.count(2)), len(tiles), play.stacks) == (TILES[bots], sum(TILES[bots]), (0, 0))
        assert sum(score["built"] for score in play.scores) == len(built)
        assert play.steps.count("emperor") == 1


@every_table
def test_each_turn_draws_one_card_and_the_deck_is_shuffled_only_when_empty(bots):
    for play, line in zip(games(bots), lines(bots), strict=True):
        draws = [step for step in play.steps if step in ("deliver", "discard-named", "reshuffle")]
        assert len(draws) - draws.count("reshuffle") == line["turns"]
        assert [*draws, "reshuffle"].index("reshuffle") == min(30, line["turns"])


@every_table
def test_the_breakdown_adds_up_and_names_the_winners(bots):
    for play, line in zip(games(bots), lines(bots), strict=True):
        best = max(seat["score"] for seat in line["seats"])
        for bot, seat in zip(play.game.seats, line["seats"], strict=True):
            parts = seat["breakdown"]
            assert set(parts) == {"play", "regions", "customers", "goods", "score", "built", "deliveries", "goods_held"}
            assert (
                seat["score"]
                == parts["score"]
                == parts["play"] + parts["regions"] + parts["customers"] + parts["goods"]
            )
            assert (parts["play"], parts["deliveries"]) == (bot.vp, len(bot.customers))
            assert (parts["goods"], parts["goods_held"]) == (2 * min(bot.goods.values()), sum(bot.goods.values()))
            assert seat["winner"] == (seat["score"] == best)


@every_table
def test_a_turn_asks_for_one_card_and_for_a_tile_only_if_it_builds(bots):
    for line in lines(bots):
        built = sum(seat["breakdown"]["built"] for seat in line["seats"])
        assert line["questions"] == line["turns"] + built <= 2 * line["turns"]


def test_undo_across_a_shuffle_brings_up_the_same_cards_and_dice(tmp_path):
    with closing(Match.create(tmp_path / "game.plancia", RULES, seated(4, 0), seed=1)) as match:

        def play_on(turns):
            return [(match.answer(True).events, match.scene().latest.after) for _ in range(turns)]

        play_on(2 + 28)
        checkpoint, before = match.file.cursor, match.scene().latest.after
        first = play_on(5)
        assert "river.step.reshuffle" in [event.text.key for events, _ in first for _, event in events]
        match.go_to(checkpoint)
        assert match.scene().latest.after == before
        assert play_on(5) == first
