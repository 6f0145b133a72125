from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

from plancia.games import rules_of
from plancia.games.river import setup
from plancia.games.river.facts import CLAN_COLOURS
from plancia.match.log import Log
from plancia.match.match import Match
from plancia.storage.gamefile import GameFile
from plancia.ui.system.qt_startup import start_qt

MARKUP = "<b>Zoë</b> 100% {0} %1 & ../x"


def _play(path, bots, people, name, until=lambda match: False):
    names = [*bots, *people]
    players = [setup.Player(who, clan, who in bots) for who, clan in zip(names, CLAN_COLOURS, strict=False)]
    random = Random(1)
    with closing(Match.create(path, rules_of("river"), setup.new_game(players), seed=3, name=name)) as match:
        while match.outcome.question and not until(match):
            match.answer(match.outcome.question.random_answer(random))
    return path


def _has_played(seat, round_number):
    def reached(match):
        latest = match.scene().latest
        return (latest.turn.round, latest.turn.seat) == (round_number, seat) and latest.status.active != seat

    return reached


@pytest.fixture(scope="session")
def saves(tmp_path_factory):
    """Games that no test changes."""
    folder = tmp_path_factory.mktemp("saves")
    table = (["BOT"], ["Marta"], "Friday night")
    games = {
        "new": (*table, lambda match: True),
        "mid-turn": (*table, lambda match: match.scene().latest.turn.seat == 0),
        "round-3": (*table, _has_played(0, 3)),
        "two-rounds": (*table, _has_played(1, 2)),
        "finished": table,
        "odd-names": (["W" * 40, "BOT 2"], [MARKUP, "M" * 40], MARKUP, _has_played(0, 3)),
    }
    return {key: _play(folder / f"{key}.plancia", *game) for key, game in games.items()}


@pytest.fixture
def log_of(saves):
    """Opens one of `saves` by name, or any game by its path."""
    opened = []

    def open_log(game):
        opened.append(GameFile.open(game if isinstance(game, Path) else saves[game]))
        return Log(opened[-1])

    yield open_log
    for file in opened:
        file.close()


@pytest.fixture
def fonts(qapp):
    start_qt()


@pytest.fixture
def pages_of():
    """The text of each page of a PDF, on one line."""
    return lambda path: [" ".join(page.extract_text().split()) for page in PdfReader(path, strict=True).pages]
