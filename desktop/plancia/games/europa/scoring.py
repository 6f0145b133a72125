"""Final scoring, and the score if the game ended now. People enter their own figures or totals."""

from functools import cache

from plancia.engine.events import Turn
from plancia.engine.rules import ScorePart, Standing
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import income, own_score, places, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map.church import cardinals
from plancia.games.europa.mat import MAX_PRESTIGE, MIN_PRESTIGE
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war import occupation

RULE = "scoring"
MOST_POWER = 60
PER_ALLIANCE = 2
PARTS = ("prestige", "tax", "cores", "marriages", "alliances", "curia", "empire", "occupied")


def breakdown(game: EuropaGame, realm: Realm) -> dict[str, int]:
    """Returns the known parts of a score, in the order of `PARTS`. A person's "rest" makes up their final total."""
    parts = _of_bot(game, realm) if realm.bot else _of_person(realm)
    if parts:
        parts["curia"] = income.catholic_realms(game) if game.curia.controller == realm.id else 0
        parts["empire"] = game.authority if game.emperor == realm.id else 0
        parts = {part: parts[part] for part in PARTS if part in parts}
        if realm.total is not None and not realm.bot and (rest := realm.total - sum(parts.values())):
            parts["rest"] = rest
    return parts


def _of_person(person: Realm) -> dict[str, int]:
    said = person.own_score
    if said is None:
        return {}
    items = {
        "tax": said.tax,
        "cores": said.cores,
        "marriages": said.marriages,
        "alliances": PER_ALLIANCE * said.allies,
        "occupied": -said.occupied_tax,
    }
    is_whole = said.tax or person.total is not None
    return {"prestige": said.prestige} | {part: points for part, points in items.items() if points or is_whole}


def _of_bot(game: EuropaGame, bot: Realm) -> dict[str, int]:
    # Release 1 counted occupied towns in the Tax Income, and a game that it finished keeps its result.
    announced = game.phase == "over" and bot.occupied_tax is not None and bot.occupied
    return {
        "prestige": bot.prestige,
        "tax": bot.tax + (bot.lost_tax if announced else 0),
        "cores": bot.cores,
        "marriages": len(bot.marriages),
        "alliances": PER_ALLIANCE * len(bot.allies),
        "occupied": -(bot.occupied_tax or 0) if announced else -bot.lost_tax,
    }


def total(game: EuropaGame, realm: Realm) -> int:
    return sum(breakdown(game, realm).values()) if realm.bot else realm.total or 0


def standings(game: EuropaGame) -> list[Standing]:
    """Returns each seat's score if the game ended now. The part "rest" is there only if a person's total needs it."""
    scores = [_standing_parts(game, realm) for realm in game.seats]
    names = (*PARTS, "rest") if any(parts["rest"] for parts in scores) else PARTS
    return [
        Standing(tuple(ScorePart(_label(name), parts.get(name)) for name in names), _place(game, realm))
        for realm, parts in zip(game.seats, scores, strict=True)
    ]


def _standing_parts(game: EuropaGame, realm: Realm) -> dict[str, int | None]:
    parts = breakdown(game, realm)
    if not parts:
        return {"rest": None} if realm.total is None else {**dict.fromkeys(PARTS, 0), "rest": realm.total}
    unknown = {"occupied": _lacks_sizes(game, realm), "prestige": _lacks_prestige(game, realm)}
    return {"rest": 0, **parts, **{part: None for part, is_unknown in unknown.items() if is_unknown}}


def _lacks_prestige(game: EuropaGame, realm: Realm) -> bool:
    """Returns whether the map gives a person's other figures, while they have never given their Prestige."""
    return game.map is not None and not realm.bot and not game.map.knows_prestige(realm.id)


def _lacks_sizes(game: EuropaGame, realm: Realm) -> bool:
    return realm.bot and game.phase != "over" and occupation.is_unsized(realm)


def _place(game: EuropaGame, realm: Realm) -> str:
    if not realm.bot:
        return places.of(realm.id, own_score.PART)
    return places.of(realm.id, "occupied_tax") if _lacks_sizes(game, realm) else ""


@cache
def _label(part: str) -> Text:
    return text(f"europa.score.{part}")


def settle_total(game: EuropaGame, person: Realm) -> None:
    """Makes a person's final total the sum of the figures that they have given."""
    person.total = sum(points for part, points in breakdown(game, person).items() if part != "rest")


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
    cardinals.queue_check(table, game, "scoring")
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
        elif not realm.bot and realm.total is None and realm.own_score:
            amounts = list(own_score.amounts(table.facts, game, realm).values())
            asked, hint = prompter.say("europa.ask.own-score"), text("europa.hint.own-score")
            if game.map:
                asked, hint = prompter.say("domestic.q.final-prestige"), _added_from_map(game, realm)
            given = prompter.numbers(asked, amounts, hint)
            own_score.store(table.facts, game, realm, given)
            settle_total(game, realm)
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


def _added_from_map(game: EuropaGame, person: Realm) -> Text:
    parts = [(part, points) for part, points in breakdown(game, person).items() if points and part != "prestige"]
    figures = [text("domestic.figure", name=_label(part), count=points) for part, points in parts]
    return text("domestic.hint.final-prestige", figures=list(figures) or 0)


def _announce(table: EuropaTable, game: EuropaGame) -> None:
    game.phase, rule = "over", words.rule(RULE)
    for realm in game.seats:
        parts = breakdown(game, realm).items()
        why = [text("europa.why.score", part=_label(part), points=n) for part, n in parts if n]
        table.tell(text("europa.step.score", name=words.realm(realm), total=total(game, realm)), *why, rule=rule)
    reason = text("europa.why.tie" if len(leaders(game)) > 1 else "europa.why.most-prestige")
    table.tell(verdict(game), reason, rule=rule, headline=verdict(game))
