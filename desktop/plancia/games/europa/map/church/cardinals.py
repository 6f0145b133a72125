"""Moves the Cardinals of a tracked Curia, and asks about those that people may have added."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import places, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.church import curia_track
from plancia.games.europa.map.church.curia_track import BLOCKED, control, track_of, with_cardinal
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm

RULE = "curia"
PLACE = "cardinals"
"""The track, as a step marks it and a click corrects it."""
Purpose = Literal["action", "income", "scoring"]
_SAME, _OTHERWISE = "same", "otherwise"
_LIKELY_GAINS = (1, 2)


class Outline(NamedTuple):
    """Holds all that the track and its control follow from."""

    track: tuple[str, ...]
    catholics: list[str]
    roma: str
    master: str


def outline(game: EuropaGame) -> Outline:
    assert game.map is not None
    roma, master = curia_track.roma_cardinal(game), curia_track.master_of_roma(game)
    return Outline(tuple(game.map.curia), curia_track.catholics(game), roma, master)


def settle(table: EuropaTable, game: EuropaGame, before: Outline) -> None:
    """Applies to the Curia what has changed since `before`. What the player has corrected stays until then."""
    assert game.map is not None
    if (now := outline(game)) == before:
        return
    mat = Mat(table, game, 0, RULE)
    if now[1:] != before[1:]:
        _refit(mat, now)
    game.curia.controller, game.curia.uncontested = control(game.map.curia, game.map.realms)


def _refit(mat: Mat, now: Outline) -> None:
    reader, size = MapReader(mat.facts, mat.game), len(now.catholics) + 2
    for slot, holder in enumerate(now.track):
        reasons = {
            "europa.why.not-catholic": holder not in now.catholics,
            "domestic.why.roma-lost": not slot and holder != now.roma,
            "domestic.why.roma-only": slot > 0 and holder == now.master,
            "domestic.why.slot-closes": slot >= size,
        }
        if (seat := reader.seat_of(holder)) and (why := next((key for key, holds in reasons.items() if holds), "")):
            unseat(mat.of(seat), slot, text(why))
    track = track_of(mat.game)
    if (seat := reader.seat_of(now.roma)) and track[0] != now.roma and (not seat.bot or mat.of(seat).take_cubes(1)):
        track[0], mat = now.roma, mat.of(seat)
        why = "domestic.why.roma-held" if now.master else "domestic.why.roma-ally"
        mat.on_map(mat.order("domestic.put.roma"), text(why), marks=("cardinals",))
    _store(mat, track)


def unseat(mat: Mat, slot: int, *why: Text) -> None:
    """Removes a realm's Cardinal from a slot."""
    with mat.map.changing() as reader:
        reader.state.curia[slot] = NONE
    step = mat.order("domestic.take.cardinal", slot=slot) if slot else mat.order("domestic.take.roma")
    mat.on_map(step, *why, marks=("cardinals",))


def appoint(mat: Mat) -> None:
    """Gives a bot a Cardinal in the first slot, which pushes the others along."""
    if not mat.take_cubes(1):
        return
    reader, curia = MapReader(mat.facts, mat.game), mat.game.curia
    before = track_of(mat.game)
    track, fallen = with_cardinal(before, reader.realm_of(mat.bot))
    if loser := reader.seat_of(fallen):
        step = mat.of(loser).order("domestic.take.cardinal", slot=curia_track.last_slot(before, fallen))
        mat.of(loser).on_map(step, text("europa.why.pushed-off"), marks=("cardinals",))
    _store(mat, track)
    curia.controller, curia.uncontested = control(track, reader.state.realms)
    headline = mat.head("controller" if curia.controller == mat.bot.id else "cardinal")
    step, where = mat.order("europa.move.curia-9", n=1), [text("europa.w.curia-9")]
    mat.on_map(step, describe(reader, track), marks=("cardinals",), where=where, headline=headline)


def _store(mat: Mat, track: Sequence[str]) -> None:
    with mat.map.changing() as reader:
        reader.state.curia = list(track)


def describe(reader: MapReader, track: Sequence[str]) -> Text:
    """Returns the track in words, slot by slot."""
    slots: list[int | str | Text] = []
    last = max((slot for slot, holder in enumerate(track) if holder not in (NONE, BLOCKED)), default=0)
    for slot, holder in enumerate(track[: last + 1]):
        if holder not in (NONE, BLOCKED):
            slots.append(reader.name(holder) if slot else text("domestic.curia.slot", name=reader.name(holder)))
        elif slot:
            slots.append(text("domestic.curia.gap"))
    return text("domestic.why.curia", slots=slots) if slots else text("domestic.why.curia-empty")


def fresh_key(person: Realm) -> str:
    """Returns what `MapState.fresh` holds while a person's Cardinals are known."""
    return f"{person.id}:cardinals:"


def _may_have_gained(game: EuropaGame) -> list[Realm]:
    assert game.map is not None
    state, master = game.map, curia_track.master_of_roma(game)
    acted = (person for person in game.people if person.id in state.acted and fresh_key(person) not in state.fresh)
    return [person for person in acted if person.religion == "catholic" and state.realms[person.id] != master]


def _doubted(game: EuropaGame, purpose: Purpose) -> list[Realm]:
    """Returns the people who may have added Cardinals, if that could change anything for the `purpose`."""
    if game.map is None:
        return []
    realms, people = game.map.realms, _may_have_gained(game)

    def outcome(track: Sequence[str]) -> object:
        seat, uncontested = control(track, realms)
        if purpose == "income":
            return (seat, uncontested) if seat is not None and game.seats[seat].bot else None
        return seat if purpose == "scoring" else track

    outcomes = {repr(outcome(track_of(game)))}
    for person in people:
        track = track_of(game)
        for _ in track:
            track, _fallen = with_cardinal(track, realms[person.id])
            outcomes.add(repr(outcome(track)))
    return people if len(outcomes) > 1 else []


def queue_check(table: EuropaTable, game: EuropaGame, purpose: Purpose) -> bool:
    """Queues the question about the Curia if its answer could matter, and returns whether it has."""
    if is_doubted := bool(_doubted(game, purpose)):
        table.then(check, purpose)
    return is_doubted


@procedure("check-curia")
def check(table: EuropaTable, game: EuropaGame, purpose: Purpose) -> None:
    """Shows the track as last known, and asks what people have added to it."""
    if not (people := _doubted(game, purpose)):
        return
    prompter, reader, track = Prompter(table, game, people[0].id, RULE), MapReader(table.facts, game), track_of(game)
    prompter.topic = text(words.rule(RULE))
    gains = {f"{person.id}+{count}": (person, count) for person in people for count in _LIKELY_GAINS}
    options = [
        Option(_SAME, text("domestic.a.curia-same"), refusal=True, main=True),
        *(
            Option(gain, text("domestic.a.gain", name=words.realm(person), n=n), f"seat:{person.id}", key=digit)
            for digit, (gain, (person, n)) in zip("123456789", gains.items(), strict=False)
        ),
        Option(_OTHERWISE, text("domestic.a.curia-otherwise")),
    ]
    # The track is part of the question, so that a correction of it discards the answer.
    answer = prompter.pick(text("domestic.q.curia-changed", track=" ".join(track)), options, describe(reader, track))
    if answer == _OTHERWISE:
        track = _ask_slots(prompter, reader, track)
    elif answer != _SAME:
        person, count = gains[answer]
        people = [person]
        for _ in range(count):
            track, _fallen = with_cardinal(track, reader.realm_of(person))

    reader.state.fresh += map(fresh_key, people)
    if answer != _SAME:
        for bot in game.bots:
            prompter.of(bot).take_cubes(max(0, track.count(reader.realm_of(bot)) - bot.cardinals))
        _store(prompter, track)
        table.tell(text("domestic.step.curia"), describe(reader, track), rule=words.rule(RULE), marks=[places.CURIA])
        queue_check(table, game, purpose)


def _ask_slots(prompter: Prompter, reader: MapReader, track: Sequence[str]) -> list[str]:
    options = [
        Option(realm, text("seat.name", name=reader.name(realm))) for realm in curia_track.catholics(reader.game)
    ]
    options.append(Option(NONE, text("domestic.a.empty"), refusal=True))
    questions = (text("domestic.q.slot", slot=slot) if slot else text("domestic.q.roma") for slot in range(len(track)))
    return [
        holder if holder == BLOCKED else prompter.pick(question, options, last=holder)
        for question, holder in zip(questions, track, strict=True)
    ]
