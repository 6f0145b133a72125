"""Finds the files that ship with Plancia, in a checkout or in an installed copy."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_TOP = _PACKAGE.parent.parent

IS_CHECKOUT = _PACKAGE.parent.name == "desktop" and (_TOP / "pyproject.toml").is_file()


def bundled(*parts: str) -> Path:
    """A path under `resources/` or `i18n/`. Wheels and frozen builds keep both inside the package."""
    return (_TOP if IS_CHECKOUT else _PACKAGE).joinpath(*parts)
