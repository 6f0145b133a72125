"""EXPLORE and COLONIZE on the map."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plancia.games.europa.map import tokens
from plancia.games.europa.map.naval import exploring, seas, trade_deck
from tests.support.europa_map import FACTS, on_map
from tests.support.europa_voyages import at_war, with_ships, with_towns


def face(shown):
    return FACTS.dice.exploration.index(shown) + 1


SKULL = next(number for number, shown in enumerate(FACTS.dice.exploration, 1) if "skull" in shown)


def explorer(*waters, claims=(), towns=(), quest=True):
    """Castile, with a Ship in Central Atlantic and in those seas."""
    play = with_ships(on_map(people=()), "castile", "central_atlantic", *waters)
    play.bot.quest = quest
    play.bot.claims = [tokens.new_claim(play.reader, number, area) for number, area in enumerate(claims, 1)]
    return with_towns(play, "castile", *towns)


def claimed(play):
    return [claim.area for claim in play.bot.claims]


def rolling(play, number):
    play.game.turn.rolled = number
    return play.at("explore 11")


def test_a_first_voyage_claims_a_territory_and_adds_its_continents_trade_cards():
    play = explorer().at("explore 1").answer(face("1"))
    assert play.through("explore") == "1 2 3 5 6 7 8 11 12" and play.prompts == 0
    assert play.moves == [
        "Put a yellow Ship in Caribbean Sea",
        "Put yellow Claim 1 in Antilles",
        "Shuffle the set-aside Cocoa, Coffee, Cotton, Fur, Gold and Tobacco cards into the Trade deck",
    ]
    assert (play.headline, play.bot.prestige, len(play.bot.colonial_claims)) == ("Castile claims Antilles", 2, 1)
    assert len(rolling(play, 2).moves) == 4 and claimed(play) == ["antilles", "florida"]
    play.bot.claims = []
    assert "t03-1" in trade_deck.deck(play.reader)


def test_a_sea_with_a_new_node_comes_first():
    play = explorer("caribbean_sea", claims=["antilles"]).at("explore 6")  # Northwestern Atlantic shares North America
    found = exploring.seas_to_explore(explorer("caribbean_sea").reader, play.bot).value
    assert play.moves == ["Put a yellow Ship in Southeastern Atlantic"]
    assert found[-1] == "northwestern_atlantic"


def test_a_territory_numbered_one_is_found_from_a_town_without_quest_and_from_a_ship_only_with_it():
    assert explorer(towns=["florida"], quest=False).at("explore 1").through("explore") == "1 2"
    assert explorer("caribbean_sea").at("explore 1").through("explore") == "1 2 3 5"
    assert rolling(explorer("caribbean_sea", quest=False), 1).through("explore").startswith("11 13 15")


def test_without_such_a_territory_it_claims_a_land_neighbour_and_else_the_richest_owners_province():
    play = rolling(explorer("caribbean_sea", "southeastern_pacific"), 3)
    assert claimed(play) == ["chile"] and not play.bot.colonial_claims and play.bot.prestige == 0  # the Inca's
    play = rolling(explorer("southeastern_pacific", towns=["florida", "mississippi"]), 3)
    assert claimed(play) == ["mexico"]


def test_a_storm_sinks_the_first_distant_ship_of_a_bot_that_cannot_pay():
    play = explorer("southwestern_atlantic", "caribbean_sea")
    play.bot.power = 1
    assert play.at("explore 8").answer(SKULL).moves == ["Remove a yellow Ship from Caribbean Sea"]
    play = explorer()
    assert not play.at("explore 10").moves and play.bot.ships == 1


def test_a_hostile_sea_ends_the_voyage_in_a_battle():
    play = with_ships(at_war(explorer(), "castile", "england"), "england", "caribbean_sea").at("explore 6")
    assert play.through("explore") == "6 7" and "Ships of England are in Caribbean Sea." in play.log


def test_a_bot_far_from_any_explorable_sea_sails_toward_one():
    play = with_ships(on_map(active="england", people=()), "england")
    play.bot.quest = True
    play.at("explore 1")
    assert play.through("explore") == "1 2 3 5 6 15 20"
    assert play.moves == ["Put a red Ship in Eastern Atlantic"]


def test_three_claims_are_linked_by_the_shortest_run_of_ships():
    play = explorer(claims=["natal", "timor", "moluccas"]).at("explore 1")
    assert play.through("explore") == "1 16 19 20" and play.moves == ["Put a yellow Ship in Southeastern Atlantic"]
    assert "It needs 2 Ships, with this one, to link its Claim in Natal." in play.log


@pytest.mark.parametrize(
    ("waters", "towns", "claim", "linked"),
    [
        (["caribbean_sea"], [], "florida", True),
        ([], ["antilles"], "florida", False),  # two ports need a Ship between them
        (["northwestern_atlantic"], [], "virginia", False),  # that Ship is cut off
        (["caribbean_sea"], ["guyana"], "amazonas", True),
        (["caribbean_sea"], [], "amazonas", False),
    ],
)
def test_a_claim_is_linked_by_a_chain_of_towns_and_ships(waters, towns, claim, linked):
    play = explorer(*waters, towns=towns, claims=[claim])
    assert bool(exploring.linked_claims(play.reader, play.bot).value) == linked


def test_a_bot_that_can_link_no_claim_gives_up():
    play = explorer(claims=["amazonas", "great_lakes", "ural"])
    play.game.options.explore_discards_all = False
    assert play.at("explore 1").done and claimed(play) == ["great_lakes", "ural"]


@pytest.mark.parametrize(
    ("towns", "claims", "colony"),
    [
        (["bahia"], ["antilles", "minas_gerais"], "minas_gerais"),
        (["bahia"], ["minas_gerais", "pernambuco"], "pernambuco"),
        ([], ["angola", "florida", "antilles"], "antilles"),
    ],
)
def test_the_colony_is_a_linked_claim_next_to_a_town_then_with_a_port_then_the_first(towns, claims, colony):
    play = explorer("caribbean_sea", "southwestern_atlantic", towns=towns, claims=claims)
    play.bot.colonists, tax = 2, play.bot.tax
    assert play.at("colonize 1").done and colony not in claimed(play) and len(claimed(play)) == len(claims) - 1
    assert play.reader.holdings.owner[colony] == "castile" and play.reader.core_of(colony) == ""
    assert (play.bot.tax, play.bot.colonial_towns, play.bot.colonists) == (tax + 1, len(towns) + 1, 0)


def test_a_rivals_claim_on_a_new_colony_is_no_longer_colonial():
    play = explorer("caribbean_sea", claims=["antilles"])
    play.bot.colonists, play.seat("england").claims = 2, [tokens.new_claim(play.reader, 1, "antilles")]
    play.at("colonize 1")
    assert play.headline == "Castile founds a colony in Antilles"
    assert [claim.colonial for claim in play.seat("england").claims] == [False]


def test_a_link_that_the_player_asserts_holds_for_both_charts():
    play = explorer(claims=["florida"])
    play.bot.colonists = 2
    play.at("explore 16").overrule("explore-16").answer(True)
    assert play.done and play.reader.holdings.owner["florida"] == "castile"


def test_a_voyage_follows_a_trade_while_a_ship_is_near_an_explorable_sea():
    assert explorer().at("naval 11").path[:2] == ["naval 11", "explore 1"]
    assert with_ships(explorer(), "castile", "gulf_of_lion").at("naval 11").path == ["naval 11"]


@pytest.mark.parametrize("realm", ["castile", "england", "austria", "france"])
def test_a_bot_that_keeps_at_it_sails_only_to_legal_seas_and_founds_a_colony(realm):
    play = on_map(people=(), active=realm)
    play.app_rolls, play.bot.event_taken = True, True
    for _ in range(10):  # Quest, at most 4 Ships and a voyage, and some rolls that find no Territory
        play.bot.power, play.bot.spent, play.bot.colonists = 5, 0, 2
        legal, ships = seas.legal_seas(play.reader, play.bot), seas.ships_of(play.reader, play.bot)
        play.game.turn.answers.clear()
        assert play.at("colonize 1").done
        assert seas.ships_of(play.reader, play.bot) - ships <= set(legal)
    assert play.bot.colonial_towns and not play.prompts


@given(st.sampled_from(["naval 1", "explore 1", "explore 8", "explore 15", "colonize 1"]), st.integers(0, 10_000))
def test_the_charts_end_in_a_valid_state_whatever_the_player_overrules(step, seed):
    random = Random(seed)
    distant = [sea for sea, printed in FACTS.map.seas.items() if printed.distant]
    vacant = [key for key, province in FACTS.map.provinces.items() if province.territory]
    claims = random.sample(vacant, random.randrange(7))
    play = explorer(*random.sample(distant, random.randrange(4)), claims=claims, quest=random.random() < 0.8)
    play.bot.colonists, play.bot.event_taken = random.randrange(4), True
    play.at(step)
    for _ in range(3):
        if known := play.overrulable:
            play.overrule(random.choice(known))
        if play.question:
            play.answer(play.question.random_answer(random))
    while play.question:
        play.answer(play.question.random_answer(random))
    assert all(claim.area for claim in play.bot.claims) and "map.ask.where-put" not in play.asked
