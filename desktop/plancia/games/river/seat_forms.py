"""Provides the corrections of one seat: its figures, dice, ships and name."""

from collections.abc import Callable, Iterator
from typing import Any

from plancia.engine.forms import NONE, Form, flag_field, numbers_field, pick_field
from plancia.engine.questions import Amount, Dice, Name, Option, PickSeveral, tidy_name
from plancia.engine.rules import Field
from plancia.engine.seats import check_names
from plancia.engine.text import Text, text
from plancia.games.river import figures, places, scoring, turns, words
from plancia.games.river.facts import GOODS, REGIONS, Facts, RiverTable
from plancia.games.river.state import RiverGame, Seat

MAX_GOODS = 99


def _number(place: str, seat: Seat, label: Text, most: int, now: int, put: Callable[[int], None]) -> Form:
    quick = seat.tracked and not seat.counted
    return Form(
        place,
        _title(seat, label),
        lambda: [numbers_field(label, Amount(label, 0, max(most, now), now))],
        lambda _, values: put(values[0]),
        quick=quick,
        further=places.figures(seat.id) if quick else "",
    )


def seat_forms(facts: Facts, game: RiverGame, seat: Seat) -> Iterator[Form]:
    def counter(place: str, label: Text, most: int, counts: dict[Any, int], key: object) -> Form:
        return _number(place, seat, label, most, counts[key], lambda value: counts.update({key: value}))

    if game.phase == "play" and not seat.bot:
        yield _all_figures(facts, game, seat)
    if seat.has_figures:
        vp = text("river.figure.vp")
        yield _number(places.vp(seat.id), seat, vp, figures.MAX_VP, seat.vp, lambda value: setattr(seat, "vp", value))
        for region in REGIONS:
            label = text("river.figure.influence", region=region)
            yield counter(places.influence(seat.id, region), label, facts.max_influence, seat.influence, region)
        yield _customers(facts, game, seat)
    if seat.bot:
        for good in GOODS:
            yield counter(places.good(seat.id, good), text(f"river.good.{good}"), MAX_GOODS, seat.goods, good)
    if seat.dice:
        yield _dice(seat)
    if seat.ships:
        yield _ships(facts, seat)
    if seat.leftovers:
        yield _leftovers(seat)
    if not seat.bot:
        yield _name(game, seat)


def _title(seat: Seat, label: Text) -> Text:
    return text("figure.of-seat", name=words.name(seat), figure=label)


def _all_figures(facts: Facts, game: RiverGame, person: Seat) -> Form:
    """Returns the form in which a person gives their figures in play, after which the app keeps count."""
    label = text("river.figure.all")

    def fields() -> list[Field]:
        vp = figures.vp_amount(person)
        stock = (figures.stock_amount(kind, person.holdings.get(kind, 0)) for kind in figures.HOLDINGS)
        about = text("river.about.tracked" if person.tracked else "river.about.untracked")
        return [
            flag_field(text("river.figure.tracked"), person.tracked, about),
            numbers_field(vp.label, vp),
            numbers_field(text("river.board.influence"), *figures.influence_amounts(facts, person)),
            _customers_field(facts, game, person),
            numbers_field(text("river.figure.holdings"), *stock),
        ]

    def store(
        _: RiverTable, tracked: bool, vp: list[int], tracks: list[int], cards: list[str], held: list[int]
    ) -> None:
        if [tracked, vp, tracks, cards, held] == [field.value for field in fields()]:
            return
        person.tracked = tracked or not person.tracked
        person.vp, person.influence = vp[0], dict(zip(REGIONS, tracks, strict=True))
        if set(map(int, cards)) != set(person.customers):
            figures.set_customers(facts, game, person, cards)
        scored = scoring.scored_stock(facts, person)
        person.holdings = {kind: n for kind, n in zip(figures.HOLDINGS, held, strict=True) if n or kind in scored}

    return Form(places.figures(person.id), _title(person, label), fields, store, short_title=label)


def _dice(bot: Seat) -> Form:
    label = text("river.topic.column")
    question = Dice(text=label, topic=label, labels=tuple(text(f"river.action.{a}") for a in turns.ACTIONS))
    return Form(
        places.dice(bot.id),
        _title(bot, label),
        lambda: [Field(question, list(bot.dice))],
        lambda _, faces: setattr(bot, "dice", list(faces)),
    )


def _ships(facts: Facts, seat: Seat) -> Form:
    names = [text("river.ship.first"), text("river.ship.second")]

    def fields() -> list[Field]:
        amounts = [Amount(name, 1, len(facts.spaces), at, "ship") for name, at in zip(names, seat.ships, strict=True)]
        where = numbers_field(text("river.figure.ship-spaces"), *amounts)
        neither = Option(NONE, text("river.answer.neither"), refusal=True)
        royal = (neither, *(Option(str(i), name) for i, name in enumerate(names)))
        return [where, pick_field(text("river.rule.royal-ship"), royal, seat.royal)] if seat.has_figures else [where]

    def store(_: RiverTable, spaces: list[int], royal: str = NONE) -> None:
        seat.ships = list(spaces)
        seat.royal = None if royal == NONE else int(royal)

    return Form(places.ships(seat.id), _title(seat, text("river.figure.ships")), fields, store)


def _customers_field(facts: Facts, game: RiverGame, seat: Seat) -> Field:
    label, options = text("river.figure.customers"), figures.customer_options(facts, game, seat)
    question = PickSeveral(text=label, topic=label, options=options, most=len(options))
    return Field(question, [str(card) for card in sorted(seat.customers)])


def _customers(facts: Facts, game: RiverGame, seat: Seat) -> Form:
    return Form(
        places.customers(seat.id),
        _title(seat, text("river.figure.customers")),
        lambda: [_customers_field(facts, game, seat)],
        lambda _, cards: figures.set_customers(facts, game, seat, cards),
    )


def _leftovers(person: Seat) -> Form:
    label = text("river.figure.leftovers")

    def fields() -> list[Field]:
        return [numbers_field(label, *(figures.stock_amount(*left) for left in person.leftovers.items()))]

    def store(_: RiverTable, counts: list[int]) -> None:
        person.leftovers = dict(zip(person.leftovers, counts, strict=True))

    return Form(places.leftovers(person.id), _title(person, label), fields, store)


def _name(game: RiverGame, seat: Seat) -> Form:
    label = text("river.figure.name")

    def store(_: RiverTable, name: str) -> None:
        seat.unnamed &= tidy_name(name) == seat.name
        seat.name = tidy_name(name)
        check_names([other.name for other in game.seats])

    return Form(
        places.name(seat.id), _title(seat, label), lambda: [Field(Name(text=label, topic=label), seat.name)], store
    )
