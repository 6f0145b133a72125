"""The end of the game: asks for the few figures that the app has not seen, and announces the scores."""

from plancia.engine.events import Turn
from plancia.engine.questions import Amount, Numbers, Pick, Proceed
from plancia.engine.table import procedure
from plancia.engine.text import Text, Word, text
from plancia.games.river import figures, scoring, words
from plancia.games.river.facts import REGIONS, Facts, RiverTable
from plancia.games.river.state import RiverGame, Seat

RULE = "river.rule.scoring"
TITLE = text("river.final-scoring")


def start_scoring(table: RiverTable, game: RiverGame) -> None:
    hint = text("river.hint.scoring" if game.people else "river.hint.bot-turn")
    table.ask(Proceed(text=text("river.ask.scoring"), topic=TITLE, hint=hint, action=text("river.answer.score")))
    game.phase = "scoring"
    table.begin(Turn(TITLE, words.when(game), game.round))
    over = text("river.step.game-ends")
    table.tell(over, text("river.why.game-ends"), rule="river.rule.eras", headline=over)
    table.then(count_up)


@procedure("count-up")
def count_up(table: RiverTable, game: RiverGame, recount: bool = False) -> None:
    """Asks for the next thing that the scores need, and comes back until nothing is missing."""
    if not (_learn_region_tile(table, game) or _learn_person(table, game) or _learn_leftovers(table, game)):
        if recount:
            table.tell(text("river.step.recount"), text("river.why.recount"), rule=RULE)
        _announce(table, game)
        return
    table.then(count_up, recount)


def _learn_region_tile(table: RiverTable, game: RiverGame) -> bool:
    region = next((region for region in REGIONS if region not in game.region_tiles), None)
    if region is None:
        return False
    left = [tile for tile in table.facts.region_tiles if tile.id not in game.region_tiles.values()]
    question = Pick(
        text=text("river.ask.region-tile", region=region), topic=TITLE, options=words.region_tile_options(left)
    )
    game.region_tiles[region] = left[0].id if len(left) == 1 else int(table.ask(question))
    return True


def _learn_person(table: RiverTable, game: RiverGame) -> bool:
    person = next((person for person in game.people if not person.counted), None)
    if person is None:
        return False
    is_right = person.is_fully_known and _is_count_right(table, person)
    shown = person if is_right else figures.ask_figures(table, game, person, TITLE)

    person.counted = True
    person.vp, person.influence, person.customers = shown.vp, shown.influence, sorted(shown.customers)
    return True


def _is_count_right(table: RiverTable, person: Seat) -> bool:
    cards: Word = [words.customer(table.facts.customer(card)) for card in sorted(person.customers)]
    tracks: Word = [person.influence[region] for region in REGIONS]
    asked = words.about(person, text("river.ask.count-right", name=person.name, vp=person.vp))
    hint = text("river.hint.count-right", influence=tracks, cards=cards or text("river.no-customers"))
    return figures.is_confirmed(table, asked, hint, TITLE, person.id)


def _learn_leftovers(table: RiverTable, game: RiverGame) -> bool:
    """Asks what a person has left: goods only for an artisan, Koku only for a merchant, Favour only on a tie."""
    facts = table.facts
    wanted = [(person, scoring.scored_stock(facts, person), "river.hint.leftovers") for person in game.people]
    tied = scoring.leaders(facts, game)
    wanted += [(seat, ["favour"], "river.hint.tie") for seat in tied if len(tied) > 1 and not seat.bot]
    for person, kinds, hint in wanted:
        missing = [kind for kind in kinds if kind not in person.leftovers]
        if missing:
            amounts = tuple(figures.stock_amount(kind, person.holdings.get(kind, 0)) for kind in missing)
            counts = table.ask(_numbers(person, text("river.ask.leftovers", name=person.name), text(hint), amounts))
            person.leftovers.update(zip(missing, counts, strict=True))
            return True
    return False


def _numbers(person: Seat, question: Text, hint: Text | None, amounts: tuple[Amount, ...]) -> Numbers:
    return Numbers(text=words.about(person, question), topic=TITLE, hint=hint, seat=person.id, amounts=amounts)


def verdict(facts: Facts, game: RiverGame) -> Text:
    winners = scoring.winners(facts, game)
    names: list[int | str | Text] = [words.called(seat) for seat in winners if not seat.unnamed]
    if len(names) < len(winners):
        return text("river.you.share-win", names=names) if names else text("river.you.win")
    return text("river.winner", n=len(names), names=names)


def _announce(table: RiverTable, game: RiverGame) -> None:
    facts = table.facts
    game.phase = "over"
    for seat in game.seats:
        score = scoring.score(facts, game, seat)
        why = [text("river.why.score", play=score.play, regions=score.regions, customers=score.customers)]
        if seat.bot:
            why.append(text("river.why.score-goods", vp=score.goods, each=facts.goods_set_vp))
        table.tell(words.about(seat, text("river.step.score", name=seat.name, vp=score.total)), *why, rule=RULE)
    tied, won = len(scoring.leaders(facts, game)), len(scoring.winners(facts, game))
    reason = "river.why.most-vp" if tied == 1 else "river.why.shared-win" if won > 1 else "river.why.most-favour"
    result = verdict(facts, game)
    table.tell(result, text(reason), rule=RULE, headline=result)
