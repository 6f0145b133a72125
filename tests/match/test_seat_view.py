"""A scene tells its viewer nothing of another seat's secrets, and an answer is checked against its seat.

Each random game of Power Struggle is copied, once for each viewer, with everything changed that this viewer may not
know. What counts as secret is taken from the game's rules here, never from `Rules.view`.
"""

import json
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.structs import replace

from plancia.engine.questions import Arrange, Pick, Ponder
from plancia.engine.runner import Outcome, TurnStart
from plancia.engine.text import text
from plancia.games.power.facts import BONUS, MEETING
from plancia.games.power.rules import RULES
from plancia.games.power.state import PowerGame
from plancia.games.power.sums import Sum
from plancia.match import match as match_module
from plancia.match.match import Match
from plancia.match.seat_view import WrongSeat
from plancia.storage.gamefile import GameFile
from tests.support.power import FACTS, seated, stored
from tests.support.random_games import QuickPlayer

TABLES = (("", "random", ""), ("random", "", "", "easy"), ("", "random", "random"))
INPUTS = 70


def after(item, items):
    return items[(items.index(item) + 1) % len(items)]


def other_state(state, viewer):
    """The same company, with other cash, archenemies, competence cards, offers and face-down events."""
    game = msgspec.json.decode(state, type=PowerGame)
    for seat in game.seats:
        if seat.id != viewer and (seat.bot or game.options.hidden_cash):
            seat.cash += 1050
        if seat.id != viewer and seat.competences:
            seat.enemy = (seat.enemy + 1) % len(game.seats)
            seat.competences = next(card for card in FACTS.competence_cards if set(card) != set(seat.competences))
    game.offers = tuple(o if viewer in (o.briber, o.target) else replace(o, amount=o.amount + 50) for o in game.offers)
    if viewer is None or viewer != game.stacked_by:
        drawn = [name for name in FACTS.events if name not in (BONUS, MEETING)]
        game.stack = tuple(after(name, drawn) if name in drawn else name for name in reversed(game.stack))
    return Raw(msgspec.json.encode(game))


def other_checkpoint(checkpoint, viewer):
    def other_frame(frame):
        if frame.procedure != "answer-offer" or viewer in frame.arguments[:2]:
            return frame
        briber, target, card, amount, since = frame.arguments
        return replace(frame, arguments=(briber, target, card, max(amount - 50, 0), since))

    now = checkpoint.position
    position = replace(now, state=other_state(now.state, viewer), agenda=[other_frame(frame) for frame in now.agenda])
    return replace(checkpoint, position=position)


@contextmanager
def twin_of(file, viewer):
    """The same game as far as the viewer can tell, with another seed and other secrets all through its history."""
    path, basis = file.path.with_name(f"twin-{viewer}.plancia"), file.basis()
    opening = other_checkpoint(file.checkpoint(0), viewer)
    with GameFile.creating(path, file.game, file.name, replace(basis, seed=basis.seed + 1), opening) as twin:
        for number in range(1, file.last + 1):
            checkpoint = other_checkpoint(file.checkpoint(number), viewer)
            outcome = Outcome(checkpoint.position)
            for start in map(file.turn, range(file.last_turn(number - 1) + 1, checkpoint.position.turn + 1)):
                outcome.turns.append(TurnStart(start.number, start.turn, other_state(start.state, viewer)))
            for step in file.steps_between(number - 1, number):
                hidden = step.event.audience is not None and viewer not in step.event.audience
                outcome.events.append((step.turn, replace(step.event, text=text("other")) if hidden else step.event))
            twin.append(number - 1, checkpoint, outcome)
    with closing(Match.open(path)) as match:
        yield QuickPlayer(match, 0).match


def play(match, random):
    """Plays with many bribes, and returns the answer that was given at each checkpoint."""
    answers = {}
    while len(answers) < INPUTS and (question := match.outcome.question):
        value = question.random_answer(random)
        if isinstance(question, Pick) and question.accepts("bribe") and random.random() < 0.6:
            value = "bribe"
        answers[match.file.cursor] = value
        match.answer(value)
    return answers


def sent(match, viewer, checkpoint, answer=None):
    """The viewer's scene at a checkpoint or after an answer there, in a process that has shown nothing before."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(match_module, "_tokens", count(1))
        match.go_to(checkpoint)
        if answer is not None:
            match.answer(answer)
    scene, question = match.scene(viewer), match.outcome.question
    if isinstance(question, Arrange) and question.seat == viewer:  # the seed has dealt the viewer these very cards
        object.__setattr__(scene, "question", replace(scene.question, options=(), hint=None))
    return scene.to_bytes()


def course_of(match, viewer):
    """What has happened in the open, or to the viewer. It may differ once a secret is played or a bot has decided."""
    position = match.outcome.position
    steps = match.log.tail.steps_of_checkpoint(match.file.cursor)
    waiting = [(frame.procedure, frame.arguments[:3], len(frame.answers)) for frame in position.agenda]
    return match.log.view(position.state, viewer), waiting, [(step.event.text.key, step.event.marks) for step in steps]


def compare_with_twins(seed, levels, options):
    """Returns the secret questions and the kinds of comparison that it met."""
    met, random = set(), Random(seed)
    with (
        TemporaryDirectory() as folder,
        closing(Match.create(Path(folder, "game.plancia"), RULES, seated(levels, **options), seed=seed)) as played,
    ):
        answers = play(QuickPlayer(played, seed).match, random)
        for viewer in (None, *range(len(levels))):
            played.file.copy_to(path := Path(folder, f"copy-{viewer}.plancia"))
            with closing(Match.open(path)) as match, twin_of(played.file, viewer) as twin:
                QuickPlayer(match, seed)
                for at, value in reversed(answers.items()):  # backwards, since an answer replaces all that followed
                    assert sent(twin, viewer, at) == sent(match, viewer, at), f"seat {viewer} at {at}"
                    question = twin.outcome.question
                    is_hidden = question.secret and question.seat != viewer
                    other = question.random_answer(random) if is_hidden else value
                    if (is_hidden and isinstance(question, Sum) and viewer is not None) or not question.accepts(other):
                        continue  # the viewer may be the one who gets the offer
                    scenes = sent(twin, viewer, at, other), sent(match, viewer, at, value)
                    if course_of(twin, viewer) == course_of(match, viewer):
                        assert scenes[0] == scenes[1], f"seat {viewer} after {question.text.key} at {at}"
                        met.add(question.text.key if is_hidden and other != value else type(question).__name__)
    return met


OPTIONS = st.fixed_dictionaries(dict.fromkeys(("hidden_cash", "own_archenemies", "own_events"), st.booleans()))


@settings(max_examples=3, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.integers(0, 10_000), st.sampled_from(TABLES), OPTIONS)
def test_changing_another_seats_secrets_changes_no_byte_of_a_scene(seed, levels, options):
    assert {"Pick", "Ponder"} <= compare_with_twins(seed, levels, options)


def test_nor_does_any_other_answer_to_a_secret_question():
    asked = {f"power.ask.{name}" for name in ("colour-card", "competence-card", "order", "amount")}
    assert asked <= compare_with_twins(4, TABLES[0], {"own_archenemies": True})


@pytest.fixture
def match(tmp_path):
    """Red, a person, is asked in secret for their archenemy. Blue is a bot, and Green a person."""
    with stored(tmp_path / "game.plancia", seated(TABLES[0], own_archenemies=True)) as created:
        yield QuickPlayer(created, 0).match


def play_until(match, reached):
    random = Random(1)
    while not reached(match.outcome.question):
        match.answer(match.outcome.question.random_answer(random))


def test_only_its_seat_gets_a_secret_question_and_the_others_hear_whom_the_game_waits_for(match):
    own, *others = (match.scene(viewer) for viewer in (0, 1, 2, None))
    assert (own.question, own.waiting_for) == (match.outcome.question, None)
    assert {(scene.question.text.key, scene.waiting_for) for scene in others} == {("cover.only", 0)}
    sent_to_red = json.loads(own.to_bytes())
    assert (sent_to_red["question_kind"], sent_to_red["question"]["text"]["key"]) == ("Pick", "power.ask.colour-card")


def test_a_person_gets_their_own_secrets_and_nobody_gets_a_bots(match):
    play_until(match, lambda question: isinstance(question, Ponder))
    truth = match.log.checked(match.outcome.position.state)
    assert match.scene(0).latest.after.seats[0] == truth.seats[0]
    assert match.scene(0).secrets[0].key == "power.own-cash"
    assert (match.scene(1).latest, match.scene(1).secrets) == (match.scene().latest, [])
    assert json.loads(match.scene(1).to_bytes())["question"]["mind"] == {}


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_scene_for_a_seat_that_is_not_at_the_table(match, seat):
    with pytest.raises(ValueError, match="no seat"):
        match.scene(seat)


@pytest.mark.parametrize(
    ("reached", "allowed"),
    [
        (lambda question: question.secret, {0}),
        (lambda question: question.seat == 2 and not question.secret, {2}),
        (lambda question: question.seat is None, {0, 2}),
        (lambda question: isinstance(question, Ponder), {0, 2}),
    ],
    ids=["a secret", "a person's move", "the table's", "a bot's move"],
)
def test_an_answer_is_taken_only_from_a_seat_that_may_give_it(match, reached, allowed):
    play_until(match, reached)
    checkpoint, value = match.file.cursor, match.outcome.question.random_answer(Random(1))
    for seat in {-1, 0, 1, 2, 3} - allowed:
        with pytest.raises(WrongSeat):
            match.answer(value, seat=seat)
        assert match.file.last == checkpoint
    for seat in allowed:
        match.answer(value, seat=seat)
        assert match.file.cursor == checkpoint + 1
        match.undo()
