"""Phase 4, Income and Upkeep."""

from plancia.engine.questions import Amount, Numbers, YesNo
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import empire, words
from plancia.games.europa.facts import LEVELS, EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame

RULE = "phase-4"


@procedure("phase-4")
def income_and_upkeep(table: EuropaTable, game: EuropaGame) -> None:
    for bot in game.bots:
        table.then(refresh_power, bot.id)
    table.then(empire.roll_authority)
    table.then(papal_bonus)
    table.then(struggles)


@procedure("refresh-power")
def refresh_power(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    mat, power = Mat(table, game, seat, RULE), table.facts.power
    bot = mat.bot
    if bot.spent:
        step = mat.say("europa.step.discard-spent", n=bot.spent)
        bot.spent = 0
        mat.on_mat(step, text("europa.why.discard-spent"), marks=("spent",))
    sources = {
        "level": game.rulings.power_per_round[bot.level],
        "small": power.small_towns_bonus * (bot.small >= power.small_towns_threshold),
        "large": power.large_towns_bonus * (bot.large >= power.large_towns_threshold),
        "tile": game.rulings.income_tile_power * bot.has_income_tile(table.facts),
    }
    level = text(f"europa.level.{LEVELS[bot.level]}")
    why: list[Text] = [text(f"europa.why.income.{source}", power=n, level=level) for source, n in sources.items() if n]
    mat.gain_power(sum(sources.values()), *why, headline=text("europa.head.income", n=len(game.bots)))


def catholic_realms(game: EuropaGame) -> int:
    return sum(realm.religion == "catholic" for realm in game.seats)


@procedure("papal-bonus")
def papal_bonus(table: EuropaTable, game: EuropaGame) -> None:
    curia = game.curia
    if curia.controller is None or not game.seats[curia.controller].bot:
        return
    mat = Mat(table, game, curia.controller, RULE)
    mat.gain_power(table.facts.power.papal_controller, text("europa.why.papal-controller"))
    if curia.uncontested:
        most, catholics = table.facts.prestige.uncontested_curia_max, catholic_realms(game)
        mat.score(min(max(catholics - 1, 0), most), text("europa.why.uncontested", catholics=catholics, most=most))


@procedure("struggles")
def struggles(table: EuropaTable, game: EuropaGame) -> None:
    topic, rule = words.phase("income"), words.rule(RULE)
    if not game.curia.crusade and not table.ask(YesNo(text=text("europa.ask.any-struggle"), topic=topic, rule=rule)):
        return
    amounts = tuple(Amount(words.figure("prestige"), -20, 40, 0, "crown", bot.id) for bot in game.bots)
    hint = text("europa.hint.struggles")
    scored = table.ask(Numbers(text=text("europa.ask.struggles"), topic=topic, hint=hint, rule=rule, amounts=amounts))
    for bot, prestige in zip(game.bots, scored, strict=True):
        Mat(table, game, bot.id, RULE).score(prestige, text("europa.why.struggles"))
