"""Walks a target chart in memory, with typed dice."""

import msgspec

from plancia.engine.position import Doubt, Frame, Interrupt, Position, Resume
from plancia.engine.runner import Runner
from plancia.games.europa import setup
from plancia.games.europa.facts import COLOURS, Start, load_facts
from plancia.games.europa.rules import RULES
from plancia.games.europa.targets.chart import FACES, Branch, Chart, Node, RealmCharts
from plancia.games.europa.targets.library import bundled_keys, load_bundled
from plancia.ui.i18n import say, sentences

BUNDLED = {key: load_bundled(key) for key in bundled_keys()}
FACTS = msgspec.structs.replace(load_facts(), charts=BUNDLED)
BOT, FRANCE, POLAND = 0, 1, 2


def seated(key="austria", others=("france", "poland"), **mat):
    """A bot, a person and, by default, a second bot."""
    keys = (key, *others)
    realms = [setup.new_realm(FACTS, k, Start(), COLOURS[seat], bot=seat != FRANCE) for seat, k in enumerate(keys)]
    realms[BOT] = msgspec.structs.replace(realms[BOT], **{"chart": key} | mat)
    game = setup.new_game(FACTS, realms)
    game.phase = "actions"
    return game


def single(node):
    """Charts that try that node, and then Tunis."""
    first = msgspec.structs.replace(node, next=(Branch(tuple(FACES), "tunis"),))
    chart = Chart((Branch(tuple(FACES), "first"),), {"first": first, "tunis": Node("realm", "Tunis")})
    return RealmCharts("Austria", chart, chart, verified=True)


class Walker:
    def __init__(self, game, kind="military", charts=None, *, app_rolls=False, seed=1):
        self.facts = msgspec.structs.replace(FACTS, charts={game.seats[BOT].chart: charts}) if charts else FACTS
        self.runner, self.events = Runner(RULES, self.facts, seed), []
        agenda = [Frame("find-target", (BOT, kind))] if kind else []
        self.position = Position(msgspec.Raw(msgspec.json.encode(game)), agenda, app_rolls)
        self.take(Resume())

    def take(self, *inputs):
        self.latest = self.position, inputs
        self.outcome = self.runner.run(self.position, inputs)
        self.position = self.outcome.position
        self.events += [event for _, event in self.outcome.events]
        return self

    def give(self, *answers):
        """A number is a die."""
        for answer in answers:
            self.take(self.outcome.answer([answer] if type(answer) is int else answer))
        return self

    def overrule(self, known=0):
        self.position, inputs = self.latest
        return self.take(Doubt(known), *inputs)

    def open_tool(self):
        return self.take(Interrupt("target-tool"))

    @property
    def game(self):
        return self.runner.decode(self.position.state)

    @property
    def walk(self):
        return self.game.walk

    @property
    def question(self):
        return self.outcome.question

    @property
    def asked(self):
        return say(self.question.text) if self.question else None

    @property
    def offered(self):
        return [option.id for option in self.question.options]

    @property
    def path(self):
        return [(visit.node, visit.outcome) for visit in self.walk.visits]

    @property
    def steps(self):
        return [f"{say(e.text)}. {sentences(e.why)}" for e in self.events if not e.is_answer]
