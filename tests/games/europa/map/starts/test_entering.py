"""A bot that a scenario lets enter later. France's start is `france_s106` in the data."""

import pytest
from msgspec.structs import replace

from plancia.games.europa.map import ownership
from plancia.games.europa.map.starts import entering
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond
from tests.support.europa_map import on_map


def margrave():
    return on_map("s1_06", 0, people=["brandenburg"], active="austria")


def offered(play):
    return [entrant.setup.realm for entrant in entering.waiting(play.facts, play.game)]


def enter(play, key="france"):
    return play.start("enter-bot-tool").answer(key, [])


def test_until_it_enters_it_is_an_npr_and_then_it_has_its_start_and_its_seat():
    play = margrave()
    assert play.reader.is_npr("france") and offered(play) == ["france"]
    france = enter(play).seat("france")
    assert play.game.map.realms == ["brandenburg", "austria", "denmark", "france"] and offered(play) == []
    assert (france.colour, france.large, france.small, france.army, france.manpower) == ("green", 4, 8, 4, 4 + 4)
    assert (france.power, france.influence, france.ships, france.merchant) == (12, 6, 2, "Champagne")
    assert play.reader.partners("france", "allies") == ["provence", "scotland"]
    assert not play.game.map.dynamic and "france" not in play.game.map.dynamic_tokens
    assert len(france.deck.draw) == 24


def test_it_keeps_what_has_happened_to_it_as_an_npr():
    play = margrave()
    austria, denmark = play.seat("austria"), play.seat("denmark")
    with play.changing() as state:
        ownership.set_owner(play.reader, ["lyon"], "austria")
        austria.wars.append(Bond("France", realm="france", strength=16))
        denmark.allies.append(Bond("Scotland", realm="scotland"))
        state.occupiers["paris"] = "austria"
        state.add("influence", "loire", denmark.id, 2)
        ownership.set_owner(play.reader, play.reader.geography.provinces_in["loire"], "france")
        ownership.set_owner(play.reader, ["lyon"], "austria")
    france = enter(play).seat("france")
    assert (france.large, france.occupied, [war.seat for war in france.wars]) == (3, 1, [austria.id])
    assert [(war.seat, war.taken_large) for war in play.seat("austria").wars] == [(france.id, 1)]
    assert play.reader.partners("france", "allies") == ["provence"]
    assert play.game.map.at("influence", "loire") == {}  # no NPR is left there


def test_its_vassals_become_its_towns():
    play = enter(on_map("s2_07", 0, people=["ulm"], active="austria"), "poland")
    assert {"warszawa", "suceava", "basarabia"} <= set(play.reader.holdings.de_jure("poland"))
    assert (play.seat("poland").large, play.seat("poland").small) == (1, 7 + 3)


def test_it_is_not_offered_in_the_middle_of_a_turn_nor_once_it_has_no_land():
    play = margrave()
    play.game.turn_open = True
    assert offered(play) == []
    play.game.turn_open = False
    with play.changing():
        ownership.set_owner(play.reader, play.reader.holdings.de_jure("france"), "burgundy")
    assert offered(play) == []


def test_it_enters_with_the_figures_of_its_start_after_the_map_is_dropped():
    france = enter(margrave().start("drop-map-tool").answer(True)).game.seats[-1]
    assert (france.key, france.large, france.small, france.power, france.influence) == ("france", 4, 8, 12, 6)


@pytest.mark.parametrize("fault", [{"realm": "atlantis"}, {"claims": ("atlantis",)}, {"bot_power": 31}])
def test_a_stored_start_that_is_impossible_is_refused(fault):
    play = margrave()
    [entrant] = play.facts.entrants
    facts = replace(play.facts, entrants=(replace(entrant, setup=replace(entrant.setup, **fault)),))
    with pytest.raises(ValueError, match="entrants"):
        RULES.validate(facts, play.game)
