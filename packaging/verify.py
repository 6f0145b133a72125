"""Proves the packages in dist/, and leaves screenshots and PDFs in build/verify.

usage: python3 packaging/verify.py linux            the .deb and the archive, in a fresh Debian root (as root)
       python3 packaging/verify.py windows          the setup.exe, under Wine in a Debian root (as root)
       python3 packaging/verify.py macos [APP]      the structure of Plancia.app, on any system
       python3 packaging/verify.py smoke COMMAND    an installed copy's command line and window, on its own system
"""

import sys
from pathlib import Path

from bootstrap import SetupError
from installers.tools import run_with_tools

_DESKTOP = {
    "debootstrap": "debootstrap",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "xprop": "x11-utils",
}
PROGRAMS = {
    "linux": _DESKTOP
    | {"weston": "weston", "appstreamcli": "appstream", "desktop-file-validate": "desktop-file-utils"},
    "windows": _DESKTOP,
    "macos": {},
    "smoke": {},
}
_PATHS = {"macos": (0, 1), "smoke": (1,)}


def main(arguments: list[str]) -> int:
    proof, *paths = arguments or [""]
    if proof not in PROGRAMS or len(paths) not in _PATHS.get(proof, (0,)):
        print(__doc__, end="", file=sys.stderr)
        return 0 if proof in ("-h", "--help") else 2
    try:
        return run_with_tools(f"proofs.{proof}", [str(Path(path).absolute()) for path in paths], PROGRAMS[proof])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
