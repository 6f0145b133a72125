"""Presents the game's drawings to the window."""

from typing import Any

from PySide6.QtCore import QRectF, QSize

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import Facts
from plancia.match.scene import Scene, TurnRecord
from plancia.ui.boards.board import Board, Drawing
from plancia.ui.boards.kit import Card, Kit, SetupScreen
from plancia.ui.i18n import say
from plancia.ui.pen import CENTRE, Pen
from plancia.ui.theme import font


class EuropaBoard(Board):
    def pages(self, scene: Scene) -> dict[str, Text]:
        return {"mat": text("game.europa.title")}

    def lay_out(self, scene: Scene, seat: int | None, page: str, area: QRectF) -> list[Drawing]:
        return []


class EuropaKit(Kit):
    packs_away = True
    shows_people = True

    def board(self) -> Board:
        return EuropaBoard()

    def setup_screen(self, remembered: Any) -> SetupScreen:
        from plancia.ui.boards.europa.setup.screen import EuropaSetup  # not needed to continue a game

        return EuropaSetup(remembered)

    def remember(self, remembered: Any, state: Any) -> Any:
        from plancia.ui.boards.europa.setup.memory import remember

        return remember(remembered, state)

    def card(self, picture: str) -> Card | None:
        return Card(QSize(196, 64)) if picture.startswith("card:") else None

    def draw_picture(self, pen: Pen, rect: QRectF, picture: str, colour: str, facts: Facts) -> None:
        kind, _, which = picture.partition(":")
        if kind == "card":
            pen.paragraph(rect, say(words.card(facts.card(int(which)))), font(14), None, CENTRE)
        else:
            pen.piece(kind, rect, colour)

    def printed_height(self, record: TurnRecord, width: float) -> float:
        return 0

    def print_board(self, pen: Pen, rect: QRectF, record: TurnRecord) -> None:
        pass


KIT = EuropaKit()
