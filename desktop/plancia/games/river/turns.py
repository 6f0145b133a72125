"""The order of a turn and of the seats (R3, R10, R22)."""

from plancia.engine.questions import Dice, Proceed
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.river import build, deliver, ending, masteries, people, places, row, sail, words
from plancia.games.river.entry import open_turn
from plancia.games.river.facts import RiverTable
from plancia.games.river.state import RiverGame, Seat

ACTIONS = ("build", "sail", "deliver")


@procedure("turn")
def turn(table: RiverTable, game: RiverGame) -> None:
    seat = game.seats[game.active]
    if game.played_out:
        ending.start_scoring(table, game)
        return
    if seat.bot:
        _start_bot_turn(table, game, seat)
    else:
        people.take_turn(table, game, seat)
    table.then(masteries.claim_masteries, seat.id)
    table.then(row.refill, seat.id)
    table.then(close_turn)


def _start_bot_turn(table: RiverTable, game: RiverGame, bot: Seat) -> None:
    table.ask(
        Proceed(
            text=text("river.ask.bot-turn", name=bot.name),
            topic=words.turn_of(bot),
            hint=words.with_news(
                game, text("river.hint.first-turn" if game.previous is None else "river.hint.bot-turn")
            ),
            seat=bot.id,
            action=text("river.answer.play"),
        )
    )
    open_turn(table, game)
    if not bot.dice:  # a correction has put off the end of the game
        table.then(roll_column, bot.id)
    table.then(build.build, bot.id)
    table.then(sail.sail, bot.id)
    table.then(deliver.deliver, bot.id)


@procedure("close-turn")
def close_turn(table: RiverTable, game: RiverGame) -> None:
    seat = game.seats[game.active]
    if seat.bot and game.ended_by is None:
        table.then(roll_column, seat.id)
    else:
        seat.dice = []
    table.then(pass_turn)


@procedure("pass-turn")
def pass_turn(table: RiverTable, game: RiverGame) -> None:
    game.previous = game.active
    game.active = game.seat_after(game.active).id
    game.stage = "waiting"
    if game.active == 0 and not game.played_out:
        game.round += 1
    table.then(turn)


@procedure("roll-column")
def roll_column(table: RiverTable, game: RiverGame, seat: int) -> None:
    bot = game.seats[seat]
    set_column(table, bot, table.roll(column_question(game, seat, bot.name), "column"))


def column_question(game: RiverGame, seat: int, name: str) -> Dice:
    return Dice(
        text=text("river.ask.column", name=name),
        topic=text("river.topic.column"),
        hint=words.with_news(game, text("river.hint.column")),
        seat=seat,
        labels=tuple(text(f"river.action.{action}") for action in ACTIONS),
    )


def set_column(table: RiverTable, bot: Seat, faces: list[int]) -> None:
    before, bot.dice = bot.dice, faces
    table.tell(
        text(
            "river.step.column" if table.app_rolls else "river.step.column-rolled", name=bot.name, dice=list(bot.dice)
        ),
        text("river.why.column"),
        rule="river.rule.dice",
        move=table.app_rolls,
        back=text("river.back.column", name=bot.name, dice=list(before)) if before else None,
        replaced_dice=before,
        marks=[places.dice(bot.id)],
        bookkeeping=True,
    )
