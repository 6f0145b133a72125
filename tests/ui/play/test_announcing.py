"""What a screen reader hears of a game."""

import pytest
from PySide6.QtGui import QAccessible

from plancia.ui.i18n import say
from plancia.ui.play import screen
from plancia.ui.style.appearance import look
from tests.support.player import Key, settle


@pytest.fixture
def heard(monkeypatch):
    messages = []

    class Listening:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: messages.append(event.message()))

    monkeypatch.setattr(screen, "QAccessible", Listening)
    return messages


def test_new_steps_and_then_the_new_question_are_announced_once(launch, river_file, heard):
    player = launch(river_file("river.ask.card"))
    heard.clear()
    player.type("n")
    look().changed.emit()
    settle()
    [message] = heard
    fresh = [say(event.text) for event in player.scene.fresh_events]
    *steps, question = message.splitlines()[: len(fresh) + 1]
    assert fresh and (sorted(steps), question) == (sorted(fresh), say(player.scene.question.text))


def figures_read(player):
    board = QAccessible.queryAccessibleInterface(player.screen.board)
    return [board.child(at).text(QAccessible.Text.Name) for at in range(board.childCount())]


def test_a_board_gives_its_figures_as_named_buttons(launch, river_file, screen_reader):
    player = launch(river_file(round=3))
    assert f"BOT · Victory points: {player.state.seats[0].vp}" in figures_read(player)


def test_a_reader_started_in_mid_game_finds_the_figures_on_coming_back_to_the_window(launch, river_file, screen_reader):
    screen_reader.running = False
    player = launch(river_file(round=3))
    screen_reader.running = True
    player.window.menus.actions["about"].trigger()
    settle()
    player.press(Key.Key_Escape)
    assert f"BOT · Victory points: {player.state.seats[0].vp}" in figures_read(player)
