"""The target charts that ship with Plancia."""

import tomllib

import msgspec

from plancia.bundle import bundled
from plancia.games.europa.targets.chart import RealmCharts

_FOLDER = ("resources", "europa", "targets")


def bundled_keys() -> list[str]:
    return sorted(path.stem for path in bundled(*_FOLDER).glob("*.toml"))


def load_bundled(key: str) -> RealmCharts:
    """`key` is one of `bundled_keys`."""
    return msgspec.convert(tomllib.loads(bundled(*_FOLDER, f"{key}.toml").read_text("utf-8")), RealmCharts)
