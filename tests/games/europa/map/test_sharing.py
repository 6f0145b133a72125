"""The runs of a query share work, and still find and ask what each would alone."""

from random import Random

import pytest

from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.politics import imperial
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.sharing import shared
from plancia.games.europa.map.warfare import defending, marching
from plancia.games.europa.state import Bond
from tests.support.europa_map import on_map


@pytest.mark.parametrize(
    "query",
    [defending.quiet_towns, defending.within_capacity, marching.attack, imperial.plan],
    ids=lambda q: q.__name__,
)
def test_sharing_changes_no_finding_and_no_figure_consulted(query):
    play, random, readings = on_map(), Random(1), {}
    bot, france = play.bot, play.seat("france")
    bot.wars, france.wars, bot.army = [Bond(seat=france.id), Bond(realm="aragon")], [Bond(seat=bot.id)], 3
    play.game.map.armies[bot.id] = "aragon"
    figures = {}
    for _ in range(60):
        chosen = random.sample(list(figures), min(len(figures), random.randrange(4)))
        assumed = {figure: random.choice(figures[figure]) for figure in chosen}
        alone, together = MapReader(play.facts, play.game, assumed), MapReader(play.facts, play.game, assumed, readings)
        assert shared(query)(together, bot) == query(alone, bot)
        assert list(together.consulted.items()) == list(alone.consulted.items())
        figures |= alone.consulted
    assert figures


@pytest.mark.parametrize(("read", "runs"), [(MapReader.units, 21), (MapReader.has_units, 2)])
def test_a_function_runs_again_only_for_what_it_has_read(read, runs):
    play, readings, found = on_map(), {}, []
    france, query = play.seat("france"), shared(lambda reader, seat: found.append(read(reader, seat, "leon")))
    for units in range(21):
        for elsewhere in (0, 5):
            values = {PersonFigure(france.id, "units", "leon"): units, PersonFigure(france.id, "strength"): elsewhere}
            query(MapReader(play.facts, play.game, values, readings), france)
    assert len(found) == runs
