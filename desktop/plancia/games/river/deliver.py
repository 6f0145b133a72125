"""The BOT's third die: delivering (R16 to R19)."""

from plancia.engine.questions import Option, Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, row, words
from plancia.games.river.facts import GOODS, Customer, Facts, RiverTable
from plancia.games.river.rewards import Haul
from plancia.games.river.sail import rear_ship
from plancia.games.river.state import RiverGame, Seat

RULE = "river.rule.deliver"
OTHER_REGION = "other-region"


def undelivered(facts: Facts, game: RiverGame) -> list[Customer]:
    delivered = {card for seat in game.seats for card in seat.customers}
    return [card for card in facts.customers if card.id not in delivered]


@procedure("bot-deliver")
def deliver(table: RiverTable, game: RiverGame, seat: int) -> None:
    bot = game.seats[seat]
    region = bot.dice[2]
    cards = undelivered(table.facts, game)
    if not cards:
        game.stage = "closing"
        table.tell(text("river.step.no-delivery"), text("river.why.no-cards"), rule=RULE, bookkeeping=True)
        return
    deck = [card for card in cards if card.id not in game.discarded_customers]
    drawn = table.draw(deck or cards, "customer") if row.app_deals(table, game) else None
    dealt = None if drawn is None else str(drawn.id) if drawn.region == region else OTHER_REGION
    matching = [card for card in cards if card.region == region]
    if not (matching or drawn):
        game.stage = "closing"
        why = text("river.why.region-delivered", region=region)
        table.tell(text("river.step.draw-and-discard"), why, rule=RULE, back=text("river.back.discard-card"))
        return
    answer = table.reveal(_card_question(table, game, bot, matching), dealt=dealt)

    game.stage = "closing"
    if drawn and not deck:
        game.discarded_customers.clear()
        table.tell(text("river.step.reshuffle"), text("river.why.deck-empty"), rule=RULE, bookkeeping=True)
    if answer != OTHER_REGION:
        _play(table, game, bot, table.facts.customer(int(answer)))
        return
    why, back = text("river.why.region-differs", region=region), text("river.back.discard-card")
    if drawn:
        game.discarded_customers.append(drawn.id)
        step = text("river.step.discard-named", card=words.customer(drawn))
        table.tell(step, why, rule=RULE, back=back, bookkeeping=True)
    elif table.physical_boards:
        table.tell(text("river.step.discard-card"), why, rule=RULE, back=back)
    else:  # the question has told the player to discard it
        table.tell(text("river.step.card-discarded"), why, rule=RULE, move=False, back=back)


def _card_question(table: RiverTable, game: RiverGame, bot: Seat, matching: list[Customer]) -> Pick:
    region = bot.dice[2]
    return Pick(
        text=text("river.ask.card", region=region),
        topic=text("river.topic.deliver", name=bot.name),
        hint=words.with_news(game, text("river.hint.card" if table.physical_boards else "river.hint.draw-card")),
        seat=bot.id,
        options=(
            *(Option(str(c.id), text(f"river.customer.{c.type}"), picture=f"customer-{c.type}") for c in matching),
            Option(OTHER_REGION, text("river.answer.other-region"), refusal=True),
        ),
    )


def keep_card(game: RiverGame, seat: Seat, card: Customer) -> None:
    seat.customers.append(card.id)
    if card.id in game.discarded_customers:
        game.discarded_customers.remove(card.id)


def _play(table: RiverTable, game: RiverGame, bot: Seat, card: Customer) -> None:
    name = words.customer(card)
    keep_card(game, bot, card)
    table.tell(
        text("river.step.deliver" if table.physical_boards else "river.step.set-aside", card=name, name=bot.name),
        text("river.why.region-matches", region=card.region),
        rule=RULE,
        back=text("river.back.deliver", card=name, name=bot.name),
        marks=[places.customers(bot.id)],
        headline=words.bot_headline(table.facts, game, bot, "deliver"),
    )
    haul = Haul(table, game, bot)
    haul.take(card.reward, card.region)
    haul.tell(text("river.why.customer-reward", card=name), rule=RULE)

    first_of_type = [table.facts.customer(c).type for c in bot.customers].count(card.type) == 1
    if card.type == "monk":
        table.then(place_monk, bot.id, card.id)
    elif card.type == "noble":
        if bot.royal is None:
            _crown_ship(table, bot)
    elif card.type != "merchant" or first_of_type:
        order_spot_marker(table, bot, card)


def order_spot_marker(table: RiverTable, seat: Seat, card: Customer) -> None:
    """Orders the marker that stands for an Artisan, an Elder or the first Merchant. A BOT's only reminds people."""
    spot = text(f"river.spot.{card.type}", region=card.region)
    back = text("river.back.spot-marker", colour=words.colour(seat), spot=spot)
    marker = text("river.step.spot-marker", colour=words.colour(seat), spot=spot)
    table.tell(marker, text(f"river.why.spot.{card.type}"), rule=RULE, back=back, bookkeeping=seat.bot)


def _crown_ship(table: RiverTable, bot: Seat) -> None:
    bot.royal = rear_ship(bot)
    table.tell(
        text("river.step.crown", colour=words.colour(bot)),
        text("river.why.first-noble"),
        rule="river.rule.royal-ship",
        back=text("river.back.crown", colour=words.colour(bot)),
        marks=[places.royal_ship(bot.id)],
    )


def single_marker_shores(game: RiverGame) -> list[int]:
    return sorted(shore for shore, building in game.buildings.items() if len(building.markers) == 1)


def monk_shores(game: RiverGame, seat: Seat, monk: Customer) -> list[int]:
    """Returns the shores on which that Monk may put a seat's marker."""
    own = monk.effect == "marker_on_own"
    return [shore for shore in single_marker_shores(game) if (game.buildings[shore].markers == [seat.id]) == own]


def add_marker(facts: Facts, game: RiverGame, seat: Seat, shore: int) -> Text:
    """Puts a Monk's marker on a building, and returns how to take it off the table again."""
    building = game.buildings[shore]
    building.markers.append(seat.id)
    what, where = words.building(facts.tile(building.tile)), words.shore(facts, shore)
    return text("river.back.second-marker", colour=words.colour(seat), building=what, shore=where)


def _order_marker(table: RiverTable, game: RiverGame, bot: Seat, shore: int, *why: Text) -> None:
    facts = table.facts
    what, region = words.building(facts.tile(game.buildings[shore].tile)), facts.shore(shore).region
    table.tell(
        text("river.step.second-marker", colour=words.colour(bot), building=what, region=region),
        *why,
        rule="river.rule.monk",
        back=add_marker(facts, game, bot, shore),
        marks=[places.shore(shore)],
        where=[words.shore_in_region(facts, shore)],
    )


@procedure("bot-monk")
def place_monk(table: RiverTable, game: RiverGame, seat: int, customer: int) -> None:
    facts, bot = table.facts, game.seats[seat]
    card = facts.customer(customer)
    own = card.effect == "marker_on_own"
    wants = text("river.why.monk-own" if own else "river.why.monk-other", card=words.customer(card))
    shores = monk_shores(game, bot, card)
    if not shores:
        table.tell(text("river.step.no-monk"), wants, text("river.why.monk-none"), rule="river.rule.monk")
        return
    how = game.options.monk_building
    if len(shores) == 1:
        _order_marker(table, game, bot, shores[0], wants, text("river.why.monk.only"))
        return
    if how == "ask":
        question = Pick(
            text=text("river.ask.bot-monk", name=bot.name),
            topic=text("river.topic.deliver", name=bot.name),
            hint=words.with_news(game, text("river.hint.click-building")),
            seat=seat,
            options=tuple(words.shore_option(facts, shore) for shore in shores),
        )
        shore = places.number(table.ask(question))
    elif how == "worth":
        shore = max(shores, key=lambda shore: (_worth(facts, game.buildings[shore].tile), shore))
    else:
        shore = shores[-1]
    _order_marker(table, game, bot, shore, wants, text(f"river.why.monk.{how}"))


def _worth(facts: Facts, tile: int) -> int:
    useful = ("vp", "favour", "influence", "any_good", *GOODS)
    return sum(count for kind, count in facts.tile(tile).owner.items() if kind in useful)
