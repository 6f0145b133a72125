from typing import Literal

import pytest

from plancia.engine.agenda import Call, RunningOrder, calls_of, check_arguments
from plancia.engine.position import Frame
from plancia.engine.table import procedure


@procedure("pay")
def pay(table, game, seat: int, way: Literal["cash", "cheque"], payee: int | None = None): ...


@procedure("untyped")
def untyped(table, game, first, second: "Unknown", *others: int): ...  # noqa: F821


PROCEDURES = {each.id: each for each in (pay, untyped)}
ORDER = RunningOrder(play="... (roll move?)? ... end-turn", over="")


def test_frames_are_named_by_their_parameters_the_next_first():
    agenda = [Frame("pay", (1, "cash")), Frame("pay", (0, "cheque", None), errand=True)]
    assert calls_of(PROCEDURES, agenda) == [
        Call("pay", {"seat": 0, "way": "cheque", "payee": None}, errand=True),
        Call("pay", {"seat": 1, "way": "cash"}),
    ]


@pytest.mark.parametrize(
    "arguments", [(), (1,), (1, "cash", 2, 3), ("1", "cash"), (None, "cash"), (True, "cash"), (1, "card")]
)
def test_arguments_that_do_not_fit_the_signature_are_refused(arguments):
    with pytest.raises(ValueError, match="arguments of pay"):
        calls_of(PROCEDURES, [Frame("pay", arguments)])


def test_a_parameter_without_a_usable_type_takes_anything():
    [call] = calls_of(PROCEDURES, [Frame("untyped", ("a", None, 1, 2))])
    assert call.arguments == {"first": "a", "second": None, "others": (1, 2)}


def test_a_procedures_own_range_wins_over_that_of_the_name():
    ranges = {"seat": range(3), "pay.seat": [0]}
    check_arguments([Call("pay", {"seat": 0}), Call("roll", {"seat": 2}), Call("roll", {"seat": None})], ranges)
    for call in (Call("pay", {"seat": 2}), Call("roll", {"seat": -1})):
        with pytest.raises(ValueError, match=f"seat of {call.procedure}"):
            check_arguments([call], ranges)


def waiting(names):
    return [Call(name, {}) for name in names.split()]


@pytest.mark.parametrize("names", ["end-turn", "roll move end-turn", "pay pay roll pay end-turn"])
def test_an_order_that_the_phase_allows_passes(names):
    ORDER.check("play", waiting(names))
    with pytest.raises(ValueError, match="order"):
        ORDER.check("over", waiting(names))


@pytest.mark.parametrize("names", ["", "roll", "move roll end-turn", "roll pay move end-turn", "end-turn pay"])
def test_any_other_order_is_refused(names):
    with pytest.raises(ValueError, match="order"):
        ORDER.check("play", waiting(names))


def test_only_a_procedure_that_no_phase_names_can_be_an_errand():
    ORDER.check("play", [Call("pay", {}, errand=True), Call("end-turn", {})])
    with pytest.raises(ValueError, match="errand"):
        ORDER.check("play", [Call("end-turn", {}, errand=True)])
