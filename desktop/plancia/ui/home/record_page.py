"""Shows the record: for each game its players, and a chart of one player's scores."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QMessageBox, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.text import UserError, Word, text
from plancia.games import GAMES
from plancia.match.record import player_records
from plancia.match.results import Results
from plancia.storage.files import completed, safe_stem, unused_path
from plancia.storage.library import Saved
from plancia.ui.answers.base import digit_of
from plancia.ui.controls.basic import Button, Clickable, Label, Panel, plain_tooltip
from plancia.ui.dialogs.file_dialogs import documents_folder
from plancia.ui.dialogs.message_boxes import show_error, show_message
from plancia.ui.home.cards import draw_cover
from plancia.ui.home.record_players import PlayerList, is_stand_in, name_of
from plancia.ui.home.results_reader import ResultsReader
from plancia.ui.i18n import game_title, locale, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import cut, inset, stack
from plancia.ui.results.line_chart import Column, Line, LineChart, Point
from plancia.ui.results.table import file_of, left_out, rows_of, save_csv
from plancia.ui.style.appearance import AppearanceFollower, look
from plancia.ui.style.theme import font, label_font, title_font

MOST_CHARTED = 24
_MOST_NAMED = 3
_MOST_IN_TOOLTIP = 20
_CSV = ".csv"


class GameTab(Clickable):
    """Shows a game's cover and how often it has been played, as the button that shows its record."""

    def __init__(self, game: str, number: int) -> None:
        super().__init__(text(f"game.{game}.title"))
        self.game, self.number = game, number
        self._plays = ""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_plays(self, plays: int | None) -> None:
        self._plays = "" if plays is None else tr("results.plays", n=plays)
        self.setAccessibleDescription(self._plays)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 112 if look().metrics.roomy else 88)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, chosen = pen.theme, self.isChecked()
        pen.box(rect, theme.question if chosen else theme.card if self.is_lit else theme.mat, None, 20)
        cover, words = cut(inset(rect, 12), rect.width() * 0.28, 0, gap=16)
        draw_cover(pen, cover, self.game, 10)
        ink = theme.on_question if chosen else theme.text
        title, plays = stack(inset(words, 0, (words.height() - 62) / 2), 36, 0, gap=0)
        pen.text(title, game_title(self.game), title_font(28), ink)
        pen.text(plays, self._plays, font(18), theme.hint if chosen else theme.soft)
        pen.keycap(QPointF(plays.right() - 2, plays.center().y()), str(self.number), ink)
        self.draw_focus(pen, rect, 20)


class RecordPage(QWidget, AppearanceFollower):
    """Reads the results of some games in the background, shows them, and exports them."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        """None until they have been read."""
        self.tabs = [GameTab(game, number) for number, game in enumerate(GAMES, start=1)]
        self.players, self.chart = PlayerList(), LineChart()
        self.export_button = Button(text("results.export"))
        self.notice, self.left_out = Label("", title_font(28), "soft"), Label("", font(15), "soft")
        self._chart_title = Label("", label_font(), "soft")
        self._reader = ResultsReader(self)
        self._lay_out()
        for tab in self.tabs:
            tab.toggled.connect(partial(self._show_game, 0))
        self.players.currentRowChanged.connect(self._show_player)
        self.export_button.clicked.connect(self._export)
        self._reader.progressed.connect(self._show_progress)
        self._reader.finished.connect(self._show_results)

    def read(self, files: list[Saved]) -> None:
        self._reader.read(files)

    def take_key(self, event: QKeyEvent) -> bool:
        """Lets a digit choose a game, and Up and Down a player. Returns whether the key was one of those."""
        if (digit := digit_of(event)) and digit <= len(self.tabs):
            self.tabs[digit - 1].click()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.players.keyPressEvent(event)
        else:
            return False
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # a minimised window reads on
            self._reader.stop()

    def refresh(self) -> None:
        games = self.results.games if self.results else None
        for tab in self.tabs:
            tab.set_plays(None if games is None else sum(game.result.game == tab.game for game in games))
        self.export_button.setEnabled(bool(games))
        self._show_left_out()
        self._show_game(max(self.players.currentRow(), 0))

    def _lay_out(self) -> None:
        self._panels = Panel(), Panel(), Panel()
        for panel, margins, widgets in zip(
            self._panels,
            ((10, 10, 10, 10), (20, 18, 14, 10), (40, 20, 40, 20)),
            ((self.players,), (self._chart_title, self.chart), (self.notice,)),
            strict=True,
        ):
            inside = QVBoxLayout(panel)
            inside.setContentsMargins(*margins)
            for widget in widgets:
                inside.addWidget(widget)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._panels[0].setMinimumWidth(430)
        tabs, middle, foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for tab in self.tabs:
            tabs.addWidget(tab, 1)
        for panel, share in zip(self._panels, (2, 3, 5), strict=True):
            middle.addWidget(panel, share)
        foot.addWidget(self.left_out, 1)
        foot.addWidget(self.export_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(14)
        for row in (tabs, middle, foot):
            row.setSpacing(20)
            column.addLayout(row, row is middle)

    def _show_progress(self, done: int, files: int) -> None:
        if self.results is None:  # an earlier record stays in view until the new one is whole
            self.export_button.setEnabled(False)
            self._show_notice(text("results.reading", done=done, files=files))

    def _show_results(self, results: Results) -> None:
        if not any(tab.isChecked() for tab in self.tabs):  # while there are no results to show twice
            self.tabs[GAMES.index(results.games[-1].result.game) if results.games else 0].setChecked(True)
        self.results = results
        self.refresh()

    def _show_notice(self, words: Word) -> None:
        """Shows the words in place of the players and the chart, or for no words brings those back."""
        self.notice.set_words(words)
        if words and (self.players.hasFocus() or self.chart.hasFocus()):
            self.setFocus()  # or Qt would pass it to the export button, where a stray Enter opens a dialog
        for panel in self._panels:
            panel.setVisible(panel.isAncestorOf(self.notice) == bool(words))

    def _show_game(self, row: int, checked: bool = True) -> None:
        if self.results is None or not checked:
            return
        chosen = next(tab.game for tab in self.tabs if tab.isChecked())
        players = player_records((game for game in self.results.games if game.result.game == chosen), is_stand_in)
        self.players.show_players(players, row)
        self._show_notice("" if players else text("results.none"))

    def _show_player(self, row: int) -> None:
        if row < 0:
            return
        player = self.players.players[row]
        plays, name = player.plays[-MOST_CHARTED:], name_of(player)
        title = text("results.latest-scores", name=name, n=len(plays))
        days = [QDate(play.day.year, play.day.month, play.day.day) for play in plays]
        along = [Column(locale().toString(day, "d MMM"), locale().toString(day, "d MMMM yyyy")) for day in days]
        own = Line(name, [Point(play.score, crowned=play.won) for play in plays])
        rivals = [None if play.best_rival is None else Point(play.best_rival) for play in plays]
        self._chart_title.set_words(title)
        lines = [own, Line(tr("results.best-rival"), rivals, is_backdrop=True)] if any(rivals) else [own]
        self.chart.show_lines(self._chart_title.text(), along, lines)

    def _show_left_out(self) -> None:
        results = self.results or Results([], [], [])
        said, files = [], [file_of(saved) for saved, _ in results.refused]
        if len(files) == 1:
            said.append(left_out(results)[0])
        elif files:
            more = len(files) - _MOST_NAMED
            named: Word = [*files[:_MOST_NAMED], *([text("results.more-files", n=more)] if more > 0 else [])]
            said.append(tr("results.several-skipped", files=named))
        if results.copies:
            said.append(tr("results.copies", n=len(results.copies)))
        self.left_out.set_words(" ".join(said), "danger" if files else "soft")
        self.left_out.setToolTip(plain_tooltip("\n".join(left_out(results)[:_MOST_IN_TOOLTIP])))

    def _export(self) -> None:
        suggested = unused_path(documents_folder(), safe_stem(tr("results.file-name")), _CSV)
        chosen, _ = QFileDialog.getSaveFileName(self, tr("results.export"), str(suggested), tr("results.filter"))
        if not chosen or self.results is None:
            return
        target = completed(Path(chosen), _CSV)
        # Where decimals have a comma, as in Italy, Excel splits a CSV file at semicolons.
        separator = ";" if QLocale.system().decimalPoint() == "," else ","
        try:
            save_csv(rows_of(self.results.games), target, separator)
        except UserError as error:
            show_error(self, error.text)
        else:
            saved = text("results.exported", file=str(target))
            show_message(self, saved, self.left_out.text(), icon=QMessageBox.Icon.Information)
