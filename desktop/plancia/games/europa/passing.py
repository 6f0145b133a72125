"""Passing, and the end of the Action phase that it brings."""

from plancia.engine.text import Text, text
from plancia.games.europa import places, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame, Realm

RULE = "passing"


def pass_turn(table: EuropaTable, game: EuropaGame, realm: Realm, *why: Text) -> None:
    if realm.id in game.passes:
        return
    mat, place = Mat(table, game, realm.id, RULE), len(game.passes)
    game.passes.append(realm.id)
    step, headline = mat.say("europa.step.pass"), mat.say("europa.head.pass")
    mat.tell(step, *why, marks=("passed",), move=realm.bot, bookkeeping=True, headline=headline)
    bonuses = table.facts.power.pass_bonus
    if realm.bot and place < len(bonuses):
        mat.gain_power(bonuses[place], text("europa.why.second-pass" if place else "europa.why.first-pass"))


def note_ending(table: EuropaTable, game: EuropaGame) -> None:
    """Checks whether enough realms have passed to end the Action phase. Between turns, corrections count too."""
    needed = table.facts.passes_to_end[len(game.seats)]
    was_ending, game.ending = game.ending, len(game.passes) >= needed
    left = [realm for realm in game.in_turn_order() if realm.id not in game.passes]
    if game.ending and not was_ending and left:
        step = text("europa.step.ending", names=words.realms(left))
        table.tell(step, text("europa.why.ending", n=needed), rule=words.rule(RULE), marks=[places.ROUND])


def next_first_player(game: EuropaGame) -> int:
    """Returns the first to pass, or the second if the first already was."""
    return next((seat for seat in game.passes[:2] if seat != game.first_player), game.first_player)
