"""`plancia simulate` with a scenario, and who reads the map's data."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from plancia import simulate
from plancia.cli import main
from plancia.games.europa.map.facts import load_map
from plancia.games.europa.map.starts import bot_games
from plancia.match.log import check

SAMPLES = Path(__file__).parents[4] / "samples"


def line(capsys, *options):
    assert main(["simulate", "europa", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_scenario_adds_the_realms_and_the_map_and_is_the_same_when_saved(capsys, tmp_path):
    game, printed = line(capsys, "--scenario", "s1_00", "--bots", "3"), load_map()
    realms = [seat["realm"] for seat in game["seats"]]
    assert realms == ["france", "castile", "england"] and list(game)[-1] == "moves"
    assert game["map"].keys() == {key for key, province in printed.provinces.items() if province.board != "east"}
    for province in game["map"].values():
        assert province.keys() == {"owner", "occupier"} and province["owner"] in (None, *printed.realms)
        assert province["occupier"] in (None, "rebels", *realms)
    assert line(capsys, "--scenario", "s1_00", "--save-to", str(tmp_path)) == game
    assert check(tmp_path / "europa-1.plancia")


def test_a_scenario_of_1618_has_realms_and_no_map(capsys):
    game = line(capsys, "--scenario", "s1_05", "--bots", "4")
    assert [seat["realm"] for seat in game["seats"]] == ["castile", "netherlands", "france", "austria"]
    assert game["map"] is None and game["seats"][0]["name"] == "Spain"


def test_without_a_scenario_nothing_is_added(capsys, monkeypatch):
    monkeypatch.setattr(simulate, "MAX_ANSWERS", 5)
    main(["simulate", "europa"])
    assert "map" not in json.loads(capsys.readouterr().out)


def test_a_count_takes_the_first_variant_that_has_it():
    assert bot_games.variants_by_size("s2_02")[5].name == "5 Players (Denmark)"
    assert [len(variant.starting) for variant in bot_games.variants_by_size("s2_06").values()] == [3, 5]


@pytest.mark.parametrize(
    ("options", "listed"), [(["--scenario", "s9"], "s2_07 (3, 6)"), (["--scenario", "s1_01", "--bots", "6"], "3, 4, 5")]
)
def test_an_unknown_scenario_or_count_exits_2_and_lists_the_known_ones(capsys, options, listed):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", "europa", *options])
    assert stop.value.code == 2 and listed in capsys.readouterr().err


_WATCHING = """
import sys
from pathlib import Path
from plancia.cli import main
sys.addaudithook(
    lambda event, args: event == "open" and "resources/europa/map/" in Path(str(args[0])).as_posix() and print("read")
)
sys.exit(main(sys.argv[1:]))
"""


def reads_the_map(*arguments):
    done = subprocess.run([sys.executable, "-c", _WATCHING, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode in (0, 2), done.stderr
    return "read" in done.stdout.split()


def test_only_a_scenario_reads_the_maps_data(tmp_path):
    assert reads_the_map("simulate", "europa", "--scenario", "s9")
    for game in ("river", "europa"):
        save = shutil.copy(SAMPLES / f"{game}-v1.plancia", tmp_path)
        assert not reads_the_map(save, "--screenshot", tmp_path / f"{game}.png")
        assert (tmp_path / f"{game}.png").exists()
