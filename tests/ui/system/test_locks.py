"""Only a window that is running holds a game."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QDir, QSysInfo

from plancia.bundle import bundled
from plancia.storage import folders
from plancia.ui.system.game_lock import GameLock, OpenElsewhere
from tests.support.damage import sample

HOLD = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from plancia.ui.system.game_lock import GameLock
application = QCoreApplication()
lock = GameLock(Path(sys.argv[1])).acquire()
print("held", flush=True)
sys.stdin.read()
"""
posix = pytest.mark.skipif(os.name != "posix", reason="Windows protects an open lock file, and has no socket files")


def with_line(number, value):
    """A lock file lists a process id, a program, a host, a machine and a boot."""

    def change(file):
        lines = file.read_text().split("\n")
        lines[number] = str(value)
        file.write_text("\n".join(lines))

    return change


def emptied(file):
    file.write_bytes(b"")


LEFTOVERS = {
    "as it was": lambda file: None,
    "empty": emptied,
    "zeros": lambda file: file.write_bytes(bytes(80)),
    "garbled": lambda file: file.write_bytes(b"\xff\xfe?\n\n\x01"),
    "process id in use again": with_line(0, os.getpid()),
    "renamed host": lambda file: file.write_text(f"1\npython\nnot-{QSysInfo.machineHostName()}\n"),
    "another machine": with_line(3, "f" * 32),
    "rebooted": with_line(4, "f" * 32),
    "interrupted removal": lambda file: Path(f"{file}.rmlock").touch(),
    "read-only": lambda file: (emptied(file), file.chmod(0o444)),
    "folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.fixture
def path(tmp_path):
    return sample("river", tmp_path)


@pytest.fixture
def owner(path):
    """Another process that holds the game."""
    environment = os.environ | {"PYTHONPATH": str(bundled("desktop"))}
    command = [sys.executable, "-c", HOLD, path]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"held"
        yield process
        process.kill()


def lock_file():
    [file] = folders.locks().glob("*.lock")
    return file


@pytest.mark.parametrize("leftover", LEFTOVERS)
def test_a_lock_whose_owner_was_killed_does_not_bar_the_game(launch, path, owner, leftover):
    owner.kill()
    owner.communicate()
    LEFTOVERS[leftover](lock_file())
    player = launch(path)
    assert (player.dialog, player.path) == (None, path)
    with pytest.raises(OpenElsewhere):
        GameLock(path).acquire()
    assert GameLock(path).summon_owner()


@pytest.mark.parametrize(
    "mishap",
    [
        "nothing",
        *(pytest.param(name, marks=posix) for name in ("emptied", "deleted", "socket deleted", "emptied, no socket")),
    ],
)
def test_a_running_owner_keeps_the_game(qapp, path, owner, mishap):
    file = lock_file()
    if "socket" in mishap:  # as when the temporary folder is cleaned overnight
        Path(QDir.tempPath(), file.stem).unlink()
    if "emptied" in mishap:
        emptied(file)
    if mishap == "deleted":
        file.unlink()
    for _ in range(2):
        with pytest.raises(OpenElsewhere):
            GameLock(path).acquire()
