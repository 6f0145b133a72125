"""Builds and installs Plancia as a user would, but offline: dependencies come from the test environment."""

import json
import os
import shutil
import site
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QImage

CHECKOUT = Path(__file__).resolve().parents[2]
AWKWARD_NAME = "Utente è già qui"


def run(*command, cwd, **variables):
    # These would lead Python or git back to the checkout.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "GIT_"))}
    environment = inherited | {"PYTHONIOENCODING": "utf-8"} | variables
    result = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace", timeout=180
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build(kind, source, destination):
    script = f"import sys, hatchling.build; print(hatchling.build.build_{kind}(sys.argv[1]))"
    return destination / run(sys.executable, "-c", script, destination, cwd=source).strip()


def names_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build("wheel", CHECKOUT, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The unpacked sdist."""
    folder = tmp_path_factory.mktemp("sdist")
    with tarfile.open(build("sdist", CHECKOUT, folder)) as archive:
        # Not the `filter` argument, which Debian 12's Python lacks.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder / AWKWARD_NAME)
    (top,) = (folder / AWKWARD_NAME).iterdir()
    return top


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the working tree's files, committed or not."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    repository = tmp_path_factory.mktemp("repository")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(*git, "init", cwd=repository)
    run(*git, f"--git-dir={repository / '.git'}", f"--work-tree={CHECKOUT}", "add", ".", cwd=CHECKOUT)
    run(*git, "commit", "--no-verify", "--message=Snapshot", cwd=repository)
    return f"git+{repository.as_uri()}"


class TestBuild:
    def test_wheel_holds_every_resource(self, wheel):
        files = [path for path in (CHECKOUT / "resources").rglob("*") if path.is_file() and path.name[0] != "."]
        assert files
        assert {f"plancia/{path.relative_to(CHECKOUT).as_posix()}" for path in files} <= names_in(wheel)

    def test_wheel_holds_every_catalogue_compiled(self, wheel):
        expected = {
            f"plancia/{ts.relative_to(CHECKOUT).with_suffix('.qm').as_posix()}" for ts in CHECKOUT.glob("i18n/**/*.ts")
        }
        assert {name for name in names_in(wheel) if name.startswith("plancia/i18n/")} == expected

    def test_compiled_catalogue_translates_by_id(self, wheel):
        with zipfile.ZipFile(wheel) as archive:
            catalogue = archive.read("plancia/i18n/app_it.qm")
        translator = QTranslator()
        assert translator.load(catalogue)
        assert translator.translate("", "answer.done") == "Fatto"

    def test_wheel_holds_the_licences(self, wheel):
        licences = {Path(name).name for name in names_in(wheel) if ".dist-info/licenses/" in name}
        assert licences >= {"LICENSE", "Inter-OFL.txt", "Vollkorn-OFL.txt"}

    def test_sdist_builds_the_same_wheel(self, wheel, sources, tmp_path):
        assert names_in(build("wheel", sources, tmp_path)) == names_in(wheel)

    def test_editable_install_gets_a_link_and_no_copies(self, tmp_path):
        (link,) = (name for name in names_in(build("editable", CHECKOUT, tmp_path)) if ".dist-info/" not in name)
        # bootstrap.py finds the link by this ending.
        assert link.endswith("plancia.pth")

    def test_broken_catalogue_fails_the_build_by_name(self, sources, tmp_path):
        broken = shutil.copytree(sources, tmp_path / "broken")
        (broken / "i18n" / "app_it.ts").write_text("<TS><context>")
        with pytest.raises(AssertionError, match=r"lrelease could not compile app_it\.ts"):
            build("wheel", broken, tmp_path)


class Installation:
    def __init__(self, home, requirement):
        self.home = home
        prefix = home / "programma"
        venv.create(prefix, symlinks=sys.platform != "win32")
        paths = sysconfig.get_paths("venv", {"base": str(prefix), "platbase": str(prefix)})
        self.scripts = Path(paths["scripts"])
        # A folder added this way lends its packages but not its own .pth files, so the checkout stays out of reach.
        lend_dependencies = f"import sys; sys.path += {site.getsitepackages()!a}\n"
        Path(paths["purelib"], "dependencies.pth").write_text(lend_dependencies, encoding="ascii")
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
        self.run("python", "-m", "pip", "install", "--ignore-installed", *offline, requirement)

    def run(self, program, *arguments):
        variables = {"PLANCIA_HOME": str(self.home / "dati"), "QT_QPA_PLATFORM": "offscreen"}
        return run(self.scripts / program, *arguments, cwd=self.home, **variables)


@pytest.fixture(scope="module", params=["wheel", "git_url"])
def installed(request, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("installed") / AWKWARD_NAME, request.getfixturevalue(request.param))


@pytest.fixture(scope="module")
def simulation(installed):
    return installed.run("plancia", "simulate", "river", "--games", "1", "--seed", "1", "--save-to", "partite")


@pytest.fixture(scope="module")
def saved_game(installed, simulation):
    (game,) = (installed.home / "partite").glob("*.plancia")
    return game


class TestInstalledCopy:
    def test_uses_its_own_files(self, installed):
        script = "from plancia.bundle import bundled; print(bundled('i18n', 'app_it.qm'))"
        catalogue = Path(installed.run("python", "-c", script).strip())
        assert catalogue.is_relative_to(installed.home)
        assert catalogue.is_file()

    def test_has_the_plancia_command(self, installed):
        assert shutil.which("plancia", path=installed.scripts)

    def test_simulates_a_whole_game(self, simulation):
        assert json.loads(simulation)["finished"] is True

    def test_check_accepts_the_game_and_leaves_it_untouched(self, installed, saved_game):
        before = saved_game.read_bytes()
        installed.run("plancia", "check", saved_game)
        assert saved_game.read_bytes() == before

    def test_summary_speaks_italian(self, installed, saved_game):
        assert "Il Fiume d’Oro" in installed.run("plancia", "summary", saved_game, "--lang", "it")

    def test_summary_pdf_has_text(self, installed, saved_game):
        pdf = installed.home / "riepilogo.pdf"
        installed.run("plancia", "summary", saved_game, "--pdf", pdf)
        assert PdfReader(pdf).pages[0].extract_text().strip()

    def test_screenshot_shows_a_drawn_window(self, installed, saved_game):
        picture = installed.home / "finestra.png"
        installed.run("plancia", saved_game, "--screenshot", picture)
        image = QImage(str(picture))
        colours = {image.pixel(x, y) for x in range(0, image.width(), 8) for y in range(0, image.height(), 8)}
        assert len(colours) > 10
