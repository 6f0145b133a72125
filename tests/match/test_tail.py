"""The end of a game is read from memory, and is always what the file holds."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from plancia.games import rules_of
from plancia.match.match import Match
from plancia.storage.gamefile import GameFile
from tests.support import europa, power, river
from tests.support.random_games import QuickPlayer

STATES = {
    "river": lambda: river.seated(2, 1),
    "power": lambda: power.seated(("", "random", "")),
    "europa": lambda: europa.seated("pbb"),
}


@pytest.fixture(params=STATES)
def match(request, tmp_path):
    state = STATES[request.param]()
    with closing(Match.create(tmp_path / "game.plancia", rules_of(request.param), state, seed=3)) as created:
        yield created


def test_a_scene_from_memory_is_the_scene_from_the_file(match):
    player = QuickPlayer(match, 5)
    for _ in range(80):
        player.act()
        shown, tail = match.scene(), match.log.tail
        match.log.file = match.file  # which forgets what was in memory
        assert replace(match.scene(), token=shown.token) == shown
        match.log.tail = tail


def test_an_answer_reads_nothing_back(match, monkeypatch):
    random = Random(1)

    def play(answers):
        for _ in range(answers):
            match.answer(match.outcome.question.random_answer(random))
            match.scene()

    while match.log.turn_count() < 5:
        play(1)
    monkeypatch.setattr(GameFile, "_rows", lambda *query: pytest.fail(f"it read {query[1:]}"))
    play(10)
