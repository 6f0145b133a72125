"""The registry of games. A game's code is imported only when it is needed."""

from importlib import import_module
from typing import Any

from plancia.engine.rules import Rules

GAMES = ("river", "europa", "power")


def rules_of(game: str) -> Rules[Any, Any]:
    if game not in GAMES:
        raise KeyError(game)
    rules: Rules[Any, Any] = import_module(f"plancia.games.{game}.rules").RULES
    return rules
