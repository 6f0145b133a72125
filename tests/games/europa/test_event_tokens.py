"""What an Event changes beyond the figures of its screen."""

from plancia.games.europa.state import Bond, Claim
from tests.support.europa import position


def test_the_mat_waits_for_the_tokens_of_each_bot_that_was_ticked():
    play = position("bbb").start("event-effects", 0, "A").effects({}, {"tokens": 1}, {})
    assert (play.asking, play.question.seat) == ("tokens", 1)
    assert set(play.question.marks) <= set(play.editors)
    play.correct("claims:1", "plain").correct("allies:1", "add:").correct("cardinals:1", [1]).proceed()
    assert (play.mat("claims allies cardinals", 1), play.done) == (([Claim(1)], [Bond()], 1), True)


def test_an_event_without_tokens_costs_no_further_click():
    assert position().start("event-effects", 0, "A").effects({"power": 1}).done
