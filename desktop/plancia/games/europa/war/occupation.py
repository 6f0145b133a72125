"""Provinces taken in a war, and giving them back or keeping them. A war between bots is kept on both mats."""

from collections.abc import Sequence
from dataclasses import dataclass

from plancia.engine.forms import NONE
from plancia.engine.questions import Amount, Option
from plancia.engine.seats import colour_word
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.warfare import fronts
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.war import picking
from plancia.games.europa.war.entered import Entered

MOST_BUTTONS = 8


@dataclass(frozen=True)
class Provinces:
    large: int = 0
    small: int = 0

    @property
    def tax(self) -> int:
        return 2 * self.large + self.small

    @property
    def count(self) -> int:
        return self.large + self.small

    def parts(self) -> list["Provinces"]:
        """Returns every selection from these, the empty one first."""
        return [Provinces(large, small) for large in range(self.large + 1) for small in range(self.small + 1)]

    def within(self, other: "Provinces") -> "Provinces":
        return Provinces(min(self.large, other.large), min(self.small, other.small))

    def less(self, other: "Provinces") -> "Provinces":
        return Provinces(self.large - other.large, self.small - other.small)

    def label(self) -> Text:
        large, small = text("europa.provinces.large", n=self.large), text("europa.provinces.small", n=self.small)
        if self.large and self.small:
            return text("europa.provinces.both", large=large, small=small)
        return large if self.large else small


MOST_AT_ONCE = Provinces(3, 6)
"""The most that one Siege is taken to win."""


def taken(war: Bond) -> Provinces:
    return Provinces(war.taken_large, war.taken_small)


def lost(war: Bond) -> Provinces:
    return Provinces(war.lost_large, war.lost_small)


def front(prompter: Prompter, war: Bond) -> fronts.Front | None:
    """Returns the provinces that are occupied in a war, by name; None without a map."""
    reader = picking.read_map(prompter)
    return fronts.front_of(reader, prompter.bot, reader.other(war)) if reader else None


def balance(prompter: Prompter, war: Bond) -> int:
    """Returns how much more Tax Value the bot has taken in a war than it has lost."""
    named = front(prompter, war)
    return named.taken_tax - named.lost_tax if named else taken(war).tax - lost(war).tax


def towns_on_taken(war: Bond) -> Provinces:
    """Returns the bot's Large and Small Towns that stand on this enemy's provinces."""
    stand_ins = min(war.stand_ins, war.taken_large)
    return Provinces(war.taken_large - stand_ins, war.taken_small + 2 * stand_ins)


def rebel_held(bot: Realm) -> Provinces:
    return Provinces(bot.rebel_held_large, bot.rebel_held - bot.rebel_held_large)


def ask_provinces(prompter: Prompter, question: Text, possible: list[Provinces], hint: Text | None = None) -> Provinces:
    """Asks for one of the `possible` selections: of a few in one key, and of many as two numbers."""
    if len(possible) == 1:
        return possible[0]
    if len(possible) <= MOST_BUTTONS:
        by_id = {
            f"{p.large}+{p.small}" if p.count else NONE: p for p in sorted(possible, key=lambda p: (not p.count, p.tax))
        }
        options = [
            Option(key, p.label() if p.count else text("europa.a.idea.none"), refusal=not p.count)
            for key, p in by_id.items()
        ]
        return by_id[prompter.pick(question, options, hint)]
    larges, smalls = [p.large for p in possible], [p.small for p in possible]
    amounts = (
        Amount(text("europa.amount.large"), min(larges), max(larges), min(larges), "large-town"),
        Amount(text("europa.amount.small"), min(smalls), max(smalls), min(smalls), "small-town"),
    )
    large, small = prompter.numbers(question, amounts, hint)
    # Each number may be allowed while the two together are not: the nearest selection stands in.
    return min(possible, key=lambda p: (abs(p.large - large), abs(p.small - small)))


def enemy_bot(game: EuropaGame, war: Bond) -> Realm | None:
    return game.seats[war.seat] if war.seat is not None and game.seats[war.seat].bot else None


def mirror(mat: Mat, war: Bond) -> tuple[Mat, Bond] | None:
    enemy = enemy_bot(mat.game, war)
    theirs = next((other for other in enemy.wars if other.seat == mat.bot.id), None) if enemy else None
    return (mat.of(enemy), theirs) if enemy and theirs else None


def _note_lost(mat: Mat, war: Bond, provinces: Provinces, sign: int) -> None:
    war.lost_large = max(0, war.lost_large + sign * provinces.large)
    war.lost_small = max(0, war.lost_small + sign * provinces.small)
    mat.bot.occupied = min(max(mat.bot.occupied + sign * provinces.count, 0), mat.bot.towns)


def note_overrun(game: EuropaGame) -> None:
    """Marks the wars against bots that have no free province left, whoever occupies them."""
    for war in (war for bot in game.bots for war in bot.wars):
        if enemy := enemy_bot(game, war):
            war.overrun = enemy.occupied >= enemy.towns


def unoccupied(bot: Realm) -> Provinces:
    """Returns the bot's own towns that nobody occupies, without those that stand on an enemy's provinces."""
    held = [part for war in bot.wars for part in (towns_on_taken(war), lost(war))] + [rebel_held(bot)]
    return Provinces(max(0, bot.large - sum(p.large for p in held)), max(0, bot.small - sum(p.small for p in held)))


def take(mat: Mat, war: Bond, provinces: Provinces, *why: Text, way: str = "") -> None:
    """Puts the bot's towns on the enemy's provinces, and records that on both mats."""
    war.taken_large += provinces.large
    war.taken_small += provinces.small
    war.stand_ins += mat.stand_ins(provinces.large)
    mat.change_towns(provinces.large, provinces.small, *why, way=way)
    if other := mirror(mat, war):
        _note_lost(*other, provinces, 1)
    note_overrun(mat.game)


def besiege(mat: Mat, war: Bond, provinces: Provinces, *why: Text) -> None:
    """Does what `take` does, with Unrest on each town and an Occupied token on an NPR's province."""
    before = mat.bot.towns
    take(mat, war, provinces, *why, way="besiege-npr" if war.seat is None else "besiege")
    war.unrest += mat.bot.towns - before
    mat.bot.unrest += mat.bot.towns - before


def release(mat: Mat, war: Bond, provinces: Provinces, *why: Text, where: Sequence[Text] = ()) -> None:
    """Takes the bot's towns off provinces that it had taken, with their Unrest. Stand-in Small Towns go first."""
    provinces, before = provinces.within(taken(war)), towns_on_taken(war)
    war.taken_large -= provinces.large
    war.taken_small -= provinces.small
    war.stand_ins = max(0, war.stand_ins - provinces.large)
    war.overrun &= not provinces.count
    towns = before.less(towns_on_taken(war))
    if unrest := min(towns.count, war.unrest):
        war.unrest -= unrest
        mat.set_unrest(mat.bot.unrest - unrest)
        why = (*why, text("europa.why.unrest-leaves", n=unrest))
    where = where or [text("war.where.returned", enemy=words.bond(mat.game, war))]
    mat.change_towns(-towns.large, -towns.small, *why, way="return-npr" if war.seat is None else "", where=where)
    if other := mirror(mat, war):
        _note_lost(*other, provinces, -1)
    note_overrun(mat.game)


def change_rebel_held(mat: Mat, large: int, small: int) -> None:
    """Records, without a step, that rebels have taken towns, or lost them if negative."""
    bot = mat.bot
    bot.rebel_large = None if is_unsized(bot) else max(0, bot.rebel_held_large + large)
    bot.occupied = min(max(bot.occupied + large + small, 0), bot.towns)
    note_overrun(mat.game)


def is_unsized(bot: Realm) -> bool:
    """Returns whether the mat cannot tell how many of the occupied towns are Large."""
    return bot.rebel_large is None and len(bot.possible_rebel_large) > 1


def lost_tax_range(bot: Realm) -> range:
    """Returns the Tax Values that the occupied towns can have."""
    possible, others = bot.possible_rebel_large, bot.lost_tax - bot.rebel_held_large
    return range(others + possible.start, others + possible.stop)


def set_lost_tax(bot: Realm, tax: int) -> None:
    """Works out from the Tax Value of the occupied towns how many of them are Large."""
    bot.rebel_large = max(0, tax - (bot.lost_tax - bot.rebel_held_large))


def ask_lost_tax(prompter: Prompter) -> None:
    possible = lost_tax_range(prompter.bot)
    set_lost_tax(prompter.bot, prompter.count(text("europa.ask.occupied-tax"), possible[-1], least=possible[0]))


@procedure("size-occupied")
def size_occupied(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Asks what a bot's occupied towns are worth, if they were entered as a bare number."""
    if is_unsized(game.seats[seat]):
        ask_lost_tax(Prompter(table, game, seat, "mat"))


def queue_sizing(table: EuropaTable, bots: list[Realm]) -> None:
    """Queues `size_occupied` for those of these bots that need it, before a rule reads their Tax or Manpower."""
    for bot in filter(is_unsized, bots):
        table.then(size_occupied, bot.id)


def yield_to_person(mat: Mat, war: Bond, provinces: Provinces, *why: Text) -> None:
    """Records the towns that a person has taken, and so has covered with their own already."""
    _note_lost(mat, war, provinces, 1)
    note_overrun(mat.game)
    enemy = words.bond(mat.game, war)
    mat.announce(mat.say("war.step.person-takes", n=provinces.count, enemy=enemy), *why)
    step = mat.say("europa.step.towns-occupied", provinces=provinces.label(), enemy=enemy)
    Entered(mat).on_map(step, *why, marks=("occupied",))


def regain(mat: Mat, war: Bond, provinces: Provinces, *why: Text, where: Sequence[Text] = ()) -> None:
    """Frees the bot's own towns from this enemy."""
    provinces = provinces.within(lost(war))
    if not provinces.count:
        return
    if other := mirror(mat, war):
        release(*other, provinces, *why, where=where)  # that is the only move
        freed = mat.say("europa.step.towns-freed", provinces=provinces.label())
        mat.note(freed, *why, marks=("occupied",), bookkeeping=True)
        return
    _note_lost(mat, war, provinces, -1)
    note_overrun(mat.game)
    if war.seat is None:
        step = mat.order("war.step.towns-freed.npr", provinces=provinces.label(), enemy=words.bond(mat.game, war))
    else:
        theirs = colour_word(mat.game.seats[war.seat].colour)
        step = mat.order("war.step.towns-freed.person", provinces=provinces.label(), theirs=theirs)
    mat.on_map(step, *why, marks=("occupied",), where=where)


def cede(mat: Mat, war: Bond, *why: Text) -> bool:
    """Gives up the towns that the enemy still occupies, and returns whether there were any."""
    gone = lost(war)
    _note_lost(mat, war, gone, -1)
    where = [text("war.where.ceded", enemy=words.bond(mat.game, war))]
    mat.change_towns(-gone.large, -gone.small, *why, where=where)
    return gone.count > 0
