"""What a bot is told before it decides: its own view, and a seed from which the game's cannot be worked out."""

from collections.abc import Callable

import msgspec

from plancia.engine.questions import Mind
from plancia.engine.text import Text
from plancia.games.power.bots import decisions
from plancia.games.power.facts import PowerTable
from plancia.games.power.model import secrets
from plancia.games.power.model.moves import Move
from plancia.games.power.state import PowerGame


def brief(table: PowerTable, game: PowerGame, seat: int) -> decisions.Bot:
    return decisions.Bot(table.facts, secrets.view(game, seat), seat, table.draw(range(2**31), "bot", seat))


class ActionMind(Mind, frozen=True):
    bot: decisions.Bot

    def think(self, stopped: Callable[[], bool]) -> str:
        return msgspec.json.encode(decisions.action(self.bot, stopped)).decode()


def thought(answer: str) -> tuple[Move, Text]:
    return msgspec.json.decode(answer, type=tuple[Move, Text])
