"""The event stack and what each card does (P10, P24, P25)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from plancia.games.power.facts import CHAIRMAN, COMMUNICATIONS, CONTROLLING, Facts
from plancia.games.power.model import company, meeting
from plancia.games.power.state import PowerGame


class Payment(Struct, frozen=True, gc=False):
    payer: int | None
    """None for the bank, as for the payee."""
    payee: int | None
    due: int
    paid: int


def deck(facts: Facts) -> list[str]:
    """Returns the cards that a round's events are drawn from."""
    return [name for name, card in facts.events.items() for _ in range(card.copies)]


def bonus_parts(facts: Facts, game: PowerGame, seat: int) -> dict[str, int]:
    rates = facts.bonus
    kinds = [unit.main for unit in game.units.values() if unit.owner == seat]
    return {
        "certificates": rates.certificate * len(game.seats[seat].certificates),
        "departments": rates.department * kinds.count(False),
        "main_departments": rates.main_department * kinds.count(True),
        "members": rates.member * game.board.count(seat),
        "chairman": rates.chairman * (game.chairman == seat),
        "controlling": company.privilege(facts, game, seat, CONTROLLING),
    }


def resolve(facts: Facts, game: PowerGame, event: str) -> list[Payment]:
    """Turns up a card. The caller takes it off the stack."""
    game.revealed += (event,)
    card, seats = facts.events[event], range(len(game.seats))
    match card.effect:
        case "motivation":
            game.motivation = min(max(game.motivation + card.amount, facts.motivation.least), facts.motivation.most)
        case "bonus":
            return [_transfer(game, None, seat, sum(bonus_parts(facts, game, seat).values())) for seat in seats]
        case "moron" if (payer := game.heads[facts.divisions.index(COMMUNICATIONS)]) is not None:
            return [_transfer(game, payer, payee, card.amount) for payee in game.clockwise_from(payer)[1:]]
        case "birthday":
            heads = [head for name, head in zip(facts.divisions, game.heads, strict=True) if name != COMMUNICATIONS]
            return _charge(game, [game.chairman, *heads], card.amount)
        case "party":
            return _charge(game, game.board, card.amount)
        case "scandal" if (chairman := game.chairman) is not None:
            meeting.retire_chairman(game)
            game.cards[CHAIRMAN] = replace(game.cards[CHAIRMAN], face_down=True)
            return [_transfer(game, None, chairman, card.amount)]
    return []


def _charge(game: PowerGame, figures: Sequence[int | None], each: int) -> list[Payment]:
    return [_transfer(game, seat.id, None, each * figures.count(seat.id)) for seat in game.seats if seat.id in figures]


def _transfer(game: PowerGame, payer: int | None, payee: int | None, due: int) -> Payment:
    paid = due if payer is None else company.pay(game.seats[payer], due)
    if payee is not None:
        company.earn(game.seats[payee], paid)
    return Payment(payer, payee, due, paid)
