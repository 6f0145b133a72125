"""What can be checked of the installers without building them. packaging/verify.py proves the rest."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

TOP = Path(__file__).parents[2]
PACKAGING = TOP / "packaging"


def test_every_dependency_is_shipped_at_a_pinned_version_that_the_project_accepts():
    pins = dict(re.findall(r"^([\w-]+)==(\S+)$", (PACKAGING / "constraints.txt").read_text(), re.M))
    [shipped] = re.findall(r"^SHIPPED = (.*)$", (PACKAGING / "installers" / "payload.py").read_text(), re.M)
    shipped = re.findall(r'"(.+?)"', shipped)
    assert set(shipped) <= pins.keys()
    for needed in map(Requirement, tomllib.loads((TOP / "pyproject.toml").read_text())["project"]["dependencies"]):
        assert needed.name in shipped and pins[needed.name] in needed.specifier


def test_each_system_has_a_python_with_a_checksum():
    lock = (PACKAGING / "python.lock").read_text()
    assert set(re.findall(r"^[0-9a-f]{64}  (\S+)/python-3\.11\.", lock, re.M)) == {
        "linux-64",
        "win-64",
        "osx-64",
        "osx-arm64",
    }


def test_the_menu_entry_is_translated():
    entry = dict(line.split("=", 1) for line in (PACKAGING / "linux" / "plancia.desktop").read_text().splitlines()[1:])
    assert all(entry[f"{key}[it]"] != entry[key] for key in ("GenericName", "Comment", "Keywords"))


@pytest.mark.parametrize("command", ["build.py", "build.py amiga", "verify.py", "verify.py smoke", "verify.py linux x"])
def test_bad_usage_prints_the_usage_and_exits_2(command):
    script, *arguments = command.split()
    done = subprocess.run([sys.executable, PACKAGING / script, *arguments], capture_output=True, text=True)
    assert done.returncode == 2 and "usage:" in done.stderr
