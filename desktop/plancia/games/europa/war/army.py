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


def send(desk: Prompter, step: Text, *why: Text, name: str = "", stays: bool = True) -> None:
    """The Army appears in an Area, or jumps there. Its capacity is worked out at once if it `stays`."""
    bot = desk.bot
    if not bot.army:
        raise_to_least(desk)
    bot.army_on_map, bot.army_place, bot.capacity_checked = True, name, False
    desk.game.turn.answers.pop("can-besiege", None)
    desk.on_map(step, *why, marks=("army",))
    if stays:
        desk.table.then(check_capacity, bot.id)


def ask_area(desk: Prompter) -> str:
    return tokens.optional_name(desk, text("europa.ask.name.area"))


@procedure("check-capacity")
def check_capacity(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    desk = Prompter(table, game, seat, RULE)
    bot = desk.bot
    if not bot.army_on_map:
        return
    if not bot.capacity_checked and bot.army <= CAPACITY_BONUS:
        bot.capacity = None  # no capacity is that low; it stays unchecked until the Army grows
    elif not bot.capacity_checked:
        empire = game.emperor == seat and (game.rulings.hre_land_link == "always" or game.defending_hre)
        links = ["land", *(["empire"] if empire else []), *(["bridge"] if bot.ships else []), "none"]
        link = desk.pick(text("europa.ask.link"), choices("link", *links), text("europa.hint.link"))
        capacity = None
        if link in ("bridge", "none"):
            military = desk.count(text("europa.ask.capacity"), MOST_CAPACITY, text("europa.hint.capacity"))
            capacity = max(military + CAPACITY_BONUS, BRIDGE_UNITS if link == "bridge" else 0)
        bot.capacity, bot.capacity_checked = capacity, True
        if capacity is not None:
            limit = desk.say("europa.step.capacity", capacity=capacity)
            desk.tell(limit, text(f"europa.why.capacity.{link}"), marks=("army",), move=False)
    _lay_down(desk)


@procedure("update-capacity")
def update_capacity(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Only if the Army has moved, or the realm has changed, since the capacity was last worked out."""
    if not game.seats[seat].capacity_checked:
        table.then(check_capacity, seat)


def _lay_down(mat: Mat) -> None:
    if excess := mat.bot.lying_down:
        why = text("europa.why.lay-down", standing=mat.bot.army - excess)
        mat.on_map(mat.say("europa.step.lay-down", n=excess), why, marks=("army",))


@procedure("march")
def march(table: EuropaTable, game: EuropaGame, seat: int, spaces: int) -> None:
    """What a move across the map costs."""
    desk = Prompter(table, game, seat, RULE)
    bot = desk.bot
    tolls = desk.count(text("europa.ask.neutral-areas"), min(spaces, bot.influence), text("europa.hint.neutral-areas"))
    bot.army_place, bot.capacity_checked = ask_area(desk), False
    game.turn.answers.pop("can-besiege", None)
    desk.remove("influence", tolls, "europa.step.remove-influence", text("europa.why.neutral-areas"))
    table.then(check_capacity, seat)
    table.then(cross_bridge, seat)


@procedure("cross-bridge")
def cross_bridge(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """No more than nine cross. The rest lie down until the capacity is next worked out."""
    desk = Prompter(table, game, seat, RULE)
    bot = desk.bot
    matters = bot.army_on_map and bot.ships > 0 and bot.army - bot.lying_down > BRIDGE_UNITS
    if matters and desk.yes_no(text("europa.ask.bridge")):
        bot.capacity, bot.capacity_checked = BRIDGE_UNITS, False
        desk.note(desk.say("europa.step.capacity", capacity=BRIDGE_UNITS), text("europa.why.capacity.crossed"))
        _lay_down(desk)
