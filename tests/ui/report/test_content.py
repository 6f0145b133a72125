import re
from contextlib import closing
from datetime import date
from random import Random

import pytest

from plancia.games import rules_of
from plancia.match.match import Match
from plancia.ui import i18n
from plancia.ui.report.content import Report, as_text
from tests.support import river


def report_of(log, scope):
    return Report.of(log, log.turns_in(scope))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Turn summary", "River of Gold", "BOT’s turn", "Before → after", "Then it is Marta’s turn"]),
        ("it", ["Riepilogo del turno", "Il Fiume d’Oro", "Turno del BOT", "Prima → dopo", "Prossimo turno: Marta"]),
    ],
)
def test_the_text_names_game_date_round_and_seat(log_of, language, expected):
    i18n.set_language(language)
    year = date.today().year
    words = as_text(report_of(log_of("round-3"), "last"))
    for phrase in [*expected, "Friday night", "Round 3"]:
        assert phrase in words
    assert re.search(rf"\d \w+ ({year}|{year + 1}), \d\d:\d\d", words)


@pytest.mark.parametrize(("language", "ending"), [("en", "Then it is your turn"), ("it", "Poi tocca a te")])
def test_a_person_without_a_name_is_told_that_it_is_their_turn(tmp_path, language, ending):
    i18n.set_language(language)
    game, random = river.seated(), Random(1)
    game.people[0].unnamed = True
    with closing(Match.create(tmp_path / "solo.plancia", rules_of("river"), game, seed=1)) as match:
        while match.scene().status.active != game.people[0].id:
            match.answer(match.outcome.question.random_answer(random))
        assert as_text(report_of(match.log, "last")).rstrip().endswith(ending)


def test_each_step_has_its_number_reason_and_rule(log_of):
    log = log_of("round-3")
    words = as_text(report_of(log, "last"))
    steps = log.turn(log.turn_count()).steps
    assert len(steps) >= 4  # three actions and a new roll
    for number, step in enumerate(steps, 1):
        event = step.event
        below = i18n.sentences(event.where + event.why)
        assert f"{number}. {i18n.say(event.text)}\n    {below} § {i18n.tr(event.rule)}\n" in words


def test_the_reasons_give_the_three_dice_that_the_bot_played(log_of):
    i18n.set_language("it")
    log = log_of("round-3")
    words = as_text(report_of(log, "last"))
    dice = log.turn(log.turn_count()).before.seats[0].dice
    for ordinal, die in zip(("primo", "secondo", "terzo"), dice, strict=True):
        assert f"Il {ordinal} dado è un {die}:" in words


def test_each_figure_of_a_bot_is_either_changed_or_unchanged(log_of):
    i18n.set_language("it")
    log = log_of("finished")
    for turn in report_of(log, "all").turns:
        if not turn.is_bot:
            continue
        words = as_text(Report.of(log, [turn.record.number]))
        before, after = turn.record.before.seats[0], turn.record.after.seats[0]
        for label, old, new in [
            ("Punti Vittoria", before.vp, after.vp),
            ("Riso", before.goods["rice"], after.goods["rice"]),
            ("Influenza, Regione 4", before.influence[4], after.influence[4]),
        ]:
            assert (f"{label}: {old} → {new}\n" in words) == (old != new)
            assert (f"{label} ({new})" in words.partition("Invariati:")[2]) == (old == new)


def test_what_a_bot_earns_in_another_turn_carries_its_name(log_of):
    turns = report_of(log_of("finished"), "all").turns
    labels = [change.label for turn in turns if not turn.is_bot for change in turn.changes]
    assert labels
    assert all(label.startswith("BOT · ") for label in labels)


def test_an_answer_that_the_app_gave_takes_no_number(log_of):
    turns = report_of(log_of("finished"), "all").turns
    assert any(step.number is None for turn in turns for step in turn.steps)
    for turn in turns:
        numbers = [step.number for step in turn.steps if step.number is not None]
        assert numbers == list(range(1, len(numbers) + 1))


def test_each_turn_says_what_follows(log_of):
    i18n.set_language("it")
    follows = [turn.then for turn in report_of(log_of("finished"), "all").turns]
    assert follows[2:5] == ["Prossimo turno: BOT", "Prossimo turno: Marta", "Prossimo turno: BOT"]
    assert follows[-2] == "A seguire: Conteggio finale"
    assert follows[-1].startswith("Vince ")


def test_an_unfinished_turn_says_so(log_of):
    assert as_text(report_of(log_of("mid-turn"), "last")).endswith("This turn is not over yet")


def test_a_game_that_has_only_just_begun_shows_its_setup(log_of):
    i18n.set_language("it")
    assert "Preparazione 1 di 3" in as_text(report_of(log_of("new"), "last"))


def test_names_stay_as_typed(log_of):
    assert "<b>Zoë</b> 100% {0} %1 & ../x’s turn" in as_text(report_of(log_of("odd-names"), "all"))
