"""Mirrors what a person did on the table, as far as it matters to the BOTs."""

from dataclasses import dataclass
from typing import Any

from plancia.engine.events import Turn
from plancia.engine.forms import NONE
from plancia.engine.questions import Option, Pick, Question, YesNo
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import build, deliver, eras, masteries, places, row, sail, words
from plancia.games.river.facts import LONGEST_MOVE, Facts, RiverTable, Tile
from plancia.games.river.state import RiverGame, Seat

DELIVERY = "delivery"
MONK = "monk"
MASTERY = "mastery"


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
        headline = None if self.missed else step
        self.table.tell(step, why, rule=rule, move=False, back=back, marks=marks, headline=headline)


def open_turn(table: RiverTable, game: RiverGame) -> None:
    game.news.clear()
    if game.stage == "waiting":
        game.followed_from_start |= game.previous is None
        game.just_built = None
        seat = game.seats[game.active]
        game.stage = "build" if seat.bot else "person"
        table.begin(Turn(words.turn_of(seat), words.when(game), game.round, seat.id))


def is_asked_move(question: Question[Any] | None) -> bool:
    """Returns whether this is the question that opens a person's turn."""
    return isinstance(question, Pick) and any(option.id == DELIVERY for option in question.options)


def take_turn(table: RiverTable, game: RiverGame, person: Seat) -> None:
    """Asks for a person's move. There is no default answer, so no key can skip the turn."""
    entry = Entry(table, game, person)
    question = Pick(
        text=words.about(person, text("river.ask.person", name=person.name)),
        topic=entry.topic,
        hint=words.with_news(game, text("river.hint.person")),
        seat=person.id,
        options=(
            Option(DELIVERY, text("river.answer.delivery"), picture="customer-merchant"),
            Option(MONK, text("river.answer.monk"), picture="customer-monk"),
            *_river_options(entry),
        ),
    )
    _enter(entry, table.ask(question))


@procedure("missed-move")
def missed_move(table: RiverTable, game: RiverGame) -> None:
    person = game.people[0]
    if len(game.people) > 1:
        options = words.seat_options(game.people)
        who = Pick(text=text("river.ask.missed-who"), topic=text("river.topic.missed"), options=options)
        person = game.seats[int(table.ask(who))]
    entry = Entry(table, game, person, missed=True)
    buttons = [Option(MONK, text("river.answer.monk"), picture="customer-monk")]
    if masteries.claimable(table.facts, game, person):
        buttons.append(Option(MASTERY, text("river.answer.mastery"), picture="mastery"))
    options = (*buttons, *_river_options(entry))
    which = words.about(person, text("river.ask.missed", name=person.name))
    move = table.ask(entry.pick(which, text("river.hint.person"), options))
    in_row = len(game.row)
    _enter(entry, move)
    table.then(masteries.claim_masteries, person.id)
    # Only the gap that this move left: a BOT in mid-turn refills its own.
    table.then(row.refill, None, in_row - len(game.row))
    if game.ended_by is not None and len(game.row) < in_row:
        table.then(eras.review_end)


@procedure("person-mastery")
def claim_mastery(table: RiverTable, game: RiverGame, seat: int, mastery: str) -> None:
    if seat == game.active:
        open_turn(table, game)
    masteries.claim(table, game, game.seats[seat], mastery, entered=True)


def _river_options(entry: Entry) -> list[Option]:
    facts, options = entry.table.facts, []
    for space in facts.spaces:
        place = places.space(space.id)
        label = text("river.answer.sail", space=words.space(facts, space.id))
        unlikely = not entry.missed and not _ships_in_reach(facts, entry.person, space.id)
        options.append(Option(place, label, place=place, unlikely=unlikely))
    if entry.game.row or entry.missed:
        for shore in build.empty_shores(facts, entry.game):
            place = places.shore(shore.id)
            options.append(Option(place, text("river.answer.build", shore=words.shore(facts, shore.id)), place=place))
    return options


def _enter(entry: Entry, move: str) -> None:
    if move == DELIVERY:
        why = entry.start()
        entry.person.deliveries += 1
        back = words.about(entry.person, text("river.back.person-delivery", name=entry.person.name))
        entry.report(text("river.step.person-delivers", name=entry.person.name), why, deliver.RULE, back)
    elif move == MONK:
        _enter_monk(entry)
    elif move == MASTERY:
        options = words.mastery_options(masteries.claimable(entry.table.facts, entry.game, entry.person))
        mastery = entry.table.ask(entry.pick(text("river.ask.mastery"), None, options))
        masteries.claim(entry.table, entry.game, entry.person, mastery, entered=True)
    elif move.startswith("shore:"):
        _enter_build(entry, places.number(move))
    else:
        _enter_sail(entry, places.number(move))


def _enter_build(entry: Entry, shore: int) -> None:
    table, game = entry.table, entry.game
    where = words.shore(table.facts, shore)
    # A missed tile may be of an Era that has left the row since.
    seen = {1, *(slot.era for slot in game.row)} if entry.missed and game.row else {slot.era for slot in game.row}
    tiles = row.unbuilt_tiles(table.facts, game, seen) or row.unbuilt_tiles(table.facts, game, {1, 2})
    question = entry.pick(
        words.about(entry.person, text("river.ask.person-tile", name=entry.person.name)),
        text("river.hint.person-tile", shore=where),
        words.tile_options(tiles),
        places.shore(shore),
    )
    tile = table.facts.tile(int(table.ask(question)))

    why = entry.start()
    _take_from_row(game, tile)
    build.put_building(game, entry.person, tile, shore)
    name, region = entry.person.name, words.region(table.facts.shore(shore).region)
    step = text("river.step.person-builds", name=name, building=words.building(tile), shore=region)
    back = words.about(entry.person, text("river.back.person-build", name=name, shore=where))
    entry.report(step, why, build.RULE, back, places.shore(shore))


def _take_from_row(game: RiverGame, tile: Tile) -> None:
    """Takes a tile out of the row. Unseen tiles of one Era are alike, so any such slot will do."""
    if game.row:
        game.row.pop(next((index for index, slot in enumerate(game.row) if slot.era == tile.era), 0))


def _ships_in_reach(facts: Facts, person: Seat, landing: int) -> list[int]:
    length = len(facts.spaces)
    return [ship for ship, at in enumerate(person.ships) if 1 <= (landing - at) % length <= LONGEST_MOVE]


def _enter_sail(entry: Entry, landing: int) -> None:
    table, game, person = entry.table, entry.game, entry.person
    ship = _which_ship(entry, landing)
    journey = landing <= LONGEST_MOVE
    if journey and ship is not None:
        journey = landing <= person.ships[ship]
    elif journey:
        asked = YesNo(text=text("river.ask.journey"), topic=entry.topic, seat=person.id, cancellable=True)
        journey = table.ask(asked)

    why = entry.start()
    back = None
    if ship is not None:
        back = words.about(
            person, text("river.back.person-sail", name=person.name, space=words.space(table.facts, person.ships[ship]))
        )
        person.ships[ship] = landing
    step = text("river.step.person-sails", name=person.name, stretch=words.beside(table.facts, landing))
    entry.report(step, why, sail.RULE, back, places.space(landing))
    if journey:
        row.discard_end_tile(table, game, text("river.why.journey-tile"))
    sail.pay_landing(table, game, table.facts.space(landing))


def _which_ship(entry: Entry, landing: int) -> int | None:
    """Returns the ship that moved. None for a missed sail whose ship the app has already seen move on."""
    facts, ships = entry.table.facts, entry.person.ships
    level = len(set(ships)) == 1
    in_reach = _ships_in_reach(facts, entry.person, landing)
    if level and in_reach and not entry.missed:
        return 0
    options = [
        Option(str(ship), text("river.answer.ship", space=words.space(facts, at)), place=places.space(at))
        for ship, at in enumerate(ships[:1] if level else ships)
    ]
    hint = text("river.hint.which-ship" if in_reach or entry.missed else "river.hint.out-of-reach")
    if entry.missed:
        options.append(Option(NONE, text("river.answer.ships-right"), refusal=True))
    question = entry.pick(text("river.ask.which-ship"), hint, tuple(options), places.space(landing))
    known = str(in_reach[0]) if len(in_reach) == 1 and not entry.missed else None
    answer = entry.table.ask(question, known=known, why=text("river.why.only-ship"))
    return None if answer == NONE else int(answer)


def _enter_monk(entry: Entry) -> None:
    table, game, person = entry.table, entry.game, entry.person
    options = tuple(words.shore_option(table.facts, shore) for shore in deliver.single_marker_shores(game))
    answer = NONE
    if options:
        options += (Option(NONE, text("river.answer.no-building"), refusal=True),)
        answer = table.ask(entry.pick(text("river.ask.person-monk"), text("river.hint.click-building"), options))
    why = entry.start()
    person.monks += 1
    person.deliveries += not entry.missed  # a missed Monk was entered as a plain delivery at the time
    if answer == NONE:
        entry.report(text("river.step.person-monk-unplaced", name=person.name), why, "river.rule.monk", None)
        return
    shore = places.number(answer)
    back = deliver.add_marker(table.facts, game, person, shore)
    what = words.building(table.facts.tile(game.buildings[shore].tile))
    step = text("river.step.person-monk", name=person.name, building=what)
    entry.report(step, text("river.why.person-monk"), "river.rule.monk", back, answer)
