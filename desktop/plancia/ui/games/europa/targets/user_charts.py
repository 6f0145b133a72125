"""Joins the chart format to the user's files. Each function may raise `UserError`."""

from contextlib import suppress
from pathlib import Path

import msgspec

from plancia.engine.questions import tidy_name
from plancia.engine.text import UserError
from plancia.games.europa.targets.chart import START, RealmCharts
from plancia.games.europa.targets.library import bundled_keys, load_bundled
from plancia.games.europa.targets.reading import MAX_BYTES, parse_charts
from plancia.games.europa.targets.writing import format_charts
from plancia.storage import charts as files


def chart_for(key: str) -> RealmCharts | None:
    """Returns the user's charts, else the bundled ones. `key` is a realm's key, or a name that the user typed."""
    path = files.path_of(_plain(key))
    data = files.read_file(path, MAX_BYTES)
    if data is None:
        return original(key)
    try:
        return parse_charts(data)
    except UserError as error:
        raise UserError("targets.error.damaged", file=str(path), problem=error.text) from error


def original(key: str) -> RealmCharts | None:
    return load_bundled(_plain(key)) if _plain(key) in bundled_keys() else None


def save(key: str, charts: RealmCharts) -> None:
    """Stores the user's charts. If they equal the original, or are empty and there is none, it removes the file."""
    data, bundled = _checked(charts), original(key)
    try:
        chart_for(key)
    except UserError:
        files.set_aside(_plain(key))
    if charts == bundled or not (bundled or charts.military.nodes or charts.diplomatic.nodes):
        files.forget(_plain(key))
    else:
        files.store(_plain(key), data)


def keep_draft(key: str, charts: RealmCharts | None) -> None:
    """Keeps the editor's unsaved charts in case the process is ended; None drops them. A failure is ignored."""
    with suppress(UserError):
        files.store_draft(_plain(key), msgspec.json.encode(charts) if charts else None)


def draft_of(key: str) -> RealmCharts | None:
    """Returns the charts that an editor was left with, which may be incomplete."""
    with suppress(UserError, msgspec.MsgspecError, UnicodeError):
        if data := files.read_file(files.draft_path(_plain(key)), MAX_BYTES):
            charts = msgspec.json.decode(data, type=RealmCharts)
            both = (charts.military, charts.diplomatic)
            if all(set(chart.children(node)) <= set(chart.nodes) for chart in both for node in (START, *chart.nodes)):
                return charts
    return None


def import_from(path: Path) -> RealmCharts:
    """Returns the charts in a file, without storing them."""
    data = files.read_file(path, MAX_BYTES)
    if data is None:
        raise UserError("file.missing", file=path.name)
    try:
        return parse_charts(data)
    except UserError as error:
        raise UserError("targets.error.refused", file=path.name, problem=error.text) from error


def export_to(path: Path, charts: RealmCharts) -> None:
    files.write_file(path, _checked(charts))


def _checked(charts: RealmCharts) -> bytes:
    """Returns the charts as a file's bytes, after making sure that they can be read back."""
    data = format_charts(charts)
    parse_charts(data)
    return data


def _plain(key: str) -> str:
    return tidy_name(key).casefold().replace(" ", "-")
