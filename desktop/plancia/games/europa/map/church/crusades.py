"""Scores a Crusade in Phase 4, and ends it in Phase 5."""

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.church import papacy
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm

RULE = "phase-4"
PRESTIGE = 2


def is_on_map(game: EuropaGame) -> bool:
    """Returns whether there is a Crusade whose Area the app knows."""
    return game.curia.crusade and game.map is not None and bool(game.map.crusade)


def lift_token(table: EuropaTable, game: EuropaGame) -> tuple[Text, str] | None:
    """Takes the Crusade off the map, and returns the move with its mark; None if the map shows none."""
    if game.map is None or not (area := game.map.crusade):
        return None
    game.map.crusade, game.map.crusaders = "", []
    place = names.name_of(MapReader(table.facts, game), "area", area)
    return text("domestic.take.crusade", place=place), names.mark("area", area, "crusade")


def _is_committed(reader: MapReader, bot: Realm) -> Finding[bool]:
    has_called = bot.id in reader.state.crusaders
    return Finding(has_called, (text("domestic.why.called" if has_called else "domestic.why.not-called"),))


def _has_won(reader: MapReader, bot: Realm) -> Finding[bool]:
    area = reader.state.crusade
    place, left = names.name_of(reader, "area", area), papacy.muslim_provinces(reader, area)
    key = "muslims-left" if left else "crusade-won" if reader.units(bot, area) else "army-absent"
    why = text(f"domestic.why.{key}", place=place, provinces=names.names_of(reader, "province", left))
    return Finding(key == "crusade-won", (why,), (names.place("area", area),))


@procedure("score-crusade")
def score(table: EuropaTable, game: EuropaGame) -> None:
    if not is_on_map(game):
        return
    reader, results = MapReader(table.facts, game), []
    place = names.name_of(reader, "area", reader.state.crusade)
    prompters = [Prompter(table, game, bot.id, RULE) for bot in game.bots if bot.religion == "catholic"]
    for prompter in prompters:
        if prompter.judge(prompter.say("domestic.q.committed"), _is_committed):
            won = prompter.judge(prompter.say("domestic.q.crusade-won"), _has_won)
            found = _has_won(reader, prompter.bot)
            results.append((prompter, won, found.why if won == found.value else ()))
    controller = next((prompter for prompter in prompters if prompter.bot.id == game.curia.controller), None)
    if controller and not results:
        people = [person for person in game.people if person.religion == "catholic"]
        if not (people and controller.yes_no(text("domestic.q.person-committed"))):
            results.append((controller, False, (text("domestic.why.nobody-committed"),)))

    for prompter, won, why in results:
        prompter.score(PRESTIGE if won else -PRESTIGE, text("domestic.why.crusade-in", place=place), *why)
