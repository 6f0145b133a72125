"""Debian systems in folders of their own."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from installers.tools import BUILD, fresh, run

USER = "Zoë è già qui"
USER_ID = 1000
_SYSTEM_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


class Root:
    def __init__(self, suite: str, packages: Sequence[str] = ()) -> None:
        """A fresh copy of a minimal system, with an ordinary user. The original is kept for the next run."""
        if os.geteuid() != 0:
            raise SystemExit("Making a Debian root takes root.")
        self.path = original = BUILD / "roots" / suite
        stamp = original.with_suffix(".packages")
        if not stamp.exists():
            print(f"Making a Debian {suite} root", flush=True)
            command: list[str | Path] = ["debootstrap", "--variant=minbase", suite, fresh(original)]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            stamp.touch()
        if stamp.read_text() != " ".join(packages):
            for architecture in {package.partition(":")[2] for package in packages} - {""}:
                self.administer("dpkg", "--add-architecture", architecture)
            self.apt("update")
            self.apt("install", *packages)
            stamp.write_text(" ".join(packages))
        self.path = original.with_name(f"{suite}-trial")
        shutil.rmtree(self.path, ignore_errors=True)
        run("cp", "-a", original, self.path)
        self.home = self.path / "home" / USER
        self.administer("useradd", "--uid", str(USER_ID), "--create-home", "--home-dir", f"/home/{USER}", "zoe")

    def inside(self, path: Path) -> str:
        return f"/{path.relative_to(self.path)}"

    def own_folder(self, name: str) -> Path:
        folder = fresh(self.home / name)
        os.chown(folder, USER_ID, USER_ID)
        folder.chmod(0o700)
        return folder

    def administer(self, *command: str) -> str:
        settings = ("env", "-i", _SYSTEM_PATH, "DEBIAN_FRONTEND=noninteractive")
        done = subprocess.run([*self._enter(), *settings, *command], capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"FAILED: {' '.join(command)}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def apt(self, *arguments: str) -> None:
        self.administer("apt-get", "--yes", "--no-install-recommends", *arguments)

    def as_user(self, *command: str, **variables: str) -> list[str]:
        """The command line that runs it as the ordinary user."""
        variables = {"HOME": f"/home/{USER}", "USER": USER, "LANG": "C.UTF-8"} | variables
        settings = (f"{name}={value}" for name, value in variables.items())
        user = ("--setuid", str(USER_ID), "--setgid", str(USER_ID))
        return [*self._enter(), *user, "env", "-i", "PATH=/usr/bin:/bin", *settings, *command]

    def _enter(self) -> list[str]:
        """Each command has a /proc of its own, so nothing stays mounted."""
        return ["unshare", "--mount", "--mount-proc", f"--root={self.path}", "--wd=/"]
