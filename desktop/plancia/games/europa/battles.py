"""War is resolved from the printed bot rules; the player then brings the mats up to date."""

from plancia.engine.questions import Proceed
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.asking import Desk
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.flowchart import END, Flowchart, Run
from plancia.games.europa.state import EuropaGame


def _by_hand(desk: Desk) -> None:
    what = text("europa.ask.by-hand", chart=text(words.rule(desk.rule)))
    hint = text("europa.hint.by-hand")
    desk.table.ask(Proceed(text=what, topic=desk.topic, hint=hint, seat=desk.bot.id, action=text("answer.done")))
    desk.note(what)


def _chart_by_hand(run: Run) -> str:
    _by_hand(run)
    return END


for _chart, _number in (("military", "1"), ("military", "9"), ("defend", "1"), ("siege", "1")):
    Flowchart(_chart).does(_number)(_chart_by_hand)


@procedure("fight-rebels")
def fight_rebels(table: EuropaTable, game: EuropaGame, seat: int, units: int) -> None:
    _by_hand(Desk(table, game, seat, "land-battles"))


@procedure("meet-invasion")
def meet_invasion(table: EuropaTable, game: EuropaGame, seat: int, units: int) -> None:
    _by_hand(Desk(table, game, seat, "land-battles"))


@procedure("fight-at-sea")
def fight_at_sea(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    _by_hand(Desk(table, game, seat, "naval-battles"))


@procedure("make-peace")
def make_peace(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    if game.seats[seat].wars:
        _by_hand(Desk(table, game, seat, "peace"))
