"""A bot's rebel dice."""

from plancia.engine.questions import Amount
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import tokens
from plancia.games.europa.asking import Desk
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import land

RULE = "rebels"


@procedure("rebel-dice")
def roll_rebel_dice(table: EuropaTable, game: EuropaGame, seat: int, wanted: int | None = None) -> None:
    """One roll for all its Unrest, unless an Event says how many dice."""
    desk, dice = Desk(table, game, seat, RULE), table.facts.dice
    count = min(desk.bot.unrest if wanted is None else wanted, dice.rebel_dice_max)
    if not count:
        return
    names = [text(f"europa.rebel.{face}") for face in dice.rebel]
    rolled = desk.roll(text("europa.ask.rebel-dice", n=count), "rebel", count, names)
    faces = [dice.rebel[face - 1] for face in rolled]

    shown = desk.say("europa.step.rebel-dice", faces=[names[face - 1] for face in rolled])
    desk.note(shown, text("europa.why.rebel-dice", most=dice.rebel_dice_max))
    loss = min(faces.count("lose_power"), dice.rebel_power_loss_max)
    desk.lose_power(loss, text("europa.why.rebel-power", most=dice.rebel_power_loss_max))
    if "rebellion" in faces:
        table.then(rebellion, seat, faces.count("rebellion"))
    table.then(subside, seat, faces.count("remove_unrest"))


@procedure("unrest-subsides")
def subside(table: EuropaTable, game: EuropaGame, seat: int, count: int) -> None:
    Desk(table, game, seat, RULE).calm(count, text("europa.why.rebel-calm"), text("europa.why.richest"))


@procedure("rebellion")
def rebellion(table: EuropaTable, game: EuropaGame, seat: int, count: int) -> None:
    desk = Desk(table, game, seat, RULE)
    bot = desk.bot
    if bot.army_on_map and desk.yes_no(text("europa.ask.unrest-at-army"), known=None if bot.unrest else False):
        if game.rulings.rebellion_with_army == "lose_one_unit_each":
            desk.lose_units(count, text("europa.why.rebellion-at-army"))
            return
        bot.rebels += count
        desk.on_map(
            desk.say("europa.step.rebels-at-army", n=count), text("europa.why.rebellion-at-army"), marks=("rebels",)
        )
        table.then(land.fight_rebels, seat, count)
        return
    amounts = (
        Amount(text("europa.amount.rebels-added"), 0, count, count, "unrest"),
        Amount(text("europa.amount.towns-occupied"), 0, min(count, bot.towns - bot.occupied)),
        Amount(text("europa.amount.small-freed"), 0, min(count, bot.small), picture="small-town"),
        Amount(text("europa.amount.large-freed"), 0, min(count, bot.large), picture="large-town"),
    )
    added, occupied, small, large = desk.numbers(
        text("europa.ask.rebellion", n=count), amounts, text("europa.hint.rebellion")
    )
    areas = desk.count(text("europa.ask.freed-areas"), small + large, least=1) if small + large else 0

    bot.rebels += added
    bot.occupied += occupied
    step = desk.say("europa.step.rebellion", rebels=added, occupied=occupied)
    desk.on_map(step, text("europa.why.rebellion"), marks=("rebels", "occupied"))
    bot.unrest = max(0, bot.unrest - small - large)
    desk.change_towns(-large, -small, text("europa.why.freed"))
    for _ in range(areas):
        tokens.queue_claim(desk, "freed")
