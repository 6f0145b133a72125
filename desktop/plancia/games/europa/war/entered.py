"""Records what a person has already done on the map, without telling it back to them as a move."""

from typing import Unpack

from plancia.engine.text import Text, text
from plancia.games.europa.mat import Mat
from plancia.games.europa.step_writer import Details


class Entered(Mat):
    """Logs a mat's moves on the map as done, except with physical boards. An undo always asks to take them back."""

    def __init__(self, mat: Mat) -> None:
        super().__init__(mat.table, mat.game, mat.bot.id, mat.rule)

    def on_map(self, what: Text, *why: Text, **details: Unpack[Details]) -> None:
        ordered, back = self.table.physical_boards, text("europa.back", step=what)
        self.tell(what, *why, move=ordered, bookkeeping=not ordered, back=back, **details)
