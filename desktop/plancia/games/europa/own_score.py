"""The figures that a person may give for their own score, in a correction or at the final scoring."""

from collections.abc import Sequence

from plancia.engine.questions import Amount
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import Facts
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.politics.income import person_score
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import MAX_PRESTIGE, MIN_PRESTIGE
from plancia.games.europa.state import EuropaGame, OwnScore, Realm

PART = "own_score"
MOST_TAX = 200
MOST_TOKENS = 20


def amounts(facts: Facts, game: EuropaGame, person: Realm) -> dict[str, Amount]:
    """Returns what to ask, by field of `OwnScore` or of the game, each starting at what is known.

    They have no pictures, since a form of many would show those in place of their names. A map settles all but one.
    """
    said = person.own_score or OwnScore()
    asked = {
        "prestige": Amount(words.figure("prestige"), MIN_PRESTIGE, MAX_PRESTIGE, said.prestige),
        "tax": Amount(text("europa.score.tax"), 0, MOST_TAX, said.tax),
        "cores": Amount(words.figure("cores"), 0, MOST_TOKENS, said.cores),
        "marriages": Amount(words.figure("marriages"), 0, MOST_TOKENS, said.marriages),
        "allies": Amount(text("europa.score.alliances"), 0, MOST_TOKENS, said.allies),
        "occupied_tax": Amount(text("europa.amount.occupied-tax"), 0, MOST_TAX, said.occupied_tax),
    }
    if game.map:
        return {"prestige": asked["prestige"]}
    controls = game.curia.controller == person.id
    if controls or person.religion == "catholic":
        asked["controller"] = Amount(text("europa.amount.controller"), 0, 1, int(controls))
    if game.emperor == person.id:
        asked["authority"] = Amount(words.figure("authority"), 0, len(facts.authority.power) - 1, game.authority)
    return asked


def store(facts: Facts, game: EuropaGame, person: Realm, values: Sequence[int]) -> None:
    """Keeps an answer to `amounts`. The Curia and the Empire go to the game, where the bots' scores read them too."""
    given = dict(zip(amounts(facts, game, person), values, strict=True))
    if game.map:
        PersonFigure(person.id, "prestige").store(game.map, given["prestige"])
        person.own_score = person_score(MapReader(facts, game), person)
        return
    game.authority = given.pop("authority", game.authority)
    if not given.pop("controller", 0):
        game.curia.unseat(person.id)
    elif game.curia.controller != person.id:
        game.curia.controller, game.curia.uncontested = person.id, False
    person.own_score = OwnScore(**given) if any(given.values()) else None
