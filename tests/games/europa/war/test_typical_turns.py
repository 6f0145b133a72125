"""Five typical turns: the prompts that the player answers, against the questions and rolls of the paper charts.

The bot is Castile as set up for 1444, with its own target charts, plus 4 Influence, an ally and a marriage, as after
a round or two. The app rolls and draws, but does not know the faces of the battle dice.
"""

import pytest

from plancia.engine.position import Frame, Position, Resume
from plancia.engine.questions import Proceed
from plancia.engine.runner import Runner
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond
from tests.support.europa import FACTS, Play, change, seated, with_deck

AS_PROPOSED = object()
TARGET = {f"targets.ask.{kind}": "npr" for kind in ("realm", "owner_of", "realms_in", "special")}

TURNS = {
    "event": (1, {}, {"event-4": False, "event-5": True, "event-6": True, "bot-effects": AS_PROPOSED}),
    "rebels": (
        4,
        {"rebels": 2, "unrest": 2, "army_on_map": True},
        {"invaders": "2", "link": "land", "losses": "1"},
    ),
    "focus": (16, {"focus_area": "warfare", "focus_cubes": 1}, {"convert-1": False, "focus-5": "5"}),
    "alliance": (
        7,
        {},
        {
            "neighbouring-ally": "other",
            "influence": "none",
            **TARGET,
            "diplomacy-13a": False,
            "diplomacy-14": True,
            "diplomacy-16": "room",
        },
    ),
    "war": (
        4,
        {},
        {
            "military-2b": "npr",
            "military-7": True,
            "next-door": "none",
            **TARGET,
            "strength": [3],
            "offensive-allies": [],
            "military-12": "0",
            "defenders": [],
            "military-13": "0",
            "military-22": "near",
            "neutral-areas": "0",
            "link": "land",
            "units-met": [3],
            "losses": "1",
        },
    ),
}
"""The card on top of the deck, what is special on the mat, and what the map would say."""


def measure(name, seed=1):
    """The prompts answered, without the key that starts the turn; the chart steps; and the game afterwards."""
    card, fields, table = TURNS[name]
    game = seated("pb")
    change(game, phase="actions", round=2, age_round=2, active=1)
    change(game.seats[1], influence=4, allies=[Bond()], marriages=[Bond()], **fields)
    runner = Runner(RULES, FACTS, seed)
    state = runner.opening(with_deck(Play(game), draw=[card]).game).state
    outcome = runner.run(Position(state, [Frame("turn")]), [Resume()])
    assert isinstance(outcome.question, Proceed)
    asked, steps, answer = [], 0, True
    while True:
        outcome = runner.run(outcome.position, [outcome.answer(answer)])
        steps += sum(outcome.chart_steps.values())
        key = outcome.question.text.key.removeprefix("europa.q.").removeprefix("europa.ask.")
        if key == "person":
            return asked, steps, runner.decode(outcome.position.state)
        answer = table[key]
        if answer is AS_PROPOSED:
            answer = [amount.start for amount in outcome.question.amounts]
        asked.append(key)


def test_each_script_plays_the_turn_that_it_is_named_after():
    event, rebels, focus, alliance, war = (measure(name)[2] for name in TURNS)
    assert (event.seats[1].event_taken, focus.seats[1].milestones, len(alliance.seats[1].allies)) == (True, 1, 2)
    assert [(game.battles[0].foe.kind, game.battles[0].result) for game in (rebels, war)] == [
        ("rebels", "won"),
        ("npr", "won"),
    ]


@pytest.mark.parametrize(
    ("name", "prompts", "steps"),
    [("event", 2, 12), ("rebels", 3, 9), ("focus", 2, 13), ("alliance", 6, 18), ("war", 12, 24)],
)
def test_the_figures_in_the_manual(name, prompts, steps):
    asked, walked, _ = measure(name)
    assert (len(asked), walked) == (prompts, steps), asked


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_five_turns_together_ask_at_most_half_even_with_the_key_that_starts_each(seed):
    turns = [measure(name, seed) for name in TURNS]
    assert sum(len(asked) + 1 for asked, _, _ in turns) <= sum(steps for _, steps, _ in turns) / 2
