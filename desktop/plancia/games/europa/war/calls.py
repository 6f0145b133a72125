"""Calls to arms: all who are drawn into a war that has been declared. A side without a seat is an NPR."""

from plancia.engine.questions import Option, Pick, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import places, selection, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, choices
from plancia.games.europa.state import Bond, EuropaGame, Realm, with_nprs
from plancia.games.europa.war import army, declaration, news
from plancia.games.europa.war.declaration import NPR, RULE, join_defence, start_war
from plancia.games.europa.war.sides import are_at_war

SUBJECT = "subject"
MOST_NPR_ALLIES = 2


def _realm(game: EuropaGame, seat: int | None) -> Realm | None:
    return None if seat is None else game.seats[seat]


@procedure("declaration-tool")
def declaration_tool(table: EuropaTable, game: EuropaGame) -> None:
    topic = text(words.rule(RULE))
    options = (*words.realm_options(game.in_turn_order()), *choices("foe", NPR))
    answer = table.ask(Pick(text=text("europa.ask.aggressor"), topic=topic, rule=topic.key, options=options))
    aggressor = None if answer == NPR else game.seats[int(answer)]
    target = declaration.ask_target(table, game, aggressor, topic)
    if aggressor:
        declaration.announce(Mat(table, game, aggressor.id, RULE), target)
    elif target:
        mat = Mat(table, game, target.id, RULE)
        news.head(mat, mat.say("war.step.npr-declares"))
        join_defence(mat, None)
    else:
        table.tell(text("europa.step.nprs-at-war"), rule=topic.key)
    table.then(calls_to_arms, aggressor.id if aggressor else None, target.id if target else None, "")


def _may_be_subject(game: EuropaGame, aggressor: Realm | None, target: Realm | None) -> bool:
    """Returns whether it could matter to a bot that the Emperor defends the target.

    Without Authority no Emperor does.
    """
    emperor = _realm(game, game.emperor)
    if not game.authority or (emperor and emperor is aggressor) or (target and not target.hre_member):
        return False
    if emperor and emperor.bot:
        return emperor is target or not are_at_war(emperor, aggressor)
    members = (bot for bot in game.bots if bot.hre_member and not bot.wars and bot is not target)
    return bool(aggressor and aggressor.bot) or any(members)


def _subject_option(aggressor: Realm | None) -> Option:
    kind = "npr" if aggressor is None else "no-claim" if aggressor.hre_member else "outsider"
    return Option(SUBJECT, text(f"europa.a.subject.{kind}"), picture="crown")


def _allied_bots(bots: list[Realm], target: Realm | None, name: str) -> tuple[list[Realm], list[Realm]]:
    """Returns the bots that are sure to be called, and those that may be. A bot target calls its own allies."""
    if target:
        return [], [bot for bot in bots if not target.bot and any(ally.seat == target.id for ally in bot.allies)]
    named = {bot.id: [ally.name for ally in bot.allies if ally.seat is None] for bot in bots}
    sure = [bot for bot in bots if name and name in named[bot.id]]
    return sure, [bot for bot in bots if bot not in sure and any(not (name and ally) for ally in named[bot.id])]


@procedure("calls-to-arms")
def calls_to_arms(table: EuropaTable, game: EuropaGame, seat: int | None, target_seat: int | None, name: str) -> None:
    """Asks who defends the target, in one question, and queues each answer to the call."""
    aggressor, target = _realm(game, seat), _realm(game, target_seat)
    others = [r for r in game.in_turn_order() if r.id not in (seat, target_seat) and not are_at_war(r, aggressor)]
    bots = [realm for realm in others if realm.bot]
    sure, unsure = _allied_bots(bots, target, name)
    options = list(words.realm_options(unsure))
    if aggressor and aggressor.bot and not (target and target.bot):
        options += words.realm_options(realm for realm in others if not realm.bot)
        options += [Option(f"{NPR}{n}", text(f"europa.a.npr-ally.{n}")) for n in range(1, MOST_NPR_ALLIES + 1)]
    subject = _may_be_subject(game, aggressor, target)
    surely_subject = subject and target is not None and aggressor is not None and not aggressor.hre_member
    if subject and not surely_subject:
        options.append(_subject_option(aggressor))
    question = PickSeveral(
        text=text("europa.ask.defenders"),
        topic=text("figure.of-seat", name=words.bond(game, Bond(seat=seat)), figure=text(words.rule(RULE))),
        hint=text("europa.hint.defenders"),
        rule=words.rule(RULE),
        options=tuple(options),
        most=len(options),
    )
    picked = table.ask(question) if options else []

    if aggressor:
        mat = Mat(table, game, aggressor.id, RULE)
        for bot in (bot for bot in bots if any(ally.seat == seat for ally in bot.allies)):
            mat.of(bot).note(mat.of(bot).say("war.step.refuses"), text("europa.why.offensive-call"), bookkeeping=True)
        for _ in (choice for choice in picked if choice.startswith(NPR)):
            start_war(mat, None)
            mat.on_map(mat.order("war.step.npr-joins"), text("europa.why.npr-joins"), marks=("wars",))
    called = [*(bot.id for bot in sure), *(int(choice) for choice in picked if choice.isdigit())]
    # The Emperor comes first and is not called again as an ally, so that it mobilises once.
    defends = surely_subject or SUBJECT in picked
    spoken_for = next((bot.id for bot in bots if defends and bot.id == game.emperor), None)
    if defends:
        table.then(defend_empire, seat, target_seat, spoken_for in called, name)
    if target and target.bot:
        table.then(call_allies, target.id, seat, spoken_for)
        table.then(mobilise, target.id, "target")
    for ally in called:
        if ally != spoken_for:
            table.then(answer_call, ally, seat, "npr-call" if target is None else "player-call", target_seat, name)


def _call(prompter: Prompter, allies: list[Bond], aggressor: int | None, hint: Text) -> None:
    """Asks which of these allies border the aggressor, and calls them."""
    game = prompter.game
    numbered = {str(i): ally for i, ally in enumerate(prompter.bot.allies) if any(ally is each for each in allies)}
    options = [Option(i, words.numbered_bond(game, int(i), ally)) for i, ally in numbered.items()]
    for ally in map(numbered.__getitem__, prompter.pick_several(text("europa.ask.adjacent-allies"), options, hint)):
        if ally.seat is None:
            activate(prompter, ally, text("europa.why.ally-called"))
        elif game.seats[ally.seat].bot:
            prompter.table.then(answer_call, ally.seat, aggressor, "player-call", prompter.bot.id)
        else:
            prompter.table.then(call_person, ally.seat, aggressor, prompter.bot.id)


@procedure("call-allies")
def call_allies(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, spoken_for: int | None = None
) -> None:
    """Calls every ally of an attacked bot that borders the aggressor and is not in the war yet."""
    prompter, enemy = Prompter(table, game, seat, RULE), _realm(game, aggressor)

    def can_come(ally: Bond) -> bool:
        if ally.seat is None:
            return not ally.active
        return ally.seat not in (aggressor, spoken_for) and not are_at_war(game.seats[ally.seat], enemy)

    _call(prompter, list(filter(can_come, prompter.bot.allies)), aggressor, text("europa.hint.adjacent-allies"))


def _attacked_ally(prompter: Prompter, name: str) -> Bond | None:
    """Returns the alliance with the NPR that calls the bot. It is asked only if the mat's names leave a doubt."""
    allies = sorted(with_nprs(prompter.bot.allies), key=lambda ally: ally.active)
    possible = [a for a in allies if name and a.name == name] or [a for a in allies if not (name and a.name)]
    return selection.which_bond(prompter, possible, text("europa.ask.attacked-ally"))


@procedure("call-other-allies")
def call_other_allies(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, allied: bool, name: str
) -> None:
    """Calls the other NPR allies of a bot that accepts an NPR's call. The caller is an ally if `allied`."""
    prompter = Prompter(table, game, seat, RULE)
    caller = _attacked_ally(prompter, name) if allied else None
    others = [ally for ally in with_nprs(prompter.bot.allies) if not ally.active and ally is not caller]
    _call(prompter, others, aggressor, text("europa.hint.other-allies" if allied else "europa.hint.adjacent-allies"))


def activate(mat: Mat, ally: Bond, why: Text) -> None:
    ally.active = True
    mat.on_map(mat.order("war.step.ally-active", ally=words.bond(mat.game, ally)), why, marks=("allies",))
    mat.gain_power(mat.facts.power.per_ally_called, why)


def _alliance_with(bot: Realm, seat: int | None) -> Bond | None:
    return next((ally for ally in bot.allies if seat is not None and ally.seat == seat), None)


def _end_in_truce(mat: Mat, ally: Bond | None, why: Text) -> None:
    """Turns the alliance in which a defensive call was refused into a truce."""
    if ally is not None:
        mat.unbind("allies", ally)
        if ally.seat is None or all(truce.seat != ally.seat for truce in mat.bot.truces):
            mat.bind("truces", Bond(ally.name, ally.seat))
        step = mat.order("war.step.alliance-to-truce", ally=words.bond(mat.game, ally))
        mat.on_map(step, why, marks=("allies", "truces"))


@procedure("call-person")
def call_person(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, caller: int) -> None:
    """Asks a person whether they come to the defence of an allied bot."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.of(game.seats[caller])
    if prompter.yes_no(prompter.say("europa.ask.accept-call", ally=bot.name), text("europa.hint.accept-call")):
        table.then(answer_call, seat, aggressor, "player-call")
    else:
        prompter.note(prompter.say("war.step.refuses"), bookkeeping=True)
        _end_in_truce(bot, _alliance_with(bot.bot, seat), text("europa.why.person-refuses"))


def _tell_joining(mat: Mat, aggressor: Realm | None, why: Text) -> None:
    enemy = words.realm(aggressor) if aggressor else text("europa.an-npr")
    mat.note(mat.say("war.step.joins", enemy=enemy), why, marks=("wars",), bookkeeping=not mat.bot.bot)
    join_defence(mat, aggressor)


@procedure("answer-call")
def answer_call(
    table: EuropaTable,
    game: EuropaGame,
    seat: int,
    aggressor: int | None,
    how: str,
    caller: int | None = None,
    name: str = "",
) -> None:
    """Answers the defensive call of the PR `caller`, or of an NPR of that `name`. A person has accepted already."""
    prompter = Prompter(table, game, seat, RULE)
    realm, enemy = prompter.bot, _realm(game, aggressor)
    if are_at_war(realm, enemy):
        return
    busy = game.enemies(realm) if game.rulings.refuses_defensive_call == "war_with_opponent" else realm.at_war
    if not realm.bot:
        _tell_joining(prompter, enemy, text("europa.why.person-joins"))
    elif busy:
        ally = _attacked_ally(prompter, name) if how == "npr-call" else _alliance_with(realm, caller)
        prompter.note(prompter.say("war.step.refuses"), text("europa.why.already-at-war"))
        _end_in_truce(prompter, ally, text("europa.why.call-refused"))
    else:
        _accept(prompter, aggressor, how, allied=True, name=name)


def _accept(mat: Mat, aggressor: int | None, how: str, *, allied: bool, name: str) -> None:
    _tell_joining(mat, _realm(mat.game, aggressor), text("europa.why.defensive-call"))
    if how == "npr-call":
        mat.table.then(call_other_allies, mat.bot.id, aggressor, allied, name)
    mat.table.then(mobilise, mat.bot.id, how)


@procedure("defend-empire")
def defend_empire(
    table: EuropaTable,
    game: EuropaGame,
    aggressor: int | None,
    target: int | None,
    allied: bool = False,
    name: str = "",
) -> None:
    """Brings the Emperor to the defence of a subject, which is also its ally if `allied`."""
    emperor, enemy = _realm(game, game.emperor), _realm(game, aggressor)
    prompter = Prompter(table, game, (emperor or enemy or game.bots[0]).id, "emperor")
    if emperor and not emperor.bot and not prompter.yes_no(prompter.say("europa.ask.emperor-defends")):
        return
    if emperor is None and enemy and enemy.bot:
        start_war(prompter, None)
        prompter.on_map(prompter.order("war.step.emperor-joins"), text("europa.why.npr-emperor"), marks=("wars",))
    elif emperor and not emperor.bot and emperor.id != target:
        join_defence(prompter, enemy)
    # A defence goes on only while a bot Emperor is in an earlier war. Any other Emperor's counts afresh each time.
    earlier_wars = len(emperor.wars) - (emperor.id == target) if emperor else 0
    if not (game.defending_hre and earlier_wars > 0):
        game.defending_hre = True
        step, why = text("europa.step.defend-hre"), text("europa.why.defend-hre")
        table.tell(step, why, rule=words.rule("emperor"), back=text("europa.back", step=step), marks=[places.EMPIRE])
        if emperor and emperor.bot:
            prompter.gain_power(game.authority, text("europa.why.defender-power"))
        for member in game.bots:
            if member.hre_member and member is not emperor and not member.wars:
                prompter.of(member).lose_power(1, text("europa.why.member-pays"))
    if emperor and emperor.bot and emperor.id != target:
        how = "npr-call" if target is None else "player-call"
        _accept(Mat(table, game, emperor.id, RULE), aggressor, how, allied=allied, name=name)


@procedure("go-to-war")
def go_to_war(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, how: str) -> None:
    """Joins the war unless the bot is the target, and mobilises. Only games saved by release 1 wait at it."""
    if how != "target":
        _tell_joining(Mat(table, game, seat, RULE), _realm(game, aggressor), text("europa.why.defensive-call"))
    table.then(mobilise, seat, how)


@procedure("mobilise")
def mobilise(table: EuropaTable, game: EuropaGame, seat: int, how: str) -> None:
    """Gives BP and recruits to a bot that is attacked or accepts a call."""
    mat, rulings = Mat(table, game, seat, RULE), game.rulings
    bot = mat.bot
    if how != "player-call":
        mat.gain_power(table.facts.power.when_attacked, text(f"europa.why.attacked.{how}"))
    floor = rulings.power_floor[bot.level]
    if bot.power < floor:
        mat.gain_power(floor - bot.power, text("europa.why.floor", floor=floor))
    if bot.reserve:
        why = text("europa.why.mobilise", units=rulings.recruit_when_attacked[bot.level])
        mat.spend(1, why)
        mat.recruit(min(rulings.recruit_when_attacked[bot.level], bot.reserve), why)
        army.show_capacity(mat)
