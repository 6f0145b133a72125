"""Finds a target on a realm's chart."""

from plancia.engine.table import procedure
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.targets.chart import ChartKind, Target, Walk


@procedure("find-target")
def find_target(table: EuropaTable, game: EuropaGame, seat: int, kind: ChartKind) -> None:
    """Leaves the result in `game.walk`. Nodes in `game.turn.refused` are passed over."""
    game.walk = Walk(seat, kind, done=True, result=None if game.turn.refused else Target(node="printed"))
