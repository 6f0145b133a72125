"""The questions of a walk in a game that tracks the map. The app answers them, and a click on a realm overrules it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa.map import names as map_names
from plancia.games.europa.map.politics import chart_nodes, targets
from plancia.games.europa.map.politics.chart_nodes import Reading
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Realm
from plancia.games.europa.targets import names
from plancia.games.europa.targets.chart import ChartKind, Node, Target
from plancia.games.europa.targets.validity import GIVE_UP, PRINTED, VALID, Verdict

_TERRITORY = "territory"


def check_node(
    prompter: Prompter, kind: ChartKind, node: Node, refused: Sequence[str], *, tried: bool, verified: bool
) -> Verdict | None:
    """Returns the verdict on a node; None without a map, and for an expansion's action."""
    query = partial(chart_nodes.read_node, kind=kind, node=node, refused=refused)
    if node.kind == "action" or (found := prompter.find(query)) is None:
        return None
    if tried:
        found = Finding(Reading("tried"), (text("targets.why.tried"),))
    elif node.east and not prompter.game.options.east:
        found = Finding(Reading("east"), (text("targets.why.east"),))
    reader, reading = MapReader(prompter.facts, prompter.game), found.value
    known = None if reading is None else reading.reason or reading.realm or _TERRITORY
    area, meant = chart_nodes.area_named(reader, prompter.bot, node), reading.realm if reading else ""
    options = _realm_options(reader, prompter.bot, kind, [meant] if meant else _likely(reader, prompter.bot, kind))
    if node.kind == "realm" and reading and not reading.substitute:
        options = [replace(each, label=text("targets.a.valid")) if each.id == meant else each for each in options]
    if known == _TERRITORY or (node.kind == "owner_of" and prompter.bot.quest):
        options.append(Option(_TERRITORY, text("targets.a.territory")))
    refusal = reading.reason if reading and reading.reason else "other"
    options.append(Option(refusal, text(f"targets.no.{refusal}"), refusal=True))
    options += [] if verified else [Option(PRINTED, text("targets.a.printed"), unlikely=True)]
    options.append(Option(GIVE_UP, text("targets.a.give-up"), unlikely=True))
    subject = node.name if node.kind in ("owner_of", "realms_in") else names.node_name(node)
    hint = text("diplomacy.hint.unknown-name") if reading is None else None
    question = text(f"targets.ask.{node.kind}", target=subject)
    answer = prompter.pick_on_map(question, options, hint, Finding(known, found.why, found.about))

    substitute = reading.substitute if reading and answer == known else ""
    place = node.name if node.kind in ("owner_of", "realms_in") else ""
    if answer == _TERRITORY:
        return Verdict(VALID, target=Target(place=place, vacant=True, area=area))
    if answer not in reader.printed.realms:
        return Verdict(answer, substitute=substitute)
    there = {answer, *reader.holdings.vassals(answer)}.intersection(reader.holdings.owners_in(area)) if area else ()
    target = targets.target_of(reader, answer, area if there else "")
    also = reading.also if reading and answer == known else ()
    return Verdict(VALID, substitute=substitute, target=replace(target, place=place if there else "", also=also))


def read_printed_chart(prompter: Prompter, kind: ChartKind, question: Text, hint: Text) -> Verdict | None:
    """Asks for a click on the realm that a printed chart gives; None without a map."""
    if (valid := prompter.find(lambda reader, bot: Finding(_likely(reader, bot, kind)))) is None:
        return None
    reader = MapReader(prompter.facts, prompter.game)
    options = _realm_options(reader, prompter.bot, kind, valid.value)
    options += [Option(_TERRITORY, text("targets.a.territory"))] if prompter.bot.quest else []
    answer = prompter.pick(question, [*options, Option(GIVE_UP, text("targets.a.none"), refusal=True)], hint)
    if answer == GIVE_UP:
        return Verdict(GIVE_UP)
    return Verdict(VALID, target=Target(vacant=True) if answer == _TERRITORY else targets.target_of(reader, answer))


def _likely(reader: MapReader, bot: Realm, kind: ChartKind) -> list[str]:
    bar = targets.military_bar if kind == "military" else targets.diplomatic_bar
    return [realm for realm in _choosable(reader, bot, kind) if not bar(reader, bot, realm).value]


def _choosable(reader: MapReader, bot: Realm, kind: ChartKind) -> list[str]:
    """Returns the realms with which the charts can go on: NPRs, and on the Military chart Opponents too."""
    rivals = set(reader.state.realms) - {reader.realm_of(bot)} if kind == "military" else set()
    return [realm for realm in reader.holdings.realms if realm in rivals or reader.is_npr(realm)]


def _realm_options(reader: MapReader, bot: Realm, kind: ChartKind, likely: Sequence[str]) -> list[Option]:
    return [
        Option(
            realm,
            text("seat.name", name=reader.name(realm)),
            place=map_names.place("realm", realm),
            unlikely=realm not in likely,
        )
        for realm in _choosable(reader, bot, kind)
    ]
