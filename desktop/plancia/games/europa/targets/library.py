"""The target charts that ship with Plancia."""

from plancia.bundle import bundled
from plancia.games.europa.targets.chart import RealmCharts
from plancia.games.europa.targets.reading import parse_text

_FOLDER = ("resources", "europa", "targets")


def bundled_keys() -> list[str]:
    return sorted(path.stem for path in bundled(*_FOLDER).glob("*.toml"))


def load_bundled(key: str) -> RealmCharts:
    """Returns the charts that ship for a realm, whose `key` is one of `bundled_keys`."""
    return parse_text(bundled(*_FOLDER, f"{key}.toml").read_text("utf-8"))
