"""Seats a new game and lists what to lay out for each bot."""

from collections.abc import Sequence

import msgspec

from plancia.engine.events import Turn
from plancia.engine.questions import Proceed
from plancia.engine.table import procedure
from plancia.engine.text import Text, UserError, text
from plancia.games.europa import deck, realm_names, rounds, words
from plancia.games.europa.facts import SEATS, EuropaTable, Facts, Rulings, Start
from plancia.games.europa.map.mats import update_mats
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import checklist as pieces
from plancia.games.europa.mat import Mat, manpower_due
from plancia.games.europa.state import Claim, EuropaGame, Options, Realm

RULE = "setup"
DEFAULT_PRESET = "summary"


def preset(facts: Facts, name: str = DEFAULT_PRESET) -> Rulings:
    """Returns a copy of a preset's rulings that can be edited."""
    return msgspec.convert(msgspec.to_builtins(facts.presets[name]), Rulings)


def new_realm(facts: Facts, key: str, start: Start, colour: str, *, bot: bool) -> Realm:
    """Returns a realm with its starting figures. `new_game` gives it its seat."""
    realm = Realm(0, colour, bot, key, religion=start.religion, hre_member=start.hre_member or start.emperor)
    if bot:
        realm.power, realm.army, realm.ships = facts.power.start, start.army, start.ships
        realm.large, realm.small, realm.merchant = start.large, start.small, start.merchant
        realm.claims = [Claim(number + 1, colonial=number < start.colonial_claims) for number in range(start.claims)]
        realm.deck = deck.fresh_deck(facts, [])
    return realm


def new_game(
    facts: Facts,
    realms: Sequence[Realm],
    rulings: Rulings | None = None,
    options: Options | None = None,
    emperor: int | None = None,
) -> EuropaGame:
    """Returns a game before its setup. `realms` sit clockwise from the First Player. Raises `UserError`."""
    options = options or Options()
    problems = {
        "europa.error.seats": len(realms) not in SEATS,
        "europa.error.no-bot": not any(realm.bot for realm in realms),
        "europa.error.no-name": not all(realm.key or realm.name for realm in realms),
        "europa.error.same-realm": any(realm_names.is_taken(r.key, r.name, realms[:i]) for i, r in enumerate(realms)),
        "europa.error.same-colour": len({realm.colour for realm in realms}) < len(realms),
        "europa.error.ages": options.first_age > options.last_age,
    }
    for problem, found in problems.items():
        if found:
            raise UserError(problem)
    seats = [msgspec.structs.replace(realm, id=seat) for seat, realm in enumerate(realms)]
    game = EuropaGame(seats, rulings or preset(facts), options, age=options.first_age, emperor=emperor)
    game.authority = facts.authority.start
    for bot in game.bots:
        bot.manpower = max(manpower_due(facts, game, bot), bot.army)
    return game


def rematch(facts: Facts, opening: EuropaGame, end: EuropaGame) -> EuropaGame:
    """Returns a game's opening again, with the names, levels, settings and mends that it had at its end."""
    for realm, last in zip(opening.seats, end.seats, strict=False):  # a bot may have entered since
        realm.name, realm.level = last.name, last.level
    options = msgspec.structs.replace(end.options, east=opening.options.east) if opening.map else end.options
    game = new_game(facts, opening.seats, end.rulings, options, opening.emperor)
    game.first_player, game.authority, game.curia = opening.first_player, opening.authority, opening.curia
    game.map = opening.map
    if game.map and end.map:
        game.map.mends = end.map.mends
        update_mats(MapReader(facts, game))
    for bot in game.bots:
        bot.manpower = max(manpower_due(facts, game, bot), bot.army)
    return game


@procedure("setup")
def set_up(table: EuropaTable, game: EuropaGame) -> None:
    """Queues the setup. The decks come first, so that the mats are in view beside the checklist."""
    title = words.phase("setup")
    table.begin(Turn(title, title, 0))
    if unlisted := [bot for bot in game.bots if game.age not in bot.removals]:
        step = text("europa.setup.charts", names=words.realms(unlisted))
        table.tell(step, text("europa.setup.charts.why"), rule=words.rule(deck.RULE))
    for bot in game.bots:
        table.then(deck.build_deck, bot.id)
    table.then(checklist)
    table.then(rounds.start_age)


@procedure("setup-checklist")
def checklist(table: EuropaTable, game: EuropaGame) -> None:
    (_list_with_map if game.map else _list_without_map)(table, game)


@procedure("setup-pieces")
def list_pieces(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    """Lists one bot's pieces, on a page of their own so that the map can show that realm."""
    if game.map:
        mat = Mat(table, game, seat, RULE)
        title = mat.say("scenario.setup.of")
        table.begin(Turn(title, words.phase("setup"), 0))
        pieces.tell_pieces(mat, title)
        pieces.tell_mat(mat)
        table.then(wait_for_pieces, seat)


@procedure("setup-pieces-placed")
def wait_for_pieces(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    _wait(table, Mat(table, game, seat, RULE).say("scenario.setup.pieces"), seat)


@procedure("setup-board-laid")
def wait_for_board(table: EuropaTable, game: EuropaGame) -> None:
    _wait(table, text("scenario.setup.board"), None)


@procedure("setup-compare")
def compare(table: EuropaTable, game: EuropaGame) -> None:
    if game.map is None:  # dropped since the checklist began
        _list_without_map(table, game)
        return
    title, game.map.age_begins = words.phase("setup"), True
    table.begin(Turn(title, title, 0))
    step, how = text("scenario.setup.compare"), text("scenario.setup.compare.how")
    table.tell(step, rule=words.rule(RULE), move=True, where=[how], headline=text("scenario.setup.ready"))


def _wait(table: EuropaTable, request: Text, seat: int | None) -> None:
    hint, done = text("scenario.setup.hint"), text("answer.done")
    table.ask(Proceed(text=request, topic=words.phase("setup"), hint=hint, seat=seat, action=done))


def _list_with_map(table: EuropaTable, game: EuropaGame) -> None:
    mat, item = Mat(table, game, game.bots[0].id, RULE), "mats" if table.physical_boards else "pieces"
    mat.tell(text(f"europa.setup.{item}"), text(f"europa.setup.{item}.why"), headline=words.phase("setup"))
    if game.people:
        table.tell(text("scenario.setup.people", names=words.realms(game.people)), move=True)
    pieces.tell_shared_pieces(mat)
    table.then(wait_for_board)
    for bot in game.bots:
        table.then(list_pieces, bot.id)
    table.then(compare)


def _list_without_map(table: EuropaTable, game: EuropaGame) -> None:
    rule = words.rule(RULE)
    for item in ("scenario", "mats" if table.physical_boards else "pieces", "vassals", "merchant", "armies"):
        step, said = text(f"europa.setup.{item}"), text(f"europa.setup.{item}.why")
        why, where = ((), (said,)) if item in ("vassals", "merchant") else ((said,), ())
        table.tell(step, *why, rule=rule, move=True, where=where, headline=text("europa.head.setup"))
    is_filled = all(bot.influence for bot in game.bots)
    how = "scenario.setup.filled.compare.how" if is_filled else "europa.setup.compare.how"
    pieces_why = "scenario.setup.filled.bot.why" if is_filled else "europa.setup.bot.why"
    if not table.physical_boards:
        table.tell(text("europa.setup.compare"), rule=rule, move=True, where=[text(how)])
    for bot in game.bots:
        mat = Mat(table, game, bot.id, RULE)
        step = mat.say("europa.setup.bot", power=bot.power, army=bot.army, manpower=bot.manpower)
        mat.on_mat(step, text(pieces_why, large=bot.large, small=bot.small, ships=bot.ships))
