"""Writes a chart file, a node to a line."""

import json
import re

import msgspec

from plancia.games.europa.targets.chart import CHART_KINDS, RealmCharts


def format_charts(charts: RealmCharts) -> bytes:
    lines = [_pair("realm", charts.realm), _pair("verified", charts.verified)]
    for kind in CHART_KINDS:
        chart = msgspec.to_builtins(charts.of(kind))
        nodes = chart.pop("nodes")
        lines += ["", f"[{kind}]", *(_pair(key, value) for key, value in chart.items())]
        lines += ["", f"[{kind}.nodes]", *(_pair(key, node) for key, node in nodes.items())]
    return "\n".join([*lines, ""]).encode()


def _pair(key: str, value: object) -> str:
    return f"{key if re.fullmatch(r'[a-z0-9_]+', key) else _value(key)} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pair(key, item) for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)  # printable text, numbers and booleans read the same in TOML
