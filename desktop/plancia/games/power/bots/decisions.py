"""Every decision that a bot makes at the table. A reason is true, and tells only what everybody can see."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from plancia.engine.text import Text, text
from plancia.games.power.facts import BONUS, MEETING, Facts
from plancia.games.power.model import bars, company
from plancia.games.power.model.moves import Bribe, BuyShares, Found, Move, Pass, Relocate
from plancia.games.power.state import Offer, PowerGame


class Bot(Struct, frozen=True):
    facts: Facts
    view: PowerGame
    """Only what its seat may see."""
    seat: int
    seed: int


def placement(bot: Bot) -> tuple[int | None, Text]:
    """In the opening: an empty office, or None for a free seat on the board."""
    return Random(bot.seed).choice(company.empty_offices(bot.facts, bot.view)), text("motive.random")


def action(bot: Bot, stopped: Callable[[], bool]) -> tuple[Move, Text]:
    """The only decision that may take long. Once `stopped()`, it returns soon with any move."""
    facts, game, seat = bot.facts, bot.view, bot.seat
    moves: list[Move] = [BuyShares(n) for n in range(1, 8) if not bars.buy_shares(facts, game, seat, n)]
    moves += [Bribe(card, 0) for card, held in game.cards.items() if held.holder not in (None, seat)]
    if not bars.found(facts, game, seat):
        moves += [Found(office) for office in company.empty_offices(facts, game)[::4]]
    return Random(bot.seed).choice(moves or [Pass()]), text("motive.random")


def accepts(bot: Bot, offer: Offer, last: bool) -> tuple[bool, Text]:
    """`offer.accepted` means nothing yet. Unless it is the `last` of the action, another may follow a refusal."""
    return Random(bot.seed).random() < 0.5, text("motive.random")


def second_offer(bot: Bot) -> tuple[Bribe | None, Text]:
    """After a refusal, which is `view.offers[-1]`."""
    return None, text("motive.random")


def penalty(bot: Bot, refuser: int) -> tuple[int, Text]:
    """The office in which a refuser, who has an employee, loses one."""
    return next(o for o, unit in company.units_of(bot.view, refuser).items() if unit.staff), text("motive.random")


def chairman_card(bot: Bot) -> tuple[int | None, Text]:
    """In step 1, when nothing bars it: the office to found in, or None to decline."""
    return placement(bot)


def communications_card(bot: Bot) -> tuple[Relocate | None, Text]:
    """In step 1: up to `bars.communications_moves` trips, or None to decline."""
    return None, text("motive.random")


def ousted_to_board(bot: Bot, division: int) -> tuple[bool, Text]:
    """In step 3, before `meeting.appoint` for that division."""
    return Random(bot.seed).random() < 0.5, text("motive.random")


def event_order(bot: Bot, drawn: Sequence[str]) -> list[str]:
    """A legal stack of the drawn cards with the two standard ones."""
    return [*drawn, BONUS, MEETING]
