"""Headlines of war. A declaration or a peace heads its turn, whatever marches and battles follow it."""

from plancia.engine.text import Text
from plancia.games.europa.mat import Mat


def head(mat: Mat, what: Text, *why: Text, marks: tuple[str, ...] = ()) -> None:
    """Logs a declaration of war or a peace as the headline."""
    mat.game.turn.headed = True
    mat.note(what, *why, headline=what, marks=marks)


def headline(mat: Mat, what: Text) -> Text | None:
    """Returns lesser news as a step's headline, or None if the turn has a greater one."""
    return None if mat.game.turn.headed else what


def report(mat: Mat, what: Text, *why: Text) -> None:
    """Logs lesser news as the headline, or else as a decision under it."""
    mat.note(what, *why, headline=headline(mat, what))
