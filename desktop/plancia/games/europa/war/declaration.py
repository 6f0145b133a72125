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


def are_at_war(one: Realm, other: Realm | None) -> bool:
    """As far as the mats show. An NPR, given as None, is taken to be a new enemy."""
    pairs = () if other is None else ((one, other), (other, one))
    return any(war.seat == enemy.id for realm, enemy in pairs for war in realm.wars)


def _realm(game: EuropaGame, seat: int | None) -> Realm | None:
    return None if seat is None else game.seats[seat]


def start_war(mat: Mat, enemy: Realm | None, name: str = "") -> None:
    """Records a war between `mat`'s realm and another, on the mat of whichever is a bot."""
    if enemy and not mat.bot.bot:
        mat, enemy = mat.of(enemy), mat.bot
    bot = mat.bot
    if not bot.bot or are_at_war(bot, enemy):
        return
    seat = enemy.id if enemy else None
    for kind in ("allies", "truces"):
        for bond in [b for b in getattr(bot, kind) if b.seat == seat and (enemy or (name and b.name == name))]:
            mat.unbind(kind, bond)
    mat.bind("wars", Bond(name, seat))


def ask_target(table: EuropaTable, game: EuropaGame, aggressor: Realm | None, topic: Text) -> Realm | None:
    """None, for either side, is an NPR."""
    open_to = [r for r in game.in_turn_order() if r is not aggressor and not are_at_war(r, aggressor)]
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
    aggressor = None if answer == NPR else game.seats[int(answer)]
    target = ask_target(table, game, aggressor, topic)
    if aggressor:
        announce(Mat(table, game, aggressor.id, RULE), target)
    elif target:
        mat = Mat(table, game, target.id, RULE)
        start_war(mat, None)
        mat.on_map(mat.say("europa.step.npr-declares"), marks=("wars",))
    else:
        table.tell(text("europa.step.nprs-at-war"), rule=topic.key)
    table.then(calls_to_arms, aggressor.id if aggressor else None, target.id if target else None, "")


def announce(mat: Mat, target: Realm | None, *why: Text, name: str = "") -> None:
    start_war(mat, target, name)
    mat.game.turn.answers.pop("can-besiege", None)
    enemy = words.bond(mat.game, Bond(name, target.id if target else None)) if name or target else text("europa.an-npr")
    mat.on_map(mat.say("europa.step.declare", enemy=enemy), *why, marks=("wars",))


def _may_be_subject(game: EuropaGame, aggressor: Realm | None, target: Realm | None) -> bool:
    """Whether it could matter to a bot that the Emperor defends the target."""
    emperor = _realm(game, game.emperor)
    if (emperor and emperor is aggressor) or (target and not target.hre_member):
        return False
    if emperor and emperor.bot:
        return emperor is target or not are_at_war(emperor, aggressor)
    members = (bot for bot in game.bots if bot.hre_member and not bot.wars and bot is not target)
    return bool(aggressor and aggressor.bot) or any(members)


def _subject_option(aggressor: Realm | None) -> Option:
    kind = "npr" if aggressor is None else "no-claim" if aggressor.hre_member else "outsider"
    return Option(SUBJECT, text(f"europa.a.subject.{kind}"), picture="crown")


def _allied_bots(bots: list[Realm], target: Realm | None, name: str) -> tuple[list[Realm], list[Realm]]:
    """Those that are sure to be called, and those that may be. A bot target calls its own allies."""
    if target:
        return [], [bot for bot in bots if not target.bot and any(ally.seat == target.id for ally in bot.allies)]
    named = {bot.id: [ally.name for ally in bot.allies if ally.seat is None] for bot in bots}
    sure = [bot for bot in bots if name and name in named[bot.id]]
    return sure, [bot for bot in bots if bot not in sure and any(not (name and ally) for ally in named[bot.id])]


@procedure("calls-to-arms")
def calls_to_arms(table: EuropaTable, game: EuropaGame, seat: int | None, target_seat: int | None, name: str) -> None:
    """One question gathers all that only the map and the people know. A side without a seat is an NPR."""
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
            mat.of(bot).note(mat.of(bot).say("europa.step.refuses"), text("europa.why.offensive-call"))
        for _ in (choice for choice in picked if choice.startswith(NPR)):
            start_war(mat, None)
            mat.on_map(mat.say("europa.step.npr-joins"), text("europa.why.npr-joins"), marks=("wars",))
    # The Emperor comes first and is not called again as an ally, so that it mobilises once.
    defends = surely_subject or SUBJECT in picked
    spoken_for = next((bot.id for bot in bots if defends and bot.id == game.emperor), None)
    if defends:
        table.then(defend_empire, seat, target_seat)
    if target and target.bot:
        table.then(call_allies, target.id, seat, spoken_for)
        table.then(go_to_war, target.id, seat, "target")
    for called in (*(bot.id for bot in sure), *(int(choice) for choice in picked if choice.isdigit())):
        if called != spoken_for:
            table.then(answer_call, called, seat, "npr-call" if target is None else "player-call")


@procedure("call-allies")
def call_allies(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, spoken_for: int | None = None
) -> None:
    desk, enemy = Desk(table, game, seat, RULE), _realm(game, aggressor)

    def can_come(ally: Bond) -> bool:
        if ally.seat is None:
            return not ally.active
        realm = game.seats[ally.seat]
        matters = realm.bot or bool(enemy and enemy.bot)  # no mat holds a war without a bot in it
        return matters and ally.seat not in (aggressor, spoken_for) and not are_at_war(realm, enemy)

    allies = {str(i): ally for i, ally in enumerate(desk.bot.allies) if can_come(ally)}
    options = [Option(i, words.numbered_bond(game, int(i), ally)) for i, ally in allies.items()]
    picked = desk.pick_several(text("europa.ask.adjacent-allies"), options, text("europa.hint.adjacent-allies"))
    for ally in map(allies.__getitem__, picked):
        if ally.seat is None:
            activate(desk, ally, text("europa.why.ally-called"))
        else:
            table.then(answer_call, ally.seat, aggressor, "player-call")


def activate(mat: Mat, ally: Bond, why: Text) -> None:
    ally.active = True
    mat.on_map(mat.say("europa.step.ally-active", ally=words.bond(mat.game, ally)), why, marks=("allies",))
    mat.gain_power(mat.facts.power.per_ally_called, why)


@procedure("answer-call")
def answer_call(table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, how: str) -> None:
    mat = Mat(table, game, seat, RULE)
    realm, enemy = mat.bot, _realm(game, aggressor)
    if are_at_war(realm, enemy):
        return
    busy = game.enemies(realm) if game.rulings.refuses_defensive_call == "war_with_opponent" else realm.at_war
    if not realm.bot:
        start_war(mat, enemy)
        joins = mat.say("europa.step.joins", enemy=words.bond(game, Bond(seat=aggressor)))
        mat.note(joins, text("europa.why.person-joins"))
    elif busy:
        mat.note(mat.say("europa.step.refuses"), text("europa.why.already-at-war"))
    else:
        table.then(go_to_war, seat, aggressor, how)


@procedure("defend-empire")
def defend_empire(table: EuropaTable, game: EuropaGame, aggressor: int | None, target: int | None) -> None:
    emperor, enemy = _realm(game, game.emperor), _realm(game, aggressor)
    desk = Desk(table, game, (emperor or enemy or game.bots[0]).id, "emperor")
    if emperor and not emperor.bot and not desk.yes_no(desk.say("europa.ask.emperor-defends")):
        return
    if emperor is None and enemy and enemy.bot:
        start_war(desk, None)
        desk.on_map(desk.say("europa.step.npr-joins"), text("europa.why.npr-emperor"), marks=("wars",))
    elif emperor and not emperor.bot:
        start_war(desk, enemy)
    # Only a bot Emperor's mat shows when its defence ends, so any other's counts afresh each time.
    if not (game.defending_hre and emperor and emperor.bot):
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
    bot, enemy = mat.bot, _realm(game, aggressor)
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
