"""The selection rules: the app applies what it knows, and states the priority that is left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from plancia.engine.questions import Option, Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.politics.income import tax_income
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding, Query
from plancia.games.europa.map_memory import Choice
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Bond, EuropaGame, Realm

RULE = "selection"
KINDS = ("opponent", "realm", "good-area", "bad-area", "sea", "token")


def choose_opponent(prompter: Prompter, candidates: Sequence[Realm]) -> tuple[Realm, Text]:
    """Picks an Opponent and says why: enemies first, then a d6 for Prestige or Tax, then people, then by lot."""
    if len(candidates) == 1:
        return candidates[0], text("europa.why.opponent.only")
    enemies = [realm for realm in candidates if realm in prompter.game.enemies(prompter.bot)]
    if len(enemies) == 1:
        return enemies[0], text("europa.why.opponent.enemy")
    candidates = enemies or candidates
    roll = prompter.d6(text("europa.ask.opponent-roll"))
    measure: Choice = "prestige" if roll <= 3 else "tax"
    why = text(f"europa.why.opponent.{measure}", roll=roll)
    if found := prompter.find(partial(_leaders, candidates=candidates, measure=measure)):
        tied = found.value
        first = tied[0] if len(tied) == 1 else prompter.table.draw(tied, "lot", prompter.bot.id)
        question, known = text(f"europa.ask.most.{measure}"), Finding[str | None](str(first), found.why, found.about)
        seat = int(prompter.pick_on_map(question, words.realm_options(candidates), None, known))
        return prompter.game.seats[seat], why if seat == first else text("map.why.your-choice")
    people, bots = ([realm for realm in candidates if realm.bot == is_bot] for is_bot in (False, True))
    most = max((getattr(bot, measure) for bot in bots), default=0)
    leaders = [bot for bot in bots if getattr(bot, measure) == most]
    best = [prompter.table.draw(leaders, "lot", prompter.bot.id)] if leaders else []
    hint = text("europa.hint.opponent", best=words.realms(best), most=most) if best else text("europa.hint.tie-by-lot")
    last = prompter.bot.map_memory.choices.get(measure)
    chosen = prompter.pick_realm(text(f"europa.ask.most.{measure}"), [*people, *best], hint, last=last)
    prompter.picked[measure] = str(chosen.id)
    return chosen, why


def _leaders(reader: MapReader, _bot: Realm, candidates: Sequence[Realm], measure: Choice) -> Finding[list[int]]:
    """Returns the seats with most Prestige or Tax Income; only the people's if a person is among them."""

    def figure(realm: Realm) -> int:
        if measure == "tax":
            return tax_income(reader, realm)
        return realm.prestige if realm.bot else reader.total(realm, "prestige")

    ranks = {realm.id: (figure(realm), not realm.bot) for realm in candidates}
    figures = [text("domestic.figure", name=words.realm(realm), count=ranks[realm.id][0]) for realm in candidates]
    best = max(ranks.values())
    tie = [text("domestic.why.tie")] if sum(count == best[0] for count, _ in ranks.values()) > 1 else []
    return Finding(
        [seat for seat, rank in ranks.items() if rank == best],
        (text(f"domestic.why.most.{measure}", figures=list(figures)), *tie),
        tuple(names.place("realm", reader.realm_of(realm)) for realm in candidates),
    )


@dataclass(frozen=True)
class Towns:
    places: list[str]
    names: list[int | str | Text]


def choose_towns(prompter: Prompter, question: Text, query: Query[Sequence[str]], count: int) -> Towns | None:
    """Returns up to so many of the provinces that a query ranks, each of which can be overruled; None without a map."""
    chosen = Towns([], [])

    def left(reader: MapReader, realm: Realm) -> Finding[Sequence[str]]:
        found = query(reader, realm)
        ranked, others = ([p for p in some if p not in chosen.places] for some in (found.value, found.others))
        return Finding(ranked, found.why, others=tuple(others) if ranked or not chosen.places else ())

    for _ in range(count):
        if (town := prompter.choose("province", question, left)) is None:
            return None
        if town.place:
            chosen.places.append(town.place)
            chosen.names.append(town.name)
    return chosen


def which_bot(table: EuropaTable, game: EuropaGame, topic: Text, bots: Sequence[Realm] = ()) -> Realm:
    """Asks which bot a tool is to work on, unless there is only one."""
    bots = bots or game.bots
    if len(bots) == 1:
        return bots[0]
    question = Pick(text=text("europa.ask.which-bot"), topic=topic, options=words.realm_options(bots))
    return game.seats[int(table.ask(question))]


def which_bond(prompter: Prompter, bonds: list[Bond], question: Text) -> Bond | None:
    """Returns one of these NPR bonds, asking only if their names differ. Of namesakes it is the first."""
    unlike = [next(bond for bond in bonds if bond.name == name) for name in dict.fromkeys(b.name for b in bonds)]
    if len(unlike) < 2:
        return unlike[0] if unlike else None
    options = [Option(str(i), text("seat.name", name=words.bond(prompter.game, bond))) for i, bond in enumerate(unlike)]
    return unlike[int(prompter.pick(question, options))]


@procedure("selection-tool")
def selection_tool(table: EuropaTable, game: EuropaGame) -> None:
    topic = text(words.rule(RULE))
    options = tuple(Option(kind, text(f"europa.a.select.{kind}")) for kind in KINDS)
    kind = table.ask(Pick(text=text("europa.ask.select"), topic=topic, options=options, rule=topic.key))
    if kind != "opponent":
        table.tell(text(f"europa.select.{kind}"), rule=topic.key)
        return
    prompter = Prompter(table, game, which_bot(table, game, topic).id, RULE)
    chosen, why = choose_opponent(prompter, game.opponents(prompter.bot))
    prompter.keep_answers()
    prompter.note(prompter.say("europa.step.opponent", opponent=words.realm(chosen)), why)
