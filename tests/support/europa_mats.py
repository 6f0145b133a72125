"""Stored games of Europa for looking at: ordinary ones, and ones with every figure at its limit."""

from contextlib import closing
from random import Random

from msgspec import structs

from plancia.games import rules_of
from plancia.games.europa import setup
from plancia.games.europa.facts import AGES, COLOURS, IDEA_TYPES, load_facts
from plancia.games.europa.state import Bond, Claim, Curia, Options
from plancia.games.europa.targets.library import load_bundled
from plancia.match.match import Match

REALMS = ("castile", "brandenburg", "ottomans", "england", "netherlands", "portugal")


def new_game(bots=3, people=1):
    facts, starts = rules_of("europa").load_facts(), load_facts().realms
    seated = enumerate(zip(REALMS[: bots + people], COLOURS, strict=False))
    realms = [setup.new_realm(facts, key, starts[key], colour, bot=seat < bots) for seat, (key, colour) in seated]
    for realm in realms[:bots]:
        realm.removals = {age: [11, 12] for age in AGES}
        realm.chart = realm.key
    return setup.new_game(facts, realms, options=Options(last_age=1), emperor=1)


def crowd(game):
    """Fills the first bot's mat, and the table, with the widest of everything."""
    bot = game.seats[0]
    bot.level, bot.religion, bot.prestige, bot.quest, bot.hre_member = 3, "protestant", 188, True, True
    bot.power, bot.spent, bot.influence, bot.colonists, bot.cardinals = 12, 2, 10, 2, 2
    bot.focus_area, bot.focus_cubes, bot.milestones, bot.cores = "expansion", 1, 12, 2
    bot.manpower, bot.manpower_tokens, bot.army = 20, 2, 19
    bot.army_on_map, bot.army_place, bot.capacity = True, "Napoli", 7
    bot.small, bot.large, bot.colonial_towns, bot.occupied, bot.rebels, bot.unrest, bot.ships = 27, 7, *[12] * 5
    bot.ideas = dict(zip(IDEA_TYPES, (2, 3, 4), strict=True))
    bot.merchant = "Costantinopoli"
    bot.claims = [Claim(n, place, n > 4) for n, place in enumerate(("Tunisi", "Aquitania", "", "Fez", "Cuba", ""), 1)]
    bot.allies = [Bond("Aragona", active=True), Bond("Navarra"), Bond()]
    bot.marriages = [Bond("Aragona"), Bond("Borgogna"), Bond()]
    bot.wars = [Bond(seat=len(game.seats) - 1), Bond("Granada", overrun=True), Bond("Marocco")]
    bot.truces = [Bond("Savoia"), Bond()]
    game.emperor, game.authority, game.defending_hre = 0, 6, True
    game.curia = Curia(controller=0, uncontested=True, crusade=True, excommunicated=0)
    for other in game.bots[1:]:
        other.prestige, other.power, other.manpower, other.army = 100, 14, 12, 12
    game.notes = "<b>Marta</b> owes {0} ducats.\n" + "The fleet in the Channel is hers. " * 57 + "\nLast line."
    return game


def store(path, game, until=lambda scene: False, *, seed=3):
    """Plays with seeded random answers until a scene, or to the end."""
    random, rules = Random(seed), rules_of("europa")
    facts = structs.replace(rules.load_facts(), charts={bot.chart: load_bundled(bot.chart) for bot in game.bots})
    with closing(Match.create(path, rules, game, seed=seed, facts=facts)) as match:
        while match.outcome.question and not until(match.scene()):
            match.answer(match.outcome.question.random_answer(random))
    return path


def card_played(round=1):
    """A bot has a card in play."""

    def reached(scene):
        game, seat = scene.latest.after, scene.latest.turn.seat
        return game.round >= round and seat is not None and game.seats[seat].deck.in_play is not None

    return reached
