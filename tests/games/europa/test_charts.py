"""EVENT, UNREST, CONVERT, CURIA, SPY, FOCUS and IDEA."""

import pytest

from plancia.games.europa.state import Bond, Claim, Curia
from tests.support.europa import Each, change, position, with_deck


def walk(play, chart, answers):
    keyed = {f"{chart}-{key}" if isinstance(key, int) else key: value for key, value in answers.items()}
    return play.at(f"{chart} 1").script(keyed)


@pytest.mark.parametrize(
    ("at_war", "answers", "taken", "option"),
    [
        (False, {2: 1, 4: False}, "leftmost", "A"),
        (False, {2: 2, 4: True}, "second", "B"),
        (False, {2: 3, 4: False}, "rightmost", "A"),
        (False, {2: 4, 5: True}, "opponent", "B"),
        (False, {2: 4, 5: False, 6: True}, "own", "A"),
        (True, {2: 4, 5: False, 6: False}, "leftmost", "A"),
        (False, {2: 5, 6: True}, "own", "A"),
        (False, {2: 6, 6: False, 4: True}, "leftmost", "B"),
        (True, {2: 6, 6: False, 7: True}, "enemy", "B"),
        (True, {2: 5, 6: False, 7: False, 4: False}, "leftmost", "A"),
    ],
)
def test_which_event_and_which_option(at_war, answers, taken, option):
    play = walk(position(wars=[Bond(seat=1)] * at_war), "event", answers)
    assert (play.steps[0], play.question.text.values["option"]) == (f"take-event.{taken}", option)
    assert play.effects().done and play.bot.event_taken


def test_a_bots_event_changes_every_bot_and_ducats_pay_one_power():
    play = walk(position("bbp", power=3), "event", {2: 5, 6: True})
    play.effects({"ducats": 1, "prestige": 2, "army": -1}, {"power": -2, "unrest": 1, "dice": 1})
    play.script({"rebel-dice": 2})
    assert (play.mat("power prestige army"), play.mat("power unrest", 1)) == ((4, 2, 2), (6, 1))


@pytest.mark.parametrize(
    ("before", "ducats", "after"),
    [
        ((9, 2, 4), 1, (8, 3, 3)),
        ((9, 2, 4), 0, (9, 2, 4)),
        ((10, 8, 4), 0, (10, 8, 4)),
        ((10, 2, 0), 0, (10, 2, 0)),
    ],
)
def test_with_ten_power_a_town_grows_after_the_event(before, ducats, after):
    play = position(**dict(zip(("power", "large", "small"), before, strict=True)))
    assert walk(play, "event", {2: 5, 6: True}).effects({"ducats": ducats}).mat("power large small") == after


@pytest.mark.parametrize(
    ("mat", "answers", "path", "after"),
    [
        ({"unrest": 3}, {}, "1 2", (1, 0)),
        ({"unrest": 1}, {}, "1 2", (0, 0)),
        ({"cores": 1}, {3: True}, "1 3 6", (0, 2)),
        ({"cores": 1}, {3: False}, "1 3 4", (0, 1)),
        ({"cores": 2}, {4: True}, "1 3 4 5 6", (0, 2)),
        ({"cores": 2}, {4: False}, "1 3 4", (0, 2)),
    ],
)
def test_the_unrest_chart(mat, answers, path, after):
    play = walk(position(**mat), "unrest", answers)
    assert (play.through("unrest"), play.mat("unrest cores"), play.bot.power, play.done) == (path, after, 9, True)
    assert ("main fail" in play.path) == path.endswith("4")


def test_a_core_removes_other_bots_claims():
    play = position("bbp")
    play.seats[1].claims = [Claim(1), Claim(2), Claim(3, colonial=True)]
    assert walk(play, "unrest", {3: True}).options == ["1:1", "1:2"]
    assert [claim.number for claim in play.answer(["1:2"]).seats[1].claims] == [1, 3]


@pytest.mark.parametrize(
    ("religion", "answers", "prestige"),
    [
        ("catholic", {1: False}, 0),
        ("catholic", {1: True, 2: False, 4: False}, 0),
        ("protestant", {1: True, 2: False, 4: True}, 2),
        ("muslim", {1: True, 4: True}, 2),
    ],
)
def test_converting_an_area_scores_two(religion, answers, prestige):
    play = walk(position(religion=religion), "convert", answers)
    assert (play.bot.prestige, "main fail" in play.path, play.done) == (prestige, not prestige, True)


@pytest.mark.parametrize(("old", "new"), [("catholic", "protestant"), ("protestant", "catholic")])
def test_it_adopts_the_religion_of_its_areas(old, new):
    play = position(religion=old, marriages=[Bond("Ulm"), Bond("Milan")], influence=7)
    walk(play, "convert", {1: True, 2: True, 3: 0}).effects({"unrest": 2})
    assert play.mat("religion power prestige marriages influence unrest") == (new, 10, -3, [Bond("Milan")], 7, 2)
    assert "Move 5 blue cubes of Influence" in play.log


def test_a_bot_that_leaves_the_church_leaves_the_curia():
    play = position(cardinals=2)
    play.game.curia = Curia(0, uncontested=True)
    walk(play, "convert", {1: True, 2: True})
    assert (play.bot.cardinals, play.game.curia) == (0, Curia())


def curia(seats="bp", age=1, rival=None, **state):
    play = position(seats)
    change(play.game, age=age, curia=Curia(**state))
    change(play.seats[1], **(rival or {}))
    return play


SOLE = {"controller": 0, "uncontested": True}


@pytest.mark.parametrize(
    ("state", "answers", "path"),
    [
        ({"age": 3, **SOLE}, {}, "1 2 3"),
        ({"crusade": True, **SOLE}, {}, "1 2 3 4 6"),
        ({"excommunicated": 1, **SOLE}, {}, "1 2 3 4 6"),
        ({"rival": {"religion": "muslim"}, **SOLE}, {4: False}, "1 2 3 4 6"),
    ],
)
def test_the_curia_has_nothing_to_do(state, answers, path):
    play = walk(curia(**state), "curia", answers)
    assert (play.through("curia"), play.path[-1]) == (path, "main fail")


def test_only_a_catholic_goes_to_the_curia():
    assert position(religion="orthodox").at("curia 1").path == ["curia 1", "main fail"]


def test_the_sole_controller_calls_a_crusade():
    play = curia(age=2, **SOLE)
    play.bot.manpower = 5
    walk(play, "curia", {4: True})
    assert (play.game.curia.crusade, play.mat("prestige army claims")) == (True, (1, 5, [Claim(1)]))
    assert play.through("curia") == "1 2 3 4 5"


def test_the_sole_controller_otherwise_excommunicates():
    play = walk(curia(**SOLE), "curia", {4: False})
    assert (play.game.curia.excommunicated, play.done) == (1, True)


def test_a_contested_controller_excommunicates_a_rival_with_a_cardinal():
    play = walk(curia("bb", rival={"cardinals": 2, "influence": 6}, controller=0), "curia", {8: 4})
    assert (play.mat("prestige cardinals influence", 1), play.through("curia")) == ((-1, 1, 2), "1 2 7 8")
    assert walk(curia(controller=0), "curia", {7: True}).game.curia.excommunicated == 1


@pytest.mark.parametrize(
    ("state", "answers"), [({}, {}), ({"controller": 0, "age": 3}, {}), ({"controller": 0}, {7: False})]
)
def test_otherwise_it_adds_a_cardinal(state, answers):
    play = walk(curia(**state), "curia", {**answers, "curia-9-control": "uncontested"})
    assert (play.bot.cardinals, play.game.curia) == (1, Curia(0, uncontested=True))


@pytest.mark.parametrize(("control", "after"), [("contested", Curia(0)), ("none", Curia(1, excommunicated=0))])
def test_a_new_controller_lifts_its_own_excommunication(control, after):
    play = curia("bb", rival={"cardinals": 3}, controller=1, excommunicated=0)
    walk(play, "curia", {"pushed-off": 1, "curia-9-control": control})
    assert (play.game.curia, play.seats[1].cardinals) == (after, 2)


@pytest.mark.parametrize(
    ("restless", "order"), [(True, "France: roll rebel dice"), (False, "Add Unrest to 2 green towns")]
)
def test_it_spies_on_the_person_that_it_is_at_war_with(restless, order):
    play = walk(position("bpp", wars=[Bond(seat=2)]), "spy", {2: restless})
    assert (order in play.log, play.done) == (True, True)


@pytest.mark.parametrize(("unrest", "answers", "after"), [(2, {}, (4, 9)), (3, {"rebel-dice": [2, 5, 6]}, (2, 8))])
def test_an_enemy_bots_unrest_is_read_from_its_mat(unrest, answers, after):
    play = position("bb", wars=[Bond(seat=1)])
    play.seats[1].unrest = unrest
    assert (walk(play, "spy", answers).mat("unrest power", 1), play.prompts) == (after, 0)


def test_at_war_with_an_npr_the_spy_goes_to_war():
    assert position(wars=[Bond()]).at("spy 1").path[:3] == ["spy 1", "spy 4", "military 1"]


def test_at_peace_the_spy_picks_by_the_selection_rule():
    play = position("bbb")
    play.seats[2].prestige = 1
    assert [seat.unrest for seat in walk(play, "spy", {"opponent-roll": 1}).seats] == [0, 0, 2]


def focusing(card=16, **mat):
    return with_deck(position(power=5, spent=2, **mat), draw=[card]).at("main 1").script({"convert-1": False})


@pytest.mark.parametrize(("card", "area"), [(16, "economy"), (17, "expansion"), (18, "politics"), (19, "warfare")])
def test_the_first_cube_goes_to_the_area_on_the_card(card, area):
    play = focusing(card)
    assert (play.mat("power spent focus_area focus_cubes"), play.bot.deck.focus) == ((4, 2, area, 1), [card])


def test_example_6_focus():
    play = focusing(focus_area="warfare", focus_cubes=1).script({"focus-5": 5})
    assert (play.mat("prestige power spent focus_cubes milestones"), play.bot.deck.focus) == ((5, 6, 2, 0, 1), [16])
    easy = focusing(focus_area="warfare", focus_cubes=1, level="easy")
    assert (easy.mat("prestige power focus_area focus_cubes"), easy.done) == ((0, 4, "warfare", 2), True)


@pytest.mark.parametrize(("milestone", "prestige", "power"), [(3, 3, 6), (1, 1, 6), (0, 0, 6), ("none", 3, 4)])
def test_a_complete_focus_scores(milestone, prestige, power):
    play = focusing(focus_area="politics", focus_cubes=2, level="easy").script({"focus-5": milestone})
    assert (play.mat("prestige power focus_cubes"), play.bot.deck.focus) == ((prestige, power, 0), [16])


def researched(play):
    return [kind for kind, count in play.bot.ideas.items() if count]


@pytest.mark.parametrize(
    ("area", "kind"), [("expansion", "administrative"), ("politics", "diplomatic"), ("warfare", "military")]
)
def test_an_idea_follows_the_focus(area, kind):
    play = walk(position(focus_area=area, focus_cubes=1), "idea", {2: "new"})
    assert (researched(play), play.bot.prestige, play.done) == ([kind], 2, True)


@pytest.mark.parametrize(("roll", "kind"), list(enumerate(sorted(["administrative", "diplomatic", "military"] * 2), 1)))
def test_otherwise_the_die_picks_the_type(roll, kind):
    assert researched(walk(position(focus_area="economy", focus_cubes=1), "idea", {3: roll, 2: "new"})) == [kind]


def test_each_type_is_asked_once_and_then_the_action_fails():
    play = walk(position(), "idea", {3: Each(1, 1), 2: Each("none", "none", "none")})
    assert (researched(play), play.path[-1]) == ([], "main fail")


@pytest.mark.parametrize(
    ("owners", "prestige"), [([1], [2, 1, 0, 0]), ([1, 2], [2, 1, 1, 0]), ([1, 2, 3], [2, 0, 0, 0])]
)
def test_at_most_two_earlier_owners_score(owners, prestige):
    play = position("bbbb")
    for seat in play.seats[1:]:
        seat.ideas["military"] = 1
    assert [seat.prestige for seat in walk(play, "idea", {3: 6, 2: "known", "idea-owners": owners}).seats] == prestige


def test_the_only_possible_owner_is_not_asked_for():
    play = walk(position(), "idea", {3: 6, 2: "known"})
    assert ("Castile: gain 1 Prestige" in play.log, play.done) == (True, True)
    assert walk(position("bb"), "idea", {3: 6}).options == ["new", "none"]


def test_the_idea_may_be_quest_for_the_new_world():
    play = walk(position("bb", options={"quest_type": "military"}), "idea", {3: 6, 2: "quest"})
    assert (play.bot.quest, researched(play)) == (True, ["military"])
