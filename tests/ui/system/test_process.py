"""The real program, in a process of its own."""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtGui import QImage

from plancia.bundle import bundled
from plancia.match.match import Match
from plancia.storage import folders

PLANCIA = [sys.executable, "-m", "plancia"]


def without_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "DBUS_SESSION_BUS_ADDRESS")
    return {**{k: v for k, v in os.environ.items() if k not in hidden}, "PYTHONPATH": str(bundled("desktop"))}


def run(*arguments):
    return subprocess.run([*PLANCIA, *map(str, arguments)], env=without_display(), capture_output=True, text=True)


@pytest.mark.parametrize(("name", "magic"), [("shot.png", b"\x89PNG"), ("SHOT.JPG", b"\xff\xd8")])
def test_a_screenshot_has_the_size_format_and_theme_asked_for_and_changes_nothing(river_file, tmp_path, name, magic):
    path, picture = river_file(), tmp_path / name
    before = path.read_bytes()
    done = run(path, "--screenshot", picture, "--size", "1280x720", "--theme", "dark")
    assert (done.returncode, done.stderr) == (0, "")
    image = QImage(str(picture))
    assert picture.read_bytes().startswith(magic)
    assert (image.width(), image.height(), image.pixelColor(1, 1).lightness() < 40) == (1280, 720, True)
    assert (path.read_bytes(), folders.settings_file().exists()) == (before, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--screenshot", "shot.docx"], "picture format"),
        (["--screenshot", "no/such/folder/shot.png"], "could not be written"),
        (["nothing.plancia", "--screenshot", "shot.png"], "does not exist"),
    ],
)
def test_a_screenshot_that_cannot_be_taken_says_why_in_one_line(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run(*arguments, "--lang", "en")
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (1, 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_window_says_so():
    done = run("--lang", "en")
    assert (done.returncode, "no display" in done.stderr) == (1, True)


# Pages past the checklist, holds Space for a second, waits until the game file has it, then kills the window.
HOLD_SPACE_THEN_KILL = """
save=$1; shift
before=$(cksum < "$save")
"$@" "$save" --size 1280x720 &
window=$(timeout 60 xdotool search --sync --onlyvisible --name Plancia)
xdotool windowfocus --sync "$window" sleep 0.5 key --repeat 12 --delay 40 Next
xdotool sleep 0.2 keydown space sleep 1.2 keyup space
for try in $(seq 300); do [ "$(cksum < "$save")" != "$before" ] && break; sleep 0.1; done
sleep 0.5
kill -9 $!
"""


@pytest.mark.skipif(not (shutil.which("xvfb-run") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_on_a_real_display_a_held_key_plays_one_turn_and_a_kill_loses_nothing(river_file, launch):
    path = river_file(bots=3, people=())
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", "sh", "-c", HOLD_SPACE_THEN_KILL, "sh", path, *PLANCIA]
    subprocess.run(command, env=without_display(), check=True, timeout=120)
    with closing(Match.open(path)) as match:
        assert match.scene().latest.after.active == 1
    assert launch(path).state.active == 1  # the dead window's lock does not stand in the way


def test_the_start_keeps_its_own_style_and_leaves_the_collector_on_and_the_import_hook_off(tmp_path):
    program = """
import builtins, gc, sys
from plancia.cli import main
main(sys.argv[1:])
from PySide6.QtWidgets import QApplication
print(QApplication.style().name(), gc.isenabled(), builtins.__import__ is builtins.__feature_import__)
"""
    command = [sys.executable, "-c", program, "--screenshot", str(tmp_path / "shot.png")]
    done = subprocess.run(command, env=without_display() | {"QT_STYLE_OVERRIDE": "windows"}, capture_output=True)
    assert done.stdout.split() == [b"fusion", b"True", b"False"]
