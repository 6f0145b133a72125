"""A move once ticked stays so, until it is undone and ordered again."""

import pytest

from plancia.engine.questions import Proceed, YesNo
from plancia.storage import folders
from plancia.storage.ticks import MAX_GAMES, MAX_TICKS, StepId, load_ticks, save_ticks


def ticks(player):
    return {(row.line.step.checkpoint, row.line.number): row.ticked for row in moves(player)}


def moves(player):
    return [row for row in player.screen.steps.rows if row.line.event.move and row.line.step]


def tick(player, row):
    """The first click on a folded step only unfolds it."""
    for _ in range(1 + row.folded):
        player.click_step(row, where=row.rect.topLeft() + (row.rect.center() - row.rect.topLeft()) / 8)


def reopened(player, launch):
    """A zoom does the same: it closes the window and opens the game in a new one."""
    path = player.path
    player.leave()
    return launch(path)


def ends_a_turn(match):
    """Whether moves have just ended a turn, and the next bot's will open with a Yes or No that orders none on No."""
    outcome, run = match.outcome, match.log.runner.run
    if not isinstance(outcome.question, Proceed) or not any(event.move for event in match.scene().fresh_events):
        return False
    opened = run(outcome.position, [outcome.answer(True)])
    if not (opened.turns and isinstance(opened.question, YesNo)):
        return False
    answered = run(opened.position, [opened.answer(False)])
    return all(event.is_answer for _, event in opened.events + answered.events)


@pytest.fixture
def second_bot(launch, europa_file):
    """The next bot's turn was started, answered Yes, undone and answered No. Also gives the first bot's ticks."""
    player = launch(europa_file(ends_a_turn))
    player.go_on()
    done = ticks(player)
    assert done and all(done.values())
    player.type("y")
    player.undo()
    player.type("n")
    return player, done


def test_the_previous_bots_moves_stay_ticked_after_an_undo_and_a_different_answer(second_bot):
    player, done = second_bot
    assert done.items() <= ticks(player).items()


def test_they_stay_ticked_in_the_reopened_game_unless_the_tick_was_taken_back(second_bot, launch):
    player, done = second_bot
    player = reopened(player, launch)
    assert done.items() <= ticks(player).items()
    tick(player, moves(player)[0])
    assert not moves(reopened(player, launch))[0].ticked


@pytest.mark.parametrize("game", ["river", "europa", "power"])
def test_a_tick_by_hand_outlasts_a_reopening_and_leaves_the_game_file_alone(launch, game_file, game):
    player = launch(game_file(game, lambda match: any(event.move for event in match.scene().fresh_events)))
    path, before = player.path, player.path.read_bytes()
    tick(player, moves(player)[-1])
    assert path.read_bytes() == before
    ticked = ticks(player)
    assert sum(ticked.values()) == 1 and ticks(reopened(player, launch)) == ticked


def test_a_tick_is_written_without_waiting_for_the_window_to_close(launch, river_file, qtbot):
    player = launch(river_file())
    tick(player, moves(player)[-1])
    qtbot.waitUntil((folders.data() / "ticks.json").exists, timeout=30_000)


def test_redo_keeps_a_tick_but_a_move_that_is_ordered_again_is_to_do_again(launch, river_file):
    player = launch(river_file("river.ask.page.board"))
    player.go_on()
    tick(player, moves(player)[-1])
    ticked = ticks(player)
    player.undo()
    player.redo()
    assert moves(player)[-1].ticked
    player.undo()
    player.go_on()
    assert max(ticks(player)) == max(ticked) and not moves(player)[-1].ticked


def test_another_game_with_the_same_steps_has_no_ticks(launch, river_file):
    player = launch(river_file())
    tick(player, moves(player)[-1])
    player.leave()
    assert not moves(launch(river_file()))[-1].ticked


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b'{"a": [[1]]}', b"[" * 100_000])
def test_a_damaged_file_of_ticks_is_replaced(home, content):
    home.mkdir()
    (home / "ticks.json").write_bytes(content)
    assert load_ticks("a") == {}
    save_ticks("a", {StepId(1, 2): True})
    assert load_ticks("a") == {StepId(1, 2): True}


def test_the_latest_ticks_of_the_latest_games_are_kept():
    many = {StepId(100_000 - n, 2**32 - 1): False for n in range(MAX_TICKS + 1)}
    for game in range(MAX_GAMES + 1):
        save_ticks(str(game), many)
    assert load_ticks("0") == {}
    assert many.keys() - load_ticks("1").keys() == {StepId(100_000 - MAX_TICKS, 2**32 - 1)}
