"""What bots collect from trade, their own or a person's."""

from dataclasses import dataclass

from plancia.engine.forms import NONE
from plancia.engine.questions import Option, Pick, PickSeveral, YesNo, yes_or_no
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import tokens, words
from plancia.games.europa.facts import EuropaTable, Facts
from plancia.games.europa.prompts import Prompter, choices, with_last_answer, with_last_option
from plancia.games.europa.state import EuropaGame, Realm

RULE = "trade"
MERCANTILISM = "mercantilism"
MOST_PIRATES = 3


@dataclass(frozen=True)
class Node:
    kind: str
    pirates: int = 0

    @property
    def option(self) -> str:
        return f"{self.kind}-pirates" if self.pirates else self.kind

    def value(self, facts: Facts) -> int:
        power = facts.power
        return {"sea": power.trade_main_map, "inland": power.trade_inland, "distant": power.trade_distant}[self.kind]

    def income(self, facts: Facts) -> int:
        return self.value(facts) - self.pirates * facts.power.trade_loss_per_pirate


def _ask_node(
    table: EuropaTable, game: EuropaGame, trader: Realm, question: Text, topic: Text, hint: Text
) -> Node | None:
    """Asks for the kind of Trade Node, in one key unless there are Pirates."""

    def pick(asked: Text, options: list[Option], about: Text | None = None) -> str:
        rule = words.rule(RULE)
        return table.ask(
            Pick(text=asked, topic=topic, hint=about, rule=rule, options=tuple(options), cancellable=not trader.bot)
        )

    kinds = choices("node", "sea", "distant", "inland", "sea-pirates", "distant-pirates", NONE)
    kind = pick(question, kinds, with_last_option(hint, kinds, trader.map_memory.choices.get("node")))
    if kind == NONE:
        return None
    if not kind.endswith("-pirates"):
        return Node(kind)
    counts = [
        Option(str(n), text("europa.number", count=n), key=str(n), main=n == game.pirates)
        for n in range(1, MOST_PIRATES + 1)
    ]
    recalled = with_last_answer(None, game.pirates) if game.pirates else None
    return Node(kind.removesuffix("-pirates"), int(pick(text("europa.ask.pirates"), counts, recalled)))


def _collect(prompter: Prompter, node: Node, name: str, *, mercantilism: bool = False) -> None:
    why = [text(f"europa.why.trade.{node.kind}", power=node.value(prompter.facts))]
    if node.pirates:
        prompter.game.pirates = node.pirates
        why.append(text("europa.why.trade.pirates", n=node.pirates))
    if mercantilism:
        why.append(text("europa.why.trade.mercantilism"))
    prompter.bot.merchant = name
    prompter.on_map(prompter.order("europa.move.merchant"), text("europa.why.merchant"), marks=("merchant",))
    income = node.income(prompter.facts) - mercantilism
    if income > 0:
        prompter.gain_power(income, *why)
    else:
        prompter.note(prompter.say("europa.step.no-income"), *why, bookkeeping=True)


@procedure("bot-trades")
def bot_trades(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Pays one bot for its own node on the Trade card that a bot has drawn."""
    prompter = Prompter(table, game, seat, RULE)
    question, hint = prompter.say("europa.ask.bot-node"), text("europa.hint.bot-node")
    node = _ask_node(table, game, prompter.bot, question, prompter.topic, hint)
    if node:
        _collect(prompter, node, tokens.optional_name(prompter, text("europa.ask.name.node")))
    prompter.bot.map_memory.choices["node"] = node.option if node else NONE


@procedure("people-collect")
def people_collect(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    if game.people and game.options.missions:
        prompter = Prompter(table, game, seat, RULE)
        count = prompter.count(text("europa.ask.people-collect"), len(game.people), text("europa.hint.people-collect"))
        prompter.score(2 * count, text("europa.why.people-collect"))


@dataclass(frozen=True)
class PassiveIncome:
    trader: Realm
    node: Node | None
    """None if no bot is eligible there."""
    bots: list[Realm]
    mercantilism: bool | None
    """None if it was not asked, since the Pirates leave no income to reduce."""
    name: str

    def pay(self, table: EuropaTable, game: EuropaGame) -> None:
        memory = self.trader.map_memory
        memory.choices["node"] = self.node.option if self.node else NONE
        if self.node is None:
            return
        if self.mercantilism is not None and self.bots:
            memory.keep("mercantilism", self.mercantilism)
        for bot in self.bots:
            _collect(Prompter(table, game, bot.id, RULE), self.node, self.name, mercantilism=bool(self.mercantilism))


def ask_passive_income(table: EuropaTable, game: EuropaGame, person: Realm) -> PassiveIncome:
    topic = words.turn_of(person)
    node = _ask_node(table, game, person, text("europa.ask.person-node"), topic, text("europa.hint.person-node"))
    if node is None:
        return PassiveIncome(person, None, [], None, "")
    bots, mercantilism = _ask_collectors(table, game, node, person)
    name = tokens.optional_name(Prompter(table, game, bots[0].id, RULE), text("europa.ask.name.node")) if bots else ""
    return PassiveIncome(person, node, bots, mercantilism, name)


def _ask_collectors(table: EuropaTable, game: EuropaGame, node: Node, person: Realm) -> tuple[list[Realm], bool | None]:
    """Asks which bots collect, and whether Mercantilism applies if that can matter."""
    topic, last = words.turn_of(person), person.map_memory.facts.get("mercantilism")
    matters = node.income(table.facts) > 0
    if len(game.bots) == 1 and not matters:
        return game.bots, None
    if len(game.bots) == 1:  # the player has just said that a bot is eligible
        asked, hint = text("europa.ask.mercantilism"), text("europa.hint.mercantilism")
        hint = hint if last is None else with_last_answer(hint, yes_or_no(last))
        return game.bots, table.ask(YesNo(text=asked, topic=topic, hint=hint, rule=words.rule(RULE), cancellable=True))
    label = text("europa.a.mercantilism-again" if last else "europa.a.mercantilism")
    options = (*words.realm_options(game.bots), *([Option(MERCANTILISM, label, picture="merchant")] if matters else []))
    question = PickSeveral(
        text=text("europa.ask.eligible"),
        topic=topic,
        hint=text("europa.hint.eligible.inland" if node.kind == "inland" else "europa.hint.eligible.sea"),
        rule=words.rule(RULE),
        options=options,
        most=len(options),
        cancellable=True,
    )
    picked = table.ask(question)
    return [bot for bot in game.bots if str(bot.id) in picked], MERCANTILISM in picked if matters else None
