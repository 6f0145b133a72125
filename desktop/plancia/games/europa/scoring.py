"""Final scoring. People enter their own totals."""

from plancia.engine.events import Turn
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import income, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import MAX_PRESTIGE, MIN_PRESTIGE
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war import occupation

RULE = "scoring"
MOST_POWER = 60


def breakdown(game: EuropaGame, bot: Realm) -> dict[str, int]:
    # Release 1 counted occupied towns in the Tax Income, and a game that it finished keeps its result.
    announced = game.phase == "over" and bot.occupied_tax is not None and bot.occupied
    return {
        "prestige": bot.prestige,
        "tax": bot.tax + (bot.lost_tax if announced else 0),
        "cores": bot.cores,
        "marriages": len(bot.marriages),
        "alliances": 2 * len(bot.allies),
        "curia": income.catholic_realms(game) if game.curia.controller == bot.id else 0,
        "empire": game.authority if game.emperor == bot.id else 0,
        "occupied": -(bot.occupied_tax or 0) if announced else -bot.lost_tax,
    }


def total(game: EuropaGame, realm: Realm) -> int:
    return sum(breakdown(game, realm).values()) if realm.bot else realm.total or 0


def leaders(game: EuropaGame) -> list[Realm]:
    best = max(total(game, realm) for realm in game.seats)
    return [realm for realm in game.seats if total(game, realm) == best]


def winners(game: EuropaGame) -> list[Realm]:
    """Returns the realms with most Prestige, and among those the ones with most power left."""
    power = {realm.id: realm.power if realm.bot else realm.power_left or 0 for realm in leaders(game)}
    return [game.seats[seat] for seat, left in power.items() if left == max(power.values())]


def verdict(game: EuropaGame) -> Text:
    names = words.realms(winners(game))
    return text("europa.winner", n=len(names), names=names)


def start(table: EuropaTable, game: EuropaGame) -> None:
    game.phase, game.walk = "scoring", None
    table.begin(Turn(words.phase("scoring"), words.when(game), game.round))
    table.then(count_up)


@procedure("count-up")
def count_up(table: EuropaTable, game: EuropaGame) -> None:
    """Asks for the next figure that is missing, and comes back until none is."""
    tied = leaders(game) if all(person.total is not None for person in game.people) else []
    for realm in (*game.bots, *game.people):
        prompter = Prompter(table, game, realm.id, RULE)
        if realm.occupied_tax is not None:
            occupation.set_lost_tax(realm, realm.occupied_tax)
            realm.occupied_tax = None
        elif realm.bot and occupation.is_unsized(realm):
            occupation.ask_lost_tax(prompter)
        elif not realm.bot and realm.total is None:
            asked, hint = prompter.say("europa.ask.total"), text("europa.hint.total")
            realm.total = prompter.count(asked, MAX_PRESTIGE, hint, least=MIN_PRESTIGE)
        elif not realm.bot and len(tied) > 1 and realm in tied and realm.power_left is None:
            realm.power_left = prompter.count(
                prompter.say("europa.ask.power-left"), MOST_POWER, text("europa.hint.power-left")
            )
        else:
            continue
        table.then(count_up)
        return
    _announce(table, game)


def _announce(table: EuropaTable, game: EuropaGame) -> None:
    game.phase, rule = "over", words.rule(RULE)
    for realm in game.seats:
        parts = breakdown(game, realm).items() if realm.bot else ()
        why = [text("europa.why.score", part=text(f"europa.score.{part}"), points=n) for part, n in parts if n]
        table.tell(text("europa.step.score", name=words.realm(realm), total=total(game, realm)), *why, rule=rule)
    table.tell(
        verdict(game), text("europa.why.tie" if len(leaders(game)) > 1 else "europa.why.most-prestige"), rule=rule
    )
