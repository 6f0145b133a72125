"""The one interface through which the charts and the war read and change the map, and its form that tracks none."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Generic, TypeVar, Unpack

from plancia.engine.table import RuleError
from plancia.engine.text import Text
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.state import Realm
from plancia.games.europa.step_writer import Details, StepWriter

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Finding(Generic[T_co]):
    """Holds the answer to a query, with the figures that decided it."""

    value: T_co
    why: tuple[Text, ...] = ()
    about: tuple[str, ...] = ()
    """The places whose facts it rests on, so that the player can correct one."""
    others: tuple[str, ...] = ()
    """For a choice: further places that the player may pick in its stead."""


Query = Callable[[MapReader, Realm], Finding[T]]
"""Reads the map for one realm. It changes nothing, and is run again with other values for people's figures."""
FigureAsker = Callable[[MapReader, Mapping[PersonFigure, range]], Mapping[PersonFigure, int]]
"""Asks for at least one of these figures."""


class MapAccess:
    """Tracks no map. It answers no query, so the player is asked, and its effects change only the counts on a mat.

    `map/tracker.py` has the other form.
    """

    is_tracked = False

    def find(self, query: Query[T], realm: Realm, ask: FigureAsker, gist: Callable[[T], object]) -> Finding[T] | None:
        """Returns what the map says, or None for "ask the player".

        A person's figure is asked first if it could change the `gist` of the answer.
        """
        return None

    def put(
        self,
        writer: StepWriter,
        part: str,
        count: int,
        step: Text,
        *why: Text,
        at: Sequence[str] = (),
        **details: Unpack[Details],
    ) -> None:
        """Adds pieces and logs the move. `step` and `where` word it for as long as the places are unknown."""
        setattr(writer.bot, part, getattr(writer.bot, part) + count * writer.bot.bot)
        writer.move_pieces(part, step, *why, **details)

    def take(
        self,
        writer: StepWriter,
        part: str,
        count: int,
        step: Text,
        *why: Text,
        at: Sequence[str] = (),
        **details: Unpack[Details],
    ) -> None:
        """Removes pieces, as `put` adds them."""
        setattr(writer.bot, part, getattr(writer.bot, part) - count * writer.bot.bot)
        writer.move_pieces(part, step, *why, **details)

    def spare_cubes(self, bot: Realm, kept: Sequence[str]) -> Sequence[str]:
        """Returns an Area for each Influence that a bot would take up for want of cubes, with those `kept` last."""
        return ()

    def set_army(self, writer: StepWriter, area: str) -> None:
        """Notes, without a step, the Area in which a bot's Army stands; empty for none."""

    def army_marks(self, bot: Realm) -> tuple[str, ...]:
        """Returns a step's mark for the Area in which a bot's Army stands, if that is known."""
        return ()

    def note_action(self, person: Realm) -> None:
        """Notes that a person may have moved any of their pieces."""

    def changing(self) -> AbstractContextManager[MapReader]:
        """Returns a context in which to change the map, after which the mats follow it.

        Only an effect that has had its places from the map may use it. Its reader knows the borders as they were.
        """
        raise RuleError("this game tracks no map")


_UNTRACKED = MapAccess()


def map_of(table: EuropaTable) -> MapAccess:
    return table.companion if isinstance(table.companion, MapAccess) else _UNTRACKED
