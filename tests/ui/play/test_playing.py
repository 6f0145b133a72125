"""What a player does at the game screen, and the slips that hands make."""

import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QContextMenuEvent, QKeyEvent

from plancia.ui.i18n import tr
from plancia.ui.system import keep_awake
from tests.support.player import CTRL, NO_MODIFIER, Key, settle

PERSON, BOT_TURN, CARD = "river.ask.person", "river.ask.bot-turn", "river.ask.card"


def stored(player):
    file = player.window.session.match.file
    return file.cursor, file.last


def lit_places(player, kind):
    return [o.place for o in player.scene.question.options if o.place.startswith(kind) and not o.unlikely]


def put_ships(player, first, second):
    player.window.session.controller.correct("ships:1", [[first, second]])
    settle()


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_Escape])
def test_no_key_skips_a_persons_turn(launch, river_file, key):
    player = launch(river_file(PERSON))
    before = stored(player)
    player.press(key)
    assert (player.asked, stored(player)) == (PERSON, before)


def test_a_bots_turn_is_one_key_when_the_app_holds_the_stacks(launch, river_file):
    player = launch(river_file(bots=2, people=()))
    player.press(Key.Key_Space)
    assert (player.asked, player.state.active) == (BOT_TURN, 1)


def test_a_delivery_is_one_click(launch, river_file):
    player = launch(river_file(PERSON))
    player.pick("delivery")
    assert player.asked == BOT_TURN


def test_a_sail_that_only_one_ship_can_make_is_one_click(launch, river_file):
    player = launch(river_file(PERSON))
    put_ships(player, 2, 9)
    player.click_place("space:5")
    assert (player.asked, player.state.seats[1].ships) == (BOT_TURN, [5, 9])


def test_a_sail_that_either_ship_can_make_is_two_clicks(launch, river_file):
    player = launch(river_file(PERSON))
    put_ships(player, 2, 13)
    tiles = player.state.stacks[1]
    player.click_place("space:3")
    player.click_place("space:13")
    assert (player.asked, player.state.seats[1].ships) == (BOT_TURN, [2, 3])
    assert player.state.stacks[1] == tiles - 1  # the journey took a tile


def test_the_apps_choice_of_ship_can_be_overruled(launch, river_file):
    player = launch(river_file(PERSON))
    put_ships(player, 2, 9)
    player.click_place("space:5")
    player.click_step(next(row for row in player.screen.steps.rows if row.can_change))
    assert player.asked == "river.ask.which-ship"
    player.click_place("space:9")
    assert player.state.seats[1].ships == [2, 5]


def test_a_build_is_a_shore_and_a_picture(launch, river_file):
    player = launch(river_file(PERSON))
    player.click_place("shore:4")
    tile = int(player.scene.question.options[0].id)
    player.pick(tile)
    assert (player.asked, player.state.buildings[4].tile, player.state.buildings[4].markers) == (BOT_TURN, tile, [1])


def test_a_build_by_keyboard_alone(launch, river_file):
    player = launch(river_file(PERSON))
    player.press(Key.Key_Down)
    player.press(Key.Key_Left)
    shore = next(place for place, button in player.screen.board.buttons.items() if button.hasFocus())
    assert shore in lit_places(player, "shore")
    player.press(Key.Key_Return)
    second_market = [option.id for option in player.scene.question.options if option.group == "market"][1]
    player.type("22")
    assert player.state.buildings[int(shore.removeprefix("shore:"))].tile == int(second_market)


def test_escape_drops_a_half_entered_build(launch, river_file):
    player = launch(river_file(PERSON))
    player.click_place("shore:4")
    player.press(Key.Key_Escape)
    assert player.asked == PERSON
    assert 4 not in player.state.buildings


def test_a_person_claims_a_mastery_in_one_click_before_or_after_the_action(launch, river_file):
    player = launch(river_file(PERSON, bots=2))
    first, second = list(player.state.masteries)[:2]
    player.push(f"river.mastery.{first}")
    assert player.asked == PERSON
    player.pick("delivery")
    player.push(f"river.mastery.{second}")
    assert (player.state.masteries[first], player.state.masteries[second]) == ([2], [2])


def test_a_missed_build_advances_the_stack_and_keeps_the_open_question(launch, river_file):
    player = launch(river_file(CARD, round=2))
    before = player.state
    player.push("steps.tools")
    player.choose_from_menu("river.add-missed")
    shore = lit_places(player, "shore")[0]
    player.click_place(shore)
    player.pick(player.scene.question.options[0].id)
    assert player.state.stacks[1] == before.stacks[1] - 1
    assert (player.asked, player.state.round, player.state.seats[0]) == (CARD, 2, before.seats[0])


def test_a_double_click_answers_one_question(launch, river_file):
    player = launch(river_file(bots=3, people=()))
    cursor, _ = stored(player)
    player.double_click(player.screen.prompt.entry.main_button)
    assert stored(player)[0] == cursor + 1


def test_a_double_click_on_the_river_opens_no_correction(launch, river_file):
    player = launch(river_file(PERSON))
    put_ships(player, 2, 9)
    cursor, _ = stored(player)
    player.double_click(player.screen.board.buttons["space:5"])
    assert (stored(player)[0], player.dialog) == (cursor + 1, None)


@pytest.mark.parametrize("button_has_focus", [False, True])
def test_a_held_key_answers_one_question(launch, river_file, button_has_focus):
    player = launch(river_file(bots=3, people=()))
    cursor, _ = stored(player)
    if button_has_focus:
        player.screen.prompt.entry.main_button.setFocus()
    player.press(Key.Key_Space)
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * 5:
        QCoreApplication.sendEvent(player.window.windowHandle(), QKeyEvent(kind, Key.Key_Space, NO_MODIFIER, " ", True))
        settle()
    assert stored(player)[0] == cursor + 1


def test_an_answer_meant_for_an_earlier_question_is_dropped(launch, river_file):
    player = launch(river_file(bots=3, people=()))
    token = player.scene.token
    player.press(Key.Key_Space)
    after = stored(player)
    player.screen.prompt.answered.emit(token, True)
    assert stored(player) == after


def test_click_key_and_menu_each_make_one_labelled_step(launch, river_file):
    player = launch(river_file(bots=2, people=()))
    player.click(player.screen.prompt.entry.main_button)
    after_click = player.state
    player.press(Key.Key_Space)
    after_key = player.state
    player.window.menus.rollers["table"].trigger()
    assert player.screen.bar.undo.accessibleName() == "Undo: Dice: rolled at the table"

    player.undo()
    assert (player.scene.app_rolls, player.state) == (True, after_key)
    assert player.window.menus.actions["undo"].text() == "Undo: BOT B’s turn"
    player.click(player.screen.bar.undo)
    assert player.state == after_click
    player.redo()
    assert player.state == after_key


def test_undo_works_while_a_number_is_being_typed(launch, river_file):
    player = launch(river_file("river.ask.influence"))
    player.type("7")
    player.undo()
    assert player.asked == "river.ask.vp"


def test_undoing_lists_what_to_put_back_until_play_goes_on(launch, river_file):
    player = launch(river_file(CARD))
    old_dice = player.state.seats[0].dice
    player.type("n")
    player.undo()
    assert "Return the discarded customer to the top of the deck." in player.steps
    assert "Set BOT’s dice back to {}, {} and {}, from the top.".format(*old_dice) in player.steps
    player.type("n")
    assert tr("steps.put-back") not in player.reads()


def test_the_history_jumps_back_and_forth(launch, river_file):
    player = launch(river_file(round=3))
    now = player.state
    player.push("action.history")
    player.press(Key.Key_Home)
    player.press(Key.Key_Return)
    assert (player.state.phase, player.scene.undo) == ("setup", None)
    player.read_steps()
    player.push("action.history")
    player.press(Key.Key_End)
    player.press(Key.Key_Return)
    assert player.state == now


def test_an_abandoned_branch_is_gone_after_a_restart(launch, river_file):
    player = launch(river_file(PERSON))
    put_ships(player, 2, 9)
    player.click_place("space:5")
    player.undo()
    player.pick("delivery")
    player.press(Key.Key_Space)
    player.undo()
    path = player.path
    player.leave()

    player = launch(path)
    assert player.state.seats[1].ships == [2, 9]
    assert player.steps == ["Marta delivers to a customer"]


def test_the_log_shows_any_round_with_its_reasons(launch, river_file):
    player = launch(river_file(round=3))
    player.press(Key.Key_L, CTRL)
    assert "Marta’s turn" in player.reads(player.dialog)
    player.press(Key.Key_Home)
    assert "Shuffle the customer deck" in player.reads(player.dialog)


def test_typed_dice_can_be_retyped_and_switched_to_the_app(launch, river_file):
    player = launch(river_file("river.ask.column", round=1, app_rolls=False))
    player.type("65")
    player.press(Key.Key_Backspace)
    player.type("941")  # no die has a 9
    assert player.state.seats[0].dice == [6, 4, 1]
    player.undo()
    player.window.menus.rollers["app"].trigger()
    assert player.asked == PERSON


def test_looking_changes_nothing(launch, river_file):
    player = launch(river_file(CARD, round=4))
    session, before = player.window.session, player.path.read_bytes()
    for number, place in enumerate(session.match.editors()):
        if place.startswith("shore") and number % 6:
            continue
        session.correct(place)
        settle()
        player.push("correction.apply" if number % 2 else "button.cancel")
        assert player.dialog is None
    for action in ("history", "log", "correct", "summary", "rename", "help", "about", "files"):
        player.window.menus.actions[action].trigger()
        settle()
        assert player.dialog is not None
        player.press(Key.Key_Escape)
    player.push("steps.tools")
    player.choose_from_menu("river.add-missed")
    player.press(Key.Key_Escape)
    assert (player.asked, player.dialog) == (CARD, None)
    assert player.path.read_bytes() == before


def test_a_correction_is_logged_and_can_be_undone(launch, river_file):
    player = launch(river_file(CARD))
    was = player.state.seats[0].vp
    player.click_place("vp:0")
    player.double_click(player.button("button.more", what=tr("river.figure.vp")))
    player.push("correction.apply")
    assert (player.state.seats[0].vp, player.asked) == (was + 2, CARD)
    assert player.steps[-1] == "Corrected: BOT · Victory points"
    player.undo()
    assert player.state.seats[0].vp == was


def test_a_refused_correction_says_why_and_keeps_the_entries(launch, river_file):
    player = launch(river_file(PERSON))
    shore = player.screen.board.buttons["shore:4"]  # lit, so a left click would answer
    QCoreApplication.sendEvent(shore, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, *[shore.rect().center()] * 2))
    settle()
    builder, _, tile = player.dialog.entries
    player.click(tile.buttons["40"])
    player.push("correction.apply")
    assert tr("river.error.needs-owner") in player.reads(player.dialog)
    player.click(builder.buttons["1"])
    player.push("correction.apply")
    assert (player.state.buildings[4].tile, player.dialog) == (40, None)


def test_any_figure_is_reached_from_the_keyboard(launch, river_file):
    player = launch(river_file())
    player.press(Key.Key_E, CTRL)
    player.type("\n" + "12\n")
    assert player.state.seats[0].vp == 12


def test_a_correction_after_the_end_scores_again(launch, river_file):
    player = launch(river_file(None))
    player.push("results.show-board")
    player.click_place("vp:0")
    player.type("999\n")
    while player.asked:
        player.type("\n")
    assert "BOT wins" in player.reads(player.screen.prompt)


def test_what_just_changed_is_amber(launch, river_file):
    player = launch(river_file(CARD))
    board = player.screen.board

    def ground(place):
        return board.grab().toImage().pixelColor(board.buttons[place].geometry().bottomLeft() + offset).name().upper()

    offset = QPoint(16, -8)
    player.window.session.controller.correct("vp:0", [[50]])
    assert ground("vp:0") == "#FFE7A8"
    player.type("n")
    player.pick("delivery")
    assert ground("vp:0") == "#F0E9D9"


def test_a_tab_shows_another_bots_board(launch, river_file):
    player = launch(river_file(bots=3))
    player.click(player.button("board.show-seat", name="BOT C", within=player.screen.bar))
    assert "vp:2" in player.screen.board.buttons
    player.click_place("seat:1")
    assert "vp:1" in player.screen.board.buttons


@pytest.mark.parametrize("size", [(1440, 900), (1280, 720)])
def test_the_newest_steps_start_in_sight(launch, river_file, size):
    player = launch(river_file(CARD, round=5), size=size)
    player.type("n")
    viewport = player.screen.steps.area.viewport()
    new = [row for row in player.screen.steps.rows if row.line.step.checkpoint == player.scene.checkpoint]
    assert new
    corner = player.screen.steps.list.mapTo(viewport, QPoint())
    assert all(viewport.rect().contains(row.rect.translated(corner)) for row in new)


def test_a_click_unfolds_a_reason_and_another_ticks_the_step(launch, river_file):
    player = launch(river_file(PERSON, round=5), size=(1280, 720))
    row = next(row for row in player.screen.steps.rows if row.folded)
    height = row.rect.height()
    player.click_step(row)
    assert row.rect.height() > height
    player.click_step(row)
    assert row.ticked


def test_the_screen_is_kept_awake_only_during_a_game(launch, river_file, monkeypatch):
    holding, released = threading.Event(), threading.Event()
    monkeypatch.setattr(keep_awake, "hold_screen", lambda release: (holding.set(), release.wait(), released.set()))
    player = launch(river_file())
    assert holding.wait(10)
    assert not released.is_set()
    player.press(Key.Key_W, CTRL)
    assert released.wait(10)


def test_the_menu_opens_from_its_button_with_the_missed_move_in_it(launch, river_file):
    player = launch(river_file())
    player.click(player.screen.bar.menu)
    player.choose_from_menu("river.add-missed")
    assert player.asked == "river.ask.missed"


def test_a_repeat_that_qt_takes_for_a_fresh_press_answers_nothing(launch, river_file):
    player = launch(river_file(bots=3, people=()))
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 100), (release, 700), (press, 700), (release, 720), (press, 900)):
        event = QKeyEvent(kind, Key.Key_Space, NO_MODIFIER, 65, 32, 0, " ")
        event.setTimestamp(time)
        QCoreApplication.sendEvent(player.window.windowHandle(), event)
        settle()
    assert player.state.active == 2  # the first press and the last


def test_steps_below_the_edge_are_announced_until_they_have_been_shown(launch, river_file):
    player = launch(river_file("river.ask.page.board"), size=(1024, 640), catches_up=False)
    more = player.screen.steps.more
    assert more.isVisible()
    while more.isVisible():
        player.click(more)
    assert player.height_in_sight(player.screen.steps.rows[-1]) > 0


def test_the_board_can_be_looked_at_before_picking_a_tile(launch, river_file):
    player = launch(river_file("river.ask.end-tile"))
    assert not player.screen.board.isVisible()
    player.push("prompt.show-board")
    assert player.screen.board.isVisible()
    player.push("prompt.show-choices")
    player.pick(player.scene.question.options[0].id)
    assert player.asked == CARD
