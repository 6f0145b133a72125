"""The form of `MapAccess` that tracks the map."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, Unpack, cast

from msgspec.structs import astuple

from plancia.engine.text import Text
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import locating, names
from plancia.games.europa.map.church import cardinals
from plancia.games.europa.map.figures import PersonFigure, Values, figures_that_matter, fit_stale_cubes
from plancia.games.europa.map.mats import update_mats
from plancia.games.europa.map.politics import influence
from plancia.games.europa.map.reader import AREA_CUBES, MapReader, Readings
from plancia.games.europa.map.sharing import shared
from plancia.games.europa.map.state import Piece
from plancia.games.europa.map_access import FigureAsker, Finding, MapAccess, Query
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.step_writer import Details, StepWriter

T = TypeVar("T")


class TrackedMap(MapAccess):
    """Serves one run of one procedure, which must end with `finish`.

    A count that the procedure changes on a mat without naming places is taken back, and the player is asked where.
    """

    is_tracked = True

    def __init__(self, table: EuropaTable, game: EuropaGame) -> None:
        self._table, self._game = table, game
        self._given: dict[PersonFigure, int] = {}
        """People's figures that have been asked in this run, and are not in the state yet."""
        self._counts = self._mat_counts()
        self._unplaced = Counter[tuple[int, locating.Part]]()
        self._nameless = {bot.id: locating.unplaced(bot) for bot in game.bots}
        self._others = self._other_figures()
        self._is_changing = False
        self._curia = cardinals.outline(game)

    def find(self, query: Query[T], realm: Realm, ask: FigureAsker, gist: Callable[[T], object]) -> Finding[T]:
        run, readings = shared(query), Readings()

        def trial(assumed: Values) -> tuple[object, dict[PersonFigure, range]]:
            reader = MapReader(self._table.facts, self._game, assumed, readings)
            return gist(run(reader, realm).value), reader.consulted

        while True:
            readings.clear()
            reader = MapReader(self._table.facts, self._game, self._given, readings)
            finding = run(reader, realm)
            if not reader.consulted or not (open_figures := figures_that_matter(trial, self._given)):
                return finding
            self._given |= ask(reader, open_figures)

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
        if not at and part == "unrest" and writer.bot.bot and not writer.is_entered:
            at = self._reader(self._given).calm_towns(writer.bot)
        if at:
            self._move(writer, cast(Piece, part), at[:count], 1, why, details)
        else:
            super().put(writer, part, count, step, *why, **details)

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
        if not at and part in ("unrest", "influence") and writer.bot.bot and not writer.is_entered:
            at = locating.first_to_leave(self._reader(self._given), writer.bot, cast(Piece, part))
        if at:
            self._move(writer, cast(Piece, part), at[:count], -1, why, details)
        else:
            super().take(writer, part, count, step, *why, **details)

    def spare_cubes(self, bot: Realm, kept: Sequence[str]) -> Sequence[str]:
        return influence.spare_cubes(self._reader({}), bot, kept)

    def set_army(self, writer: StepWriter, area: str) -> None:
        writer.bot.army_on_map = bool(self._counts.get((writer.bot.id, "army_on_map")))  # this is its place
        with self.changing() as reader:
            reader.state.armies.pop(writer.bot.id, None)
            if area:
                reader.state.armies[writer.bot.id] = area

    def army_marks(self, bot: Realm) -> tuple[str, ...]:
        area = self._reader({}).state.armies.get(bot.id)
        return (names.mark("area", area, "army", bot.id),) if area else ()

    def note_action(self, person: Realm) -> None:
        with self.changing() as reader:
            reader.state.note_action(person.id)

    @contextmanager
    def changing(self) -> Iterator[MapReader]:
        if self._is_changing:
            yield self._reader({})
            return
        counts = self._mat_counts()
        self._unplaced.update({key: count - self._counts.get(key, count) for key, count in counts.items()})
        reader = self._reader({})
        for figure, value in self._given.items():
            figure.store(reader.state, value)
        self._given, self._is_changing = {}, True
        yield reader
        self._is_changing = False
        fit_stale_cubes(reader.state, AREA_CUBES)
        update_mats(self._reader({}))
        self._counts = self._mat_counts()

    def finish(self) -> None:
        """Stores the figures that were asked, brings the mats into line, and queues what has still to be placed."""
        if self._game.map is None:  # it has just been dropped
            return
        cardinals.settle(self._table, self._game, self._curia)
        has_acted = any(not event.is_answer for event in self._table.events)
        if self._given or has_acted or self._counts != self._mat_counts() or self._others != self._other_figures():
            with self.changing():
                pass
        for bot in self._game.bots:
            self._note_growth(bot.id)
            for part, count in locating.unplaced(bot).items():
                self._unplaced[bot.id, part] = max(0, count - self._nameless.get(bot.id, {}).get(part, count))
        for (seat, part), change in reversed(self._unplaced.items()):
            if change:
                self._table.first(locating.locate, seat, part, change)

    def _note_growth(self, seat: int) -> None:
        """Reads a Large Town gained with a Small one lost as one town that has grown."""
        if (grown := min(self._unplaced[seat, "large"], -self._unplaced[seat, "small"])) > 0:
            self._unplaced.update({(seat, "large"): -grown, (seat, "small"): grown, (seat, "grown"): grown})

    def _reader(self, assumed: Values) -> MapReader:
        return MapReader(self._table.facts, self._game, assumed)

    def _mat_counts(self) -> dict[tuple[int, locating.Part], int]:
        return {(bot.id, part): getattr(bot, part) for bot in self._game.seats if bot.bot for part in locating.COUNTED}

    def _other_figures(self) -> list[object]:
        """Returns the rest of what the map settles on the mats, which a procedure may change without a step."""
        return [
            (bot.army_place, bot.merchant, bot.occupied, bot.rebel_large, bot.colonial_towns, *map(astuple, bot.wars))
            for bot in self._game.bots
        ]

    def _move(
        self, writer: StepWriter, piece: Piece, places: Sequence[str], sign: int, why: Sequence[Text], details: Details
    ) -> None:
        """Adds or removes a piece in each of those places, and logs one move for each place."""
        kind, seat = names.STANDS_IN[piece], writer.bot.id
        verb, other_verb = ("put", "take")[::sign]
        with self.changing() as reader:
            for place, count in Counter(places).items():
                reader.state.add(piece, place, seat, sign * count)
        for place, count in Counter(places).items():
            step = writer.order(f"map.{verb}.{piece}", n=count, place=names.name_of(reader, kind, place))
            details |= {
                "marks": (piece, names.mark(kind, place, piece, seat)),
                "where": (),
                "piece": f"{piece}/{place}",
                "opposite": f"map.{other_verb}.{piece}",
            }
            writer.on_map(step, *why, **details)
            why = ()
