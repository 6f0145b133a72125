"""Games that release 1 finished, each with `plancia simulate GAME --save-to`, have their results, chart and rematch."""

import lzma
from contextlib import closing
from pathlib import Path

import pytest

from plancia.match.log import check
from plancia.match.match import Match
from plancia.match.rematch import create_rematch
from plancia.match.results import read_results
from plancia.match.score_history import round_ends
from plancia.storage import library

PRINTED_BY_RELEASE_1 = {
    "river": [("", 112, True), ("", 89, False)],
    "power": [("easy", 1, False), ("random", 0, False), ("easy", 4, True)],
    "europa": [("normal", 159, True), ("normal", 45, False)],
}


@pytest.mark.parametrize("game", PRINTED_BY_RELEASE_1)
def test_a_finished_game_is_in_the_record_and_can_be_charted_and_played_again(game):
    path = library.new_game_path(game)
    path.write_bytes(lzma.decompress(Path(__file__).with_name(f"{game}-v1-finished.plancia.xz").read_bytes()))
    [found] = read_results(library.saved_games()).games
    assert [(seat.level, seat.score, seat.winner) for seat in found.result.seats] == PRINTED_BY_RELEASE_1[game]
    with closing(Match.open(path)) as match:
        ends = round_ends(match.log)
        assert [end.round for end in ends] == list(match.log.rounds())[:-1]
        assert all(standing.total is not None for end in ends for standing in end.standings)
        create_rematch(match.log, rematch := library.new_game_path(game))
    assert check(rematch) == 1
