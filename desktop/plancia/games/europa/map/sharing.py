"""Lets the runs of one query, which differ only in people's figures, share what those figures do not touch."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from plancia.games.europa.map.reader import MapReader, Reading
from plancia.games.europa.state import Realm

P = ParamSpec("P")
T = TypeVar("T")


def shared(read: Callable[Concatenate[MapReader, P], T]) -> Callable[Concatenate[MapReader, P], T]:
    """Wraps a pure function of a reader, seats and ids, whose result nobody changes.

    A reader that has `readings` reuses the first or the latest result if it would read the same figures for it.
    """

    @wraps(read)
    def sharing(reader: MapReader, /, *arguments: P.args, **options: P.kwargs) -> T:
        if reader.readings is None or options:
            return read(reader, *arguments, **options)
        key: Hashable = (read, *[each.id if isinstance(each, Realm) else each for each in arguments])
        earlier = reader.readings.setdefault(key, [])
        reading = next((each for each in earlier if reader.values_of(each.reads) == each.values), None)
        if reading is None:
            consulted, reads = reader.consulted, reader.reads
            reader.consulted, reader.reads = {}, set()
            result, own = read(reader, *arguments, **options), tuple(reader.reads)
            earlier[1:] = [reading := Reading(result, own, reader.values_of(own), reader.consulted)]
            reader.consulted, reader.reads = consulted, reads
        reader.reads.update(reading.reads)
        for figure, possible in reading.consulted.items():
            reader.consulted.setdefault(figure, possible)
        return cast(T, reading.result)

    return sharing
