"""Steps as rows: what to do, why, and under which rule."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QSizePolicy

from plancia.engine.events import Event, Step
from plancia.engine.text import Text
from plancia.ui.flow import Run, flow
from plancia.ui.i18n import say, sentences, tr
from plancia.ui.look import look
from plancia.ui.pen import CENTRE, Pen, square
from plancia.ui.theme import BOLD, REGULAR, SEMIBOLD, SMALLEST_TEXT, font
from plancia.ui.widgets import Clickable

_INDENT = 40
_PADDING = 7


@dataclass(frozen=True)
class Line:
    event: Event
    number: int | None = None
    step: Step | None = None
    """None for something to put back, which is no step of the log."""

    @classmethod
    def to_put_back(cls, what: Text) -> "Line":
        return cls(Event(what, move=True))


class StepRow(Clickable):
    """A click unfolds a hidden reason, or else ticks the step off; on the app's own answer it overrules it."""

    overruled = Signal(object)

    def __init__(self, line: Line, *, tickable: bool = True) -> None:
        super().__init__(line.event.text)
        self.line = line
        self.folded = False
        self.ticked = False
        self._tickable = tickable
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.refresh()
        if not self._is_known:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if tickable else Qt.CursorShape.ArrowCursor)
        self.clicked.connect(self._activate)

    @property
    def _is_known(self) -> bool:
        return self.line.event.known is not None

    def refresh(self) -> None:
        super().refresh()
        self.setAccessibleDescription(self._why())

    def fold(self, folded: bool) -> None:
        self.folded = folded and bool(self.line.event.why) and not self._is_known
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.folded or self._is_known else Qt.FocusPolicy.NoFocus)
        self.refresh()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        height = sum(words.boundingRect().height() + 2 for words in self._flows(width - 2))
        return round(max(height, 28)) + 2 * _PADDING

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 30)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        pen.line(rect.topLeft() + QPointF(_INDENT, -0.5), rect.topRight() - QPointF(0, 0.5), colour=pen.theme.divider)
        self._draw_badge(pen, square(rect.x() + 15, rect.y() + _PADDING + 13, 28))
        corner = rect.topLeft() + QPointF(_INDENT, _PADDING + 1)
        for words in self._flows(rect.width()):
            words.draw(pen.painter, corner)
            corner += QPointF(0, words.boundingRect().height() + 2)
        self.draw_focus(pen, rect, 10)

    def _draw_badge(self, pen: Pen, rect: QRectF) -> None:
        theme, line = pen.theme, self.line
        if self.ticked:
            pen.disc(rect, theme.good_fill, theme.good, 1.4)
            pen.tick(square(rect.center().x(), rect.center().y(), 15), theme.good)
        elif line.number is None:
            pen.piece(
                "forward" if self._is_known else "undo", square(rect.center().x(), rect.center().y(), 18), theme.soft
            )
        elif line.event.move or line.event.marks:
            pen.badge(rect.center(), line.number)
        else:
            pen.disc(rect, None, theme.outline, 1.4)
            pen.text(rect, str(line.number), font(15, BOLD), theme.soft, CENTRE)

    def _activate(self) -> None:
        if self._is_known:
            self.overruled.emit(self.line.step)
        elif self.folded:
            self.fold(False)
        elif self._tickable:
            self.ticked = not self.ticked
            self.update()

    def _why(self) -> str:
        """Several reasons of one kind are a list, and take a line each."""
        why = self.line.event.why
        is_list = len(why) > 2 and len({reason.key for reason in why}) == 1
        return "\n".join(map(say, why)) if is_list else sentences(why)

    def _flows(self, width: float) -> list[QTextLayout]:
        """The action, and under it the reason unless that is folded."""
        theme, metrics, event = look().theme, look().metrics, self.line.event
        if self._is_known:
            action = [Run(say(event.text), metrics.why, REGULAR, theme.soft)]
        else:
            action = [Run(say(event.text), metrics.step, SEMIBOLD, theme.soft if self.ticked else theme.text)]
        if self._is_known or self.folded:
            link = tr("steps.overrule" if self._is_known else "steps.why")
            action.append(Run(f"  {link}", SMALLEST_TEXT, BOLD, theme.text if self.is_lit else theme.good))
        reason = [Run(f"{self._why()}  ", metrics.why, REGULAR, theme.soft)] if event.why else []
        if event.rule:
            rule = f"§ {tr(event.rule)}".replace(" ", "\N{NO-BREAK SPACE}")
            reason.append(Run(rule, SMALLEST_TEXT, SEMIBOLD, theme.soft))
        parts = [action, reason] if reason and not self.folded else [action]
        return [flow(tuple(runs), round(max(width - _INDENT, 80))) for runs in parts]
