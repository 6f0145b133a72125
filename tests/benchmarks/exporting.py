"""Exports a whole game in one way, and prints the peak memory of the process.

python exporting.py SAVE brief|full text|pdf|dialog

`dialog` opens the game's window, previews every page, saves the PDF and copies the text.
"""

import os
import resource
import sys
from contextlib import redirect_stdout
from pathlib import Path


def peak():
    # Linux would count in ru_maxrss what the parent held when it forked.
    status = Path("/proc/self/status").read_text() if sys.platform == "linux" else ""
    return status.partition("VmHWM:")[2].split()[0] if status else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def by_command(save, layout, *pdf):
    from plancia.cli import main

    with save.with_suffix(".txt").open("w", encoding="utf-8") as output, redirect_stdout(output):
        assert main(["summary", str(save), "--turns", "all", "--layout", layout, "--lang", "it", *pdf]) == 0


def by_dialog(save, layout, pdf):
    from PySide6.QtWidgets import QFileDialog

    from plancia.ui import app
    from plancia.ui.report.dialog import SummaryDialog
    from plancia.ui.system.qt_startup import start_qt

    start_qt()
    sys.excepthook = lambda *fault: (sys.__excepthook__(*fault), os._exit(2))  # Qt would carry on
    window = app.open_window(app.Launch(save, "it", "light", (1440, 900)))
    app.tidy_memory()
    window.menus.actions["summary"].trigger()
    dialog = window.findChild(SummaryDialog)
    dialog.scopes.buttons["all"].click()
    dialog.layouts.buttons[layout].click()
    bar, count = dialog.preview.verticalScrollBar(), len(dialog.preview.pages)
    for page in range(count + 1):
        bar.setValue(bar.maximum() * page // count)
        dialog.preview.viewport().grab()
    QFileDialog.getSaveFileName = lambda *_: (str(pdf), "")
    for button in (dialog.save_button, dialog.copy_button):
        button.click()
        assert dialog.confirmation.text()


if __name__ == "__main__":
    save, layout, way = Path(sys.argv[1]), *sys.argv[2:]
    pdf = save.with_suffix(".pdf")
    if way == "dialog":
        by_dialog(save, layout, pdf)
    else:
        by_command(save, layout, *(("--pdf", str(pdf)) if way == "pdf" else ()))
    pdf.unlink(missing_ok=way == "text")
    print(peak(), flush=True)
    os._exit(0)
