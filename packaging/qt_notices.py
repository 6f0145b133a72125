"""Writes licenses/Qt-third-party.txt from the attribution files in Qt's sources, as its wheels hold no notices.

usage: python3 packaging/qt_notices.py QTBASE QTSVG PYSIDE_SETUP    the unpacked sources of each
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_SHIPPED_MODULES = {"qtcore", "qtdbus", "qtgui", "qtnetwork", "qtsvg", "qtwaylandcompositor", "qtforpython"}
_OTHER_SYSTEMS = {"android", "wasm"}
_RULE = "=" * 100


def notices(source: Path) -> Iterator[tuple[str, list[str]]]:
    """Yields the heading and the licence texts of each part that the shipped modules may hold."""
    for file in sorted(source.rglob("qt_attribution.json")):
        found = json.loads(file.read_text("utf-8"), strict=False)
        for part in found if isinstance(found, list) else [found]:
            in_library = "libs" in part.get("QtParts", ["libs"]) and file.parent.name not in _OTHER_SYSTEMS
            if in_library and part["QDocModule"].lower() in _SHIPPED_MODULES:
                yield _heading(part, file.parent), _licences(part, file.parent, source)


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _heading(part: dict[str, Any], folder: Path) -> str:
    holders = _listed(part.get("Copyright", []))
    if "CopyrightFile" in part:
        holders = [(folder / part["CopyrightFile"]).read_text("utf-8").strip()]
    return "\n".join([part["Name"], *holders, f"Licence: {part['License']}"])


def _licences(part: dict[str, Any], folder: Path, source: Path) -> list[str]:
    files = [folder / name for name in _listed(part.get("LicenseFile") or part.get("LicenseFiles", []))]
    ids = [word for word in part.get("LicenseId", "").split() if word not in ("AND", "OR")]
    # FreeType's own file only points to its licence.
    files += [source / "LICENSES" / f"{name}.txt" for name in ids if not files or name == "FTL"]
    if not files:
        raise SystemExit(f"{folder} names no licence text for {part['Name']}.")
    return [file.read_text("utf-8").strip() for file in files]


def main(sources: list[Path]) -> None:
    sections = [f"Third-party code in Qt and Qt for Python, from {', '.join(source.name for source in sources)}."]
    first_use: dict[str, str] = {}
    for heading, licences in (notice for source in sources for notice in notices(source)):
        sections.append(f"{_RULE}\n{heading}")
        for licence in licences:
            sections.append(f"Its text is above, under {first_use[licence]}." if licence in first_use else licence)
            first_use.setdefault(licence, heading.partition("\n")[0])
    target = Path(__file__).parent / "licenses" / "Qt-third-party.txt"
    target.write_text("\n\n".join(sections) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 4 or not all(Path(name).is_dir() for name in sys.argv[1:]):
        raise SystemExit(__doc__)
    main([Path(name).resolve() for name in sys.argv[1:]])
