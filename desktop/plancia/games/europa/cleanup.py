"""Phase 5, Cleanup."""

from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import deck, empire, passing, places, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names, tokens
from plancia.games.europa.map.church import crusades
from plancia.games.europa.map.politics import targets
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import Mat, manpower_due
from plancia.games.europa.prompts import UNCHANGED, Prompter
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.war import occupation

RULE = "phase-5"


@procedure("phase-5")
def clean_up(table: EuropaTable, game: EuropaGame) -> None:
    seats = [bot.id for bot in game.bots]
    occupation.queue_sizing(table, game.bots)
    for step in (update_manpower, colonists, end_player_alliances):
        for seat in seats:
            table.then(step, seat)
    if game.map:
        table.then(end_rich_alliances)
    table.then(empire.imperial_influence)
    for seat in seats:
        table.then(reshuffle, seat)
    table.then(reset_status)


@procedure("update-manpower")
def update_manpower(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Mat(table, game, seat, RULE)
    bot, due = mat.bot, manpower_due(table.facts, game, mat.bot)
    if due != bot.manpower:
        step = mat.say("europa.step.figure", figure=words.figure("manpower"), old=bot.manpower, new=due)
        bot.manpower = due
        why = "europa.why.manpower-emperor" if game.emperor == seat else "europa.why.manpower"
        towns = text(why, large=bot.large - bot.occupied_large, small=bot.small - bot.occupied_small)
        left_out = [text("europa.why.occupied-give-nothing", n=bot.occupied)] if bot.occupied else []
        mat.on_mat(step, towns, *left_out, marks=("manpower",))
    if bot.army > due:
        mat.lose_units(bot.army - due, text("europa.why.over-manpower"))


@procedure("colonists")
def colonists(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter, per = Prompter(table, game, seat, RULE), game.rulings.colonists_per
    bot = prompter.bot
    sources = bot.colonial_towns if per == "colonial_town" else len(bot.colonial_claims)
    if sources:
        most = table.facts.pieces.colonists_gained_per_round_max
        why = text(f"europa.why.colonists.{per}", most=most)
        prompter.place_cubes("colonists", min(sources, most), "europa.step.gain-colonists", why)
    elif bot.colonists and not bot.colonial_claims and not _is_any_territory_vacant(prompter):
        prompter.remove(
            "colonists", bot.colonists, "europa.step.discard-colonists", text("europa.why.nowhere-to-settle")
        )


def _is_any_territory_vacant(prompter: Prompter) -> bool:
    """Asks once for all bots in a Phase 5, and never again once none is left."""
    game, question = prompter.game, text("europa.ask.vacant-left")
    if (judged := prompter.judge(question, _vacant_territories)) is not None:
        return judged
    last, is_fresh = prompter.bot.map_memory.facts.get("vacant-territory"), "vacant-left" in game.turn.answers
    known = last if is_fresh or last is False else None
    vacant = prompter.yes_no(question, known=known, why=UNCHANGED, last=last)
    game.turn.answers["vacant-left"] = int(vacant)
    for bot in game.bots:
        bot.map_memory.keep("vacant-territory", vacant)
    return vacant


def _vacant_territories(reader: MapReader, bot: Realm) -> Finding[int]:
    count = sum(not owner for owner in reader.holdings.owner.values())
    return Finding(count, (text("diplomacy.why.vacant", n=count),))


@procedure("end-player-alliances")
def end_player_alliances(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat = Mat(table, game, seat, RULE)
    for ally in [ally for ally in mat.bot.allies if ally.seat is not None]:
        mat.unbind("allies", ally)
        step = mat.order("europa.move.end-alliance", ally=words.bond(game, ally))
        mat.on_map(step, text("europa.why.end-alliance"), marks=("allies", *_alliance_marks(mat, ally)))


def _alliance_marks(mat: Mat, ally: Bond) -> list[str]:
    if mat.game.map is None:
        return []
    reader = MapReader(mat.facts, mat.game)
    capital = reader.capital(reader.other(ally))
    return [names.mark("province", capital, "allies", mat.bot.id)] if capital else []


@procedure("end-rich-alliances")
def end_rich_alliances(table: EuropaTable, game: EuropaGame) -> None:
    """Ends every PR's alliance with a Dynamic NPR that has grown too rich, which only the map can tell."""
    if game.map is None:
        return
    reader = MapReader(table.facts, game)
    for seat in game.in_turn_order():
        for ally in [ally for ally in seat.allies if targets.is_rich_dynamic_npr(reader, ally.realm)]:
            why = text("diplomacy.bar.too-rich", realm=reader.name(ally.realm))
            tokens.remove_bond(Mat(table, game, seat.id, RULE), "allies", ally, why)


@procedure("reshuffle")
def reshuffle(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    deck.reshuffle(Mat(table, game, seat, RULE))


@procedure("reset-status")
def reset_status(table: EuropaTable, game: EuropaGame) -> None:
    before, game.first_player = game.first_player, passing.next_first_player(game)
    name, changes = words.realm(game.seats[game.first_player]), before != game.first_player
    table.tell(
        text("europa.move.first-player" if changes else "europa.step.first-player", name=name),
        text("europa.why.first-player"),
        rule=words.rule("turns"),
        move=changes,
        bookkeeping=not changes,
        marks=[places.ROUND],
        headline=text("europa.head.first-player", name=name),
    )
    if game.curia.crusade or game.curia.excommunicated is not None:
        game.curia.crusade, game.curia.excommunicated = False, None
        lifted, mark = crusades.lift_token(table, game) or (text("europa.step.papal-token"), places.CURIA)
        back = text("europa.back", step=lifted)
        table.tell(lifted, text("europa.why.papal-token"), rule=words.rule(RULE), back=back, marks=[mark])
    empire.expire_defence(table, game)
