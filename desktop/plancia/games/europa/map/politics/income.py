"""The figures that the map gives a realm's income and score."""

from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.state import OwnScore, Realm


def tax_income(reader: MapReader, seat: Realm) -> int:
    """Returns a PR's Base Tax, half its vassals' Tax rounded up, and an Emperor's Imperial Authority."""
    held, game, realm = reader.holdings, reader.game, reader.realm_of(seat)
    vassals = sum(held.tax_of(held.owned(vassal)) for vassal in held.vassals(realm))
    return reader.base_tax(realm) + (vassals + 1) // 2 + (game.authority if game.emperor == seat.id else 0)


def person_score(reader: MapReader, person: Realm) -> OwnScore:
    """Returns the figures of a person's score, with the Prestige that they last gave."""
    held, realm = reader.holdings, reader.realm_of(person)
    return OwnScore(
        prestige=reader.state.totals.get("prestige", {}).get(person.id, 0),
        tax=tax_income(reader, person),
        cores=len(reader.state.of("cores", person.id)),
        marriages=len(reader.partners(realm, "marriages")),
        allies=len(reader.partners(realm, "allies")),
        occupied_tax=held.tax_of(province for province in held.de_jure(realm) if province in held.occupier),
    )


def battleground_prestige(reader: MapReader, bot: Realm) -> int:
    """Returns what the marked Battlegrounds give a bot in a Power Struggle, without the card's further criteria."""
    held, realm, points = reader.holdings, reader.realm_of(bot), 0
    tokens = {reader.capital_area(r) for r in (*reader.partners(realm, "allies"), *reader.partners(realm, "marriages"))}
    for area in reader.state.battlegrounds:
        provinces = reader.geography.provinces_in[area]
        holders = {held.overlord.get(holder, holder) for holder in map(held.controller, provinces)}
        is_alone = holders.intersection(reader.state.realms) == {realm} and not reader.geography.is_distant(area)
        points += held.tax_of(p for p in provinces if held.controller(p) == realm) + is_alone + (area in tokens)
    return points
