"""A reason says what the choice really does, and is the same whatever the bot's own secrets."""

from random import Random

import pytest

from plancia.games.power import words
from plancia.games.power.bots import reasons
from plancia.games.power.bots.random_bot import RandomBot
from plancia.games.power.facts import MEETING, TRACKS
from plancia.games.power.model import company, meeting, moves, secrets
from plancia.games.power.state import Card
from plancia.ui import i18n
from tests.games.power.bots.positions import FACTS, built, every_decision, reached


def random_actions():
    for seed in range(60):
        game = reached("easy", seed, seed + 20 * (seed % 3))
        chooser = RandomBot(FACTS, game, game.active, Random(seed))
        yield from ((game, chooser.action()) for _ in range(10))


def reason_for(game, move):
    return reasons.for_action(FACTS, secrets.view(game, game.active), game.active, move)


def holds(reason, before, move):
    seat, after, values = before.active, before.copy(), reason.values
    if isinstance(move, moves.Bribe):
        after.seats[seat].tracks[3] += 1
    else:
        move.apply(FACTS, after, seat)
    was, now = before.seats[seat], after.seats[seat]
    (old_chair, old_heads), (chair, heads) = meeting.forecast(FACTS, before), meeting.forecast(FACTS, after)
    spread = [sum(map(bool, each.counsels)) for each in (was, now)]
    track = [words.competence(name) for name in TRACKS].index(values["track"]) if "track" in values else 0
    old, new, green = was.tracks[track], now.tracks[track], FACTS.victory.green[track]
    won = [words.division(FACTS, d) for d in range(6) if heads[d] == seat and old_heads[d] != seat]
    departments = sum(unit.owner == seat and not unit.main for unit in after.units.values())
    named = isinstance(move, moves.Bribe) and values.get("card") == words.card(move.card)
    return {
        "green": old < green <= new,
        "track.nearer": old < new == green - values.get("n", 0),
        "track.further": old < new == values.get("level"),
        "counsel.point": spread == [2, 3],
        "counsel.spread": spread[0] < spread[1] == values.get("n"),
        "counsel.more": sum(was.counsels) < sum(now.counsels) == values.get("n"),
        "chair": chair == seat != old_chair,
        "divisions": won == values.get("divisions"),
        "members": after.board.count(seat) == values.get("n"),
        "staff": company.staff_of(before, seat) < company.staff_of(after, seat) == values.get("n"),
        "departments": departments == values.get("n"),
        "regroups": isinstance(move, moves.Relocate),
        "offer.first": named,
        "offer.face-down": named and before.cards[move.card].face_down,
    }[reason.key.removeprefix("motive.")]


def test_the_reason_for_an_action_is_true():
    keys = set()
    for game, move in random_actions():
        reason = reason_for(game, move)
        assert holds(reason, game, move), (reason, move)
        keys.add(reason.key)
    assert len(keys) >= 12


def test_a_reason_does_not_depend_on_the_bots_own_secrets():
    for game, move in random_actions():
        changed = game.copy()
        me = changed.seats[game.active]
        me.enemy, me.competences, me.cash = (me.enemy + 1) % 3, ("counsel", "shares", "influence"), me.cash + 5000
        changed.stack, changed.stacked_by = (MEETING,), me.id
        same = moves.Bribe(move.card, move.amount + 350) if isinstance(move, moves.Bribe) else move
        assert reason_for(changed, same) == reason_for(game, move)


def test_an_archenemy_point_goes_unmentioned():
    game = built("hard", cash=100)
    game.seats[0].tracks = [1, 0, 0, 1]
    assert i18n.say(reason_for(game, moves.BuyShares(1))) == "It brings Shares to 17 points short of the green zone."


def test_the_other_decisions_say_what_they_do():
    game = built("hard", [(18, 1, 1), (19, 0, 1), (0, 1, 3), (6, 1, 1), (7, 1, 2)])
    game.cards["chairman"] = Card(0, bribed=True)
    game.seats[0].tracks, game.seats[0].counsels = [0, 0, 3, 8], [1, 1, 0, 0, 0, 0]
    said = [
        reasons.for_penalty(FACTS, game, 18),
        reasons.for_penalty(FACTS, game, 6),
        reasons.for_penalty(FACTS, game, 0),
        reasons.for_placement(FACTS, game, 0, 20),
        reasons.for_placement(FACTS, game, 0, 8),
        reasons.for_placement(FACTS, game, 0, None),
        reasons.for_chairman_card(FACTS, game, 0, 30),
        reasons.for_ousted(FACTS, game, 0, 3, to_board=False),
        reasons.for_ousted(FACTS, game, 0, 0, to_board=False),
        reasons.for_answer(FACTS, game, 0, "chairman", accepted=True),
    ]
    assert [i18n.say(reason) for reason in said] == [
        "blue would no longer win Accounting at the meeting.",
        "It closes one of blue’s departments.",
        "It weakens blue in Development.",
        "It would now win Accounting at the meeting.",
        "It strengthens its hand in Human Resources.",
        "It would now win the chair at the meeting.",
        "It brings Main departments into the green zone.",
        "Its counsels now earn it a victory point.",
        "It now has 3 counsels.",
        "It brings Corruption into the green zone.",
    ]


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_reason_is_one_finished_line(language):
    i18n.set_language(language)
    said = [
        reason for seed in range(12) for _, reason in every_decision(reached("easy", seed, 4 * seed), seed).values()
    ]
    for line in map(i18n.say, filter(None, said)):
        assert line.endswith(".") and not {"{", "\n"} & set(line) and len(line) < 100
