"""Masteries: how near a seat is to each, and claiming them (R20)."""

from collections import Counter

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, words
from plancia.games.river.facts import Facts, RiverTable
from plancia.games.river.state import RiverGame, Seat

BY_BUILDINGS = ("water", "earth")
"""The app sees these being met, so it claims them for a person too."""


def progress(facts: Facts, game: RiverGame, seat: Seat, mastery: str) -> int:
    """Returns the figure that a mastery compares with its count. A person's may be higher than the app knows."""
    customers = Counter(facts.customer(card).type for card in seat.customers)
    buildings = Counter(facts.tile(building.tile).type for building in game.owned(seat).values())
    return {
        "air": len(customers),
        "fire": max(customers.values(), default=0),
        "water": len(buildings),
        "earth": max(buildings.values(), default=0),
        "courts": max(seat.influence.values()),
        "void": sum(amount > 0 for amount in seat.influence.values()),
    }[mastery]


def free_value(facts: Facts, game: RiverGame, mastery: str) -> int | None:
    values = facts.mastery_vp[game.mastery_side][len(game.masteries[mastery]) :]
    return values[0] if values else None


def claimable(facts: Facts, game: RiverGame, seat: Seat) -> list[str]:
    """Returns the masteries that a seat has not claimed and that have a free value."""
    return [m for m, claimants in game.masteries.items() if seat.id not in claimants and free_value(facts, game, m)]


def requirement(facts: Facts, mastery: str) -> Text:
    return text(f"river.needs.{mastery}", count=facts.mastery(mastery).count)


def claim(table: RiverTable, game: RiverGame, seat: Seat, mastery: str, *, entered: bool = False) -> None:
    """Gives a seat the best value still free. A claim that a person has `entered` is on the table already."""
    value = free_value(table.facts, game, mastery) or 0
    game.masteries[mastery].append(seat.id)
    marks = [places.mastery(mastery)]
    if seat.bot or seat.tracked:
        seat.vp += value
        marks.append(places.vp(seat.id))
    name, colour = words.mastery(mastery), words.colour(seat)
    step = text("river.step.mark-mastery", colour=colour, mastery=name, vp=value)
    if entered:
        step = words.about(seat, text("river.step.person-claims", name=seat.name, mastery=name, vp=value))
    table.tell(
        step,
        text("river.why.mastery", needs=requirement(table.facts, mastery)),
        rule="river.rule.masteries",
        move=not entered,
        back=text("river.back.mark-mastery", colour=colour, mastery=name, vp=value),
        marks=marks,
    )


@procedure("claim-masteries")
def claim_masteries(table: RiverTable, game: RiverGame, seat: int) -> None:
    claimant = game.seats[seat]
    for mastery in claimable(table.facts, game, claimant):
        if progress(table.facts, game, claimant, mastery) >= table.facts.mastery(mastery).count:
            claim(table, game, claimant, mastery)
