"""The record and the rematch of a game whose players or settings changed on the way."""

from contextlib import closing
from random import Random

import pytest

from plancia.games import GAMES, rules_of
from plancia.match.log import check
from plancia.match.match import Match
from plancia.match.record import player_records
from plancia.match.rematch import create_rematch
from plancia.match.results import read_results
from plancia.storage import library
from tests.support import power, river
from tests.support.finished_games import finished, play_out
from tests.support.random_games import QuickPlayer, random_table

SHORT = power.edited(victory={"points": 3, "green": (7, 6, 2, 4)})


def after_takeover(state, procedure, *answers, game, facts=None):
    """Stores a finished game in which a seat changed hands at the first chance."""
    path = library.new_game_path(game)
    with closing(Match.create(path, rules_of(game), state, seed=1, facts=facts)) as match:
        player = QuickPlayer(match, 1)
        while not (offered := [each for each in match.scene().errands if each.start.procedure == procedure]):
            player.answer()
        match.start(offered[0])
        for answer in answers:
            match.answer(answer)
        play_out(match)
    return path


def rematch_of(path):
    """The state before its setup."""
    with closing(Match.open(path)) as old:
        create_rematch(old.log, target := library.new_game_path(old.file.game))
    assert check(target) == 1
    with closing(Match.open(target)) as new:
        return new.log.checked(new.file.checkpoint(0).position.state)


def recorded():
    players = player_records(read_results(library.saved_games()).games)
    return {player.level or player.seat.name for player in players}


def test_a_newcomer_has_the_result_of_their_seat_and_plays_the_rematch_after_the_bot():
    path = after_takeover(table := river.seated(2, 1), "person-takes-over", "0", "Zoë", game="river")
    assert recorded() == {"Zoë", "BOT B", "Anna"}
    clans = [seat.clan for seat in table.seats]
    assert [(seat.name, seat.bot, seat.clan, seat.vp) for seat in rematch_of(path).seats] == [
        ("BOT B", True, clans[1], 0),
        ("Zoë", False, clans[0], 0),
        ("Anna", False, clans[2], 0),
    ]


def test_a_bot_has_the_result_of_a_person_who_left_and_their_seat_in_the_rematch():
    table = power.seated(("", "", "random"), SHORT)
    path = after_takeover(table, "bot-takes-over", "0", "easy", game="power", facts=SHORT)
    assert recorded() == {"easy", "Blue", "random"}
    assert [(seat.colour, seat.level) for seat in rematch_of(path).seats] == [
        ("red", "easy"),
        ("blue", ""),
        ("green", "random"),
    ]


def test_the_only_person_has_their_seat_back_in_the_rematch():
    table = power.seated(("", "random", "random"), SHORT)
    path = after_takeover(table, "bot-takes-over", "easy", game="power", facts=SHORT)
    assert recorded() == {"easy", "random"}
    assert rematch_of(path) == table


@pytest.mark.parametrize(("game", "place"), [("river", "settings"), ("europa", "options"), ("power", "settings")])
def test_a_rematch_keeps_the_settings_as_they_were_changed(game, place):
    with closing(Match.open(path := finished(game))) as match:
        match.undo()
        before, random = match.scene().latest.after.options, Random(1)
        while (changed := match.scene().latest.after.options) == before:
            match.correct(place, [field.question.random_answer(random) for field in match.editors()[place].fields()])
    assert rematch_of(path).options == changed


def test_a_rematch_keeps_a_realms_corrected_level():
    with closing(Match.open(path := finished("europa"))) as match:
        match.undo()
        match.correct("level:0", ["3"])
    assert rematch_of(path).seats[0].level == 3


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_never_changed_is_set_up_as_it_was(game, seed):
    rules, (facts, opening), (_, same) = rules_of(game), *(random_table(game, Random(seed)) for _ in range(2))
    assert rules.rematch_of(facts or rules.load_facts(), same, same) == opening
