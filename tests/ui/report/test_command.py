import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import plancia
from plancia.cli import main

BOT_TURN = {"en": "BOT’s turn", "it": "Turno del BOT"}
MARTA_TURN = {"en": "Marta’s turn", "it": "Turno di Marta"}


def without_display(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment["PYTHONPATH"] = str(Path(plancia.__file__).parents[1])
    return subprocess.run(
        [sys.executable, *map(str, arguments)], env=environment, capture_output=True, encoding="utf-8"
    )


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("pdf", [False, True], ids=["text", "pdf"])
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(("turns", "has_bot", "has_first_round"), [("last", 1, 0), ("round", 1, 0), ("all", 1, 1)])
def test_the_chosen_turns_are_summarised(
    saves, tmp_path, capsys, pages_of, pdf, language, turns, has_bot, has_first_round
):
    """Marta has just closed the second round."""
    out = tmp_path / "out.pdf"
    arguments = ["summary", str(saves["two-rounds"]), "--lang", language, "--turns", turns]
    assert main([*arguments, "--pdf", str(out)] if pdf else arguments) == 0
    words = " ".join(pages_of(out)) if pdf else capsys.readouterr().out
    assert MARTA_TURN[language] in words
    assert "Round 2" in words
    assert bool(re.search(f"(?<!Then it is ){BOT_TURN[language]}", words)) == has_bot
    assert bool(re.search(r"Round 1\b", words)) == has_first_round
    assert not re.search(r"\b(report|river)\.[a-z]", words)


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_pdf_needs_no_display(saves, tmp_path, pages_of, language):
    out = tmp_path / "out.pdf"
    done = without_display("-m", "plancia", "summary", saves["round-3"], "--pdf", out, "--lang", language)
    assert (done.returncode, done.stderr) == (0, "")
    assert BOT_TURN[language] in pages_of(out)[0]


@pytest.mark.parametrize("language", ["en", "it"])
def test_text_needs_no_display_nor_graphics_libraries(saves, language):
    done = without_display("-X", "importtime", "-m", "plancia", "summary", saves["round-3"], "--lang", language)
    assert done.returncode == 0
    assert BOT_TURN[language] in done.stdout
    assert not re.search("QtGui|QtWidgets", done.stderr)


@pytest.mark.usefixtures("fonts")
def test_an_unwritable_path_gets_one_line(saves, tmp_path, capsys):
    out = tmp_path / "missing" / "out.pdf"
    assert main(["summary", str(saves["round-3"]), "--pdf", str(out)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert str(out) in line
