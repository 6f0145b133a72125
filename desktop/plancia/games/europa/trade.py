"""What bots collect from trade, their own or a person's."""

from dataclasses import dataclass
from functools import partial

from plancia.engine.forms import NONE
from plancia.engine.questions import Option, Pick, PickSeveral, YesNo, yes_or_no
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import tokens, words
from plancia.games.europa.facts import EuropaTable, Facts
from plancia.games.europa.map import names
from plancia.games.europa.map.naval import trade_deck, trade_nodes
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter, choices, with_last_answer, with_last_option
from plancia.games.europa.state import EuropaGame, Realm

RULE = "trade"
MERCANTILISM = "mercantilism"
MOST_PIRATES = 3
_MOST_BUTTONS = 15
"""More nodes than this do not fit the smallest window, and are only clicked on the map."""


@dataclass(frozen=True)
class Node:
    kind: str
    pirates: int = 0
    key: str = ""
    """Its id, in a game that tracks the map."""

    @classmethod
    def on_map(cls, reader: MapReader, key: str) -> "Node":
        node = reader.printed.nodes[key]
        kind = "distant" if node.distant else "inland" if node.kind == "inland" else "sea"
        return cls(kind, reader.state.pirates.get(key, 0), key)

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
        prompter.game.pirates = min(node.pirates, MOST_PIRATES)
        why.append(text("europa.why.trade.pirates", n=node.pirates))
    if mercantilism:
        why.append(text("europa.why.trade.mercantilism"))
    income = node.income(prompter.facts) - mercantilism
    if not node.key:
        prompter.bot.merchant = name
        prompter.on_map(prompter.order("europa.move.merchant"), text("europa.why.merchant"), marks=("merchant",))
    elif income > 0:
        _move_merchant(prompter, node.key, income)
    if income > 0:
        prompter.gain_power(income, *why)
    else:
        prompter.note(prompter.say("europa.step.no-income"), *why, bookkeeping=True)


def _move_merchant(prompter: Prompter, node: str, income: int) -> None:
    """Moves a bot's Merchant to a node of the map, unless it stands there."""
    seat = prompter.bot.id
    with prompter.map.changing() as reader:
        old = next(iter(reader.state.of("merchants", seat)), "")
        reader.state.set_count("merchants", old, seat, 0)
        reader.state.set_count("merchants", node, seat, 1)
    if old == node:
        return
    place = names.name_of(reader, "node", node)
    step = prompter.order("naval.move.new-merchant", place=place)
    if old:
        step = prompter.order("naval.move.merchant", old=names.name_of(reader, "node", old), place=place)
    marks = ("merchant", names.mark("node", node, "merchants", seat))
    prompter.on_map(step, prompter.say("naval.why.merchant", power=income), marks=marks)


@procedure("all-trade")
def all_trade(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Lets everybody collect from the Trade card that a bot has drawn. With a map it first asks which card that is."""
    prompter, card = Prompter(table, game, seat, RULE), ""
    if game.map:
        card = _ask_card(prompter, MapReader(table.facts, game))
        trade_deck.note_drawn(prompter, card)
    for bot in (prompter.bot, *(other for other in game.bots if other.id != seat)):
        table.then(bot_trades, bot.id, card)
    table.then(people_collect, seat, card)


def _ask_card(prompter: Prompter, reader: MapReader) -> str:
    """Asks among the cards known to be in the deck, and then if need be among the rest."""
    deck = trade_deck.deck(reader)
    rest = [card for card in reader.printed.trade_cards if card not in deck]
    card = prompter.pick(text("naval.q.card"), trade_deck.card_options(reader, deck, way_out=bool(rest)))
    if card == NONE:
        card = prompter.pick(text("naval.q.other-card"), trade_deck.card_options(reader, rest, way_out=False))
    return card


def _trade_on_map(prompter: Prompter, card: str) -> bool:
    """Pays a bot for its topmost node of a card, and returns False if the game tracks no map."""
    if not card or (found := prompter.find(partial(trade_nodes.topmost, card=card))) is None:
        return False
    reader = MapReader(prompter.facts, prompter.game)
    good, nodes = reader.printed.trade_cards[card].good, trade_nodes.nodes_on(reader, card)
    options = [Option(node, text("seat.name", name=names.name_of(reader, "node", node))) for node in nodes]
    question = prompter.say("naval.q.node", good=good)
    known: Finding[str | None] = Finding(found.value or NONE, found.why, found.about)
    step = Prompter(prompter.table, prompter.game, prompter.bot.id, "naval", "9")  # so the answer is on the path
    key = step.pick_on_map(question, [*options, *choices("node", NONE)], text("europa.hint.bot-node"), known)

    if key != NONE:
        _collect(prompter, Node.on_map(reader, key), "")
    if prompter.game.active == prompter.bot.id:
        place = "" if key == NONE else names.name_of(reader, "node", key)
        outcome = ("ship-and-" if prompter.game.turn.ship_placed else "") + ("trade" if place else "no-trade")
        headline = prompter.say(f"naval.head.{outcome}", good=good, place=place)
        prompter.note(headline, bookkeeping=True, headline=headline)
    return True


@procedure("bot-trades")
def bot_trades(table: EuropaTable, game: EuropaGame, seat: int, trade_card: str = "") -> None:
    """Pays one bot for its own node on the Trade card that a bot has drawn."""
    prompter = Prompter(table, game, seat, RULE)
    if _trade_on_map(prompter, trade_card):
        return
    question, hint = prompter.say("europa.ask.bot-node"), text("europa.hint.bot-node")
    node = _ask_node(table, game, prompter.bot, question, prompter.topic, hint)
    if node:
        _collect(prompter, node, tokens.optional_name(prompter, text("europa.ask.name.node")))
    prompter.bot.map_memory.choices["node"] = node.option if node else NONE


@procedure("people-collect")
def people_collect(table: EuropaTable, game: EuropaGame, seat: int, trade_card: str = "") -> None:
    if not (game.people and game.options.missions):
        return
    prompter = Prompter(table, game, seat, RULE)
    if game.map and trade_card:
        count = _count_collectors(prompter, MapReader(table.facts, game), trade_card)
    else:
        count = prompter.count(text("europa.ask.people-collect"), len(game.people), text("europa.hint.people-collect"))
    prompter.score(2 * count, text("europa.why.people-collect"))


def _count_collectors(prompter: Prompter, reader: MapReader, card: str) -> int:
    """Asks how many people collect from a card, unless none can have a Merchant in its nodes."""
    people, nodes = prompter.game.people, trade_nodes.nodes_on(reader, card)
    places = names.names_of(reader, "node", nodes)
    known = None if any(trade_nodes.may_collect(reader, person, nodes) for person in people) else False
    hint, why = prompter.say("naval.hint.collects", places=places), text("naval.why.no-merchant", places=places)
    if len(people) == 1:
        return int(prompter.yes_no(text("naval.q.collects", person=words.realm(people[0])), hint, known, why))
    return prompter.count(text("europa.ask.people-collect"), len(people), hint, known=known, why=why)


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
    if game.map:
        return _ask_on_map(table, game, person)
    topic = words.turn_of(person)
    node = _ask_node(table, game, person, text("europa.ask.person-node"), topic, text("europa.hint.person-node"))
    if node is None:
        return PassiveIncome(person, None, [], None, "")
    bots, mercantilism = _ask_collectors(table, game, node, person)
    name = tokens.optional_name(Prompter(table, game, bots[0].id, RULE), text("europa.ask.name.node")) if bots else ""
    return PassiveIncome(person, node, bots, mercantilism, name)


def _ask_on_map(table: EuropaTable, game: EuropaGame, person: Realm) -> PassiveIncome:
    """Asks for the node in which a person has traded. Any can be clicked; those in which a bot collects have a key."""
    reader, topic, rule = MapReader(table.facts, game), words.turn_of(person), words.rule(RULE)
    nodes = reader.geography.nodes
    eligible = {bot.id: trade_nodes.eligible(reader, bot, nodes) for bot in game.bots}
    labels = {key: text("seat.name", name=node.name) for key, node in nodes.items()}
    paying = [key for key in nodes if any(key in found for found in eligible.values())]
    spots = {names.place("node", key): key for key in nodes}
    options = [
        *(Option(key, labels[key]) for key in paying if len(paying) <= _MOST_BUTTONS),
        *(Option(spot, labels[key], place=spot, unlikely=key not in paying) for spot, key in spots.items()),
    ]
    answer = table.ask(
        Pick(
            text=text("naval.q.person-node", person=words.realm(person)),
            topic=topic,
            hint=text("naval.hint.person-node"),
            rule=rule,
            options=(*options, Option(NONE, text("naval.a.elsewhere"), refusal=True)),
            cancellable=True,
        )
    )
    if (key := spots.get(answer, answer)) == NONE:
        return PassiveIncome(person, None, [], None, "")
    question = PickSeveral(
        text=text("naval.q.collectors", place=nodes[key].name),
        topic=topic,
        rule=rule,
        options=words.realm_options(game.bots),
        most=len(game.bots),
        marks=(names.place("node", key),),
    )
    known = [str(seat) for seat, found in eligible.items() if key in found]
    picked = table.ask(question, known=known, why=text(f"naval.why.collectors-{nodes[key].kind}"))
    node, bots = Node.on_map(reader, key), [bot for bot in game.bots if str(bot.id) in picked]
    in_play = MERCANTILISM in reader.state.ideas or not reader.state.ideas_listed
    matters = in_play and bots and node.income(table.facts) > 0
    return PassiveIncome(person, node, bots, _ask_mercantilism(table, person) if matters else None, "")


def _ask_mercantilism(table: EuropaTable, person: Realm) -> bool:
    asked, hint = text("europa.ask.mercantilism"), text("europa.hint.mercantilism")
    last = person.map_memory.facts.get("mercantilism")
    hint = hint if last is None else with_last_answer(hint, yes_or_no(last))
    return table.ask(YesNo(text=asked, topic=words.turn_of(person), hint=hint, rule=words.rule(RULE), cancellable=True))


def _ask_collectors(table: EuropaTable, game: EuropaGame, node: Node, person: Realm) -> tuple[list[Realm], bool | None]:
    """Asks which bots collect, and whether Mercantilism applies if that can matter."""
    topic, last = words.turn_of(person), person.map_memory.facts.get("mercantilism")
    matters = node.income(table.facts) > 0
    if len(game.bots) == 1 and not matters:
        return game.bots, None
    if len(game.bots) == 1:  # the player has just said that a bot is eligible
        return game.bots, _ask_mercantilism(table, person)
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
