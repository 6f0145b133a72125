"""The one screen on which an Event's gains, losses and rebel dice are entered for every bot."""

from collections.abc import Sequence

from plancia.engine.questions import Amount, Numbers
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import rebels, words
from plancia.games.europa.facts import EuropaTable, Facts
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame, Realm

RULE = "event"
MOST = 20
PICTURES = {
    "power": "cube",
    "prestige": "crown",
    "unrest": "unrest",
    "influence": "cube",
    "army": "soldier",
    "ships": "ship",
    "small": "small-town",
    "large": "large-town",
    "colonists": "colonist",
    "rebels": "unrest",
}


def change(mat: Mat, part: str, by: int, *why: Text) -> None:
    """A gain or a loss of any figure, within the same limits as the charts keep to."""
    if not by:
        return
    if part == "prestige":
        mat.score(by, *why)
    elif part in ("small", "large"):
        mat.change_towns(by * (part == "large"), by * (part == "small"), *why)
    elif part == "power":
        (mat.gain_power if by > 0 else mat.lose_power)(abs(by), *why)
    elif part == "army":
        (mat.recruit if by > 0 else mat.lose_units)(abs(by), *why)
    elif part == "unrest":
        (mat.add_unrest if by > 0 else mat.calm)(abs(by), *why)
    else:
        before = getattr(mat.bot, part)
        if by > 0 and part in ("influence", "colonists", "cardinals", "spent"):
            by = mat.take_cubes(by)
        setattr(mat.bot, part, max(0, getattr(mat.bot, part) + by))
        step = mat.say("europa.step.figure", figure=words.figure(part), old=before, new=getattr(mat.bot, part))
        mat.tell(step, *why, marks=(part,))


def _amounts(facts: Facts, bots: Sequence[Realm], taker: int | None) -> dict[tuple[int, str], Amount]:
    amounts = {}
    for bot in bots:
        for part, picture in PICTURES.items():
            least = -MOST if part == "prestige" else -min(getattr(bot, part), MOST)
            amounts[bot.id, part] = Amount(words.figure(part), least, MOST, 0, picture, bot.id)
        amounts[bot.id, "dice"] = Amount(
            text("europa.amount.rebel-dice"), 0, facts.dice.rebel_dice_max, 0, "die:5", bot.id
        )
        if bot.id == taker:
            amounts[bot.id, "ducats"] = Amount(text("europa.amount.ducats"), 0, 1, 0, "merchant", bot.id)
    return amounts


def ask_effects(
    table: EuropaTable,
    bots: Sequence[Realm],
    question: Text,
    topic: Text,
    taker: int | None = None,
    *,
    cancellable: bool = False,
) -> dict[tuple[int, str], int]:
    """`taker` is the bot that took the Event, if one did."""
    amounts = _amounts(table.facts, bots, taker)
    asked = Numbers(
        text=question,
        topic=topic,
        hint=text("europa.hint.effects"),
        rule=words.rule(RULE),
        amounts=tuple(amounts.values()),
        cancellable=cancellable,
    )
    return dict(zip(amounts, table.ask(asked), strict=True))


def apply_effects(table: EuropaTable, game: EuropaGame, effects: dict[tuple[int, str], int], why: Text) -> None:
    # Towns first, since they decide how much Unrest there is room for.
    for (seat, part), by in sorted(
        effects.items(), key=lambda item: (item[0][0], item[0][1] not in ("small", "large"))
    ):
        mat = Mat(table, game, seat, RULE)
        if part == "ducats":
            mat.gain_power(by, text("europa.why.ducats"))
        elif part != "dice":
            change(mat, part, by, why)
        elif by:
            table.then(rebels.roll_rebel_dice, seat, by)


@procedure("event-effects")
def resolve_event(table: EuropaTable, game: EuropaGame, taker: int, option: str) -> None:
    """For the Event that a bot has taken."""
    topic = text("figure.of-seat", name=words.realm(game.seats[taker]), figure=text(words.rule(RULE)))
    effects = ask_effects(table, game.bots, text("europa.ask.bot-effects", option=option), topic, taker)
    game.turn.answers.clear()
    apply_effects(table, game, effects, text("europa.why.event"))
