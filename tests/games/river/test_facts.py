"""The figures in resources/river/facts.toml, against what the rules say of the components."""

from collections import Counter
from itertools import combinations, product

import pytest

from plancia.games.river import words
from plancia.ui.i18n import say
from tests.support.river import FACTS

BUILDINGS = ("port", "market", "manor", "shrine")


@pytest.mark.parametrize(
    ("things", "count"),
    [("spaces", 14), ("shores", 30), ("tiles", 49), ("customers", 30), ("regions", 6), ("region_tiles", 6)],
)
def test_components_are_numbered_from_one(things, count):
    assert [thing.id for thing in getattr(FACTS, things)] == list(range(1, count + 1))


def test_each_space_touches_four_shores_and_their_regions():
    for space in FACTS.spaces:
        assert len(set(space.shores)) == 4
        assert list(space.regions) == sorted({FACTS.shore(shore).region for shore in space.shores})
    assert {shore for space in FACTS.spaces for shore in space.shores} == set(range(1, 31))


def test_each_region_has_five_shores_in_a_run():
    assert [shore.region for shore in FACTS.shores] == [region for region in range(1, 7) for _ in range(5)]


def test_a_higher_id_lies_nearer_the_rivers_end():
    for things in (FACTS.spaces, FACTS.shores):
        assert [thing.y for thing in things] == sorted(thing.y for thing in things)


def test_only_the_imperial_shores_have_no_cost():
    assert tuple(shore.id for shore in FACTS.shores if not shore.cost) == FACTS.imperial_shores == (6, 17, 29)


def test_only_three_pairs_of_shores_tie_on_cost():
    ties = [(a.id, b.id) for a, b in combinations(FACTS.shores, 2) if (a.region, a.cost) == (b.region, b.cost)]
    assert ties == [(1, 5), (19, 20), (27, 28)]


def test_words_alone_tell_apart_every_shore_and_every_era_tile():
    assert len({say(words.shore(FACTS, shore.id)) for shore in FACTS.shores}) == 30
    assert len({say(words.tile(tile)) for tile in FACTS.tiles if tile.era}) == 40


def test_tiles_by_era_and_type():
    counts = Counter((tile.era, tile.type) for tile in FACTS.tiles if not tile.imperial)
    expected = {(1, kind): 6 for kind in BUILDINGS} | {(2, kind): 4 for kind in BUILDINGS}
    assert counts == expected | {(0, "port"): 2, (0, "manor"): 2, (0, "shrine"): 2}


def test_a_tiles_type_says_what_a_visitor_gets():
    gives = {"port": {"koku"}, "market": {"silk", "rice", "porcelain", "any_good"}, "manor": {"influence"}}
    for tile in FACTS.tiles:
        if not tile.imperial:
            [kind] = tile.visitor
            assert kind in gives.get(tile.type, {"vp"})


def test_imperial_markets_give_a_good_and_favour_or_a_card_swap():
    assert [tile.visitor for tile in FACTS.tiles if tile.imperial] == [
        {"porcelain": 1, "favour": 1},
        {"rice": 1, "favour": 1},
        {"silk": 1, "cycle_customer": 1},
    ]


def test_only_tiles_that_can_be_built_have_an_owner_reward():
    assert all(bool(tile.owner) == bool(tile.era) for tile in FACTS.tiles)


def test_one_customer_for_each_type_and_region_with_its_types_reward():
    rewards = {
        "artisan": {"influence": 2},
        "elder": {},
        "merchant": {"influence": 3},
        "monk": {"favour_cap": 1, "favour": 2},
        "noble": {"influence": 2},
    }
    assert [(c.type, c.region) for c in FACTS.customers] == list(product(rewards, range(1, 7)))
    assert all(c.reward == rewards[c.type] for c in FACTS.customers)


def test_every_track_has_the_same_stops_after_its_own_good():
    for region, good in zip(FACTS.regions, ("porcelain", "rice", "silk") * 2, strict=True):
        assert {stop.at: stop.reward for stop in region.track} == {
            2: {good: 1},
            5: {"koku": 2},
            9: {"favour": 1},
            13: {"vp": 3},
            18: {"vp": 3, "any_good": 1},
        }


def test_region_tiles_show_the_side_for_three_or_four():
    assert sorted(t.vp for t in FACTS.region_tiles) == [(7, 3), (8, 4), (9, 5), (10, 6, 2), (11, 7, 3), (12, 8, 4)]
