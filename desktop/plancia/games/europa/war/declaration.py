"""Declaring a war, by a bot, a person or an NPR, and the tokens that it places and removes."""

from plancia.engine.questions import Pick
from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import choices
from plancia.games.europa.state import Bond, EuropaGame, Realm
from plancia.games.europa.war import news
from plancia.games.europa.war.entered import Entered
from plancia.games.europa.war.sides import are_at_war

RULE = "war"
NPR = "npr"


def start_war(mat: Mat, enemy: Realm | None, name: str = "", strength: int | None = None) -> None:
    """Records a war between `mat`'s realm and another, on the mat of whichever is a bot. It ends their other ties."""
    if enemy and not mat.bot.bot:
        mat, enemy = mat.of(enemy), mat.bot
    bot = mat.bot
    if not bot.bot or are_at_war(bot, enemy):
        return
    seat = enemy.id if enemy else None
    for kind, key in (("allies", "europa.move.end-alliance"), ("truces", "war.step.end-truce")):
        for bond in [b for b in getattr(bot, kind) if b.seat == seat and (enemy or (name and b.name == name))]:
            mat.unbind(kind, bond)
            mat.on_map(mat.order(key, ally=words.bond(mat.game, bond)), text("europa.why.now-at-war"), marks=(kind,))
    mat.bind("wars", Bond(name, seat, strength=None if enemy else strength))
    if not enemy:
        bot.war_memory.strongest_npr = bot.war_memory.units = bot.war_memory.ships = None


def place_war_token(mat: Mat, enemy: Word | None) -> None:
    """Logs that `mat`'s realm puts its War token on the Capital of the enemy, or of an NPR without a name."""
    step = mat.order("war.step.war-token", enemy=enemy) if enemy else mat.order("war.step.war-token.npr")
    mat.on_map(step, marks=("wars",))


def join_defence(mat: Mat, aggressor: Realm | None) -> None:
    """Brings `mat`'s realm into a war. The token is the aggressor's, unless that is an NPR and has none."""
    start_war(mat, aggressor)
    if aggressor:
        place_war_token(mat.of(aggressor), mat.name)
    else:
        place_war_token(mat, None)


def ask_target(table: EuropaTable, game: EuropaGame, aggressor: Realm | None, topic: Text) -> Realm | None:
    """Asks on whom war is declared. None, for either side, is an NPR."""
    open_to = [r for r in game.in_turn_order() if r is not aggressor and not are_at_war(r, aggressor)]
    options = (*words.realm_options(open_to), *choices("foe", NPR))
    question = Pick(
        text=text("europa.ask.war-target"), topic=topic, rule=words.rule(RULE), options=options, cancellable=True
    )
    answer = table.ask(question)
    return None if answer == NPR else game.seats[int(answer)]


def announce(mat: Mat, target: Realm | None, *why: Text, name: str = "", strength: int | None = None) -> None:
    """Declares a war of `mat`'s realm. `name` and `strength` are those of an NPR target, if known."""
    mat.game.turn.answers.pop("can-besiege", None)
    enemy = words.bond(mat.game, Bond(name, target.id if target else None)) if name or target else None
    news.head(mat, mat.say("war.step.declare", enemy=enemy or text("europa.an-npr")), *why, marks=("wars",))
    start_war(mat, target, name, strength)
    # A person has placed their own token in declaring.
    place_war_token(mat if mat.bot.bot else Entered(mat), enemy)
