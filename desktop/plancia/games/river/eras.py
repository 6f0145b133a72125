"""What an empty stack brings, the Emperor or the end (R22), and how each is put right if it came too soon or late."""

from plancia.engine.questions import Pick
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, words
from plancia.games.river.facts import RiverTable
from plancia.games.river.rewards import Haul, pay_owners
from plancia.games.river.state import Gains, RiverGame, Seat

RULE = "river.rule.eras"


@procedure("mark-eras")
def mark_eras(table: RiverTable, game: RiverGame, seat: int | None) -> None:
    """Brings the Emperor, or the end of the game, when a stack has just run out."""
    if game.era == 1 and not game.stacks[1]:
        _bring_emperor(table, game)
        table.then(mark_eras, seat)
    elif game.ended_by is None and not any(game.stacks.values()):
        ender = _who_drew_last(table, game, text("river.hint.last-tile")) if seat is None else game.seats[seat]
        game.news.append("last-turns")
        table.tell(text("river.step.last-round"), text("river.why.last-round", name=words.called(ender)), rule=RULE)
        _end_with(table, game, ender)


def _bring_emperor(table: RiverTable, game: RiverGame) -> None:
    game.era = 2
    game.news.append("emperor")
    table.tell(text("river.step.emperor"), text("river.why.era-1-empty"), rule=RULE)
    before = [(seat, seat.vp, dict(seat.goods), dict(seat.influence)) for seat in game.seats if seat.has_figures]
    pay_owners(table, game, game.buildings, text("river.why.emperor"), RULE)
    game.emperor_gains = {
        seat.id: Gains(
            seat.vp - vp,
            {good: count - goods[good] for good, count in seat.goods.items()},
            {region: count - influence[region] for region, count in seat.influence.items()},
        )
        for seat, vp, goods, influence in before
    }


def recall_emperor(table: RiverTable, game: RiverGame) -> None:
    """Takes the Emperor's visit back once Era 1 has tiles again, unless its gains were not recorded."""
    if game.emperor_gains is None:
        return
    game.era = 1
    game.news = [news for news in game.news if news != "emperor"]
    table.tell(text("river.step.emperor-put-off"), text("river.why.emperor-put-off"), rule=RULE)
    why = text("river.why.emperor-early")
    for seat in game.seats:
        if seat.has_figures and seat.id in game.emperor_gains:
            _take_back(table, seat, game.emperor_gains[seat.id], why)
        if not seat.bot and game.owned(seat):
            step = words.about(seat, text("river.step.return-emperor", name=seat.name))
            table.tell(step, why, rule=RULE, move=True)
    game.emperor_gains = None


def _take_back(table: RiverTable, seat: Seat, gains: Gains, why: Text) -> None:
    """Lowers a seat's figures. Only for a BOT does it log a step, as a person has more to give back."""
    taken: dict[str, Text] = {}
    if vp := min(gains.vp, seat.vp):
        seat.vp -= vp
        taken[places.vp(seat.id)] = text("river.amount.vp", n=vp)
    for good, held in seat.goods.items():
        if count := min(gains.goods.get(good, 0), held):
            seat.goods[good] -= count
            taken[places.good(seat.id, good)] = text(f"river.amount.{good}", n=count)
    for region, held in seat.influence.items():
        if count := min(gains.influence.get(region, 0), held):
            seat.influence[region] -= count
            taken[places.influence(seat.id, region)] = text("river.amount.influence-in", n=count, region=region)
    if taken and seat.bot:
        step = text("river.step.take-back", name=seat.name, gains=list(taken.values()))
        table.tell(step, why, rule=RULE, move=True, marks=taken, bookkeeping=True)


def _who_drew_last(table: RiverTable, game: RiverGame, hint: Text) -> Seat:
    question = Pick(
        text=text("river.ask.last-tile"),
        topic=text("river.topic.last-tile"),
        hint=hint,
        options=words.seat_options(game.seats),
    )
    return game.seats[int(table.ask(question))]


def _set_end(game: RiverGame, seat: int | None, *, overdue: bool = False) -> None:
    """Records who triggers the end. Between two rounds this also decides whether the next one begins."""
    was_played_out = game.played_out
    game.ended_by, game.overdue = seat, overdue
    if game.active == 0 and game.previous is not None:
        game.round += was_played_out - game.played_out


def _end_with(table: RiverTable, game: RiverGame, ender: Seat, *, overdue: bool = False) -> None:
    _set_end(game, ender.id, overdue=overdue)
    haul = Haul(table, game, ender)
    haul.take({"vp": table.facts.last_tile_vp})
    haul.tell(text("river.why.last-tile"), rule=RULE)


def put_off_end(table: RiverTable, game: RiverGame) -> None:
    """Takes the end of the game back once Era 2 has tiles again."""
    if game.ended_by is None:
        return
    ender, vp = game.seats[game.ended_by], table.facts.last_tile_vp
    why = words.about(ender, text("river.why.end-put-off", name=ender.name, vp=vp))
    table.tell(text("river.step.end-put-off"), rule=RULE)
    _set_end(game, None)
    game.news = [news for news in game.news if news != "last-turns"]
    _return_last_tile_vp(table, ender, why)


def _return_last_tile_vp(table: RiverTable, seat: Seat, why: Text) -> None:
    vp = table.facts.last_tile_vp
    if seat.has_figures:
        _take_back(table, seat, Gains(vp, {}, {}), why)
    if not seat.bot:
        table.tell(words.about(seat, text("river.step.return-vp", name=seat.name, vp=vp)), why, rule=RULE, move=True)


@procedure("review-end")
def review_end(table: RiverTable, game: RiverGame) -> None:
    """Corrects who ended the game after a missed move took a tile, and so emptied the stack sooner."""
    if game.ended_by is None:
        return
    former, vp = game.seats[game.ended_by], table.facts.last_tile_vp
    ender = _who_drew_last(table, game, text("river.hint.last-tile-again", vp=vp))
    if ender is former:
        return
    table.tell(text("river.step.end-moved"), text("river.why.last-round", name=words.called(ender)), rule=RULE)
    _return_last_tile_vp(table, former, text("river.why.not-last-tile"))
    _end_with(table, game, ender, overdue=game.overdue is True or _has_played_since(game, ender, former))


def _has_played_since(game: RiverGame, seat: Seat, former: Seat) -> bool:
    """Returns whether a turn of `seat` has begun since the turn in which `former` was thought to end the game."""
    seats = len(game.seats)
    begun = (game.active - former.id - (game.stage == "waiting")) % seats
    return (seat.id - former.id) % seats <= begun
