"""Where the user's files are. `PLANCIA_HOME` moves them all into one folder."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _folder(standard: Callable[..., Path], inside_home: str = "") -> Path:
    home = os.environ.get("PLANCIA_HOME")
    return Path(home).expanduser().absolute() / inside_home if home else standard("Plancia", appauthor=False)


def data() -> Path:
    return _folder(platformdirs.user_data_path)


def games() -> Path:
    return data() / "games"


def locks() -> Path:
    return data() / "locks"


def logs() -> Path:
    return _folder(platformdirs.user_log_path, "logs")


def settings_file() -> Path:
    return _folder(platformdirs.user_config_path) / "settings.json"
