"""Gives a turn's record under the types of Europa Universalis."""

from plancia.games.europa.facts import Facts
from plancia.games.europa.state import EuropaGame
from plancia.ui.boards.record_view import RecordView


class View(RecordView[EuropaGame, Facts]):
    marks_setup = compares_setup = False
