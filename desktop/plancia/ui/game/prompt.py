"""The green panel: one question at a time."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.rules import Errand
from plancia.engine.text import Text, Word, text
from plancia.match.scene import Scene
from plancia.ui.answers.buttons import AnswerButton, Pictures
from plancia.ui.answers.entry import Entry, Setting
from plancia.ui.answers.factory import entry_for
from plancia.ui.boards.kit import Kit
from plancia.ui.i18n import say
from plancia.ui.look import look
from plancia.ui.pen import CENTRE, Pen, inset, text_height, text_width
from plancia.ui.theme import SEMIBOLD, font, label_font, title_font
from plancia.ui.widgets import Clickable, Label, Panel, clear_layout


class Chip(Clickable):
    """A lesser action on the green panel."""

    def __init__(self, label: Word) -> None:
        super().__init__(label)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(say(self.label), font(15, SEMIBOLD))) + 18, 44 if look().metrics.roomy else 38)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.box(rect, theme.answer if self.is_lit else None, theme.hint, 12, 1.2)
        ink = theme.on_answer if self.is_lit else theme.on_question
        pen.text(inset(rect, 4, 0), say(self.label), font(15, SEMIBOLD), ink, CENTRE)
        self.draw_focus(pen, rect, 12)


class Prompt(Panel):
    answered = Signal(object, object)
    errand_requested = Signal(object)
    cancel_requested = Signal()
    summary_requested = Signal()
    home_requested = Signal()
    gallery_wanted = Signal(bool)

    def __init__(self, kit: Kit) -> None:
        super().__init__("question")
        self.entry: Entry | None = None
        self._kit = kit
        self._scene: Scene | None = None
        self._column = QVBoxLayout(self)

    def show_scene(self, scene: Scene) -> None:
        """Shown again for the same question, as after a change of language, it keeps what was half typed."""
        same = self._scene is not None and self._scene.token == scene.token
        typed = self.entry.value() if same and self.entry else None
        self._scene, self.entry = scene, None
        clear_layout(self._column)
        margin = 20 if look().metrics.roomy else 14
        self._column.setContentsMargins(margin, margin - 2, margin, margin)
        self._column.setSpacing(8 if look().metrics.roomy else 5)
        question = scene.question
        if question is None:
            self._add_words(scene.status.when, scene.status.doing, text("prompt.over"))
            self._add_farewell()
            return
        self._add_words(question.topic, question.text, question.hint)
        self.entry = entry_for(question, Setting(Pictures(self._kit, scene.latest), in_prompt=True))
        if typed is not None:
            self.entry.set_value(typed)
        self.entry.submitted.connect(partial(self.answered.emit, scene.token))
        self._column.addWidget(self.entry)
        self._add_errands(scene.errands)
        lesser = QHBoxLayout()
        if self.entry.gallery:
            lesser.addWidget(self._gallery_switch())
        if scene.can_cancel:
            cancel = Chip(text("prompt.cancel"))
            cancel.clicked.connect(self.cancel_requested)
            lesser.addWidget(cancel)
        self._column.addLayout(lesser)

    def _gallery_switch(self) -> Chip:
        """The gallery hides the board, which the player may need to look at first."""
        switch = Chip(text("prompt.show-board"))
        switch.setCheckable(True)

        def flip(on_board: bool) -> None:
            switch.set_label(text("prompt.show-choices" if on_board else "prompt.show-board"))
            self.gallery_wanted.emit(not on_board)

        switch.toggled.connect(flip)
        return switch

    def take_key(self, event: QKeyEvent) -> bool:
        if self.entry and self.entry.take_key(event):
            return True
        if event.key() == Qt.Key.Key_Escape and self._scene and self._scene.can_cancel:
            self.cancel_requested.emit()
            return True
        return False

    def _add_words(self, topic: Text, question: Text, hint: Text | None) -> None:
        metrics = look().metrics
        size, width = metrics.question, metrics.column - 2 * self._column.contentsMargins().left()
        # One line if it stays large, else two: the steps below need the room.
        size = min(size, max(int(size * (width - 6) / text_width(say(question), title_font(size))), size - 7))
        while size > 20 and text_height(say(question), title_font(size), width) > size * 3.2:
            size -= 2
        self._column.addWidget(Label(topic, label_font(), "hint"))
        self._column.addWidget(Label(question, title_font(size), "on_question"))
        if hint:
            self._column.addWidget(Label(hint, font(metrics.why + 1), "hint"))
        self._column.addSpacing(4)
        self.setAccessibleName(say(question))

    def _add_errands(self, errands: list[Errand]) -> None:
        for heading, group in groupby((errand for errand in errands if errand.heading), lambda errand: errand.heading):
            holder = QWidget()
            row = QHBoxLayout(holder)
            row.setContentsMargins(0, 2, 0, 0)
            row.setSpacing(5)
            row.addWidget(Label(heading or "", font(14), "hint"), 1)
            for errand in group:
                chip = Chip(errand.label)
                chip.setAccessibleDescription(say(heading or ""))
                chip.clicked.connect(partial(self._request, errand))
                row.addWidget(chip)
            self._column.addWidget(holder)

    def _request(self, errand: Errand, checked: bool = False) -> None:
        self.errand_requested.emit(errand)

    def _add_farewell(self) -> None:
        row = QHBoxLayout()
        for label, signal in ((text("bar.print"), self.summary_requested), (text("action.home"), self.home_requested)):
            button = AnswerButton(label, small=True)
            button.clicked.connect(signal)
            row.addWidget(button)
        self._column.addLayout(row)
