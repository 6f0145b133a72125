"""Who fights whom, and what a victory pays."""

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.asking import Desk, choices
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war.record import Battle, Force

MOST_UNITS = 30
STRENGTH = "strength"
"""The remembered answer on the strength of the target, which counts no Ships."""


def force_of(realm: Realm, count: int = 0) -> Force:
    return Force("bot" if realm.bot else "person", realm.id, count, count)


def army_of(bot: Realm) -> Force:
    standing = bot.army - bot.lying_down
    return Force("bot", bot.id, standing, standing, bot.lying_down)


def name(game: EuropaGame, force: Force) -> str | Text:
    return text(f"europa.a.foe.{force.kind}") if force.seat is None else words.realm(game.seats[force.seat])


def _force(game: EuropaGame, answer: str) -> Force | None:
    if answer.isdigit():
        return force_of(game.seats[int(answer)])
    return None if answer == NONE else Force("rebels" if answer == "rebels" else "npr")


def _is_present(realm: Realm, *, at_sea: bool) -> bool:
    """A person's pieces are on no mat, so they may be anywhere."""
    return not realm.bot or (realm.ships > 0 if at_sea else realm.army_on_map and realm.army > 0)


def possible_foes(game: EuropaGame, bot: Realm, *, at_sea: bool) -> list[Force]:
    """Those whom the mats allow the bot to meet."""
    enemies = [other for other in game.opponents(bot) if any(war.seat == other.id for war in bot.wars)]
    foes = [force_of(enemy) for enemy in enemies if _is_present(enemy, at_sea=at_sea)]
    foes += [Force("npr")] if any(war.seat is None for war in bot.wars) else []
    return foes + ([Force("rebels")] if bot.rebels and not at_sea else [])


def ask_foe(desk: Desk, question: Text, *, at_sea: bool, certain: bool, anyone: bool = False) -> Force | None:
    """Offers those that the mat makes possible, or with `anyone` all. Not asked if a battle is `certain` with one."""
    bot, game = desk.bot, desk.game
    foes = possible_foes(game, bot, at_sea=at_sea)
    if anyone or (certain and not foes):
        foes = [*map(force_of, game.opponents(bot)), Force("npr"), *([] if at_sea else [Force("rebels")])]
    if len(foes) == 1 and certain:
        return foes[0]
    seats = [game.seats[foe.seat] for foe in foes if foe.seat is not None]
    others = [foe.kind for foe in foes if foe.seat is None]
    options = [*words.realm_options(seats), *choices("foe", *others, *([] if certain else [NONE]))]
    return _force(game, desk.pick(question, options, known=None if foes else NONE))


def ask_ally(desk: Desk, foe: Force, *, at_sea: bool) -> Force | None:
    """Asked only where the mats show that somebody could be on the bot's side."""
    bot, game = desk.bot, desk.game
    if foe.kind == "rebels":
        return None

    def may_help(other: Realm) -> bool:
        if not other.bot:
            # The app does not know of wars between two people.
            enemies = game.seats[foe.seat].wars if foe.seat is not None else []
            shares_foe = foe.kind == "person" or any(war.seat == other.id for war in enemies)
            return shares_foe or any(ally.seat == other.id for ally in bot.allies)
        return _is_present(other, at_sea=at_sea) and any(war.seat == foe.seat for war in other.wars)

    seats = [other for other in game.opponents(bot) if other.id != foe.seat and may_help(other)]
    seats = [other for other in seats if all(war.seat != other.id for war in bot.wars)]
    with_npr = any(ally.seat is None and (ally.active or foe.seat is not None) for ally in bot.allies)
    with_npr |= game.defending_hre and game.emperor == bot.id
    if not (seats or with_npr):
        return None
    alone = Option(NONE, text("europa.a.alone"), main=True)
    options = [alone, *words.realm_options(seats), *choices("foe", *(["npr"] if with_npr else []))]
    return _force(game, desk.pick(text("europa.ask.ally"), options))


def line_up(desk: Desk, foe: Force, *, at_sea: bool) -> tuple[Desk, Force | None, Force]:
    """The bot whose battle it is, its ally and its foe. If only an attacked bot has an ally, the battle is its own."""
    ally = ask_ally(desk, foe, at_sea=at_sea)
    if ally is None and foe.kind == "bot" and foe.seat is not None:
        defender = Desk(desk.table, desk.game, foe.seat, desk.rule)
        attacker = sized(desk, force_of(desk.bot), at_sea=at_sea)
        if ally := ask_ally(defender, attacker, at_sea=at_sea):
            return defender, ally, attacker
    return desk, ally, foe


def sized(desk: Desk, force: Force, *, at_sea: bool, most: int = MOST_UNITS) -> Force:
    """A bot's force is on its mat; any other is counted on the map."""
    if force.kind == "bot" and force.seat is not None:
        realm = desk.game.seats[force.seat]
        return force_of(realm, 1) if at_sea else army_of(realm)
    question = text("europa.ask.ships" if at_sea else "europa.ask.units", side=name(desk.game, force))
    count = desk.count(question, most, least=1)
    return Force(force.kind, force.seat, count, count)


def desk_of(table: EuropaTable, game: EuropaGame, battle: Battle, rule: str) -> Desk:
    """That of the bot whose battle it is."""
    assert battle.ours[0].seat is not None
    return Desk(table, game, battle.ours[0].seat, rule)


def open_battle(mat: Mat, battle: Battle) -> int:
    mat.game.battles.append(battle)
    step = text(
        "europa.step.naval-battle" if battle.at_sea else "europa.step.land-battle",
        ours=[name(mat.game, force) for force in battle.ours],
        foe=name(mat.game, battle.foe),
    )
    mat.note(step)
    return len(mat.game.battles) - 1


def reward_winners(mat: Mat, winners: list[Force]) -> None:
    game = mat.game
    if game.turn_open and not game.turn.battle_won and any(f.kind == "bot" and f.seat == game.active for f in winners):
        assert game.active is not None
        game.turn.battle_won = True
        mat.of(game.seats[game.active]).gain_power(mat.facts.power.first_battle_won, text("europa.why.first-victory"))


def announce(mat: Mat, battle: Battle, why: Text) -> None:
    """Tells who won, and pays the active bot's first victory."""
    winners = {"won": battle.ours, "lost": [battle.foe]}.get(battle.result, [])
    names: list[int | str | Text] = [name(mat.game, force) for force in winners]
    mat.note(text("europa.step.victory", names=names) if winners else text("europa.step.no-victor"), why)
    turn = mat.game.turn
    turn.answers = {fact: answer for fact, answer in turn.answers.items() if battle.at_sea and fact == STRENGTH}
    reward_winners(mat, winners)
