"""`plancia results`, and its rows in a spreadsheet."""

import csv
import io
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plancia import cli
from plancia.storage import folders, library
from plancia.storage.settings import Settings, save_settings
from plancia.ui.results.table import as_csv, as_text
from tests.support.damage import sample
from tests.support.finished_games import DAY, NOON, announce, finished

HEADINGS = ["file", "game", "name", "date", "seat", "bot", "level", "score", "winner"]


def run(capsys, *options):
    assert cli.main(["results", "--lang", "en", *options]) == 0
    return capsys.readouterr()


def cells(written, separator=","):
    return list(csv.reader(io.StringIO(written), delimiter=separator))


def test_it_prints_a_row_for_each_seat_of_each_finished_game_also_of_one_elsewhere(capsys, tmp_path):
    river = announce(finished(person="Zoë", day=1), 91, 104)
    europa = announce(finished("europa", path=tmp_path / "far.plancia"), 12, -3)
    library.rename(europa, 'Sunday, "late"')
    sample("power", folders.games())
    save_settings(Settings(elsewhere=[str(europa)]))
    first, second = (str(date.fromtimestamp(NOON + day * DAY)) for day in (0, 1))
    out, err = run(capsys, "--csv")
    assert cells(out) == [
        HEADINGS,
        [str(europa), "europa", 'Sunday, "late"', first, "Austria", "true", "normal", "12", "true"],
        [str(europa), "europa", 'Sunday, "late"', first, "Castile", "false", "", "-3", "false"],
        [river.name, "river", "River of Gold", second, "BOT", "true", "", "91", "false"],
        [river.name, "river", "River of Gold", second, "Zoë", "false", "", "104", "true"],
    ]
    assert err == ""
    assert [re.split(" {2,}", line) for line in run(capsys).out.splitlines()] == [
        list(filter(None, row)) for row in cells(out)
    ]


def test_with_no_games_it_prints_the_headings_and_writes_nothing(capsys, home):
    assert run(capsys, "--csv") == (",".join(HEADINGS) + "\n", "")
    assert not home.exists()


def test_a_damaged_game_and_a_copy_are_named_on_standard_error(capsys):
    whole = finished()
    copy = finished(day=3)
    (folders.games() / "half.plancia").write_bytes(whole.read_bytes()[:9000])
    out, err = run(capsys, "--csv")
    assert [row[0] for row in cells(out)[1:]] == [whole.name] * 2
    damaged, copied = err.splitlines()
    assert damaged.startswith("Skipped: half.plancia is cut off")
    assert copied.startswith(f"{copy.name} is a copy")


def test_a_formula_stays_text_as_a_file_a_game_or_a_seat(capsys):
    folders.games().mkdir(parents=True)
    library.rename(finished(person="=1+1", path=folders.games() / "@a.plancia"), "+SUM(A1)")
    row = cells(run(capsys, "--csv").out)[2]
    assert (row[0], row[2], row[4]) == ("'@a.plancia", "'+SUM(A1)", "'=1+1")
    assert " =1+1 " in run(capsys).out


@pytest.mark.parametrize("name", ["=1", "+1", "-1", "@a", " =1", "\t=1", "\N{FULLWIDTH EQUALS SIGN}1"])
def test_every_lead_of_a_formula_is_disarmed_while_a_negative_score_stays_a_number(name):
    assert cells(as_csv([(name, -1, "Anna-Maria, B")])) == [[f"'{name}", "-1", "Anna-Maria, B"]]


@given(st.text('=+-@,;"a'), st.sampled_from(",;"), st.sampled_from(",;"))
def test_no_cell_is_a_formula_even_if_the_spreadsheet_expects_the_other_separator(name, written_with, read_with):
    [row] = cells(as_csv([("x", name, "y")], written_with), read_with)
    assert [cell for cell in row if cell.startswith(tuple("=+-@"))] == []


def test_columns_line_up_after_wide_and_combining_letters():
    assert as_text([("東京", 5), ("e\u0301", 10)]).splitlines() == ["東京   5", "e\u0301     10"]


def test_a_game_file_named_results_still_opens_as_in_release_1(capsys, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "_window", lambda options: opened.append(options.save.name) or 0)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results").write_text("what an earlier `plancia results > results` left")
    assert run(capsys).out.split() == HEADINGS
    finished(path=tmp_path / "results")
    assert (run(capsys).out, opened) == ("", ["results"])
    assert cells(run(capsys, "--csv").out) == [HEADINGS]
