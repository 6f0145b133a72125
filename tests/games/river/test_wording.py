"""What the steps and hints say, and to whom."""

import re
from random import Random

import pytest

from plancia.engine.seats import seat_letters
from plancia.games.river.rules import RULES
from plancia.ui import i18n
from plancia.ui.i18n import say, sentences
from tests.support.river import ANNA, BOT, FACTS, opening, played_out, position

EMPEROR, LAST_TURNS = "The Emperor has just visited", "The last turns have begun"


def told(play, step):
    return [event for event, key in zip(play.events, play.steps, strict=True) if key == step]


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (["BOT", "Marta"], "BM"),
        (["BOT", "Bruno"], "BR"),
        (["BOT A", "BOT B", "Anna", "Alessandro"], "ABNL"),
        (["Anna", "Bot A", "Bot B"], "NAB"),
        (["BOT", "Bruno", "Rita"], "BUR"),
        (["BOT", "Anna Rossi", "Anna Verdi"], "BAV"),
        (["BOT", "Player 1", "Player 2"], "B12"),
        (["BOT", "b", "?", "??"], "BA?C"),
    ],
)
def test_no_two_seats_share_a_letter(names, letters):
    assert seat_letters(names) == list(letters)


@pytest.mark.parametrize(("stacks", "news"), [((1, 9), EMPEROR), ((0, 1), LAST_TURNS)])
def test_the_hint_announces_a_change_of_era_until_the_next_turn_is_played(stacks, news):
    play = position(active=ANNA, stacks=stacks)
    assert news not in say(play.question.hint)
    assert say(play.answer("shore:30", "1").question.hint).startswith(news)
    assert news not in say(play.answer(True).question.hint)


def test_news_of_a_bots_turn_outlasts_its_typed_dice():
    play = position(build=5, stacks=(1, 9), app_rolls=False).bot_turn(tile=2)
    assert EMPEROR in say(play.question.hint)
    assert EMPEROR in say(play.answer([1, 1, 1]).question.hint)


def test_an_end_that_is_put_off_is_no_longer_announced():
    play = position(build=5, stacks=(0, 1)).bot_turn(tile=2)
    assert LAST_TURNS in say(play.question.hint)
    assert LAST_TURNS not in say(play.correct("row", [0, 2], [3, 1]).question.hint)


def test_owner_rewards_name_each_owners_buildings():
    play = position(active=ANNA, buildings={2: (5, BOT, BOT), 1: (7, ANNA)}, person_ships=(2, 14)).answer("space:1")
    [given], [_, collected] = told(play, "give"), told(play, "collect")
    assert "Port in Region 1, with two markers: twice " in sentences(given.why)
    assert "Market in Region 1: " in sentences(collected.why)
    assert "Market" not in sentences(given.why)


def test_the_emperors_payout_names_the_buildings():
    play = position(active=ANNA, stacks=(1, 9), buildings={2: (5, BOT), 24: (20, BOT)}).answer("shore:30", "1")
    assert re.search("Emperor.* Port in Region 1: .* Shrine in Region 5: ", sentences(told(play, "give")[0].why))


def test_ships_are_placed_by_count_and_region():
    play = opening(app_rolls=False).answer(True, True)
    assert "Type the two digits or click the faces" in say(play.question.hint)
    assert "the blue ships on spaces 4 (Region 2) and 14 (Region 6)" in play.answer([3, 6]).log


def test_water_and_earth_are_offered_only_as_a_missed_move():
    play = position(active=ANNA, masteries=["water", "earth", "air"])
    assert set(play.errands) == {"Air", "Add a missed move", "A bot takes over…"}
    assert play.missed("mastery").options == ["water", "earth", "air"]


def test_typed_dice_are_a_fact_and_the_apps_an_instruction():
    play = position(app_rolls=False).bot_turn()
    assert "Type the three digits or click the faces" in say(play.question.hint)
    typed, rolled = play.answer([5, 2, 3]).events[-1], position().bot_turn().events[-1]
    assert (say(typed.text), typed.move) == ("BOT’s dice show 5, 2 and 3, from the top", False)
    assert say(rolled.text).startswith("Set BOT’s dice") and rolled.move


def test_a_player_who_deals_is_told_to_place_only_what_was_not_reported():
    play = opening(app_lays_out=False).answer(["air", "void", "earth"], "49", "47", "45", "46", "41", "42", True)
    play.answer("space:7", "space:9")
    facts = [step for step, event in zip(play.steps, play.events, strict=True) if not event.move]
    assert facts == ["masteries-laid", "markets-laid", "starting-tiles-laid", "launched"]
    assert [event.move for event in told(play, "tile-left")] == [True] * 3


def test_corrected_totals_say_that_they_replace_the_earlier_ones():
    play = played_out().count(vp=30)
    assert "recount" not in play.steps
    assert play.correct("vp:0", [90]).steps[-4:] == ["recount", "score", "score", "river.winner"]


def test_italian_gives_a_bot_its_article():
    i18n.set_language("it")
    play = position(bots=2, masteries=["courts"], influence={1: 11}).bot_turn()
    assert "il BOT A non riceve" in play.log
    assert "Fai avanzare di 1 spazio la barca blu più arretrata" in play.log
    assert "Vince il BOT B" in played_out(bots=2).correct("vp:1", [50]).count().log


@pytest.mark.parametrize("language", i18n.NATIVE_NAMES)
@pytest.mark.parametrize("unnamed", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_every_sentence_has_its_form_for_a_bot_and_for_you(language, unnamed, seed):
    play, random = opening(seed=seed, app_lays_out=seed % 2 == 0), Random(seed)
    play.anna.unnamed = unnamed
    texts = []
    while question := play.question:
        texts += [question.text, question.topic, question.hint, RULES.status(FACTS, play.game).doing]
        texts += [errand.heading for errand in play.errands.values()]
        if play.asking == "person" and random.random() < 0.3:
            play.start(random.choice(list(play.errands)))
        else:
            play.answer(question.random_answer(random))
    for event in play.events:
        if event.text.key != "river.step.order":
            texts += [event.text, event.back, *event.why]
    i18n.set_language(language)
    faults = r"\{|river\.\w" + ("|Anna" if unnamed else "")
    assert [said for said in map(say, filter(None, texts)) if re.search(faults, said)] == []


def test_a_person_who_is_given_a_name_is_called_by_it():
    play = position(active=ANNA)
    play.anna.unnamed = True
    assert (say(play.question.topic), say(play.question.text)) == ("Your turn", "What did you do?")
    assert say(play.correct("name:1", "Ugo").question.text) == "What did Ugo do?"
