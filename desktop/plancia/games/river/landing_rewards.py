"""Pays a sail, a BOT's or a person's: the journey, the four shores and the Nobles (R14, R15, R18)."""

from plancia.engine.text import Text, text
from plancia.games.river import row, words
from plancia.games.river.facts import GOODS, Facts, Reward, RiverTable, Space
from plancia.games.river.rewards import Haul, pay_owners
from plancia.games.river.state import RiverGame, Seat

_SAIL = "river.rule.sail"
_JOURNEY = "river.rule.journey"

_Payments = dict[str, list[tuple[Reward, int]]]
"""By ability, its rewards, each with its region."""


def pay_sail(
    table: RiverTable, game: RiverGame, sailor: Seat, landing: Space, *, journey: bool, royal: bool | None
) -> None:
    """Pays the sailor and the owners. `royal` is None if the app cannot tell whether the royal ship moved."""
    if journey:
        _complete_journey(table, game, sailor)
    abilities = _abilities(table.facts, sailor) if royal else {}
    _visit(table, game, sailor, landing, abilities, _may_miss_nobles(table.facts, game, sailor, royal))
    pay_owners(table, game, landing.shores, text("river.why.owner"), _SAIL)
    _use_nobles(table, game, sailor, landing, abilities)


def _abilities(facts: Facts, seat: Seat) -> dict[str, Text]:
    """Returns a seat's known lasting abilities, each with the name of the customer that gives it."""
    cards = map(facts.customer, seat.customers if seat.has_figures else [])
    return {card.ongoing: words.customer(card) for card in cards}


def _may_miss_nobles(facts: Facts, game: RiverGame, sailor: Seat, royal: bool | None) -> bool:
    has_noble = any(facts.customer(card).type == "noble" for card in sailor.customers)
    return (royal is None and has_noble) or (royal is not False and game.may_have_unknown_customers(sailor))


def _complete_journey(table: RiverTable, game: RiverGame, sailor: Seat) -> None:
    facts, why = table.facts, text("river.why.journey-good")
    abilities = _abilities(facts, sailor)
    home_regions = sorted({facts.shore(shore).region for shore in game.owned(sailor)})
    merchants: _Payments = {
        "journey_influence": [({"influence": 1}, region) for region in home_regions],
        "journey_vp": [({"vp": max(len(sailor.customers), sailor.deliveries)}, 0)],
        "journey_good": [({"any_good": 1}, 0)],
        "journey_favour": [({"favour": 1}, 0)],
    }
    if sailor.bot:
        haul = Haul(table, game, sailor)
        haul.take({"any_good": 1})
        haul.tell(why, rule=_JOURNEY)
    else:
        merchants["journey_koku"] = [({"koku": facts.merchant_journey_koku}, 0)]
        extras = [text("river.extra.merchants")] if game.may_have_unknown_customers(sailor) else []
        if seller := abilities.get("journey_sell"):
            extras.append(text("river.extra.sell", card=seller, koku=facts.merchant_good_price))
        choice = words.about(sailor, text("river.step.journey-choice", name=sailor.name, koku=facts.journey_koku))
        table.tell(choice, why, rule=_JOURNEY, back=text("river.back.journey-choice"), where=extras)
    row.discard_end_tile(table, game, text("river.why.journey-tile"))
    _use_abilities(table, game, sailor, abilities, merchants, _JOURNEY)


def _visit(
    table: RiverTable, game: RiverGame, sailor: Seat, landing: Space, abilities: dict[str, Text], unsure: bool
) -> None:
    facts, haul = table.facts, Haul(table, game, sailor)
    visited: list[int | str | Text] = []
    notes = []
    for shore in sorted(landing.shores):
        if shore not in game.buildings:
            haul.take(facts.empty_shore)
            continue
        tile = facts.tile(game.buildings[shore].tile)
        visited.append(words.building(tile))
        reward = tile.visitor
        if "royal_any_good" in abilities and tile.type == "market":
            reward = {"any_good" if kind in GOODS else kind: count for kind, count in reward.items()}
            notes = [text("river.ability.royal_any_good", card=abilities["royal_any_good"])]
        haul.take(reward, facts.shore(shore).region)
    if not sailor.bot and 0 < len(visited) < len(landing.shores):
        notes.append(text("river.why.empty-koku", n=len(landing.shores) - len(visited)))
    if unsure:
        haul.add_extra(text("river.extra.nobles"))
    why = text("river.why.visitor", buildings=visited) if visited else text("river.why.empty-shores")
    haul.tell(why, *notes, rule=_SAIL, even_if_empty=True)


def _use_nobles(table: RiverTable, game: RiverGame, sailor: Seat, landing: Space, abilities: dict[str, Text]) -> None:
    standing = [game.buildings[shore] for shore in landing.shores if shore in game.buildings]
    owners = {seat for building in standing for seat in building.markers}
    nobles: _Payments = {
        "royal_koku": [] if sailor.bot else [({"koku": len(landing.shores) - len(standing)}, 0)],
        "royal_influence": [({"influence": 1}, region) for region in landing.regions],
        "royal_vp_opponent": [({"vp": 1}, 0)] if owners - {sailor.id} else [],
        "royal_vp_own": [({"vp": 1}, 0)] if sailor.id in owners else [],
    }
    _use_abilities(table, game, sailor, abilities, nobles, "river.rule.royal-ship")


def _use_abilities(
    table: RiverTable, game: RiverGame, seat: Seat, abilities: dict[str, Text], pay: _Payments, rule: str
) -> None:
    """Pays, in the order of `pay`, each ability that the seat has."""
    for ability, rewards in pay.items():
        if ability in abilities:
            haul = Haul(table, game, seat)
            for reward, region in rewards:
                haul.take(reward, region)
            key = f"river.ability.{ability}" if seat.bot else "river.why.ability"
            haul.tell(text(key, card=abilities[ability]), rule=rule)
