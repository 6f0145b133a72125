"""Records what a person has already done on the map, without telling it back to them as a move."""

from typing import Unpack

from plancia.engine.text import Text, text
from plancia.games.europa.mat import Details, Mat


class Entered(Mat):
    """Logs a mat's moves on the map as done. An undo still asks to take them back."""

    def __init__(self, mat: Mat) -> None:
        super().__init__(mat.table, mat.game, mat.bot.id, mat.rule)

    def on_map(self, what: Text, *why: Text, **details: Unpack[Details]) -> None:
        self.tell(what, *why, move=False, bookkeeping=True, back=text("europa.back", step=what), **details)
