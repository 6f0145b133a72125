"""Python itself, for any system: conda-forge's builds, as python.lock pins them."""

import hashlib
import platform
import sys
import tarfile
import urllib.request
import zipfile
from dataclasses import dataclass
from pathlib import Path

import zstandard

from installers.tools import BUILD, PACKAGING, fresh

CHANNEL = "https://conda.anaconda.org/conda-forge"
PYTHON = "3.11"
MAC_LIBRARY = f"lib/libpython{PYTHON}.dylib"


@dataclass(frozen=True)
class System:
    conda: str
    wheels: str
    """The newest platform tag that its wheels may have."""

    @property
    def is_windows(self) -> bool:
        return self.conda.startswith("win")

    @property
    def is_mac(self) -> bool:
        return self.conda.startswith("osx")

    @property
    def python(self) -> str:
        return "python.exe" if self.is_windows else f"bin/python{PYTHON}"

    @property
    def library(self) -> str:
        return "Lib" if self.is_windows else f"lib/python{PYTHON}"


WINDOWS = System("win-64", "win_amd64")
LINUX = System("linux-64", "manylinux_2_34_x86_64")
MAC_INTEL = System("osx-64", "macosx_14_0_x86_64")
MAC_ARM = System("osx-arm64", "macosx_14_0_arm64")


def host() -> System:
    if sys.platform == "darwin":
        return MAC_ARM if platform.machine() == "arm64" else MAC_INTEL
    return WINDOWS if sys.platform == "win32" else LINUX


def unpacked(system: System) -> Path:
    """A whole Python. Each package's own description and licence is under `about`."""
    pins = [line.split() for line in (PACKAGING / "python.lock").read_text("ascii").splitlines()]
    pins = [pin for pin in pins if pin[1].startswith(f"{system.conda}/")]
    folder = BUILD / "python" / system.conda
    stamp = folder / hashlib.sha256(repr(pins).encode() + Path(__file__).read_bytes()).hexdigest()
    if not stamp.exists():
        fresh(folder)
        for digest, name in pins:
            _unpack(_download(name, digest), folder)
        stamp.touch()
    return folder


def _download(name: str, digest: str) -> Path:
    file = BUILD / "downloads" / name
    if not file.exists():
        with urllib.request.urlopen(f"{CHANNEL}/{name}", timeout=120) as response:
            content = response.read()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    if hashlib.sha256(file.read_bytes()).hexdigest() != digest:
        file.unlink()
        raise SystemExit(f"{name} does not match its checksum in python.lock.")
    return file


def _unpack(package: Path, folder: Path) -> None:
    about = folder / "about" / package.name.rsplit("-", 2)[0]
    with zipfile.ZipFile(package) as parts:
        for part in (name for name in parts.namelist() if name.endswith(".tar.zst")):
            stream = zstandard.ZstdDecompressor().stream_reader(parts.open(part))
            with tarfile.open(fileobj=stream, mode="r|") as archive:
                # Debian 12's Python has no filters; the checksum vouches for the contents.
                archive.extraction_filter = getattr(tarfile, "tar_filter", None)
                for member in archive:  # some packages keep `info/licenses` in the archive of their programs
                    archive.extract(member, about if member.name.partition("/")[0] == "info" else folder)
