"""Sets a position of River of Gold, plays it in memory and reads the result."""

import re

import msgspec
from msgspec import Raw

from plancia.engine.events import Step
from plancia.engine.moves import net_moves
from plancia.engine.position import Cancel, Correct, Frame, Position, Resume, SetRoller
from plancia.engine.questions import Proceed
from plancia.engine.runner import Runner
from plancia.games.river.rules import RULES
from plancia.games.river.setup import Player, bot_name, new_game
from plancia.games.river.state import Building, Options, RowTile
from plancia.ui.i18n import say, sentences

FACTS = RULES.load_facts()
BOT, ANNA = 0, 1
"""The seats of the default position."""
OTHER_REGION = "other-region"


def card(name):
    """The id of a customer such as "noble 3"."""
    kind, region = name.split()
    return next(c.id for c in FACTS.customers if (c.type, c.region) == (kind, int(region)))


def seated(bots=1, people=1, *, tracked=False, **options):
    """A game before its setup."""
    names = [bot_name(number + 1, bots) for number in range(bots)] + ["Anna", "Bruno", "Carla"][:people]
    clans = ["crab", "scorpion", "mantis", "crane"]
    players = [Player(name, clans[i], bot=i < bots, tracked=tracked) for i, name in enumerate(names)]
    return new_game(players, Options(**options))


def opening(bots=1, people=1, *, seed=1, app_rolls=True, physical=True, **options):
    return Play(seated(bots, people, **options), "setup", seed, app_rolls, physical)


def position(
    *,
    bots=1,
    people=1,
    active=BOT,
    build=1,
    sail=1,
    deliver=1,
    ships=(4, 10),
    royal=None,
    goods=(1, 1, 1),
    influence=None,
    customers=(),
    person_ships=(2, 9),
    buildings=None,
    row=(1, 1, 1, 1),
    stacks=(8, 9),
    masteries=(),
    seed=1,
    app_rolls=True,
    physical=True,
    **options,
):
    """The start of a turn. By default the BOT builds nothing and sails from 4 to 5, where all shores are empty.

    `build`, `sail` and `deliver` are every BOT's dice; `royal`, `goods`, `influence` and `customers` are the first's.
    `buildings` maps a shore to a tile, or to a tile and its markers' seats. `row` holds Eras, the end tile first.
    """
    game = seated(bots, people, **options)
    game.phase, game.round, game.active = "play", 1, active
    for seat in game.seats:
        seat.ships = list(ships if seat.bot else person_ships)
    for bot in game.bots:
        bot.dice, bot.goods = [build, sail, deliver], {"silk": 1, "rice": 1, "porcelain": 1}
    first = game.seats[BOT]
    first.royal = None if royal is None else ships.index(royal)
    first.goods = dict(zip(first.goods, goods, strict=True))
    first.influence.update(influence or {})
    first.customers = [card(name) for name in customers]
    for shore, what in {6: 47, 17: 48, 29: 49, **(buildings or {})}.items():
        tile, *markers = what if isinstance(what, tuple) else (what,)
        game.buildings[shore] = Building(tile, markers)
        if markers:
            game.seats[markers[0]].built += 1
    game.row = [RowTile(era) for era in row]
    game.stacks = {1: stacks[0], 2: stacks[1]}
    game.era = 1 if stacks[0] else 2
    game.masteries = masteries if isinstance(masteries, dict) else {kind: [] for kind in masteries}
    game.region_tiles = {region: region for region in range(1, 7)}
    return Play(game, "turn", seed, app_rolls, physical)


def played_out(**details):
    """A position in which everybody has had their last turn. Region tiles lie in the order of their ids."""
    play = position(stacks=(0, 0), **details)
    play.game.ended_by = play.game.active
    return play


class Play:
    """A game without a file. A test may change `game` between inputs."""

    def __init__(self, game, procedure, seed, app_rolls, physical=True):
        self.game = game
        self.events = []
        self.turns = []
        self.headed = set()
        """The numbers of the turns that have a headline."""
        self.moves = []
        """The net moves of each input, as the player reads them."""
        self.asked = []
        """The key of each question answered so far."""
        self._runner = Runner(RULES, FACTS, seed)
        self._position = Position(Raw(b""), [Frame(procedure)], app_rolls, physical_boards=physical)

    def _run(self, given):
        now = msgspec.structs.replace(self._position, state=Raw(msgspec.json.encode(self.game)))
        outcome = self._runner.run(now, [given])
        self._position, self.game = outcome.position, self._runner.decode(outcome.position.state)
        RULES.validate(FACTS, self.game)
        self.events += [event for _, event in outcome.events]
        self.headed |= {turn for turn, event in outcome.events if event.headline}
        for move in net_moves(Step(0, *logged) for logged in outcome.events):
            self.moves.append(f"{say(move.event.text)}. {sentences(move.event.where)}".strip())
        self.turns += [start.turn for start in outcome.turns]
        return outcome

    def answer(self, *values):
        for value in values:
            now = self._run(Resume())
            self._run(now.answer(value))
            self.asked.append(_short(now.question.text, "ask"))
        return self

    def bot_turn(self, *, tile=None, draws=None):
        """Plays a BOT's turn. With a `tile` it must build; without `draws` the card is from another region."""
        assert self.asking == "bot-turn"
        self.answer(True)
        assert (self.asking == "end-tile") == (tile is not None)
        if tile is not None:
            self.answer(str(tile))
        if draws or self.asking == "card":
            self.answer(str(card(draws)) if draws else OTHER_REGION)
        return self

    def proceed(self):
        """Presses the main button for as long as there is one."""
        while isinstance(self.question, Proceed):
            self.answer(True)
        return self

    def count(self, *, vp=0, influence=None, customers=()):
        """Gives a person's figures for the final scoring."""
        tracks = [(influence or {}).get(region, 0) for region in range(1, 7)]
        return self.proceed().answer([vp], tracks, [str(card(name)) for name in customers])

    def give(self, seat=ANNA, **changed):
        """Changes a person's figures: `tracked`, `vp`, `influence`, `customers` or goods and Koku `held`."""
        shown = [field.value for field in self.editors[f"figures:{seat}"].fields()]
        values = dict(zip(("tracked", "vp", "influence", "customers", "held"), shown, strict=True))
        as_answer = {
            "vp": lambda vp: [vp],
            "influence": lambda tracks: [tracks.get(region, 0) for region in range(1, 7)],
            "customers": lambda names: [str(card(name)) for name in names],
        }
        values |= {name: as_answer[name](new) if name in as_answer else new for name, new in changed.items()}
        return self.correct(f"figures:{seat}", *values.values())

    def missed(self, *values):
        self._run(self.errands["Add a missed move"].start)
        return self.answer(*values)

    def start(self, label):
        self._run(self.errands[label].start)
        return self

    def cancel(self):
        self._run(Cancel())
        return self

    def correct(self, place, *values):
        self._run(Correct(place, list(values)))
        return self

    def set_roller(self, app_rolls):
        self._run(SetRoller(app_rolls))
        return self

    @property
    def question(self):
        return self._run(Resume()).question

    @property
    def asking(self):
        question = self.question
        return question and _short(question.text, "ask")

    @property
    def options(self):
        return [option.id for option in self.question.options]

    @property
    def errands(self):
        """As in the window, none is on offer while one is open."""
        is_open = any(frame.errand for frame in self._position.agenda)
        return {} if is_open else {say(errand.label): errand for errand in RULES.errands(FACTS, self.game)}

    @property
    def editors(self):
        return RULES.editors(FACTS, self.game)

    @property
    def bot(self):
        return self.game.seats[BOT]

    @property
    def anna(self):
        return self.game.people[0]

    @property
    def goods(self):
        """The first BOT's silk, rice and porcelain."""
        return tuple(self.bot.goods[good] for good in ("silk", "rice", "porcelain"))

    @property
    def influence(self):
        return {region: amount for region, amount in self.bot.influence.items() if amount}

    @property
    def markers(self):
        return {shore: building.markers for shore, building in self.game.buildings.items() if building.markers}

    @property
    def row(self):
        return tuple(slot.era for slot in self.game.row)

    @property
    def stacks(self):
        return self.game.stacks[1], self.game.stacks[2]

    @property
    def steps(self):
        return [_short(event.text, "step") for event in self.events]

    @property
    def reasons(self):
        return [_short(why, "why") for event in self.events for why in event.why]

    @property
    def log(self):
        return "\n".join(f"{say(event.text)}. {sentences(event.where + event.why)}" for event in self.events)

    @property
    def headlines(self):
        return [say(event.headline) for event in self.events if event.headline]

    @property
    def standings(self):
        return [[part.points for part in standing.parts] for standing in RULES.standings(FACTS, self.game)]

    @property
    def scores(self):
        return [result.breakdown for result in RULES.results(FACTS, self.game)]

    @property
    def winners(self):
        return [result.name for result in RULES.results(FACTS, self.game) if result.winner]


def _short(text, group):
    """The same for a sentence and for its forms about a BOT or "you"."""
    return re.sub(rf"^river\.({group}\.|(bot|you)\.{group}-)", "", text.key)
