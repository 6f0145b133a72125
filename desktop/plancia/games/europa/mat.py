"""Changes to a bot's mat. Each keeps to the supply of pieces and tells its step."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from plancia.engine.seats import colour_word
from plancia.engine.text import Text, Word, text
from plancia.games.europa import places, words
from plancia.games.europa.facts import EuropaTable, Facts
from plancia.games.europa.state import Bond, EuropaGame, Realm

MAX_PRESTIGE = 999
MIN_PRESTIGE = -99


class Details(TypedDict, total=False):
    """Holds what a step says besides its words and reasons. `Event` explains each."""

    marks: tuple[str, ...]
    """Parts of this bot's mat."""
    headline: Text | None
    where: Sequence[Text]
    piece: str
    """It need only be unique among this bot's pieces."""
    opposite: str


class Mat:
    is_entered = False
    """Whether the change is one that a person has entered."""

    def __init__(self, table: EuropaTable, game: EuropaGame, seat: int, rule: str) -> None:
        self.table = table
        self.facts = table.facts
        self.game = game
        self.bot = game.seats[seat]
        self.rule = rule

    @property
    def name(self) -> str | Text:
        return words.realm(self.bot)

    def of(self, other: Realm) -> "Mat":
        return Mat(self.table, self.game, other.id, self.rule)

    def tell(
        self,
        what: Text,
        *why: Text,
        move: bool = True,
        back: Text | None = None,
        bookkeeping: bool = False,
        **details: Unpack[Details],
    ) -> None:
        """Logs a step. An undo lists changed figures of the mat by itself; anything else needs a way `back`."""
        self._doubt(details.get("marks", ()))
        details["marks"] = tuple(places.of(self.bot.id, part) for part in details.get("marks", ()))
        if piece := details.get("piece"):
            details["piece"] = places.of(self.bot.id, piece)
        rule = words.rule(self.rule)
        self.table.tell(what, *why, rule=rule, move=move, back=back, bookkeeping=bookkeeping, **details)

    def _doubt(self, parts: tuple[str, ...]) -> None:
        """Doubts the answers about the map that these changed parts bear on. Ships and Cores concern no other bot."""
        self.bot.map_memory.doubt(parts)
        if shared := [part for part in parts if part not in ("ships", "cores")]:
            self.game.doubt_map(*shared)

    def note(self, what: Text, *why: Text, bookkeeping: bool = False, **details: Unpack[Details]) -> None:
        """Logs a decision, or with `bookkeeping` a routine fact that only the full log shows."""
        self.tell(what, *why, move=False, bookkeeping=bookkeeping, **details)

    def announce(self, what: Text, *why: Text) -> None:
        """Logs a decision that is also the turn's headline."""
        self.note(what, *why, headline=what)

    def head(self, key: str, /, **values: Word) -> Text:
        """Returns the headline `europa.head.<key>` about this realm."""
        return self.say(f"europa.head.{key}", **values)

    def on_mat(self, what: Text, *why: Text, back: Text | None = None, **details: Unpack[Details]) -> None:
        """Logs a change to the bot's own mat or deck, which is a move only where the players keep those."""
        self.tell(what, *why, back=back, bookkeeping=True, **details)

    def on_map(self, what: Text, *why: Text, **details: Unpack[Details]) -> None:
        """Logs something to do on the map or with the shared cards, which an undo asks to take back."""
        self.tell(what, *why, back=text("europa.back", step=what), **details)

    def say(self, key: str, /, **values: Word) -> Text:
        """Returns a message about this bot. A stored answer is matched by these values, so they stay as they are."""
        return Text(key, {"name": self.name, **values})

    def order(self, key: str, /, **values: Word) -> Text:
        """Returns a move of this bot's pieces, whose message may call them by their `colour`."""
        return self.say(key, colour=colour_word(self.bot.colour), **values)

    def gain_power(self, count: int, *why: Text, headline: Text | None = None) -> None:
        if count := self.take_cubes(count, from_power=False):
            self.bot.power += count
            step = self.say("europa.step.gain-power", n=count)
            self.on_mat(step, *why, marks=("power",), piece="gained", headline=headline)

    def spend(self, count: int, *why: Text, headline: Text | None = None) -> int:
        """Pays what there is, and returns how much that was."""
        paid = min(count, self.bot.power)
        self.bot.power -= paid
        self.bot.spent += paid
        short = (text("europa.why.short-of-power", cost=count),) if paid < count else ()
        if paid:
            step = self.say("europa.step.spend", n=paid)
            self.on_mat(step, *why, *short, marks=("power", "spent"), piece="spent", headline=headline)
        return paid

    def lose_power(self, count: int, *why: Text) -> None:
        if self.game.options.lost_power_is_spent:
            self.spend(count, *why)
        elif lost := min(count, self.bot.power):
            self.bot.power -= lost
            self.on_mat(self.say("europa.step.lose-power", n=lost), *why, marks=("power",), piece="lost")

    def score(self, count: int, *why: Text, headline: Text | None = None) -> None:
        before = self.bot.prestige
        self.bot.prestige = min(max(before + count, MIN_PRESTIGE), MAX_PRESTIGE)
        if change := self.bot.prestige - before:
            step, opposite = self._prestige_step(change), self._prestige_step(-change).key
            self.on_mat(step, *why, marks=("prestige",), piece="prestige", opposite=opposite, headline=headline)

    def award(self, count: int, why: Text) -> None:
        """Gives Prestige to any realm. A person's is on no mat, so they are told to move their marker."""
        if self.bot.bot:
            self.score(count, why)
        elif count:
            if said := self.bot.own_score:
                said.prestige = min(max(said.prestige + count, MIN_PRESTIGE), MAX_PRESTIGE)
            self.on_map(self._prestige_step(count), why, piece="prestige", opposite=self._prestige_step(-count).key)

    def _prestige_step(self, change: int) -> Text:
        return self.say("europa.step.gain-prestige" if change > 0 else "europa.step.lose-prestige", n=abs(change))

    def take_cubes(self, count: int, *, from_power: bool = True) -> int:
        """Frees cubes in the order of the token limits, and returns how many the supply can then give."""
        bot = self.bot
        for pool in ("spent", "influence", "power") if from_power else ("spent", "influence"):
            if taken := min(max(0, count - bot.supply(self.facts)), getattr(bot, pool)):
                setattr(bot, pool, getattr(bot, pool) - taken)
                self._recover(pool, taken)
        return self.within(count, bot.supply(self.facts), "cubes")

    def _recover(self, pool: str, count: int) -> None:
        limits = self._under_limits()
        if pool == "influence":
            step, why = self.order("europa.move.recover.influence", n=count), text("europa.why.recover.spent")
            limits.tell(step, why, marks=(pool,), where=[text("europa.where.recover")], piece="recovered")
        else:
            step = self.say(f"europa.step.recover.{pool}", n=count)
            limits.on_mat(step, text(f"europa.why.recover.{pool}"), marks=(pool,))

    def within(self, wanted: int, room: int, what: str) -> int:
        """Returns how many of the `wanted` there is room for, and logs what was left out."""
        given = max(0, min(wanted, room))
        if given < wanted:
            left_out = self.say("europa.step.left-out", count=wanted - given, what=words.figure(what))
            self._under_limits().note(left_out, text(f"europa.why.limit.{what}"), bookkeeping=not self.is_entered)
        return given

    def _under_limits(self) -> "Mat":
        """Returns this mat for the steps that the token limits add to a change."""
        return Mat(self.table, self.game, self.bot.id, "limits")

    def place_cubes(self, part: str, count: int, key: str, *why: Text, **details: Unpack[Details]) -> None:
        """Places cubes as Influence, Colonists or Cardinals. The message `key` and `where` say where they go."""
        if count := self.take_cubes(count):
            setattr(self.bot, part, getattr(self.bot, part) + count)
            self.move_pieces(part, self.order(key, n=count), *why, **details)

    def remove(self, part: str, count: int, key: str, *why: Text, **details: Unpack[Details]) -> None:
        """Removes pieces of one kind from the map, up to as many as the bot has."""
        if count := min(count, getattr(self.bot, part)):
            setattr(self.bot, part, getattr(self.bot, part) - count)
            self.move_pieces(part, self.order(key, n=count), *why, **details)

    def move_pieces(self, part: str, what: Text, *why: Text, **details: Unpack[Details]) -> None:
        """Logs a move of some pieces, which adds up with others in the same words and for the same place."""
        details |= {"marks": (part,), "piece": repr((part, *details.get("where", ())))}
        if part == "colonists":
            self.on_mat(what, *why, back=text("europa.back", step=what), **details)
        else:
            self.on_map(what, *why, **details)

    def add_unrest(self, count: int, *why: Text, where: Sequence[Text] = ()) -> None:
        if count := self.within(count, self.bot.calm_towns, "unrest"):
            self.bot.unrest += count
            step = self.order("europa.move.add-unrest", n=count)
            self.move_pieces("unrest", step, *why, where=where or [text("europa.why.poorest")])

    def calm(self, count: int, *why: Text, **details: Unpack[Details]) -> None:
        self.remove("unrest", count, "europa.move.remove-unrest", *why, **details)
        self.set_unrest(self.bot.unrest)

    def set_unrest(self, count: int) -> None:
        """Sets the total without a step. Towns placed in a war are assumed to be the last to lose theirs."""
        left = self.bot.unrest = min(max(count, 0), self.bot.towns)
        for war in self.bot.wars:
            war.unrest = min(war.unrest, left)
            left -= war.unrest

    def stand_ins(self, large: int) -> int:
        """Returns how many of so many large provinces would get two Small Towns, for want of a Large Town."""
        return max(0, large - (self.facts.pieces.large_towns - self.bot.large))

    def change_towns(self, large: int, small: int, *why: Text, way: str = "", where: Sequence[Text] = ()) -> None:
        """Places towns, or returns them if negative. `way` names a step `europa.move.<way>.<size>` of its own."""
        bot, pieces = self.bot, self.facts.pieces
        had_tile, stand_ins = bot.has_income_tile(self.facts), self.stand_ins(large)
        limits = (
            ("large", large - stand_ins, pieces.large_towns),
            ("small", small + 2 * stand_ins, pieces.small_towns_with_income_tile),
        )
        for size, count, most in limits:
            now = getattr(bot, size)
            count = self.within(count, most - now, size) if count > 0 else max(count, -now)
            setattr(bot, size, now + count)
            if count:
                step = self.order(f"europa.move.{way or ('place' if count > 0 else 'return')}.{size}", n=abs(count))
                instead = [text("europa.why.stand-ins")] if stand_ins and size == "small" else []
                self.move_pieces(size, step, *why, where=(*where, *instead))
        bot.capacity_checked &= not (large or small)
        self._fit_to_towns(had_tile)

    def grow_town(self, *why: Text, where: Sequence[Text]) -> None:
        """Swaps a Small Town for a Large one. The bot must have both."""
        bot, had_tile = self.bot, self.bot.has_income_tile(self.facts)
        bot.large, bot.small, bot.capacity_checked = bot.large + 1, bot.small - 1, False
        self.on_map(self.order("europa.move.grow-town"), *why, marks=("large", "small"), where=where)
        self._fit_to_towns(had_tile)

    def _fit_to_towns(self, had_tile: bool) -> None:
        bot = self.bot
        bot.occupied, bot.colonial_towns = min(bot.occupied, bot.towns), min(bot.colonial_towns, bot.towns)
        self.set_unrest(bot.unrest)
        if bot.has_income_tile(self.facts) != had_tile:
            turned = "off" if had_tile else "on"
            step, reason = self.say(f"europa.step.tile.{turned}"), text(f"europa.why.tile.{turned}")
            self._under_limits().on_mat(step, reason, marks=("small",))

    def recruit(self, count: int, *why: Text) -> None:
        if count := self.within(count, self.bot.reserve, "army"):
            self.bot.army += count
            self.on_mat(self.say("europa.step.recruit", n=count), *why, marks=("army", "manpower"), piece="recruits")

    def lose_units(self, count: int, *why: Text) -> None:
        if count := min(count, self.bot.army):
            self.bot.army -= count
            self.on_mat(self.say("europa.step.lose-units", n=count), *why, marks=("army", "manpower"), piece="losses")
        if not self.bot.army:
            self.withdraw_army(text("europa.why.no-units"))

    def withdraw_army(self, *why: Text) -> None:
        bot = self.bot
        if bot.army_on_map:
            bot.army_on_map, bot.army_place, bot.capacity = False, "", None
            self.on_map(self.order("europa.move.army-leaves"), *why, marks=("army",))

    def place_ship(self, key: str, *why: Text, **details: Unpack[Details]) -> None:
        self.bot.ships += 1
        self.game.turn.ship_placed = True
        details["marks"] = ("ships",)
        self.on_map(self.order(key), *why, **details)

    def bind(self, kind: str, bond: Bond) -> None:
        """Adds an alliance, marriage, truce or war; with another bot, to both mats."""
        getattr(self.bot, kind).append(bond)
        if bond.seat is not None and self.game.seats[bond.seat].bot:
            theirs: list[Bond] = getattr(self.game.seats[bond.seat], kind)
            if all(other.seat != self.bot.id for other in theirs):
                theirs.append(Bond(seat=self.bot.id))

    def unbind(self, kind: str, bond: Bond) -> None:
        setattr(self.bot, kind, [other for other in getattr(self.bot, kind) if other is not bond])
        if bond.seat is not None:
            other = self.game.seats[bond.seat]
            setattr(other, kind, [theirs for theirs in getattr(other, kind) if theirs.seat != self.bot.id])


class EnteredMat(Mat):
    """Applies what a person has done on the table already, so it logs the new figures and orders no move.

    What the token limits add to such a change is still ordered.
    """

    is_entered = True

    def on_mat(self, what: Text, *why: Text, back: Text | None = None, **details: Unpack[Details]) -> None:
        self.tell(what, *why, move=False, back=back, bookkeeping=True, **details)

    def on_map(self, what: Text, *why: Text, **details: Unpack[Details]) -> None:
        [part] = details["marks"]
        count = len(self.bot.claims) if part == "claims" else getattr(self.bot, part)
        step = self.say("europa.step.now", figure=words.figure(part), count=count)
        self.tell(step, *why, move=False, back=text("europa.back", step=what), marks=(part,))


def manpower_due(facts: Facts, game: EuropaGame, bot: Realm) -> int:
    authority = game.authority if game.emperor == bot.id else 0
    due = bot.large - bot.occupied_large + half(bot.small - bot.occupied_small) + authority + bot.manpower_tokens
    return min(max(due, facts.manpower.least), facts.manpower.most)


def half(count: int) -> int:
    """Returns half of a count, rounded up as the rules always do."""
    return -(-count // 2)
