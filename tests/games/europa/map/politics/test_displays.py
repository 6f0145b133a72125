"""The Ideas and Milestones on display, and IDEA and FOCUS with them."""

import pytest

from plancia.games.europa.map.politics.displays import QUEST
from plancia.games.europa.rules import RULES
from tests.support.europa_map import on_map
from tests.support.europa_realms import AUSTRIA, CASTILE, ENGLAND, FRANCE, grounds

MILITARY = 5
"""The roll for that type of Idea."""


def showing(ideas=None, milestones=None):
    play = on_map()
    state = play.game.map
    state.ideas, state.ideas_listed, state.milestones = ideas or {}, bool(ideas), milestones or {}
    return play


def completing_warfare(play):
    play.bot.focus_area, play.bot.focus_cubes = "warfare", 2
    return play.at("focus 4")


def test_a_bot_takes_an_idea_that_nobody_has():
    play = showing({"cannons": [FRANCE], "serfdom": [], "cabinet": []}).at("idea 1").answer(MILITARY)
    assert play.done and not play.prompts and play.headline == "Castile researches Serfdom"
    assert play.moves == ["Put a yellow tag on Serfdom"] and play.game.map.ideas["serfdom"] == [CASTILE]
    assert (play.bot.prestige, play.bot.ideas["military"]) == (2, 1)


def test_among_several_it_draws_lots():
    def drawn(seed):
        play = on_map(seed=seed)
        play.game.map.ideas, play.game.map.ideas_listed = {"cannons": [], "serfdom": []}, True
        return play.at("idea 1").answer(MILITARY).headline

    assert len({drawn(seed) for seed in range(8)}) == 2


@pytest.mark.parametrize(
    ("owners", "reward"), [([ENGLAND], 1), ([ENGLAND, FRANCE], 1), ([ENGLAND, FRANCE, AUSTRIA], 0)]
)
def test_up_to_two_earlier_owners_score(owners, reward):
    play = showing({"cannons": owners}).at("idea 1").answer(MILITARY)
    assert play.done and play.seats[ENGLAND].prestige == reward
    assert ("France: gain 1 Prestige" in play.moves) == (len(owners) == 2)


def test_a_type_that_the_bot_has_in_full_gives_way_to_another():
    play = showing({"cannons": [CASTILE], "tolerance": [], QUEST: []}).at("idea 1").answer(MILITARY, 3)
    assert play.done and play.bot.quest and play.headline == "Castile researches Quest for the New World"


def test_the_idea_can_be_overruled_even_by_one_that_is_not_listed():
    play = showing({"cannons": []}).at("idea 1").answer(MILITARY).overrule("domestic.q.idea").answer("serfdom")
    assert play.game.map.ideas == {"cannons": [], "serfdom": [CASTILE]}


def test_explore_knows_who_has_quest():
    play = showing({QUEST: []}).correct(f"tag.ideas.{QUEST}:{FRANCE}", True)
    play.game.active = ENGLAND
    play.at("explore 4")
    assert play.done and play.game.map.ideas[QUEST] == [FRANCE, ENGLAND] and "France: gain 1 Prestige" in play.moves


def test_without_the_lists_both_charts_ask():
    assert on_map().at("idea 1").answer(MILITARY).asking == "idea-2"
    assert showing({"cabinet": []}).at("idea 1").answer(MILITARY).asking == "idea-2"
    assert completing_warfare(showing(milestones={"high_income": []})).asking == "focus-5"


@pytest.mark.parametrize(("earlier", "prestige"), [(0, 5), (1, 3), (2, 1), (3, 0)])
def test_a_milestone_is_worth_less_to_each_who_follows(earlier, prestige):
    tags = [FRANCE, ENGLAND, AUSTRIA][:earlier]
    play = completing_warfare(showing(milestones={"crusader_king": tags, "high_income": []}))
    assert play.done and play.mat("prestige milestones") == (prestige, 1)
    assert play.moves == ["Put a yellow tag on Crusader King"]
    assert play.game.map.milestones["crusader_king"] == [*tags, CASTILE]


def test_a_milestone_is_completed_only_once():
    play = completing_warfare(showing(milestones={"crusader_king": [CASTILE]}))
    assert play.done and play.mat("prestige milestones") == (3, 0) and "completed by Castile" in grounds(play)


def test_a_persons_tag_rewards_the_bots_before_them_and_can_be_taken_back():
    play, place = showing({"cannons": [ENGLAND]}), f"tag.ideas.cannons:{FRANCE}"
    assert play.correct(place, True).seats[ENGLAND].prestige == 1
    assert play.game.map.ideas["cannons"] == [ENGLAND, FRANCE]
    assert play.correct(place, False).seats[ENGLAND].prestige == 0 and play.game.map.ideas["cannons"] == [ENGLAND]


@pytest.mark.parametrize(("unnamed", "after"), [(0, 1), (1, 1), (2, 2)])
def test_a_bots_tag_first_names_an_idea_that_it_has_already(unnamed, after):
    play = showing({"cannons": []})
    play.bot.ideas["military"] = unnamed
    assert play.correct(f"tag.ideas.cannons:{CASTILE}", True).bot.ideas["military"] == after


@pytest.mark.parametrize("place", ["tag.ideas.serfdom:0", "tag.ideas.cannons:9", "tag.", "tag.milestones.cannons:0"])
def test_there_is_no_editor_for_a_tag_that_cannot_exist(place):
    play = showing({"cannons": []})
    with pytest.raises(KeyError):
        RULES.editor(play.facts, play.game, place)


@pytest.mark.parametrize("cards", [{"no_such": []}, {"cannons": [9]}, {"cannons": [1, 1]}])
def test_a_stored_display_is_checked(cards):
    play = showing(cards)
    with pytest.raises(ValueError, match="cards on display"):
        RULES.validate(play.facts, play.game)


def test_a_scenario_gives_the_ideas_that_it_names_as_the_start_of_the_list():
    play = on_map("s1_04", 0)
    castile, france = (play.seat(realm).id for realm in ("castile", "france"))
    named = {"cabinet": set(), "cannons": {castile, france}, "glorious_arms": {france}, QUEST: {castile}}
    assert {idea: set(tags) for idea, tags in play.game.map.ideas.items()} == named
    play.start("display-tool")
    assert set(play.question.start) == named.keys() and "line_infantry" not in play.options  # Age III
    play.answer([*named, "serfdom"])
    assert "epic_victory" in play.options and "crusader_king" not in play.options
    play.answer(["epic_victory"])
    assert play.game.map.ideas_listed and play.game.map.ideas["glorious_arms"] == [france]


def offers_lists(play):
    return any(errand.start.procedure == "display-tool" for errand in RULES.errands(play.facts, play.game))


def test_a_new_age_keeps_only_researched_ideas_and_offers_the_lists_until_it_starts():
    play = showing({"cannons": [FRANCE], "serfdom": []}, {"crusader_king": []})
    play.game.active, play.game.age_round = None, 4
    assert not offers_lists(play)
    play.start("end-round").answer("age")
    state = play.game.map
    assert (state.ideas, state.milestones, state.ideas_listed) == ({"cannons": [FRANCE]}, {}, False)
    assert play.asking == "start-age" and offers_lists(play) and not offers_lists(play.proceed())
