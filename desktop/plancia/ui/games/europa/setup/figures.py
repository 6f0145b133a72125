"""Lists a bot's starting figures with their limits, and puts them on its mat."""

from dataclasses import dataclass

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.editors import MOST
from plancia.games.europa.facts import IDEA_TYPES, Facts, Start
from plancia.games.europa.mat import MAX_PRESTIGE, MIN_PRESTIGE
from plancia.games.europa.state import Bond, Claim, Realm

_CUBES = ("power", "influence", "cardinals", "colonists")


@dataclass(frozen=True)
class Figure:
    piece: str
    most: int
    least: int = 0


def figures_of(facts: Facts) -> dict[str, Figure]:
    """Returns the figures by name, in the order in which they are shown."""
    pieces = facts.pieces
    return {
        "large": Figure("large-town", pieces.large_towns),
        "small": Figure("small-town", pieces.small_towns_with_income_tile),
        "army": Figure("soldier", facts.manpower.most),
        "ships": Figure("ship", MOST),
        "power": Figure("cube", pieces.cubes),
        "claims": Figure("claim", pieces.claims),
        "colonial_claims": Figure("claim", pieces.claims),
        "cores": Figure("key", pieces.cores),
        "colonial_towns": Figure("palm", pieces.small_towns_with_income_tile),
        "colonists": Figure("colonist", pieces.cubes),
        "influence": Figure("cube", pieces.cubes),
        "allies": Figure("alliance", pieces.alliances),
        "marriages": Figure("marriage", pieces.marriages),
        "cardinals": Figure("mitre", pieces.cubes),
        "unrest": Figure("unrest", pieces.large_towns + pieces.small_towns_with_income_tile),
        "prestige": Figure("crown", MAX_PRESTIGE, MIN_PRESTIGE),
        "manpower_tokens": Figure("soldier", facts.manpower.most),
        **dict.fromkeys(IDEA_TYPES, Figure("bulb", MOST)),
    }


def label(name: str) -> Text:
    return text(f"europa-setup.figure.{name}") if name in ("colonial_claims", "manpower_tokens") else words.figure(name)


def starting(facts: Facts, start: Start) -> dict[str, int]:
    """Returns a realm's starting figures, with the Colonial Claims counted apart from the others."""
    known = {"large": start.large, "small": start.small, "army": start.army, "ships": start.ships}
    claims = {"claims": start.claims - start.colonial_claims, "colonial_claims": start.colonial_claims}
    return dict.fromkeys(figures_of(facts), 0) | known | claims | {"power": facts.power.start}


def are_in_range(facts: Facts, values: dict[str, int]) -> bool:
    figures = figures_of(facts)
    return values.keys() == figures.keys() and all(f.least <= values[name] <= f.most for name, f in figures.items())


def problem(facts: Facts, values: dict[str, int], name: str | Text) -> Text | None:
    """Returns why figures that are each in range cannot hold together, or None if they can."""
    if sum(values[figure] for figure in _CUBES) > facts.pieces.cubes:
        return text("europa-setup.error.cubes", name=name, most=facts.pieces.cubes)
    if values["claims"] + values["colonial_claims"] > facts.pieces.claims:
        return text("europa-setup.error.claims", name=name, most=facts.pieces.claims)
    if max(values["unrest"], values["colonial_towns"]) > values["large"] + values["small"]:
        return text("europa-setup.error.towns", name=name)
    return None


def put_on_mat(bot: Realm, values: dict[str, int]) -> None:
    plain = dict(values)
    colonial = plain.pop("colonial_claims")
    bot.claims = [Claim(index + 1, colonial=index < colonial) for index in range(colonial + plain.pop("claims"))]
    bot.allies = [Bond() for _ in range(plain.pop("allies"))]
    bot.marriages = [Bond() for _ in range(plain.pop("marriages"))]
    bot.ideas = {kind: plain.pop(kind) for kind in IDEA_TYPES}
    for name, value in plain.items():
        setattr(bot, name, value)
