import json

import pytest

from plancia.cli import main


def simulated(capsys, arguments):
    assert main(["simulate", "power", *arguments.split()]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_same_seed_gives_the_same_finished_game(capsys):
    first, second = simulated(capsys, "--games 2 --seed 1 --levels easy,random,random")
    assert simulated(capsys, "--seed 2 --levels easy,random,random") == [second]
    assert first["seats"] != second["seats"]
    assert first["finished"]
    assert max(seat["score"] for seat in first["seats"]) == next(s["score"] for s in first["seats"] if s["winner"])


def test_the_levels_set_the_number_of_seats(capsys):
    [game] = simulated(capsys, "--levels random,random,random,random,random")
    assert [seat["name"] for seat in game["seats"]] == ["Bot A", "Bot B", "Bot C", "Bot D", "Bot E"]


def test_a_saved_game_is_the_same_game_and_whole(capsys, tmp_path):
    [plain] = simulated(capsys, "--levels easy,random,random")
    assert main(["simulate", "power", "--levels", "easy,random,random", "--save-to", str(tmp_path / "games")]) == 0
    assert json.loads(capsys.readouterr().out) == plain
    [save] = (tmp_path / "games").iterdir()
    assert main(["check", str(save)]) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("power --levels easy,clever,easy", "'clever' is not one of the levels"),
        ("power --levels easy,easy", "from 3 to 5"),
        ("power --levels easy,easy,easy,easy,easy,easy", "from 3 to 5"),
        ("power --levels easy,easy,easy --bots 4", "names 3 seats"),
        ("river --levels easy,easy,easy", "have no levels"),
    ],
)
def test_bad_levels_exit_with_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *arguments.split()])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err
