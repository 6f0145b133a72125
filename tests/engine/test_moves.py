"""Moves of one input that touch the same piece and place merge into their net result."""

from hypothesis import given
from hypothesis import strategies as st

from plancia.engine.events import Event, Step
from plancia.engine.moves import net_moves
from plancia.engine.table import Table
from plancia.engine.text import text


def cubes(count, place="aragon", checkpoint=1, turn=1, **fields):
    key, opposite = ("put", "take") if count > 0 else ("take", "put")
    return Step(checkpoint, turn, Event(text(key, n=abs(count)), move=True, piece=place, opposite=opposite, **fields))


def said(*steps):
    return [move.event.text for move in net_moves(steps)]


def test_two_and_one_cubes_in_one_place_are_three_with_both_reasons_and_marks():
    first, second = cubes(2, why=(text("a"),), marks=("x",)), cubes(1, why=(text("a"), text("b")), marks=("y",))
    [move] = net_moves([first, second])
    assert (move.event.text, move.event.why, move.event.marks) == (text("put", n=3), (text("a"), text("b")), ("x", "y"))
    assert move.steps == (first, second)


def test_opposite_moves_leave_their_difference_or_nothing():
    assert said(cubes(1), cubes(-3)) == [text("take", n=2)]
    assert said(cubes(2), cubes(-2)) == []


def test_a_merged_move_stands_where_it_began():
    assert said(cubes(1), cubes(5, "leon"), cubes(1)) == [text("put", n=2), text("put", n=5)]


def test_another_place_input_or_turn_and_a_move_without_a_piece_stay_apart():
    assert len(said(cubes(1), cubes(1, "leon"), cubes(1, checkpoint=2), cubes(1, turn=2))) == 4
    assert len(said(cubes(1, ""), cubes(1, ""))) == 2


def test_lists_of_amounts_add_up_by_kind():
    def collect(*gains):
        return Step(1, 1, Event(text("collect", gains=list(gains)), move=True, piece="anna"))

    def influence(n, region):
        return text("influence", n=n, region=region)

    merged = said(collect(text("koku", n=3), influence(1, 2)), collect(influence(2, 5), text("koku", n=1)))
    assert merged == [text("collect", gains=[text("koku", n=4), influence(1, 2), influence(2, 5)])]


@given(st.lists(st.tuples(st.integers(-4, 4).filter(bool), st.sampled_from("ab"))))
def test_the_net_moves_leave_the_table_as_all_the_steps_would(changes):
    moves = [move.event for move in net_moves(cubes(*change) for change in changes)]
    for place in "ab":
        net = [move.text.values["n"] * (1 if move.text.key == "put" else -1) for move in moves if move.piece == place]
        total = sum(count for count, where in changes if where == place)
        assert net == ([total] if total else [])


def test_bookkeeping_is_a_move_with_a_way_back_only_on_physical_boards():
    def logged(physical):
        table = Table(None, seed=1, answers={}, counters={}, app_rolls=True, physical_boards=physical)
        table.tell(text("spend"), back=text("refund"), bookkeeping=True)
        table.tell(text("put"), back=text("take"))
        return [(event.move, event.back) for event in table.events]

    assert logged(True) == [(True, text("refund")), (True, text("take"))]
    assert logged(False) == [(False, None), (True, text("take"))]
