"""The small outlined buttons of the green panel."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from plancia.engine.text import Word
from plancia.ui.controls.basic import Clickable, plain_tooltip
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font


class Chip(Clickable):
    """A small outlined button for an action that does not answer the question."""

    def __init__(self, label: Word) -> None:
        super().__init__(label)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(say(self.label), font(15, SEMIBOLD))) + 18, look().metrics.lesser_target)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.box(rect, theme.answer if self.is_lit else None, theme.hint, 12, 1.2)
        ink = theme.on_answer if self.is_lit else theme.on_question
        pen.text(inset(rect, 4, 0), self.caption(), font(15, SEMIBOLD), ink, CENTRE)
        self.draw_focus(pen, rect, 12)

    def caption(self) -> str:
        return say(self.label)


class RuleLink(Chip):
    """A chip that shows "§", and has the rule's name as its tooltip."""

    def refresh(self) -> None:
        super().refresh()
        self.setToolTip(plain_tooltip(say(self.label)))

    def caption(self) -> str:
        return "§"
