"""The words at the head of the green panel: the topic, the question and its hint."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from plancia.engine.questions import Ponder, Question
from plancia.engine.text import Text, Word, text
from plancia.match.scene import Scene
from plancia.ui.controls.basic import Label
from plancia.ui.i18n import say
from plancia.ui.paint.text_metrics import text_height, text_width
from plancia.ui.play.cover import is_about_to_reveal
from plancia.ui.play.small_buttons import RuleLink
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, font, label_font, title_font

_LINK = 44


class QuestionHeader(QWidget):
    """Shows the topic, the question, its hint and the link to its rule.

    Its labels last from question to question and are placed by hand, as a layout would measure each many times.
    """

    rule_requested = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.question_height = 0
        """The height of all that lies under the topic."""
        self._rule = ""
        self._asked: Word = ""
        self._topic, self._link = Label(), RuleLink("")
        self._question, self._hint = Label(role="on_question"), Label(role="hint")
        for widget in (self._topic, self._link, self._question, self._hint):
            widget.setParent(self)
        self._link.clicked.connect(lambda: self.rule_requested.emit(self._rule))

    @property
    def said(self) -> tuple[str, str]:
        """Returns the question and its hint, as they are shown."""
        return self._question.text(), self._hint.text()

    def show_scene(self, scene: Scene, width: int, gap: int) -> None:
        question = scene.question
        hint: Text | None
        if question is None:
            asked, hint = scene.status.doing, text("prompt.over")
        else:
            shown_below = is_about_to_reveal(scene) or (isinstance(question, Ponder) and question.seat is not None)
            asked, hint = question.text, None if shown_below else question.hint
        self._asked = asked
        top = bottom = self._show_topic(scene, question, width, gap)
        self._question.set_words(asked)
        self._hint.set_words(hint or "")
        self._hint.setVisible(hint is not None)
        faces = [(self._question, _question_font(asked, width))]
        faces += [(self._hint, font(look().metrics.why + (len(say(hint)) < 100)))] if hint else []
        for label, face in faces:
            label.setFont(face)
            label.setGeometry(0, bottom + gap, width, label.heightForWidth(width))
            bottom += gap + label.height()
        self.question_height = bottom - top
        self.resize(width, bottom)

    def put_steps_first(self, unread: bool) -> None:
        """Replaces the question, while steps are unread, with a line that says so and is never taller."""
        self._question.set_words(text("cover.steps-first") if unread else self._asked)

    def lead_tab_order(self, answers: QWidget) -> None:
        """Puts the rule's link just before the answers in the Tab order, where its age would put it long before."""
        stops = (child for child in answers.findChildren(QWidget) if child.focusPolicy() & Qt.FocusPolicy.TabFocus)
        if self._rule and (first := next(stops, None)):
            self.setTabOrder(first, self._link)
            self.setTabOrder(self._link, first)

    def _show_topic(self, scene: Scene, question: Question[Any] | None, width: int, gap: int) -> int:
        """Shows the topic and the rule's link, and returns their height.

        A flowchart's step stands out, so that the player can follow it on the printed chart.
        """
        topic, stands_out = (question.topic, bool(question.path)) if question else (scene.status.when, False)
        if question and question.secret and question.seat is not None:
            topic, stands_out = text("cover.only", name=scene.status.seats[question.seat].name), True
        self._topic.set_words(topic, "badge" if stands_out else "hint")
        self._topic.setFont(font(16, BOLD) if stands_out else label_font())
        self._rule, least = question.rule if question else "", 0
        if self._rule:
            least, width = _LINK if look().metrics.roomy else 30, width - _LINK - gap
            self._link.set_label(text("prompt.rule", rule=text(self._rule)))
            self._link.setGeometry(width + gap, 0, _LINK, least)
        self._link.setVisible(bool(self._rule))
        self._topic.setGeometry(0, 0, width, max(self._topic.heightForWidth(width), least))
        return self._topic.height()


def _question_font(question: Text, width: int) -> QFont:
    """Returns the font for a question: one that fits it on a line if that stays large, or else on few lines."""
    metrics, words = look().metrics, say(question)
    size = metrics.question
    size = min(size, max(int(size * (width - 6) / text_width(words, title_font(size))), size - 7))
    while size > 20 and text_height(words, title_font(size), width) > size * 3.2:
        size -= 2
    if not metrics.roomy and text_height(words, title_font(size), width) > size * 6:
        size = min(size, 18)
    return title_font(size)
