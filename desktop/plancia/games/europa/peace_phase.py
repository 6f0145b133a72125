"""Phase 3, Peace and Rebels: steps A to I, each only for the bots that it applies to."""

from plancia.engine.questions import Amount, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import rebels, replacement, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import land, occupation, treaty
from plancia.games.europa.war.sides import MOST_UNITS

RULE = "phase-3"
UNREST_FROM_WAR = 2
UNREST_FROM_INVASION = 2
MOST_PENALTY = 5


@procedure("phase-3")
def peace_and_rebels(table: EuropaTable, game: EuropaGame) -> None:
    seats = [bot.id for bot in game.bots]
    for war in (war for bot in game.bots for war in bot.wars):
        war.handled = False
    occupation.queue_sizing(table, game.bots)
    for step in (end_truces, invasion, rebels_act):
        for seat in seats:
            table.then(step, seat)
    for realm in game.in_turn_order():
        table.then(treaty.make_peace, realm.id)
    for step in (replacement.check_eliminated, stand_down, prestige_penalty):
        for seat in seats:
            table.then(step, seat)
    table.then(dissent)
    for seat in seats:
        table.then(unrest_from_war, seat)
    for seat in seats:
        table.then(rebels.roll_rebel_dice, seat)


@procedure("end-truces")
def end_truces(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Mat(table, game, seat, RULE)
    if mat.bot.truces:
        mat.bot.truces = []
        mat.on_map(mat.say("europa.step.end-truces"), text("europa.why.phase-3a"), marks=("truces",))


@procedure("invasion")
def invasion(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    if any(war.seat is None and not war.overrun for war in prompter.bot.wars):
        units = prompter.count(text("europa.ask.invasion"), MOST_UNITS, text("europa.hint.invasion"))
        if units:
            most = min(UNREST_FROM_INVASION, prompter.bot.calm_towns)
            unrest = prompter.count(
                text("europa.ask.invasion-unrest"), most, known=most, why=text("europa.why.assumed-room")
            )
            prompter.on_map(prompter.say("europa.step.invasion", n=units), text("europa.why.phase-3b"))
            if unrest:
                prompter.bot.unrest += unrest
                step = prompter.say("europa.step.add-unrest", n=unrest)
                prompter.on_map(step, text("europa.why.invasion-unrest"), marks=("unrest",))
            table.then(land.meet_invasion, seat, units)


@procedure("rebels-act")
def rebels_act(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    if not bot.rebels:
        return
    amounts = rebels.town_amounts(bot, bot.rebels)
    amounts.append(Amount(text("europa.amount.rebels-removed"), 0, bot.rebels))
    if bot.army_on_map:
        amounts.append(Amount(text("europa.amount.rebels-to-army"), 0, bot.rebels))
    occupied, small, large, removed, *attacking = prompter.numbers(
        text("europa.ask.rebels-act"), amounts, text("europa.hint.rebels-act")
    )
    losses = rebels.ask_losses(prompter, occupied, small, large)

    if occupied := losses.occupied.count:
        step = prompter.say("europa.step.rebels-act", occupied=occupied)
        prompter.on_map(step, text("europa.why.phase-3c"), text("europa.why.rebel-town"), marks=("occupied",))
    rebels.lose_towns(prompter, losses)
    prompter.remove("rebels", removed, "europa.step.remove-rebels", text("europa.why.rebels-stranded"))
    if facing := min(sum(attacking), bot.rebels):
        table.then(land.fight_rebels, seat, facing)


@procedure("stand-down")
def stand_down(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Takes the Army of a bot at peace off the map, unless there is trouble where it stands."""
    prompter = Prompter(table, game, seat, "army")
    bot = prompter.bot
    if bot.army_on_map and not bot.wars:
        trouble = bool(bot.unrest or bot.occupied) and prompter.yes_no(text("europa.ask.trouble-at-army"))
        if not trouble:
            prompter.withdraw_army(text("europa.why.at-peace"))


@procedure("prestige-penalty")
def prestige_penalty(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    if prompter.bot.occupied:
        known = None if occupation.is_unsized(prompter.bot) else min(prompter.bot.lost_tax, MOST_PENALTY)
        lost = prompter.count(text("europa.ask.penalty"), 9, text("europa.hint.penalty"), known=known)
        prompter.score(-lost, text("europa.why.phase-3e"))


@procedure("dissent")
def dissent(table: EuropaTable, game: EuropaGame) -> None:
    for seat in _ask_dissent(table, game):
        Mat(table, game, seat, RULE).add_unrest(1, text("europa.why.phase-3g"))


def _ask_dissent(table: EuropaTable, game: EuropaGame) -> list[int]:
    if len(game.bots) == 1:
        prompter = Prompter(table, game, game.bots[0].id, RULE)
        return (
            [prompter.bot.id]
            if prompter.yes_no(text("europa.ask.has-dissent"), text("europa.hint.has-dissent"))
            else []
        )
    question = PickSeveral(
        text=text("europa.ask.dissent"),
        topic=words.phase("peace"),
        hint=text("europa.hint.dissent"),
        rule=words.rule(RULE),
        options=words.realm_options(game.bots),
        most=len(game.bots),
    )
    return [int(seat) for seat in table.ask(question)]


@procedure("unrest-from-war")
def unrest_from_war(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Mat(table, game, seat, RULE)
    if mat.bot.wars:
        mat.add_unrest(UNREST_FROM_WAR, text("europa.why.phase-3h"))
    removed = table.facts.ideas.administrative_unrest_removed[mat.bot.idea_tier("administrative")]
    mat.calm(removed, text("europa.why.administrative"), text("europa.why.richest"))
