"""Who fights whom, and what a victory pays."""

from plancia.engine.forms import NONE
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter, choices
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war.battle import Battle, Force, Side

MOST_UNITS = 30
MOST_SHIPS = 20
STRENGTH = "strength"
"""The remembered answer on the strength of the target, which counts no Ships."""


def are_at_war(one: Realm, other: Realm | None) -> bool:
    """Returns whether a mat shows a war between the two. An NPR, given as None, is taken to be a new enemy."""
    pairs = () if other is None else ((one, other), (other, one))
    return any(war.seat == enemy.id for realm, enemy in pairs for war in realm.wars)


def force_of(realm: Realm, count: int = 0) -> Force:
    return Force("bot" if realm.bot else "person", realm.id, count, count)


def army_of(bot: Realm) -> Force:
    standing = bot.army - bot.lying_down
    return Force("bot", bot.id, standing, standing, bot.lying_down)


def name(game: EuropaGame, force: Force) -> str | Text:
    if force.allied:
        return text("europa.allied-npr")
    return text(f"europa.a.foe.{force.kind}") if force.seat is None else words.realm(game.seats[force.seat])


def force_named(game: EuropaGame, answer: str) -> Force | None:
    """Returns the force, not yet counted, that an option's id stands for."""
    if answer.isdigit():
        return force_of(game.seats[int(answer)])
    return None if answer == NONE else Force("rebels" if answer == "rebels" else "npr")


def is_present(realm: Realm, *, at_sea: bool) -> bool:
    """Returns whether the realm can have a force in a battle. A person's pieces are on no mat, so they can."""
    return not realm.bot or (realm.ships > 0 if at_sea else realm.army_on_map and realm.army > 0)


def possible_foes(game: EuropaGame, bot: Realm, *, at_sea: bool) -> list[Force]:
    """Returns the forces, not yet counted, that the mats allow the bot to meet."""
    enemies = [other for other in game.opponents(bot) if any(war.seat == other.id for war in bot.wars)]
    foes = [force_of(enemy) for enemy in enemies if is_present(enemy, at_sea=at_sea)]
    foes += [Force("npr")] if any(war.seat is None for war in bot.wars) else []
    return foes + ([Force("rebels")] if bot.rebels and not at_sea else [])


def ask_foe(prompter: Prompter, question: Text, *, at_sea: bool, certain: bool, anyone: bool = False) -> Force | None:
    """Asks whom the bot fights, among those possible or `anyone`. A `certain` battle with one foe is not asked."""
    bot, game = prompter.bot, prompter.game
    foes = possible_foes(game, bot, at_sea=at_sea)
    if anyone or (certain and not foes):
        foes = [*map(force_of, game.opponents(bot)), Force("npr"), *([] if at_sea else [Force("rebels")])]
    if len(foes) == 1 and certain:
        return foes[0]
    seats = [game.seats[foe.seat] for foe in foes if foe.seat is not None]
    others = [foe.kind for foe in foes if foe.seat is None]
    options = [*words.realm_options(seats), *choices("foe", *others, *([] if certain else [NONE]))]
    return force_named(game, prompter.pick(question, options, known=None if foes else NONE))


def sized(prompter: Prompter, force: Force, *, at_sea: bool, most: int = MOST_UNITS) -> Force:
    """Returns the force counted: a bot's from its mat, any other by asking."""
    if force.kind == "bot" and force.seat is not None:
        realm = prompter.game.seats[force.seat]
        return force_of(realm, 1) if at_sea else army_of(realm)
    question = text("europa.ask.ships" if at_sea else "europa.ask.units", side=name(prompter.game, force))
    hint = None if force.kind == "rebels" else text(f"europa.hint.{'ships' if at_sea else 'units'}.{force.kind}")
    count = prompter.count(question, MOST_SHIPS if at_sea else most, hint, least=1)
    return Force(force.kind, force.seat, count, count, allied=force.allied)


def main_defender(game: EuropaGame, side: Side) -> Force:
    """Returns the force that rolls for a side: a person before a bot before any other, and then the larger."""

    def rank(force: Force) -> tuple[bool, bool, bool, int, int]:
        army = 0 if force.seat is None else game.seats[force.seat].army  # at sea every bot has one Ship
        return force.standing > 0, force.kind == "person", force.kind == "bot", force.start, army

    return max(side, key=rank)


def bots_of(game: EuropaGame, side: Side) -> list[tuple[Force, Realm]]:
    return [(force, game.seats[force.seat]) for force in side if force.kind == "bot" and force.seat is not None]


def prompter_of(table: EuropaTable, game: EuropaGame, battle: Battle, rule: str) -> Prompter:
    """Returns the prompter of the bot whose battle it is."""
    assert battle.ours[0].seat is not None
    return Prompter(table, game, battle.ours[0].seat, rule)


def add_battle(game: EuropaGame, battle: Battle) -> int:
    """Returns the index by which the battle's procedures find it."""
    game.battles.append(battle)
    return len(game.battles) - 1


def tell_line_up(mat: Mat, battle: Battle, *, placed: bool = False) -> None:
    """Logs who fights whom, and that NPRs' pieces come onto the map, unless the foe's are `placed` already."""
    game = mat.game
    ours, theirs = ([name(game, force) for force in side] for side in (battle.ours, battle.theirs))
    key = "europa.step.naval-battle" if battle.at_sea else "europa.step.land-battle"
    mat.note(text(key, ours=list(ours), foe=list(theirs)))
    pieces = "ships" if battle.at_sea else "units"
    for force in battle.forces:
        if force.kind == "npr" and not (placed and force is battle.foe):
            key = f"europa.step.allied-{pieces}" if force.allied else f"europa.step.npr-{pieces}"
            mat.on_map(text(key, n=force.start), text("europa.why.npr-defends"))


def disband(mat: Mat, battle: Battle, force: Force) -> None:
    """Logs that an NPR's surviving pieces leave the map after the battle."""
    if force.kind == "npr" and force.left:
        key = "europa.step.ships-lost" if battle.at_sea else "europa.step.foe-loses"
        mat.on_map(text(key, side=name(mat.game, force), n=force.left), text("europa.why.npr-leaves"))


def reward_winners(mat: Mat, winners: list[Force]) -> None:
    game = mat.game
    if game.turn_open and not game.turn.battle_won and any(f.kind == "bot" and f.seat == game.active for f in winners):
        assert game.active is not None
        game.turn.battle_won = True
        mat.of(game.seats[game.active]).gain_power(mat.facts.power.first_battle_won, text("europa.why.first-victory"))


def announce(mat: Mat, battle: Battle, why: Text) -> None:
    """Tells who won, and pays the active bot's first victory."""
    winners = [force for force in battle.winners if not force.retreated]
    names: list[int | str | Text] = [name(mat.game, force) for force in winners]
    mat.note(text("europa.step.victory", names=names) if winners else text("europa.step.no-victor"), why)
    turn = mat.game.turn
    turn.answers = {fact: answer for fact, answer in turn.answers.items() if battle.at_sea and fact == STRENGTH}
    reward_winners(mat, winners)
