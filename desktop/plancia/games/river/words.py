"""Names for pieces and places as a player sees them: the real board has no numbers."""

from collections.abc import Iterable
from typing import Literal

from plancia.engine.questions import Option
from plancia.engine.seats import colour_word
from plancia.engine.text import Text, text
from plancia.games.river import places
from plancia.games.river.facts import BUILDING_TYPES, CLAN_COLOURS, Customer, Facts, RegionTile, Reward, Tile
from plancia.games.river.state import RiverGame, Seat


def shore(facts: Facts, number: int) -> Text:
    """Returns a shore's name: its region, bank and cost, and which of the two where those are not enough."""
    this = facts.shore(number)
    bank = text(f"river.bank.{this.bank}")
    if not this.cost:
        return text("river.shore.imperial", region=this.region, bank=bank)
    return text(f"river.shore.{_among_twins(facts, number)}", region=this.region, bank=bank, cost=this.cost)


def shore_in_region(facts: Facts, number: int) -> Text:
    """Returns the sentence that finds a shore once its region has been named."""
    this = facts.shore(number)
    bank = text(f"river.bank.{this.bank}")
    return text(f"river.where.shore.{_among_twins(facts, number)}", bank=bank, cost=this.cost)


def _among_twins(facts: Facts, number: int) -> str:
    this = facts.shore(number)
    twins = [s.id for s in facts.shores if (s.region, s.bank, s.cost) == (this.region, this.bank, this.cost)]
    return "only" if len(twins) == 1 else "upper" if number == twins[0] else "lower"


def stretch(facts: Facts, space: int) -> Text:
    """Returns the regions beside a river space."""
    regions = facts.space(space).regions
    return text("river.stretch", n=len(regions), regions=list(regions))


def beside(facts: Facts, space: int) -> Text:
    regions = facts.space(space).regions
    return text("river.beside", n=len(regions), regions=list(regions))


def space(facts: Facts, number: int) -> Text:
    return text("river.space", count=number, stretch=stretch(facts, number))


def region(number: int) -> Text:
    return text("river.region", region=number)


def era(number: int) -> str:
    return "I" * number


def when(game: RiverGame) -> Text:
    return text("river.when", era=era(game.era), round=game.round)


def about(seat: Seat, message: Text) -> Text:
    """Returns a sentence that names a person, in its form for a BOT, with an article in Italian, or for "you"."""
    which = message.key.removeprefix("river.").replace(".", "-")
    if seat.bot:
        return Text(f"river.bot.{which}", message.values)
    return Text(f"river.you.{which}", message.values) if seat.unnamed else message


def name(seat: Seat) -> str | Text:
    """Returns a seat's name on its own."""
    return text("river.new.only-player") if seat.unnamed else seat.name


def colour(seat: Seat) -> Text:
    """Returns the colour of a seat's ships and clan markers."""
    return colour_word(CLAN_COLOURS[seat.clan])


def bot_headline(facts: Facts, game: RiverGame, bot: Seat, reached: Literal["build", "sail", "deliver"]) -> Text:
    """Returns all that a BOT has done in this turn, up to the action that it has just carried out."""
    if game.just_built is not None:
        return text(f"river.headline.built.{reached}", name=bot.name, building=building(facts.tile(game.just_built)))
    if reached == "deliver":
        return text("river.headline.deliver", name=bot.name)
    return text("river.headline.sail", name=bot.name, n=bot.dice[1])


def order_of_play(game: RiverGame) -> list[int | str | Text]:
    return [text("river.you.subject") if seat.unnamed else seat.name for seat in game.seats]


def about_order(game: RiverGame, key: str) -> Text:
    """Returns the message `key` on the order of play, or its form for "you", the only person, who plays last."""
    *bots, last = order_of_play(game)
    if game.seats[-1].unnamed:
        return about(game.seats[-1], text(key, names=bots, n=len(bots)))
    return text(key, names=[*bots, last])


def called(seat: Seat) -> Text:
    """Returns a seat's name in the middle of a sentence."""
    return about(seat, text("river.called", name=seat.name))


def turn_of(seat: Seat) -> Text:
    if seat.bot:
        return text("river.turn-of-bot", name=seat.name)
    return about(seat, text("river.turn-of", name=seat.name))


def with_news(game: RiverGame, hint: Text) -> Text:
    """Returns a hint that starts with any change of Era, which is easily missed among the steps."""
    for news in reversed(game.news):
        hint = text(f"river.news.{news}", hint=hint)
    return hint


def building(tile: Tile) -> Text:
    return text("river.building.imperial" if tile.imperial else f"river.building.{tile.type}")


def amounts(reward: Reward) -> list[int | str | Text]:
    return [text(f"river.amount.{kind}", n=count) for kind, count in reward.items()]


def tile(this: Tile) -> Text:
    """Returns all that is printed on a tile, which is what tells it from the others."""
    if not this.era:
        return text("river.tile.unowned", building=building(this), visitor=amounts(this.visitor))
    return text(
        "river.tile.owned",
        building=building(this),
        bonus=this.bonus,
        owner=amounts(this.owner),
        visitor=amounts(this.visitor),
    )


def customer(card: Customer) -> Text:
    return text("river.card", type=text(f"river.customer.{card.type}"), region=card.region)


def mastery(kind: str) -> Text:
    return text(f"river.mastery.{kind}")


def region_values(this: RegionTile) -> str:
    return "/".join(map(str, this.vp))


def tile_options(tiles: Iterable[Tile]) -> tuple[Option, ...]:
    """Returns the tiles in a column for each type, sorted by the figure that is easiest to read on them."""
    ordered = sorted(tiles, key=lambda t: (BUILDING_TYPES.index(t.type), t.era, t.bonus, t.id))
    return tuple(Option(str(t.id), tile(t), picture=f"tile:{t.id}", group=t.type) for t in ordered)


def customer_options(cards: Iterable[Customer]) -> tuple[Option, ...]:
    return tuple(Option(str(c.id), customer(c), picture=f"customer:{c.id}", group=c.type) for c in cards)


def mastery_options(kinds: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(kind, mastery(kind), picture=f"mastery:{kind}") for kind in kinds)


def region_tile_options(tiles: Iterable[RegionTile]) -> tuple[Option, ...]:
    ordered = sorted(tiles, key=lambda t: t.vp)
    return tuple(Option(str(t.id), text("river.region-tile", values=region_values(t))) for t in ordered)


def seat_options(seats: Iterable[Seat]) -> tuple[Option, ...]:
    return tuple(Option(str(s.id), text("seat.name", name=name(s)), picture=f"seat:{s.id}") for s in seats)


def shore_option(facts: Facts, number: int) -> Option:
    return Option(places.shore(number), shore(facts, number), place=places.shore(number))


def space_option(facts: Facts, number: int) -> Option:
    return Option(places.space(number), space(facts, number), place=places.space(number))
