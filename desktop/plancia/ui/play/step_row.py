"""Lays out and draws one step: what to do, why, and under which rule."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTextLayout

from plancia.engine.text import Text
from plancia.ui.controls.basic import plain_tooltip
from plancia.ui.i18n import say, sentences, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.rich_text import TextRun, flow
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.play.step_selection import ListedStep
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, REGULAR, SEMIBOLD, SMALLEST_TEXT, font

_INDENT = 40
_PADDING = 7


class StepRow:
    """Holds the state of one row of a `StepList`, and measures and draws it."""

    def __init__(self, line: ListedStep, *, tickable: bool = True) -> None:
        self.line = line
        self.tickable = tickable
        self.folded = False
        self.ticked = False
        self.seen = False
        self.caption: Text | None = None
        """The title of its turn, if it is the first of that turn in a list of several."""
        self.rect = QRect()
        """Where the list has placed it."""
        self._laid_out: dict[object, tuple[list[QTextLayout], int]] = {}

    @property
    def name(self) -> str:
        return say(self.line.event.text)

    @property
    def why(self) -> str:
        """Returns the reasons as running text, or one to a line if there are several of one kind."""
        why = (*self.line.event.where, *self.line.event.why)
        is_list = len(why) > 2 and len({reason.key for reason in why}) == 1
        return "\n".join(map(say, why)) if is_list else sentences(why)

    @property
    def tip(self) -> str:
        return plain_tooltip(self.why) if self._is_terse else ""

    @property
    def can_change(self) -> bool:
        """Whether it is an answer that the player can overrule."""
        return self.line.event.is_answer and not self.line.rolled

    @property
    def has_link(self) -> bool:
        """Whether it ends in a link that changes the answer or unfolds the reason."""
        return self.can_change or self.folded

    @property
    def _is_terse(self) -> bool:
        """Whether the reason is left to the tooltip and the log, so that a long path fits beside the board."""
        return self.tickable and self.line.event.path is not None

    @property
    def _can_fold(self) -> bool:
        return bool(self.line.event.why) and not self.line.event.is_answer

    def fold(self, folded: bool) -> None:
        """Hides or shows the reason, if the row has one that can be hidden."""
        self.folded = folded and self._can_fold

    def forget_layout(self) -> None:
        """Drops the laid-out text, after a change of language, theme or size."""
        self._laid_out.clear()

    def height_if(self, width: int, *, folded: bool) -> int:
        """Returns the height that the row would have at that width, folded or not."""
        return self._lay_out(width, folded and self._can_fold)[1]

    def rule_rect(self) -> QRectF:
        """Returns where in the list the rule's name is, or its last line. It is empty if the rule is not shown."""
        if not self.line.event.rule or self.folded or self._is_terse:
            return QRectF()
        *above, reason = self._lay_out(self.rect.width(), self.folded)[0]
        line = reason.lineAt(reason.lineCount() - 1)
        rect = line.naturalTextRect()
        rect.setLeft(max(0, rect.right() - text_width(self._rule(), font(SMALLEST_TEXT, SEMIBOLD)) - 6))
        top = self.rect.y() + _PADDING + 2 + sum(words.boundingRect().height() + 2 for words in above)
        return rect.translated(_INDENT + 1, top).adjusted(-2, -3, 8, 6)

    def draw(self, pen: Pen, *, lit: bool) -> None:
        """Draws the row in its `rect`. While it is `lit` by the pointer, its link stands out."""
        rect = inset(QRectF(self.rect), 1)
        flows = self._lay_out(self.rect.width(), self.folded, lit=lit and self.has_link)[0]
        pen.fill(QRectF(rect.x() + _INDENT, self.rect.y(), rect.width() - _INDENT, 1), pen.theme.divider)
        under = flows[0].boundingRect().height() + 2 if self.caption else 0
        self._draw_badge(pen, square(rect.x() + 15, rect.y() + under + _PADDING + 13, 28))
        corner = rect.topLeft() + QPointF(_INDENT, _PADDING + 1)
        for words in flows:
            words.draw(pen.painter, corner)
            corner += QPointF(0, words.boundingRect().height() + 2)

    def _draw_badge(self, pen: Pen, rect: QRectF) -> None:
        theme, line = pen.theme, self.line
        if self.ticked:
            pen.disc(rect, theme.good_fill, theme.good, 1.4)
            pen.tick(around(rect, 15), theme.good)
        elif line.number is None:
            by_person = line.event.known is None and not line.rolled
            icon = "undo" if not line.event.is_answer else "person" if by_person else "forward"
            pen.piece(icon, around(rect, 18), theme.soft)
        elif line.event.move or line.event.marks:
            pen.badge(rect.center(), line.number)
        else:
            pen.disc(rect, None, theme.outline, 1.4)
            pen.text(rect, str(line.number), font(15, BOLD), theme.soft, CENTRE)

    def _rule(self) -> str:
        return f"§ {tr(self.line.event.rule)}".replace(" ", "\N{NO-BREAK SPACE}")

    def _path_runs(self, name: Text) -> list[TextRun]:
        theme, event = look().theme, self.line.event
        by_app = event.known is not None or self.line.rolled
        answer = tr(
            "steps.by-app" if by_app else "steps.by-player", answer="" if event.answer is None else event.answer
        )
        return [
            TextRun(f"{say(name)}  ", SMALLEST_TEXT, BOLD, theme.soft),
            TextRun(f"{say(event.question or '')} ", SMALLEST_TEXT, REGULAR, theme.soft),
            TextRun(answer, SMALLEST_TEXT, BOLD, theme.text),
        ]

    def _lay_out(self, width: int, folded: bool, *, lit: bool = False) -> tuple[list[QTextLayout], int]:
        """Returns the row's laid-out text and its height. Both are cached, as a list asks for them many times."""
        key = (width, folded, self.ticked, self.caption is None, lit)
        if key not in self._laid_out:
            flows = [flow(tuple(runs), max(width - 2 - _INDENT, 80)) for runs in self._runs(folded, lit)]
            height = sum(words.boundingRect().height() + 2 for words in flows)
            self._laid_out[key] = flows, round(max(height, 30)) + 2 * _PADDING
        return self._laid_out[key]

    def _runs(self, folded: bool, lit: bool) -> list[list[TextRun]]:
        """Returns the paragraphs: any caption, the action, and the reason unless that is folded."""
        theme, metrics, event = look().theme, look().metrics, self.line.event
        if event.path is not None:
            action = self._path_runs(event.path)
        elif self.can_change:
            action = [TextRun(say(event.text), metrics.why, REGULAR, theme.soft)]
        else:
            action = [TextRun(say(event.text), metrics.step, SEMIBOLD, theme.soft if self.ticked else theme.text)]
        if self.can_change or folded:
            link = tr("steps.overrule" if self.can_change else "steps.why")
            action.append(TextRun(f"  {link}", SMALLEST_TEXT, BOLD, theme.text if lit else theme.good))
        reason = [TextRun(f"{self.why}  ", metrics.why, REGULAR, theme.soft)] if event.why else []
        if event.rule:
            reason.append(TextRun(self._rule(), SMALLEST_TEXT, SEMIBOLD, theme.good))
        parts = [action, reason] if reason and not folded and not self._is_terse else [action]
        if self.caption:
            parts.insert(0, [TextRun(say(self.caption).upper(), SMALLEST_TEXT, SEMIBOLD, theme.soft)])
        return parts
