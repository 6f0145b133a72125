"""A position that could not be played on is refused on opening, and none that play can reach is."""

from contextlib import closing
from importlib import import_module
from typing import Literal, get_origin

import pytest
from hypothesis import Phase, given, settings

from plancia.engine.agenda import range_of, signature_of
from plancia.engine.position import Frame
from plancia.engine.table import RuleError
from plancia.games import rules_of
from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage.format import RefusedFile
from tests.support.damage import rewrite, sample
from tests.support.properties import SEEDS
from tests.support.random_games import play_at_random
from tests.support.tables import ON_MAP


def test_every_parameter_of_every_procedure_has_a_range(game):
    rules = rules_of(game)
    facts = rules.load_facts()
    ranges = import_module(f"plancia.games.{game}.validation").argument_ranges(facts, rules.bot_game(facts, 3))
    unchecked = [
        f"{procedure.id}.{name}"
        for procedure in rules.procedures.values()
        for name, parameter in signature_of(procedure.run).parameters.items()
        if parameter.annotation is not bool
        and get_origin(parameter.annotation) is not Literal
        and range_of(ranges, procedure.id, name) is None
    ]
    assert unchecked == [], "add them to argument_ranges in the game's validation.py"


@settings(max_examples=4, phases=[Phase.generate])  # a smaller seed is no simpler a game
@given(seed=SEEDS)
def test_no_position_of_a_game_with_corrections_errands_and_undos_is_refused(game, tmp_path_factory, seed):
    path = play_at_random(game, seed, tmp_path_factory.mktemp(game) / "game.plancia", 250)
    assert check(path) > 10


def test_nor_is_any_of_such_a_game_on_europas_map(tmp_path):
    assert check(play_at_random(ON_MAP, 4, tmp_path / "game.plancia", 150)) > 10


def waits_for(procedure):
    """Whether that procedure is on the agenda below the open one, which is all that opening runs."""
    return lambda match: any(frame.procedure == procedure for frame in match.outcome.position.agenda[:-1])


def arguments(procedure, *values):
    def change(position):
        next(frame for frame in position["agenda"] if frame["procedure"] == procedure)["arguments"] = values

    return change


def state(**fields):
    return lambda position: position["state"].update(fields)


def assert_refused(path):
    for read in (Match.open, check):
        with pytest.raises(RefusedFile) as refusal:
            read(path)
        assert refusal.value.text.key == "file.damaged"


def change_position(path, change):
    with closing(Match.open(path)) as match:
        cursor = match.file.cursor
    rewrite(path, "checkpoints", cursor, lambda record: change(record["position"]))
    return path


DAMAGE = {
    "a seat that is not there": ("river", "claim-masteries", arguments("claim-masteries", 7)),
    "a seat counted from the end": ("river", "claim-masteries", arguments("claim-masteries", -1)),
    "no seat": ("river", "claim-masteries", arguments("claim-masteries", None)),
    "an argument too few": ("river", "claim-masteries", arguments("claim-masteries")),
    "an argument too many": ("river", "close-turn", arguments("close-turn", 0)),
    "a river round below zero": ("river", "close-turn", state(round=-1)),
    "another BOT in mid-turn": ("river", "bot-sail", lambda p: state(active=(p["state"]["active"] + 1) % 3)(p)),
    "a turn that never closes": ("river", "close-turn", lambda position: position["agenda"].pop(0)),
    "a turn of the log that is long over": ("river", "close-turn", lambda position: position.update(turn=1)),
    "an interruption that cannot be dropped": (
        "river",
        "close-turn",
        lambda p: p["state"]["seats"][2].update(bot=False) or p["agenda"].append({"procedure": "missed-move"}),
    ),
    "a turn for nobody": ("power", "give-turn", arguments("give-turn", 3)),
    "a word for a seat": ("power", "give-turn", arguments("give-turn", "x")),
    "a power round below zero": ("power", "give-turn", state(round=-1)),
    "a turn that can be dropped": ("power", "give-turn", lambda p: p["agenda"][-1].update(errand=True)),
    "an unknown phase": ("europa", "close-turn", arguments("phase", "x")),
    "nobody active in mid-turn": ("europa", "close-turn", state(active=None)),
    "an unknown step of a chart": ("europa", "chart-step", arguments("chart-step", 0, "x")),
    "a europa round below zero": ("europa", "close-turn", state(round=-1)),
}


@pytest.mark.parametrize(("game", "waiting", "change"), DAMAGE.values(), ids=DAMAGE)
def test_a_position_that_could_not_be_played_on_is_refused_on_opening(stored, game, waiting, change):
    path = stored(waits_for(waiting), app_rolls=game != "river")  # River's BOTs alone stop only for real cards
    assert_refused(change_position(path, change))


@pytest.mark.parametrize("cards", [[], [[]], [["influence", "shares", "x"]], [["shares", "shares", "counsel"]]])
def test_competence_cards_that_cannot_be_dealt_are_refused_on_opening(tmp_path, cards):
    path = sample("power", tmp_path)
    rewrite(path, "game", 1, lambda record: record["facts"].update(competence_cards=cards))
    assert_refused(path)


def test_a_bot_card_that_discards_from_no_deck_is_refused_on_opening(tmp_path):
    path = sample("europa", tmp_path)
    rewrite(path, "game", 1, lambda record: record["facts"]["cards"][1].update(discard="x"))
    assert_refused(path)


def test_a_mastery_that_needs_nothing_is_refused_on_opening(tmp_path):
    path = sample("river", tmp_path)
    rewrite(path, "game", 1, lambda record: record["facts"]["masteries"][3].update(count=0))
    assert_refused(path)


def test_a_river_whose_regions_are_out_of_order_is_refused_on_opening(tmp_path):
    path = sample("river", tmp_path)
    rewrite(path, "game", 1, lambda record: record["facts"]["shores"][14].update(region=5))
    assert_refused(path)


def test_a_rule_cannot_store_an_agenda_that_would_be_refused(tmp_path, monkeypatch):
    path = sample("river", tmp_path)
    with closing(Match.open(path)) as match:
        run, last = match._run, match.file.last

        def with_a_stray_frame(base, inputs):
            outcome = run(base, inputs)
            outcome.position.agenda.append(Frame("claim-masteries", (7,)))
            return outcome

        monkeypatch.setattr(match, "_run", with_a_stray_frame)
        with pytest.raises(RuleError):
            match.set_roller(not match.outcome.position.app_rolls)
    assert check(path) == last


@pytest.mark.parametrize("game", ["europa"])
def test_overruling_goes_back_a_step_if_the_stored_inputs_no_longer_fit(stored):
    def known_answers(match):
        steps = match.file.steps_between(match.file.cursor - 1, match.file.cursor)
        return [step for step in steps if step.event.known is not None]

    path = stored(known_answers)
    with closing(Match.open(path)) as match:
        cursor, step = match.file.cursor, known_answers(match)[0]
    unknown_editor = {"kind": "correct", "place": "gone", "values": []}
    rewrite(path, "checkpoints", cursor, lambda record: record.update(inputs=[unknown_editor]))
    with closing(Match.open(path)) as match:
        match.overrule(step)
        assert match.file.cursor == cursor - 1
