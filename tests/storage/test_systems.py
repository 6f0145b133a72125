"""Writing on Windows and macOS, imitated where the test runs on another system."""

import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from plancia.storage import files
from plancia.storage.files import WriteError, replacing
from plancia.ui.i18n import say


def cause_of_replacing(target):
    with pytest.raises(WriteError) as failed, replacing(target) as draft:
        draft.write_text("new")
    return say(failed.value.text.values["cause"])


@pytest.mark.parametrize(
    ("code", "kind", "cause"),
    [
        (5, "file", "another program is using it"),
        (32, "file", "another program is using it"),
        (5, "read-only", "the file or its folder is protected"),
        (5, "folder", "it is a folder"),
    ],
)
def test_windows_refusal_to_replace_a_file_is_given_its_true_cause(tmp_path, monkeypatch, code, kind, cause):
    def refuse(draft, target):
        error = PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))
        error.winerror = code
        raise error

    target = tmp_path / "turn.pdf"
    target.mkdir() if kind == "folder" else target.write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(os, "access", lambda path, mode: kind != "read-only")  # on Windows, that attribute alone
    assert cause_of_replacing(target) == cause
    assert list(tmp_path.iterdir()) == [target]


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace an open file")
def test_a_file_open_in_a_viewer_is_in_use(tmp_path):
    with (tmp_path / "turn.pdf").open("w"):
        assert cause_of_replacing(tmp_path / "turn.pdf") == "another program is using it"


def test_a_game_asks_sqlite_for_full_syncs(match):
    assert match.file._database.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_a_new_file_is_flushed_through_the_drives_cache_before_it_is_named(tmp_path, monkeypatch, supported):
    def fcntl(descriptor, command):
        flushed.append((command, os.fstat(descriptor).st_size, target.exists()))
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    target, flushed = tmp_path / "copy", []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=fcntl))
    with replacing(target) as draft:
        draft.write_text("whole")
    assert (flushed[0], target.read_text()) == ((51, 5, False), "whole")
