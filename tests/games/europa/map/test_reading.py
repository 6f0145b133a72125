"""The definitions by which the rules read the map."""

import pytest
from msgspec import structs

from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.europa.map.state import Mends
from plancia.games.europa.rules import RULES
from tests.support.europa_map import FACTS, on_map

VARIANTS = {
    f"{key} {variant.name}": variant
    for key, scenario in load_scenarios().items()
    for variant in scenario.variants
    if variant.year == 1444
}


def test_castiles_neighbours_are_those_of_the_first_worked_case():
    play = on_map()
    assert (play.reader.base_tax("castile"), play.seat("castile").manpower) == (12, 6)
    assert play.reader.holdings.neighbours("castile") == [
        *("aragon", "brittany", "england", "france", "granada"),
        *("morocco", "navarra", "portugal", "tlemcen", "tunis"),
    ]


def test_an_nprs_strength_counts_its_vassals():
    reader = on_map().reader
    assert (reader.base_tax("burgundy"), reader.strength("burgundy")) == (7, 13)


def test_a_mended_border_port_and_tax_hold_both_ways():
    play = on_map()
    mends = Mends((("leon", "aragon", False),), (("madrid", "gulf_of_lion", True),), (("burgos", 2),))
    with play.changing() as state:
        state.mends = mends
    geography = play.reader.geography
    assert "aragon" not in geography.land["leon"] and "leon" not in geography.land["aragon"]
    assert "provence" in play.reader.holdings.neighbours("castile")
    assert (play.seat("castile").large, play.seat("castile").small) == (4, 5)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_1444_variant_starts_in_a_valid_state(name):
    game = start.new_game(FACTS, VARIANTS[name])
    RULES.validate(FACTS, game)
    assert all(bot.towns for bot in game.bots)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda state: state.add("influence", "aragon", 1, 4), "cubes in an Area"),
        (lambda state: state.add("ships", "doggerbank", 1, 1), "mats"),
        (lambda state: state.owners.update(madrid="atlantis"), "realms on the map"),
        (lambda state: state.add("ships", "aragon", 1, 1), "pieces"),
    ],
)
def test_an_impossible_map_is_refused(change, named):
    game = on_map().game
    change(game.map)
    with pytest.raises(ValueError, match=named):
        RULES.validate(FACTS, game)


def test_a_map_without_its_facts_is_refused():
    with pytest.raises(ValueError, match="map"):
        RULES.validate(structs.replace(FACTS, map=None), on_map().game)
