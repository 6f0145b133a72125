import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from plancia import __version__, simulate
from plancia.cli import main
from plancia.match.log import check

SAMPLE = Path(__file__).parent / "samples" / "river-v1.plancia"
PARTS = ("play", "regions", "customers", "goods")
BREAKDOWN = {*PARTS, "score", "built", "deliveries", "goods_held"}
COMMAND = [sys.executable, "-m", "plancia"]


@pytest.fixture
def run(capsys):
    """Runs a command in this process. Returns its exit status and its lines of output and of errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


@pytest.fixture
def bare():
    """The environment of a server: no display, no UTF-8 locale and no hint to Qt."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"PYTHONPATH": os.pathsep.join(sys.path), "LC_ALL": "C"}


def spawn(environment, *arguments, command=COMMAND):
    done = subprocess.run([*command, *arguments], env=environment, capture_output=True, encoding="utf-8", check=False)
    return done.returncode, done.stdout.splitlines(), done.stderr.splitlines()


def test_version_and_help(run):
    assert run("--version") == (0, [f"Plancia {__version__}"], [])
    for command in ([], ["summary"], ["check"], ["simulate"]):
        status, out, _ = run(*command, "--help")
        assert status == 0
        assert out[0].startswith(" ".join(["usage: plancia", *command]))


@pytest.mark.parametrize(
    "line",
    [
        "--bogus",
        "one two",
        "--lang fr",
        "--theme pink",
        "--size 1440",
        "--size 10x10",
        "--screenshot",
        "check",
        "check a b",
        "summary",
        "summary a --turns some",
        "summary a --paper a3",
        "simulate",
        "simulate chess",
        "simulate river --games 0",
        "simulate river --games -1",
        "simulate river --games 1.5",
        "simulate river --seed x",
        "simulate river --seed 1000000000000000000",
        "simulate river --bots 1",
        "simulate river --bots 5",
        "simulate river --scenario s1_01",
        "simulate europa --scenario=",
    ],
)
def test_bad_usage_exits_2(run, line):
    status, out, err = run(*line.split())
    assert (status, out) == (2, [])
    assert "error:" in err[-1]


def test_check_reads_a_whole_game_without_a_display_and_changes_nothing(bare, tmp_path, home):
    save = tmp_path / "è già qui.plancia"
    save.write_bytes(SAMPLE.read_bytes())
    line = f"{save.name} is whole: {check(save)} checkpoints read."
    assert spawn(bare, "check", save) == (0, [line], [])
    assert save.read_bytes() == SAMPLE.read_bytes()
    assert not home.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "is cut off"),
        (lambda data: b"hello", "is not a Plancia game"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer version"),
        (lambda data: data.replace(b'"round":2', b'"round":3'), "is damaged"),
    ],
    ids=["empty", "cut-off", "foreign", "newer", "damaged"],
)
def test_check_gives_one_line_with_the_cause(bare, tmp_path, spoil, cause):
    save, content = tmp_path / "bad.plancia", spoil(SAMPLE.read_bytes())
    save.write_bytes(content)
    status, out, [line] = spawn(bare, "check", save)
    assert (status, out, save.read_bytes()) == (1, [], content)
    assert line.startswith("bad.plancia ")
    assert cause in line


@pytest.mark.parametrize("name", ["absent.plancia", "two\nlines", "x" * 300, ""], ids=lambda name: name[:6])
def test_any_path_that_is_no_game_gets_one_line(run, tmp_path, name):
    status, out, err = run("check", tmp_path / name)
    assert (status, out, len(err)) == (1, [], 1)


def test_the_language_comes_from_the_option_or_else_the_settings(run, home):
    italian = run("check", home / "x", "--lang", "IT")
    english = run("check", home / "x", "--lang", "en")
    assert english == (1, [], ["x does not exist."]) != italian
    home.mkdir()
    (home / "settings.json").write_text('{"language": "it"}')
    assert (run("check", home / "x"), run("check", home / "x", "--lang", "en")) == (italian, english)


def test_a_screenshot_never_replaces_the_game(run, tmp_path):
    save = tmp_path / "game.png"
    save.write_bytes(SAMPLE.read_bytes())
    status, _, err = run(save, "--screenshot", save)
    assert (status, len(err), save.read_bytes()) == (1, 1, SAMPLE.read_bytes())


def assert_finished(game, bots):
    assert list(game) == ["seed", "turns", "questions", "finished", "seats", "moves"]
    assert game["finished"] is True
    assert len({seat["name"] for seat in game["seats"]}) == bots
    assert any(seat["winner"] for seat in game["seats"])
    for seat in game["seats"]:
        assert list(seat) == ["name", "score", "winner", "breakdown"]
        assert set(seat["breakdown"]) == BREAKDOWN
        assert seat["score"] == seat["breakdown"]["score"] == sum(seat["breakdown"][part] for part in PARTS)
        assert not seat["winner"] or seat["score"] == max(other["score"] for other in game["seats"])


def test_a_thousand_games_all_finish(run):
    status, out, err = run("simulate", "river", "--games", 1000, "--seed", 1, "--bots", 3)
    games = [json.loads(line) for line in out]
    assert (status, err, [game["seed"] for game in games]) == (0, [], list(range(1, 1001)))
    for game in games:
        assert_finished(game, 3)
    assert 0 < sum(game["questions"] for game in games) <= 2 * sum(game["turns"] for game in games)


@pytest.mark.parametrize(("options", "bots"), [([], 3), (["--bots", 2], 2), (["--bots", 4], 4)])
def test_simulate_seats_the_bots(run, options, bots):
    status, [line], _ = run("simulate", "River", *options)
    assert status == 0
    assert_finished(json.loads(line), bots)


def test_a_game_repeats_alone_in_another_process(run, bare):
    _, out, _ = run("simulate", "river", "--games", 4, "--seed", -1)
    assert len(set(out)) == 4
    assert spawn(bare, "simulate", "river", "--seed", "2") == (0, out[3:], [])


def test_saving_gives_the_same_lines_and_whole_games_and_replaces_none(run, tmp_path):
    folder = tmp_path / "new" / "è qui"
    plain = run("simulate", "river", "--games", 2, "--seed", 5)
    assert run("simulate", "river", "--games", 2, "--seed", 5, "--save-to", folder) == plain
    run("simulate", "river", "--seed", 5, "--save-to", folder)
    assert {file.stem for file in folder.iterdir()} == {"river-5", "river-6", "river-5-2"}
    for game in map(json.loads, plain[1]):
        assert check(folder / f"river-{game['seed']}.plancia") > game["turns"]


def test_a_folder_that_cannot_be_made_gets_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    status, out, err = run("simulate", "river", "--save-to", tmp_path / "file")
    assert (status, out, len(err)) == (1, [], 1)


def test_an_unfinished_game_exits_1(run, monkeypatch):
    monkeypatch.setattr(simulate, "MAX_ANSWERS", 5)
    status, [line], _ = run("simulate", "river")
    assert (status, json.loads(line)["finished"], json.loads(line)["seats"]) == (1, False, [])


def test_simulate_imports_no_qt(bare, tmp_path):
    script = "import sys, plancia.cli; plancia.cli.main(); print([m for m in sys.modules if 'PySide' in m])"
    status, out, err = spawn(bare, "simulate", "river", "--save-to", tmp_path, command=[sys.executable, "-c", script])
    assert (status, out[1:], err) == (0, ["[]"], [])


def test_a_reader_that_has_had_enough_ends_it_quietly(bare):
    command = [*COMMAND, "simulate", "river", "--games", "100000"]
    with subprocess.Popen(command, env=bare, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_line(bare):
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "simulate", "river"]
        done = subprocess.run(command, env=bare, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "stdout could not be written: the disk is full.\n")
