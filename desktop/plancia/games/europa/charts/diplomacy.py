"""DIPLOMACY: annexing, allying, marrying and placing Influence."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from plancia.engine.forms import NONE
from plancia.engine.questions import Amount, Option
from plancia.engine.text import Text, Word, text
from plancia.games.europa import selection, tokens, words
from plancia.games.europa.facts import RELIGIONS
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext, StepFunction
from plancia.games.europa.map import ownership
from plancia.games.europa.map import tokens as map_tokens
from plancia.games.europa.map.politics import diplomacy as queries
from plancia.games.europa.map.politics import influence, targets, token_sites
from plancia.games.europa.map.politics.chart_nodes import tried_key
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding, Query
from plancia.games.europa.map_memory import Choice
from plancia.games.europa.prompts import choices
from plancia.games.europa.state import Bond, BondKind, Realm, with_nprs
from plancia.games.europa.targets import walk
from plancia.games.europa.targets.chart import Target

chart = Flowchart("diplomacy")

_ABOUT_TARGET = ("room", "marriage", "diplomacy-13a", "diplomacy-25")
_CHOSEN_AT = ("diplomacy-7", "diplomacy-9", "diplomacy-12")
"""The steps that choose a target by a priority, which `Target.node` then names."""
_CAPITAL_FIRST = text("europa.w.diplomacy-15")


def _can_ally(run: StepContext) -> bool:
    bot = run.bot
    return not bot.at_war and not run.turn.target_allied and len(bot.allies) < run.facts.pieces.alliances


def _can_marry(run: StepContext, name: str = "") -> bool:
    married = bool(name) and any(bond.name == name for bond in run.bot.marriages)
    return not married and len(run.bot.marriages) < run.facts.pieces.marriages


def _can_marry_an_ally(run: StepContext) -> bool:
    allies, said = with_nprs(run.bot.allies), run.turn.answers
    if len(allies) == 1 and said.get("diplomacy-7") == 0:
        return False
    return any(_can_marry(run, ally.name) for ally in allies)


def _can_marry_target(run: StepContext) -> bool:
    name = run.turn.target.name if run.turn.target else ""
    return _can_marry(run, name) and (not run.turn.target_allied or _can_marry_an_ally(run))


def _may_have_married_ally(run: StepContext) -> bool:
    allies, spouses = with_nprs(run.bot.allies), with_nprs(run.bot.marriages)
    return any(a.name == b.name or not (a.name and b.name) for a in allies for b in spouses)


def _most_annexable(run: StepContext) -> int:
    return run.bot.tax - 1 if run.turn.target_married else run.bot.tax // 2


def _aim(run: StepContext, target: Target | None, *, allied: bool) -> None:
    run.turn.target, run.turn.target_allied = target, allied
    run.forget(*_ABOUT_TARGET)


def _target(run: StepContext, unnamed: str = "europa.the-target") -> str | Text:
    """Returns the target's name if it is known, and otherwise the message `unnamed`."""
    target = run.turn.target
    return walk.target_name(run.game, target) if target and target.name else text(unnamed)


def _realm(run: StepContext) -> str:
    """Returns the target's id on the map; empty if it has none."""
    return run.turn.target.realm if run.turn.target else ""


def _judge_target(run: StepContext, query: Callable[..., Finding[bool]], **values: Word) -> bool | None:
    """Returns the map's answer about the target, to a question that names it; None without a map."""
    question = text(f"diplomacy.q.{run.step}", target=_target(run), **values)
    return run.judge(question, partial(query, realm=_realm(run))) if _realm(run) else None


def _choose_target(run: StepContext, query: Query[Sequence[str]], *, allied: bool) -> bool:
    """Aims at the realm that a query ranks first, and returns False without a map."""
    chosen = run.choose("realm", text("diplomacy.q.target"), query)
    if chosen is None or not chosen.place:
        return False
    _aim(run, targets.target_of(MapReader(run.facts, run.game), chosen.place), allied=allied)
    run.turn.refused.append(tried_key("diplomatic", chosen.place))
    return True


def _learn_faith(run: StepContext, realm: str = "") -> bool:
    """Asks for a religion that a marriage depends on and the map lacks. Returns whether there was one."""
    unknown = run.find(partial(queries.unknown_faith, realm=realm))
    if unknown is None or not unknown.value:
        return False
    options = [Option(religion, text(f"europa.religion.{religion}")) for religion in RELIGIONS]
    religion = run.pick(text("diplomacy.q.religion", realm=words.map_realm(unknown.value)), options)
    with run.map.changing() as reader:
        reader.state.religions[unknown.value] = religion
    return True


def _finding(run: StepContext) -> list[Text]:
    """Returns how the player finds a target that has no name, if the app can say."""
    target = run.turn.target
    if target is None or target.name:
        return []
    if target.place:
        return [text("europa.why.target", target=walk.target_name(run.game, target))]
    return [text(f"europa.where.{target.node}")] if target.node in _CHOSEN_AT else []


def _tell_target(run: StepContext) -> None:
    """Logs the choice of a target that is on no chart. Its priority shows, since the next questions rest on it."""
    assert run.turn.target is not None
    run.turn.target = replace(run.turn.target, node=run.step)
    run.note(run.do(), where=[] if run.turn.target.name else [run.why()], bookkeeping=bool(run.turn.target.name))


def _room(run: StepContext, order: Callable[[str], influence.Order], count: int) -> list[str] | None:
    """Returns an Area for each of so many cubes that fit; None without a map."""
    return influence.choose_room(run, order(_realm(run)), count) if _realm(run) else None


def _place_influence(
    run: StepContext,
    count: int,
    key: str,
    *why: Text,
    where: Text,
    at: Sequence[str] | None = None,
    headline: Text | None = None,
) -> None:
    """Places cubes in the Areas `at`, or without a map as `key` and `where` say."""
    if at:
        headline = headline or _influence_headline(run, at)
        run.place_cubes("influence", len(at), key, *why, at=at, headline=headline)
        run.turn.influenced = sorted({*run.turn.influenced, *at})
    elif at is not None:
        nothing = None if headline or run.turn.influenced else run.head("no-influence")
        run.note(run.say("diplomacy.step.no-room", n=count), headline=nothing)
    elif count := run.take_cubes(count):
        run.bot.influence += count
        step = run.order(key, n=count, target=_target(run))
        headline = headline or run.head("influence", target=_target(run, "europa.an-npr"))
        run.move_pieces("influence", step, *why, where=[*_finding(run), where], headline=headline)


def _influence_headline(run: StepContext, at: Sequence[str]) -> Text | None:
    """Names the target if the cubes go to it, and else their Areas, unless earlier ones have made the headline."""
    reader = MapReader(run.facts, run.game)
    if set(at) & set(reader.holdings.areas(_realm(run))):
        return run.head("influence", target=_target(run))
    places: list[int | str | Text] = [reader.printed.areas[area].name for area in dict.fromkeys(at)]
    return None if run.turn.influenced else run.say("diplomacy.head.influence-in", place=places)


def _first_that_fits(run: StepContext, choice: Choice, options: list[Option]) -> str:
    return run.first_that_fits(choice, text(f"europa.ask.{choice}"), options, text("europa.hint.first-that-fits"))


def _aim_at_ally(run: StepContext, query: Query[Sequence[str]]) -> None:
    if _choose_target(run, query, allied=True):
        return
    allies = with_nprs(run.bot.allies)
    _aim(run, Target(name=allies[0].name if len(allies) == 1 else ""), allied=True)
    _tell_target(run)


def _new_core_sites(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    return token_sites.core_sites(reader, bot, reader.game.turn.annexed)


def _can_pay_for_core(run: StepContext) -> bool:
    return run.bot.cores < run.facts.pieces.cores and run.bot.power > 0


chart.rolls("19", "21", "21", "20", "20", "20", "20")
chart.knows("22", lambda run: not run.bot.at_war and run.bot.power >= 6, "23", END)
chart.looks("6a", "6b", END, only_if=_can_pay_for_core, on_map=_new_core_sites)


@chart.decides("1")
def neighbouring_allies(run: StepContext) -> str:
    """Asks once about the neighbouring NPR allies, which answers steps 2, 3, 4 and 7 as well."""
    bot = run.bot
    if (judged := run.judge(run.question(), queries.neighbouring_spouses)) is not None:
        return "2" if judged else "3"
    if not with_nprs(bot.allies):
        return "2" if run.look(possible=False) else "3"
    if not _can_marry_an_ally(run) and not (bot.influence and bot.tax > 1):
        return "8"  # it can neither marry nor annex an ally, so it makes no difference which of them border on it
    options = []
    if _may_have_married_ally(run) and bot.tax > 1:
        options.append(Option("spouse", text("europa.a.ally.spouse", most=bot.tax - 1)))
    if bot.tax > 1:
        options.append(Option("poor", text("europa.a.ally.poor", most=bot.tax // 2)))
    if _can_marry_an_ally(run):
        options += choices("ally", "marriageable")
    options += choices("ally", "other", NONE)
    found = _first_that_fits(run, "neighbouring-ally", options)
    if found == "spouse":
        run.learnt["diplomacy-2"] = 1
        return "2"
    run.learnt["diplomacy-3"] = int(found != NONE)
    if found != NONE:
        run.learnt["diplomacy-4"] = int(found == "poor")
    if found in ("marriageable", "other"):
        run.learnt["diplomacy-7"] = int(found == "marriageable")
    return "3"


@chart.decides("2")
def richer_than_spouse(run: StepContext) -> str:
    run.turn.target_married = richer = run.look(tax=run.bot.tax, on_map=partial(queries.poorer_allies, married=True))
    return "5" if richer else "3"


chart.looks("3", "4", "8", only_if=lambda run: bool(with_nprs(run.bot.allies)), on_map=queries.neighbouring_allies)


@chart.decides("4")
def twice_as_rich(run: StepContext) -> str:
    poorer = partial(queries.poorer_allies, married=False)
    return "5" if run.look(possible=run.bot.tax > 1, most=run.bot.tax // 2, on_map=poorer) else "7"


@chart.decides("5")
def enough_influence(run: StepContext) -> str:
    if (judged := run.judge(run.question(), queries.annexable)) is not None:
        run.learnt[run.step] = int(judged)
        return "6" if judged else "12"
    return "6" if run.look(possible=run.bot.influence > 0, hint=True, most=_most_annexable(run)) else "12"


def _annex_on_map(run: StepContext, realm: str, why: Sequence[Text]) -> None:
    found = run.find(partial(queries.annexation, realm=realm), lambda annexed: annexed.cubes)
    assert found is not None
    reader, provinces, paid = MapReader(run.facts, run.game), found.value.provinces, found.value.cubes
    for kind in ("allies", "marriages"):
        if bond := reader.bond(run.bot, kind, realm):
            map_tokens.remove_bond(run, kind, bond, text("europa.why.annexed"))
    run.remove("influence", len(paid), "europa.move.remove-influence", *found.why, at=paid)
    ownership.free_vassals(run, reader.holdings.vassals(realm), text("europa.why.annexed"))
    ownership.give_towns(run, provinces, *why, headline=run.head("annexes", target=reader.name(realm)))
    run.score(run.facts.prestige.diplomatic_annexation, text("europa.why.annexed"))
    run.turn.annexed = reader.holdings.areas_with(provinces)


@chart.does("6")
def annex(run: StepContext) -> str:
    if (chosen := run.choose("realm", text("diplomacy.q.annexed"), queries.annexable)) and chosen.place:
        _annex_on_map(run, chosen.place, chosen.why)
        return "6a"
    bot = run.bot
    tax = run.count(text("europa.ask.annexed-tax"), min(_most_annexable(run), bot.influence), run.why(), least=1)
    ally = selection.which_bond(run, with_nprs(bot.allies), text("europa.ask.which-ally"))
    spouses = with_nprs(bot.marriages) if run.turn.target_married else []
    namesake = next((bond for bond in spouses if ally and bond.name == ally.name), None)
    spouse = namesake or selection.which_bond(run, spouses, text("europa.ask.which-marriage"))
    amounts = (
        Amount(text("europa.amount.large-provinces"), 0, tax // 2, 0, "large-town"),
        Amount(text("europa.amount.rival-influence"), 0, max(0, bot.influence - tax), 0, "cube"),
    )
    large, rivals = run.numbers(run.question(), amounts, run.hint()) if any(a.high for a in amounts) else (0, 0)

    name = words.bond(run.game, ally) if ally and ally.name else text("europa.an-npr")
    step = run.order("europa.move.annex-spouse" if spouse else "europa.move.diplomacy-6")
    marks = ("allies", "marriages") if spouse else ("allies",)
    run.on_map(step, marks=marks, where=[run.why()], headline=run.head("annexes", target=name))
    for kind, bond in (("allies", ally), ("marriages", spouse)):
        if bond:
            run.unbind(kind, bond)
    price = text("europa.why.annex-married" if spouse else "europa.why.annex-price")
    there = [text("europa.where.annexed")]
    run.remove("influence", tax + rivals - bool(spouse), "europa.move.remove-influence", price, where=there)
    run.change_towns(large, tax - 2 * large, text("europa.why.annexed"), where=there)
    run.score(run.facts.prestige.diplomatic_annexation, text("europa.why.annexed"))
    return "6a"


@chart.does("6b")
def core_new_area(run: StepContext) -> str:
    run.table.then(tokens.place_core, run.bot.id, run.rule, 1)
    return END


@chart.decides("7")
def marry_ally(run: StepContext) -> str:
    if _learn_faith(run):
        return "7"
    if not run.look(possible=_can_marry_an_ally(run), on_map=queries.marriageable_allies):
        return "8"
    _aim_at_ally(run, queries.marriageable_allies)
    return "19"


@chart.decides("8")
def influence_next_door(run: StepContext) -> str:
    """Asks once about the bot's Influence in NPRs, which answers step 11 as well."""
    bot = run.bot
    if (judged := run.judge(run.question(), queries.courted_neighbours)) is not None:
        return "9" if judged else "11"
    if bot.influence < 2 or not with_nprs(bot.allies):
        return "9" if run.look(possible=bot.influence >= 2) else "11"
    options = choices("influence", "neighbour", "ally", NONE)
    found = _first_that_fits(run, "influence", options)
    if found == "neighbour":
        return "9"
    run.learnt["diplomacy-11"] = int(found == "ally")
    return "11"


def _offer_alliance(otherwise: str) -> StepFunction:
    """Returns a step that asks if an alliance is possible, and if the cube that step 17 adds has room."""

    def step(run: StepContext) -> str:
        if (judged := _judge_target(run, queries.can_ally)) is not None:
            return "17" if judged else otherwise
        if not _can_ally(run):
            return "17" if run.look(possible=False, hint=True) else otherwise
        found = run.pick(run.question(), choices("alliance", "room", "full", NONE), run.hint())
        if found == NONE:
            return otherwise
        run.learnt["room"] = int(found == "room")
        return "17"

    return step


chart.decides("10")(_offer_alliance("14"))
chart.decides("16")(_offer_alliance("18"))


@chart.does("9")
def court_neighbour(run: StepContext) -> str:
    if not _choose_target(run, queries.courted_neighbours, allied=False):
        _aim(run, Target(), allied=False)
        _tell_target(run)
    return "10"


@chart.decides("11")
def neglected_ally(run: StepContext) -> str:
    if (judged := run.judge(run.question(), queries.neglected_allies)) is not None:
        return "12" if judged else "13"
    allied = bool(with_nprs(run.bot.allies))
    found = run.knows(True) if allied and run.bot.influence < 2 else run.look(possible=allied)
    return "12" if found else "13"


@chart.does("12")
def court_ally(run: StepContext) -> str:
    _aim_at_ally(run, queries.allies_to_win_over if "diplomacy-5" in run.turn.answers else queries.neglected_allies)
    return "14"


@chart.decides("13")
def roll_for_target(run: StepContext) -> str:
    run.table.then(walk.find_target, run.bot.id, "diplomatic")
    return "13-found"


@chart.decides("23")
def roll_for_another(run: StepContext) -> str:
    """Rolls again, unless the map shows that step 25 would turn down every target of the chart."""
    if run.judge(text("diplomacy.q.any-rich", power=run.bot.power), queries.chart_has_rich_target) is False:
        return END
    run.table.then(walk.find_target, run.bot.id, "diplomatic")
    return "23-found"


def _take_target(run: StepContext, found: str, none: str) -> str:
    walked = run.game.walk
    if walked is None or walked.result is None:
        return END if walked and walked.action else none
    target = walked.result
    if target.vacant:
        tokens.queue_claim(run, "vacant", target.place, colonial=True)
        return END
    run.turn.refused.append(target.node)
    _aim(run, target, allied=False)
    return found


chart.does("13-found")(lambda run: _take_target(run, "13a", FAIL))
chart.does("23-found")(lambda run: _take_target(run, "24", END))


@chart.decides("13a")
def already_allied(run: StepContext) -> str:
    name, allies = run.turn.target.name if run.turn.target else "", with_nprs(run.bot.allies)
    if (judged := _judge_target(run, queries.is_ally)) is not None:
        allied = judged
    elif name and any(ally.name == name for ally in allies):
        allied = run.knows(True)
    else:
        allied = run.look(possible=any(not (name and ally.name) for ally in allies))
    run.turn.target_allied = allied
    return "18" if allied else "14"


def _has_room(run: StepContext) -> bool:
    """Returns whether the target has room. People's cubes are asked in the order in which the bot's would meet them."""
    if _realm(run):
        influence.find_room(run, influence.in_realm(_realm(run)), _cubes(run))
    judged = _judge_target(run, queries.has_room)
    return run.look(fact="room") if judged is None else judged


chart.decides("14")(lambda run: "15" if _has_room(run) else "14a")


def _take_over(run: StepContext, cubes: Sequence[tuple[str, int]]) -> None:
    """Turns Opponents' cubes, each given by its Area and seat, into the bot's."""
    people = words.realms(seat for seat in run.game.people if any(seat.id == each for _, each in cubes))
    question, why = text("diplomacy.q.countered", names=people), text("diplomacy.why.may-counter")
    if not cubes or (people and run.yes_no(question, known=False, why=why)):
        run.announce(run.head("no-influence"), text(f"diplomacy.why.{'countered' if cubes else 'no-rivals'}"))
        return
    for area, seat in cubes:
        reasons = (run.why(),) if run.game.seats[seat].bot else (run.why(), why)
        run.map.take(run.of(run.game.seats[seat]), "influence", 1, run.why(), *reasons, at=[area])
    _place_influence(run, len(cubes), "europa.move.influence", where=_CAPITAL_FIRST, at=[area for area, _ in cubes])


@chart.does("14a")
def covert_influence(run: StepContext) -> str:
    if _realm(run) and (found := run.find(partial(influence.rivals_cubes, realm=_realm(run), count=2), sorted)):
        _take_over(run, found.value)
        return END
    rivals = [realm for realm in run.game.opponents(run.bot) if realm.influence or not realm.bot]
    amounts = [
        Amount(text("seat.name", name=words.realm(r)), 0, min(2, r.influence) if r.bot else 2, picture=f"seat:{r.id}")
        for r in rivals
    ]
    lost = run.numbers(run.question(), amounts, run.hint()) if rivals else []
    taken, there = 0, [*_finding(run), text("europa.where.target-areas", target=_target(run))]
    for rival, count in zip(rivals, lost, strict=True):
        count = min(count, 2 - taken)
        taken += count
        mat = run.of(rival)
        if rival.bot:
            mat.remove("influence", count, "europa.move.remove-influence", run.why(), where=there)
        elif count:
            mat.move_pieces("influence", mat.order("europa.move.remove-influence", n=count), run.why(), where=there)
    if taken:
        _place_influence(run, taken, "europa.move.influence", run.why(), where=text("europa.where.in-their-place"))
    else:
        run.announce(run.head("no-influence"), run.why())
    return END


def _cubes(run: StepContext) -> int:
    bonus = run.facts.ideas.diplomatic_extra_influence[run.bot.idea_tier("diplomatic")]
    return 2 + min(bonus, max(0, run.bot.supply(run.facts) - 2))


def _influence(run: StepContext, *why: Text, cost: int = 0) -> None:
    extra, at = _cubes(run) - 2, _room(run, influence.in_realm, _cubes(run))
    run.spend(cost, *why)
    bonus_why = [text("europa.why.extra-influence", count=extra)] if extra else []
    _place_influence(run, 2 + extra, "europa.move.influence", *why, *bonus_why, where=_CAPITAL_FIRST, at=at)
    run.forget("room")


@chart.does("15")
def add_influence(run: StepContext) -> str:
    _influence(run)
    return "16"


def _target_name(run: StepContext) -> str:
    named = run.turn.target.name if run.turn.target else ""
    return named or tokens.optional_name(run, text("europa.ask.name.realm"))


def _bind_on_map(run: StepContext, kind: BondKind, headline: Text, why: Sequence[Text] = ()) -> bool:
    """Places an alliance or a marriage, and returns False without a map. After an overruled step it may be there."""
    if (found := run.find(lambda reader, bot: Finding(reader.bond(bot, kind, _realm(run))))) is None or not _realm(run):
        return False
    if found.value is None:
        map_tokens.place_bond(run, kind, _realm(run), *(why or [run.why()]), headline=headline)
    return True


@chart.does("17")
def ally(run: StepContext) -> str:
    why = text("europa.why.alliance-influence")
    if (at := _room(run, influence.in_capital_area, 1)) is not None:
        allies = run.head("allies", target=_target(run))
        figures = run.find(partial(queries.can_ally, realm=_realm(run)), lambda _: None)  # never asks
        if at:
            _place_influence(run, 1, "europa.move.influence", why, where=_CAPITAL_FIRST, at=at, headline=allies)
        _bind_on_map(run, "allies", allies, figures.why if figures and figures.value else ())
        return END
    room = run.look(fact="room")
    name = _target_name(run)
    headline = None
    if run.within(1, run.facts.pieces.alliances - len(run.bot.allies), "allies"):
        run.bind("allies", Bond(name))
        headline = run.head("allies", target=_target(run, "europa.an-npr"))
        run.on_map(run.move(target=_target(run)), run.why(), marks=("allies",), where=_finding(run), headline=headline)
    if room:
        _place_influence(run, 1, "europa.move.influence", why, where=_CAPITAL_FIRST, headline=headline)
    return END


@chart.decides("18")
def may_marry(run: StepContext) -> str:
    if _realm(run) and _learn_faith(run, _realm(run)):
        return "18"
    if (judged := _judge_target(run, queries.can_marry)) is None:
        judged = run.look(possible=_can_marry_target(run), fact="marriage")
    return "19" if judged else "21"


@chart.does("20")
def marry(run: StepContext) -> str:
    if _bind_on_map(run, "marriages", run.head("marries", target=_target(run))):
        return END
    name = _target_name(run)
    if run.within(1, run.facts.pieces.marriages - len(run.bot.marriages), "marriages"):
        run.bind("marriages", Bond(name))
        step, headline = run.move(target=_target(run)), run.head("marries", target=_target(run, "europa.an-npr"))
        run.on_map(step, run.why(), marks=("marriages",), where=_finding(run), headline=headline)
    return END


@chart.does("21")
def spread_influence(run: StepContext) -> str:
    where, at = text("europa.where.spread", target=_target(run)), _room(run, influence.elsewhere, 2)
    why = [text("diplomacy.why.spread")] if at else []
    _place_influence(run, 2, "europa.move.diplomacy-21", *why, where=where, at=at)
    return "22"


@chart.decides("24")
def room_for_more(run: StepContext) -> str:
    rich = run.find(partial(queries.is_richer_than_power, realm=_realm(run))) if _realm(run) else None
    if rich and not rich.value:
        return "25"  # which turns it down, so nobody need count its cubes
    return "25" if _has_room(run) else "23"


@chart.decides("25")
def worth_courting(run: StepContext) -> str:
    if (judged := _judge_target(run, queries.is_richer_than_power, power=run.bot.power)) is None:
        judged = run.look(hint=True, power=run.bot.power)
    return "26" if judged else "23"


@chart.does("26")
def court_another(run: StepContext) -> str:
    _influence(run, run.why(), cost=2)
    return END
