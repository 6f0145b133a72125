from collections import Counter
from types import ModuleType

import msgspec
import pytest

from plancia.engine import chance
from plancia.engine.events import Event, Step, Turn, visible
from plancia.engine.position import Answer, Cancel, Correct, Interrupt, Position, Resume, SetRoller
from plancia.engine.questions import Dice, Proceed, YesNo
from plancia.engine.rules import procedures_of
from plancia.engine.runner import Runner
from plancia.engine.table import Procedure, RuleError
from plancia.engine.text import text
from tests.support import toy
from tests.support.toy import Facts, Toy, ToyRules, asking, number

SURE = asking(YesNo, "sure")


def dice(seat=0):
    return asking(Dice, "dice", seat=seat, labels=(text("die"),) * 8)


class Game:
    """The toy game without a file, or one made of a single `opening` function and some other procedures."""

    def __init__(self, opening=None, *others, seed=7, app_rolls=True):
        rules = ToyRules(Procedure("open", opening), toy.gift, *others) if opening else toy.RULES
        self.runner = Runner(rules, Facts(), seed)
        self.told = []
        self._keep(self.runner.run(self.runner.opening(Toy(), app_rolls=app_rolls), [Resume()]))

    def give(self, *inputs):
        for given in inputs:
            stored = msgspec.json.decode(msgspec.json.encode(self.now.position), type=Position)
            self._keep(self.runner.run(stored, [given]))
        return self

    def answer(self, *values):
        for value in values:
            self.give(self.now.answer(value))
        return self

    def _keep(self, outcome):
        self.now = outcome
        self.state = self.runner.decode(outcome.position.state)
        self.asked = outcome.question and outcome.question.text.key
        self.told += [event.text for _, event in outcome.events]


def test_queued_procedures_run_in_order_and_before_the_rest_of_the_agenda():
    def say(table, game, word):
        table.tell(text(word))
        if word == "a":
            table.then(speaker, "a1")
            table.then(speaker, "a2")

    def opening(table, game):
        table.then(speaker, "a")
        table.then(speaker, "b")

    speaker = Procedure("say", say)
    game = Game(opening, speaker)
    assert [said.key for said in game.told] == ["a", "a1", "a2", "b"]
    assert (game.now.question, game.now.position.agenda) == (None, [])


def test_an_open_procedure_has_changed_and_told_nothing():
    game = Game().answer("trade", [5], [1])
    assert (game.asked, game.state, game.told) == ("sure", Toy(), [text("laid-out")])
    assert game.answer(True).state.coins == [4, 0]


def test_no_is_an_answer_and_the_same_question_can_be_asked_twice():
    game = Game(lambda table, _: table.tell(text("got", both=str([table.ask(SURE), table.ask(SURE)]))))
    assert game.answer(False, True).told == [text("got", both="[False, True]")]


@pytest.mark.parametrize(
    "act",
    [
        lambda table, game: game.coins.append(1),
        lambda table, game: table.tell(text("early")),
        lambda table, game: table.then(toy.gain),
        lambda table, game: table.begin(Turn(text("t"), text("w"), 1)),
    ],
    ids=["change", "tell", "then", "begin"],
)
@pytest.mark.parametrize(
    "ask",
    [lambda t: t.ask(SURE), lambda t: t.roll(dice(), "p"), lambda t: t.reveal(SURE, dealt=None)],
    ids=["ask", "roll", "reveal"],
)
def test_a_rule_must_ask_before_it_acts(act, ask):
    with pytest.raises(RuleError):
        Game(lambda table, game: (act(table, game), ask(table)), app_rolls=False)


@pytest.mark.parametrize(
    "rule",
    [
        lambda table, game: table.then(Procedure("open", None)),
        lambda table, game: table.then(toy.gift, seat=0),
        lambda table, game: table.ask(number("n", 3), known=[4]),
    ],
    ids=["endless", "keyword-argument", "illegal-known-answer"],
)
def test_a_broken_rule_is_stopped(rule):
    with pytest.raises(RuleError):
        Game(rule)


def test_two_procedures_cannot_share_an_id():
    module = ModuleType("rules")
    module.gain = module.alias = toy.gain
    assert procedures_of(module) == {"gain": toy.gain}
    module.other = Procedure("gain", print)
    with pytest.raises(ValueError, match="gain"):
        procedures_of(module)


def test_an_illegal_answer_or_correction_is_refused():
    with pytest.raises(ValueError, match="open question"):
        Game().answer("fly")
    with pytest.raises(ValueError, match="open question"):
        Game().answer("end", "gain")
    with pytest.raises(ValueError, match="does not fit"):
        Game().give(Correct("coins:0", [[100]]))


def test_a_run_changes_neither_its_position_nor_its_inputs():
    def opening(table, game):
        first, second = table.ask(number("first", 9)), table.ask(number("second", 9))
        first.append(0)
        second.append(0)

    game = Game(opening).answer([1])
    given = (game.now.position, [game.now.answer([2])])
    before = msgspec.json.encode(given)
    game.runner.run(*given)
    assert msgspec.json.encode(given) == before


def test_nested_interruptions_return_to_each_open_question_with_its_answers():
    game = Game().answer("trade", [5])
    game.give(Interrupt("gift", (1,))).answer([3])
    game.give(Interrupt("gift", (1,)))
    assert game.asked == "gift"
    assert game.answer([4], True).asked == "wrap"
    assert game.answer(True).asked == "paid"
    assert game.answer([1], True).state.coins == [4, 7]


@pytest.mark.parametrize(("seat", "question"), [(0, "paid"), (1, "sure")])
@pytest.mark.parametrize("by", ["correction", "interruption"])
def test_only_the_questions_that_changed_are_asked_again(by, seat, question):
    game = Game().answer("trade", [5], [1])
    if by == "correction":
        game.give(Correct(f"coins:{seat}", [[3]]))
    else:
        game.give(Interrupt("gift", (seat,))).answer([3], True)
    assert game.asked == question
    game.answer(*([[1]] if question == "paid" else []), True)
    assert game.told[-1] == text("traded", wanted=5, paid=1)


def test_an_answer_that_a_correction_made_illegal_is_asked_again():
    game = Game(lambda table, game: (table.ask(number("spend", 9 - game.coins[0])), table.ask(SURE))).answer([8])
    assert game.give(Correct("coins:0", [[1]])).asked == "sure"
    assert game.give(Correct("coins:0", [[2]])).asked == "spend"


def test_cancel_drops_the_top_errand_or_else_the_answers_so_far():
    game = Game().answer("trade", [5]).give(Interrupt("gift", (0,))).answer([3])
    assert game.give(Cancel()).asked == "paid"
    assert game.give(Cancel()).asked == "wanted"
    assert game.state == Toy()


def test_an_answer_to_another_question_does_not_answer_this_one():
    game = Game().answer("trade")
    stale = game.now.identity
    assert game.answer([5]).give(Answer(stale, [5])).asked == "paid"


def test_known_answers_are_logged_and_numbered_instead_of_asked():
    game = Game().answer("advise")
    known = [event for _, event in game.now.events if event.known is not None]
    assert [event.known for event in known] == [0, 1, 2]
    said = {"question": text("first"), "answer": [1]}
    assert known[0] == Event(text("step.known", **said), (text("because"),), known=0, **said)
    assert game.asked == "action"


def test_only_what_a_person_would_look_up_counts_as_a_question():
    def opening(table, game):
        table.ask(asking(Proceed, "go", action=text("go")))
        table.ask(SURE, known=True)
        table.roll(dice(), "p")
        table.reveal(SURE, dealt=False)
        table.ask(SURE)

    assert Game(opening).answer(True, True).now.questions == {0: 2}


def test_chance_is_the_same_in_every_release():
    assert [chance.index(1, "column:0", count, 6) for count in range(8)] == [0, 3, 0, 4, 5, 4, 2, 3]


def test_chance_is_even():
    faces = Counter(chance.index(1, "die", count, 6) for count in range(6000))
    assert sorted(faces) == list(range(6))
    assert all(900 < times < 1100 for times in faces.values())


def test_each_seed_seat_and_purpose_has_its_own_rolls():
    def rolls(*streams, seed=7):
        def opening(table, game):
            game.dice = [table.roll(dice(seat), purpose) for seat, purpose in streams][-1]

        return Game(opening, seed=seed).state.dice

    mine = (0, "attack")
    assert rolls((1, "attack"), (0, "defence"), mine) == rolls(mine)
    others = [rolls(mine, mine), rolls((1, "attack")), rolls((0, "defence")), rolls(mine, seed=8)]
    assert rolls(mine) not in others


def test_typing_one_roll_does_not_change_the_next():
    typed = Game(app_rolls=False).answer("roll", [1] * 6)
    assert typed.state.dice == [1] * 6
    typed.give(SetRoller(True)).answer("gain", "roll")
    assert typed.state.dice == Game().answer("roll", "gain", "roll").state.dice


def test_switching_who_rolls_takes_back_no_roll():
    def opening(table, game):
        rolled = table.roll(dice(), "p")
        table.ask(SURE)
        game.dice = rolled

    expected = Game(opening).answer(True).state.dice
    assert Game(opening).give(SetRoller(False)).answer(True).state.dice == expected
    assert Game(opening, app_rolls=False).give(SetRoller(True)).answer(True).state.dice == expected
    assert Game(opening, app_rolls=False).answer([2] * 8).give(SetRoller(True)).answer(True).state.dice == [2] * 8


def test_a_draw_stays_the_same_while_its_procedure_is_open():
    def opening(table, game):
        card = table.draw(range(10**6), "deck")
        table.ask(asking(YesNo, "keep", {"card": card}))
        table.tell(text("kept", card=card))

    game = Game(opening)
    shown = game.now.question.text.values
    assert game.give(Resume(), Correct("coins:0", [[1]])).answer(True).told[-1].values == shown


@pytest.mark.parametrize("cancelled", [False, True])
def test_an_interruption_neither_repeats_nor_changes_the_open_rolls_and_draws(cancelled):
    def battle(table, game):
        card, rolled = table.draw(range(10**6), "deck"), table.roll(dice(), "battle")
        table.ask(SURE)
        table.tell(text("fought", card=card, dice=rolled))

    def interrupted():
        return Game(battle, Procedure("battle", battle)).give(Interrupt("battle"))

    [alone] = Game(battle).answer(True).told
    game = interrupted().give(Cancel(), Interrupt("battle")) if cancelled else interrupted()
    inner, outer = game.answer(True, True).told
    assert outer == alone
    assert inner == interrupted().answer(True).told[0]
    assert all(inner.values[name] != outer.values[name] for name in ("card", "dice"))


def test_an_event_is_visible_to_its_audience_alone():
    public, mine, nobodys = (Step(1, 1, Event(text("e"), audience=seats)) for seats in (None, (0,), ()))
    steps = [public, mine, nobodys]
    assert (visible(steps), visible(steps, 0), visible(steps, 1)) == ([public], [public, mine], [public])
