"""The steps name every piece to move, and undo names every piece to put back."""

from xml.etree import ElementTree

import pytest

from plancia.bundle import bundled
from plancia.games.power import words
from plancia.games.power.facts import load_facts
from plancia.games.power.flow import event_deck
from plancia.games.power.model import events as event_cards
from plancia.ui import i18n
from plancia.ui.i18n import say
from tests.support.power import (
    BLUE,
    BONUS,
    COM,
    DEV,
    DIVISIONS,
    DOWN,
    GREEN,
    HR,
    OUTING,
    PEOPLE,
    RED,
    action,
    dept,
    event,
    main,
    meeting,
    opening,
    seated,
    stored,
    wander,
)

PLACES = ["chair", "board", "motivation", "card:chairman", *(f"card:{name}" for name in DIVISIONS)]
PLACES += [f"{kind}:{n}" for kind, count in {"office": 36, "head": 6, "counsel": 6}.items() for n in range(count)]
EMPLOYEES_BROUGHT = {"add": 1, "open-department": 1, "open-main": 1, "remove": -1, "close": -1, "close-to-board": -1}


@pytest.mark.parametrize("language", i18n.NATIVE_NAMES)
def test_every_message_with_a_count_reads_for_any_count(language):
    messages = ElementTree.parse(bundled("i18n", "power", f"rules_{language}.ts")).iter("message")
    counted = [message.get("id") for message in messages if "{n}" in "".join(message.itertext())]
    i18n.set_language(language)
    assert counted
    assert [(key, n) for key in counted for n in (0, 2) if str(n) not in i18n.tr(key, n=n)] == []


@pytest.mark.parametrize(("levels", "seed"), [(PEOPLE, 1), (("random",) * 5, 2), (("easy", "random", ""), 3)])
def test_every_changed_place_has_a_step_and_a_way_back(levels, seed):
    play = opening(levels, seed=seed)
    before = play.game
    for number, _ in enumerate(wander(play, seed, 350)):
        events = [event for _, event in play.outcome.events] if number else []
        changed = {p for p in PLACES if words.contents(before, p) != words.contents(play.game, p)}
        assert changed <= {mark for event in events for mark in event.marks}
        lines = [line.values for e in reversed(events) if e.back for line in e.back.values.get("places", [])]
        restored = {say(line["place"]): line["was"] for line in lines}
        for place in changed:
            assert restored[say(words.place_name(play.facts, place))] == words.pieces(before, place)
        signs = [(EMPLOYEES_BROUGHT.get(e.text.key.rpartition(".")[2]), e.text.values) for e in events]
        assert sum(sign * values["n"] for sign, values in signs if sign) == before.supply - play.game.supply
        before = play.game
    assert play.game.round > 2


def read(play):
    """The steps in English and in Italian, with plain spaces."""
    english = play.steps
    i18n.set_language("it")
    return [tuple(step.replace("\xa0", " ") for step in pair) for pair in zip(english, play.steps, strict=True)]


@pytest.mark.parametrize("language", i18n.NATIVE_NAMES)
def test_a_line_never_breaks_before_a_last_number(language):
    i18n.set_language(language)
    assert i18n.tr("power.move.track", colour="red", track="Shares", old=9, new=10).endswith("\xa010")
    assert i18n.tr("power.move.motivation", old=6, new=5).endswith("\xa05")
    assert i18n.tr("power.office", division="Legal", floor=1).endswith("\xa01")


def test_a_resignation_reads_in_both_languages():
    units = {HR[1]: dept(RED, 1), HR[2]: main(RED, 3)}
    play = action(units, heads={HR: RED}, board=[GREEN, BLUE, BLUE, BLUE]).click("resign", "board")
    assert read(play) == [
        ("Red resigns from Human Resources", "Red si dimette da Risorse umane"),
        (
            "Move the red head of Human Resources to the board",
            "Risorse umane: porta in consiglio il Capo Divisione rosso",
        ),
        (
            "Human Resources, office 1: move the red manager to the board, remove 1 employee",
            "Risorse umane, ufficio 1: porta il rosso in consiglio, togli 1 dipendente",
        ),
        ("Human Resources, office 2: remove 3 employees", "Risorse umane, ufficio 2: togli 3 dipendenti"),
        (
            "Remove the leftmost board member",
            "Togli dal consiglio il manager più a sinistra",
        ),
        ("Turn the Human Resources card face down", "Copri la carta Risorse umane"),
    ]
    assert [event.move for event in play.events] == [False, False, True, True, True, True]


def test_a_merger_reads_in_both_languages():
    play = action({DEV[1]: dept(RED, 2), HR[1]: dept(RED, 3)}).click("merge", HR[1])
    assert read(play) == [
        ("Red forms a main department in Human Resources", "Red crea un comparto in Risorse umane"),
        ("Move the red department", "Sposta l’ufficio rosso"),
        ("Human Resources, office 1: remove 2 employees", "Risorse umane, ufficio 1: togli 2 dipendenti"),
        ("Main departments: move red from 0 to 1", "Comparti: porta il rosso da 0 a 1"),
    ]


def test_money_reads_with_each_languages_separator():
    play = action(cash={RED: 1500}).click("buy", "main", DEV[1])
    assert ("Red: pay the bank 1,500,000", "Red: paga 1.500.000 alla banca") in read(play)


@pytest.mark.parametrize(
    ("blue", "reason"),
    [
        (main(BLUE, 0), "Most department heads there."),
        (dept(BLUE, 3), "Tied on department heads, but with more employees."),
        (dept(BLUE, 2), "Tied on department heads and employees, but with the highest office."),
    ],
)
def test_an_appointment_gives_the_reason_that_decided_it(blue, reason):
    assert f"head of Human Resources. {reason}" in meeting({HR[1]: blue, HR[2]: dept(RED, 2)}).log


def test_the_human_resources_card_is_credited_with_the_extra_employees_alone():
    play = action({DEV[1]: dept(RED, 3)}, heads={HR: RED}).click("found", COM[1], COM[1], DEV[1], "done")
    assert "remove 1 employee. The Human Resources card adds 1 employee to this action." in play.log


def test_a_bonus_lists_its_parts():
    play = event(BONUS, units={DEV[1]: dept(RED, 1)}, board=[RED])
    assert "Red: take 250,000 from the bank. 100,000 for departments and 150,000 for board members." in play.log


def test_whoever_orders_the_events_reads_what_the_named_ones_do():
    facts = load_facts()
    assert event_deck._explained(facts, [DOWN, OUTING]) is None
    hint = event_deck._explained(facts, [DOWN, "moron_card", "moron_card", "board_scandal"])
    assert say(hint).endswith("Communications 100,000 per opponent and Board Scandal ousts the chairman.")
    for language in i18n.NATIVE_NAMES:
        i18n.set_language(language)
        assert "power." not in say(event_deck._explained(facts, event_cards.deck(facts)))


def test_only_peoples_money_moves_on_the_table():
    play = event(BONUS, levels=("", "easy", ""), board=[RED, BLUE])
    assert [say(event.text) for event in play.events if event.move] == ["Red: take 150,000 from the bank"]


def test_undo_lists_the_pieces_money_and_markers_to_put_back(tmp_path):
    with stored(tmp_path / "game.plancia", seated()) as match:
        for value in [*[True] * 3, *map(str, range(9)), True]:
            match.answer(value)
        *drawn, bonus, meeting_card = [option.id for option in match.outcome.question.options]
        for value in ([bonus, *drawn, meeting_card], True, "buy", "shares:2"):
            match.answer(value)
        name = match.scene().status.seats[match.scene().latest.turn.seat].name
        *pieces, marker = map(say, match.undo())
        assert pieces == [
            f"Take back this payment: {name} pays the bank 250,000",
            f"Return {name}’s certificate for 2 shares",
        ]
        assert marker == i18n.tr("back.figure", name=name, figure="Shares", old=2, new=0)
        match.cancel()
        for value in ("found", str(COM[1]), "done", "done"):
            match.answer(value)
        assert list(map(say, match.undo())) == ["Set back: Communications, office\xa01 (empty)"]


@pytest.mark.parametrize("language", i18n.NATIVE_NAMES)
def test_no_field_is_a_question_since_a_correction_puts_a_colon_after_it(language):
    messages = ElementTree.parse(bundled("i18n", "power", f"rules_{language}.ts")).iter("message")
    labels = ["".join(message.itertext()) for message in messages if message.get("id").startswith("power.field.")]
    assert labels and not [label for label in labels if "?" in label]
