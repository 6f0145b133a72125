import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from plancia.games import GAMES
from plancia.match.log import check
from tests.support.damage import sample


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_after_each_of_200_kills_a_game_stands_at_the_last_answer_shown_or_the_one_being_written(tmp_path):
    saves = [sample(game, tmp_path) for game in GAMES]
    command = [sys.executable, Path(__file__).with_name("killing.py"), "200", *saves]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True, timeout=300).stdout
    kills = [json.loads(line) for line in output.splitlines()]
    assert [kill["status"] for kill in kills] == [-signal.SIGKILL] * 200
    assert [kill for kill in kills if kill["found"] not in kill["allowed"]] == []
    for save in saves:
        assert sum(kill["in_write"] for kill in kills if kill["game"] == save.stem) >= 10
        assert check(save)
