"""A change entered late: the bot's turn that it would have altered is decided again, with the same dice.

The position is the rules' sixth worked case: Austria, with card 7, allies with Hungary.
"""

from contextlib import ExitStack, closing

import pytest

from plancia.engine.questions import Dice
from plancia.match.log import check
from plancia.match.match import Match
from plancia.ui.i18n import say
from tests.support.europa_map import stored_on_map

FRANCE, AUSTRIA = 0, 3
ANNEXATION = ("edit/annexed/hungary", ["france"])
FAR_AWAY = ("edit/marriages/denmark/0", [True])


def state(match):
    return match.scene(None).latest.after


def allies(match):
    return [ally.realm for ally in state(match).seats[AUSTRIA].allies]


def finish_turn(match):
    match.answer(True)
    while state(match).active == AUSTRIA:
        question = match.outcome.question
        match.answer([2] if isinstance(question, Dice) else question.nothing())


@pytest.fixture
def opened(tmp_path):
    """Returns a function that opens a game in which Austria is about to take the first turn, with that card."""
    with ExitStack() as stack:

        def opened(card):
            path = stored_on_map(tmp_path / "game.plancia", first="austria", card=card)
            match = stack.enter_context(closing(Match.open(path)))
            while not state(match).round:
                match.answer(True)
            return match

        yield opened


@pytest.fixture
def match(opened):
    finish_turn(match := opened(7))
    return match


def test_a_change_that_alters_no_turn_offers_nothing(match):
    assert match.outdated_turn() is None
    match.correct(*FAR_AWAY)
    assert match.outdated_turn() is None
    with pytest.raises(ValueError, match="no turn"):
        match.backdate()


def test_the_turn_is_taken_back_and_decided_with_every_change_entered_since(match):
    assert "hungary" in allies(match)
    match.correct("edit/wars/hungary/3", [True])
    match.correct(*FAR_AWAY)
    assert match.outdated_turn().seat == AUSTRIA
    assert any("white alliance" in say(line) for line in match.backdate())
    assert say(match.outcome.question.text) == "Over to Austria" and match.outdated_turn() is None
    assert state(match).seats[FRANCE].marriages[-1].realm == "denmark"
    finish_turn(match)
    assert "hungary" not in allies(match) and check(match.file.path)


def test_typed_dice_are_not_asked_again(opened):
    """The seventh worked case: with card 4, rolls of 3 and 2 lead Austria to Salzburg."""
    match = opened(card=4)
    match.correct("edit/truces/bohemia/3", [True])
    match.answer(True)
    for roll in (3, 2):
        while not isinstance(question := match.outcome.question, Dice):
            match.answer(question.nothing())
        match.answer([roll])
    match.correct("edit/annexed/salzburg", ["france"])
    match.backdate()
    match.answer(True)
    while not (rolls := [s.event.answer for s in match.scene(None).latest.steps if s.event.answer in ([3], [2])]):
        assert not isinstance(match.outcome.question, Dice)
        match.answer(match.outcome.question.nothing())
    assert rolls == [[3], [2]]


def test_undo_takes_back_the_changes_that_were_backdated(match):
    match.correct(*ANNEXATION)
    match.backdate()
    assert "france" in state(match).map.owners.values()
    match.undo()
    assert "france" not in state(match).map.owners.values()


def test_a_bots_own_pieces_are_not_backdated(match):
    match.correct("edit/influence/royal_hungary/3", [[0]])
    assert match.outdated_turn() is None
