"""Random wars on the map, with any answer overruled and the map dropped at any question."""

from random import Random

import pytest

from plancia.engine.position import Doubt
from tests.support.europa_map import on_map
from tests.support.europa_war import add_rebels, at_war, put_army

NPRS = ("aragon", "burgundy", "granada", "morocco", "portugal", "scotland", "venice")


def random_war(random):
    play = on_map(active=random.choice(["castile", "england", "austria"]), seed=random.randrange(1000))
    play.app_rolls, play.physical_boards, play.game.turn_open = True, random.random() < 0.3, True
    realms, held = play.game.map.realms, play.reader.holdings
    own = realms[play.bot.id]
    for enemy in random.sample([realm for realm in (*realms, *NPRS) if realm != own], random.randrange(3)):
        if enemy not in play.reader.partners(own, "allies"):
            at_war(play, enemy)
    for bot in play.game.bots:
        if random.random() < 0.5:
            put_army(play, random.choice(held.adjacent_areas(own)), realms[bot.id], random.randint(1, 12))
    if random.random() < 0.3:
        add_rebels(play, **{random.choice(held.areas(own)): random.randint(1, 9)})
    return play


def overrule_any(play, random):
    """Goes back into the latest input, to any answer that the app gave itself."""
    if known := [event.known for event in play._outcome_events if event.known is not None]:
        play.game, play._position, given, *_ = play._before
        play._run(Doubt(random.choice(known)), *given)


@pytest.mark.parametrize("seed", range(60))
def test_a_turn_of_war_ends_in_a_valid_state_whatever_the_player_does(seed):
    random = Random(seed)
    play, drops = random_war(random), seed % 3 == 0
    start = random.choice(["military 1", "military 1", "defend 1", "declaration-tool", "battle-tool"])
    play.start(start) if start.endswith("tool") else play.at(start)
    for _ in range(150):  # each input validates the state
        if random.random() < 0.4:
            overrule_any(play, random)
        if play.done:
            break
        play.answer(play.question.random_answer(random))
        if drops and not play.done and random.random() < 0.4:
            drops = False
            play.interrupt("drop-map-tool").answer(True)
    assert play.done and all(battle.result for battle in play.game.battles)
    if play.game.map:
        assert all(battle.place for battle in play.game.battles)
        assert all(play.reader.other(war) for seat in play.seats for war in seat.wars)
