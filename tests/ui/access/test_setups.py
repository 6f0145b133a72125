"""Setup screens: their choices by keyboard, and their drafts."""

import pytest
from PySide6.QtGui import QAccessible

from plancia.games import GAMES
from plancia.ui.controls.segmented_control import SegmentedControl
from tests.support.keyboard import tab_stops
from tests.support.player import Key
from tests.support.tour import tour, visible


@pytest.mark.parametrize("game", GAMES)
def test_the_arrows_reach_every_choice_of_every_group(launch, game):
    player, tried = launch(), 0
    for _, top in tour(player, game, answers=0):
        if player.window.session:
            break
        for stop in tab_stops(player):
            group = stop.parentWidget()
            if (
                isinstance(group, SegmentedControl)
                and stop in group.buttons.values()
                and not hasattr(group, "next_button")
            ):
                assert QAccessible.queryAccessibleInterface(stop).role() == QAccessible.Role.RadioButton
                before, offered, met = group.current, {c for c, b in group.buttons.items() if b.isEnabled()}, set()
                for _ in offered:
                    player.press(Key.Key_Right)
                    met.add(group.current)
                assert met == offered
                group.buttons[before].click()
                tried += 1
        assert all(
            button.height() >= 44
            for group in visible(top, SegmentedControl)
            for button in group.buttons.values()
            if button.isVisible()
        )
    assert tried > 2


@pytest.mark.parametrize("game", ["river", "europa"])
def test_a_setup_outlives_the_window(launch, game):
    player = launch()
    player.window.set_up(game)
    player.screen.roller.buttons["table"].click()
    player.leave()
    player = launch()
    player.window.set_up(game)
    assert player.screen.roller.current == "table"
