"""Shows people their realms once a round, so that a forgotten change is noticed before the peace depends on it."""

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import Facts
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.state import BONDS, EuropaGame


def request(facts: Facts, game: EuropaGame) -> tuple[Text | None, tuple[str, ...]]:
    """Returns the words that ask people to check the map, and the places to show. Without a map there are none."""
    if game.map is None or not game.people:
        return None, ()
    reader = MapReader(facts, game)
    held, marks = reader.holdings, []
    for person in game.people:
        realm = reader.realm_of(person)
        provinces = [province for each in (realm, *held.vassals(realm)) for province in held.towns(each)]
        provinces += [reader.capital(other) for kind in BONDS for other in reader.partners(realm, kind)]
        marks += [names.place("province", province) for province in provinces if province]
    taxes = [
        text("mapedit.review.tax", name=words.realm(person), tax=reader.base_tax(reader.realm_of(person)))
        for person in game.people
    ]
    return text("mapedit.review", realms=list(taxes)), tuple(dict.fromkeys(marks))
