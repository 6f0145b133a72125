"""Installs the checkout in the Linux package's runtime, and runs the speed benchmark there."""

import os
import sys

from bootstrap import CHECKOUT
from installers import linux
from installers.tools import BUILD, fresh


def main(parts: list[str]) -> None:
    python, _ = linux.assemble_runtime(fresh(BUILD / "benchmark"))
    # As the launcher does, so that nothing comes from the checkout or from another Qt.
    for name in ("PYTHONPATH", "PYTHONHOME", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"):
        os.environ.pop(name, None)
    os.execv(python, [str(python), "-s", str(CHECKOUT / "tests" / "benchmarks" / "speed.py"), *parts])


if __name__ == "__main__":
    main(sys.argv[1:])
