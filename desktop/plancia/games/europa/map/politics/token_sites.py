"""Where a queued Claim or Core token goes."""

from collections.abc import Sequence

from plancia.engine.text import text
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm


def claim_sites(reader: MapReader, bot: Realm, where: str, *, colonial: bool) -> Finding[Sequence[str]]:
    """Returns the Area for a Claim of `tokens.queue_claim`. It ranks none if only the player can know it."""
    held, game = reader.holdings, reader.game
    found = game.walk.result if game.walk and where in ("named", "capital", "vacant") else None
    target, ranked = game.turn.target, [found.area] if found else []
    if where == "opponent" and target and target.realm:
        near, capital = held.adjacent_areas(reader.realm_of(bot)), reader.capital_area(target.realm)
        areas = [area for area in held.best_areas(held.areas(target.realm)) if reader.may_claim(bot, area)]
        ranked = sorted(areas, key=lambda area: (area not in near, area != capital))
        if not ranked:
            return Finding([])
    elif where == "crusade":
        ranked = [reader.state.crusade]
    ranked = [area for area in ranked if area]
    if ranked and not reader.may_claim(bot, ranked[0]):
        return Finding([])
    others = (a for a in reader.geography.areas if reader.may_claim(bot, a) and colonial != bool(held.owners_in(a)))
    return Finding(ranked, (text(f"europa.claim-why.{where}"),), others=tuple(others))


def core_sites(reader: MapReader, bot: Realm, among: Sequence[str] | None = None) -> Finding[Sequence[str]]:
    """Ranks the Areas that can take a bot's Core token, or those of them that are `among` some."""
    held, cores = reader.holdings, reader.state.of("cores", bot.id)
    ranked = [area for area in reader.core_sites(bot) if among is None or area in among]
    why = [
        text("diplomacy.why.core-site", place=reader.printed.areas[a].name, tax=held.area_tax(a)) for a in ranked[:1]
    ]
    return Finding(ranked, tuple(why), others=tuple(a for a in held.areas(reader.realm_of(bot)) if a not in cores))
