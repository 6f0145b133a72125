"""Checks a person's figures at the final scoring against what was entered in play.

Each function returns a sentence that names the first contradiction, or None.
"""

from collections import Counter

from msgspec.structs import replace

from plancia.engine.text import Text, text
from plancia.games.river import masteries, words
from plancia.games.river.facts import REGIONS, Facts
from plancia.games.river.state import RiverGame, Seat


def in_vp(facts: Facts, game: RiverGame, person: Seat, answer: list[int]) -> Text | None:
    values = facts.mastery_vp[game.mastery_side]
    claims = (claim for claimants in game.masteries.values() for claim in zip(claimants, values, strict=False))
    least = sum(value for seat, value in claims if seat == person.id)
    return text("river.doubt.vp", given=answer[0], least=least) if answer[0] < least else None


def in_influence(facts: Facts, game: RiverGame, person: Seat, answer: list[int]) -> Text | None:
    influence, bonuses = dict(zip(REGIONS, answer, strict=True)), Counter[int]()
    for shore, building in game.buildings.items():
        if building.markers[:1] == [person.id]:  # a later marker is a Monk's, which brings no build bonus
            bonuses[facts.shore(shore).region] += facts.tile(building.tile).bonus
    for region, given in influence.items():
        if game.followed_from_start and given < (least := min(bonuses[region], facts.max_influence)):
            return text("river.doubt.influence", region=region, given=given, least=least)
    return _unmet_mastery(facts, game, replace(person, influence=influence), "courts", "void")


def in_customers(facts: Facts, game: RiverGame, person: Seat, answer: list[str]) -> Text | None:
    cards, entered = [int(card) for card in answer], max(person.deliveries, person.monks)
    if len(cards) < entered or (len(cards) > entered and game.followed_from_start):
        return text("river.doubt.customers", given=len(cards), entered=entered)
    if (monks := sum(facts.customer(card).type == "monk" for card in cards)) < person.monks:
        return text("river.doubt.monks", given=monks, entered=person.monks)
    return _unmet_mastery(facts, game, replace(person, customers=cards), "air", "fire")


def _unmet_mastery(facts: Facts, game: RiverGame, person: Seat, *kinds: str) -> Text | None:
    for kind in kinds:
        claimed = person.id in game.masteries.get(kind, ())
        if claimed and masteries.progress(facts, game, person, kind) < facts.mastery(kind).count:
            return text("river.doubt.mastery", mastery=words.mastery(kind), needs=masteries.requirement(facts, kind))
    return None
