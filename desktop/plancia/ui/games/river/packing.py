"""Lists in words all that it takes to lay a game out again, as far as the app knows it."""

from collections.abc import Iterator

from plancia.engine.text import Text, Word, text
from plancia.games.river import words
from plancia.games.river.facts import REGIONS, Facts
from plancia.games.river.state import RiverGame, Seat
from plancia.ui.boards.kit import PackedLine, PackedSection
from plancia.ui.boards.record_view import labelled
from plancia.ui.i18n import tr


def sections(facts: Facts, game: RiverGame) -> list[PackedSection]:
    unknown = tr("report.river.keep") if game.people else ""
    people = [
        PackedLine(words.name(seat), [*_figures(facts, seat), *_spots(facts, seat)])
        for seat in game.people
        if seat.has_figures
    ]
    listed = [
        PackedSection(text("river.figure.buildings"), list(_buildings(facts, game))),
        PackedSection(text("report.river.people"), people),
    ]
    return [
        PackedSection(text("river.section.table"), list(_table(facts, game)), prose=unknown, shared_board=True),
        *(section for section in listed if section.lines),
        *(PackedSection(bot.name, list(_board(facts, game, bot)), bot.id, own_board=True) for bot in game.bots),
    ]


def _table(facts: Facts, game: RiverGame) -> Iterator[PackedLine]:
    order: list[Word] = [
        text("report.river.seat", name=words.name(s), clan=text(f"river.clan.{s.clan}")) for s in game.seats
    ]
    yield PackedLine(text("report.river.order"), order)
    if game.phase == "play" and not game.played_out:
        yield PackedLine(text("report.river.to-play"), [words.name(game.seats[game.active])])
    if game.ended_by is not None:
        yield PackedLine(text("report.river.ended-by"), [words.name(game.seats[game.ended_by])])
    yield PackedLine(
        text("report.river.ships"), [labelled(words.name(s), list(_ships(s))) for s in game.seats if s.ships]
    )
    row: list[Word] = [text("report.river.era", era=words.era(slot.era)) for slot in game.row]
    yield PackedLine(text("report.river.row"), row)
    stacks: list[Word] = [labelled(text("report.river.era", era=words.era(era)), n) for era, n in game.stacks.items()]
    yield PackedLine(text("river.figure.stacks"), stacks)
    values = facts.mastery_vp[game.mastery_side]
    for mastery, claimants in game.masteries.items():
        claims: list[Word] = [
            text("report.river.claim", name=words.name(game.seats[seat]), vp=vp)
            for seat, vp in zip(claimants, values, strict=False)
        ]
        label = text("river.figure.mastery", mastery=words.mastery(mastery))
        yield PackedLine(label, claims or [text("report.river.unclaimed")])
    tiles: list[Word] = [
        labelled(words.region(region), words.region_values(facts.region_tile(tile)))
        for region, tile in sorted(game.region_tiles.items())
    ]
    yield PackedLine(text("river.figure.region-tiles"), tiles)


def _ships(seat: Seat) -> Iterator[int | Text]:
    for ship, space in sorted(enumerate(seat.ships), key=lambda moored: moored[1]):
        yield text("report.river.royal", space=space) if ship == seat.royal else space


def _buildings(facts: Facts, game: RiverGame) -> Iterator[PackedLine]:
    for shore, building in sorted(game.buildings.items()):
        items: list[Word] = [words.tile(facts.tile(building.tile))]
        if building.markers:
            names = [words.name(game.seats[seat]) for seat in building.markers]
            items.append(text("report.river.markers", n=len(names), names=[*names]))
        yield PackedLine(words.shore(facts, shore), items)


def _figures(facts: Facts, seat: Seat) -> Iterator[Word]:
    yield labelled(text("river.figure.vp"), seat.vp)
    yield from (
        labelled(text("river.figure.influence", region=r), seat.influence[r]) for r in REGIONS if seat.influence[r]
    )
    if seat.customers:
        yield labelled(text("river.figure.customers"), [words.customer(facts.customer(c)) for c in seat.customers])


def _board(facts: Facts, game: RiverGame, bot: Seat) -> Iterator[PackedLine]:
    yield PackedLine(text("river.topic.column"), [*bot.dice], drawn=True)
    goods: list[Word] = [labelled(text(f"river.good.{good}"), bot.goods[good]) for good in game.options.goods_order]
    yield PackedLine(text("river.board.goods"), goods, drawn=True)
    yield PackedLine(text("report.river.figures"), list(_figures(facts, bot)), drawn=True)
    if spots := _spots(facts, bot):
        yield PackedLine(text("report.river.spots"), spots)


def _spots(facts: Facts, seat: Seat) -> list[Word]:
    """Returns the spaces that hold a marker for a customer: one for each Artisan and Elder, one for all Merchants."""
    cards = [facts.customer(card) for card in seat.customers]
    merchants = [card for card in cards if card.type == "merchant"]
    marking = [card for card in cards if card.type in ("artisan", "elder")] + merchants[:1]
    return [text(f"river.spot.{card.type}", region=card.region) for card in marking]
