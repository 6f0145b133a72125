"""Lists the saved games in a model that reads a file only when its row is shown."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, QDate, QModelIndex, QObject, QPersistentModelIndex, Qt

from plancia.engine.checks import require
from plancia.engine.rules import Status
from plancia.engine.text import Text, UserError, text
from plancia.games import GAMES
from plancia.match.plausibility import check_status
from plancia.storage.library import Saved, summary_of
from plancia.storage.recency import by_last_played
from plancia.ui.i18n import game_title, locale, say, tr
from plancia.ui.style.theme import LIGHT

Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class SavedGameItem:
    """Holds what the home screen shows of a saved game: either its status or why it cannot be opened."""

    path: Path
    modified: float
    game: str = ""
    given_name: str = ""
    status: Status | None = None
    problem: Text | None = None
    totals: tuple[str, ...] = ()

    @classmethod
    def of(cls, saved: Saved) -> "SavedGameItem":
        try:
            summary = summary_of(saved.path)
            check_status(summary.status)
            require({"colours": all(seat.colour in LIGHT.seats for seat in summary.status.seats)})
        except UserError as error:
            return cls(saved.path, saved.modified, problem=error.text)
        except ValueError:
            return cls(saved.path, saved.modified, problem=text("file.damaged", file=saved.path.name))
        if summary.game not in GAMES:
            return cls(saved.path, saved.modified, problem=text("file.newer", file=saved.path.name))
        return cls(saved.path, saved.modified, summary.game, summary.name, summary.status, totals=summary.totals)

    @property
    def name(self) -> str:
        return self.given_name or (game_title(self.game) if self.game else self.path.name)

    @property
    def progress(self) -> str:
        return f"{say(self.status.when)} · {say(self.status.doing)}" if self.status else say(self.problem or "")

    def score_of(self, seat: int) -> str:
        """Returns a seat's score if the game ended now, as its top bar has it, or nothing if the file does not say."""
        total = self.totals[seat] if seat < len(self.totals) else ""
        return tr(f"game.{self.game}.score", score=total) if total else ""

    @property
    def played(self) -> str:
        moment = datetime.fromtimestamp(self.modified)
        days, clock = (date.today() - moment.date()).days, f"{moment:%H:%M}"
        if days in (0, 1):
            return tr("home.yesterday" if days else "home.today", time=clock)
        day = locale().toString(QDate(moment.year, moment.month, moment.day), "d MMMM yyyy")
        return tr("home.on-day", day=day, time=clock)


class SavedGamesModel(QAbstractListModel):
    """Has a row for each saved game but the one to continue, in the order in which they were last played."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._saved: list[Saved] = []
        self._read: dict[Saved, SavedGameItem] = {}

    def fill(self, saved: list[Saved]) -> SavedGameItem | None:
        """Returns the game last played of those that can go on, and lists the others."""
        self.beginResetModel()
        self._read = {}
        games = by_last_played(saved)
        latest = next((game.saved for game in games if not game.finished and self._item(game.saved).status), None)
        self._saved = [game.saved for game in games if game.saved is not latest]
        self.endResetModel()
        return self._item(latest) if latest else None

    def item_at(self, index: Index) -> SavedGameItem:
        return self._item(self._saved[index.row()])

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._saved)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        item = self.item_at(index)
        return f"{item.name}, {item.progress}, {item.played}"

    def _item(self, saved: Saved) -> SavedGameItem:
        if saved not in self._read:
            self._read[saved] = SavedGameItem.of(saved)
        return self._read[saved]
