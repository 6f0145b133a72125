"""Putting a bot's Army on the map, moving it, and its Maximum Army Capacity."""

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import tokens
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, choices
from plancia.games.europa.state import EuropaGame

RULE = "army"
CAPACITY_BONUS = 3
BRIDGE_UNITS = 9
SMALLEST_ARMY = 3
MOST_CAPACITY = 30


def raise_to_least(mat: Mat) -> None:
    if mat.bot.army < SMALLEST_ARMY:
        mat.recruit(SMALLEST_ARMY - mat.bot.army, text("europa.why.smallest-army"))


def send(prompter: Prompter, step: Text, *why: Text, name: str = "", stays: bool = True) -> None:
    """Puts the Army in an Area. Its capacity is worked out at once if it `stays`."""
    bot = prompter.bot
    if not bot.army:
        raise_to_least(prompter)
    bot.army_on_map, bot.army_place, bot.capacity_checked = True, name, False
    prompter.game.turn.answers.pop("can-besiege", None)
    prompter.on_map(step, *why, marks=("army",))
    if stays:
        prompter.table.then(check_capacity, bot.id)


def ask_area(prompter: Prompter) -> str:
    return tokens.optional_name(prompter, text("europa.ask.name.area"))


@procedure("check-capacity")
def check_capacity(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    if not bot.army_on_map:
        return
    if not bot.capacity_checked and bot.army <= CAPACITY_BONUS:
        bot.capacity = None  # no capacity is that low; it stays unchecked until the Army grows
    elif not bot.capacity_checked:
        empire = game.emperor == seat and (game.rulings.hre_land_link == "always" or game.defending_hre)
        links = ["land", *(["empire"] if empire else []), *(["bridge"] if bot.ships else []), "none"]
        link = prompter.pick(text("europa.ask.link"), choices("link", *links), text("europa.hint.link"))
        capacity = None
        if link in ("bridge", "none"):
            military = prompter.count(text("europa.ask.capacity"), MOST_CAPACITY, text("europa.hint.capacity"))
            capacity = max(military + CAPACITY_BONUS, BRIDGE_UNITS if link == "bridge" else 0)
        bot.capacity, bot.capacity_checked = capacity, True
        if capacity is not None:
            limit = prompter.say("europa.step.capacity", capacity=capacity)
            prompter.tell(limit, text(f"europa.why.capacity.{link}"), marks=("army",), move=False)
    _lay_down(prompter)


@procedure("update-capacity")
def update_capacity(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Works the capacity out again if the Army has moved, or the realm has changed, since the last time."""
    if not game.seats[seat].capacity_checked:
        table.then(check_capacity, seat)


def _lay_down(mat: Mat) -> None:
    if excess := mat.bot.lying_down:
        why = text("europa.why.lay-down", standing=mat.bot.army - excess)
        mat.on_map(mat.say("europa.step.lay-down", n=excess), why, marks=("army",))


@procedure("march")
def march(table: EuropaTable, game: EuropaGame, seat: int, spaces: int) -> None:
    """Moves the Army across the map, and takes what the neutral Areas cost."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    tolls = prompter.count(
        text("europa.ask.neutral-areas"), min(spaces, bot.influence), text("europa.hint.neutral-areas")
    )
    bot.army_place, bot.capacity_checked = ask_area(prompter), False
    game.turn.answers.pop("can-besiege", None)
    prompter.remove("influence", tolls, "europa.step.remove-influence", text("europa.why.neutral-areas"))
    table.then(check_capacity, seat)
    table.then(cross_bridge, seat)


@procedure("cross-bridge")
def cross_bridge(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Asks if the Army crossed a Naval Bridge, and then lays down all but nine units until the next check."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    matters = bot.army_on_map and bot.ships > 0 and bot.army - bot.lying_down > BRIDGE_UNITS
    if matters and prompter.yes_no(text("europa.ask.bridge")):
        bot.capacity, bot.capacity_checked = BRIDGE_UNITS, False
        prompter.note(prompter.say("europa.step.capacity", capacity=BRIDGE_UNITS), text("europa.why.capacity.crossed"))
        _lay_down(prompter)
