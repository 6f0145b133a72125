"""Runs the speed benchmark on the Python, the Qt and the wheel that the Linux package ships.

usage: python3 packaging/benchmark.py [start] [peak] [answer] [length] [home] [record] [memory] [idle] [export] [map]
"""

import sys

from bootstrap import SetupError
from installers.tools import run_with_tools


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, end="", file=sys.stderr)
        return 0
    try:
        return run_with_tools("proofs.speed", arguments, {"strip": "binutils"})
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
