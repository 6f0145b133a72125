"""Changes to a bot's mat. Each keeps to the supply of pieces and tells its step."""

from collections.abc import Sequence
from typing import Unpack

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import Facts
from plancia.games.europa.map_access import MapAccess, map_of
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.step_writer import Details, StepWriter

MAX_PRESTIGE = 999
MIN_PRESTIGE = -99


class Mat(StepWriter):
    """Changes one realm's pieces. Where a method takes `at`, that is a place of the map for each piece.

    Without places, a tracked map applies the rules' own priority, or else asks where afterwards.
    """

    @property
    def map(self) -> MapAccess:
        return map_of(self.table)

    def of(self, other: Realm) -> "Mat":
        return Mat(self.table, self.game, other.id, self.rule)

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
                if (state := self.game.map) and state.knows_prestige(self.bot.id):
                    state.totals.setdefault("prestige", {})[self.bot.id] = said.prestige
            self.on_map(self._prestige_step(count), why, piece="prestige", opposite=self._prestige_step(-count).key)

    def _prestige_step(self, change: int) -> Text:
        return self.say("europa.step.gain-prestige" if change > 0 else "europa.step.lose-prestige", n=abs(change))

    def take_cubes(self, count: int, *, from_power: bool = True, at: Sequence[str] = ()) -> int:
        """Frees cubes in the order of the token limits, and returns how many the supply can then give.

        Influence in the Areas `at`, for which they are meant, is the last to be taken.
        """
        bot = self.bot
        for pool in ("spent", "influence", "power") if from_power else ("spent", "influence"):
            if taken := min(max(0, count - bot.supply(self.facts)), getattr(bot, pool)):
                self._recover(pool, taken, at)
        return self.within(count, bot.supply(self.facts), "cubes")

    def _recover(self, pool: str, count: int, kept: Sequence[str]) -> None:
        limits = self._under_limits()
        if pool == "influence":
            step, why = self.order("europa.move.recover.influence", n=count), text("europa.why.recover.spent")
            spare = self.map.spare_cubes(self.bot, kept)
            self.map.take(limits, "influence", count, step, why, at=spare, where=[text("europa.where.recover")])
        else:
            setattr(self.bot, pool, getattr(self.bot, pool) - count)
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

    def place_cubes(
        self, part: str, count: int, key: str, *why: Text, at: Sequence[str] = (), **details: Unpack[Details]
    ) -> None:
        """Places cubes as Influence, Colonists or Cardinals. The message `key` and `where` say where they go."""
        if count := self.take_cubes(count, at=at):
            self.map.put(self, part, count, self.order(key, n=count), *why, at=at, **details)

    def remove(
        self, part: str, count: int, key: str, *why: Text, at: Sequence[str] = (), **details: Unpack[Details]
    ) -> None:
        """Removes pieces of one kind from the map, up to as many as the bot has."""
        if count := min(count, getattr(self.bot, part)):
            self.map.take(self, part, count, self.order(key, n=count), *why, at=at, **details)

    def add_unrest(self, count: int, *why: Text, where: Sequence[Text] = (), at: Sequence[str] = ()) -> None:
        if count := self.within(count, self.bot.calm_towns, "unrest"):
            step = self.order("europa.move.add-unrest", n=count)
            self.map.put(self, "unrest", count, step, *why, at=at, where=where or [text("europa.why.poorest")])

    def calm(self, count: int, *why: Text, at: Sequence[str] = (), **details: Unpack[Details]) -> None:
        self.remove("unrest", count, "europa.move.remove-unrest", *why, at=at, **details)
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
        self.tell_income_tile(had_tile)

    def tell_income_tile(self, had_tile: bool) -> None:
        """Logs that the +20 tile comes or goes, if the bot's Small Towns now call for that."""
        if self.bot.has_income_tile(self.facts) != had_tile:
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
            marks = ("army", *self.map.army_marks(bot))
            self.map.set_army(self, "")
            self.on_map(self.order("europa.move.army-leaves"), *why, marks=marks)

    def place_ship(self, key: str, *why: Text, at: Sequence[str] = (), **details: Unpack[Details]) -> None:
        self.game.turn.ship_placed = True
        self.map.put(self, "ships", 1, self.order(key), *why, at=at, **details)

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
        [part] = [mark for mark in details["marks"] if "/" not in mark]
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
