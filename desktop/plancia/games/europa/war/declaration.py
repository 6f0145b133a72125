"""A declaration of war, by a bot or a person, and all who are drawn into it."""

from plancia.engine.questions import Option, Pick, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import places, words
from plancia.games.europa.asking import Desk, choices
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.war import army

RULE = "war"
NPR = "npr"
SUBJECT = "subject"
MOST_NPR_ALLIES = 2


def at_war_with(bot: Realm, seat: int) -> bool:
    return any(war.seat == seat for war in bot.wars)


def start_war(mat: Mat, enemy: Realm | None, name: str = "") -> None:
    """Records a war between `mat`'s realm and another, on the mat of whichever is a bot."""
    if enemy and not mat.bot.bot:
        mat, enemy = mat.of(enemy), mat.bot
    bot = mat.bot
    if not bot.bot or (enemy and at_war_with(bot, enemy.id)):
        return
    seat = enemy.id if enemy else None
    for kind in ("allies", "truces"):
        for bond in [b for b in getattr(bot, kind) if b.seat == seat and (enemy or (name and b.name == name))]:
            mat.unbind(kind, bond)
    mat.bind("wars", Bond(name, seat))


def ask_target(table: EuropaTable, game: EuropaGame, aggressor: Realm, topic: Text) -> Realm | None:
    """None for an NPR."""
    open_to = [
        r for r in game.opponents(aggressor) if not at_war_with(r, aggressor.id) and not at_war_with(aggressor, r.id)
    ]
    options = (*words.realm_options(open_to), *choices("foe", NPR))
    question = Pick(
        text=text("europa.ask.war-target"), topic=topic, rule=words.rule(RULE), options=options, cancellable=True
    )
    answer = table.ask(question)
    return None if answer == NPR else game.seats[int(answer)]


@procedure("declaration-tool")
def declaration_tool(table: EuropaTable, game: EuropaGame) -> None:
    topic = text(words.rule(RULE))
    options = (*words.realm_options(game.in_turn_order()), *choices("foe", NPR))
    answer = table.ask(Pick(text=text("europa.ask.aggressor"), topic=topic, rule=topic.key, options=options))
    if answer == NPR:
        victim = table.ask(
            Pick(text=text("europa.ask.war-target"), topic=topic, options=words.realm_options(game.bots))
        )
        mat = Mat(table, game, int(victim), RULE)
        start_war(mat, None)
        mat.on_map(mat.say("europa.step.npr-declares"), marks=("wars",))
        table.then(call_allies, mat.bot.id, None)
        table.then(go_to_war, mat.bot.id, None, "target")
        return
    aggressor = game.seats[int(answer)]
    target = ask_target(table, game, aggressor, topic)
    announce(Mat(table, game, aggressor.id, RULE), target)
    table.then(calls_to_arms, aggressor.id, target.id if target else None, "")


def announce(mat: Mat, target: Realm | None, *why: Text, name: str = "") -> None:
    start_war(mat, target, name)
    mat.game.turn.answers.pop("can-besiege", None)
    enemy = words.bond(mat.game, Bond(name, target.id if target else None))
    mat.on_map(mat.say("europa.step.declare", enemy=enemy), *why, marks=("wars",))


def _may_be_subject(game: EuropaGame, aggressor: Realm, target: Realm | None) -> bool:
    """Whether it could matter to a bot that the Emperor defends the target."""
    if game.emperor == aggressor.id or (target is not None and not target.hre_member):
        return False
    emperor = None if game.emperor is None else game.seats[game.emperor]
    if emperor and emperor.bot:
        return emperor is target or not at_war_with(emperor, aggressor.id)
    return aggressor.bot or any(bot.hre_member and not bot.wars and bot is not target for bot in game.bots)


@procedure("calls-to-arms")
def calls_to_arms(table: EuropaTable, game: EuropaGame, seat: int, target_seat: int | None, name: str) -> None:
    """One question gathers all that only the map and the people know."""
    aggressor, target = game.seats[seat], None if target_seat is None else game.seats[target_seat]
    others = [r for r in game.opponents(aggressor) if r is not target and not at_war_with(r, seat)]

    def is_ally(bot: Realm) -> bool:
        return any(ally.seat == target_seat and (target or (name and ally.name == name)) for ally in bot.allies)

    certain = [bot for bot in others if bot.bot and target is None and is_ally(bot)]
    unsure = [
        r
        for r in others
        if r.bot and target is None and any(a.seat is None and not (a.name and name) for a in r.allies)
    ]
    called = [bot for bot in others if bot.bot and target and not target.bot and is_ally(bot)]
    against_bot = aggressor.bot and not (target and target.bot)
    people = [r for r in others if not r.bot and against_bot and not at_war_with(aggressor, r.id)]
    options = list(words.realm_options([*(bot for bot in unsure if bot not in certain), *called, *people]))
    options += [
        Option(f"{NPR}{n}", text(f"europa.a.npr-ally.{n}")) for n in range(1, MOST_NPR_ALLIES + 1) if against_bot
    ]
    subject = _may_be_subject(game, aggressor, target)
    surely_subject = subject and target is not None and not aggressor.hre_member
    if subject and not surely_subject:
        key = "europa.a.subject.no-claim" if aggressor.hre_member else "europa.a.subject.outsider"
        options.append(Option(SUBJECT, text(key), picture="crown"))
    question = PickSeveral(
        text=text("europa.ask.defenders"),
        topic=text("figure.of-seat", name=words.realm(aggressor), figure=text(words.rule(RULE))),
        hint=text("europa.hint.defenders"),
        rule=words.rule(RULE),
        options=tuple(options),
        most=len(options),
    )
    picked = table.ask(question) if options else []

    mat = Mat(table, game, seat, RULE)
    for bot in others:
        if bot.bot and any(ally.seat == seat for ally in bot.allies):
            mat.of(bot).note(mat.of(bot).say("europa.step.refuses"), text("europa.why.offensive-call"))
    for _ in (choice for choice in picked if choice.startswith(NPR)):
        start_war(mat, None)
        mat.on_map(mat.say("europa.step.npr-joins"), text("europa.why.npr-joins"), marks=("wars",))
    if target and target.bot:
        table.then(call_allies, target.id, seat)
    if surely_subject or SUBJECT in picked:
        table.then(defend_empire, seat, target_seat)
    if target and target.bot:
        table.then(go_to_war, target.id, seat, "target")
    for realm in (*certain, *(game.seats[int(choice)] for choice in picked if choice.isdigit())):
        table.then(answer_call, realm.id, seat, "npr-call" if target is None else "player-call")


@procedure("call-allies")
def call_allies(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None) -> None:
    desk = Desk(table, game, seat, RULE)
    allies = {
        str(i): a for i, a in enumerate(desk.bot.allies) if not a.active and (a.seat is None or a.seat != aggressor)
    }
    options = [
        Option(i, text("europa.numbered", number=int(i) + 1, what=words.bond(game, ally))) for i, ally in allies.items()
    ]
    picked = desk.pick_several(text("europa.ask.adjacent-allies"), options, text("europa.hint.adjacent-allies"))
    for ally in map(allies.__getitem__, picked):
        if ally.seat is None:
            activate(desk, ally, text("europa.why.ally-called"))
        elif aggressor is not None:
            table.then(answer_call, ally.seat, aggressor, "player-call")


def activate(mat: Mat, ally: Bond, why: Text) -> None:
    ally.active = True
    mat.on_map(mat.say("europa.step.ally-active", ally=words.bond(mat.game, ally)), why, marks=("allies",))
    mat.gain_power(mat.facts.power.per_ally_called, why)


@procedure("answer-call")
def answer_call(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int, how: str) -> None:
    mat = Mat(table, game, seat, RULE)
    realm, enemy = mat.bot, game.seats[aggressor]
    if at_war_with(realm, aggressor) or at_war_with(enemy, seat):
        return
    busy = game.enemies(realm) if game.rulings.refuses_defensive_call == "war_with_opponent" else realm.at_war
    if not realm.bot:
        start_war(mat, enemy)
        mat.note(mat.say("europa.step.joins", enemy=words.realm(enemy)), text("europa.why.person-joins"))
    elif busy:
        mat.note(mat.say("europa.step.refuses"), text("europa.why.already-at-war"))
    else:
        table.then(go_to_war, seat, aggressor, how)


@procedure("defend-empire")
def defend_empire(table: EuropaTable, game: EuropaGame, aggressor: int, target: int | None) -> None:
    emperor = None if game.emperor is None else game.seats[game.emperor]
    desk = Desk(table, game, aggressor if emperor is None else emperor.id, "emperor")
    if emperor and not emperor.bot and not desk.yes_no(desk.say("europa.ask.emperor-defends")):
        return
    enemy = game.seats[aggressor]
    if emperor is None and enemy.bot:
        start_war(desk, None)
        desk.on_map(desk.say("europa.step.npr-joins"), text("europa.why.npr-emperor"), marks=("wars",))
    elif emperor and not emperor.bot:
        start_war(desk, enemy)
    if not game.defending_hre:
        game.defending_hre = True
        step, why = text("europa.step.defend-hre"), text("europa.why.defend-hre")
        table.tell(step, why, rule=words.rule("emperor"), back=text("europa.back", step=step), marks=[places.EMPIRE])
        if emperor and emperor.bot:
            desk.gain_power(game.authority, text("europa.why.defender-power"))
        for member in game.bots:
            if member.hre_member and member is not emperor and not member.wars:
                desk.of(member).lose_power(1, text("europa.why.member-pays"))
    if emperor and emperor.bot and emperor.id != target:
        table.then(go_to_war, emperor.id, aggressor, "npr-call" if target is None else "player-call")


@procedure("go-to-war")
def go_to_war(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, how: str) -> None:
    """A bot that is attacked, or accepts a call, gains BP and recruits at once."""
    mat, rulings = Mat(table, game, seat, RULE), game.rulings
    bot, enemy = mat.bot, None if aggressor is None else game.seats[aggressor]
    if how != "target":
        start_war(mat, enemy)
        joins = mat.say("europa.step.joins", enemy=words.bond(game, Bond(seat=aggressor)))
        mat.on_map(joins, text("europa.why.defensive-call"), marks=("wars",))
    if how != "player-call":
        mat.gain_power(table.facts.power.when_attacked, text(f"europa.why.attacked.{how}"))
    floor = rulings.power_floor[bot.level]
    if bot.power < floor:
        mat.gain_power(floor - bot.power, text("europa.why.floor", floor=floor))
    if bot.reserve:
        why = text("europa.why.mobilise", units=rulings.recruit_when_attacked[bot.level])
        mat.spend(1, why)
        mat.recruit(min(rulings.recruit_when_attacked[bot.level], bot.reserve), why)
        table.then(army.check_capacity, seat)
