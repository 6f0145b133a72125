"""Which libraries a program needs, whatever system it is for."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import lief

_MAGICS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

lief.logging.disable()


def is_binary(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4).startswith(_MAGICS)


def needs(binary: Path) -> list[str]:
    """As it names them: with a path on macOS."""
    parsed = lief.parse(str(binary))
    assert parsed is not None, binary
    return [library if isinstance(library, str) else library.name for library in parsed.libraries]


def closure(roots: Iterable[Path], candidates: Iterable[Path]) -> tuple[set[Path], set[str]]:
    """The roots with the candidates that they lead to, and the libraries left for the system to supply."""
    by_name = defaultdict(list)
    for candidate in candidates:
        by_name[candidate.name.lower()].append(candidate)
    found, outside = set(roots), set()
    waiting = list(found)
    while waiting:
        for library in needs(waiting.pop()):
            providers = [] if library.startswith("/") else by_name[library.rpartition("/")[2].lower()]
            if not providers:
                outside.add(library)
            waiting += [provider for provider in providers if provider not in found]
            found.update(providers)
    return found, outside


def oldest_macos(binary: Path) -> tuple[int, int]:
    """Returns the macOS version that a Mach-O file declares that it needs: the latest, if it is for two processors."""
    parsed = lief.MachO.parse(str(binary))  # its parts are valid only while it is held
    versions = (part.build_version.minos if part.has_build_version else part.version_min.version for part in parsed)
    return max((version[0], version[1]) for version in versions)
