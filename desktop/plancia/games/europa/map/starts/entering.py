"""Gives a seat in the middle of a game to a realm that the scenario lets enter later."""

from msgspec.structs import replace

from plancia.engine.checks import numbers_in
from plancia.engine.events import Turn
from plancia.engine.questions import Option, Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import deck, realm_names, words
from plancia.games.europa.facts import COLOURS, RELIGIONS, SEATS, EuropaTable, Facts
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import checklist, mat_start, seating, start
from plancia.games.europa.map.starts.scenarios import Entrant, Setup
from plancia.games.europa.mat import Mat, manpower_due
from plancia.games.europa.state import EuropaGame, Scratch

LABEL = text("scenario.enter")
RULE = "setup"


def waiting(facts: Facts, game: EuropaGame) -> list[Entrant]:
    """Returns the realms that could enter now: between two turns of the Action phase, if they still have land."""
    if game.active is None or game.turn_open or len(game.seats) >= max(SEATS):
        return []
    if (game.walk and not game.walk.done) or any(not battle.result for battle in game.battles):
        return []
    return [entrant for entrant in facts.entrants if _is_free(facts, game, entrant)]


def _is_free(facts: Facts, game: EuropaGame, entrant: Entrant) -> bool:
    realm, key = entrant.setup.realm, entrant.setup.key
    if any(entrant.colour == seat.colour or key == seat.key for seat in game.seats):
        return False
    has_land = game.map is None or (realm not in game.map.realms and MapReader(facts, game).holdings.de_jure(realm))
    return bool(has_land) and not realm_names.is_taken(key, "", game.seats)


def is_entrant(facts: Facts, entrant: Entrant) -> bool:
    """Returns whether a stored entrant has a possible start, all of whose places and realms are on the map."""
    printed, setup = facts.map, entrant.setup
    cubes = (setup.bot_power or facts.power.start) + setup.colonists + sum(setup.influence.values())
    return (
        printed is not None
        and entrant.colour in COLOURS
        and setup.religion in RELIGIONS
        and all(0 <= number <= facts.pieces.cubes for number in (cubes, *numbers_in(replace(setup, year=0))))
        and len(setup.claims) <= facts.pieces.claims
        and {setup.realm, *setup.alliances, *setup.marriages, *setup.truces} <= printed.realms.keys()
        and {*setup.towns, *setup.vassal_provinces} <= printed.provinces.keys()
        and set(setup.claims) <= printed.areas.keys()
        and set(setup.merchants) <= printed.nodes.keys()
    )


@procedure("enter-bot-tool")
def enter_bot_tool(table: EuropaTable, game: EuropaGame) -> None:
    if not (entrants := {entrant.setup.key: entrant for entrant in waiting(table.facts, game)}):
        return
    options = tuple(Option(key, text("seat.name", name=words.map_realm(key))) for key in entrants)
    hint = text("scenario.enter.hint")
    entrant = entrants[table.ask(Pick(text=text("scenario.enter.ask"), topic=LABEL, hint=hint, options=options))]

    seat = start.new_seat(table.facts, entrant.setup, entrant.colour, bot=True)
    seat = replace(seat, id=len(game.seats), level=game.bots[0].level)
    headline = text("scenario.enter.done", name=words.realm(seat))
    table.begin(Turn(headline, words.when(game), game.round))
    game.turn, game.walk, game.battles = Scratch(), None, []
    game.seats.append(seat)
    if game.map:
        game.map.entering_changes = False
    mat = Mat(table, game, seat.id, RULE)
    (seating.enter_on_map if game.map else _enter_on_mat)(mat, entrant.setup, headline)
    seat.manpower = max(manpower_due(table.facts, game, seat), seat.army)
    game.doubt_map()
    checklist.tell_mat(mat)
    table.then(deck.build_deck, seat.id)


def _enter_on_mat(mat: Mat, setup: Setup, headline: Text) -> None:
    seats = {seat.key.replace("-", "_"): seat for seat in mat.game.seats}
    free = {
        kind: tuple(r for r in getattr(setup, kind) if r not in seats) for kind in ("alliances", "marriages", "truces")
    }
    mat_start.fill_mat(mat.facts, mat.bot, replace(setup, **free), {}, east=mat.game.options.east)
    seating.inherit_bonds(mat.game, mat.bot, setup.realm)
    mat.on_map(mat.say("scenario.enter.set-up"), where=[text("scenario.enter.compare")], headline=headline)
