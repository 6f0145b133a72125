"""Reads a chart file as people type and save it, and refuses one that cannot be walked."""

import math
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import Any, TypeVar

from plancia.engine.questions import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidy_name
from plancia.engine.text import Text, UserError, text
from plancia.games.europa.targets.chart import (
    CHART_KINDS,
    CONDITIONS,
    FACES,
    NODE_KINDS,
    START,
    Branch,
    Chart,
    ChartKind,
    Node,
    NodeKind,
    RealmCharts,
)
from plancia.games.europa.targets.names import chart_name

T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)

MAX_KILOBYTES = 512
MAX_BYTES = MAX_KILOBYTES * 1024
MAX_NODES = 200
MAX_DESCRIPTION_LENGTH = 100
_MOST_DOTS = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_UTF8 = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
"""An accented Latin letter, a dash or a curly quote, as UTF-8 writes them."""

# Strings and comments come first, so that they are matched whole and left alone.
# One that is never closed matches too, or each of its quotes would start a new search to the end.
_TOKEN = re.compile(
    r'("""(?:\\.|\\\Z|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|'
    r"'''.*?(?:'''|\Z)|'[^'\n]*'?|#[^\n]*)|\b(true|false)\b|[^\S\n]",
    re.IGNORECASE | re.DOTALL,
)


def longest_name(kind: NodeKind) -> int:
    return MAX_DESCRIPTION_LENGTH if kind in ("special", "action") else MAX_NAME_LENGTH


def parse_charts(data: bytes) -> RealmCharts:
    """Returns the charts in a file's bytes. Raises `UserError`, which names the chart and the node at fault."""
    if len(data) > MAX_BYTES:
        raise UserError("targets.error.too-large", most=MAX_KILOBYTES)
    return parse_text(_decode(data))


def parse_text(source: str) -> RealmCharts:
    """Does what `parse_charts` does, for a file whose encoding is known."""
    top = _Fields(_load(source), text("targets.where.file"))
    military, diplomatic = (_chart(top.take(kind, dict), kind) for kind in CHART_KINDS)
    top.allow("realm", "verified", *CHART_KINDS, *(key for key, value in top.found.items() if type(value) is dict))
    realm = top.words("realm", MAX_NAME_LENGTH)
    return RealmCharts(realm, military, diplomatic, top.take("verified", bool, False))


def _load(source: str) -> dict[str, Any]:
    source = re.sub(r"\r+\n?", "\n", unicodedata.normalize("NFC", source))
    source = _TOKEN.sub(lambda found: found[1] or (found[2] or " ").lower(), source)
    try:
        _refuse_deep_keys(source)
        return tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        lines = source.rstrip().split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        raise UserError("targets.error.syntax", line=number, start=tidy_name(lines[number - 1])[:40]) from error


def _refuse_deep_keys(source: str) -> None:
    """Refuses a key of very many dotted parts, over which `tomllib` would take minutes."""
    bare = _TOKEN.sub(lambda found: "\n" * found[0].count("\n"), source)
    for number, line in enumerate(bare.split("\n"), 1):
        if line.count(".") > _MOST_DOTS:
            raise ValueError(f"a key too deep at line {number}")


def _decode(data: bytes) -> str:
    """Returns a file's text. Notepad's "Unicode" is UTF-16, and its "ANSI" in Western Europe is Windows-1252."""
    from charset_normalizer import from_bytes  # slow to import, and only a user's own chart needs it

    # TOML is not prose, so no reading is ruled out or preferred for how it looks.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    reading = min(readings, key=lambda found: _ENCODINGS.index(found.encoding), default=None)
    if reading is None or _is_garbled(source := str(reading), reading.encoding):
        raise UserError("targets.error.encoding")
    return source


def _is_garbled(source: str, encoding: str) -> bool:
    """Returns whether it is UTF-16 that lacks its BOM, or has names in UTF-8 among bytes that are not."""
    strings = (found[0] for found in _TOKEN.finditer(source) if found[0][0] in "\"'")
    return "\0" in source[:4] or (encoding == "cp1252" and any(_UTF8.search(s.encode(encoding)) for s in strings))


def _word(written: str) -> str:
    """Returns a key, an id or a keyword in one form, whatever its letter case and spacing."""
    return re.sub(r"[\s-]+", "_", tidy_name(written).lower())


class _Fields:
    """A table of the file, with where it is for the error messages."""

    def __init__(self, table: dict[str, Any], where: Text, *, merge: bool = True) -> None:
        self.where = where
        self.found: dict[str, Any] = {}
        for written, value in table.items():
            key = _word(written)
            if key in self.found:
                earlier = self.found[key]
                # To TOML, [Military] and [military.nodes] are in two tables.
                if not (merge and type(earlier) is type(value) is dict) or earlier.keys() & value.keys():
                    raise UserError("targets.error.twice", where=where, field=key[:MAX_NAME_LENGTH])
                value = earlier | value
            self.found[key] = value

    def allow(self, *keys: str) -> None:
        """Refuses any other key in the table, since a misspelt `next` would pass for a dead end."""
        if unknown := [key for key in self.found if key not in keys]:
            raise UserError("targets.error.unknown-field", where=self.where, field=unknown[0][:MAX_NAME_LENGTH])

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.found.get(key, default)
        if value is None:
            raise UserError("targets.error.missing", where=self.where, field=key)
        if not isinstance(value, kind):
            expected = text(f"targets.type.{kind.__name__}")
            raise UserError("targets.error.type", where=self.where, field=key[:MAX_NAME_LENGTH], expected=expected)
        return value

    def words(self, key: str, longest: int, default: str | None = None) -> str:
        value = tidy_name(self.take(key, str, default))
        if not value and default is None:
            raise UserError("targets.error.missing", where=self.where, field=key)
        if len(value) > longest:
            raise UserError("targets.error.too-long", where=self.where, field=key, most=longest)
        return value

    def choice(self, key: str, choices: Collection[Choice], default: str | None = None) -> Choice:
        value = _word(self.take(key, str, default))
        for choice in choices:
            if choice == value:
                return choice
        listed = ", ".join(filter(None, choices))
        raise UserError("targets.error.choice", where=self.where, field=key, choices=listed)


def _chart(table: dict[str, Any], kind: ChartKind) -> Chart:
    fields = _Fields(table, chart_name(kind))
    fields.allow("start", "nodes", "note")
    listed = _Fields(fields.take("nodes", dict, {}), fields.where, merge=False)
    if len(listed.found) > MAX_NODES:
        raise UserError("targets.error.too-many", where=fields.where, most=MAX_NODES)
    if any(key == START or len(key) > MAX_DESCRIPTION_LENGTH for key in listed.found):
        raise UserError("targets.error.id", where=fields.where, most=MAX_DESCRIPTION_LENGTH)
    nodes = {
        key: _node(_Fields(listed.take(key, dict), _where(kind, key)), listed.found.keys()) for key in listed.found
    }
    start = _branches(fields.take("start", list), _where(kind, "start"), nodes.keys(), needed=bool(nodes))
    return Chart(start, nodes, fields.words("note", MAX_NOTE_LENGTH, ""))


def _where(kind: ChartKind, node: str) -> Text:
    return text("targets.where.node", chart=chart_name(kind), node=node)


def _node(fields: _Fields, ids: Collection[str]) -> Node:
    fields.allow(*Node.__struct_fields__)
    kind = fields.choice("kind", NODE_KINDS)
    return Node(
        kind,
        fields.words("name", longest_name(kind)),
        _branches(fields.take("next", list, []), fields.where, ids),
        fields.choice("only_if", CONDITIONS, ""),
        fields.take("east", bool, False),
        _word(fields.words("flag", MAX_NAME_LENGTH, "")),
    )


def _branches(listed: list[Any], where: Text, ids: Collection[str], *, needed: bool = False) -> tuple[Branch, ...]:
    branches = tuple(_branch(item, where, ids) for item in listed)
    counts = Counter(face for branch in branches for face in branch.faces)
    if repeated := [face for face in FACES if counts[face] > 1]:
        raise UserError("targets.error.face-repeated", where=where, face=repeated[0])
    if (branches or needed) and (missing := [face for face in FACES if not counts[face]]):
        raise UserError("targets.error.face-missing", where=where, face=missing[0])
    return branches


def _branch(item: object, where: Text, ids: Collection[str]) -> Branch:
    if not isinstance(item, dict):
        raise UserError("targets.error.branch", where=where)
    fields = _Fields(item, where)
    fields.allow("faces", "to")
    faces, to = fields.take("faces", list), _word(fields.words("to", MAX_DESCRIPTION_LENGTH))
    if not faces or any(type(face) is not int or face not in FACES for face in faces):
        raise UserError("targets.error.faces", where=where)
    if to not in ids:
        raise UserError("targets.error.unknown-node", where=where, node=to)
    return Branch(tuple(sorted(faces)), to)
