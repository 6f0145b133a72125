"""An open game: wires its screen and dialogs to its controller, and holds its lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from plancia.engine.questions import Option
from plancia.engine.text import Text, UserError, Word, text
from plancia.match.live_text import LiveText
from plancia.match.match import Match
from plancia.match.scene import Scene
from plancia.storage.files import refuse_if_game
from plancia.storage.format import RefusedFile
from plancia.ui.answers.buttons import Pictures
from plancia.ui.boards.kit import kit_of
from plancia.ui.controller import Controller
from plancia.ui.controls.basic import discard
from plancia.ui.dialogs import file_dialogs
from plancia.ui.dialogs.file_errors import explain
from plancia.ui.dialogs.message_boxes import Choice, show_message
from plancia.ui.i18n import game_title
from plancia.ui.paint.image_cache import IMAGE_CACHE
from plancia.ui.paint.seat_letters import with_letters
from plancia.ui.play.correction_dialogs import CorrectionDialog, FigureChooser
from plancia.ui.play.cover import Cover, SecretsDialog, looker
from plancia.ui.play.history_dialogs import HistoryDialog, LogDialog
from plancia.ui.play.quick_editor import QuickEditor, is_quick
from plancia.ui.play.screen import GameScreen
from plancia.ui.system.game_lock import GameLock
from plancia.ui.system.keep_awake import KeepAwake
from plancia.ui.system.preferences import Preferences

if TYPE_CHECKING:
    from plancia.ui.window import Window


class GameSession(QObject):
    summoned = Signal()
    """Another launch wants this game."""

    def __init__(self, window: "Window", match: Match, lock: GameLock | None, preferences: Preferences) -> None:
        super().__init__(window)
        self.match = match
        self.controller = controller = Controller(match, self)
        self._kit = kit_of(match.file.game)
        self.screen = screen = GameScreen(self._kit)
        self._window = window
        self._preferences = preferences
        self._lock: GameLock | None = None
        self._correction: CorrectionDialog | QuickEditor | None = None
        self._awake = KeepAwake()
        self._taught: object = None
        self._has_told_of_change = False
        self._hold(lock)
        if lock is not None:
            screen.steps.ticks.keep_under(lambda: f"{match.log.runner.seed} {match.file.path.resolve().as_uri()}")

        screen.answered.connect(controller.answer)
        screen.barred.connect(self._explain_bar)
        screen.board.secrets_requested.connect(self.show_secrets)
        screen.prompt.errand_requested.connect(controller.start)
        screen.steps.errand_requested.connect(controller.start)
        screen.prompt.cancel_requested.connect(controller.cancel)
        screen.steps.overrule_requested.connect(controller.overrule)
        screen.bar.undo.clicked.connect(controller.undo)
        screen.bar.redo.clicked.connect(controller.redo)
        screen.board.correction_requested.connect(self._correct_on_board)
        screen.steps.rule_requested.connect(self.show_rules)
        screen.prompt.rule_requested.connect(self.show_rules)
        screen.steps.log_requested.connect(self.show_log)
        screen.steps.history_requested.connect(self.show_history)
        screen.bar.print.clicked.connect(self.show_summary)
        screen.prompt.summary_requested.connect(self.show_summary)
        controller.changed.connect(self._show)
        controller.thinker.changed.connect(self._show_thinking)
        controller.refused.connect(self._show_refusal)
        controller.write_failed.connect(self._offer_rescue)
        controller.file_changed.connect(self._offer_changed_file)
        if isinstance(application := QApplication.instance(), QApplication):
            application.applicationStateChanged.connect(self._check_file)

    @property
    def name(self) -> str:
        return self.match.file.name or game_title(self.match.file.game)

    def close(self) -> None:
        self._awake.keep(False)
        self.screen.steps.ticks.flush()
        self.controller.close()
        self._hold(None)
        discard(self.screen)
        IMAGE_CACHE.clear()
        self.deleteLater()

    def correct(self, place: str) -> None:
        if (editor := self.match.editors().get(place)) is not None:
            self._behind_cover(editor.owner, partial(self._open_editor, place))

    def show_secrets(self, seat: int) -> None:
        def show() -> None:
            own = {place: editor.title for place, editor in self.match.editors().items() if editor.owner == seat}
            dialog = SecretsDialog(self._window, self._name_of(seat), self.match.secrets(seat), own)
            dialog.correction_requested.connect(self._open_editor)

        self._behind_cover(seat, show)

    def choose_correction(self) -> None:
        FigureChooser(self._window, self.match.editors()).chosen.connect(self.correct)

    def show_history(self) -> None:
        with self._offering_recovery():
            history = HistoryDialog(self._window, self.match.history(), self.match.file.cursor)
            history.chosen.connect(self.controller.go_to)

    def show_log(self) -> None:
        with self._offering_recovery():
            log = LogDialog(self._window, self.match.log)
            log.overrule_requested.connect(self.controller.overrule)
            log.rule_requested.connect(self.show_rules)

    def show_rules(self, rule: str = "") -> None:
        from plancia.ui.rules_reference.dialog import GuideDialog  # most sittings never need it

        GuideDialog(QApplication.activeModalWidget() or self._window, self.match.file.game, rule)

    def show_summary(self) -> None:
        self._show_report("last")

    def pack_away(self) -> None:
        self._show_report("pack")

    def _show_report(self, scope: str) -> None:
        from plancia.ui.report.dialog import SummaryDialog  # print support is slow to load

        place = self._kit.notes_place
        live = LiveText(self.match, place) if place in self.match.editors() else None
        notes = live.original if live else None
        with self._offering_recovery():
            dialog = SummaryDialog(self.match.log, self._preferences.settings.paper, self._window, scope, notes)
            if live:
                dialog.notes.typed.connect(partial(self.controller.keep_typing, live))
                dialog.notes_written.connect(partial(self.controller.finish_typing, live))
            dialog.paper_chosen.connect(self._preferences.set_paper)
            dialog.damage_found.connect(self._explain)
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()

    @contextmanager
    def _offering_recovery(self) -> Iterator[None]:
        try:
            yield
        except RefusedFile as error:
            self._explain(error.text)

    def _explain(self, why: Text) -> None:
        explain(self._window, self.match.file.path, why, self._window.open_game)

    def rename(self) -> None:
        file_dialogs.RenameDialog(self._window, self.name).renamed.connect(self.controller.rename)

    def save_copy(self) -> None:
        if target := self._ask_for_copy():
            refuse_if_game(target, self.match.file.path)
            with GameLock(target):
                self.match.file.copy_to(target)
            file_dialogs.confirm_copy(self._window, target)

    @property
    def _scene(self) -> Scene:
        assert self.screen.scene is not None
        return self.screen.scene

    def _name_of(self, seat: int) -> Word:
        return self._scene.status.seats[seat].name

    def _behind_cover(self, owner: int | None, show: Callable[[], None]) -> None:
        if owner is None or self._scene.question is None:
            show()
            return
        if owner != looker(self._scene):
            self.screen.lower_cover()
        Cover(self._window, self._name_of(owner), show)

    def _open_editor(self, place: str) -> None:
        pictures = Pictures(self._kit, with_letters(self._scene.latest))
        dialog = CorrectionDialog(self._window, place, self.match.editors()[place], pictures)
        if dialog.notes is None:
            self._await_correction(dialog, self.controller.correct)
            return
        live = LiveText(self.match, place)
        self._await_correction(dialog, lambda _, values: self.controller.finish_typing(live, values[0]))
        dialog.notes.typed.connect(partial(self.controller.keep_typing, live))
        dialog.finished.connect(partial(self._take_back_typing, live))

    def _take_back_typing(self, live: LiveText, is_accepted: int) -> None:
        if live.is_stored and not is_accepted:
            self.controller.finish_typing(live, live.original)

    def _explain_bar(self, option: Option) -> None:
        assert option.bar is not None
        bar, choices = option.bar, list[Choice]()
        if bar.assumed:
            choices.append((text("bar.anyway"), partial(self.screen.answer, self._scene.token, option.id)))
        if option.place in self.match.editors():
            choices.append((text("bar.correct"), partial(self.correct, option.place)))
        choices.append((text("bar.read-rule"), partial(self.show_rules, bar.rule)))
        why = text("bar.why", why=bar.why, rule=text(bar.rule))
        show_message(
            self._window, why, text("bar.assumed") if bar.assumed else "", choices, icon=QMessageBox.Icon.NoIcon
        )

    def _show_thinking(self) -> None:
        self.screen.prompt.show_thinking(self.controller.thinker.busy)

    def _correct_on_board(self, place: str) -> None:
        editors = self.match.editors()
        frame = self.screen.board.frame_of(place)
        if place not in editors or frame is None or not is_quick(editors[place]):
            self.correct(place)
            return
        popup = QuickEditor(self._window, frame, place, editors)
        popup.dialog_requested.connect(self.correct)
        self._await_correction(popup, self.controller.correct)

    def _await_correction(self, dialog: CorrectionDialog | QuickEditor, correct: Callable[..., None]) -> None:
        dialog.correction_requested.connect(correct)
        dialog.finished.connect(self._forget_correction)
        self._correction = dialog

    def _show(self, scene: Scene, put_back: list[Text]) -> None:
        corrected = self._correction is not None
        if self._correction is not None:
            self._correction.accept()
        # The mat that was corrected stays in view, unless the correction has raised a question of its own.
        before = self.screen.scene.question if self.screen.scene else None
        same_question = before is not None and scene.question is not None and before.text == scene.question.text
        self.screen.show_scene(scene, put_back, same_seat=corrected and same_question)
        self._awake.keep(scene.question is not None)
        self._remember(scene)

    def _remember(self, scene: Scene) -> None:
        """The settings are read from disk, so only when the game has something new for them."""
        taught = self._kit.remember(None, scene.latest.after)
        if taught == self._taught:
            return
        self._taught = taught
        remembered = self._preferences.setup_of(scene.game)
        if (learnt := self._kit.remember(remembered, scene.latest.after)) != remembered:
            self._preferences.remember_setup(scene.game, learnt)

    def _forget_correction(self) -> None:
        self._correction = None

    def _show_refusal(self, why: Text) -> None:
        if self._correction is not None and why.key == "file.damaged":
            self._correction.reject()
        if self._correction is not None:
            self._correction.show_refusal(why)
        else:
            self._explain(why)

    def _offer_rescue(self, cause: Text) -> None:
        choices = [(text("rescue.retry"), self.controller.retry), (text("rescue.copy"), self._continue_in_copy)]
        self._close_popup()
        parent = QApplication.activeModalWidget() or self._window
        show_message(parent, cause, text("rescue.advice"), choices, dismiss=text("button.cancel"))

    def _check_file(self, state: Qt.ApplicationState) -> None:
        """A player who comes back to the window hears of a changed file before moving any piece."""
        is_back = state == Qt.ApplicationState.ApplicationActive and self._window.sitting is self
        if is_back and QApplication.activeModalWidget() is None:
            has_changed = self.match.file.has_changed()
            if has_changed and not self._has_told_of_change:
                self._offer_changed_file()
            self._has_told_of_change = has_changed

    def _offer_changed_file(self) -> None:
        from plancia.ui.play.changed_file import offer_choice  # most sittings never need it

        self._has_told_of_change = True
        self._close_popup()
        offer_choice(self._window, self, self._continue_in_copy)

    def _close_popup(self) -> None:
        if isinstance(self._correction, QuickEditor):
            self._correction.reject()  # a popup would take the message with it as it closes

    def _continue_in_copy(self) -> None:
        target = self._ask_for_copy()
        if target is None:
            return
        same = self._lock is not None and self._lock.guards(target)
        try:
            lock = self._lock if same else GameLock(target).acquire()
        except UserError as error:
            self._offer_rescue(error.text)
            return
        if self.controller.move_to(target):
            self._hold(lock)
            self._has_told_of_change = False
            self._preferences.remember_game(target)
            self.controller.retry()
        elif lock and not same:
            lock.release()

    def _ask_for_copy(self) -> Path | None:
        return file_dialogs.ask_where_to_copy(self._window, self.name)

    def _hold(self, lock: GameLock | None) -> None:
        if lock is self._lock:
            return
        if self._lock is not None:
            self._lock.release()
        self._lock = lock
        if lock is not None:
            lock.summoned.connect(self.summoned)
