"""Builds the installers into dist/.

usage: python3 packaging/build.py windows|linux|macos
"""

import sys

from bootstrap import SetupError
from installers.tools import run_with_tools

PROGRAMS = {
    "windows": {"makensis": "nsis", "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32"},
    "linux": {"dpkg-deb": "dpkg", "strip": "binutils", "xz": "xz-utils"},
    "macos": {},
}
"""What each build runs, with the Debian package that has it."""


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] not in PROGRAMS:
        print(__doc__, end="", file=sys.stderr)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    try:
        return run_with_tools(f"installers.{arguments[0]}", [], PROGRAMS[arguments[0]])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
