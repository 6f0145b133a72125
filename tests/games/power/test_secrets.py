"""What the whole table sees does not depend on any secret, until the end."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from plancia.cli import main as command
from plancia.engine.position import Resume
from plancia.engine.questions import Ponder
from plancia.games.power.rules import RULES
from plancia.ui.i18n import say
from tests.support.power import (
    BLUE,
    BONUS,
    COM,
    DEV,
    FACTS,
    GREEN,
    INFLUENCE_SHARES_CORRUPTION,
    MEETING,
    PEOPLE,
    RED,
    action,
    edited,
    opening,
    seated,
    stored,
    wander,
)


def shared(question):
    """The part of a question that is on screen before anybody lifts the cover."""
    if question is not None and question.secret:
        return question.topic, question.seat, question.marks, question.pending, question.cancellable
    return replace(question, mind=None) if isinstance(question, Ponder) else question


def open_editors(editors):
    return {place: (e.title, e.fields() if e.owner is None else e.owner) for place, e in editors.items()}


def with_other_secrets(game, random):
    other = game.copy()
    for seat in other.seats:
        seat.cash += random.choice([50, 3000])
        if seat.competences:
            seat.enemy, seat.competences = random.randrange(3), random.choice(FACTS.competence_cards)
    other.stack = game.stack[::-1]
    other.offers = tuple(replace(offer, amount=offer.amount + 50) for offer in game.offers)
    return other


@pytest.mark.parametrize("levels", [PEOPLE, ("", "random", "")])
@pytest.mark.parametrize("facts", [FACTS, edited(actions={"least_offer": 500})], ids=["default", "least offer"])
def test_no_public_question_view_status_or_editor_depends_on_a_secret(levels, facts):
    def public(game):
        position = replace(play.position, state=msgspec.Raw(msgspec.json.encode(game)))
        view = RULES.view(game, None)
        question = play.runner.run(position, [Resume()]).question
        return shared(question), view, RULES.status(facts, view), open_editors(RULES.editors(facts, game))

    play, random = opening(levels, facts=facts, seed=4, own_archenemies=True), Random(1)
    for number, _ in enumerate(wander(play, 2, 160)):
        if number % 2 or play.asking == "action":
            assert public(with_other_secrets(play.game, random)) == public(play.game)
    assert play.game.offers


def test_the_menu_does_not_show_who_can_still_afford_something():
    menus = [action(counsels={RED: [DEV] * 22}, cash={RED: cash}).question for cash in (0, 5000)]
    assert menus[0] == menus[1]
    assert action().click("buy").question.secret
    assert not action(hidden_cash=False).click("buy").question.secret


def test_a_seat_sees_its_own_secrets_and_no_others():
    enemies = dict.fromkeys((RED, BLUE, GREEN), (BLUE, INFLUENCE_SHARES_CORRUPTION))
    game = action(heads={DEV: BLUE}, enemies=enemies).click("bribe", [350], "yes").game
    lines = [" ".join(map(say, RULES.secrets(FACTS, RULES.view(game, seat), seat))) for seat in (RED, BLUE, GREEN)]
    assert ["350,000" in line for line in lines] == [True, True, False]
    assert ["Bonus Payment" in line for line in lines] == [True, False, False]
    assert ["450,000" in line for line in lines] == [True, False, False]
    assert [bool(seat.competences) for seat in RULES.view(game, GREEN).seats] == [False, False, True]


def test_a_bots_cash_is_secret_even_where_peoples_is_open():
    game = action(levels=("", "easy", ""), hidden_cash=False).game
    assert [seat.cash == 800 for seat in RULES.view(game, None).seats] == [True, False, True]
    assert RULES.secrets(FACTS, game, BLUE) == []


def play_with_secrets(match, *, enemy, card, cash, amounts, swap):
    """The same moves in the open, whatever the secrets. Yields after every input."""

    def answers(*values):
        for value in values:
            match.answer(value)
            yield

    yield from answers(*[str(enemy), list(card)] * 3, *map(str, range(COM[1], COM[1] + 9)), True)
    events = [option.id for option in match.outcome.question.options]
    hidden = events[1:6][::-1] if swap else events[1:6]
    yield from answers([events[0], BONUS, *hidden[: 2 + swap], MEETING, *hidden[2 + swap :]], True, "pass")
    match.correct("cash:1", [[cash]])
    yield from answers("bribe", COM.card, [amounts[0]], "no", COM.card, [amounts[1]], "yes", "buy")
    match.cancel()
    yield from answers("pass")


SECRETS = (
    {"enemy": RED, "card": INFLUENCE_SHARES_CORRUPTION, "cash": 900, "amounts": (50, 350), "swap": False},
    {"enemy": BLUE, "card": ("shares", "corruption", "counsel"), "cash": 4000, "amounts": (0, 650), "swap": True},
)


def summary(match, capsys):
    assert command(["summary", str(match.file.path), "--lang", "en", "--turns", "all"]) == 0
    return capsys.readouterr().out.split("\n", 3)[3]  # without the date


def test_two_games_that_differ_only_in_secrets_look_the_same_until_the_end(tmp_path, capsys):
    during, after = [], []
    for number, secrets in enumerate(SECRETS):
        with stored(tmp_path / f"{number}.plancia", seated(own_archenemies=True)) as match:
            scenes = [match.scene() for _ in play_with_secrets(match, **secrets)]
            seen = [(shared(s.question), s.latest, s.earlier, s.undo, s.can_cancel) for s in scenes]
            end = match.file.cursor
            during.append((seen, match.history(), summary(match, capsys), match.go_to(1)))
            match.go_to(end)
            match.correct("ended-by", ["0"])
            match.answer(True)
            after.append(summary(match, capsys))
            assert [seat.enemy for seat in match.scene().latest.after.seats] == [secrets["enemy"]] * 3
            assert {editor.owner for editor in match.editors().values()} == {None}
    assert during[0] == during[1]
    for secret in ("650,000 for the Communications card", "The events to come", "Archenemy: Blue", "Red: 0 victory"):
        assert (secret in during[1][2], secret in after[1]) == (False, True)
