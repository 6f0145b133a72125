"""Calls to arms: all who are drawn into a war that has been declared. A side without a seat is an NPR."""

from collections.abc import Mapping, Sequence
from functools import partial

from plancia.engine.questions import Option, Pick, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import places, selection, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import war_aims
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, choices
from plancia.games.europa.state import Bond, EuropaGame, Realm, with_nprs
from plancia.games.europa.war import army, declaration, news
from plancia.games.europa.war.declaration import NPR, RULE, join_defence, start_war
from plancia.games.europa.war.entered import Entered
from plancia.games.europa.war.sides import are_at_war, on_path

SUBJECT = "subject"
MOST_NPR_ALLIES = 2


def _realm(game: EuropaGame, seat: int | None) -> Realm | None:
    return None if seat is None else game.seats[seat]


@procedure("declaration-tool")
def declaration_tool(table: EuropaTable, game: EuropaGame) -> None:
    topic = text(words.rule(RULE))
    if game.map:
        _declare_by_clicks(table, game, topic)
        return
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


def _declare_by_clicks(table: EuropaTable, game: EuropaGame, topic: Text) -> None:
    reader = MapReader(table.facts, game)
    aggressor = declaration.click_realm(
        table, reader, text("military.ask.click-aggressor"), topic, (), reader.state.realms
    )
    target = declaration.click_target(table, reader, aggressor, topic)
    step = text("war.step.declare", name=reader.name(aggressor), enemy=reader.name(target))
    if seat := reader.seat_of(aggressor):
        declaration.declare(Mat(table, game, seat.id, RULE), [target])
    elif seat := reader.seat_of(target):
        news.head(mat := Mat(table, game, seat.id, RULE), step)
        join_defence(mat, None, aggressor)
    else:
        table.tell(step, rule=topic.key)
    queue(table, game, aggressor, [target])


def queue(table: EuropaTable, game: EuropaGame, aggressor: str, targets: Sequence[str]) -> None:
    """Queues the calls to arms in a war between realms of the map."""
    reader = MapReader(table.facts, game)
    seat = reader.seat_of(aggressor)
    if seat and not seat.bot:
        table.then(person_calls, seat.id, seat.id)
    for target in targets:
        attacked = reader.seat_of(target)
        name = "" if attacked else reader.printed.realms[target].name
        seats = (seat.id if seat else None, attacked.id if attacked else None)
        table.then(calls_to_arms, *seats, name, "" if seat else aggressor, target)


@procedure("person-calls")
def person_calls(
    table: EuropaTable,
    game: EuropaGame,
    person: int,
    aggressor: int | None,
    npr: str = "",
    spoken_for: int | None = None,
) -> None:
    """Asks which of a person's allies on the map come into a war. If the person is the `aggressor`, no bot does."""
    if game.map is None:
        return
    prompter, reader = Prompter(table, game, person, RULE), MapReader(table.facts, game)
    attacks, enemy = aggressor == person, npr if aggressor is None else game.map.realms[aggressor]

    def can_come(ally: str) -> bool:
        if (seat := reader.seat_of(ally)) is None:
            return not reader.is_at_war(ally)
        return not attacks and seat.id not in (aggressor, spoken_for) and ally not in reader.enemies(enemy)

    allies = filter(can_come, reader.partners(reader.realm_of(prompter.bot), "allies"))
    options = [Option(ally, text("seat.name", name=reader.name(ally))) for ally in allies]
    for ally in prompter.pick_several(prompter.say("military.ask.person-calls"), options):
        if seat := reader.seat_of(ally):
            table.then(answer_call, seat.id, aggressor, "player-call", person, "", npr)
        elif bond := reader.bond(prompter.bot, "allies", ally):
            bond.active = True
            step = prompter.order("war.step.ally-active", ally=reader.name(ally))
            Entered(prompter).on_map(step, marks=_ally_marks(prompter, bond))


def _call_on_map(table: EuropaTable, game: EuropaGame, aggressor: str, attacked: str) -> None:
    """Queues the calls of a realm that is attacked: to the Emperor, and then to its allies."""
    reader = MapReader(table.facts, game)
    enemy, target = reader.seat_of(aggressor), reader.seat_of(attacked)
    seat, target_seat, npr = enemy.id if enemy else None, target.id if target else None, "" if enemy else aggressor
    name = "" if target else reader.printed.realms[attacked].name
    defends = _empire_defends(
        Prompter(table, game, (enemy or target or game.bots[0]).id, "emperor"), aggressor, attacked
    )

    allies = [] if target else list(filter(None, map(reader.seat_of, reader.partners(attacked, "allies"))))
    allies = [ally for ally in allies if ally is not enemy and aggressor not in reader.enemies(reader.realm_of(ally))]
    spoken_for = game.emperor if defends else None
    if defends:
        table.then(defend_empire, seat, target_seat, any(ally.id == spoken_for for ally in allies), name, npr)
    if target and target.bot:
        table.then(call_allies, target.id, seat, spoken_for, npr)
        table.then(mobilise, target.id, "target")
    elif target:
        table.then(person_calls, target.id, seat, npr, spoken_for)
    for ally in allies:
        if not ally.bot:
            table.then(npr_calls_person, ally.id, seat, npr, attacked)
        elif ally.id != spoken_for:
            table.then(answer_call, ally.id, seat, "npr-call", None, name, npr)


def _empire_defends(prompter: Prompter, aggressor: str, target: str) -> bool:
    reader = MapReader(prompter.facts, prompter.game)
    found = on_path(prompter).find(partial(war_aims.empire_defends, aggressor=aggressor, target=target))
    if found is None or not reader.is_member(target):
        return False
    if found.value is None:
        question = text("military.ask.casus-belli", name=reader.name(aggressor), enemy=reader.name(target))
        return not prompter.yes_no(question, text("military.hint.casus-belli"))
    return bool(
        prompter.judge(
            text("military.ask.empire-defends", realm=reader.name(target)),
            lambda *_: Finding(found.value, found.why, found.about),
        )
    )


@procedure("npr-calls-person")
def npr_calls_person(
    table: EuropaTable, game: EuropaGame, person: int, aggressor: int | None, npr: str, attacked: str
) -> None:
    """Asks a person whether they come to the defence of their NPR ally, unless they have as Emperor."""
    prompter = Prompter(table, game, person, RULE)
    ally = next((bond for bond in prompter.bot.allies if bond.realm == attacked), None)
    if ally is None or are_at_war(prompter.bot, _realm(game, aggressor)):
        return
    question = prompter.say("europa.ask.accept-call", ally=words.bond(game, ally))
    if prompter.yes_no(question, text("europa.hint.accept-call")):
        table.then(answer_call, person, aggressor, "npr-call", None, "", npr)
        table.then(person_calls, person, aggressor, npr)
    else:
        prompter.note(prompter.say("war.step.refuses"), bookkeeping=True)
        _end_in_truce(prompter, ally, text("europa.why.person-refuses"))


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
def calls_to_arms(
    table: EuropaTable,
    game: EuropaGame,
    seat: int | None,
    target_seat: int | None,
    name: str,
    npr: str = "",
    attacked: str = "",
) -> None:
    """Queues each answer to the target's call. Unless that is the realm `attacked` of the map, it asks who defends."""
    if game.map and attacked:
        _call_on_map(table, game, npr if seat is None else game.map.realms[seat], attacked)
        return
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


def pick_allies(
    prompter: Prompter,
    question: Text,
    allies: Mapping[str, Bond],
    found: Finding[list[str]] | None,
    hint: Text | None = None,
) -> list[str]:
    """Returns the keys, each an index of the bot's allies, of those `found` on the map, or else of those picked."""
    if found is None:
        options = [Option(i, words.numbered_bond(prompter.game, int(i), ally)) for i, ally in allies.items()]
        return prompter.pick_several(question, options, hint)
    reader = MapReader(prompter.facts, prompter.game)
    options = [Option(i, text("seat.name", name=words.bond(prompter.game, ally))) for i, ally in allies.items()]
    known = [i for i, ally in allies.items() if reader.other(ally) in found.value]
    return prompter.several_on_map(question, options, Finding(known, found.why, found.about))


def _call(prompter: Prompter, allies: list[Bond], aggressor: int | None, npr: str, hint: Text) -> None:
    """Calls those of these allies that border the aggressor."""
    game = prompter.game
    numbered = {str(i): ally for i, ally in enumerate(prompter.bot.allies) if any(ally is each for each in allies)}
    enemy = game.map.realms[aggressor] if game.map and aggressor is not None else npr
    found = prompter.find(partial(war_aims.neighbouring_allies, realms=[enemy])) if enemy else None
    picked = pick_allies(on_path(prompter), text("europa.ask.adjacent-allies"), numbered, found, hint)
    for ally in map(numbered.__getitem__, picked):
        if ally.seat is None:
            activate(prompter, ally, text("europa.why.ally-called"))
        elif game.seats[ally.seat].bot:
            prompter.table.then(answer_call, ally.seat, aggressor, "player-call", prompter.bot.id, "", npr)
        else:
            prompter.table.then(call_person, ally.seat, aggressor, prompter.bot.id, npr)


@procedure("call-allies")
def call_allies(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, spoken_for: int | None = None, npr: str = ""
) -> None:
    """Calls every ally of an attacked bot that borders the aggressor and is not in the war yet."""
    prompter, enemy = Prompter(table, game, seat, RULE), _realm(game, aggressor)

    def can_come(ally: Bond) -> bool:
        if ally.seat is None:
            return not ally.active
        return ally.seat not in (aggressor, spoken_for) and not are_at_war(game.seats[ally.seat], enemy)

    _call(prompter, list(filter(can_come, prompter.bot.allies)), aggressor, npr, text("europa.hint.adjacent-allies"))


def _attacked_ally(prompter: Prompter, name: str) -> Bond | None:
    """Returns the alliance with the NPR that calls the bot. It is asked only if the mat's names leave a doubt."""
    allies = sorted(with_nprs(prompter.bot.allies), key=lambda ally: ally.active)
    possible = [a for a in allies if name and a.name == name] or [a for a in allies if not (name and a.name)]
    return selection.which_bond(prompter, possible, text("europa.ask.attacked-ally"))


@procedure("call-other-allies")
def call_other_allies(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, allied: bool, name: str, npr: str = ""
) -> None:
    """Calls the other NPR allies of a bot that accepts an NPR's call. The caller is an ally if `allied`."""
    prompter = Prompter(table, game, seat, RULE)
    caller = _attacked_ally(prompter, name) if allied else None
    others = [ally for ally in with_nprs(prompter.bot.allies) if not ally.active and ally is not caller]
    _call(
        prompter, others, aggressor, npr, text("europa.hint.other-allies" if allied else "europa.hint.adjacent-allies")
    )


def activate(mat: Mat, ally: Bond, why: Text) -> None:
    ally.active = True
    mat.on_map(mat.order("war.step.ally-active", ally=words.bond(mat.game, ally)), why, marks=_ally_marks(mat, ally))
    mat.gain_power(mat.facts.power.per_ally_called, why)


def _ally_marks(mat: Mat, ally: Bond) -> tuple[str, ...]:
    capital = MapReader(mat.facts, mat.game).capital(ally.realm) if mat.game.map and ally.realm else ""
    return ("allies", names.mark("province", capital, "allies", mat.bot.id)) if capital else ("allies",)


def pay_for_ally(mat: Mat, ally: Bond, why: Text) -> None:
    """Calls an NPR ally on the map to an attack, for 2 cubes or 1 if married: worst Area first, Imperial last."""
    reader = MapReader(mat.facts, mat.game)
    cost = war_aims.INFLUENCE_TO_CALL - bool(reader.bond(mat.bot, "marriages", ally.realm))
    areas = reader.holdings.worst_areas(reader.holdings.areas(ally.realm))
    cubes = [area for area in areas for _ in range(reader.cubes(mat.bot, area))][:cost]
    mat.remove("influence", len(cubes), "europa.move.remove-influence", why, at=cubes)
    imperial = [area for area in areas for _ in range(reader.state.imperial.get(area, 0))]
    for area in imperial[: cost - len(cubes)] if mat.game.emperor == mat.bot.id else ():
        with mat.map.changing():
            if left := reader.state.imperial.pop(area) - 1:
                reader.state.imperial[area] = left
        step = text("diplomacy.take.imperial", n=1, place=names.name_of(reader, "area", area))
        mat.on_map(step, why, marks=(names.mark("area", area, "imperial"),), piece=f"imperial/{area}")
    activate(mat, ally, text("europa.why.ally-called"))


def _alliance_with(bot: Realm, seat: int | None) -> Bond | None:
    return next((ally for ally in bot.allies if seat is not None and ally.seat == seat), None)


def _end_in_truce(mat: Mat, ally: Bond | None, why: Text) -> None:
    """Turns the alliance in which a defensive call was refused into a truce."""
    if ally is not None:
        mat.unbind("allies", ally)
        if ally.seat is None or all(truce.seat != ally.seat for truce in mat.bot.truces):
            mat.bind("truces", Bond(ally.name, ally.seat, realm=ally.realm))
        step = mat.order("war.step.alliance-to-truce", ally=words.bond(mat.game, ally))
        mat.on_map(step, why, marks=("allies", "truces"))


@procedure("call-person")
def call_person(
    table: EuropaTable, game: EuropaGame, seat: int, aggressor: int | None, caller: int, npr: str = ""
) -> None:
    """Asks a person whether they come to the defence of an allied bot."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.of(game.seats[caller])
    if prompter.yes_no(prompter.say("europa.ask.accept-call", ally=bot.name), text("europa.hint.accept-call")):
        table.then(answer_call, seat, aggressor, "player-call", None, "", npr)
    else:
        prompter.note(prompter.say("war.step.refuses"), bookkeeping=True)
        _end_in_truce(bot, _alliance_with(bot.bot, seat), text("europa.why.person-refuses"))


def _tell_joining(mat: Mat, aggressor: Realm | None, why: Text, npr: str = "") -> None:
    enemy = words.realm(aggressor) if aggressor else words.map_realm(npr) if npr else text("europa.an-npr")
    mat.note(mat.say("war.step.joins", enemy=enemy), why, marks=("wars",), bookkeeping=not mat.bot.bot)
    join_defence(mat, aggressor, npr)


@procedure("answer-call")
def answer_call(
    table: EuropaTable,
    game: EuropaGame,
    seat: int,
    aggressor: int | None,
    how: str,
    caller: int | None = None,
    name: str = "",
    npr: str = "",
) -> None:
    """Answers the defensive call of the PR `caller`, or of an NPR of that `name`. A person has accepted already."""
    prompter = Prompter(table, game, seat, RULE)
    realm, enemy = prompter.bot, _realm(game, aggressor)
    if are_at_war(realm, enemy) or (npr and any(war.realm == npr for war in realm.wars)):
        return
    busy = game.enemies(realm) if game.rulings.refuses_defensive_call == "war_with_opponent" else realm.at_war
    if not realm.bot:
        _tell_joining(prompter, enemy, text("europa.why.person-joins"), npr)
    elif busy:
        ally = _attacked_ally(prompter, name) if how == "npr-call" else _alliance_with(realm, caller)
        prompter.note(prompter.say("war.step.refuses"), text("europa.why.already-at-war"))
        _end_in_truce(prompter, ally, text("europa.why.call-refused"))
    else:
        _accept(prompter, aggressor, how, allied=True, name=name, npr=npr)


def _accept(mat: Mat, aggressor: int | None, how: str, *, allied: bool, name: str, npr: str) -> None:
    _tell_joining(mat, _realm(mat.game, aggressor), text("europa.why.defensive-call"), npr)
    if how == "npr-call":
        mat.table.then(call_other_allies, mat.bot.id, aggressor, allied, name, npr)
    mat.table.then(mobilise, mat.bot.id, how)


@procedure("defend-empire")
def defend_empire(
    table: EuropaTable,
    game: EuropaGame,
    aggressor: int | None,
    target: int | None,
    allied: bool = False,
    name: str = "",
    npr: str = "",
) -> None:
    """Brings the Emperor to the defence of a subject, which is also its ally if `allied`."""
    emperor, enemy = _realm(game, game.emperor), _realm(game, aggressor)
    prompter = Prompter(table, game, (emperor or enemy or game.bots[0]).id, "emperor")
    if emperor and not emperor.bot and not prompter.yes_no(prompter.say("europa.ask.emperor-defends")):
        return
    crowned = war_aims.emperor_of(MapReader(table.facts, game)) if game.map else ""
    if emperor is None and enemy and crowned:
        declaration.start_war_on_map(prompter, crowned, text("europa.why.npr-emperor"))
    elif emperor is None and enemy and enemy.bot:
        start_war(prompter, None)
        prompter.on_map(prompter.order("war.step.emperor-joins"), text("europa.why.npr-emperor"), marks=("wars",))
    elif emperor and not emperor.bot and emperor.id != target:
        join_defence(prompter, enemy, npr)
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
        _accept(Mat(table, game, emperor.id, RULE), aggressor, how, allied=allied, name=name, npr=npr)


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
