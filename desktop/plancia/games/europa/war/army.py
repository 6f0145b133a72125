"""Putting a bot's Army on the map, moving it, and its Maximum Army Capacity."""

from typing import Unpack

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import tokens
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import capacity
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import FROM_MAP, UNCHANGED, Prompter, choices
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.step_writer import Details
from plancia.games.europa.war import sides
from plancia.games.europa.war.memory import Link

RULE = "army"
CAPACITY_BONUS = capacity.CAPACITY_BONUS
BRIDGE_UNITS = capacity.BRIDGE_UNITS
SMALLEST_ARMY = 3
MOST_CAPACITY = 30
ALL_UNITS = 999


def raise_to_least(mat: Mat) -> None:
    if mat.bot.army < SMALLEST_ARMY:
        mat.recruit(SMALLEST_ARMY - mat.bot.army, text("europa.why.smallest-army"))


def send(
    prompter: Prompter,
    step: Text,
    *why: Text,
    name: str = "",
    area: str = "",
    stays: bool = True,
    **details: Unpack[Details],
) -> None:
    """Puts the Army in an Area. If it `stays`, its capacity may have to be shown.

    With the id of an `area` of the map, the move names it in place of `step` and `where`.
    """
    bot = prompter.bot
    if not bot.army:
        raise_to_least(prompter)
    details["marks"] = ("army",)
    if area:
        _send_on_map(prompter, area, why, details)
    else:
        bot.army_on_map = True
        _arrive(prompter, name)
        prompter.on_map(step, *why, **details)
    if stays:
        show_capacity(prompter)


def stands_in(mat: Mat, area: str) -> bool:
    return mat.game.map is not None and mat.game.map.armies.get(mat.bot.id) == area


def _send_on_map(mat: Mat, area: str, why: tuple[Text, ...], details: Details) -> None:
    reader, seat = MapReader(mat.facts, mat.game), mat.bot.id
    before, place = reader.state.armies.get(seat), names.name_of(reader, "area", area)
    if before == area:
        return
    _arrive(mat, "")
    mat.map.set_army(mat, area)
    details |= {"marks": ("army", names.mark("area", area, "army", seat)), "where": (), "piece": "army"}
    mat.on_map(mat.order("military.move.army", place=place), *why, **details)


def _arrive(mat: Mat, area: str) -> None:
    bot = mat.bot
    bot.army_place, bot.capacity, bot.capacity_checked = area, None, False
    bot.war_memory.leave_area()
    bot.map_memory.drop("can-besiege")
    mat.game.turn.answers.pop("can-besiege", None)


def show_capacity(mat: Mat) -> None:
    """Queues the check of the capacity if units on the table have to lie down. On screen it waits for a battle."""
    if mat.table.physical_boards:
        mat.table.then(check_capacity, mat.bot.id)


def ask_area(prompter: Prompter) -> str:
    """Asks what the Army's Area is called, for a step that has no Area from the map."""
    return tokens.optional_name(prompter, text("europa.ask.name.area"))


@procedure("check-capacity")
def check_capacity(table: EuropaTable, game: EuropaGame, seat: int, enough: int = ALL_UNITS) -> None:
    """Works out the capacity if that is due. It is left open if it cannot be below `enough` units."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    if not bot.army_on_map:
        return
    needed = min(bot.army, enough)
    if not bot.capacity_checked and needed <= CAPACITY_BONUS:
        bot.capacity = None  # no capacity is that low; it stays unchecked until more units count
    elif not bot.capacity_checked:
        if found := _find_capacity(prompter, needed):
            _take_capacity(prompter, found)
        else:
            _work_out_capacity(prompter, needed)
    _lay_down(prompter)


def _find_capacity(prompter: Prompter, needed: int) -> Finding[int | None] | None:
    return prompter.find(capacity.where_it_stands, lambda most: min(most or needed, needed))


def _take_capacity(prompter: Prompter, found: Finding[int | None]) -> None:
    """Sets the capacity that the map gives, of which the player can overrule both the link and the number."""
    bot, most = sides.on_path(prompter).bot, None
    linked = prompter.yes_no(text("military.ask.linked", place=bot.army_place), known=not found.value, why=found.why[0])
    if not linked:
        question, highest = text("military.ask.capacity", place=bot.army_place), MOST_CAPACITY + CAPACITY_BONUS
        most = prompter.count(question, highest, least=CAPACITY_BONUS, known=found.value, why=found.why[0])
    bot.capacity, bot.capacity_checked, bot.war_memory.map_capacity = most, True, found.value


def _work_out_capacity(prompter: Prompter, needed: int) -> None:
    game, bot, memory = prompter.game, prompter.bot, prompter.bot.war_memory
    empire = game.emperor == bot.id and (game.rulings.hre_land_link == "always" or game.defending_hre)
    allowed: dict[Link, bool] = {"land": True, "empire": empire, "bridge": bot.ships > 0, "none": True}
    links = [link for link in allowed if allowed[link]]
    basis = (game.round, bot.large, bot.small, bot.occupied, bot.ships)
    unchanged = memory.link_basis == basis and memory.link in links
    question, hint, known = text("europa.ask.link"), text("europa.hint.link"), memory.link if unchanged else None
    answer = prompter.pick(question, choices("link", *links), hint, known, UNCHANGED, last=memory.link)
    link = next(link for link in links if link == answer)
    least = BRIDGE_UNITS if link == "bridge" else 0
    limited = link in ("bridge", "none")
    most = None
    if limited and needed > least:
        question, hint = text("europa.ask.capacity"), text("europa.hint.capacity")
        military = memory.military_capacity
        military = prompter.count(
            question, MOST_CAPACITY, hint, known=military if unchanged else None, why=UNCHANGED, last=military
        )
        memory.military_capacity, most = military, max(military + CAPACITY_BONUS, least)
        limit = prompter.say("europa.step.capacity", capacity=most)
        prompter.note(limit, text(f"europa.why.capacity.{link}"), marks=("army",), bookkeeping=True)
    elif not unchanged:
        memory.military_capacity = None
    memory.link, memory.link_basis = link, basis
    # While any Naval Bridge carries the units that count, the capacity stays unchecked.
    bot.capacity, bot.capacity_checked = most, most is not None or not limited


@procedure("update-capacity")
def update_capacity(table: EuropaTable, game: EuropaGame, seat: int, enough: int = ALL_UNITS) -> None:
    """Works the capacity out again if the Army has moved, or the realm has changed, since the last time."""
    prompter = Prompter(table, game, seat, RULE)
    bot, needed = prompter.bot, min(prompter.bot.army, enough)
    # The player's own figure stands for as long as the map's is what it was.
    if bot.capacity_checked and (found := _find_capacity(prompter, needed)):
        bot.capacity_checked = min(found.value or needed, needed) == min(bot.war_memory.map_capacity or needed, needed)
    if not bot.capacity_checked:
        table.then(check_capacity, seat, enough)


def _lay_down(mat: Mat) -> None:
    if excess := mat.bot.lying_down:
        why = text("europa.why.lay-down", standing=mat.bot.army - excess)
        step = mat.say("europa.step.lay-down", n=excess)
        mat.on_mat(step, why, back=text("europa.back", step=step), marks=("army",))


@procedure("march")
def march(table: EuropaTable, game: EuropaGame, seat: int, spaces: int, checks: bool = True) -> None:
    """Moves the Army across the map, and takes what the neutral Areas cost. Then it `checks` its capacity."""
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    tolls = prompter.count(
        text("europa.ask.neutral-areas"), min(spaces, bot.influence), text("europa.hint.neutral-areas")
    )
    _arrive(prompter, ask_area(prompter))
    prompter.remove("influence", tolls, "europa.move.remove-influence", where=[text("europa.why.neutral-areas")])
    if checks:
        table.then(check_capacity, seat)
        table.then(cross_bridge, seat)


@procedure("cross-bridge")
def cross_bridge(
    table: EuropaTable, game: EuropaGame, seat: int, enough: int = ALL_UNITS, crossed: bool = False
) -> None:
    """Lays down all but nine units until the next check, if the Army has `crossed` a Naval Bridge, or is said to."""
    prompter = sides.on_path(Prompter(table, game, seat, RULE))
    bot = prompter.bot
    matters = bot.army_on_map and bot.ships > 0 and min(bot.army - bot.lying_down, enough) > BRIDGE_UNITS
    if matters and prompter.yes_no(text("europa.ask.bridge"), known=crossed or None, why=FROM_MAP):
        bot.capacity, bot.capacity_checked = BRIDGE_UNITS, False
        limit = prompter.say("europa.step.capacity", capacity=BRIDGE_UNITS)
        prompter.note(limit, text("europa.why.capacity.crossed"), bookkeeping=True)
        _lay_down(prompter)
