"""A whole file that holds too much is said to be beyond a limit, and not to be damaged."""

from contextlib import closing

import pytest

from plancia.cli import main
from plancia.storage.gamefile import GameFile
from tests.support.damage import rewrite, sample

SCORES = {"river": "vp", "europa": "prestige", "power": "cash"}
COUNTS = {"river": ("max_influence", 2000), "europa": ("rounds_per_age", 999), "power": ("offices", 12)}


def change_seat(path, **values):
    with closing(GameFile.open(path)) as file:
        cursor = file.cursor
    rewrite(path, "checkpoints", cursor, lambda record: record["position"]["state"]["seats"][0].update(values))


@pytest.mark.parametrize("what", ["row", "game's name", "seat's name", "figure", "count"])
def test_a_file_over_a_limit_is_beyond_the_limit(game, tmp_path, capsys, what):
    path, (count, most) = sample(game, tmp_path), COUNTS[game]
    change, limit = {
        "row": (lambda: rewrite(path, "game", 1, lambda record: record.update(padding=" " * 2**23)), "8 MB"),
        "game's name": (lambda: rewrite(path, "head", 1, lambda record: record.update(name="W" * 41)), "40 characters"),
        "seat's name": (lambda: change_seat(path, name="W" * 41), "40 characters"),
        "figure": (lambda: change_seat(path, **{SCORES[game]: 10**6}), "999999"),
        "count": (lambda: rewrite(path, "game", 1, lambda record: record["facts"].update({count: most + 1})), most),
    }[what]
    change()
    for command in ("check", "summary"):
        assert main([command, str(path), "--lang", "en"]) == 1
        assert f"beyond the limit of {limit}." in capsys.readouterr().err.replace(",", "")


def test_the_window_offers_the_steps_before_a_figure_beyond_the_limit(launch, tmp_path):
    change_seat(path := sample("river", tmp_path), vp=10**6)
    player = launch(path)
    assert "beyond the limit" in player.message
    player.push("recovery.start")
    assert player.path.name == "river-recovered.plancia"
