"""A tooltip is well punctuated, whatever its place's description ends in."""

import re

import pytest

from tests.support.damage import sample


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_tooltip_of_a_board_has_two_full_stops(launch, screen_reader, game, tmp_path, language):
    player = launch(sample(game, tmp_path), language=language)
    player.screen.board.grab()
    tips = [button.target.tip for button in player.screen.board.buttons.values()]
    assert len(tips) > 10
    assert [tip for tip in tips if re.search(r"[.?!…]\.", tip)] == []
