"""Which targets are valid ("Bersagli non validi"), and how little is asked to find out."""

import pytest

from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import Node, Target
from plancia.games.europa.targets.names import realm_name
from plancia.ui.i18n import say, set_language
from tests.games.europa.targets.walking import BUNDLED, FRANCE, POLAND, Walker, seated, single

SAVOY, NAPOLI, LOMBARDY = Node("realm", "Savoy"), Node("owner_of", "Napoli"), Node("realms_in", "Lombardy")
PARIS, KRAKOW = Node("realm", "France"), Node("realm", "Poland/P-L Commonwealth")


def at(node, game=None, kind="military"):
    return Walker(game or seated(), kind, single(node))


def settled(node, game=None, kind="military"):
    """The outcome of that node, which nobody was asked for."""
    return at(node, game, kind).path[0][1]


@pytest.mark.parametrize(
    ("kind", "node", "offered"),
    [
        ("military", SAVOY, ["npr", "vassal", "annexed", "own", "absent", "none"]),
        ("military", NAPOLI, ["npr", "an-opponent", "vassal", "own", "unowned", "none"]),
        ("military", LOMBARDY, ["npr", "an-opponent", "vassal", "nobody", "none"]),
        ("diplomatic", SAVOY, ["npr", "annexed", "rich", "absent", "none"]),
        ("diplomatic", NAPOLI, ["npr", "opponent", "own", "rich", "unowned", "none"]),
        ("diplomatic", LOMBARDY, ["npr", "nobody", "none"]),
    ],
)
def test_an_empty_mat_leaves_few_reasons(kind, node, offered):
    assert at(node, kind=kind).offered == offered


@pytest.mark.parametrize(
    ("kind", "mat", "reason", "possible"),
    [
        ("military", {"allies": [Bond()]}, "ally", True),
        ("military", {"allies": [Bond("Baviera")]}, "ally", True),
        ("military", {"allies": [Bond("Bavaria")]}, "ally", False),
        ("military", {"allies": [Bond(seat=FRANCE)]}, "ally", False),
        ("military", {"truces": [Bond()]}, "truce", True),
        ("military", {"influence": 3}, "influence", False),
        ("military", {"influence": 4}, "influence", True),
        ("diplomatic", {"wars": [Bond()]}, "war", True),
        ("diplomatic", {"allies": [Bond()]}, "ally", False),
    ],
)
def test_a_reason_is_offered_only_if_the_mat_allows_it(kind, mat, reason, possible):
    walker = at(SAVOY, seated(**mat), kind)
    assert (reason in walker.offered) == possible
    assert not possible or walker.give(reason).asked == "Tunis: a valid target?"


@pytest.mark.parametrize(
    ("kind", "node", "mat", "outcome"),
    [
        ("military", SAVOY, {"allies": [Bond("savoy")]}, "ally"),
        ("military", Node("realm", "Castile/Spain"), {"truces": [Bond("Spain")]}, "truce"),
        ("military", KRAKOW, {}, "valid"),
        ("military", PARIS, {"allies": [Bond(seat=FRANCE)]}, "ally"),
        ("military", PARIS, {"truces": [Bond(seat=FRANCE)]}, "truce"),
        ("military", Node("realm", "Austria"), {}, "own"),
        ("military", Node("realm", "France", only_if="target_is_muslim"), {}, "target_is_muslim"),
        ("military", Node("realm", "France", only_if="target_is_christian"), {}, "valid"),
        ("diplomatic", PARIS, {}, "opponent"),
        ("diplomatic", SAVOY, {"wars": [Bond("Savoy")]}, "war"),
    ],
)
def test_the_mats_settle_what_they_name(kind, node, mat, outcome):
    assert settled(node, seated(**mat), kind) == outcome


def test_a_settled_answer_can_be_overruled():
    walker = at(SAVOY, seated(allies=[Bond("Savoy")])).overrule()
    assert walker.give("npr").walk.result.name == "Savoy"
    assert at(PARIS).overrule().give("other").asked == "Tunis: a valid target?"


def test_an_opponent_who_has_passed_is_invalid_however_it_comes_up():
    game = seated()
    game.passes = [FRANCE]
    assert settled(PARIS, game) == "passed"
    assert at(NAPOLI, game).give("an-opponent", str(FRANCE)).path[0][1] == "passed"
    assert at(LOMBARDY, game).give("an-opponent").walk.result.seat == POLAND


def test_only_those_who_passed_shield_their_allies_and_subjects():
    game = seated()
    game.emperor, game.seats[FRANCE].hre_member, game.seats[POLAND].allies = POLAND, True, [Bond("Savoy")]
    assert (settled(SAVOY, game), settled(PARIS, game)) == ("", "valid")
    assert "shielded" not in at(NAPOLI, game).offered
    game.passes = [POLAND]
    assert (settled(SAVOY, game), settled(PARIS, game)) == ("shielded", "subject")
    assert "shielded" in at(NAPOLI, game).offered


def test_the_other_reading_bars_every_ally_and_subject():
    game = seated()
    game.rulings.barred_targets = "every_ally_and_subject"
    game.seats[FRANCE].hre_member, game.seats[POLAND].allies = True, [Bond("Savoy")]
    assert (settled(SAVOY, game), settled(PARIS, game)) == ("protected", "subject")
    assert "protected" in at(NAPOLI, game).offered


@pytest.mark.parametrize(("cause", "asked"), [("vassal", "Who is its Overlord?"), ("annexed", "Who owns its Capital?")])
def test_a_substitute_must_itself_be_valid(cause, asked):
    assert at(SAVOY).give(cause).asked == asked
    assert at(SAVOY).give(cause, "npr").walk.result == Target(node="military:first")
    assert at(SAVOY).give(cause, "an-opponent", str(POLAND)).walk.result.seat == POLAND
    walker = at(SAVOY, seated(truces=[Bond(seat=POLAND)])).give(cause, "an-opponent", str(POLAND))
    assert walker.path == [("first", "truce"), ("tunis", "")]


def test_the_diplomatic_chart_has_no_substitutes():
    assert at(SAVOY, kind="diplomatic").give("annexed").asked == "Tunis: a valid target?"


def test_a_vacant_territory_needs_quest_for_the_new_world():
    peru = Node("owner_of", "Peru")
    assert "territory" not in at(peru).offered
    found = at(peru, seated(quest=True)).give("territory").walk.result
    assert found.vacant and found.place == "Peru"


def test_an_area_states_the_priority_and_whom_to_leave_out():
    hint = say(at(LOMBARDY, seated(allies=[Bond()])).question.hint)
    assert hint == "Capital there first, then most Tax there, then A to Z. Leave out its Allies."


def test_eastern_nodes_need_their_board():
    node, game = Node("realm", "Serbia", east=True), seated()
    assert settled(node, game) == "east"
    game.options.east = True
    assert at(node, game).asked == "Serbia: a valid target?"


def test_a_land_border_is_asked_even_of_a_seated_realm():
    walker = at(Node("realm", "France", only_if="adjacent_by_land"))
    assert walker.offered == ["an-opponent", "adjacent_by_land", "other", "none"]
    assert walker.give("an-opponent").walk.result.seat == FRANCE


def test_a_realm_named_by_the_user_may_be_any_on_the_chart():
    game = seated()
    game.seats[FRANCE].key, game.seats[FRANCE].name = "", "Savoia"
    assert at(SAVOY, game).give("an-opponent").walk.result.seat == FRANCE
    game.seats[FRANCE].name = "SAVOY"
    assert at(SAVOY, game).walk.result.seat == FRANCE


def test_a_node_that_wants_an_opponent_is_settled_when_all_are_barred():
    game = seated()
    assert Walker(game).give(5).offered == ["an-opponent", "nobody", "none"]
    game.passes = [FRANCE, POLAND]
    assert Walker(game).give(5).path[0] == ("opponent_in_elector_areas", "nobody")


def test_an_expansions_action_takes_the_place_of_a_target():
    walker = at(Node("action", "Raid")).give("action")
    assert (walker.walk.done, walker.walk.result, walker.walk.action) == (True, None, "Raid")
    assert at(Node("action", "Raid")).give("skipped").asked == "Tunis: a valid target?"


def test_realms_are_translated_and_other_names_kept():
    set_language("it")
    assert [say(realm_name(name)) for name in ("Savoy", "France", "Atlantis")] == ["Savoia", "Francia", "Atlantis"]
    nodes = [
        node for charts in BUNDLED.values() for c in (charts.military, charts.diplomatic) for node in c.nodes.values()
    ]
    assert not [node.name for node in nodes if node.kind == "realm" and realm_name(node.name) == node.name]


def test_a_valid_npr_comes_first_and_giving_up_last_and_minor():
    options = at(NAPOLI, seated()).question.options
    assert (options[0].id, options[-1].id) == ("npr", "none")
    assert [option.id for option in options if option.unlikely] == ["none"]
