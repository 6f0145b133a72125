"""Answer buttons are reused for a question of the same shape, and carry nothing over from the one before."""

from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from plancia.engine.position import Interrupt
from plancia.engine.questions import Amount, Numbers, Option, Pick, PickSeveral, Ponder, Proceed, YesNo
from plancia.engine.rules import Errand
from plancia.engine.text import text
from plancia.ui.answers.base import AnswerWidget
from plancia.ui.boards.kit import kit_of
from plancia.ui.play.prompt import Prompt
from plancia.ui.play.spare_answers import MOST_SPARES
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import WIDE
from tests.support.player import settle


def named(name):
    return text("seat.name", name=name)


ASKED = {"text": named("Which?"), "topic": named("Topic")}
OPTIONS = (Option("a", named("A"), main=True), Option("b", named("B")))
PICK = Pick(options=OPTIONS, **ASKED)
GO_ON = Proceed(action=named("Go"), **ASKED)
FORM = Numbers(amounts=(Amount(named("Cubes"), 0, 9),), **ASKED)


@pytest.fixture
def ask(launch, river_file, qtbot):
    """Shows a question in a prompt of its own, under a new token, and returns its answer widget."""
    scene, prompt = launch(river_file()).scene, Prompt(kit_of("river"))
    qtbot.addWidget(prompt)
    prompt.setFixedWidth(look().metrics.column)
    prompt.show()

    def ask(question, **changes):
        ask.token += 1
        prompt.show_scene(replace(scene, **{"question": question, "token": ask.token, "errands": [], **changes}))
        settle()
        return prompt.entry

    ask.token, ask.prompt, ask.answers = 0, prompt, []
    prompt.answered.connect(lambda *answer: ask.answers.append(answer))
    return ask


def test_reused_buttons_hold_no_pick_and_answer_only_the_new_question(ask):
    first = ask(PICK)
    window, button = ask.prompt.windowHandle(), first.buttons["a"]
    QTest.mouseMove(window, middle := button.mapTo(ask.prompt, button.rect().center()))
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=middle)
    ask(GO_ON)
    QTest.mouseMove(window, QPoint(5, 5))
    assert ask(structs.replace(PICK, text=named("And now?"))) is first
    assert first.value() is None and not button.was_clicked and not button.is_lit
    first.buttons["b"].click()
    assert ask.answers == [(1, "a"), (3, "b")]


def test_a_button_held_while_the_question_changes_answers_nothing(ask):
    held = ask(YesNo(**ASKED)).buttons["yes"]
    QTest.mousePress(held, Qt.MouseButton.LeftButton)
    ask(YesNo(**ASKED))
    assert not held.isVisible() and not held.isDown()
    QTest.mouseRelease(held, Qt.MouseButton.LeftButton)
    assert ask.answers == []


@pytest.mark.parametrize(
    "question",
    [
        FORM,
        PickSeveral(options=OPTIONS, most=2, **ASKED),
        structs.replace(PICK, secret=True, seat=1),
        structs.replace(GO_ON, reveals=True),
    ],
)
def test_a_form_a_secret_or_a_cover_is_deleted_with_its_question(ask, question):
    ask(question)
    entry = ask(GO_ON)
    assert ask.prompt.findChildren(AnswerWidget) == [entry]


def test_no_difference_between_two_questions_is_lost_by_reuse(ask):
    many = Pick(options=tuple(Option(str(n), named(f"Option {n}")) for n in range(8)), **ASKED)
    thinking = Ponder(action=named("Go"), mind=None, seat=0, **ASKED)
    for one, other, changes in [
        (GO_ON, structs.replace(GO_ON, action=named("Stop")), {}),
        (GO_ON, GO_ON, {"errands": [Errand(named("Errand"), Interrupt(""), heading=named("Heading"))]}),
        (PICK, structs.replace(PICK, options=OPTIONS[:1]), {}),
        (PICK, structs.replace(PICK, routine=True), {}),
        (many, structs.replace(many, hint=named("It leaves less room.")), {}),
        (thinking, structs.replace(thinking, seat=1), {}),
    ]:
        first = ask(one)
        ask(FORM)
        assert ask(other, **changes) is not first, (other, changes)


@pytest.mark.parametrize(
    "change", [lambda: look().set_language("it"), lambda: look().set_metrics(replace(WIDE, column=WIDE.column + 9))]
)
def test_buttons_are_measured_anew_in_another_language_or_size(ask, change):
    first = ask(PICK)
    ask(FORM)
    change()
    assert ask(PICK) is not first


def test_spares_are_few_and_at_rest(ask):
    for number in range(MOST_SPARES + 5):
        ask(structs.replace(GO_ON, action=named(str(number))))
    ask.prompt.show_thinking(True)
    ask(Ponder(action=named("Go"), mind=None, seat=0, **ASKED))
    ask(GO_ON)
    assert len(ask.prompt.findChildren(AnswerWidget)) == MOST_SPARES + 1
    assert [timer.isActive() for timer in ask.prompt.findChildren(QTimer)] == [False, False]
