"""The scenarios as `plancia simulate` plays them, with a bot for every realm."""

from msgspec.structs import replace

from plancia.games.europa.facts import AGES, Facts
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import Variant, free_setups, load_scenarios, load_setups
from plancia.games.europa.state import EuropaGame


def variants_by_size(scenario: str) -> dict[int, Variant]:
    """Returns the first variant for each number of realms. Those that enter later stay out, or all start at once."""
    found: dict[int, Variant] = {}
    for variant in load_scenarios()[scenario].variants:
        found.setdefault(len(variant.starting), variant)
        everybody = tuple(replace(seating, enters_later=False) for seating in variant.realms)
        found.setdefault(len(everybody), replace(variant, realms=everybody))
    return found


def sizes() -> dict[str, list[int]]:
    return {scenario: sorted(variants_by_size(scenario)) for scenario in load_scenarios()}


def new_game(facts: Facts, scenario: str, bots: int) -> tuple[Facts, EuropaGame]:
    variant = variants_by_size(scenario)[bots]
    facts = start.facts_for(facts, variant)
    game = start.new_game(facts, variant)
    for bot in game.bots:
        bot.removals = {age: [] for age in AGES}
    return facts, game


def report(facts: Facts, game: EuropaGame) -> tuple[list[dict[str, object]], dict[str, object]]:
    """Returns each seat's realm, and who owns and occupies each province in play; None for a game without the map."""
    if game.map is None:
        return [{"realm": load_setups()[free_setups()[seat.key]].realm} for seat in game.seats], {"map": None}
    held = MapReader(facts, game).holdings
    provinces = {key: {"owner": owner or None, "occupier": held.occupier.get(key)} for key, owner in held.owner.items()}
    return [{"realm": realm} for realm in game.map.realms], {"map": provinces}
