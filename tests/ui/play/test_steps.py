"""The turn panel: no move goes unseen, and each step leads to its path and its rule."""

from dataclasses import replace
from random import Random

import pytest

from plancia.engine.position import Interrupt
from plancia.engine.questions import Proceed
from plancia.engine.rules import Errand
from plancia.engine.text import text
from plancia.ui.i18n import say, tr
from plancia.ui.rules_reference.dialog import RulesDialog
from tests.support.player import CTRL, Key, settle


def on_path(match):
    return [step for step in match.scene().latest.steps if step.event.path]


def mid_turn(match):
    given = {step.event.known is None for step in on_path(match)}
    return given == {True, False} and match.outcome.question.path and match.scene().latest.has_instructions


def test_space_shows_the_hidden_moves_before_it_goes_on(launch, river_file):
    player = launch(river_file("river.ask.page.board"), size=(1024, 640), catches_up=False)
    token, rows, shown = player.scene.token, list(player.screen.steps.rows), set()
    assert player.screen.prompt.entry.main_button.accessibleName() == tr("steps.more", n=player.screen.steps.unread)
    for _ in range(len(rows) + 1):
        if player.scene.token == token:
            shown |= {row for row in rows if player.height_in_sight(row) >= row.rect.height() - 8}
            player.press(Key.Key_Space)
    assert player.scene.token != token
    assert {row for row in rows if row.line.event.move} <= shown


def test_moves_never_in_sight_stay_listed_until_they_have_been(launch, europa_file):
    player = launch(europa_file(lambda match: True, seats=6), size=(1280, 720), catches_up=False)
    panel, controller = player.screen.steps, player.window.session.controller
    first, last = player.steps[0], [row.name for row in panel.rows if row.line.event.move][-1]

    def answer():
        controller.answer(player.scene.token, player.scene.question.random_answer(Random(1)))
        settle()

    while player.scene.latest.number == 1 or not player.scene.latest.has_instructions:
        answer()
    assert last in player.steps and first not in player.steps
    assert panel.rows[0].caption == text("steps.checklist")
    player.read_steps()
    answer()
    assert last not in player.steps


def test_a_turn_without_steps_yet_shows_the_one_before(launch, europa_file):
    def bare(match):
        return match.scene().latest.number > 3 and not match.scene().latest.has_instructions

    player = launch(europa_file(bare))
    assert player.steps
    assert all(row.line.step.turn < player.scene.latest.number for row in player.screen.steps.rows)


def test_the_path_is_hidden_until_asked_for_and_any_answer_can_be_changed(launch, europa_file):
    player = launch(europa_file(mid_turn))
    panel, match = player.screen.steps, player.window.session.match
    path, asked = on_path(match), player.scene.question
    assert say(asked.topic) in player.reads(player.screen.prompt)
    assert not any(row.line.event.path for row in panel.rows)
    player.push("steps.details")
    assert [row.line.step for row in panel.rows if row.line.event.path] == path
    for step in path:
        [row] = [row for row in panel.rows if row.line.step == step]
        if not row.line.rolled:
            player.click_step(row)
            assert player.scene.question.text == step.event.text.values["question"]
            player.press(Key.Key_Escape)
            assert player.scene.question == asked
    player.press(Key.Key_L, CTRL)
    assert say(path[0].event.text) in player.reads(player.dialog)


def test_the_apps_dice_are_not_taken_for_the_players_answers(launch, europa_file):
    player = launch(europa_file(lambda match: match.scene().latest.rolled))
    player.click(player.screen.steps.footer.details)
    row = next(row for row in player.screen.steps.rows if row.line.rolled)
    token = player.scene.token
    player.click_step(row)
    assert player.scene.token == token


def test_a_step_the_question_and_the_menu_open_the_rules(launch, europa_file):
    player = launch(europa_file(mid_turn))
    row = next(row for row in player.screen.steps.rows if not row.rule_rect().isEmpty())
    player.click_step(row, where=row.rule_rect().center().toPoint())
    assert (player.dialog.rule, row.ticked) == (row.line.event.rule, False)
    player.press(Key.Key_Escape)
    player.push("prompt.rule", rule=text(player.scene.question.rule))
    assert player.dialog.rule == player.scene.question.rule
    player.press(Key.Key_Escape)
    player.press(Key.Key_R, CTRL)
    assert isinstance(player.dialog, RulesDialog)


def test_several_errands_share_one_button(launch, europa_file):
    player = launch(europa_file())
    errand = next(errand for errand in player.scene.errands if not errand.heading)
    player.screen.show_scene(replace(player.scene, errands=[Errand(text("answer.no"), Interrupt("")), errand]), [])
    settle()
    player.push("steps.tools")
    player.choose_from_menu(errand.label.key)
    assert player.scene.can_cancel


def test_the_board_shows_the_bot_that_is_asked_about(launch, europa_file):
    player = launch(europa_file(mid_turn, seats=3))
    other = (player.scene.status.active + 1) % 3
    question = Proceed(text=text("answer.no"), topic=text("answer.no"), action=text("answer.no"), seat=other)
    player.screen.show_scene(replace(player.scene, question=question), [])
    assert f"spent:{other}" in player.screen.board.buttons


def test_a_finished_turn_keeps_its_own_heading_and_is_ticked_once_shown(launch, europa_file):
    player = launch(europa_file(lambda match: match.scene().latest.turn.round))
    panel, controller, random = player.screen.steps, player.window.session.controller, Random(1)
    for _ in range(200):
        player.read_steps()
        shown = [row.line for row in panel.rows]
        controller.answer(player.scene.token, player.scene.question.random_answer(random))
        settle()
        latest = player.scene.latest
        assert not any(row.ticked for row in panel.rows if row.line.step.checkpoint >= player.scene.checkpoint)
        if latest.steps and [row.line for row in panel.rows] == shown and shown[-1].turn != latest.turn.title:
            break
    else:
        pytest.fail("no turn began with hidden answers alone")
    [told] = [record for record in player.scene.earlier if record.number == shown[-1].turn_number]
    assert say(told.headline or told.turn.title) in player.reads(panel)
    assert say(latest.turn.title) not in player.reads(panel)
    assert all(row.ticked for row in panel.rows if row.line.event.move)
    assert any(row.ticked for row in panel.rows)
    player.click(panel.footer.details)
    assert [row.caption for row in panel.rows if row.caption][-2:] == [shown[-1].turn, latest.turn.title]


def test_the_path_opens_at_its_newest_line(launch, europa_file):
    player = launch(europa_file(lambda match: len(on_path(match)) > 9), size=(1280, 720))
    panel = player.screen.steps
    player.click(panel.footer.details)
    newest = [row for row in panel.rows if row.line.event.path][-1]
    assert panel.area.verticalScrollBar().maximum() > 0
    assert player.height_in_sight(newest) >= newest.rect.height() - 8


@pytest.mark.parametrize(("count", "rows"), [(150, 150), (151, 1)])
def test_a_jump_too_far_back_to_retrace_says_so_in_one_line(launch, river_file, count, rows):
    player = launch(river_file())
    player.screen.show_scene(player.scene, [text("seat.name", name=str(n)) for n in range(count)])
    assert len(player.steps) == rows and player.steps[-1].startswith("149" if rows > 1 else "151 things")
