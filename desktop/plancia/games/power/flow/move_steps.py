"""Says which pieces to move, by comparing the company before and after a rule has been applied."""

from collections.abc import Iterable, Sequence

from plancia.engine.questions import Bar
from plancia.engine.text import Text, text
from plancia.games.power import places, words
from plancia.games.power.facts import TRACKS, PowerTable
from plancia.games.power.model import victory
from plancia.games.power.state import PowerGame


class MoveSteps:
    """Logs the steps of one move. Make it before the state changes; its `reasons` go with the first step."""

    def __init__(self, table: PowerTable, game: PowerGame, rule: str, *reasons: Text, by_hand: bool = False) -> None:
        """Remembers the company as it is. A move `by_hand` is a person's own, who needs no telling to make it."""
        self.table, self.facts, self.game, self.rule = table, table.facts, game, rule
        self.before = game.copy()
        self._reasons = reasons
        self._by_hand = by_hand
        self._restored: set[str] = set()

    def waive(self, waived: Iterable[Bar]) -> None:
        for bar in waived:
            self.table.tell(text("bar.waived"), bar.why, rule=bar.rule)

    def say(
        self, what: Text, *why: Text, move: bool = False, back: Text | None = None, marks: Sequence[str] = ()
    ) -> None:
        reasons, self._reasons = self._reasons, ()
        self.table.tell(what, *reasons, *why, rule=self.rule, move=move, back=back, marks=marks)

    def pieces(self, what: Text, changed: Sequence[str], *why: Text, follows: bool = False) -> None:
        """Logs a step that changes some places. One that `follows` from a person's move is pointed out even to them."""
        were: list[int | str | Text] = [
            text("power.back.place", place=words.place_name(self.facts, p), was=words.contents(self.before, p))
            for p in changed
            if p not in self._restored
        ]
        self._restored.update(changed)
        back = text("power.back.places", places=were) if were else None
        self.say(what, *why, move=follows or not self._by_hand, back=back, marks=changed)

    def offices(self, *why: Text, follows: bool = False) -> None:
        """Logs a step for every changed office that has none yet, first for those that lose employees."""
        was, now = self.before.units, self.game.units
        gains = {o: (now[o].staff if o in now else 0) - (was[o].staff if o in was else 0) for o in sorted({*was, *now})}
        for office in sorted(gains, key=lambda office: office not in was or gains[office] > 0):
            old, new, place = was.get(office), now.get(office), places.office(office)
            if old == new or place in self._restored:
                continue
            where, count = words.office(self.facts, office), abs(gains[office])
            if old is None and new is not None:
                name, kind = self.game.seats[new.owner].name, "main" if new.main else "department"
                key = f"power.step.open-{kind}" if count else "power.step.open-bare-main"
                self.pieces(text(key, office=where, name=name, n=count), [place], *why)
            elif new is None and old is not None:
                closing = text("power.step.close", office=where, name=self.game.seats[old.owner].name, n=count)
                self.pieces(closing, [place], *why, text("power.why.close"), follows=True)
            else:
                key = "power.step.add" if gains[office] > 0 else "power.step.remove"
                self.pieces(text(key, office=where, n=count), [place], *why, follows=follows)
            why = ()

    def pushed_out(self, newcomers: int) -> None:
        """Logs who leaves the board after that many managers have joined it."""
        if (excess := len(self.before.board) + newcomers - self.facts.board_seats) > 0:
            leaving = (self.before.board + self.game.board[-1:] * newcomers)[:excess]
            step = text("power.step.pushed-out", names=words.names(self.game, leaving), n=excess)
            why = text("power.why.pushed-out", names=words.names(self.game, self.game.board))
            self.pieces(step, [places.BOARD], why, follows=True)

    def tracks(self) -> None:
        for old, seat in zip(self.before.seats, self.game.seats, strict=True):
            self.tracks_of(seat.id)
            if victory.has_counsel_point(self.facts, seat) and not victory.has_counsel_point(self.facts, old):
                self.say(text("power.step.counsel-point", name=seat.name, count=self.facts.victory.counsel_divisions))

    def tracks_of(self, seat: int, *why: Text) -> None:
        owner = self.game.seats[seat]
        for track, (old, new) in enumerate(zip(self.before.seats[seat].tracks, owner.tracks, strict=True)):
            if old != new:
                green = [text("power.why.green")] if old < self.facts.victory.green[track] <= new else []
                step = text(
                    "power.step.track", name=owner.name, track=words.competence(TRACKS[track]), old=old, new=new
                )
                self.say(step, *why, *green, move=True, marks=[places.track(seat, track)])

    def payment(self, payer: int | None, payee: int | None, amount: int, *why: Text) -> None:
        """Logs a payment. A bot's money is only in the app, so people settle with it through the bank."""
        seats, money = self.game.seats, words.money(amount)
        source, sink = (None if party is None else seats[party] for party in (payer, payee))
        if source and sink:
            step = text("power.step.pays", name=source.name, other=sink.name, money=money)
            why += (text("power.why.through-bank"),) if source.bot != sink.bot else ()
        elif party := source or sink:
            step = text("power.step.pays-bank" if source else "power.step.receives", name=party.name, money=money)
        by_hand = amount > 0 and any(party and not party.bot for party in (source, sink))
        self.say(step, *why, move=by_hand, back=text("power.back.payment", payment=step) if by_hand else None)
