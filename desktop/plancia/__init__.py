"""Plancia plays the bots of physical board games."""

import sys
from importlib.machinery import ModuleSpec

__version__ = "0.1.0"


class _MovedModuleFinder:
    """Python asks it last, so the table of moved modules is loaded only for a path that no longer exists."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("plancia."):
            return None
        from plancia.moved import alias_spec

        return alias_spec(name)


sys.meta_path.append(_MovedModuleFinder())
