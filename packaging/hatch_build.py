"""Puts the resources and the compiled catalogues inside the wheel, where `plancia.bundle` looks for them."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import PySide6
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# What `pyside6-lrelease` runs. That script is not on PATH when the build environment is not activated.
LRELEASE = [sys.executable, "-c", "from PySide6.scripts.pyside_tool import lrelease; lrelease()"]


def compile_catalogue(source: Path, target: Path) -> None:
    # Qt before 6.10 drops every message without this flag; later versions deprecate it.
    flags = ["-idbased"] if PySide6.__version_info__[:2] < (6, 10) else []
    result = subprocess.run([*LRELEASE, *flags, str(source), "-qm", str(target)], capture_output=True)
    if result.returncode != 0:
        raise RuntimeError(f"lrelease could not compile {source.name}:\n{result.stderr.decode(errors='replace')}")


class BundleHook(BuildHookInterface[Any]):
    _compiled: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # A checkout reads its top-level folders; copies would only go stale.
            return
        root = Path(self.root)
        included = build_data["force_include"]
        included[str(root / "resources")] = "plancia/resources"
        self._compiled = TemporaryDirectory(prefix="plancia-i18n-")
        for source in sorted((root / "i18n").rglob("*.ts")):
            name = source.relative_to(root).with_suffix(".qm")
            target = Path(self._compiled.name, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            compile_catalogue(source, target)
            included[str(target)] = f"plancia/{name.as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._compiled is not None:
            self._compiled.cleanup()
