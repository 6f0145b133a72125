"""An editor for every figure and piece. A correction sets what it names and pays no rewards."""

from collections.abc import Iterator
from functools import partial

from plancia.engine.forms import NONE, Form, editor_of, numbers_field, pick_field
from plancia.engine.questions import Amount, Option
from plancia.engine.rules import Editor, Field
from plancia.engine.settings import settings_form
from plancia.engine.text import Text, UserError, text
from plancia.games.river import ending, eras, places, row, words
from plancia.games.river.facts import REGIONS, Facts, RiverTable
from plancia.games.river.seat_forms import seat_forms
from plancia.games.river.settings import SETTINGS
from plancia.games.river.state import Building, RiverGame, RowTile

_ERAS = (1, 2)


def editors(facts: Facts, game: RiverGame) -> dict[str, Editor[Facts]]:
    sections = [(text("seat.name", name=words.name(seat)), seat_forms(facts, game, seat)) for seat in game.seats]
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
    options = (Option(NONE, text("river.answer.nobody"), refusal=True), *words.seat_options(game.seats))
    return [pick_field(label, options, seats[i] if i < len(seats) else None) for i, label in enumerate(labels)]


def _table_forms(facts: Facts, game: RiverGame) -> Iterator[Form]:
    if game.phase == "play":
        yield _row(facts, game)
        if len(game.region_tiles) < len(REGIONS):
            yield _region_tiles(facts, game)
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


def _region_tiles(facts: Facts, game: RiverGame) -> Form:
    """Returns the form for tiles that the table dealt, which the app would otherwise ask for only at the end."""

    def fields() -> list[Field]:
        unknown = Option(NONE, text("river.answer.unknown"), refusal=True)
        options = (*words.region_tile_options(facts.region_tiles), unknown)
        return [pick_field(words.region(region), options, game.region_tiles.get(region)) for region in REGIONS]

    def store(_: RiverTable, *answers: str) -> None:
        tiles = {region: int(tile) for region, tile in zip(REGIONS, answers, strict=True) if tile != NONE}
        if len(set(tiles.values())) < len(tiles):
            raise UserError("river.error.region-tile-twice")
        left = [tile.id for tile in facts.region_tiles if tile.id not in tiles.values()]
        game.region_tiles = dict.fromkeys(REGIONS, left[0]) | tiles if len(left) == 1 else tiles

    return Form(places.REGION_TILES, text("river.figure.region-tiles"), fields, store)


def _shore(facts: Facts, game: RiverGame, shore: int) -> Form:
    now = game.buildings.get(shore)
    imperial = shore in facts.imperial_shores

    def fields() -> list[Field]:
        label = text("river.figure.tile")
        elsewhere = {b.tile for at, b in game.buildings.items() if at != shore and facts.tile(b.tile).era}
        tiles = words.tile_options(t for t in facts.tiles if t.imperial == imperial and t.id not in elsewhere)
        empty = Option(NONE, text("river.answer.empty"), refusal=True)
        tile = pick_field(label, (empty, *tiles), now.tile if now else None)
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
