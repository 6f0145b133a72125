"""Queries and effects on a tracked map: what is asked of people, and how the mats follow."""

import pytest

from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa.map import ownership
from plancia.games.europa.map.figures import PersonFigure, figures_that_matter
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond, Claim
from plancia.ui.i18n import say
from tests.support.europa_map import on_map

FRANCE, CASTILE = 0, 1


@pytest.fixture
def run(monkeypatch):
    """Returns a function that runs `action(prompter)` as a procedure of Castile's."""

    def run(play, action):
        step = procedure("step")(lambda table, game: action(Prompter(table, game, CASTILE, "mat")))
        monkeypatch.setitem(RULES.procedures, step.id, step)
        return play.start(step)

    return run


def moves(play):
    return [say(event.text) for event in play.events if event.move]


def three_cubes_in_aragon(prompter):
    found = prompter.find(lambda reader, bot: Finding(reader.spread(["aragon"], 3)))
    prompter.place_cubes("influence", len(found.value), "europa.move.influence", at=found.value)


def test_a_persons_cubes_are_asked_once_and_then_fresh_until_they_act(run):
    play = run(on_map(), three_cubes_in_aragon)
    assert say(play.question.text) == "How many blue cubes are in Aragon?"
    assert play.options == ["0", "1", "2", "3"]  # Castile starts with 2 of the Area's 5
    play.answer(1)
    assert moves(play) == ["Put 2 yellow cubes in Aragon"]
    assert play.game.map.at("influence", "aragon") == {CASTILE: 4, FRANCE: 1} and play.bot.influence == 7
    assert run(play, three_cubes_in_aragon).done
    play.game.map.note_action(FRANCE)
    assert not run(play, three_cubes_in_aragon).done


def test_nothing_is_asked_of_a_person_who_has_not_acted(run):
    assert moves(run(on_map(acted=False), three_cubes_in_aragon)) == ["Put 3 yellow cubes in Aragon"]


def test_a_figure_that_is_read_but_cannot_change_the_answer_is_not_asked(run):
    def has_room_or_is_rich(reader, bot):
        return Finding(reader.room("aragon") > 0 or bot.tax > 5)

    assert run(on_map(), lambda prompter: prompter.judge(text("answer.yes"), has_room_or_is_rich)).done


def test_figures_that_matter_only_together_are_found():
    figures = [PersonFigure(0, "influence", area) for area in "abc"]

    def trial(values):
        total = sum(values.get(figure, 0) for figure in figures)
        return total > 7, {figure: range(6) for figure in figures if figure not in values}

    assert list(figures_that_matter(trial, {})) == [figures[1]]
    assert figures_that_matter(trial, {figures[0]: 0, figures[1]: 2}) == {}


def test_unrest_goes_on_the_worst_town_and_leaves_the_best(run):
    play = run(on_map(), lambda prompter: prompter.add_unrest(2))
    assert moves(play) == ["Put Unrest on Badajoz", "Put Unrest on Burgos"]
    run(play, lambda prompter: prompter.add_unrest(1, at=["sevilla"]))
    run(play, lambda prompter: prompter.calm(1))
    assert moves(play)[-1] == "Remove Unrest from Sevilla" and play.bot.unrest == 2


def test_a_count_that_changes_without_a_place_is_asked_for_on_the_map(run):
    play = run(on_map(), lambda prompter: prompter.remove("ships", 1, "europa.move.explore-10"))
    assert play.bot.ships == 2 and play.options == ["central_atlantic", "western_mediterranean", "proposed", "none"]
    play.answer("western_mediterranean")
    assert play.bot.ships == 1 and play.game.map.of("ships", CASTILE) == {"central_atlantic": 1}


def test_a_town_that_grows_without_a_place_is_asked_for_once(run):
    play = run(on_map(), lambda prompter: prompter.grow_town(where=())).answer("burgos")
    assert play.done and play.reader.holdings.tax["burgos"] == 2


def test_a_claim_a_bond_and_an_army_without_a_place_are_asked_for(run):
    def unplaced(prompter):
        prompter.bot.army_on_map = True
        prompter.bind("truces", Bond())
        prompter.bot.claims.append(Claim(2))

    play = run(on_map(), unplaced).answer("leon", "navarra", "aragon")
    assert (play.bot.army_place, play.bot.truces[0].realm, play.bot.claims[1].area) == ("Leon", "navarra", "aragon")


def test_a_settled_figure_that_changes_without_a_step_is_set_back(run):
    assert run(on_map(), lambda prompter: setattr(prompter.bot, "merchant", "")).bot.merchant == "Sevilla"


def test_a_choice_can_be_overruled_with_another_place(run):
    def sail(prompter):
        found = Finding(["gulf_of_lion"], others=("doggerbank",))
        choice = prompter.choose("sea", text("answer.yes"), lambda reader, bot: found)
        prompter.place_ship("europa.move.naval-6", *choice.why, at=choice.at)

    play = run(on_map(), sail)
    assert moves(play) == ["Put a yellow Ship in Gulf of Lion"]
    assert moves(play.overrule("answer.yes").answer("doggerbank")) == ["Put a yellow Ship in Doggerbank"]


def test_a_realm_without_a_province_loses_its_bonds_and_a_full_area_its_cubes(run):
    play = on_map(acted=False)
    portugal = play.reader.holdings.de_jure("portugal")
    run(play, lambda prompter: ownership.give_towns(prompter, portugal))
    assert {"Remove all cubes from Portugal", "Remove the red alliance from Lisboa"} <= set(moves(play))
    assert play.reader.partners("portugal", "marriages") == [] and play.game.map.at("influence", "portugal") == {}
    assert (play.bot.large, play.bot.small) == (4, 10)
