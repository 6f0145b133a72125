"""The cover behind which one person looks at their secrets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.questions import Proceed
from plancia.engine.text import Text, Word, text
from plancia.match.scene import Scene
from plancia.ui.sheet import Sheet
from plancia.ui.theme import font
from plancia.ui.widgets import Button, Label, scrolling


def looker(scene: Scene) -> int | None:
    """The only seat that may see the question."""
    return scene.question.seat if scene.question and scene.question.secret else None


def covered(scene: Scene) -> Scene:
    """With the cover in place of its secret question, under a token that answers nothing in the game."""
    assert scene.question is not None and scene.question.seat is not None
    cover = Proceed(
        text=text("cover.only", name=scene.status.seats[scene.question.seat].name),
        topic=scene.question.topic,
        hint=text("cover.others"),
        action=text("cover.lift"),
    )
    return replace(scene, question=cover, token=-scene.token)


class _SpaceSheet(Sheet):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.main_button and not event.isAutoRepeat():
            self.main_button.click()
        else:
            super().keyPressEvent(event)


class Cover(_SpaceSheet):
    """Before a dialog that shows a secret."""

    def __init__(self, parent: QWidget, name: Word, lift: Callable[[], object]) -> None:
        super().__init__(parent, text("cover.only", name=name), text("cover.others"))
        self.add_close_button(text("button.cancel"))
        self.add_main_button(text("cover.lift")).clicked.connect(self.accept)
        self.accepted.connect(lift)
        self.present(QSize(520, 190))


class SecretsDialog(_SpaceSheet):
    correction_requested = Signal(str)

    def __init__(self, parent: QWidget, name: Word, lines: Sequence[Text], editors: Mapping[str, Text]) -> None:
        """`editors` has the titles, by place, of what its owner can correct."""
        super().__init__(parent, text("cover.secrets-of", name=name))
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(10)
        for line in lines:
            column.addWidget(Label(line, font(19)))
        column.addStretch()
        self.body.addWidget(scrolling(content), 1)
        row = QHBoxLayout()
        for place, title in editors.items():
            button = Button(text("cover.correct", what=title.values.get("figure", title)))
            button.clicked.connect(partial(self._correct, place))
            row.addWidget(button)
        row.addStretch()
        self.body.addLayout(row)
        self.add_main_button(text("cover.lower")).clicked.connect(self.accept)
        self.present(QSize(700, column.heightForWidth(640) + 220))

    def _correct(self, place: str, checked: bool = False) -> None:
        self.accept()
        self.correction_requested.emit(place)
