"""Starts a game again from its opening."""

import os
from pathlib import Path

from plancia.engine.text import UserError
from plancia.match.log import Log
from plancia.match.match import Match


def create_rematch(log: Log, path: Path, seed: int | None = None) -> None:
    """Writes a new game with the seats, options and figures that this one began with. Raises `UserError`.

    Without a `seed` it has this one's, and so its dice. Who rolls and where the boards are stay as they are now.
    """
    opening, now = log.position(0), log.position(log.file.cursor)
    if not opening.agenda:  # what recovery puts in place of a lost opening
        raise UserError("results.opening-lost")
    Match.create(
        path,
        log.rules,
        log.checked(opening.state),
        seed=log.runner.seed if seed is None else seed,
        app_rolls=now.app_rolls,
        facts=log.facts,
        physical_boards=now.physical_boards,
        rematch=os.urandom(8).hex(),
    ).close()
