"""Which steps are moves on the table, what heads a turn, and how pieces are named."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from plancia.games.river.rules import RULES
from plancia.simulate import simulate
from plancia.ui import i18n
from plancia.ui.i18n import say
from tests.support.properties import SEEDS
from tests.support.river import ANNA, BOT, FACTS, card, opening, played_out, position

SAIL = "Move the rear blue ship 1 space downriver. It lands by Regions 2 and 3."
REFILL = "Slide the row along and add 1 Era I tile."


@pytest.mark.parametrize("bots", [2, 3, 4])
def test_a_bots_turn_averages_at_most_three_and_a_half_moves(bots):
    """It holds even with the discard counted, which a table with a real deck makes as it answers."""
    lines = [simulate(RULES, FACTS, seed, bots) for seed in range(1, 7)]
    turns, moves = (sum(line[name] for line in lines) for name in ("turns", "moves"))
    discards = turns - sum(seat["breakdown"]["deliveries"] for line in lines for seat in line["seats"])
    assert turns < moves <= 3.5 * turns - discards


def test_on_screen_only_shared_pieces_move():
    play = position(build=5, physical=False).bot_turn(tile=3, draws="artisan 1")
    build = "Put the Port in Region 5, with a blue marker. On the left bank, cost 6."
    assert play.moves == [build, SAIL, "Set Artisan 1 aside, out of the deck.", REFILL]
    assert not any(event.is_decision for event in play.events)


def test_a_physical_board_is_also_given_its_net_gains_its_markers_and_its_dice():
    """The end tile gives 1 VP, its bonus 4 influence and so 1 Rice, and the Shrine 2 VP."""
    play = position(build=5, buildings={9: 45}).bot_turn(tile=3, draws="elder 1")
    assert play.moves[1:3] == ["Give 3 VP, 1 Rice and 4 influence in Region 5 to BOT.", SAIL]
    assert "Put a blue marker on the Elder space of Region 1." in play.moves
    assert play.moves[-1].startswith("Set BOT’s dice")


def test_the_discard_is_ordered_by_the_question_and_not_again_but_an_undo_takes_it_back():
    play = position(physical=False).answer(True)
    assert "discard it" in say(play.question.hint)
    assert play.answer("other-region").moves == [SAIL]
    assert "Return the discarded customer to the top of the deck." in [say(e.back) for e in play.events if e.back]


def test_with_a_physical_board_the_discard_is_a_move_of_its_own():
    play = position().answer(True)
    assert "discard it" not in say(play.question.hint)
    assert "Discard the customer." in play.answer("other-region").moves


@settings(max_examples=6, phases=[Phase.generate])
@given(seed=SEEDS, people=st.integers(0, 2), tracked=st.booleans(), physical=st.booleans())
def test_every_turn_has_a_headline_and_no_move_is_bookkeeping_on_screen(seed, people, tracked, physical):
    play, random = opening(2, people, seed=seed, tracked=tracked, physical=physical), Random(seed)
    while question := play.question:
        if play.errands and not getattr(question, "cancellable", False) and random.random() < 0.04:
            play.start(random.choice(list(play.errands)))
        else:
            play.answer(question.random_answer(random))
    assert play.headed == set(range(min(play.headed), min(play.headed) + len(play.turns)))
    assert any(event.move and event.bookkeeping for event in play.events) == physical


def test_no_card_is_asked_for_when_none_can_match():
    region_1 = [f"{kind} 1" for kind in ("artisan", "elder", "merchant", "monk", "noble")]
    play = position(customers=region_1, physical=False).answer(True)
    assert (play.asking, play.moves) == ("person", [SAIL, "Discard the top customer of the deck."])


def test_what_others_can_see_on_the_shared_board_stays_a_move():
    play = position(buildings={1: (5, BOT)}, masteries=["courts"], influence={1: 11}, physical=False)
    assert play.bot_turn(draws="monk 1").moves[2:] == [
        "Add a blue marker to the Port in Region 1. On the right bank, cost 6: the upper one.",
        "Put a blue marker on the 5 VP of the Courts mastery.",
    ]
    crowned = position(physical=False).bot_turn(draws="noble 1")
    assert crowned.moves[-1] == "Swap the rear blue ship for the royal ship."


@pytest.mark.parametrize(
    ("tile", "draws", "headlines"),
    [
        (None, None, ["BOT sails 1 space"]),
        (None, "elder 1", ["BOT sails 1 space", "BOT sails and delivers"]),
        (3, "elder 1", ["BOT builds a Port", "BOT builds a Port and sails", "BOT builds a Port, sails and delivers"]),
    ],
)
def test_a_bots_headline_grows_with_its_turn(tile, draws, headlines):
    assert position(build=5 if tile else 1).bot_turn(tile=tile, draws=draws).headlines == headlines


def test_a_headline_forgets_the_turn_before():
    play = position(bots=2, build=5).bot_turn(tile=3).correct("dice:1", [1, 2, 1]).bot_turn()
    assert play.headlines[-1] == "BOT B sails 2 spaces"


@pytest.mark.parametrize(
    ("answers", "headline"),
    [
        (["delivery"], "Anna delivers to a customer"),
        (["monk", "shore:1"], "Anna delivers to a Monk and marks a Port"),
        (["shore:12", "7"], "Anna builds a Market in Region 3"),
        (["space:5"], "Anna sails and lands by Regions 2 and 3"),
    ],
)
def test_a_persons_move_heads_their_turn_and_is_no_chore(answers, headline):
    play = position(active=ANNA, buildings={1: (1, BOT)}, physical=False).answer(*answers)
    assert play.headlines == [headline]
    assert [move for move in play.moves if move != REFILL and not move.startswith("Anna collects")] == []


def test_a_clicked_claim_is_no_chore_and_a_missed_move_heads_no_turn():
    play = position(active=ANNA, masteries=["air"]).start("Air").missed("monk")
    assert (play.moves, play.headlines, play.game.masteries) == ([], [], {"air": [ANNA]})


@pytest.mark.parametrize("physical", [True, False])
def test_only_a_physical_board_is_set_up(physical):
    play = opening(physical=physical).answer(True, True)
    own_board = [move for move in play.moves if move.startswith(("Give BOT", "Set BOT’s dice"))]
    assert len(own_board) == (2 if physical else 0)
    assert any(move.startswith("Put the blue ships") for move in play.moves)
    assert len(play.headlines) == len(play.turns) == 3


def test_the_setup_never_leaves_a_placement_among_the_reasons():
    moves = "\n".join(opening().answer(True).moves)
    for placement in (
        "From Region 1 to 6",
        "3–4 player side",
        "Turn up the side",
        "Region 6: ",
        "bank, cost",
        "2 Favour",
    ):
        assert placement in moves


def test_the_result_heads_the_final_scoring():
    assert played_out().count(vp=30).headlines[-1] == "Anna wins"


def test_the_bookkeeping_line_has_vp_goods_and_influence_of_bots_only():
    own = [figure.place for figure in RULES.figures(FACTS, position(tracked=True).game) if figure.own_board]
    assert own == ["vp:0", "good:0:silk", "good:0:rice", "good:0:porcelain", *(f"influence:0:{r}" for r in range(1, 7))]


def test_italian_colours_agree_with_their_piece():
    i18n.set_language("it")
    play = position(bots=2, active=1, build=5, physical=False).answer(True, "3", str(card("elder 1")))
    assert play.moves[0].startswith("Metti il Porto nella Regione 5, con un gettone rosso.")
    assert play.moves[1].startswith("Fai avanzare di 1 spazio la barca rossa più arretrata.")
