"""Phase 3, Peace and Rebels: steps A to I, each only for the bots that it applies to."""

from plancia.engine.questions import Amount, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import rebels, replacement, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, with_last_answer
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war import land, news, occupation, treaty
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
        mat.on_map(mat.order("war.step.end-truces"), text("europa.why.phase-3a"), marks=("truces",))


@procedure("invasion")
def invasion(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    memory = prompter.bot.war_memory
    if any(war.seat is None and not war.overrun for war in prompter.bot.wars):
        units = prompter.count(
            text("europa.ask.invasion"), MOST_UNITS, text("europa.hint.invasion"), last=memory.invasion
        )
        if units:
            _invade(prompter, units)
        memory.invasion = units


def _invade(prompter: Prompter, units: int) -> None:
    most = min(UNREST_FROM_INVASION, prompter.bot.calm_towns)
    unrest = prompter.count(text("europa.ask.invasion-unrest"), most, known=most, why=text("europa.why.assumed-room"))
    why = text("europa.why.phase-3b")
    news.report(prompter, prompter.say("war.step.invaded"), why)
    if prompter.table.physical_boards:  # otherwise they come onto the map only if they stay
        prompter.on_map(prompter.say("europa.step.invasion", n=units), why)
    prompter.add_unrest(unrest, why, where=[text("europa.why.invasion-unrest")])
    prompter.table.then(land.meet_invasion, prompter.bot.id, units)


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
        step, why = prompter.order("war.step.rebels-act", n=occupied), text("europa.why.phase-3c")
        headline = news.headline(prompter, prompter.say("war.head.rebels-besiege"))
        prompter.on_map(step, why, text("europa.why.rebel-town"), marks=("occupied",), headline=headline)
    rebels.lose_towns(prompter, losses)
    prompter.remove("rebels", removed, "war.step.remove-rebels", where=[text("war.where.rebels-stranded")])
    if facing := min(sum(attacking), bot.rebels):
        table.then(land.fight_rebels, seat, facing)


@procedure("stand-down")
def stand_down(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Takes the Army of a bot at peace off the map, unless there is trouble where it stands."""
    prompter = Prompter(table, game, seat, "army")
    bot = prompter.bot
    if bot.army_on_map and not bot.wars:
        question, before = text("europa.ask.trouble-at-army"), bot.war_memory.trouble_at_army
        trouble = bool(bot.unrest or bot.occupied) and prompter.yes_no(question, last=before)
        bot.war_memory.trouble_at_army = trouble
        if not trouble:
            prompter.withdraw_army(text("europa.why.at-peace"))
        elif not bot.occupied:
            rebels.remember_unrest_at_army(prompter, True)


@procedure("prestige-penalty")
def prestige_penalty(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    if prompter.bot.occupied:
        known = None if occupation.is_unsized(prompter.bot) else min(prompter.bot.lost_tax, MOST_PENALTY)
        lost = prompter.count(text("europa.ask.penalty"), 9, text("europa.hint.penalty"), known=known)
        prompter.score(-lost, text("europa.why.phase-3e"))


@procedure("dissent")
def dissent(table: EuropaTable, game: EuropaGame) -> None:
    bots = [bot for bot in game.bots if bot.calm_towns]
    seats = _ask_dissent(table, game, bots) if bots else []
    for bot in bots:
        bot.war_memory.dissent = bot.id in seats
        if bot.id in seats:
            Mat(table, game, bot.id, RULE).add_unrest(1, text("war.why.phase-3g"), where=[text("war.where.dissent")])


def _ask_dissent(table: EuropaTable, game: EuropaGame, bots: list[Realm]) -> list[int]:
    if len(bots) == 1:
        prompter = Prompter(table, game, bots[0].id, RULE)
        question, hint = text("europa.ask.has-dissent"), text("europa.hint.has-dissent")
        return [bots[0].id] if prompter.yes_no(question, hint, last=bots[0].war_memory.dissent) else []
    hint = text("europa.hint.dissent")
    if {bot.war_memory.dissent for bot in bots} == {False}:
        hint = with_last_answer(hint, text("answer.none"))
    which = PickSeveral(
        text=text("europa.ask.dissent"),
        topic=words.phase("peace"),
        hint=hint,
        rule=words.rule(RULE),
        options=words.realm_options(bots),
        most=len(bots),
        start=tuple(str(bot.id) for bot in bots if bot.war_memory.dissent),
    )
    return [int(seat) for seat in table.ask(which)]


@procedure("unrest-from-war")
def unrest_from_war(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Mat(table, game, seat, RULE)
    if mat.bot.wars:
        mat.add_unrest(UNREST_FROM_WAR, text("europa.why.phase-3h"))
    removed = table.facts.ideas.administrative_unrest_removed[mat.bot.idea_tier("administrative")]
    mat.calm(removed, text("europa.why.administrative"), where=[text("europa.why.richest")])
