"""Phase 3, Peace and Rebels: steps A to I, each only for the bots that it applies to."""

from functools import partial

from plancia.engine.questions import PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import rebel_moves, rebels, replacement, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.tokens import bond_marks
from plancia.games.europa.map.warfare import fronts, uprisings
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, with_last_answer
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.war import land, news, occupation, picking, treaty
from plancia.games.europa.war.sides import MOST_UNITS

RULE = "phase-3"
UNREST_FROM_WAR = 2
UNREST_FROM_INVASION = 2
MOST_PENALTY = 5
SUCCESSION_PENALTY = 3
_LOTS = range(60)
"""Divides evenly among up to six Areas."""


@procedure("phase-3")
def peace_and_rebels(table: EuropaTable, game: EuropaGame) -> None:
    seats = [bot.id for bot in game.bots]
    for war in (war for bot in game.bots for war in bot.wars):
        war.handled = False
    occupation.queue_sizing(table, game.bots)
    table.then(end_peoples_tokens)
    for step in (end_truces, invasion):
        for seat in seats:
            table.then(step, seat)
    table.then(rebel_moves.all_rebels_act)
    for realm in game.in_turn_order():
        table.then(treaty.make_peace, realm.id)
    table.then(treaty.after_peace)
    for step in (replacement.check_eliminated, stand_down, prestige_penalty):
        for seat in seats:
            table.then(step, seat)
    table.then(dissent)
    for seat in seats:
        table.then(unrest_from_war, seat)
    for seat in seats:
        table.then(rebels.roll_rebel_dice, seat)


@procedure("end-peoples-tokens")
def end_peoples_tokens(table: EuropaTable, game: EuropaGame) -> None:
    """Ends people's truces and turns back their disputed marriages, without a step, as they play their own phase."""
    for person in game.people:
        person.truces = []
        for marriage in person.marriages:
            marriage.disputed = False


@procedure("end-truces")
def end_truces(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Prompter(table, game, seat, RULE)
    if reader := picking.read_map(mat):
        for truce in list(mat.bot.truces):
            mat.unbind("truces", truce)
            capital = reader.other(truce) and reader.capital(reader.other(truce))
            marks = ("truces", *([names.mark("province", capital, "truces", seat)] if capital else []))
            mat.on_map(
                mat.order("war.step.end-truce", ally=words.bond(game, truce)), text("europa.why.phase-3a"), marks=marks
            )
    if mat.bot.truces:
        mat.bot.truces = []
        mat.on_map(mat.order("war.step.end-truces"), text("europa.why.phase-3a"), marks=("truces",))


@procedure("invasion")
def invasion(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    memory = prompter.bot.war_memory
    if found := prompter.find(uprisings.invaders):
        _face_largest_invasion(prompter, found.value)
    elif any(war.seat is None and not war.overrun for war in prompter.bot.wars):
        units = prompter.count(
            text("europa.ask.invasion"), MOST_UNITS, text("europa.hint.invasion"), last=memory.invasion
        )
        if units:
            _invade(prompter, units)
        memory.invasion = units


def _face_largest_invasion(prompter: Prompter, invaders: dict[str, int]) -> None:
    reader = MapReader(prompter.facts, prompter.game)
    for npr, units in invaders.items():
        query = partial(uprisings.invaded_areas, npr, prompter.table.draw(_LOTS, "invasion", prompter.bot.id))
        enemy = reader.name(npr)
        if prompter.judge(prompter.say("peace.ask.invades", enemy=enemy), query):
            chosen = prompter.choose("area", text("peace.ask.invaded-area", enemy=enemy), query)
            if chosen and chosen.place:
                _invade_area(prompter, reader, npr, chosen.place, units)
            return


def _invade_area(prompter: Prompter, reader: MapReader, npr: str, area: str, units: int) -> None:
    bot, place = prompter.bot, names.name_of(reader, "area", area)
    why = text("peace.why.invasion", enemy=reader.name(npr), n=units)
    news.report(prompter, prompter.say("peace.head.invades", enemy=reader.name(npr), place=place))
    towns = sorted(town for town in reader.calm_towns(bot) if reader.geography.area_of(town) == area)
    prompter.add_unrest(min(UNREST_FROM_INVASION, len(towns)), why, at=towns)
    if prompter.table.physical_boards:  # otherwise they come onto the map only if they stay
        step = text("military.put.npr-units", n=units, side=reader.name(npr), place=place)
        prompter.on_map(step, why, marks=(names.place("area", area),))
    prompter.table.then(land.meet_invasion, bot.id, units, area, npr)


def _invade(prompter: Prompter, units: int) -> None:
    most = min(UNREST_FROM_INVASION, prompter.bot.calm_towns)
    unrest = prompter.count(text("europa.ask.invasion-unrest"), most, known=most, why=text("europa.why.assumed-room"))
    why = text("europa.why.phase-3b")
    news.report(prompter, prompter.say("war.step.invaded"), why)
    if prompter.table.physical_boards:  # otherwise they come onto the map only if they stay
        prompter.on_map(prompter.say("europa.step.invasion", n=units), why)
    prompter.add_unrest(unrest, why, where=[text("europa.why.invasion-unrest")])
    prompter.table.then(land.meet_invasion, prompter.bot.id, units)


@procedure("stand-down")
def stand_down(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Takes the Army of a bot at peace off the map, unless there is trouble where it stands."""
    prompter = Prompter(table, game, seat, "army")
    bot = prompter.bot
    if bot.army_on_map and not bot.wars:
        question, before = text("europa.ask.trouble-at-army"), bot.war_memory.trouble_at_army
        trouble = bool(bot.unrest or bot.occupied)
        if trouble:
            judged = prompter.judge(prompter.say("peace.ask.trouble"), fronts.trouble_at_army)
            trouble = prompter.yes_no(question, last=before) if judged is None else judged
        bot.war_memory.trouble_at_army = trouble
        if not trouble:
            prompter.withdraw_army(text("europa.why.at-peace"))
        elif not bot.occupied:
            rebels.remember_unrest_at_army(prompter, True)


@procedure("prestige-penalty")
def prestige_penalty(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    disputes = [(m, _secures_succession(prompter, m)) for m in prompter.bot.marriages if m.disputed]
    if prompter.bot.occupied:
        known = None if occupation.is_unsized(prompter.bot) else min(prompter.bot.lost_tax, MOST_PENALTY)
        lost = prompter.count(text("europa.ask.penalty"), 9, text("europa.hint.penalty"), known=known)
        prompter.score(-lost, text("europa.why.phase-3e"))
    for marriage, is_secure in disputes:
        marriage.disputed, spouse = False, words.bond(game, marriage)
        why = text("peace.why.disputed", other=spouse)
        marks = bond_marks(prompter, "marriages", [marriage])
        prompter.on_map(prompter.order("peace.flip.marriage", other=spouse), why, marks=marks)
        prompter.score(0 if is_secure else -SUCCESSION_PENALTY, why)


def _secures_succession(prompter: Prompter, marriage: Bond) -> bool:
    question = prompter.say("peace.ask.succession", other=words.bond(prompter.game, marriage))
    judged = prompter.judge(
        question, lambda reader, bot: uprisings.secures_succession(reader.other(marriage), reader, bot)
    )
    return prompter.yes_no(question) if judged is None else judged


@procedure("dissent")
def dissent(table: EuropaTable, game: EuropaGame) -> None:
    bots = [bot for bot in game.bots if bot.calm_towns]
    prompters = [Prompter(table, game, bot.id, RULE) for bot in bots]
    named = [picking.choose_provinces(p, p.say("peace.ask.stirred"), uprisings.towns_in_dissent) for p in prompters]
    if None not in named:
        for prompter, towns in zip(prompters, named, strict=True):
            for town in towns or ():
                reader = MapReader(table.facts, game)
                place = names.name_of(reader, "area", reader.geography.area_of(town))
                prompter.add_unrest(1, text("peace.why.dissent", place=place), at=[town])
        return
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
    prompter = Prompter(table, game, seat, RULE)
    if prompter.bot.wars:
        ranking = partial(uprisings.towns_to_stir, UNREST_FROM_WAR)
        towns = picking.choose_provinces(prompter, prompter.say("peace.ask.stirred"), ranking)
        prompter.add_unrest(UNREST_FROM_WAR, text("europa.why.phase-3h"), at=towns or ())
    table.then(calm_by_ideas, seat)


@procedure("calm-by-ideas")
def calm_by_ideas(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    removed = table.facts.ideas.administrative_unrest_removed[prompter.bot.idea_tier("administrative")]
    rebels.calm_richest(prompter, removed, text("europa.why.administrative"))
