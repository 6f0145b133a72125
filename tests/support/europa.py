"""Sets a position of Europa Universalis, plays it in memory and reads the result.

    play = position().at("convert 1").script({"convert-1": True, "convert-2": True})
    assert (play.bot.prestige, play.path, play.prompts) == (-3, ["convert 1", "convert 2", "convert 3"], 2)

A question's key is its catalogue id without `europa.q.`, `europa.ask.` or `europa.`.
"""

import re
from contextlib import contextmanager

import msgspec
from msgspec import Raw

from plancia.engine.events import Step
from plancia.engine.moves import net_moves
from plancia.engine.position import Correct, Doubt, Frame, Interrupt, Position, Resume
from plancia.engine.questions import Dice, Numbers, Pick, PickSeveral, Proceed
from plancia.engine.runner import Runner
from plancia.games.europa import flowchart, setup
from plancia.games.europa.facts import AGES, COLOURS, LEVELS, Start
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Deck, Options
from plancia.ui.i18n import say, sentences

FACTS = RULES.load_facts()
REALMS = ("austria", "castile", "france", "england", "ottomans", "poland")
BOT, PERSON = 0, 1
"""The seats of the default position."""


def seated(seats="bp", *, preset="summary", rulings=None, options=None, emperor=None):
    """A game before its setup. `seats` has a letter for each bot and person, clockwise from the First Player."""
    realms = [
        setup.new_realm(FACTS, key, FACTS.realms[key], colour, bot=kind == "b")
        for kind, key, colour in zip(seats, REALMS, COLOURS, strict=False)
    ]
    for realm in realms:
        realm.chart = realm.key if realm.bot else ""
    figures = msgspec.structs.replace(setup.preset(FACTS, preset), **(rulings or {}))
    return setup.new_game(FACTS, realms, figures, Options(**(options or {})), emperor)


def position(
    seats="bp", *, level="normal", preset="summary", rulings=None, options=None, emperor=None, seed=1, **first_bot
):
    """The first bot's turn in round 1. The other keywords are fields of its `Realm`; `app_rolls` is off.

    Every bot is Catholic and at peace, with 9 BP, 2 Large and 4 Small Towns, Manpower 4, an Army of 3 off the map,
    a full deck, a printed target chart and nothing else.
    """
    game = seated(seats, preset=preset, rulings=rulings, options=options, emperor=emperor)
    start = Start(large=2, small=4, army=3)
    for old in game.seats:
        realm = game.seats[old.id] = setup.new_realm(FACTS, old.key, start, old.colour, bot=old.bot)
        realm.id = old.id
        if realm.bot:
            realm.level, realm.manpower, realm.removals = LEVELS.index(level), 4, {age: [] for age in AGES}
    game.phase, game.round, game.age_round, game.active = "actions", 1, 1, game.bots[0].id
    change(game.bots[0], **first_bot)
    return Play(game, seed)


def change(thing, **fields):
    for name, value in fields.items():
        setattr(thing, name, value)


def with_deck(play, **piles):
    """Lays out the first bot's `Deck`. Other cards are in `draw`, or removed if that is given."""
    placed = [piles.get("in_play"), *(card for pile, cards in piles.items() if pile != "in_play" for card in cards)]
    others = [card.id for card in FACTS.cards if card.id not in placed]
    play.bot.deck = Deck(**piles, **{"removed" if "draw" in piles else "draw": others})
    return play


class Each(list):
    """In a script: the answers to a question that comes up several times, in order."""

    def __init__(self, *values):
        super().__init__(values)


class Play:
    """A game without a file. A test may change `game` between inputs."""

    def __init__(self, game, seed=1, *, app_rolls=False, facts=FACTS):
        self.game = game
        self.facts = facts
        self.app_rolls = app_rolls
        self.physical_boards = True
        self.events = []
        self.turns = []
        self.asked = []
        """The key of each question answered so far, dice included."""
        self.prompts = 0
        """How many of those were neither dice nor the main button."""
        self.path = []
        """The chart steps finished so far, such as "main 1"."""
        self.question = None
        self._runner = Runner(RULES, facts, seed)
        self._position = Position(Raw(b""), [])
        self._outcome = self._before = None

    def at(self, step, seat=None):
        """Starts at a chart step, for the first bot unless a seat is given. The play stops when the chart ends."""
        return self.start("chart-step", self.bot.id if seat is None else seat, step)

    def start(self, procedure, *arguments):
        """Starts a procedure, or its id, with nothing else on the agenda."""
        frame = Frame(getattr(procedure, "id", procedure), arguments)
        self._position = msgspec.structs.replace(self._position, agenda=[frame])
        return self._run(Resume())

    def interrupt(self, procedure, *arguments):
        return self._run(Interrupt(getattr(procedure, "id", procedure), arguments))

    def answer(self, *values):
        """Answers the next questions, whatever they are. A number serves for a die, an amount or an option."""
        for value in values:
            assert self.question, f"nothing is asked after {self.asked}"
            self.asked.append(self.asking)
            self.prompts += not isinstance(self.question, Proceed | Dice)
            self._run(self._outcome.answer(_fitted(self.question, value)))
        return self

    def script(self, answers):
        """Gives each answer once, by its question's key, and presses any main button on the way.

        Fails if another question comes first or an answer is left over. `Each` holds several answers for one key.
        """
        left = {key: list(value) if isinstance(value, Each) else [value] for key, value in answers.items()}
        while any(left.values()):
            if left.get(self.asking):
                self.answer(left[self.asking].pop(0))
            else:
                unused = {key: values for key, values in left.items() if values}
                assert isinstance(self.question, Proceed), f"asks {self.asking} after {self.path}; left: {unused}"
                self.answer(True)
        return self

    def proceed(self):
        """Presses the main button once."""
        assert isinstance(self.question, Proceed), self.asking
        return self.answer(True)

    def correct(self, place, *values):
        return self._run(Correct(place, list(values)))

    def overrule(self, key):
        """Goes back into the latest input, to the answer that the app gave itself to that question."""
        known = next(e.known for e in self._outcome_events if e.known is not None and _question_of(e) == key)
        self.game, self._position, given, events, path = self._before
        del self.events[events:], self.path[path:]
        return self._run(Doubt(known), *given)

    @property
    def overrulable(self):
        """The keys that `overrule` takes now."""
        return [_question_of(event) for event in self._outcome_events if event.known is not None]

    def _run(self, *given):
        self._before = self.game, self._position, given, len(self.events), len(self.path)
        state = Raw(msgspec.json.encode(self.game))
        with _recording(self.path):
            settings = {"app_rolls": self.app_rolls, "physical_boards": self.physical_boards}
            outcome = self._runner.run(msgspec.structs.replace(self._position, state=state, **settings), given)
        self._outcome, self._position, self.question = outcome, outcome.position, outcome.question
        self.game = self._runner.decode(outcome.position.state)
        RULES.validate(self.facts, self.game)
        self.events += self._outcome_events
        self.turns += [start.turn for start in outcome.turns]
        return self

    @property
    def _outcome_events(self):
        return [event for _, event in self._outcome.events]

    @property
    def asking(self):
        """The open question's key; None once the agenda is empty."""
        return self.question and _short(self.question.text, "q|ask")

    @property
    def done(self):
        return self.question is None

    @property
    def options(self):
        return [option.id for option in self.question.options]

    @property
    def editors(self):
        return RULES.editors(self.facts, self.game)

    @property
    def bot(self):
        """The bot in the lowest seat."""
        return next(realm for realm in self.game.seats if realm.bot)

    @property
    def seats(self):
        return self.game.seats

    def mat(self, names, seat=None):
        """Several figures at once: `play.mat("power spent") == (4, 5)`."""
        realm = self.bot if seat is None else self.seats[seat]
        return tuple(getattr(realm, name) for name in names.split())

    def through(self, chart):
        """The numbers of one chart's steps on the path, such as "1 3 6"."""
        return " ".join(step.split()[1] for step in self.path if step.split()[0] == chart)

    def effects(self, *bots):
        """Fills in the Event screen: for each bot in turn order, its changes by figure, "dice" and "ducats"."""
        amounts = self.question.amounts
        changes = dict(zip(dict.fromkeys(amount.seat for amount in amounts), bots, strict=False))
        names = [amount.label.key.rpartition(".")[2].removeprefix("rebel-") for amount in amounts]
        assert all(name in names for bot in bots for name in bot)
        return self.answer([changes.get(a.seat, {}).get(name, 0) for a, name in zip(amounts, names, strict=True)])

    @property
    def known(self):
        """The keys of the questions that the app answered itself."""
        return [_question_of(event) for event in self.events if event.known is not None]

    @property
    def steps(self):
        """The keys of the instructions, without `europa.step.` or `europa.do.`."""
        return [_short(event.text, "step|do|move") for event in self.events if not event.is_answer]

    @property
    def reasons(self):
        """The keys of the reasons, and of what says where a piece goes."""
        told = (event for event in self.events if not event.is_answer)
        return [_short(why, "why|w") for event in told for why in (*event.where, *event.why)]

    @property
    def moves(self):
        """The net moves on the table, as the player reads them."""
        return [say(move.event.text) for move in net_moves(Step(0, 0, event) for event in self.events)]

    @property
    def headline(self):
        return next((say(event.headline) for event in reversed(self.events) if event.headline), None)

    @property
    def log(self):
        return "\n".join(f"{say(event.text)}. {sentences((*event.where, *event.why))}" for event in self.events)


@contextmanager
def _recording(path):
    """Notes each chart step that runs to its end."""

    def noting(name, step):
        def run(context):
            following = step.run(context)
            path.append(name)
            return following

        return flowchart.ChartStep(run, step.tagged)

    steps = dict(flowchart.STEPS)
    flowchart.STEPS.update({name: noting(name, step) for name, step in steps.items()})
    try:
        yield
    finally:
        flowchart.STEPS.update(steps)


def _fitted(question, value):
    if isinstance(question, PickSeveral):
        return [str(item) for item in value]
    if type(value) is int and isinstance(question, Pick):
        return str(value)
    if type(value) is int and isinstance(question, Dice | Numbers):
        return [value]
    return value


def _question_of(event):
    return _short(event.text.values["question"], "q|ask")


def _short(text, groups):
    return re.sub(rf"^(europa|war)\.(({groups})\.)?", "", text.key)
