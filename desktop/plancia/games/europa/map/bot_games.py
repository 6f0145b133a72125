"""The scenarios as `plancia simulate` plays them, with a bot for every realm."""

from msgspec.structs import replace

from plancia.games.europa.facts import AGES, Facts
from plancia.games.europa.map import start
from plancia.games.europa.map.facts import YEAR, load_map
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.scenarios import Variant, load_scenarios
from plancia.games.europa.state import EuropaGame


def variants_by_size(scenario: str) -> dict[int, Variant]:
    """Returns the first variant for each number of realms. Those that enter later stay out, or all start at once."""
    found: dict[int, Variant] = {}
    for variant in (variant for variant in load_scenarios()[scenario].variants if variant.year == YEAR):
        found.setdefault(sum(not seating.enters_later for seating in variant.realms), variant)
        everybody = tuple(replace(seating, enters_later=False) for seating in variant.realms)
        found.setdefault(len(everybody), replace(variant, realms=everybody))
    return found


def sizes() -> dict[str, list[int]]:
    return {scenario: counts for scenario in load_scenarios() if (counts := sorted(variants_by_size(scenario)))}


def new_game(facts: Facts, scenario: str, bots: int) -> tuple[Facts, EuropaGame]:
    facts = replace(facts, map=load_map())
    game = start.new_game(facts, variants_by_size(scenario)[bots])
    for bot in game.bots:
        bot.removals = {age: [] for age in AGES}
    return facts, game


def report(facts: Facts, game: EuropaGame) -> tuple[list[dict[str, object]], dict[str, object]]:
    """Returns each seat's realm, and who owns and occupies each province in play."""
    reader = MapReader(facts, game)
    held = reader.holdings
    provinces = {key: {"owner": owner or None, "occupier": held.occupier.get(key)} for key, owner in held.owner.items()}
    return [{"realm": realm} for realm in reader.state.realms], {"map": provinces}
