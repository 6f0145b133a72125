"""A program written against a release must keep working.

`python-api-v1.json` lists every module of release 1, and for the public ones each name with its parameters; a `*` marks
one that is keyword-only. Like every released sample, it is never remade.
"""

import inspect
import json
from contextlib import closing
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest

from plancia import moved
from plancia.games import rules_of
from plancia.games.power.state import Player, new_game
from plancia.match.match import Match

API = json.loads(Path(__file__).with_name("python-api-v1.json").read_text("utf-8"))


def test_every_module_still_imports():
    assert len([import_module(path) for path in API]) == len(API) > 300


def accepts(callable_, released):
    """Whether a call with those parameters, by position or by name, still fits."""
    signature = inspect.signature(callable_)
    now = [parameter for name, parameter in signature.parameters.items() if name != "self"]
    positional = [name for name in released if not name.startswith("*")]
    old = {name.lstrip("*") for name in released}
    required = {p.name for p in now if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    return [p.name for p in now[: len(positional)]] == positional and required <= old <= {p.name for p in now}


@pytest.mark.parametrize("path", [path for path, names in API.items() if names])
def test_a_public_module_keeps_its_names_and_parameters(path):
    found = {name: attrgetter(name)(import_module(path)) for name in API[path]}
    assert [name for name, old in API[path].items() if old is not None and not accepts(found[name], old)] == []


def test_an_old_path_gives_the_same_module_with_its_old_names():
    from plancia.ui.game.sitting import Sitting

    from plancia.ui.play import session

    assert (import_module("plancia.ui.game.sitting"), Sitting) == (session, session.GameSession)


def test_the_table_lists_only_paths_of_a_release():
    assert {f"plancia.{old}" for old in moved.MOVED} <= set(API)


@pytest.mark.parametrize("path", ["plancia.nothing", "plancia.ui.game.nothing"])
def test_a_path_that_never_existed_is_not_found(path):
    with pytest.raises(ModuleNotFoundError):
        import_module(path)


def test_a_program_that_answers_from_the_scene_gets_every_question_but_cannot_send_it(tmp_path):
    rules, random, met = rules_of("power"), Random(1), set()
    state = new_game(rules.load_facts(), [Player("Anna", "red"), Player("Leo", "blue"), Player("Bot", "green", "easy")])
    with closing(Match.create(tmp_path / "game.plancia", rules, state, seed=1)) as match:
        for _ in range(80):
            question = match.scene().question
            met |= {"secret"} if question.secret else {type(question).__name__}
            match.answer(question.random_answer(random))
        with pytest.raises(ValueError, match="safe to send"):
            match.scene().to_bytes()
    assert met >= {"secret", "Ponder"}
