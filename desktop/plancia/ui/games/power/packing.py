"""Lists in words all that it takes to lay a game out again. Secrets stay in the game's file."""

from collections.abc import Iterator

from plancia.engine.text import Word, text
from plancia.games.power import places, words
from plancia.games.power.facts import TRACKS, Facts
from plancia.games.power.state import HIDDEN, PowerGame, Seat
from plancia.ui.boards.kit import PackedLine, PackedSection
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.power.seats import certificates_held


def sections(facts: Facts, game: PowerGame) -> list[PackedSection]:
    """Returns the sections of the packing page. The company's drawing is the same for any seat."""
    return [
        PackedSection(text("company.page.whole"), list(_company(facts, game)), seat=0),
        PackedSection(text("power.section.table"), list(_table(game))),
    ]


def _company(facts: Facts, game: PowerGame) -> Iterator[PackedLine]:
    shown = [places.CHAIR, places.BOARD, places.MOTIVATION, *map(places.card, game.cards)]
    for division in range(len(facts.divisions)):
        offices = (places.office(office) for office in facts.offices_of(division) if office in game.units)
        shown += [places.head(division), *offices, places.counsel(division)]
    for place in shown:
        yield PackedLine(words.place_name(facts, place), [words.contents(game, place)], drawn=True)
    for track, name in enumerate(TRACKS):
        markers: list[Word] = [labelled(seat.name, seat.tracks[track]) for seat in game.seats]
        yield PackedLine(words.competence(name), markers, drawn=True)


def _table(game: PowerGame) -> Iterator[PackedLine]:
    yield PackedLine(text("company.first"), [game.seats[game.first].name])
    yield PackedLine(text("company.events"), [words.event(event) for event in game.revealed])
    for seat in game.seats:
        yield PackedLine(seat.name, _holdings(seat))
    if game.phase != "over":
        yield PackedLine(text("company.secrets"), [text("company.pack.secrets")])


def _holdings(seat: Seat) -> list[Word]:
    held: list[Word] = [text("company.pack.reserve", n=seat.reserve), certificates_held(seat)]
    return held if seat.cash == HIDDEN else [*held, labelled(text("company.cash"), words.money(seat.cash))]
