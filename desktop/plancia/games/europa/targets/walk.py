"""Finds a target on a realm's chart, a node at a time."""

from msgspec.structs import replace

from plancia.engine.questions import Option, Pick, Proceed
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import selection, tokens, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.politics.chart_nodes import tried_key
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.targets import names, on_map, route
from plancia.games.europa.targets.chart import CHART_KINDS, START, ChartKind, Node, Target, Walk
from plancia.games.europa.targets.exclusions import Exclusions
from plancia.games.europa.targets.validity import ACTION, GIVE_UP, PRINTED, VALID, NodeCheck, Verdict

RULE = "targets"


@procedure("find-target")
def find_target(table: EuropaTable, game: EuropaGame, seat: int, kind: ChartKind) -> None:
    """Walks a chart and leaves the result in `game.walk`. Nodes in `game.turn.refused` are passed over."""
    _begin(table, game, Walk(seat, kind))


def _begin(table: EuropaTable, game: EuropaGame, walk: Walk) -> None:
    mat, game.walk = Mat(table, game, walk.seat, RULE), walk
    charts = table.facts.charts.get(mat.bot.chart)
    if charts is None or not charts.of(walk.kind).start:
        table.then(read_printed_chart)
        return
    walk.chart = mat.bot.chart
    if not charts.verified:
        mat.note(
            mat.say("targets.step.unverified", chart=names.chart_name(walk.kind)),
            text("targets.why.unverified"),
            bookkeeping=not walk.is_tool and game.round > 1,
        )
    table.then(pick_branch)


def _walk(game: EuropaGame) -> Walk:
    assert game.walk is not None
    return game.walk


def _prompter(table: EuropaTable, game: EuropaGame) -> Prompter:
    """Returns a prompter whose path names only the chart, since its targets have no printed numbers."""
    walk = _walk(game)
    prompter = Prompter(table, game, walk.seat, RULE)
    prompter.path = names.chart_name(walk.kind)
    prompter.topic = text("figure.of-seat", name=prompter.name, figure=prompter.path)
    return prompter


def _is_refused(game: EuropaGame, node: str) -> bool:
    return not _walk(game).is_tool and _full_id(_walk(game), node) in game.turn.refused


def _full_id(walk: Walk, node: str) -> str:
    """Returns a node's id with its chart's: both have a "venice", and a bot too weak to attack it may court it."""
    return f"{walk.kind}:{node}"


@procedure("target-branch")
def pick_branch(table: EuropaTable, game: EuropaGame) -> None:
    walk = _walk(game)
    chart = table.facts.charts[walk.chart].of(walk.kind)
    prompter = _prompter(table, game)
    parent = route.open_parent(chart, walk)
    if parent is None:
        _finish(prompter, None, text("targets.why.used-up"))
        return
    if parent not in walk.rolls and len(chart.children(parent)) > 1:
        walk.rolls[parent] = prompter.d6(
            text(f"targets.roll.{walk.kind}")
            if parent == START
            else text("targets.roll.below", target=names.node_name(chart.nodes[parent]))
        )
    walk.visits.append(route.next_visit(chart, walk, parent))
    table.then(judge_node)


@procedure("target-node")
def judge_node(table: EuropaTable, game: EuropaGame) -> None:
    walk = _walk(game)
    charts, visit = table.facts.charts[walk.chart], walk.visits[-1]
    node = charts.of(walk.kind).nodes[visit.node]
    prompter = _prompter(table, game)
    tried, key = _is_refused(game, visit.node), _full_id(walk, visit.node)
    check = NodeCheck(prompter, walk.kind, node, verified=charts.verified, tried=tried, key=key)
    refused = () if walk.is_tool else game.turn.refused
    read = on_map.check_node(prompter, walk.kind, node, refused, tried=tried, verified=charts.verified)
    verdict = read or check.verdict()

    prompter.bot.map_memory.targets |= check.said
    if verdict.outcome == PRINTED:
        walk.chart, walk.visits, walk.rolls = "", [], {}
        table.then(read_printed_chart)
    elif verdict.outcome == GIVE_UP:
        visit.outcome = "other"
        _finish(prompter, None, text("targets.why.given-up"))
    elif verdict.outcome == ACTION:
        visit.outcome, walk.done, walk.action = VALID, True, node.name
        action = names.node_name(node)
        step, headline = prompter.say("targets.step.action", action=action), prompter.head("action", action=action)
        prompter.tell(step, text("targets.hint.action"), headline=None if walk.is_tool else headline)
    else:
        visit.outcome, visit.substitute = verdict.outcome, verdict.substitute
        if verdict.outcome == VALID:
            _finish(prompter, _target(walk, node, verdict), *_reasons(walk, node, verdict))
        else:
            table.then(pick_branch)


def _target(walk: Walk, node: Node, verdict: Verdict) -> Target:
    if verdict.target:
        return replace(verdict.target, node=_full_id(walk, walk.visits[-1].node))
    named = node.kind == "realm" and verdict.seat is None and not verdict.substitute
    place = node.name if node.kind in ("owner_of", "realms_in") else ""
    return Target(node.name if named else "", verdict.seat, place, verdict.vacant, _full_id(walk, walk.visits[-1].node))


def _reasons(walk: Walk, node: Node, verdict: Verdict) -> list[Text]:
    found = {"chart": names.chart_name(walk.kind), "target": names.node_name(node)}
    passed = len(walk.visits) - 1
    reasons = [text("targets.why.after", n=passed, **found) if passed else text("targets.why.first", **found)]
    return [*reasons, text(f"targets.why.{verdict.substitute}")] if verdict.substitute else reasons


@procedure("target-printed")
def read_printed_chart(table: EuropaTable, game: EuropaGame) -> None:
    walk = _walk(game)
    prompter, node = _prompter(table, game), _full_id(walk, PRINTED)
    question = text(f"targets.ask.printed.{walk.kind}")
    hint = text("targets.hint.printed-again" if _is_refused(game, PRINTED) else "targets.hint.printed")
    if read := on_map.read_printed_chart(prompter, walk.kind, question, hint):
        _finish(prompter, read.target and replace(read.target, node=node), text("targets.why.printed"))
        return
    opponents = Exclusions(game, prompter.bot, walk.kind).valid_opponents()
    options = [
        Option("npr", text("targets.a.npr")),
        *(Option(str(other.id), text("seat.name", name=words.realm(other))) for other in opponents),
        *([Option("territory", text("targets.a.territory"))] if prompter.bot.quest else []),
        Option(GIVE_UP, text("targets.a.none"), refusal=True),
    ]
    answer = prompter.pick(question, options, hint)
    target = Target(seat=int(answer) if answer.isdigit() else None, vacant=answer == "territory", node=node)
    _finish(prompter, None if answer == GIVE_UP else target, text("targets.why.printed"))


def _finish(mat: Mat, target: Target | None, *why: Text) -> None:
    walk = _walk(mat.game)
    walk.done, walk.result = True, target
    if target is None:
        mat.note(mat.say("targets.step.none"), *why)
        return
    # The moves of a turn on the map name their realm, and a turn may walk many times.
    named = bool(target.realm) and not walk.is_tool
    if named:
        mat.game.turn.refused += [tried_key(walk.kind, realm) for realm in (target.realm, *target.also)]
    mat.note(mat.say("targets.step.found", target=target_name(mat.game, target)), *why, bookkeeping=named)


def target_name(game: EuropaGame, target: Target) -> str | Text:
    """Returns a target's name, as far as the app knows it, for use inside a sentence."""
    if target.seat is not None:
        return words.realm(game.seats[target.seat])
    if target.realm:
        return words.map_realm(target.realm)
    if target.name:
        return names.realm_name(target.name)
    what = "territory" if target.vacant else "npr"
    return text(f"targets.found.{what}-at", place=target.place) if target.place else text(f"targets.found.{what}")


@procedure("target-tool")
def target_tool(table: EuropaTable, game: EuropaGame) -> None:
    """Rolls on either chart of any bot, and leaves the turn and its walk as they were."""
    topic = text(words.rule(RULE))
    bot = selection.which_bot(table, game, topic)
    options = tuple(Option(kind, names.chart_name(kind)) for kind in CHART_KINDS)
    chosen = table.ask(Pick(text=text("targets.ask.chart"), topic=topic, options=options, seat=bot.id, rule=topic.key))
    kind = next(kind for kind in CHART_KINDS if kind == chosen)
    _begin(table, game, Walk(bot.id, kind, is_tool=True, suspended=game.walk))
    table.then(claim_for_tool)
    table.then(close_tool)


@procedure("target-tool-claim")
def claim_for_tool(table: EuropaTable, game: EuropaGame) -> None:
    walk = _walk(game)
    mat, target = Mat(table, game, walk.seat, RULE), walk.result
    if target and target.vacant:
        tokens.queue_claim(mat, "vacant", target.place, colonial=True)
    elif target and walk.kind == "military" and target.seat is None:
        if not walk.chart:
            mat.note(text("targets.step.printed-claim"))
        tokens.queue_claim(mat, "named" if target.place else "capital", target.place)


@procedure("target-tool-close")
def close_tool(table: EuropaTable, game: EuropaGame) -> None:
    """Waits, so that the path stays on the board until the player has seen it."""
    walk = _walk(game)
    if walk.result:
        said = text("targets.result", target=target_name(game, walk.result))
    else:
        said = text("seat.name", name=names.description(walk.action)) if walk.action else text("targets.a.none")
    table.ask(Proceed(text=said, topic=text(words.rule(RULE)), seat=walk.seat, action=text("answer.done")))
    game.walk = walk.suspended
