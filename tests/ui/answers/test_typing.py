"""What keys do in forms, tables, pop-ups and names' fields: nothing typed is dropped, and each key does as it says."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QGuiApplication, QKeyEvent

from plancia.engine.questions import Amount, Name, Note, Numbers
from plancia.engine.text import text
from plancia.ui.controls.callout import Callout
from tests.support.player import CTRL, NO_MODIFIER, Key, settle
from tests.support.tour import visible


def words(said):
    return text("seat.name", name=str(said))


REBELLION = {
    "amounts": tuple(
        Amount(text(f"europa.amount.{name}"), 0, 2)
        for name in ("rebels-added", "towns-occupied", "small-freed", "large-freed")
    )
}
FORM = {"amounts": (Amount(words("Tax"), 0, 20, 7),)}
TABLE = {"amounts": (Amount(words("Tax"), -3, 20, 0, "", 0), Amount(words("Ducats"), 0, 1, 0, "", 0))}


@pytest.fixture
def player(launch, europa_file):
    return launch(europa_file(), size=(1280, 720))


@pytest.fixture
def ask(player):
    """Shows a question above so many moves, and returns the list that its answers go to."""
    answers = []
    player.screen.prompt.answered.disconnect()
    player.screen.prompt.answered.connect(lambda token, value: answers.append(value))

    def ask(kind, fields, moves=1):
        question = kind(text=words("Which?"), topic=words("Topic"), **fields)
        scene = replace(player.scene, question=question, token=player.scene.token + 1000)
        player.screen.show_scene(scene, [words(f"Move {number}") for number in range(moves)])
        settle()
        return answers

    return ask


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_PageDown])
@pytest.mark.parametrize(("kind", "fields"), [(Numbers, REBELLION), (Numbers, FORM), (Numbers, TABLE), (Name, {})])
def test_space_and_page_down_turn_the_page_and_leave_the_form_as_it_is(player, ask, kind, fields, key):
    answers = ask(kind, fields, moves=40)
    entry, steps = player.screen.prompt.entry, player.screen.steps
    if fields is TABLE:
        entry.cells[1].setFocus()
    unread, before = steps.unread, (entry.value(), player.window.focusWidget())
    assert "(Space)" in steps.more.accessibleName()
    player.press(key)
    assert steps.unread < unread
    assert (entry.value(), player.window.focusWidget()) == before and not answers


@pytest.mark.parametrize("height", [640, 680, 720])
def test_the_rebellion_form_leaves_room_to_read_a_step_also_with_a_refusal(player, ask, height):
    player.window.resize(1280, height)
    settle()
    answers = ask(Numbers, REBELLION | {"hint": text("europa.hint.rebellion")}, moves=40)
    player.type("1,5\n")
    prompt, steps = player.screen.prompt, player.screen.steps
    assert prompt.geometry().bottom() < steps.y() and steps.area.height() >= steps.rows[0].rect.height()
    player.type("1\n2\n0\n1\n")
    assert answers == [[1, 2, 0, 1]]


def test_space_turns_the_page_until_a_note_is_begun(player, ask):
    ask(Note, {}, moves=40)
    unread = player.screen.steps.unread
    player.type(" a b")
    assert player.screen.steps.unread < unread and player.screen.prompt.entry.value() == "a b"


@pytest.mark.parametrize("fields", [FORM, TABLE], ids=["form", "table"])
@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("1,5", "“1,5” is not a whole number."),
        ("1 5", "“1 5” is not a whole number."),
        ("123", "123 is not between"),
        ("-9", "-9 is not between"),
    ],
)
def test_a_refused_number_stays_with_its_reason_and_answers_nothing(player, ask, fields, typed, why):
    answers = ask(Numbers, fields)
    player.type(f"{typed}\n")
    player.push("answer.done")
    assert player.screen.prompt.entry.value()[0] == typed and not answers
    assert any(why in line for line in player.reads(player.screen.prompt))
    player.type("15")
    assert not any(why in line for line in player.reads())
    player.type("\n")
    assert answers[0][0] == 15


@pytest.mark.parametrize("fields", [FORM, TABLE], ids=["form", "table"])
def test_a_number_can_be_pasted(player, ask, fields):
    answers = ask(Numbers, fields)
    player.press(Key.Key_Right if fields is TABLE else Key.Key_Shift)
    QGuiApplication.clipboard().setText("12")
    player.press(Key.Key_V, CTRL)
    player.type("\n")
    assert answers[0][0] == 12


def test_a_digit_replaces_the_number_after_a_click_on_it_or_elsewhere(player, ask):
    ask(Numbers, FORM)
    entry = player.screen.prompt.entry
    player.click(entry.figures[0])
    player.type("1")
    assert entry.value() == [1]
    player.click(player.screen.bar.tabs[1])
    player.type("12")
    assert entry.value() == [12]


def test_a_switch_takes_only_0_and_1_and_says_so(player, ask):
    ask(Numbers, TABLE)
    switch = player.screen.prompt.entry.cells[1]
    switch.setFocus()
    player.type("5")
    assert switch.number == 0 and "In this cell, 1 is Yes and 0 is No." in player.reads()
    player.type("1")
    assert switch.number == 1


@pytest.mark.parametrize(("place", "typed"), [("influence", "4"), *(("prestige", d) for d in ("6", "9", "-4"))])
def test_any_digit_changes_a_figure_in_its_pop_up(player, place, typed):
    player.click(player.screen.bar.tabs[1])
    before = getattr(player.state.seats[1], place)
    player.click_place(f"{place}:1")
    player.type(typed)
    assert (getattr(player.state.seats[1], place), player.popup) == (before + int(typed), None)


def test_a_pop_up_refuses_a_change_beyond_the_range(player):
    player.click(player.screen.bar.tabs[1])
    player.click_place("colonists:1")
    player.type("-4")
    assert player.popup.refusal.text().startswith("−4 would make it -4, and it goes from 0 to")
    assert player.state.seats[1].colonists == 0


def test_a_second_digit_after_a_pop_up_is_reported_and_answers_nothing(player):
    def strike(window, key, time):
        event = QKeyEvent(QEvent.Type.KeyPress, key, NO_MODIFIER, 10, 0, 0, chr(key) if key < 128 else "")
        event.setTimestamp(time)
        QCoreApplication.sendEvent(window.windowHandle(), event)
        settle()

    player.click(player.screen.bar.tabs[1])
    player.click_place("prestige:1")
    strike(player.popup, Key.Key_1, 1000)
    token, taken = player.scene.token, []
    player.screen.prompt.take_key = taken.append
    strike(player.window, Key.Key_2, 1200)
    strike(player.window, Key.Key_Return, 1400)
    [callout] = visible(player.window, Callout)
    assert callout.text().startswith("Only +1 was entered") and (player.scene.token, taken) == (token, [])
    strike(player.window, Key.Key_2, 1500)
    assert len(taken) == 1


@pytest.mark.parametrize("pasted", [True, False])
def test_a_name_that_is_too_long_is_not_cut_silently(player, pasted):
    player.window.session.rename()
    settle()
    QGuiApplication.clipboard().setText("n" * (41 if pasted else 40))
    player.press(Key.Key_V, CTRL)
    if not pasted:
        assert not visible(player.dialog, Callout)
        player.type("n")
    [callout] = visible(player.dialog, Callout)
    assert callout.text() == "There is room for 40 characters: the rest was left out."
    assert player.dialog.rect().contains(callout.geometry())
