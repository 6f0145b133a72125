"""Europa games that release 1 left in the middle of a procedure must play on.

`europa-v1-stops.json.gz` holds positions from random games of release 1, by the procedure and question that they wait
at. Like every released sample, it is never remade.
"""

import gzip
from pathlib import Path
from random import Random

import msgspec
import pytest

from plancia.engine.position import Position
from plancia.games.europa.rules import RULES
from plancia.match.match import Match
from tests.support.europa import seated

STOPS = msgspec.json.decode(
    gzip.decompress(Path(__file__).with_name("europa-v1-stops.json.gz").read_bytes()), type=dict[str, Position]
)


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    match = Match.create(tmp_path_factory.mktemp("stops") / "game.plancia", RULES, seated(), seed=1)
    yield match.log
    match.close()


@pytest.mark.parametrize("stop", STOPS)
def test_it_opens_and_plays_on(log, stop):
    outcome, random = log.resumed(STOPS[stop]), Random(1)
    assert outcome.question is not None or stop.startswith("count-up")
    for _ in range(25):
        if outcome.question is not None:
            outcome = log.runner.run(outcome.position, [outcome.answer(outcome.question.random_answer(random))])
            log.checked(outcome.position.state)
