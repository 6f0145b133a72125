"""The list of steps is one widget, and each row still answers the mouse, the keyboard and a screen reader."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from plancia.ui.i18n import say
from plancia.ui.play.step_list import StepButton, StepList
from plancia.ui.style.appearance import look
from tests.support.keyboard import tab_stops
from tests.support.player import CTRL, NO_MODIFIER, Key, settle

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def setting_up(launch, river_file):
    """A player before the first steps of a game, with two of them that a click would tick."""
    player = launch(river_file("river.ask.page.board"), catches_up=False)
    rows = [row for row in player.screen.steps.rows if player.height_in_sight(row) == row.rect.height()]
    for row in rows[:2]:
        if row.folded:
            player.click_step(row)
    return player, *rows[:2]


@pytest.fixture
def on_path(launch, europa_file):
    """A player who has the path listed, with its last answer that can be changed and has a reason."""

    def has_reasoned_answer(match):
        record = match.scene().latest
        return any(step.event.path and step.event.why and step not in record.rolled for step in record.steps)

    player = launch(europa_file(has_reasoned_answer))
    player.click(player.screen.steps.footer.details)
    rows = player.screen.steps.rows
    return player, next(row for row in reversed(rows) if row.can_change and row.line.event.path and row.line.event.why)


def badge_of(player, row):
    corner = row.rect.topLeft()
    return player.screen.steps.list.mapTo(player.window, corner + (row.rect.center() - corner) / 8)


def names_read(steps):
    face = QAccessible.queryAccessibleInterface(steps)
    return [face.child(at).text(QAccessible.Text.Name) for at in range(face.childCount())]


def test_a_double_click_ticks_a_step_once(setting_up):
    player, row, _ = setting_up
    QTest.mouseDClick(player.window.windowHandle(), LEFT, NO_MODIFIER, badge_of(player, row))
    assert row.ticked


def test_a_right_click_ticks_nothing(setting_up):
    player, row, _ = setting_up
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.RightButton, NO_MODIFIER, badge_of(player, row))
    assert not row.ticked


def test_a_press_that_is_released_on_another_step_ticks_neither(setting_up):
    player, first, second = setting_up
    QTest.mousePress(player.window.windowHandle(), LEFT, NO_MODIFIER, badge_of(player, first))
    QTest.mouseRelease(player.window.windowHandle(), LEFT, NO_MODIFIER, badge_of(player, second))
    assert not first.ticked and not second.ticked


def test_pointing_at_an_answer_lights_its_link_and_gives_its_reason(on_path):
    player, row = on_path
    steps = player.screen.steps.list
    at_rest = steps.grab(row.rect).toImage()
    QTest.mouseMove(player.window.windowHandle(), badge_of(player, row))
    assert steps.grab(row.rect).toImage() != at_rest
    assert steps.toolTip() == row.tip != "" and steps.cursor().shape() == Qt.CursorShape.PointingHandCursor
    QTest.mouseMove(player.window.windowHandle(), player.screen.bar.rect().center())
    assert steps.grab(row.rect).toImage() == at_rest


def test_tab_reaches_an_answer_and_enter_changes_it(on_path):
    player, row = on_path
    assert not player.screen.steps.findChildren(StepButton)
    next(stop for stop in tab_stops(player) if isinstance(stop, StepButton) and stop.row is row)
    player.press(Key.Key_Return)
    assert player.scene.question.text == row.line.event.text.values["question"]


def test_tab_reaches_just_the_steps_with_a_link_and_enter_unfolds_a_reason(launch, river_file):
    player = launch(river_file("river.ask.person", round=5), size=(1280, 720))
    linked = [row for row in player.screen.steps.rows if row.folded or row.can_change]
    assert [stop.row for stop in tab_stops(player) if isinstance(stop, StepButton)] == linked
    stop = next(stop for stop in tab_stops(player) if isinstance(stop, StepButton) and stop.row.folded)
    height = stop.height()
    player.press(Key.Key_Return)
    assert not stop.row.folded and stop.height() > height and stop.geometry() == stop.row.rect


def test_a_screen_reader_gets_each_step_with_its_reason_in_the_language_in_force(launch, river_file, screen_reader):
    player = launch(river_file("river.ask.card"))
    steps, before = player.screen.steps.list, player.steps
    player.type("n")
    assert names_read(steps) == player.steps != before
    look().set_language("it")
    settle()
    assert names_read(steps) == [say(row.line.event.text) for row in steps.rows]
    reasoned = [button for button in steps.findChildren(StepButton) if button.row.line.event.why]
    assert reasoned and all(say(b.row.line.event.why[0])[1:] in b.accessibleDescription() for b in reasoned)


def test_a_reader_started_in_mid_game_finds_the_steps_and_the_log(launch, river_file, screen_reader):
    screen_reader.running = False
    player = launch(river_file(round=3))
    screen_reader.running = True
    player.press(Key.Key_L, CTRL)
    turns = player.dialog.findChildren(StepList)
    assert turns and all(names_read(steps) == [row.name for row in steps.rows] for steps in turns)
    player.press(Key.Key_Escape)
    assert names_read(player.screen.steps.list) == player.steps != []


def test_an_answer_can_be_changed_from_the_log(on_path):
    player, listed = on_path
    player.press(Key.Key_L, CTRL)
    rows = [row for steps in player.dialog.findChildren(StepList) for row in steps.rows]
    [row] = [row for row in rows if row.line.step == listed.line.step]
    player.click_step(row, where=row.rect.topLeft() + (row.rect.center() - row.rect.topLeft()) / 8)
    assert player.dialog is None and player.scene.question.text == row.line.event.text.values["question"]
