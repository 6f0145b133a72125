"""Replacing an eliminated bot."""

import pytest

from plancia.games.europa.state import Bond, Claim
from tests.games.europa.war.fronts import at_war
from tests.support.europa import BOT, position

IDEAS = {"administrative": 1, "diplomatic": 0, "military": 2}
VENICE = {"successor": "venice", "successor-towns": [1, 6, 2], "removals": []}


def replaced(play, **answers):
    play.start("replacement-tool").script({**answers, **VENICE})
    assert play.done, play.asking
    return play


def test_the_new_bot_has_3_units_and_inherits_prestige_ideas_and_milestones():
    old = {"army": 0, "unrest": 2, "influence": 4, "claims": [Claim(1)], "allies": [Bond()]}
    play = replaced(position(prestige=17, ideas=IDEAS, milestones=2, level="hard", **old))
    assert play.mat("key army large small manpower") == ("venice", 3, 1, 6, 4)
    assert play.mat("prestige ideas milestones level") == (17, IDEAS, 2, 2)
    assert (play.mat("unrest influence claims allies"), len(play.bot.deck.draw)) == ((0, 0, [], []), 24)


def test_the_checklist_covers_its_tokens_and_its_events():
    assert replaced(position()).steps[:6] == [
        "clear-tokens",
        "successor",
        "successor-mat",
        "events.own",
        "events.generic",
        "events.keep",
    ]


def test_a_realm_may_be_named_freely():
    play = position().start("replacement-tool")
    play.script({"successor": "other", "name.realm": " Savoia ", "successor-towns": [0, 2, 0]})
    play.script({"successor-religion": "protestant", "successor-hre": True, "removals": []})
    assert play.mat("name chart manpower religion hre_member") == ("Savoia", "", 3, "protestant", True)


@pytest.mark.parametrize("name", ["France", "francia", " FRANCE "])
def test_the_name_of_a_seated_realm_is_refused_in_either_language(name):
    play = position("bpp").start("replacement-tool").script({"successor": "other", "name.realm": name})
    assert (play.asking, play.question.hint.key) == ("name.realm", "europa.hint.name-taken")
    assert play.answer("Savoia").asking == "successor-towns"


def test_a_realm_whose_name_a_seat_has_taken_is_not_offered():
    play = position()
    play.seats[1].name = "Venezia"
    assert "venice" not in play.start("replacement-tool").options


@pytest.mark.parametrize("answers", [{"successor": "bohemia"}, {"successor": "other", "name.realm": "Ulma"}])
def test_bohemia_and_ulm_come_in_as_members_of_the_hre(answers):
    play = position().start("replacement-tool").script({**answers, "successor-towns": [0, 2, 0], "removals": []})
    assert (play.bot.key in ("bohemia", "ulm"), play.mat("name hre_member")) == (True, ("", True))


def test_its_wars_and_offices_end():
    play = at_war(1, "bb", taken=(0, 1), lost=(1, 0), emperor=BOT, foe={"allies": [Bond(active=True)]})
    play.game.curia.controller = BOT
    replaced(play, **{"which-bot": BOT})
    assert play.mat("wars occupied large allies", 1) == ([], 0, 3, [Bond()])
    assert (play.game.emperor, play.game.curia.controller) == (None, None)


@pytest.mark.parametrize(("small", "asks"), [(0, "eliminated"), (1, None)])
def test_a_bot_without_towns_is_offered_for_replacement(small, asks):
    assert position(large=0, small=small).start("check-eliminated", BOT).asking == asks
