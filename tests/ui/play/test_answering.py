"""Each kind of question in the prompt of a small window, by mouse and by keyboard."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel

from plancia.engine.questions import (
    MAX_NOTE_LENGTH,
    Amount,
    Dice,
    Name,
    Note,
    Numbers,
    Option,
    Pick,
    PickSeveral,
)
from plancia.engine.text import text
from plancia.ui.i18n import say
from plancia.ui.paint.pen import Pen
from tests.support.player import CTRL, NO_MODIFIER, Key, settle

LONG = "Il Bot ha almeno una Rivendicazione in un’Area confinante con il suo Regno, dove un Avversario non possiede Città né Influenza sufficiente?"  # noqa: E501


def words(said):
    return text("seat.name", name=str(said))


@pytest.fixture
def player(launch, europa_file):
    return launch(europa_file(seats=6), size=(1280, 720))


@pytest.fixture
def ask(player):
    """Shows a question, and returns the list that its answers go to."""
    prompt, answers = player.screen.prompt, []
    prompt.answered.connect(lambda token, value: answers.append(value))

    def ask(kind, asked="Which?", **fields):
        question = kind(text=words(asked), topic=words("Topic"), **fields)
        player.screen.show_scene(replace(player.scene, question=question, token=-abs(player.scene.token) - 1), [])
        settle()
        player.read_steps()
        return answers

    return ask


@pytest.fixture
def cut(monkeypatch):
    found, shorten = set(), Pen.shortened
    monkeypatch.setattr(Pen, "shortened", lambda *a: (found.add(a[1]), shorten(*a))[1])
    return found


def in_window(widget):
    return widget.window().rect().contains(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()))


def test_a_number_is_its_own_key_and_ten_take_two_rows(player, ask):
    answers = ask(Pick, options=tuple(Option(str(n), words(n), key=str(n)) for n in range(10)))
    player.type("07")
    player.pick(9)
    assert answers == ["0", "7", "9"]
    assert player.screen.prompt.entry.height() <= 100


@pytest.mark.parametrize(("routine", "key", "given"), [(True, "Space", "bbba"), (False, "1", "ba")])
def test_the_proposed_option_comes_first_and_is_on_space_unless_it_is_a_choice(player, ask, routine, key, given):
    answers = ask(Pick, options=tuple(Option(name, words(name), main=name == "b") for name in "abc"), routine=routine)
    buttons = player.screen.prompt.entry.buttons
    assert buttons["b"].y() < buttons["a"].y() and buttons["b"].width() > buttons["a"].width()
    player.type(" \n12")
    assert (say(buttons["b"].key), "".join(answers)) == (key, given)


@pytest.mark.parametrize("count", [3, 6, 11])
@pytest.mark.parametrize("length", [8, 30, 60])
def test_long_questions_and_options_stay_whole_and_leave_room_for_steps(player, ask, cut, count, length):
    options = tuple(Option(str(n), words(LONG[:length])) for n in range(count))
    answers = ask(Pick, LONG, hint=words(LONG), options=options)
    screen = player.screen
    for button in screen.prompt.entry.buttons.values():
        button.grab()
        assert in_window(button) and button.height_for(button.width()) <= button.height()
    assert all(label.heightForWidth(label.width()) <= label.height() for label in screen.prompt.findChildren(QLabel))
    assert (cut, player.window.height()) == (set(), 720)
    assert screen.steps.height() >= 170
    player.type(say(screen.prompt.entry.buttons[str(count - 1)].key))
    assert answers == [str(count - 1)]


def test_picking_nothing_says_so(player, ask):
    answers = ask(PickSeveral, options=(Option("a", words("a")),), most=1)
    player.push("answer.none-picked")
    player.type("1")
    player.push("answer.done")
    assert answers == [[], ["a"]]


def test_enter_is_shown_only_where_it_answers_and_a_number_too_large_is_refused(player, ask):
    answers = ask(Numbers, amounts=(Amount(words("Ships"), 0, 9), Amount(words("Gold"), -5, 30)))
    button = player.screen.prompt.entry.main_button
    assert say(button.key) == "N"
    player.type("25")
    assert button.key == ""
    assert "Ships: 25 is not between 0 and 9." in player.reads()
    player.type("\n2\n")
    assert say(button.key) == "Enter"
    player.type("-8\n-5\n")
    assert answers == [[2, -5]]


def test_a_table_for_six_seats_fits_and_takes_clicks_and_keys(player, ask):
    cells = [(seat, row) for seat in range(6) for row in range(12) if row < 11 or seat == 2]
    answers = ask(Numbers, amounts=tuple(Amount(words(row), -3, 20, 0, "cube", seat) for seat, row in cells))
    shown = player.screen.prompt.entry.cells
    assert all(cell.visibleRegion().boundingRect() == cell.rect() for cell in shown)
    player.press(Key.Key_Down)
    player.type("++")
    player.press(Key.Key_Down)
    player.type("-3")
    player.press(Key.Key_Right)
    player.type("12")
    player.press(Key.Key_Down)
    player.type("4")
    player.press(Key.Key_Backspace)
    player.double_click(shown[cells.index((2, 11))].fewer)
    assert sum(cell.changed for cell in shown) == 4
    player.type("\n")
    changes = {cell: by for cell, by in zip(cells, answers[0], strict=True) if by}
    assert changes == {(0, 0): 2, (0, 1): -3, (1, 1): 12, (2, 11): -2}


@pytest.mark.parametrize("count", [1, 5])
def test_named_faces_have_one_key_each(player, ask, count):
    answers = ask(Dice, labels=(words("Die"),) * count, faces=tuple(map(words, "aabccd")))
    rows = player.screen.prompt.entry.rows
    assert [len(row.buttons()) for row in rows] == [4] * count
    player.type("5" + "1234"[: count - 1])
    player.click(rows[-1].button(4))
    assert answers == [[*[1, 3, 4, 6][: count - 1], 4]]


def test_a_note_has_several_lines_and_a_limit(player, ask):
    answers = ask(Note)
    player.type("a b\nc")
    player.press(Key.Key_Return, CTRL)
    assert answers == ["a b\nc"]
    player.screen.prompt.entry.field.insertPlainText("x" * MAX_NOTE_LENGTH)
    assert player.screen.prompt.entry.value() == "a b\nc".ljust(MAX_NOTE_LENGTH, "x")


@pytest.mark.parametrize(("platform", "keys"), [("darwin", "Cmd+Enter"), ("win32", "Ctrl+Enter")])
def test_a_note_names_the_keys_that_answer_on_that_system(player, ask, monkeypatch, platform, keys):
    monkeypatch.setattr("plancia.ui.answers.text_input.sys", SimpleNamespace(platform=platform))
    ask(Note)
    assert say(player.screen.prompt.entry.main_key) == keys


@pytest.mark.parametrize("typed", ["rome", "na"])
def test_enter_answers_with_a_name_even_under_suggestions(player, ask, typed):
    answers = ask(Name, suggestions=("Naples",))
    player.type(f"{typed}\n")
    assert answers == [typed]


@pytest.mark.parametrize(("pause", "answered"), [(200, False), (900, True)])
def test_an_enter_straight_after_typed_dice_answers_nothing(launch, river_file, pause, answered):
    player = launch(river_file("river.ask.column", round=1, bots=2, people=(), app_rolls=False))

    def strike(key, time):
        for kind, at in ((QEvent.Type.KeyPress, time), (QEvent.Type.KeyRelease, time + 20)):
            event = QKeyEvent(kind, key, NO_MODIFIER, 10, 0, 0, "")
            event.setTimestamp(at)
            QCoreApplication.sendEvent(player.window.windowHandle(), event)
            settle()

    for time in (800, 900, 1000):
        strike(Key.Key_3, time)
    player.read_steps()
    token = player.scene.token
    strike(Key.Key_Return, 1000 + pause)
    assert (player.scene.token != token) == answered


@pytest.mark.parametrize(
    ("kind", "fields", "answer"),
    [
        (Numbers, {"amounts": (Amount(words("Tax"), 0, 20, 1),)}, [1]),
        (Numbers, {"amounts": (Amount(words("Tax"), 0, 20, 0, "cube", 0),)}, [1]),
        (Name, {}, "1"),
        (PickSeveral, {"options": (Option("a", words("A")),), "most": 1}, ["a"]),
    ],
)
def test_enter_after_typing_answers_although_steps_are_unread(player, ask, kind, fields, answer):
    answers = ask(kind, **fields)
    entry = player.screen.prompt.entry
    if entry.gallery:
        player.press(Key.Key_Down)
    entry.wait_for(3)
    player.type("\n")
    assert not answers
    player.type("1")
    entry.wait_for(3)
    player.type("\n")
    assert answers == [answer]


def test_a_cell_of_0_or_1_is_a_toggle(player, ask):
    answers = ask(Numbers, amounts=(Amount(words("Ducats"), 0, 1, 0, "cube", 0), Amount(words("Tax"), 0, 2, 0, "", 0)))
    toggle, stepper = player.screen.prompt.entry.cells
    assert stepper.more.isVisible() and not toggle.more.isVisible()
    for expected in (1, 0):
        player.click(toggle)
        assert toggle.number == expected
    toggle.setFocus()
    player.press(Key.Key_Space)
    assert toggle.switch.isChecked()
    player.type("\n")
    assert answers == [[1, 0]]
