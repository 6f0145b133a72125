from random import Random

import msgspec
import pytest

from plancia.engine.questions import (
    MAX_NAME_LENGTH,
    Amount,
    Dice,
    Name,
    Numbers,
    Pick,
    PickSeveral,
    Proceed,
    Value,
    YesNo,
    tidy_name,
)
from plancia.engine.text import Text, text
from tests.support.toy import asking, options

RANGES = (Amount(text("x"), -1, 1), Amount(text("y"), 5, 5))
JUNK = [None, 0, 1, 1.0, {}, b"a", [None], [[]], [{}], ("a",)]

# Each question, with all its legal answers and some near misses.
KINDS = {
    "proceed": (asking(Proceed, "q", action=text("go")), [True], [False, "yes", []]),
    "yes-no": (asking(YesNo, "q"), [True, False], ["", "yes", [True]]),
    "pick": (asking(Pick, "q", options=options("a", "1")), ["a", "1"], ["", "A", "c", ["a"], True]),
    "several": (
        asking(PickSeveral, "q", options=options("a", "b"), fewest=1, most=3),
        [["a"], ["b"], ["a", "b"], ["b", "a"]],
        [[], ["a", "a"], ["a", "c"], "a", "ab"],
    ),
    "at-most-one": (asking(PickSeveral, "q", options=options("a", "b"), most=1), [[], ["a"], ["b"]], [["a", "b"], ""]),
    "numbers": (
        asking(Numbers, "q", amounts=RANGES),
        [[-1, 5], [0, 5], [1, 5]],
        [[-2, 5], [2, 5], [0, 4], [0], [0, 5, 5], [True, 5], [0.0, 5], ["0", 5]],
    ),
    "dice": (asking(Dice, "q", labels=(text("die"),)), [[n] for n in range(1, 7)], [[0], [7], [], [1, 1], [True]]),
    "name": (asking(Name, "q", suggestions=("Zoë",)), ["", "Zoë"], ["x" * (MAX_NAME_LENGTH + 1), ["x"], True]),
}
each_kind = pytest.mark.parametrize(("question", "legal", "illegal"), KINDS.values(), ids=KINDS)


@each_kind
def test_a_question_accepts_its_legal_answers_and_no_others(question, legal, illegal):
    assert [value for value in [*legal, *illegal, *JUNK] if question.accepts(value)] == legal


@each_kind
def test_a_random_player_gives_every_legal_answer_and_no_other(question, legal, illegal):
    random = Random(1)
    assert {repr(question.random_answer(random)) for _ in range(200)} == set(map(repr, legal))


@each_kind
def test_every_answer_and_its_label_can_be_stored(question, legal, illegal):
    for value in legal:
        record = (value, question.label(value))
        assert msgspec.json.decode(msgspec.json.encode(record), type=tuple[Value, Text]) == record


@each_kind
def test_the_label_of_a_secret_answer_is_only_its_topic(question, legal, illegal):
    secret = msgspec.structs.replace(question, secret=True)
    assert all(secret.label(value) == question.topic for value in legal)


def test_a_label_names_topic_and_answer():
    question = asking(Pick, "q", options=options("a", "b"))
    assert question.label("b") == text("history.answer", topic=question.topic, answer=text("b"))


def test_any_name_up_to_the_limit_is_an_answer():
    assert asking(Name, "q").accepts("è" * MAX_NAME_LENGTH)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [("  Ann \t Lee\r\n", "Ann Lee"), ("a\0b\u202ec\ud800", "a b c"), ("👩\u200d🚀", "👩\u200d🚀"), ("\n", "")],
    ids=["spaces", "controls", "joined-emoji", "nothing"],
)
def test_names_are_tidied(typed, tidy):
    assert tidy_name(typed) == tidy
