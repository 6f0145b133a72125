"""Starting a scenario or a table of one's own. Expected values are read from the data files and the main rules."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from plancia.engine.position import Resume
from plancia.engine.runner import Runner
from plancia.games.europa.facts import AGES, COLOURS
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import Removal, free_setups, load_scenarios, load_setups
from plancia.games.europa.map.state import Mends
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Curia, Options
from plancia.ui.i18n import say, sentences
from tests.support.europa_map import FACTS

VARIANTS = [variant for scenario in load_scenarios().values() for variant in scenario.variants]
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=lambda each: f"{each.scenario}-{each.number}")


def begin(scenario, number=0, people=(), **settings):
    return start.new_game(FACTS, load_scenarios()[scenario].variants[number], people, **settings)


def own(*keys, people=(), controller="", uncontested=False):
    colours = dict(zip(keys, COLOURS, strict=False))
    variant = start.own_variant(
        colours, Options(), emperor="", authority=3, controller=controller, uncontested=uncontested
    )
    return MapReader(FACTS, start.new_game(FACTS, variant, people))


def seat(game, key):
    return next(each for each in game.seats if each.key == key)


@every_variant
def test_a_variant_starts_whole_whoever_plays_and_each_realm_owns_what_its_setup_lists(variant):
    starts = [seating.start for seating in variant.starting]
    facts = start.facts_for(RULES.load_facts(), variant)
    for people in ([], [each.realm for each in starts[1:]], [starts[0].realm]):
        game = start.new_game(facts, variant, people)
        RULES.validate(facts, game)
        assert (game.map is not None) == (facts.map is not None) == (variant.year == 1444)
        assert [each.colour for each in game.seats] == [seating.colour for seating in variant.starting]
        assert variant.starting[game.first_player].first and (game.age, game.options.last_age) == variant.ages
        for setup in starts if game.map else ():
            held = MapReader(facts, game).holdings
            flagged = {"amasya", "sivas"} if (variant.scenario, setup.realm) == ("s2_05", "ottomans") else set()
            vassals = {province for vassal in held.vassals(setup.realm) for province in held.de_jure(vassal)}
            assert {*held.de_jure(setup.realm), *vassals} == {*setup.towns, *setup.vassal_provinces, *flagged}
            assert vassals == set(setup.vassal_provinces if setup.realm in people else ())


def test_a_removal_takes_its_pieces_off_the_one_setup_that_has_them():
    reader = MapReader(FACTS, begin("s1_02", 1))
    assert reader.state.at("influence", "scotland") == reader.state.at("influence", "aragon") == {}
    assert reader.partners("france", "allies") == ["provence"]


def test_a_removal_that_repeats_what_a_bot_drops_counts_once(monkeypatch):
    variant = replace(load_scenarios()["s1_01"].variants[0], remove=(Removal("influence", "aragon"),))
    castile = replace(load_setups()["castile_1444"], bot_drops_influence={"aragon": 1})
    monkeypatch.setitem(load_setups(), "castile_1444", castile)
    assert start.new_game(FACTS, variant).map.at("influence", "aragon") == {1: 2 - 1}


def test_researched_ideas_extra_power_and_prestige_reach_the_mats():
    game = begin("s1_04", 2, ["castile"])
    france, england, austria = (seat(game, key) for key in ("france", "england", "austria"))
    assert france.ideas == {"administrative": 0, "diplomatic": 0, "military": 2} and not france.quest
    assert england.ideas == {"administrative": 0, "diplomatic": 1, "military": 1} and england.quest
    assert seat(game, "castile").quest
    assert game.map.ideas["quest_for_the_new_world"] == [seat(game, "castile").id, england.id]
    assert (england.power, england.prestige, austria.prestige, game.authority) == (9 + 2, 10, 5, 4)


@pytest.mark.parametrize(
    ("scenario", "controller", "uncontested"),
    [("s1_01", "castile", False), ("s1_02", "papal-states", False), ("s2_06", "venice", True)],
)
def test_the_most_cardinals_and_then_the_leftmost_control_the_curia(scenario, controller, uncontested):
    game = begin(scenario)
    assert game.curia == Curia(seat(game, controller).id, uncontested)


def test_without_imperial_authority_there_is_no_empire():
    reader = MapReader(FACTS, begin("s1_01"))
    assert not reader.is_member("bavaria") and (reader.game.emperor, reader.game.authority) == (None, 0)
    assert MapReader(FACTS, begin("s1_01", 1)).is_member("bavaria")


def test_a_persons_strength_is_their_manpower_and_is_in_doubt_if_they_have_vassals():
    game = begin("s1_01", 2, ["austria", "denmark"])
    austria, denmark = seat(game, "austria").id, seat(game, "denmark").id
    assert game.map.totals["strength"][austria] == 1 + 4 + 3  # 1 Large Town, 7 Small, Imperial Authority 3
    assert game.map.acted == [denmark]


def test_a_game_of_1618_fills_in_the_mats():
    game = begin("s1_05", 1, ["aragon"])
    spain, austria = seat(game, "castile"), seat(game, "austria")
    assert (spain.large, spain.small, spain.army, spain.ships, spain.influence) == (5, 17, 4, 5, 3)
    assert (spain.power, spain.cardinals, spain.merchant, spain.religion) == (9 + 3, 1, "Sevilla", "catholic")
    assert [(bond.realm, bond.seat) for bond in spain.allies] == [("portugal", None), ("", seat(game, "aragon").id)]
    assert spain.id in [bond.seat for bond in austria.marriages] and austria.hre_member and not spain.hre_member
    setup = next(s.start for s in load_scenarios()["s1_05"].variants[1].realms if s.setup == "austria_1618")
    assert austria.towns == len(setup.towns) - 1  # the town in Royal Hungary that the scenario removes
    assert [say(each.name) for each in RULES.status(FACTS, game).seats][2:6:3] == ["Spain II", "Spain I"]


def test_a_mended_tax_holds_in_a_new_game():
    game = begin("s1_01", mends=Mends(taxes=(("murcia", 2),)))
    assert (seat(game, "castile").large, seat(game, "castile").small) == (3 + 1, 6 - 1)


def test_any_two_realms_of_1444_make_a_table():
    assert len(free_setups()) == 35
    for pair in combinations(free_setups(), 2):
        reader = own(*pair, people=[pair[0]])
        RULES.validate(FACTS, reader.game)
        assert all(reader.holdings.de_jure(realm) for realm in reader.state.realms), pair


@pytest.mark.parametrize("people", [(), ("burgundy",)])
@pytest.mark.parametrize("keys", [("netherlands", "burgundy"), ("burgundy", "netherlands")])
def test_a_town_wins_over_another_realms_vassal(keys, people):
    reader = own(*keys, people=people)
    assert reader.holdings.de_jure("netherlands") == ["amsterdam", "zeeland"]
    assert reader.capital("netherlands") == "amsterdam"


def test_a_bond_with_a_seated_realm_is_on_both_seats():
    denmark, sweden = own("denmark", "sweden").game.seats
    assert [bond.seat for bond in denmark.allies] == [sweden.id, None]
    assert [bond.seat for bond in sweden.marriages].count(denmark.id) == 1


def test_a_table_of_ones_own_has_the_east_board_and_cardinals_only_if_it_needs_them():
    assert not own("castile", "france").game.options.east and own("castile", "muscovy").game.options.east
    assert own("castile", "france").state.curia == ["none"] * 4
    reader = own("castile", "morocco", "france", controller="france", uncontested=True)
    assert reader.state.curia == ["none", "france", "france", "castile"] and reader.game.curia == Curia(2, True)


def test_persia_plays_by_its_own_chart_from_the_land_of_qara_qoyunlu():
    variant = start.own_variant(
        {"persia": "red", "savoy": "blue"}, Options(), emperor="", authority=3, controller="", uncontested=False
    )
    game = start.new_game(start.facts_for(RULES.load_facts(), variant), variant)
    assert game.map.realms == ["qara_qoyunlu", "savoy"] and [bot.chart for bot in game.bots] == ["persia", ""]


def test_a_rematch_has_the_opening_map_and_table_with_the_mends_of_the_end():
    opening, end = begin("s2_06", people=["byzantium"]), begin("s2_06", people=["byzantium"])
    end.map.mends, end.map.owners["roma"], end.authority = Mends(taxes=(("zara", 2),)), "venice", 5
    end.seats.append(replace(end.seats[0], id=3))
    again = RULES.rematch_of(FACTS, opening, end)
    RULES.validate(FACTS, again)
    fresh = begin("s2_06", people=["byzantium"], mends=end.map.mends)
    assert again == fresh and again.first_player == 1


def checklist_pages(game):
    """Returns the steps of each page of the setup."""
    for bot in game.bots:
        bot.removals = {age: [] for age in AGES}
    runner = Runner(RULES, FACTS, 1)
    pages = [runner.run(runner.opening(game, physical_boards=False), [Resume()])]
    while pages[-1].question.text.key != "europa.ask.start-age":
        pages.append(runner.run(pages[-1].position, [pages[-1].answer(True)]))
    return [[event for _, event in page.events if event.move] for page in pages]


def test_the_checklist_names_and_marks_the_place_of_each_piece_of_a_bot():
    shared, castile, _, _, [last] = checklist_pages(begin("s1_01", 1, ["france"]))
    assert sentences(shared[-1].where) == "From the slot after Roma: Castile, Austria, France and England."
    assert {say(step.text): sentences(step.where) for step in castile} == {
        "Place the yellow towns": "Large: Madrid, Salamanca and Sevilla. "
        "Small: Badajoz, Burgos, Canarias, Córdoba, Galicia and Murcia.",
        "Place the yellow cubes": "2 in Aragon, 1 in Burgundy, 1 in Central Italy and 1 in Portugal.",
        "Place the yellow tokens": "Claim: no. 1 in Andalucia.",
        "Place the yellow Ships and Merchant": "One Ship each: Central Atlantic and Western Mediterranean. "
        "Merchant: Sevilla.",
    }
    assert {"province/madrid", "sea/central_atlantic", "area/andalucia"} <= {m for step in castile for m in step.marks}
    assert "Click the map" in sentences(last.where)
