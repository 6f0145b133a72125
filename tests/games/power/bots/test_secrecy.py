"""A bot knows only what its seat may see, and the same seed gives the same choice."""

import os
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from plancia.games.power.bots import decisions, sampling
from plancia.games.power.facts import BONUS, LEVELS, MEETING
from plancia.games.power.model import events, secrets
from plancia.games.power.state import Offer
from tests.games.power.bots.positions import FACTS, bot, built, every_decision, reached


def with_other_secrets(game):
    changed = game.copy()
    first, second = (seat for seat in changed.seats if seat.id != game.active)
    first.enemy, second.enemy = second.enemy, first.enemy
    first.competences, second.competences = second.competences, first.competences
    first.cash, second.cash = first.cash + 3000, 0
    changed.stack = (MEETING,) if len(game.stack) > 1 else ("moron_card", MEETING)
    changed.offers = tuple(
        offer if game.active in (offer.briber, offer.target) else replace(offer, amount=offer.amount + 500)
        for offer in game.offers
    )
    return changed


@pytest.mark.parametrize("level", LEVELS)
def test_the_secrets_of_other_seats_change_no_decision(level):
    asked = set()
    for seed in range(3):
        game = reached(level, seed, 10 + 7 * seed)
        game.stacked_by = (game.active + 1) % 3
        game.offers += (Offer(game.stacked_by, (game.active + 2) % 3, "accounting", 100, True),)
        said = every_decision(game, seed)
        assert every_decision(with_other_secrets(game), seed) == said
        asked |= said.keys()
    assert len(asked) == 9


def test_a_seed_gives_the_same_choices_whatever_the_hash_order():
    script = (
        "from tests.games.power.bots.positions import *\n"
        "print([every_decision(reached(level, 5, 14)) for level in (*THINKING, 'random')])"
    )
    path = {"PYTHONPATH": os.pathsep.join(sys.path)}
    said = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | path | {"PYTHONHASHSEED": hashing})
        for hashing in ("1", "2")
    }
    assert len(said) == 1


def test_thinking_leaves_the_view_as_it_was():
    game = reached("hard", 2, 12)
    asked = bot(game, game.active)
    decisions.action(asked, lambda: False)
    decisions.event_order(asked, events.deck(FACTS)[:6])
    assert asked.view == secrets.view(game, game.active)


def test_a_search_ends_at_the_first_sign_of_a_stop():
    game, polls = reached("hard", 2, 12), []
    decisions.action(bot(game, game.active), lambda: polls.append(True) or len(polls) >= 3)
    assert len(polls) == 3


def test_a_sample_agrees_with_what_the_seat_knows():
    game = built("hard", cash=700)
    game.revealed = ("board_scandal", "motivation_down_1")
    game.seats[1].reckoned = 500
    game.offers = (Offer(0, 1, "accounting", 300, True), Offer(0, 2, "chairman", 900, False))
    for seed in range(30):
        guess = sampling.sample(FACTS, secrets.view(game, 0), Random(seed))
        assert guess.seats[0] == game.seats[0]
        assert [seat.cash for seat in guess.seats] == [700, 800, 0]
        assert sorted(seat.enemy for seat in guess.seats) == [0, 1, 2]
        assert len({seat.competences for seat in guess.seats}) == 3
        stack = game.revealed + guess.stack
        assert stack.index("directors_meeting") >= max(4, stack.index("bonus_payment") + 1)
        assert "board_scandal" not in guess.stack


def test_a_seat_remembers_the_events_that_it_ordered():
    game = built("hard")
    game.revealed, game.stack, game.stacked_by = (), ("birthday", BONUS, "moron_card", "summer_party", MEETING), 0
    assert sampling.sample(FACTS, secrets.view(game, 0), Random(1)).stack == game.stack
