"""Sieges and Phase 3 from random wars, with any answer overruled and the map dropped at any question."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from plancia.games.europa.map.warfare import fronts
from tests.games.europa.map.wars import FRANCE, at_war, restless
from tests.support.europa_map import on_map

REALMS = ("france", "castile", "england", "austria", "aragon", "burgundy", "granada", "portugal", "bohemia", "scotland")


def random_wars(random):
    play = on_map(active=random.choice(REALMS[1:4]))
    play.app_rolls, play.physical_boards = True, random.random() < 0.3

    def some_of(realm):
        owned = play.reader.holdings.owned(realm)
        return random.sample(owned, random.randint(0, min(4, len(owned))))

    for _ in range(random.randint(1, 4)):
        realm, enemy = random.choice(REALMS[:4]), random.choice(REALMS)
        if enemy != realm and enemy not in play.reader.partners(realm, "wars"):
            lost = some_of(realm) if play.seat(enemy) else ()
            at_war(realm, enemy, taken=some_of(enemy), lost=lost, play=play)
    areas = play.reader.holdings.town_areas(play.reader.realm_of(play.bot))
    rebels = {area: random.randint(1, 4) for area in random.sample(areas, 2)}
    restless(play, *some_of(play.reader.realm_of(play.bot)), rebels=rebels, army_in=random.choice(("", *areas)))
    for bot in play.game.bots:
        bot.army = random.randint(bot.army_on_map, bot.manpower)
    return play


def play_on(play, random, *, drops=False):
    while play.question:
        if play.overrulable and random.random() < 0.3:
            play.overrule(random.choice(play.overrulable))
        if drops and play.game.map and random.random() < 0.3:
            play.interrupt("drop-map-tool").answer(True)
        if play.question:
            play.answer(play.question.random_answer(random))


@given(st.integers(0, 100_000))
def test_every_province_keeps_an_owner_and_only_enemies_and_rebels_occupy(seed):
    random = Random(seed)
    play = random_wars(random)
    owned = {province for province, owner in play.reader.holdings.owner.items() if owner}
    play_on(play.at("siege 1"), random)
    play_on(play.start("person-besieges", FRANCE), random)
    play.game.phase = "peace"
    play_on(play.start("phase-3"), random)
    held, state = play.reader.holdings, play.game.map
    assert {province for province, owner in held.owner.items() if owner} == owned
    assert fronts.unlawful_occupations(play.reader) == []
    assert all(set(state.of("unrest", bot.id)) <= set(held.towns(state.realms[bot.id])) for bot in play.game.bots)
    assert not {"map.ask.where-put", "map.ask.where-taken"} & set(play.asked)


@given(st.integers(0, 100_000))
def test_phase_3_plays_on_when_the_map_is_dropped_at_any_question(seed):
    random = Random(seed)
    play = random_wars(random)
    play.game.phase = "peace"
    play_on(play.start("phase-3"), random, drops=True)
    assert not any(war.negotiating for bot in play.game.bots for war in bot.wars)
