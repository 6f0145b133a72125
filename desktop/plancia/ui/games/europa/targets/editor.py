"""Edits a realm's two charts. Games use the changes only after Save."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QMessageBox, QWidget

from plancia.engine.questions import MAX_NAME_LENGTH, tidy_name
from plancia.engine.text import Text, UserError, Word, text
from plancia.games.europa.targets import editing, names
from plancia.games.europa.targets.chart import CHART_KINDS, START, Chart, ChartKind, Node, RealmCharts
from plancia.games.europa.targets.reading import MAX_NODES
from plancia.storage.charts import SUFFIX
from plancia.storage.files import completed, safe_stem, unused_path
from plancia.ui.controls.basic import ENTER_KEYS, Button
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.dialogs.message_boxes import show_error, show_message
from plancia.ui.games.europa.targets import user_charts
from plancia.ui.games.europa.targets.canvas import Canvas, label_of
from plancia.ui.games.europa.targets.node_form import NodeForm, Tick
from plancia.ui.games.europa.targets.picker import Picker
from plancia.ui.i18n import alphabetical, say, tr

# No id of a node has a space.
_NEW, _DEAD_END = "new target", "dead end"
_DRAFT_INTERVAL_MS = 1000


@dataclass(frozen=True)
class _Draft:
    charts: RealmCharts
    kind: ChartKind = "military"
    way: tuple[str, ...] = ()
    """From the top of the chart down to the chosen node."""

    @property
    def chart(self) -> Chart:
        return self.charts.of(self.kind)

    @property
    def node(self) -> str:
        return self.way[-1] if self.way else START


class ChartEditor(BaseDialog):
    saved = Signal()

    def __init__(self, parent: QWidget, key: str, title: Word) -> None:
        """Opens the charts of `key`, as `user_charts.chart_for` takes it. `title` is the realm's name."""
        super().__init__(parent, text("targets.edit.title", name=title))
        self._key = key
        bundled = user_charts.original(key)
        self._original = bundled or RealmCharts(tidy_name(key)[:MAX_NAME_LENGTH], Chart((), {}), Chart((), {}))
        damage = None
        try:
            self._stored = user_charts.chart_for(key) or self._original
        except UserError as error:
            self._stored, damage = self._original, error.text
        self._draft = _Draft(self._stored)
        self._earlier: list[_Draft] = []
        self._typing = False
        self._unsaved = QTimer(self, singleShot=True, interval=_DRAFT_INTERVAL_MS)
        self._unsaved.timeout.connect(self._keep_draft)
        self.finished.connect(self._drop_draft)
        self.canvas, self.bench = Canvas(), NodeForm()
        self.body.addLayout(self._top_bar())
        self.body.addWidget(self.canvas, 1)
        self.body.addWidget(self.bench)
        self._add_buttons(text("targets.edit.restore" if bundled else "targets.edit.clear"))
        self.canvas.way_chosen.connect(self._go_to)
        self.bench.node_changed.connect(self._set_node)
        self.bench.name_typed.connect(partial(self._set_node, typing=True))
        self.bench.face_clicked.connect(self._ask_where)
        self.bench.delete_requested.connect(self._delete)
        self._show(self._draft)
        self.present(QSize(1120, 820))
        if damage:
            show_message(self, damage, text("targets.edit.damaged"))
        if (left := user_charts.draft_of(key)) and left != self._stored:
            self._change(_Draft(left))
            show_message(self, text("targets.edit.draft"), icon=QMessageBox.Icon.Information)

    @property
    def charts(self) -> RealmCharts:
        return self._draft.charts

    def _top_bar(self) -> QHBoxLayout:
        self.kinds = SegmentedControl({kind: names.chart_name(kind) for kind in CHART_KINDS}, "military")
        self.up_button = Button(text("targets.edit.up"), icon="back", icon_only=True)
        self.find_button = Button(text("targets.edit.find"))
        self.undo_button = Button(text("action.undo"), icon="undo", icon_only=True)
        self.checked = Tick(text("targets.edit.checked"))
        self.kinds.chosen.connect(lambda kind: self._show(_Draft(self.charts, kind)))
        self.up_button.clicked.connect(lambda: self._go_to(list(self._draft.way[:-1])))
        self.find_button.clicked.connect(self._ask_which)
        self.undo_button.clicked.connect(self._undo)
        self.up_button.repeatable = self.undo_button.repeatable = True
        self.checked.clicked.connect(self._set_verified)
        bar = QHBoxLayout()
        for widget in (self.kinds, self.up_button, self.find_button, self.undo_button):
            bar.addWidget(widget)
        bar.addStretch()
        bar.addWidget(self.checked)
        return bar

    def _add_buttons(self, restore: Text) -> None:
        self.import_button = Button(text("targets.edit.import"))
        self.export_button = Button(text("targets.edit.export"))
        self.restore_button = Button(restore)
        self.import_button.clicked.connect(self._import)
        self.export_button.clicked.connect(self._export)
        self.restore_button.clicked.connect(lambda: self._change(_Draft(self._original, self._draft.kind)))
        for index, button in enumerate((self.import_button, self.export_button, self.restore_button)):
            self._buttons.insertWidget(index, button)
        self.add_close_button(text("button.cancel"))
        self.add_main_button(text("targets.edit.save")).clicked.connect(self._save)

    def _show(self, draft: _Draft, *, typing: bool = False) -> None:
        if draft.charts != self.charts and not self._unsaved.isActive():
            self._unsaved.start()
        self._draft, self._typing = draft, typing
        self.kinds.set_current(draft.kind)
        self.checked.setChecked(draft.charts.verified)
        self.up_button.setEnabled(bool(draft.way))
        self.find_button.setEnabled(bool(draft.chart.nodes))
        self.undo_button.setEnabled(bool(self._earlier))
        self.restore_button.setEnabled(draft.charts != self._original)
        self.canvas.show_chart(draft.chart, draft.way)
        self.bench.show_node(draft.chart, draft.node, typing=typing)

    def _keep_draft(self) -> None:
        user_charts.keep_draft(self._key, None if self.charts == self._stored else self.charts)

    def _drop_draft(self) -> None:
        self._unsaved.stop()
        user_charts.keep_draft(self._key, None)

    def _go_to(self, way: list[str]) -> None:
        self._show(_Draft(self.charts, self._draft.kind, tuple(way)))

    def _change(self, draft: _Draft, *, typing: bool = False) -> None:
        """Shows a new draft and keeps the last one for undo. A name typed letter by letter is one step."""
        if not (typing and self._typing):
            self._earlier.append(self._draft)
        self._show(draft, typing=typing)

    def _edit(self, chart: Chart, way: tuple[str, ...], *, typing: bool = False) -> None:
        """Replaces the chart being edited, which then no longer counts as checked against the printed one."""
        if chart != self._draft.chart:
            charts = replace(self.charts, verified=False, **{self._draft.kind: chart})
            self._change(_Draft(charts, self._draft.kind, way), typing=typing)

    def _undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _set_verified(self) -> None:
        self._change(_Draft(replace(self.charts, verified=self.checked.isChecked()), self._draft.kind, self._draft.way))

    def _set_node(self, node: Node, *, typing: bool = False) -> None:
        self._edit(editing.with_node(self._draft.chart, self._draft.node, node), self._draft.way, typing=typing)

    def _delete(self) -> None:
        draft = self._draft
        self._edit(editing.without_node(draft.chart, draft.node), draft.way[:-1])

    def _targets(self) -> dict[str, str]:
        chart = self._draft.chart
        reached = editing.ways(chart)
        labels = {
            key: say(label_of(node)) if key in reached else tr("targets.edit.loose", target=label_of(node))
            for key, node in chart.nodes.items()
        }
        return dict(alphabetical(labels.items(), lambda item: item[1]))

    def _ask_which(self) -> None:
        picker = Picker(self, text("targets.edit.find-title"), self._targets())
        picker.picked.connect(lambda key: self._reveal(self._draft.kind, key))

    def _reveal(self, kind: ChartKind, key: str) -> None:
        self._show(_Draft(self.charts, kind, tuple(editing.ways(self.charts.of(kind)).get(key, [key]))))

    def _ask_where(self, face: int) -> None:
        draft = self._draft
        choices = {_NEW: tr("targets.edit.new")} if len(draft.chart.nodes) < MAX_NODES else {}
        if draft.way and draft.chart.branches(draft.node):
            choices[_DEAD_END] = tr("targets.edit.dead-end")
        choices |= {key: label for key, label in self._targets().items() if key != draft.node}
        Picker(self, text("targets.edit.where", face=face), choices).picked.connect(partial(self._lead, face))

    def _lead(self, face: int, to: str) -> None:
        chart, node, way = self._draft.chart, self._draft.node, self._draft.way
        if to == _DEAD_END:
            self._edit(editing.with_leads(chart, node, {}), way)
        elif to == _NEW:
            key = editing.unused_id(chart)
            self._edit(
                editing.with_lead(editing.with_node(chart, key, Node("realm", "")), node, face, key), (*way, key)
            )
            self.bench.name.setFocus()
        else:
            self._edit(editing.with_lead(chart, node, face, to), way)

    def _is_complete(self) -> bool:
        """Returns whether the charts have no gap. If they have, it goes to the first and says what is missing."""
        for kind in CHART_KINDS:
            chart = self.charts.of(kind)
            if unnamed := [key for key, node in chart.nodes.items() if not node.name]:
                self._reveal(kind, unnamed[0])
                self.bench.name.setFocus()
                show_error(self, text("targets.edit.needs-name"))
                return False
            if chart.nodes and not chart.start:
                self._reveal(kind, START)
                show_error(self, text("targets.edit.needs-start"))
                return False
        return True

    def _save(self) -> None:
        if not self._is_complete():
            return
        current = self._stored
        with suppress(UserError):  # saving sets a damaged file aside
            current = user_charts.chart_for(self._key) or self._original
        if current in (self._stored, self.charts):
            self._write()
            return
        choices = (
            (text("targets.edit.load-theirs"), partial(self._load, current)),
            (text("targets.edit.replace-theirs"), self._write),
        )
        show_message(self, text("targets.edit.changed"), "", choices, dismiss=text("button.cancel"))

    def _load(self, stored: RealmCharts) -> None:
        self._stored = stored
        self._change(_Draft(stored, self._draft.kind))

    def _write(self) -> None:
        try:
            user_charts.save(self._key, self.charts)
        except UserError as error:
            show_error(self, error.text)
            return
        self.accept()
        self.saved.emit()

    def _import(self) -> None:
        chosen, _ = QFileDialog.getOpenFileName(self, tr("targets.edit.import"), str(Path.home()), tr("targets.filter"))
        if not chosen:
            return
        try:
            self._change(_Draft(user_charts.import_from(Path(chosen)), self._draft.kind))
        except UserError as error:
            show_error(self, error.text)

    def _export(self) -> None:
        if not self._is_complete():
            return
        suggested = unused_path(Path.home(), safe_stem(self._key), SUFFIX)
        chosen, _ = QFileDialog.getSaveFileName(self, tr("targets.edit.export"), str(suggested), tr("targets.filter"))
        if not chosen:
            return
        try:
            user_charts.export_to(completed(Path(chosen), SUFFIX), self.charts)
        except UserError as error:
            show_error(self, error.text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.key() in ENTER_KEYS and self.focusWidget() is self.bench.name:
            self.bench.faces[1].setFocus()  # it ends the name, not the whole edit
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        if self.charts == self._stored:
            super().reject()
            return
        choices = ((text("targets.edit.save"), self._save), (text("targets.edit.discard"), super().reject))
        show_message(self, text("targets.edit.unsaved"), "", choices, dismiss=text("targets.edit.keep-editing"))
