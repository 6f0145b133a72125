"""Prints the mat and the score sheet: the screen's drawings, reduced to the page's width."""

from PySide6.QtCore import QRectF

from plancia.games.europa.state import EuropaGame
from plancia.match.scene import TurnRecord
from plancia.ui.games.europa import scores
from plancia.ui.games.europa.mat import LEAST_HEIGHT, add_whole
from plancia.ui.games.europa.page_builder import EuropaBuilder, MatBuilder
from plancia.ui.games.europa.view import View
from plancia.ui.paint.pen import Pen

_WIDTH = 900
"""Of the drawing before it is reduced."""


def mat_height(width: float) -> float:
    return LEAST_HEIGHT * width / _WIDTH


def scores_height(game: EuropaGame, width: float) -> float:
    return (scores.HEAD + scores.ROW * len(game.seats)) * width / _WIDTH


def print_mat(pen: Pen, rect: QRectF, record: TurnRecord, seat: int) -> None:
    page = MatBuilder(View(record), record.after.seats[seat])
    add_whole(page, _full_size(rect), with_prestige=True)
    page.finished().draw_scaled(pen, rect, _WIDTH)


def print_scores(pen: Pen, rect: QRectF, record: TurnRecord) -> None:
    page = EuropaBuilder(View(record))
    scores.add_scores(page, _full_size(rect))
    page.finished().draw_scaled(pen, rect, _WIDTH)


def _full_size(rect: QRectF) -> QRectF:
    return QRectF(4, 0, _WIDTH - 8, rect.height() * _WIDTH / rect.width())  # thick outlines stay within the margins
