"""At the final scoring, an answer that contradicts what was entered in play is queried."""

import pytest

from plancia.ui.i18n import say
from tests.support.river import ANNA, BOT, card, played_out, position


def after(*moves, **details):
    """Anna makes those moves, with the BOT's turns between them. Then the game ends."""
    play = position(active=ANNA, **details)
    for move in moves:
        play.answer(move).bot_turn()
    play.game.ended_by = play.game.active
    return play


def query(play):
    return say(play.question.hint) if play.asking == "sure" else None


@pytest.mark.parametrize(
    ("customers", "said"),
    [
        ([], "Customers picked: 0. Deliveries entered during the game: 2."),
        (["elder 1", "monk 1", "noble 1"], "Customers picked: 3. Deliveries entered during the game: 2."),
        (["elder 1", "noble 1"], "Monks picked: 0. Monks entered during the game: 1."),
        (["elder 1", "monk 1"], None),
    ],
)
def test_the_customers_must_match_the_deliveries(customers, said):
    assert query(after("delivery", "monk").count(vp=50, customers=customers)) == said


def test_a_missed_monk_was_one_of_the_deliveries():
    play = position(active=ANNA).answer("delivery").missed("monk").bot_turn()
    play.game.ended_by = play.game.active
    assert query(play.count(vp=50, customers=["elder 1"])) == "Monks picked: 0. Monks entered during the game: 1."
    assert play.answer("no", [str(card("monk 1"))]).question is None


def test_a_game_begun_before_deliveries_were_counted_may_have_more_customers_but_not_fewer():
    play = position(active=ANNA)
    play.game.previous = BOT
    play.answer("delivery").bot_turn().game.ended_by = ANNA
    assert query(play.count(vp=50)) == "Customers picked: 0. Deliveries entered during the game: 1."
    assert play.answer("no", [str(card("elder 1")), str(card("elder 2"))]).question is None


def test_answering_again_decides_the_winner_and_insisting_keeps_the_answer():
    """The BOT's set of goods is 2 VP, and one customer is 2 VP too."""
    again = after("delivery").count(vp=1).answer("no", [str(card("elder 1"))])
    kept = after("delivery").count(vp=1).answer("yes")
    assert (again.winners, kept.winners) == (["Anna"], ["BOT"])


@pytest.mark.parametrize(("vp", "asking"), [(11, "sure"), (12, "influence")])
def test_vp_cannot_be_less_than_the_masteries_claimed(vp, asking):
    """With three seats, the first claim is 7 VP and the second 5."""
    play = played_out(people=2, masteries={"water": [ANNA], "earth": [BOT, ANNA], "air": [BOT]})
    assert play.proceed().answer([vp]).asking == asking


@pytest.mark.parametrize(("influence", "asking"), [(4, "sure"), (5, "customers")])
def test_influence_cannot_be_less_than_the_bonuses_of_what_was_built_there(influence, asking):
    """Tiles 1 and 3 give 1 and 4. Anna's marker on the BOT's tile is a Monk's."""
    play = after("delivery", buildings={1: (1, ANNA), 2: (3, ANNA), 3: (4, BOT, ANNA)})
    assert play.proceed().answer([0], [influence, 0, 0, 0, 0, 0]).asking == asking


@pytest.mark.parametrize(
    ("mastery", "short", "enough"),
    [
        ("courts", [[10] * 6], [[0, 0, 11, 0, 0, 0]]),
        ("void", [[9, 9, 9, 9, 9, 0]], [[1] * 6]),
        ("air", [[0] * 6, ["elder 1", "elder 2", "monk 1"]], [["elder 1", "noble 2", "monk 1"]]),
        ("fire", [[0] * 6, ["elder 1", "monk 1"]], [["elder 1", "elder 2"]]),
    ],
)
def test_a_claimed_mastery_must_still_be_met(mastery, short, enough):
    def given(answers):
        return [[str(card(part)) if isinstance(part, str) else part for part in answer] for answer in answers]

    play = played_out(masteries={mastery: [ANNA]}).proceed().answer([50], *given(short))
    assert "mastery was claimed" in query(play)
    assert play.answer("no", *given(enough)).asking != "sure"
