"""A long export shows its progress and can be cancelled, and a print job reaches a real CUPS queue."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QFileDialog

from plancia.ui.dialogs import progress
from plancia.ui.i18n import tr
from tests.support.damage import sample
from tests.support.player import CTRL, Key

PROGRAMS = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
PDF_PRINTER = Path("/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd")


@pytest.fixture
def player(launch, tmp_path):
    player = launch(sample("river", tmp_path))
    player.press(Key.Key_P, CTRL)
    return player


@pytest.fixture
def cancel_half_way(player, monkeypatch):
    """From then on any work counts as long. Returns what the bar showed."""

    def arm():
        shown, process = [], progress.QCoreApplication.processEvents

        class Events:
            def processEvents():
                process()
                shown.append(player.dialog.bar.value() / player.dialog.bar.maximum())
                if shown[-1] >= 0.6:
                    player.push("button.cancel")

        monkeypatch.setattr(progress, "PATIENCE", 0)
        monkeypatch.setattr(progress, "QCoreApplication", Events)
        return shown

    return arm


def test_a_cancelled_preview_goes_back_to_the_pages_on_show(player, cancel_half_way):
    summary, pages, shown = player.dialog, player.dialog.preview.pages, cancel_half_way()
    player.click(summary.scopes.buttons["all"])
    assert len(set(shown)) > 5 and shown == sorted(shown)
    assert (player.dialog, summary.scopes.current) == (summary, "last") and summary.preview.pages is pages


NOT_ON_MACOS = pytest.mark.skipif(sys.platform == "darwin", reason="there the print dialog's PDF is written in one go")


@pytest.mark.parametrize("button", ["save_button", pytest.param("print_button", marks=NOT_ON_MACOS)])
@pytest.mark.parametrize("earlier", [{}, {"game.pdf": b"last week"}], ids=["new", "existing"])
def test_a_cancelled_export_leaves_the_folder_as_it_was(
    player, cancel_half_way, tmp_path, monkeypatch, button, earlier
):
    (folder := tmp_path / "out").mkdir()
    for name, content in earlier.items():
        (folder / name).write_bytes(content)
    target, summary = str(folder / "game.pdf"), player.dialog
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (target, ""))
    monkeypatch.setattr(
        QPrintDialog, "exec", lambda dialog: dialog.printer().setOutputFileName(target) or QDialog.DialogCode.Accepted
    )
    player.click(summary.scopes.buttons["all"])
    player.click(summary.layouts.buttons["full"])
    shown = cancel_half_way()
    player.click(getattr(summary, button))
    assert shown[0] < 0.6 <= shown[-1] < 1
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == earlier
    assert (player.dialog, summary.confirmation.text()) == (summary, "")


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "CUPS does not respond"
        time.sleep(0.05)


@pytest.fixture
def cups():
    """A scheduler of our own, on a socket in its folder, with one queue that prints PDF into the file `paper`."""
    if not (cupsd := shutil.which("cupsd", path=PROGRAMS)) or not PDF_PRINTER.exists():
        pytest.skip("CUPS is not installed")
    with tempfile.TemporaryDirectory() as name:
        folder, socket = Path(name), f"{name}/socket"
        folder.chmod(0o755)  # its filters run as another user
        places = {
            place: f"{name}/{place}" for place in ("ServerRoot", "RequestRoot", "CacheDir", "StateDir", "TempDir")
        }
        for place in places.values():
            Path(place).mkdir()
        places |= dict.fromkeys(("ErrorLog", "AccessLog", "PageLog"), f"{name}/log")
        places |= {"Printcap": f"{name}/printcap", "FileDevice": "Yes"}
        (folder / "files.conf").write_text("".join(f"{key} {value}\n" for key, value in places.items()))
        policy = "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
        (folder / "cupsd.conf").write_text(f"Listen {socket}\nBrowsing No\n{policy}")
        environment = os.environ | {
            "CUPS_SERVER": socket,
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={name}/no-bus",  # so that nothing looks for the network's printers
            "PATH": PROGRAMS,
            "PYTHONPATH": os.pathsep.join(sys.path),
        }

        def run(*command):
            done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
            assert done.returncode == 0, done.stderr
            return done.stdout

        command = [cupsd, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]
        with subprocess.Popen(command, env=environment) as scheduler:
            try:
                wait_until(Path(socket).exists)
                run(
                    "lpadmin", "-p", "table", "-E", "-v", f"file://{name}/paper", "-P", PDF_PRINTER, "-o", "PageSize=A4"
                )
                yield run, folder / "paper"
            finally:
                scheduler.terminate()


def test_a_job_reaches_a_cups_queue_unless_it_is_cancelled_or_the_printer_has_stopped(cups, tmp_path):
    run, paper = cups

    def print_game(*how):
        said = json.loads(run(sys.executable, Path(__file__).with_name("printing.py"), sample("river", tmp_path), *how))
        wait_until(lambda: not run("lpstat", "-o"))
        return said

    assert print_game("cancel")["said"] == ""
    assert not paper.exists() or not paper.read_bytes()

    outcome = print_game()
    assert outcome["said"] == tr("report.printed")
    job = paper.read_bytes()
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(job[job.index(b"%PDF") :])).pages]
    assert len(pages) == outcome["pages"] > 1
    assert all("Venerdì sera" in page and f"Page {at} of {len(pages)}" in page for at, page in enumerate(pages, 1))

    run("cupsdisable", "table")
    assert print_game()["said"] == tr("report.error.printer")
