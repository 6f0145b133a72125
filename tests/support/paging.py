"""Plays a seeded game in the real window, and notes how the bots' turns fit the turn panel."""

from dataclasses import dataclass, field
from random import Random

from plancia.engine.questions import Ponder
from tests.support.player import settle


@dataclass
class Fit:
    turns: set = field(default_factory=set)
    paged: set = field(default_factory=set)
    """The numbers of the turns that at some question had a new move out of sight."""
    in_sight: list = field(default_factory=list)
    """For each question at which a move was out of sight, its id and how many moves showed."""


def plausible_answer(question, random):
    """As at a table, most customers that River's BOT draws are from another region."""
    if isinstance(question, Ponder):
        return question.mind.think(lambda: True)
    if question.text.key == "river.ask.card":
        return random.choices(question.options, [12 if option.refusal else 1 for option in question.options])[0].id
    return question.random_answer(random)


def play(player, turns, seed):
    """Answers until so many bot turns have been shown, or the game ends."""
    fit, random, panel, session = Fit(), Random(seed), player.screen.steps, player.window.session
    while len(fit.turns) <= turns and (question := session.match.outcome.question):
        records = {record.number: record for record in (*player.scene.earlier, player.scene.latest)}
        of_bots = {
            number
            for number, record in records.items()
            if record.turn.seat is not None and record.status.seats[record.turn.seat].bot
        }
        fit.turns |= of_bots
        moves = [row for row in panel.rows if row.line.event.move]
        shown = [row for row in moves if player.height_in_sight(row) >= row.rect.height() - 8]
        if panel.unread:
            fit.paged |= {row.line.turn_number for row in moves if row not in shown and not row.seen} & of_bots
            fit.in_sight.append((question.text.key, len(shown)))
        player.read_steps()
        session.controller.answer(player.scene.token, plausible_answer(question, random))
        settle()
    return fit
