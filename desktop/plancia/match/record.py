"""Counts the plays, wins and best scores of each person and each level of bot."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from plancia.engine.rules import SeatInfo
from plancia.engine.text import Text
from plancia.match.results import Finished, GameResult, SeatResult

Kind = Literal["you", "person", "bot"]


@dataclass(frozen=True)
class Play:
    """Holds how a player did in one game."""

    day: date
    score: int
    won: bool
    best_rival: int | None
    """The highest score of the other players, if there were any."""


@dataclass
class PlayerRecord:
    """Holds the games of a named person, of the lone person without a name, or of all the bots of one level."""

    kind: Kind
    level: str
    seat: SeatInfo
    """As in their latest game."""
    plays: list[Play] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return sum(play.won for play in self.plays)

    @property
    def best(self) -> int:
        return max(play.score for play in self.plays)


def player_records(
    games: Iterable[Finished], is_stand_in: Callable[[SeatInfo], bool] = lambda seat: False
) -> list[PlayerRecord]:
    """Returns the players of some games, given oldest first: people before bots, and then by wins and plays.

    A seat counts for whoever held it at the end. Several bots of one level make one play, with their best score.
    `is_stand_in` says whether a seat's name is only what the app gave it for lack of one.
    """
    players: dict[tuple[Kind, str], PlayerRecord] = {}
    for game in games:
        sides, day = defaultdict[tuple[Kind, str], list[SeatResult]](list), game.day
        for seat in game.result.seats:
            sides[_who(game.result, seat, is_stand_in)].append(seat)
        for who, own in sides.items():
            rivals = [seat.score for other, seats in sides.items() if other != who for seat in seats]
            won = any(seat.winner for seat in own)
            player = players.setdefault(who, PlayerRecord(who[0], own[0].level, own[0].seat))
            player.seat = own[0].seat
            player.plays.append(Play(day, max(seat.score for seat in own), won, max(rivals, default=None)))
    return sorted(players.values(), key=lambda each: (each.kind == "bot", -each.wins, -len(each.plays), -each.best))


def _who(game: GameResult, result: SeatResult, is_stand_in: Callable[[SeatInfo], bool]) -> tuple[Kind, str]:
    seat = result.seat
    if seat.bot:
        return "bot", result.level
    is_alone = sum(not other.seat.bot for other in game.seats) == 1
    if seat.unnamed or (is_alone and (not game.names_people or is_stand_in(seat))):
        return "you", ""
    name = seat.name
    return "person", name.key if isinstance(name, Text) else unicodedata.normalize("NFKC", name).casefold()
