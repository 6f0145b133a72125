"""Properties that every game must have. Each takes the rules, a state before setup and a seed, and plays a `Match`.

@given(seed=SEEDS)
def test_undo(seed):
    undo_then_redo_changes_nothing(RULES, new_game(), seed)
"""

import re
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from hypothesis import strategies

from plancia.engine.text import Text, UserError
from plancia.match.log import FIRST_CHECKPOINT, check
from plancia.match.match import Match
from plancia.storage.format import RefusedFile
from plancia.ui import i18n

SEEDS = strategies.integers(0, 2**32)
MAX_ANSWERS = 5_000


class RandomPlayer:
    """Does at random whatever the window lets a person do."""

    def __init__(self, match, seed):
        self.match = match
        self.random = Random(seed)
        self.shown = []
        """What inputs have returned or raised for the window to show."""

    @property
    def over(self):
        return self.match.outcome.question is None

    def answer(self):
        if not self.over:
            self.match.answer(self.match.outcome.question.random_answer(self.random))

    def start_errand(self):
        if errands := self.match.scene().errands:
            self.match.start(self.random.choice(errands))

    def cancel(self):
        if self.match.scene().can_cancel:
            self.match.cancel()

    def change_roller(self):
        self.match.set_roller(not self.match.outcome.position.app_rolls)

    def overrule(self):
        file = self.match.file
        recent = file.steps_between(max(0, file.cursor - 8), file.cursor)
        if known := [step for step in recent if step.event.known is not None]:
            self.shown += self.match.overrule(self.random.choice(known))

    def correct(self):
        """Picks a kind of place first, so that thirty shores do not crowd out one row."""
        editors = self.match.editors()
        kind = self.random.choice(sorted({place.partition(":")[0] for place in editors}))
        place = self.random.choice([place for place in editors if place.partition(":")[0] == kind])
        values = [
            field.question.random_answer(self.random) if self.random.random() < 0.7 else field.value
            for field in editors[place].fields()
        ]
        self.shown.append((editors[place].title, editors[place].section, editors[place].fields()))
        before = snapshot(self.match)
        try:
            self.match.correct(place, values)
        except RefusedFile:  # also a UserError, but it means that the rules accepted an impossible state
            raise
        except UserError as refusal:
            self.shown.append(refusal.text)
            assert snapshot(self.match) == before

    def undo(self):
        self.shown += self.match.undo()

    def redo(self):
        if self.match.scene().redo:
            self.match.redo()

    def act(self):
        weights = {
            self.answer: 24,
            self.correct: 5,
            self.start_errand: 3,
            self.cancel: 1,
            self.change_roller: 1,
            self.overrule: 1,
            self.undo: 1,
            self.redo: 1,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()

    def wander(self, inputs):
        """Yields after each random input, then after each of the answers that finish the game."""
        for _ in range(inputs):
            self.act()
            yield
        for _ in range(MAX_ANSWERS):
            if self.over:
                return
            self.answer()
            yield
        raise AssertionError(f"the game is not over after {MAX_ANSWERS} answers")

    def stored_questions(self, inputs):
        """Wanders, but passes over drafts: an errand or an overruling is stored only with its first answer."""
        visited = 0
        for _ in self.wander(inputs):
            stored = self.match.file.checkpoint(self.match.file.cursor).position
            if msgspec.json.encode(stored) == msgspec.json.encode(self.match.outcome.position):
                visited += 1
                yield
        assert visited

    def reopen(self):
        self.match.close()
        self.match = Match.open(self.match.file.path)


@contextmanager
def playing(rules, state, seed):
    with TemporaryDirectory() as folder:
        match = Match.create(Path(folder, "game.plancia"), rules, state, seed=seed, app_rolls=seed % 4 != 3)
        player = RandomPlayer(match, seed)
        try:
            yield player
        finally:
            player.match.close()


def snapshot(match):
    """The state, the agenda, the dice to come, the question and the latest part of the log."""
    scene = match.scene()
    position = msgspec.json.decode(msgspec.json.encode(match.outcome.position))
    return position, match.outcome.question, scene.latest, scene.errands, scene.undo, scene.can_cancel


def whole_log(match):
    return match.file.steps_between(0, match.file.cursor)


def undo_then_redo_changes_nothing(rules, state, seed, inputs=60):
    with playing(rules, state, seed) as player:
        match = player.match
        for _ in player.stored_questions(inputs):
            if match.file.cursor > FIRST_CHECKPOINT:
                before = snapshot(match)
                match.undo()
                match.redo()
                assert snapshot(match) == before
        before, cursor = (snapshot(match), whole_log(match)), match.file.cursor
        match.go_to(FIRST_CHECKPOINT)
        match.go_to(cursor)
        assert (snapshot(match), whole_log(match)) == before


def reopening_changes_nothing(rules, state, seed, inputs=60):
    with playing(rules, state, seed) as player:
        for _ in player.stored_questions(inputs):
            before = snapshot(player.match), player.match.scene().redo
            player.reopen()
            assert (snapshot(player.match), player.match.scene().redo) == before
        before = whole_log(player.match), player.match.history()
        player.reopen()
        assert (whole_log(player.match), player.match.history()) == before


def undo_then_the_same_answer_gives_the_same_result(rules, state, seed, inputs=30):
    with playing(rules, state, seed) as player:
        match = player.match
        for _ in player.stored_questions(inputs):
            if player.over:
                continue
            before, value = snapshot(match), match.outcome.question.random_answer(player.random)
            events = match.answer(value).events
            after = snapshot(match)
            match.undo()
            assert snapshot(match) == before
            assert match.answer(value).events == events
            assert snapshot(match) == after


def any_inputs_end_in_a_whole_game(rules, state, seed, inputs=120):
    with playing(rules, state, seed) as player:
        match = player.match
        for _ in player.wander(inputs):
            now = match.log.runner.decode(match.outcome.position.state)
            rules.validate(match.log.facts, now)
            assert player.over or match.outcome.question.accepts(match.outcome.question.random_answer(Random(0)))
        for _ in player.wander(inputs // 10):  # a finished game can still be corrected and undone
            pass
        results = rules.results(match.log.facts, match.log.view(match.outcome.position.state))
        assert any(result.winner for result in results)
        assert check(match.file.path) == match.file.last


def every_text_reads_in_every_language(rules, state, seed, inputs=120):
    texts = {}
    with playing(rules, state, seed) as player:
        for _ in player.wander(inputs):
            scene = player.match.scene()
            _collect(
                (
                    player.match.outcome.question,
                    scene.question,
                    scene.errands,
                    scene.undo,
                    scene.status,
                    scene.latest.turn,
                ),
                texts,
            )
        match = player.match
        put_back = match.go_to(FIRST_CHECKPOINT)
        steps = match.file.steps_between(0, match.file.last)
        _collect((player.shown, put_back, steps, match.history(), scene.latest.figures), texts)
    spoken = i18n.language()
    try:
        for language in i18n.NATIVE_NAMES:
            i18n.set_language(language)
            for text in texts.values():
                said = i18n.say(text)
                assert said.strip() and text.key not in said, f"no {language} text for {text}"
                assert not re.search(r"\{\w*\}|%n", said), f"{text.key} in {language}: {said}"
    finally:
        i18n.set_language(spoken)


def _collect(thing, texts):
    """Finds each `Text` in a structure, those inside another included."""
    if isinstance(thing, Text):
        if texts.setdefault(msgspec.json.encode(thing), thing) is thing:
            _collect(list(thing.values.values()), texts)
    elif isinstance(thing, msgspec.Struct):
        _collect(msgspec.structs.astuple(thing), texts)
    elif isinstance(thing, list | tuple):
        for item in thing:
            _collect(item, texts)
    elif is_dataclass(thing):
        _collect([getattr(thing, field.name) for field in fields(thing)], texts)


PROPERTIES = (
    undo_then_redo_changes_nothing,
    reopening_changes_nothing,
    undo_then_the_same_answer_gives_the_same_result,
    any_inputs_end_in_a_whole_game,
    every_text_reads_in_every_language,
)
