"""A tiny game that uses every verb of the engine. Ann and Bob take turns, each picking one of `ACTIONS`."""

from contextlib import closing

import pytest
from msgspec import Struct, field

from plancia.engine.events import Turn
from plancia.engine.position import Interrupt
from plancia.engine.questions import Amount, Dice, Name, Numbers, Option, Pick, YesNo
from plancia.engine.rules import Editor, Errand, Field, Figure, Result, Rules, SeatInfo, Status
from plancia.engine.table import Procedure, procedure
from plancia.engine.text import UserError, text
from plancia.match import log
from plancia.match.match import Match

NAMES = ("Ann", "Bob")
ACTIONS = ("gain", "roll", "trade", "advise", "hide", "end")
UNLUCKY = 13


class Facts(Struct):
    gain: int = 2


class Toy(Struct):
    coins: list[int] = field(default_factory=lambda: [0, 0])
    active: int = 0
    round: int = 1
    dice: list[int] = []
    secret: str = ""
    hoard: int = 0
    """As secret as `secret`."""


def asking(kind, key, /, values=None, **fields):
    return kind(text=text(key, **values or {}), topic=text(f"{key}-topic"), **fields)


def options(*ids):
    return tuple(Option(name, text(name)) for name in ids)


def number(key, most, values=None, **fields):
    return asking(Numbers, key, values, amounts=(Amount(text(key), 0, most),), **fields)


@procedure("open")
def open_game(table, game):
    table.begin(Turn(text("setup"), text("setup"), 0))
    table.tell(text("laid-out"))
    table.then(turn)


@procedure("turn")
def turn(table, game):
    action = table.ask(asking(Pick, "action", seat=game.active, options=options(*ACTIONS)))
    table.begin(Turn(text("turn"), text("round"), game.round, game.active))
    table.then(RULES.procedures[action])
    if action != "end":
        table.then(pass_turn)


@procedure("pass")
def pass_turn(table, game):
    game.round += game.active
    game.active = 1 - game.active
    table.then(turn)


@procedure("gain")
def gain(table, game):
    game.coins[game.active] += table.facts.gain
    table.tell(text("gained"), back=text("return-coins", seat=game.active), marks=[f"coins:{game.active}"])


@procedure("roll")
def roll(table, game):
    game.dice = table.roll(asking(Dice, "dice", seat=game.active, labels=(text("die"),) * 6), "toy")
    table.tell(text("rolled", dice=list(game.dice)))


@procedure("trade")
def trade(table, game):
    """Three questions: the first never changes, the second names the seat's coins."""
    [wanted] = table.ask(number("wanted", 9))
    [paid] = table.ask(number("paid", 9, {"coins": game.coins[game.active]}, cancellable=True))
    if table.ask(asking(YesNo, "sure", cancellable=True)):
        game.coins[game.active] = max(0, game.coins[game.active] + wanted - paid)
        table.tell(text("traded", wanted=wanted, paid=paid))


@procedure("advise")
def advise(table, game):
    """The app knows three answers: two here and one in `tip`."""
    [first] = table.ask(number("first", 9), known=[1], why=text("because"))
    [second] = table.ask(number("second", 9), known=[2])
    game.coins[game.active] += first + second
    table.tell(text("advised", first=first, second=second), back=text("return-advice"))
    table.then(tip)


@procedure("tip")
def tip(table, game):
    tipped = table.ask(asking(YesNo, "tip"), known=False)
    table.tell(text("tipped" if tipped else "not-tipped"), back=text("return-tip"))


@procedure("hide")
def hide(table, game):
    word = table.ask(asking(Name, "word", seat=game.active, secret=True))
    table.ask(asking(Name, "echo", seat=game.active, secret=True), known=word)
    table.ask(asking(Name, "echo-to-nobody", secret=True), known=word)
    game.secret, game.hoard = word, game.hoard + 1
    table.tell(text("hid", word=word), back=text("unhide", word=word), audience=(game.active,))
    table.tell(text("hid-something"))


@procedure("end")
def end(table, game):
    table.tell(text("ended"))


@procedure("gift")
def gift(table, game, seat):
    [coins] = table.ask(number("gift", 9, {"seat": seat}))
    if table.ask(asking(YesNo, "wrap", {"seat": seat})):
        game.coins[seat] += coins
        table.tell(text("gifted", seat=seat, coins=coins))


@procedure("bonus")
def bonus(table, game):
    """Asks nothing and logs nothing."""
    game.coins[0] += 1


GIFTS = [Errand(text("give", seat=seat), Interrupt("gift", (seat,))) for seat in (0, 1)]
BONUS = Errand(text("bonus"), Interrupt("bonus"))


class ToyRules(Rules):
    id = "toy"
    facts_type = Facts
    state_type = Toy
    opening = "open"
    bots_alone = range(2, 3)

    def __init__(self, *procedures):
        self.procedures = {each.id: each for each in procedures}

    def load_facts(self):
        return Facts()

    def bot_game(self, facts, bots):
        return Toy()

    def validate(self, facts, state):
        if min(state.coins) < 0:
            raise ValueError("debt")

    def status(self, facts, state):
        seats = tuple(SeatInfo(n, n[0], "red", True, coins) for n, coins in zip(NAMES, state.coins, strict=True))
        return Status(text("round", round=state.round), text("playing", secret=state.secret), seats, state.active)

    def figures(self, facts, state):
        coins = [Figure(f"coins:{seat}", seat, text("coins"), value) for seat, value in enumerate(state.coins)]
        return [
            *coins,
            Figure("hoard", 0, text("hoard"), state.hoard),
            Figure("round", 0, text("r"), state.round, False),
        ]

    def editors(self, facts, state):
        def coins(seat):
            def apply(table, values):
                [state.coins[seat]] = values[0]
                if state.coins[seat] == UNLUCKY:
                    raise UserError("unlucky")
                table.tell(text("corrected"))

            return Editor(text("coins"), text("seat"), lambda: [Field(number("coins", 99), [state.coins[seat]])], apply)

        return {f"coins:{seat}": coins(seat) for seat in (0, 1)}

    def errands(self, facts, state):
        return [*GIFTS, BONUS]

    def results(self, facts, state):
        return [Result(n, coins, coins == max(state.coins), {}) for n, coins in zip(NAMES, state.coins, strict=True)]

    def view(self, state, viewer):
        return Toy(state.coins, state.active, state.round, state.dice)


RULES = ToyRules(open_game, turn, pass_turn, gain, roll, trade, advise, tip, hide, end, gift, bonus)


def register(monkeypatch):
    """Lets files of the toy game be opened."""
    real = log.rules_of
    monkeypatch.setattr(log, "GAMES", (*log.GAMES, RULES.id))
    monkeypatch.setattr(log, "rules_of", lambda game: RULES if game == RULES.id else real(game))


def replace_rule(monkeypatch, name, function):
    monkeypatch.setitem(RULES.procedures, name, Procedure(name, function))


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Where to keep a toy game, alone in its folder."""
    register(monkeypatch)
    folder = tmp_path / "partite è #1 100%"
    folder.mkdir()
    return folder / "toy.plancia"


@pytest.fixture
def match(path):
    with closing(Match.create(path, RULES, Toy(), seed=7)) as created:
        yield created


def play(match, *answers):
    for answer in answers:
        match.answer(answer)


def state_of(match):
    return match.scene().latest.after


def asked(match):
    return match.outcome.question.text.key


def steps_of(match):
    return [step for number in match.log.all_turns() for step in match.log.turn(number).steps]


def told(match):
    return [step.event.text.key for step in steps_of(match)]


def picture(match):
    """All that a player can see of a match, to compare with another moment or another opening."""
    return vars(match.scene()) | {"token": None, "log": steps_of(match), "history": match.history()}


def reopened(path):
    with closing(Match.open(path, writable=False)) as match:
        return picture(match)
