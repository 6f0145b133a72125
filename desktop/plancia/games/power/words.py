"""The game's nouns as messages."""

from collections.abc import Sequence

from plancia.engine.questions import Option
from plancia.engine.seats import colour_word
from plancia.engine.text import Text, Word, text
from plancia.games.power.facts import CHAIRMAN, Facts
from plancia.games.power.model import company
from plancia.games.power.state import Card, Offer, PowerGame, Seat, Unit

BOARD_OR_COUNSEL = (Option("board", text("power.answer.board")), Option("counsel", text("power.answer.counsel")))


def when(game: PowerGame) -> Text:
    if game.phase == "turns" and game.revealed:
        return text("power.when.turn", round=game.round, turn=len(game.revealed))
    return text("power.when.meeting", round=game.round) if game.round else text("power.when.setup")


def short_competence(name: str) -> Text:
    """Returns a competence's name for the head of a narrow column."""
    short = {"main_departments": "company.track.main", "counsel": "company.track.counsel"}
    return text(short[name]) if name in short else competence(name)


def archenemy(game: PowerGame, seat: Seat, needed: int) -> Text:
    competences: list[int | str | Text] = [competence(name) for name in seat.competences]
    if seat.enemy == seat.id:
        key = "power.archenemy.all-revealed" if game.phase == "over" else "power.archenemy.all"
        return text(key, count=needed, competences=competences)
    return text("power.archenemy.one", name=game.seats[seat.enemy].name, competences=competences)


def names(game: PowerGame, seats: Sequence[int]) -> Word:
    return [game.seats[seat].name for seat in seats] or holder(game, None)


def money(thousands: int) -> Text:
    """Returns a sum of thousands written in full, with each language's separator."""
    millions, rest = divmod(thousands, 1000)
    if millions:
        return text("power.money.millions", millions=millions, thousands=f"{rest:03}")
    return text("power.money.thousands", thousands=rest) if rest else text("power.money.none")


def card(name: str) -> Text:
    """Returns a privilege card's name, which but for the Chairman's is that of its division."""
    return text(f"power.card.{name}")


def division(facts: Facts, number: int) -> Text:
    return card(facts.divisions[number])


def office(facts: Facts, number: int) -> Text:
    return text("power.office", division=division(facts, number // facts.offices), floor=number % facts.offices + 1)


def competence(name: str) -> Text:
    return text(f"power.competence.{name}")


def event(name: str) -> Text:
    return text(f"power.event.{name}")


def level(name: str) -> Text:
    return text(f"power.level.{name}")


def unit(game: PowerGame, occupant: Unit | None) -> Text:
    if occupant is None:
        return text("power.unit.none")
    kind = "main" if occupant.main else "department"
    return text(f"power.unit.{kind}", name=game.seats[occupant.owner].name, n=occupant.staff)


def holder(game: PowerGame, seat: int | None) -> Text:
    return text("power.nobody") if seat is None else text("seat.name", name=game.seats[seat].name)


def side_of(held: Card) -> str:
    """Returns how a card lies, as the last word of a message's id."""
    return "down" if held.face_down else "bribed" if held.bribed else "normal"


def card_state(game: PowerGame, name: str) -> Text:
    held = game.cards[name]
    side = side_of(held)
    return holder(game, None) if held.holder is None else text(f"power.held.{side}", name=game.seats[held.holder].name)


def card_effect(facts: Facts, game: PowerGame, name: str, bribed: bool) -> Text:
    """Returns what one side of a card does at the present motivation."""
    if name == CHAIRMAN:
        return text("power.effect.chairman-bribed" if bribed else "power.effect.chairman")
    amount = company.card_amount(facts, game, name, bribed)
    return text(f"power.effect.{name}", n=amount, money=money(amount)) if amount else text("power.effect.none")


def place_name(facts: Facts, place: str) -> Text:
    """Returns the name of a place that holds pieces: an office, a head's seat, counsel, a card, chair or board."""
    kind, _, which = place.partition(":")
    if kind == "office":
        return office(facts, int(which))
    if kind == "card":
        return text("power.place.card", card=card(which))
    return text(f"power.place.{kind}", division=division(facts, int(which)) if which else "")


def contents(game: PowerGame, place: str) -> Word:
    """Returns what is in a place that holds pieces."""
    kind, _, which = place.partition(":")
    match kind:
        case "office":
            return unit(game, game.units.get(int(which)))
        case "head":
            return holder(game, game.heads[int(which)])
        case "counsel":
            return names(game, [seat.id for seat in game.seats for _ in range(seat.counsels[int(which)])])
        case "card":
            return card_state(game, which)
        case "board":
            return names(game, game.board)
        case "chair":
            return holder(game, game.chairman)
    return game.motivation


def colour(game: PowerGame, seat: int) -> Text:
    return colour_word(game.seats[seat].colour)


def colours(game: PowerGame, seats: Sequence[int]) -> Word:
    return [text("power.piece.colour", colour=colour(game, seat)) for seat in seats] or holder(game, None)


def pieces(game: PowerGame, place: str) -> Word:
    """Returns what is in a place as `contents` does, but with the managers called by their colour."""
    kind, _, which = place.partition(":")
    match kind:
        case "office" if occupant := game.units.get(int(which)):
            key = "power.piece.main" if occupant.main else "power.piece.department"
            return text(key, colour=colour(game, occupant.owner), n=occupant.staff)
        case "head" | "chair" if (owner := game.heads[int(which)] if which else game.chairman) is not None:
            return text("power.piece.manager", colour=colour(game, owner))
        case "counsel":
            return colours(game, [seat.id for seat in game.seats for _ in range(seat.counsels[int(which)])])
        case "board":
            return colours(game, game.board)
    return contents(game, place)


def offer(game: PowerGame, made: Offer) -> Text:
    """Returns an offer with its amount, which only the two parties may see."""
    return text(
        "power.offer.accepted" if made.accepted else "power.offer.refused",
        name=game.seats[made.briber].name,
        other=game.seats[made.target].name,
        card=card(made.card),
        money=money(made.amount),
    )
