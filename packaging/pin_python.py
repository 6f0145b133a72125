"""Writes python.lock, the conda-forge packages that the installers take their Python from. Needs micromamba."""

import json
import os
import subprocess
from pathlib import Path

PYTHON = "3.11"
SYSTEMS = ("linux-64", "win-64", "osx-64", "osx-arm64")
# Python and the libraries of the modules that we keep. Windows 10 brings its own C runtime.
WANTED = {"python", "libsqlite", "libzlib", "libffi", "libexpat", "liblzma", "bzip2", "vc14_runtime"}


def main() -> None:
    lines = []
    for system in SYSTEMS:
        solve = ["micromamba", "create", "-n", "plancia", "--dry-run", "--json", "-c", "conda-forge"]
        command = [*solve, "--platform", system, f"python={PYTHON}"]
        plan = json.loads(subprocess.check_output(command, env=os.environ | {"CONDA_OVERRIDE_OSX": "14.0"}))
        packages = (package for package in plan["actions"]["LINK"] if package["name"] in WANTED)
        lines += sorted(f"{package['sha256']}  {system}/{package['fn']}\n" for package in packages)
    Path(__file__).with_name("python.lock").write_text("".join(lines), "ascii")


if __name__ == "__main__":
    main()
