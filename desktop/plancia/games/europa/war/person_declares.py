"""A person's declaration of war, and the battles with bots that it starts."""

from plancia.engine.table import procedure
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import battles
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.targets.chart import Target
from plancia.games.europa.war import calls, declaration, land, people, sea, sides


def declare(table: EuropaTable, game: EuropaGame, person: Realm, target: Target) -> None:
    """Records the war on a target of `declaration.ask_whom`, and queues all that follows from it."""
    mat = Mat(table, game, person.id, declaration.RULE)
    if target.realm:
        declaration.declare(mat, [target.realm])
        calls.queue(table, game, MapReader(table.facts, game).realm_of(person), [target.realm])
        table.then(first_battles, person.id)
    else:
        declaration.announce(mat, None if target.seat is None else game.seats[target.seat])
        table.then(calls.calls_to_arms, person.id, target.seat, "")
        table.then(people.battles_after_declaring, person.id)


@procedure("first-battles")
def first_battles(table: EuropaTable, game: EuropaGame, person: int) -> None:
    """Queues a battle wherever the person's ships or units are with those of an enemy bot, the seas first."""
    found = Prompter(table, game, person, declaration.RULE).find(battles.meetings)
    if found is None:
        table.then(people.battles_after_declaring, person)
        return
    for seat, waters in found.value:
        if waters:
            table.then(sea.fight, seat, "person", person, waters)
        else:
            land.queue(Prompter(table, game, seat, land.RULE), sides.force_of(game.seats[person]))
