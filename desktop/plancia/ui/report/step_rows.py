"""Draws a step of the full summary: a move in large type with a box to tick, and anything else as a small line."""

from PySide6.QtCore import QRectF

from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.paint.rects import square
from plancia.ui.report.blocks import SMALL_PRINT, Block, Density, draw_rule
from plancia.ui.report.content import StepSummary
from plancia.ui.report.styled_text import Stretch, styled_text
from plancia.ui.style.theme import BOLD, SEMIBOLD, font


class StepRow(Block):
    """Holds the columns that all steps share: the number, the words, the rule and the tick box."""

    def __init__(self, step: StepSummary, width: float, density: Density) -> None:
        self.step, self._width, self._density = step, width, density
        self._badge = density.action + 6
        self._indent = self._badge + 10
        self._right = width - density.action - 14
        self._room = self._right - self._indent
        self._rule = PlainText(step.rule, font(SMALL_PRINT), self._room / 3, flush_right=True)


class MoveRow(StepRow):
    """Draws a move, and under it where the piece goes in full ink and the reason in grey."""

    def __init__(self, step: StepSummary, width: float, density: Density) -> None:
        super().__init__(step, width, density)
        self._action = PlainText(step.action, font(density.action, SEMIBOLD), self._room - self._rule.width - 12)
        self._below = styled_text([Stretch(step.where), Stretch(step.why, grey=True)], density.why, self._room)
        self._first_line = max(self._action.height, self._rule.height)
        self.height = max(self._first_line + self._below.height, self._badge) + 2 * density.padding + 1

    def draw(self, pen: Pen) -> None:
        theme, middle = pen.theme, self.height / 2
        top = (self.height - self._first_line - self._below.height - 1) / 2
        badge = square(self._badge / 2, middle, self._badge - 1.4)
        pen.disc(badge, None, theme.text, 1.3)
        pen.text(badge, str(self.step.number), font(self._density.action - 3, BOLD), align=CENTRE)
        self._action.draw(pen, self._indent, top)
        self._below.draw(pen, self._indent, top + self._first_line)
        drop = (self._action.line_height - self._rule.line_height) * 0.8  # onto the action's baseline
        self._rule.draw(pen, self._right - self._rule.width, top + drop, theme.soft)
        side = self._density.action + 1
        pen.box(square(self._width - side / 2 - 0.7, middle, side), None, theme.text, 4, 1.2)
        draw_rule(pen, self._width, self.height - 0.4, theme.divider)


class RemarkRow(StepRow):
    """Draws a decision, a piece of bookkeeping or an answer, with its reason on the same line."""

    def __init__(self, step: StepSummary, width: float, density: Density) -> None:
        super().__init__(step, width, density)
        action = Stretch(step.action, grey=not step.decision)
        stretches = [action, Stretch(step.where), Stretch(step.why, grey=True)]
        self._words = styled_text(stretches, density.why, self._room - self._rule.width - 12, " – ")
        self._padding = density.padding / 2
        self.height = max(self._words.height, self._rule.height) + 2 * self._padding + 1

    def draw(self, pen: Pen) -> None:
        top, soft = self._padding, pen.theme.soft
        if self.step.number:
            number = QRectF(0, top, self._badge, self._words.line_height)
            pen.text(number, str(self.step.number), font(SMALL_PRINT - 1), soft, CENTRE)
        self._words.draw(pen, self._indent, top)
        self._rule.draw(pen, self._right - self._rule.width, top + self._density.why - SMALL_PRINT, soft)
        draw_rule(pen, self._width, self.height - 0.4, pen.theme.divider, 0.5)


def step_row(step: StepSummary, width: float, density: Density) -> Block:
    return (MoveRow if step.move else RemarkRow)(step, width, density)
