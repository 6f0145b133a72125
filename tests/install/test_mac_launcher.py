"""The Mac's launcher, compiled for this system, with a Python that only tells what it was given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("cc"), reason="needs a Unix C compiler")

SOURCE = Path(__file__).parents[2] / "packaging" / "macos" / "launcher.c"
LIBRARY = "lib/libpython.dylib"

# Like the real function, it gives the path as it was typed, with its links.
DYLD_FOR_LINUX = """
#include <stdint.h>
#include <stdio.h>
#include <sys/auxv.h>
static int _NSGetExecutablePath(char *path, uint32_t *room) {
    return snprintf(path, *room, "%s", (char *)getauxval(AT_EXECFN)) >= (int)*room;
}
"""
PYTHON = r"""
#include <stdio.h>
extern char **environ;
int Py_BytesMain(int count, char **arguments) {
    for (int at = 0; at < count; at++) printf("argument %s\n", arguments[at]);
    for (char **variable = environ; *variable; variable++) printf("variable %s\n", *variable);
    return arguments[count] ? 1 : 7;
}
"""


@pytest.fixture
def contents(tmp_path):
    contents = tmp_path.resolve() / "Giochi di Zoë" / "Plancia.app" / "Contents"
    launcher, library = contents / "MacOS" / "plancia", contents / "Resources" / "runtime" / LIBRARY
    for file in (launcher, library):
        file.parent.mkdir(parents=True)
    if sys.platform != "darwin":
        (tmp_path / "mach-o").mkdir()
        (tmp_path / "mach-o" / "dyld.h").write_text(DYLD_FOR_LINUX)
    flags = ["-Wall", "-Werror", f"-I{tmp_path}", f'-DPYTHON_LIBRARY="{LIBRARY}"']
    subprocess.run(["cc", *flags, SOURCE, "-o", launcher, "-ldl"], check=True)
    subprocess.run(["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", library], input=PYTHON.encode(), check=True)
    return contents


def start(command, *arguments, **variables):
    return subprocess.run([command, *arguments], env=os.environ | variables, capture_output=True, encoding="utf-8")


def told(done, kind):
    return [line.removeprefix(f"{kind} ") for line in done.stdout.splitlines() if line.startswith(f"{kind} ")]


def test_through_a_link_it_runs_plancia_in_its_own_python_and_returns_its_status(contents, tmp_path):
    (link := tmp_path / "link").symlink_to(contents / "MacOS" / "plancia")
    foreign = dict.fromkeys(("PYTHONHOME", "PYTHONPATH", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"), "elsewhere")
    done = start(link, "check", "venerdì sera.plancia", "", **foreign)
    python = [str(contents / "MacOS" / "plancia"), "-s", "-P", "-B", "-m", "plancia"]
    assert (done.returncode, told(done, "argument")) == (7, [*python, "check", "venerdì sera.plancia", ""])
    kept = [variable for variable in told(done, "variable") if variable.partition("=")[0] in foreign]
    assert kept == [f"PYTHONHOME={contents / 'Resources' / 'runtime'}"]


@pytest.mark.parametrize(("language", "words"), [("en_GB.UTF-8", "cannot load"), ("it_IT.UTF-8", "non riesce")])
def test_without_its_python_it_names_the_file(contents, language, words):
    (library := contents / "Resources" / "runtime" / LIBRARY).unlink()
    done = start(contents / "MacOS" / "plancia", LANG=language)
    assert done.returncode == 1 and words in done.stderr and str(library) in done.stderr
