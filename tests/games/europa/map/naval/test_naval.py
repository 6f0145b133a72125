"""NAVAL and trade on the map."""

import pytest

from plancia.engine.questions import Pick
from plancia.games.europa import actions
from plancia.games.europa.map.edits import dropping
from plancia.games.europa.map.naval import trade_deck, trade_nodes
from plancia.games.europa.rules import RULES
from plancia.ui.i18n import say
from tests.support.europa_map import on_map
from tests.support.europa_voyages import at_war, with_ships, with_towns

CARD = "naval.q.card"


def ships(play):
    return list(play.game.map.of("ships", play.bot.id))


def powers(play):
    return {play.reader.realm_of(bot): bot.power for bot in play.game.bots}


def gains(play, before):
    return {realm: power - before[realm] for realm, power in powers(play).items()}


def eligible(play, realm):
    return list(trade_nodes.eligible(play.reader, play.seat(realm), play.reader.geography.nodes))


def test_the_eighth_worked_case():
    play = on_map(active="england").at("naval 1")
    assert play.moves == ["Put a red Ship in Doggerbank", "Draw a Trade card"] and play.asking == CARD
    before = powers(play)
    play.answer("t02-1")
    assert gains(play, before) == {"england": 2, "castile": 2, "austria": 0}
    assert [play.seat(realm).merchant for realm in ("england", "castile")] == ["English Channel", "Genoa"]
    assert play.moves[2:] == ["Move the yellow Merchant from Sevilla to Genoa"]
    assert say(play.question.text) == "Does France collect from this card?"
    assert play.answer(True).done and play.bot.prestige == 2
    assert play.headline == "England launches a Ship and trades in English Channel"


def test_a_hostile_sea_by_a_port_comes_before_one_by_a_ship():
    play = with_ships(on_map(acted=False), "castile", "central_atlantic")
    with_ships(at_war(play, "castile", "england"), "england", "eastern_atlantic", "western_mediterranean")
    play.at("naval 1")
    assert play.through("naval") == "1 2" and play.moves[0] == "Put a yellow Ship in Western Mediterranean"
    assert "Ships of England are in Western Mediterranean." in play.log


def test_the_battle_is_fought_in_the_sea_of_the_new_ship():
    play = with_ships(at_war(on_map(), "castile", "granada"), "castile", "bay_of_biscay", "central_atlantic")
    play.at("naval 1")  # Granada's one ship cannot win
    assert play.done and not play.asked and "western_mediterranean" in ships(play)
    assert [(battle.place, battle.result) for battle in play.game.battles] == [("western_mediterranean", "won")]


def test_a_persons_ships_are_asked_only_in_a_war_with_them():
    assert at_war(on_map(), "castile", "austria").at("naval 1").asking == CARD
    play = at_war(on_map(), "castile", "france").at("naval 1")
    assert play.asking == "map.ask.ships" and "Bay of Biscay" in say(play.question.text)


def test_with_its_home_seas_full_a_ship_goes_to_the_neighbouring_sea_with_most_nodes():
    play = with_ships(on_map(), "castile", "bay_of_biscay", "central_atlantic", "eastern_atlantic")
    with play.changing() as state:
        state.mends = type(state.mends)(
            ports=tuple((p, "western_mediterranean", False) for p in play.reader.holdings.owned("castile"))
        )
    play.at("naval 1")  # English Channel and Northeastern Atlantic touch one node each
    assert play.through("naval") == "1 3 4 5 6 7 9" and play.moves[0] == "Put a yellow Ship in Western Mediterranean"


@pytest.mark.parametrize(("fifth", "path"), [("caribbean_sea", "4 5 6 7 9"), ("gulf_of_lion", "4 7 9")])
def test_distant_ships_do_not_count_toward_the_five(fifth, path):
    home = ("bay_of_biscay", "central_atlantic", "eastern_atlantic", "western_mediterranean")
    play = with_ships(on_map(), "castile", *home, fifth)
    play.bot.quest = True
    assert play.at("naval 4").through("naval") == path


def test_overruling_the_sea_by_a_port_sends_the_ship_beside_a_ship():
    play = on_map().at("naval 3").overrule("naval-3").answer(False)
    assert play.moves[0] == "Put a yellow Ship in Central Mediterranean"


def test_any_sea_can_be_picked_instead():
    play = on_map().at("naval 3").overrule("naval.q.sea").answer("baltic_sea")
    assert "baltic_sea" in ships(play) and len(ships(play)) == 3


def with_pirates(*nodes, **options):
    play = on_map(**options)
    play.game.map.pirates = dict.fromkeys(nodes, 1)
    return play


def test_pirates_go_first_from_the_node_of_its_merchant():
    play = with_pirates("bordeaux", "sevilla", "north_sea").at("naval 7")
    assert play.done and play.moves == ["Remove all Pirates from Sevilla"]
    assert list(play.game.map.pirates) == ["bordeaux", "north_sea"]


def test_otherwise_from_the_node_with_fewest_merchants_for_which_a_person_is_asked():
    play = with_pirates("bordeaux", "genoa").at("naval 7")
    assert play.asking == "map.ask.merchants"
    while not play.done:
        play.answer(int("Bordeaux" in say(play.question.text)) if isinstance(play.question, Pick) else [1, 0])
    assert play.headline == "Castile clears Genoa of Pirates"


def test_pirates_that_were_never_entered_are_cleared_by_overruling():
    play = on_map().at("naval 7").overrule("naval-7").answer(True, "genoa")
    assert play.done and play.moves == ["Remove all Pirates from Genoa"]


def test_a_maritime_node_needs_a_ship_that_is_linked_to_the_capital():
    play = with_ships(on_map(), "castile", "western_mediterranean", "adriatic_sea")
    assert eligible(play, "castile") == ["genoa", "sevilla"]
    with_ships(play, "castile", "western_mediterranean", "adriatic_sea", "central_mediterranean")
    assert eligible(play, "castile") == ["adriatic_sea", "genoa", "sevilla"]


def test_influence_links_a_node_but_an_inland_one_also_needs_a_town():
    play = with_ships(on_map(), "england")
    assert "champagne" not in eligible(play, "england")  # its towns in Normandy are cut off
    assert "champagne" in eligible(with_ships(play, "england", "english_channel"), "england")
    austria = play.seat("austria").id
    assert "saxony" in eligible(play, "austria")  # by its town in Rhineland, and its cubes on the way
    with play.changing() as state:
        state.imperial.clear()
        for area in state.of("influence", austria):
            state.set_count("influence", area, austria, 0)
    assert "saxony" not in eligible(play, "austria")
    with play.changing() as state:
        state.imperial["bohemia"] = 1
    assert "saxony" in eligible(play, "austria")
    with_towns(play, "france", *play.reader.holdings.owned_in("austria", "rhineland"))
    assert "saxony" not in eligible(play, "austria")


@pytest.mark.parametrize(("area", "is_eligible"), [("algiers", True), ("northern_morocco", False)])
def test_a_desert_node_needs_a_town_in_one_of_its_own_areas(area, is_eligible):
    play = with_ships(on_map(), "castile", "western_mediterranean")
    with_towns(play, "castile", play.reader.geography.provinces_in[area][0])
    assert ("maghreb" in eligible(play, "castile")) == is_eligible


@pytest.mark.parametrize(
    ("pirates", "income", "merchant"), [(0, 3, "North America"), (2, 1, "North America"), (3, 0, "Sevilla")]
)
def test_a_distant_node_pays_three_less_its_pirates_and_the_merchant_moves_if_it_earns(pirates, income, merchant):
    play = with_ships(on_map(people=()), "castile", "central_atlantic", "caribbean_sea")
    play.game.map.pirates = {"north_america": pirates} if pirates else {}
    before = powers(play.at("naval 9"))
    play.answer("t12-1")
    assert (gains(play, before)["castile"], play.bot.merchant) == (income, merchant)


def test_a_bots_node_can_be_overruled():
    play = on_map(active="austria", people=()).at("naval 9")
    before = powers(play)
    play.answer("t02-1").overrule("naval.q.node").answer("genoa")
    assert (gains(play, before)["austria"], play.bot.merchant) == (2, "Genoa")


@pytest.mark.parametrize(("card", "asked"), [("t25-1", True), ("t08-1", False)])
def test_who_collects_is_not_asked_if_no_person_can_have_a_merchant_there(card, asked):
    play = on_map(acted=False).at("naval 9").answer(card)  # France starts in Bordeaux
    assert (play.asking == "naval.q.collects") == asked


def test_the_marked_cards_are_offered_second_until_one_of_their_continent_has_come_up():
    play = on_map(people=()).at("naval 9")
    marked = {key for key, card in play.facts.map.trade_cards.items() if card.mark}
    assert len(play.options) == 44 - len(marked) + 1 and marked.isdisjoint(play.options)
    play.answer("none")
    assert set(play.options) == marked - {"t11-3", "t19-2"}  # the twins of two others
    play.answer("t03-1")
    assert "t24-1" in trade_deck.deck(play.reader) and "t01-1" not in trade_deck.deck(play.reader)


def test_an_unknown_card_in_the_deck_is_refused():
    play = on_map()
    play.game.map.trade_cards = ["t99-1"]
    with pytest.raises(ValueError, match="Trade cards"):
        RULES.validate(play.facts, play.game)


def persons_trade():
    return on_map(active="france").start(actions.turn).answer("trade")


def test_a_persons_trade_names_the_node_and_pays_the_eligible_bots():
    play = persons_trade()
    lit = [option.id for option in play.question.options if not option.place]
    assert {"genoa", "wien", "english_channel"} <= set(lit) and "lubeck" not in lit
    before = powers(play)
    play.answer("bordeaux").script({"mercantilism": True})
    assert gains(play, before) == {"castile": 1, "england": 1, "austria": 0}
    assert play.moves == [
        "Move the yellow Merchant from Sevilla to Bordeaux",
        "Move the red Merchant from English Channel to Bordeaux",
    ]


@pytest.mark.parametrize(("idea", "asked"), [("mercantilism", "mercantilism"), ("cabinet", "bot-turn")])
def test_once_the_ideas_are_listed_mercantilism_is_asked_only_if_it_is_among_them(idea, asked):
    play = on_map(active="france")
    play.game.map.ideas, play.game.map.ideas_listed = {idea: []}, True
    assert play.start(actions.turn).answer("trade", "genoa").asking == asked


@pytest.mark.parametrize("node", ["none", "node/lubeck"])
def test_where_no_bot_collects_nothing_more_is_asked(node):
    play = persons_trade().answer(node)
    assert play.asking == "bot-turn" and not play.moves


def test_a_bot_is_paid_if_the_player_says_that_it_collects():
    play = persons_trade()
    before, austria = powers(play), play.seat("austria").id
    play.answer("node/lubeck").overrule("naval.q.collectors").answer([austria], False)
    assert gains(play, before) == {"castile": 0, "england": 0, "austria": 2}


@pytest.mark.parametrize(("given", "asked"), [((), "bot-node"), (("t02-1",), "people-collect")])
def test_trade_goes_on_if_the_map_is_dropped_on_the_way(given, asked):
    play = on_map().at("naval 9").answer(*given)
    assert play.interrupt(dropping.drop_map_tool).answer(True).asking == asked
