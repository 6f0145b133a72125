"""Lists the results with a row for each seat, as text or for a spreadsheet. It needs no window."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from plancia.match.results import Finished, Results
from plancia.storage import folders
from plancia.storage.files import replacing
from plancia.storage.library import Saved
from plancia.ui.i18n import game_title, say, tr

COLUMNS = ("file", "game", "name", "date", "seat", "bot", "level", "score", "winner")

Row = tuple[str | int, ...]

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_FORMULA_LEAD = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"  # with their full-width forms, which Excel accepts in East Asia
# Also after a comma or a semicolon, where a spreadsheet that expects the other separator begins a cell.
_BEFORE_A_FORMULA = re.compile(rf'^(?=\s*{_FORMULA_LEAD})|(?<=[,;])(?="*{_FORMULA_LEAD})')


def rows_of(games: Iterable[Finished]) -> list[Row]:
    """Returns the headings, and then the seats of each game in order."""
    rows: list[Row] = [COLUMNS]
    for game in games:
        result = game.result
        about = (file_of(game.saved), result.game, _one_line(result.name or game_title(result.game)), str(game.day))
        rows += [
            (*about, _one_line(say(each.seat.name)), _truth(each.seat.bot), each.level, each.score, _truth(each.winner))
            for each in result.seats
        ]
    return rows


def file_of(saved: Saved) -> str:
    """Returns the name of a file in the games folder, and the whole path of any other."""
    path = saved.path
    return _one_line(path.name if path.parent == folders.games() else saved.file)


def left_out(results: Results) -> list[str]:
    """Returns a line for each file that was refused or is a copy."""
    return [
        *(_one_line(tr("results.skipped", cause=cause)) for _, cause in results.refused),
        *(tr("results.copy", file=file_of(saved)) for saved in results.copies),
    ]


def as_text(rows: list[Row]) -> str:
    """Returns the rows in aligned columns."""
    widths = [max(_width(str(cell)) for cell in column) for column in zip(*rows, strict=True)]

    def padded(cell: str | int, width: int) -> str:
        return f"{cell:>{width}}" if isinstance(cell, int) else cell + " " * (width - _width(cell))

    return "\n".join("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def as_csv(rows: list[Row], separator: str = ",") -> str:
    """Returns the rows as CSV. An apostrophe goes before any text that a spreadsheet would take for a formula."""
    written = io.StringIO()
    csv.writer(written, delimiter=separator, lineterminator="\n").writerows(
        [_BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return written.getvalue().removesuffix("\n")


def save_csv(rows: list[Row], target: Path, separator: str = ",") -> None:
    """Writes the rows whole, with the byte order mark by which Excel knows UTF-8. Raises `WriteError`."""
    with replacing(target) as draft:
        draft.write_text(as_csv(rows, separator) + "\n", "utf-8-sig", errors="replace", newline="\r\n")


def _truth(holds: bool) -> str:
    return "true" if holds else "false"


def _one_line(words: str) -> str:
    return _CONTROLS.sub(" ", words)


def _width(words: str) -> int:
    """Returns how many cells of a terminal the words take."""
    if words.isascii():
        return len(words)
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in words)
