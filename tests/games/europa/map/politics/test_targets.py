"""The target charts walked on the map, and the bars on a war."""

import pytest

from plancia.games.europa.map import tokens
from plancia.games.europa.map.politics import chart_nodes, targets
from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import CHART_KINDS, Node
from plancia.games.europa.targets.names import special_key
from plancia.ui.i18n import say, sentences
from tests.games.europa.map.positions import bind, give, with_chart
from tests.support.europa_map import FACTS, on_map


def read(play, kind, node_kind, name, **fields):
    return chart_nodes.read_node(play.reader, play.bot, kind, Node(node_kind, name, **fields)).value


def walk(play, kind="military"):
    return play.start("find-target", play.bot.id, kind)


def test_every_name_in_the_bundled_charts_is_on_the_map():
    nodes = [node for charts in FACTS.charts.values() for k in CHART_KINDS for node in charts.of(k).nodes.values()]
    known = [node.kind == "action" or special_key(node) or chart_nodes.id_on_map(FACTS.map, node) for node in nodes]
    assert [node.name for node, found in zip(nodes, known, strict=True) if not found] == []
    assert chart_nodes.id_on_map(FACTS.map, Node("realm", "Castile/Spain")) == "castile"
    assert chart_nodes.id_on_map(FACTS.map, Node("owner_of", "Atlantis")) == ""


def test_the_walk_of_worked_case_7_finds_salzburg_and_asks_only_for_dice():
    play = on_map(active="austria")
    bind(play, "austria", "truces", "bohemia")
    target = walk(play).answer(3, 2).game.walk.result
    assert (target.realm, target.area, play.prompts) == ("salzburg", "bavaria_swabia", 0)
    assert "Bohemia: In Truce." in play.log and "Salzburg: strength 1, no allies." in play.log


@pytest.mark.parametrize(
    ("kind", "node", "reading"),
    [
        ("military", ("realm", "Naples"), ("", "aragon", "vassal")),
        ("diplomatic", ("realm", "Naples"), ("vassal", "naples", "")),
        ("diplomatic", ("realm", "France"), ("opponent", "france", "")),
        ("diplomatic", ("realm", "Mali"), ("distant", "mali", "")),
        ("military", ("realm", "Ottomans"), ("absent", "", "")),
        ("military", ("owner_of", "Constantinople"), ("east", "", "")),
        ("military", ("owner_of", "Madrid"), ("own", "castile", "")),
        ("military", ("owner_of", "Gibraltar"), ("", "granada", "")),
        ("military", ("realms_in", "Andalucia"), ("", "granada", "")),
        ("military", ("special", "A Realm in the Bot's own Capital Area"), ("own", "castile", "")),
        ("diplomatic", ("special", "An NPR next to the English Channel"), ("", "burgundy", "")),
    ],
)
def test_what_a_node_gives_castile_at_the_start(kind, node, reading):
    assert read(on_map(), kind, *node) == chart_nodes.Reading(*reading)


def test_a_realm_that_is_gone_gives_its_capitals_owner_only_to_the_military_chart():
    play = on_map()
    give(play, "france", *play.reader.holdings.de_jure("navarra"))
    assert read(play, "military", "realm", "Navarra") == chart_nodes.Reading("", "france", "annexed")
    assert read(play, "diplomatic", "realm", "Navarra").reason == "annexed"


def test_a_vacant_territory_needs_the_quest_and_no_claim_yet():
    play = on_map()
    key, province = next((k, p) for k, p in play.reader.geography.provinces.items() if not p.realm)
    assert read(play, "military", "owner_of", province.name).reason == "unowned"
    play.bot.quest = True
    target = walk(with_chart(play, Node("owner_of", province.name))).game.walk.result
    assert (target.vacant, target.area) == (True, province.area)
    play.bot.claims.append(tokens.new_claim(play.reader, 6, province.area))
    assert read(play, "military", "owner_of", key).reason == "claimed"


def test_a_nodes_condition_is_read_from_the_map():
    play = on_map()
    assert read(play, "military", "realm", "Portugal", only_if="target_is_muslim").reason == "target_is_muslim"
    assert read(play, "military", "realm", "Granada", only_if="target_is_muslim").reason == ""
    assert read(play, "military", "realm", "Morocco", only_if="adjacent_by_land").reason == "adjacent_by_land"
    assert read(play, "military", "realm", "Granada", only_if="adjacent_by_land").reason == ""


def test_all_of_ireland_is_every_valid_npr_there():
    play = on_map(active="england")
    bind(play, "england", "truces", "tyrone")
    found = read(play, "military", "special", "Every NPR in Ireland")
    assert {found.realm, *found.also} == set(play.reader.holdings.owners_in("ireland")) - {"england", "tyrone"}
    assert found.also


@pytest.mark.parametrize("spared", ["desmond", "tyrone"])
def test_all_of_ireland_leaves_out_the_ally_of_a_realm_in_truce(spared):
    play = on_map(active="england")
    bind(play, "england", "truces", "france")
    bind(play, "france", "allies", spared)
    found = read(play, "military", "special", "Every NPR in Ireland")
    assert {found.realm, *found.also} == {"desmond", "leinster", "tyrone"} - {spared}


def test_an_opponent_in_two_elector_areas_is_found():
    play, name = (
        on_map(active="austria"),
        "Opponent holding Towns or Vassals in at least 2 of the original Elector Areas",
    )
    in_area = play.reader.geography.provinces_in
    give(play, "france", in_area["rhineland"][0])
    assert read(play, "military", "special", name).reason == "nobody"
    give(play, "france", in_area["westphalia"][0])
    assert read(play, "military", "special", name).realm == "france"


def test_a_realm_turned_down_this_turn_is_passed_over_under_any_node():
    play = with_chart(on_map(), Node("owner_of", "Gibraltar"))
    assert walk(play).game.walk.result.realm == "granada"
    assert walk(play).game.walk.result.realm == "tunis"


def test_a_click_on_another_realm_overrules_a_node():
    play = walk(with_chart(on_map(), Node("owner_of", "Gibraltar"))).overrule("targets.ask.owner_of")
    assert [option.id for option in play.question.options if option.place and not option.unlikely] == ["granada"]
    target = play.answer("morocco").game.walk.result
    assert (target.realm, target.area) == ("morocco", play.reader.capital_area("morocco"))


def test_a_name_that_the_map_lacks_is_asked():
    play = walk(with_chart(on_map(), Node("owner_of", "Atlantis")))
    assert say(play.question.text) == "Who owns Atlantis?"
    assert play.answer("other").game.walk.result.realm == "tunis"


def test_with_a_printed_chart_the_player_clicks_the_realm():
    play = on_map()
    play.bot.chart = ""
    places = {option.place for option in walk(play).question.options if not option.unlikely}
    assert {"realm/france", "realm/granada"} <= places and "realm/naples" not in places
    assert play.answer("france").game.walk.result.seat == play.seat("france").id


def test_the_target_tool_puts_its_claim_in_the_named_area():
    play = with_chart(on_map(), Node("realms_in", "Northern Morocco"))
    play.start("target-tool").answer(play.seat("castile").id, "military")
    assert play.moves == ["Put yellow Claim 2 in Northern Morocco"] and say(play.question.text) == "Target: Morocco"
    assert play.game.turn.refused == []


def passes(realm):
    return lambda play: play.game.passes.append(play.seat(realm).id)


def binds(realm, kind, other):
    return lambda play: bind(play, realm, kind, other)


def has_four_cubes(play):
    with play.changing() as state:
        state.add("influence", play.reader.capital_area("tunis"), play.bot.id, 4)


@pytest.mark.parametrize(
    ("changes", "realm", "bar", "on_the_chart"),
    [
        ([], "granada", "", ""),
        ([binds("castile", "allies", "granada")], "granada", "ally", "ally"),
        ([binds("castile", "truces", "granada")], "granada", "truce", "truce"),
        ([binds("castile", "wars", "granada")], "granada", "war", ""),
        ([passes("england")], "england", "passed", "passed"),
        ([passes("england")], "portugal", "shielded", "shielded"),
        ([binds("castile", "truces", "england")], "portugal", "protected", ""),
        ([passes("austria")], "genoa", "subject", "subject"),
        ([binds("castile", "allies", "austria")], "genoa", "subject", ""),
        ([passes("austria"), binds("austria", "wars", "genoa")], "genoa", "", ""),
        ([], "mali", "no-casus-belli", ""),
        ([has_four_cubes], "tunis", "influence", "influence"),
    ],
)
def test_the_bars_on_a_war(changes, realm, bar, on_the_chart):
    play = on_map()
    for change in changes:
        change(play)
    assert targets.war_bar(play.reader, play.bot, realm).value == bar
    assert targets.military_bar(play.reader, play.bot, realm).value == on_the_chart
    allowed = targets.war_is_allowed(play.reader, play.bot, realm)
    assert allowed.value == (not bar) and say(play.reader.name(realm)) in sentences(allowed.why)


def test_a_disputed_succession_lifts_the_bar_on_an_ally_and_a_claim_that_on_a_distant_realm():
    play = on_map()
    play.bot.allies.append(Bond(realm="navarra"))
    play.bot.claims.append(tokens.new_claim(play.reader, 6, play.reader.capital_area("mali")))
    assert not targets.war_bar(play.reader, play.bot, "navarra", succession=True).value
    assert not targets.war_bar(play.reader, play.bot, "mali").value
