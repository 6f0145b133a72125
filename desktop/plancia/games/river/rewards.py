"""What a seat makes of a reward (R5 to R8). A person is told all of it, and counted if they are tracked."""

from collections import Counter
from collections.abc import Iterable

from plancia.engine.text import Text, text
from plancia.games.river import places, words
from plancia.games.river.facts import GOODS, Reward, RiverTable
from plancia.games.river.state import RiverGame, Seat


class Haul:
    """The rewards that one seat takes in one step, told as one instruction."""

    def __init__(self, table: RiverTable, game: RiverGame, seat: Seat) -> None:
        self._table = table
        self._game = game
        self._seat = seat
        self._amounts: Counter[str] = Counter()
        self._influence: Counter[int] = Counter()
        self._notes: list[Text] = []
        self._extras: list[Text] = []

    def take(self, reward: Reward, region: int = 0) -> None:
        """Takes a reward at once, since a good of choice depends on all that came before it."""
        for kind, count in reward.items():
            if not count:
                continue
            if self._seat.bot:
                self._give_bot(kind, count, region)
            else:
                self._owe_person(kind, count, region)

    def add_extra(self, extra: Text) -> None:
        """Says what a person may be owed besides the list, so that a partial list never reads as complete."""
        if extra not in self._extras:
            self._extras.append(extra)

    def tell(self, *why: Text, rule: str, even_if_empty: bool = False) -> None:
        seat = self._seat
        gains = words.amounts(self._amounts)
        gains += [text("river.amount.influence-in", n=n, region=region) for region, n in self._influence.items()]
        marks = [places.vp(seat.id)] if "vp" in self._amounts else []
        marks += [places.good(seat.id, kind) for kind in self._amounts if kind in GOODS and seat.bot]
        marks += [places.influence(seat.id, region) for region in self._influence]
        if not gains:
            if seat.bot and (even_if_empty or self._notes):
                nothing = text("river.step.gains-nothing", name=seat.name)
                self._table.tell(nothing, *why, *self._notes, rule=rule, bookkeeping=True)
        elif seat.bot:
            given = text("river.step.give", name=seat.name, gains=gains)
            self._table.tell(
                given, *why, *self._notes, rule=rule, move=True, marks=marks, bookkeeping=True, piece=f"gains:{seat.id}"
            )
        else:
            back = words.about(seat, text("river.back.collect", name=seat.name, gains=gains))
            step = words.about(seat, text("river.step.collect", name=seat.name, gains=gains))
            self._table.tell(
                step,
                *why,
                *self._notes,
                rule=rule,
                back=back,
                marks=marks if seat.tracked else (),
                where=self._extras,
                piece=f"gains:{seat.id}",
            )

    def _give_bot(self, kind: str, count: int, region: int) -> None:
        bot = self._seat
        if kind in ("vp", "favour"):
            bot.vp += count
            self._amounts["vp"] += count
            if kind == "favour":
                self._note(text("river.why.favour"))
        elif kind in GOODS:
            bot.goods[kind] += count
            self._amounts[kind] += count
        elif kind == "any_good":
            for _ in range(count):
                self._choose_good()
        elif kind == "influence":
            self._advance(region, count)
        elif kind.startswith("koku"):
            self._note(text("river.why.no-koku"))

    def _choose_good(self) -> None:
        goods = self._seat.goods
        chosen = min(self._game.options.goods_order, key=goods.__getitem__)
        tied = list(goods.values()).count(goods[chosen]) > 1
        self._note(
            text("river.why.good-leftmost" if tied else "river.why.good-fewest", good=text(f"river.good.{chosen}"))
        )
        self.take({chosen: 1})

    def _advance(self, region: int, count: int) -> None:
        facts = self._table.facts
        before = self._seat.influence[region]
        after = self._seat.influence[region] = min(before + count, facts.max_influence)
        if after > before:
            self._influence[region] += after - before
        if after < before + count:
            self._note(text("river.why.track-full", region=region, limit=facts.max_influence))
        for stop in facts.region(region).track:
            if before < stop.at <= after:
                self._note(text("river.why.track", region=region, at=stop.at, reward=words.amounts(stop.reward)))
                self.take(stop.reward)

    def _owe_person(self, kind: str, count: int, region: int) -> None:
        person = self._seat
        if kind == "influence":
            if person.tracked:
                self._advance(region, count)
            else:
                self._influence[region] += count
            if not person.is_fully_known:
                self.add_extra(text("river.extra.track-unsure" if person.tracked else "river.extra.track"))
        elif kind.startswith("koku_per_") and (times := self._count_of(kind.removeprefix("koku_per_"))) is not None:
            self.take({"koku": count * times})
        else:
            self._amounts[kind] += count
            if kind == "vp" and person.tracked:
                person.vp += count

    def _count_of(self, what: str) -> int | None:
        """Returns how many customers, or buildings of a type, the seat has, or None if the app cannot know."""
        seat, game = self._seat, self._game
        if what == "customer":
            return max(seat.deliveries, len(seat.customers)) if seat.tracked or game.followed_from_start else None
        return [self._table.facts.tile(building.tile).type for building in game.owned(seat).values()].count(what)

    def _note(self, note: Text) -> None:
        if note not in self._notes:
            self._notes.append(note)


def pay_owners(table: RiverTable, game: RiverGame, shores: Iterable[int], why: Text, rule: str) -> None:
    """Pays each marker on these shores its building's owner reward, by rising shore."""
    standing = [(shore, game.buildings[shore]) for shore in sorted(shores) if shore in game.buildings]
    for seat in game.seats:
        haul, sources = Haul(table, game, seat), []
        for shore, building in standing:
            tile, region = table.facts.tile(building.tile), table.facts.shore(shore).region
            markers = building.markers.count(seat.id)
            for _ in range(markers):
                haul.take(tile.owner, region)
            if markers:
                key = "river.why.pays" if markers == 1 else "river.why.pays-twice"
                sources.append(
                    text(key, building=words.building(tile), region=region, reward=words.amounts(tile.owner))
                )
        haul.tell(why, *sources, rule=rule)
