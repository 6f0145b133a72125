"""Holds what every move that a person enters has in common, and opens a turn in the log."""

from dataclasses import dataclass

from plancia.engine.events import Turn
from plancia.engine.questions import Option, Pick
from plancia.engine.text import Text, text
from plancia.games.river import words
from plancia.games.river.facts import RiverTable
from plancia.games.river.state import RiverGame, Seat


@dataclass(frozen=True)
class Entry:
    """One move being entered: asked for first, and applied only when it is whole."""

    table: RiverTable
    game: RiverGame
    person: Seat
    missed: bool = False

    @property
    def topic(self) -> Text:
        if self.missed:
            return words.about(self.person, text("river.topic.missed-by", name=self.person.name))
        return words.turn_of(self.person)

    def pick(self, question: Text, hint: Text | None, options: tuple[Option, ...], *marks: str) -> Pick:
        return Pick(
            text=question,
            topic=self.topic,
            hint=hint,
            seat=self.person.id,
            options=options,
            cancellable=True,
            marks=marks,
        )

    def start(self) -> Text:
        """Begins to apply the move once all is asked, and returns the reason to give for it."""
        if self.missed:
            return text("river.why.missed")
        open_turn(self.table, self.game)
        return text("river.why.mirrored")

    def report(self, what: Text, why: Text, rule: str, back: Text | None, *marks: str) -> None:
        """Logs the move as done already. It heads the person's turn, but a missed one never heads another's."""
        step = words.about(self.person, what)
        headline, where = (None, [text("river.where.missed-gains")]) if self.missed else (step, [])
        self.table.tell(step, why, rule=rule, move=False, back=back, marks=marks, headline=headline, where=where)


def open_turn(table: RiverTable, game: RiverGame) -> None:
    game.news.clear()
    if game.stage == "waiting":
        game.followed_from_start |= game.previous is None
        game.just_built = None
        seat = game.seats[game.active]
        game.stage = "build" if seat.bot else "person"
        table.begin(Turn(words.turn_of(seat), words.when(game), game.round, seat.id))
