"""Dissent: one of a realm's main-map Areas with another religion."""

import pytest

from plancia.games.europa.map.church.religion import dissenting_areas
from tests.support.europa_map import on_map


def test_castile_starts_with_dissent_in_muslim_andalucia_alone():
    play = on_map()
    assert dissenting_areas(play.reader, play.bot) == ["andalucia"]


@pytest.mark.parametrize(
    ("religion", "dissents"), [("diverse", True), ("protestant", True), ("counter_reformed", False)]
)
def test_diverse_always_dissents_and_counter_reformed_is_catholic(religion, dissents):
    play = on_map()
    play.game.map.area_religions["castile"] = religion
    assert ("castile" in dissenting_areas(play.reader, play.bot)) == dissents
