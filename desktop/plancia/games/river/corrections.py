"""An editor for every figure and piece. A correction sets what it names and pays no rewards."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from plancia.engine.forms import NONE, Form, editor_of, numbers_field, pick_field
from plancia.engine.questions import Amount, Dice, Name, Option, PickSeveral, tidy_name
from plancia.engine.rules import Editor, Field
from plancia.engine.seats import check_names
from plancia.engine.settings import settings_form
from plancia.engine.text import Text, UserError, text
from plancia.games.river import deliver, ending, eras, places, row, turns, words
from plancia.games.river.facts import GOODS, REGIONS, Facts, RiverTable
from plancia.games.river.settings import SETTINGS
from plancia.games.river.state import Building, RiverGame, RowTile, Seat

MAX_GOODS = 99
_ERAS = (1, 2)


def editors(facts: Facts, game: RiverGame) -> dict[str, Editor[Facts]]:
    sections = [(text("seat.name", name=words.name(seat)), _seat_forms(facts, game, seat)) for seat in game.seats]
    sections.append((text("river.section.table"), _table_forms(facts, game)))
    sections.append((text("river.section.shores"), (_shore(facts, game, shore.id) for shore in facts.shores)))
    return {
        form.place: editor_of(section, form, partial(_settle, game)) for section, forms in sections for form in forms
    }


def _settle(game: RiverGame, table: RiverTable) -> None:
    if game.phase == "over":
        game.phase = "scoring"
        table.then(ending.count_up, True)


def _seat_picks(game: RiverGame, labels: list[Text], seats: list[int]) -> list[Field]:
    options = (Option(NONE, text("river.answer.nobody")), *words.seat_options(game.seats))
    return [pick_field(label, options, seats[i] if i < len(seats) else None) for i, label in enumerate(labels)]


def _number(place: str, seat: Seat, label: Text, most: int, now: int, put: Callable[[int], None]) -> Form:
    return Form(
        place,
        _title(seat, label),
        lambda: [numbers_field(label, Amount(label, 0, max(most, now), now))],
        lambda _, values: put(values[0]),
    )


def _seat_forms(facts: Facts, game: RiverGame, seat: Seat) -> Iterator[Form]:
    def counter(place: str, label: Text, most: int, counts: dict[Any, int], key: object) -> Form:
        return _number(place, seat, label, most, counts[key], lambda value: counts.update({key: value}))

    if seat.bot or seat.counted:
        vp = text("river.figure.vp")
        yield _number(places.vp(seat.id), seat, vp, ending.MAX_VP, seat.vp, lambda value: setattr(seat, "vp", value))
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
        royal = (Option(NONE, text("river.answer.neither")), *(Option(str(i), name) for i, name in enumerate(names)))
        return [where, pick_field(text("river.rule.royal-ship"), royal, seat.royal)] if seat.bot else [where]

    def store(_: RiverTable, spaces: list[int], royal: str = NONE) -> None:
        seat.ships = list(spaces)
        seat.royal = None if royal == NONE else int(royal)

    return Form(places.ships(seat.id), _title(seat, text("river.figure.ships")), fields, store)


def _customers(facts: Facts, game: RiverGame, seat: Seat) -> Form:
    label = text("river.figure.customers")

    def fields() -> list[Field]:
        free = deliver.undelivered(facts, game)
        options = words.customer_options(c for c in facts.customers if c.id in seat.customers or c in free)
        question = PickSeveral(text=label, topic=label, options=options, most=len(options))
        return [Field(question, [str(card) for card in sorted(seat.customers)])]

    def store(_: RiverTable, cards: list[str]) -> None:
        seat.customers = [int(card) for card in cards]
        game.discarded_customers = [card for card in game.discarded_customers if card not in seat.customers]

    return Form(places.customers(seat.id), _title(seat, label), fields, store)


def _leftovers(person: Seat) -> Form:
    label = text("river.figure.leftovers")

    def fields() -> list[Field]:
        kinds = [(ending.LEFTOVERS[kind], count) for kind, count in person.leftovers.items()]
        return [numbers_field(label, *(Amount(a.label, a.low, a.high, count, a.picture) for a, count in kinds))]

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


def _table_forms(facts: Facts, game: RiverGame) -> Iterator[Form]:
    if game.phase == "play":
        yield _row(facts, game)
    for mastery in game.masteries:
        yield _mastery(facts, game, mastery)
    for region in game.region_tiles:
        yield _region_tile(facts, game, region)
    yield settings_form(places.SETTINGS, text("river.settings"), SETTINGS, game.options)


def _row(facts: Facts, game: RiverGame) -> Form:
    def fields() -> list[Field]:
        sizes = facts.layout(game.player_count).tiles
        names = {era: text("river.era", era=words.era(era)) for era in _ERAS}
        in_row = [slot.era for slot in game.row]
        return [
            numbers_field(
                text("river.figure.stacks"), *(Amount(names[e], 0, sizes[e - 1], game.stacks[e]) for e in _ERAS)
            ),
            numbers_field(
                text("river.figure.in-row"), *(Amount(names[e], 0, facts.row_size, in_row.count(e)) for e in _ERAS)
            ),
        ]

    def store(table: RiverTable, stacks: list[int], in_row: list[int]) -> None:
        if sum(in_row) > facts.row_size:
            raise UserError("river.error.row-size", most=facts.row_size)
        if stacks[0] and not stacks[1]:
            raise UserError("river.error.era-order")
        game.stacks = dict(zip(_ERAS, stacks, strict=True))
        slots = {era: [slot for slot in game.row if slot.era == era] for era in _ERAS}
        game.row = [
            slots[era][i] if i < len(slots[era]) else RowTile(era)
            for era, count in zip(_ERAS, in_row, strict=True)
            for i in range(count)
        ]
        if stacks[1]:
            eras.put_off_end(table, game)
        if stacks[0]:
            eras.recall_emperor(table, game)
        table.then(eras.mark_eras, None)

    return Form(places.ROW, text("river.figure.row"), fields, store)


def _mastery(facts: Facts, game: RiverGame, mastery: str) -> Form:
    def fields() -> list[Field]:
        kinds = [m.id for m in facts.masteries if m.id == mastery or m.id not in game.masteries]
        labels = [text("river.figure.claim", vp=vp) for vp in facts.mastery_vp[game.mastery_side]]
        card = pick_field(text("river.figure.mastery-card"), words.mastery_options(kinds), mastery)
        return [card, *_seat_picks(game, labels, game.masteries[mastery])]

    def store(_: RiverTable, kind: str, *seats: str) -> None:
        claimants = [int(seat) for seat in seats if seat != NONE]
        if len(set(claimants)) < len(claimants):
            raise UserError("river.error.claimed-twice")
        game.masteries = dict((kind, claimants) if m == mastery else (m, c) for m, c in game.masteries.items())

    return Form(places.mastery(mastery), text("river.figure.mastery", mastery=words.mastery(mastery)), fields, store)


def _region_tile(facts: Facts, game: RiverGame, region: int) -> Form:
    title = text("river.figure.region-tile", region=region)

    def store(_: RiverTable, answer: str) -> None:
        """Gives a region this tile. There is one of each, so the region that had it takes the other."""
        swap = {game.region_tiles[region]: int(answer), int(answer): game.region_tiles[region]}
        game.region_tiles = {where: swap.get(tile, tile) for where, tile in game.region_tiles.items()}

    def fields() -> list[Field]:
        return [pick_field(title, words.region_tile_options(facts.region_tiles), game.region_tiles[region])]

    return Form(places.region_tile(region), title, fields, store)


def _shore(facts: Facts, game: RiverGame, shore: int) -> Form:
    now = game.buildings.get(shore)
    imperial = shore in facts.imperial_shores

    def fields() -> list[Field]:
        label = text("river.figure.tile")
        elsewhere = {b.tile for at, b in game.buildings.items() if at != shore and facts.tile(b.tile).era}
        tiles = words.tile_options(t for t in facts.tiles if t.imperial == imperial and t.id not in elsewhere)
        tile = pick_field(label, (Option(NONE, text("river.answer.empty")), *tiles), now.tile if now else None)
        labels = [] if imperial else [text("river.figure.owner"), text("river.figure.second-marker")]
        return [*_seat_picks(game, labels, now.markers if now else []), tile]

    def store(_: RiverTable, *answers: str) -> None:
        *seats, answer = answers
        markers = [int(seat) for seat in seats if seat != NONE]
        if markers and answer == NONE and not now:
            raise UserError("river.error.needs-tile")
        if now and now.markers:
            builder = game.seats[now.markers[0]]
            builder.built = max(0, builder.built - 1)
        if answer == NONE:
            game.buildings.pop(shore, None)
            return
        tile = facts.tile(int(answer))
        if bool(markers) != bool(tile.era):
            raise UserError("river.error.needs-owner" if tile.era else "river.error.never-owned")
        if markers:
            game.seats[markers[0]].built += 1
        # Setup tiles may trade places; a tile cannot also be waiting in the row.
        for at, other in list(game.buildings.items()):
            if other.tile == tile.id and at != shore:
                if now and not now.markers:
                    other.tile = now.tile
                else:
                    del game.buildings[at]
        row.forget_in_row(game, tile.id)
        game.buildings[shore] = Building(tile.id, markers)

    return Form(places.shore(shore), text("river.figure.shore", shore=words.shore(facts, shore)), fields, store)
