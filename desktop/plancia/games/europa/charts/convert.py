"""CONVERT: ending Religious Dissent."""

from plancia.engine.questions import Option
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import event_effects, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame

chart = Flowchart("convert")

OTHER_CHURCH = {"catholic": "protestant", "protestant": "catholic"}

chart.looks("4", "5", FAIL)


@chart.decides("1")
def has_dissent(run: StepContext) -> str:
    memory = run.bot.war_memory  # Phase 3G asks the same
    memory.dissent = run.yes_no(run.question(), last=memory.dissent)
    return "2" if memory.dissent else FAIL


def _forget_faith(run: StepContext) -> None:
    run.bot.war_memory.dissent = None
    run.bot.map_memory.drop("all-other-church", "convertible-area")


@chart.decides("2")
def all_of_the_other_church(run: StepContext) -> str:
    other = OTHER_CHURCH.get(run.bot.religion)
    return (
        "3" if run.look(possible=other is not None, religion=text(f"europa.religion.{other or 'protestant'}")) else "4"
    )


@chart.does("3")
def change_religion(run: StepContext) -> str:
    bot = run.bot
    marriage = bot.marriages[0] if bot.marriages else None
    if len({(bond.name, bond.seat) for bond in bot.marriages}) > 1:
        options = [Option(str(i), text("seat.name", name=words.bond(run.game, b))) for i, b in enumerate(bot.marriages)]
        marriage = bot.marriages[int(run.pick(run.question(), options, text("europa.select.token")))]

    _forget_faith(run)
    bot.religion = OTHER_CHURCH.get(bot.religion, "protestant")
    step = run.do(religion=text(f"europa.religion.{bot.religion}"))
    back, headline = text("europa.back", step=step), run.head(f"turns-{bot.religion}")
    run.on_mat(step, run.why(), back=back, marks=("religion",), headline=headline)
    because = text("europa.why.new-religion")
    run.gain_power(1, because)
    run.score(-3, because)
    if marriage:
        run.unbind("marriages", marriage)
        named = marriage.name or marriage.seat is not None
        where = [
            text("europa.where.spouse", other=words.bond(run.game, marriage)) if named else text("europa.where.a-to-z")
        ]
        run.on_map(run.order("europa.move.lose-marriage"), because, marks=("marriages",), where=where)
    if bot.influence:
        step = run.order("europa.move.move-influence", n=min(5, bot.influence))
        run.on_map(step, because, where=[text("europa.where.new-faith")])
    if bot.religion != "catholic":
        run.remove("cardinals", bot.cardinals, "europa.move.remove-cardinals", text("europa.why.not-catholic"))
        run.game.curia.unseat(bot.id)
    run.table.then(upheaval, bot.id)
    return END


@procedure("religious-upheaval")
def upheaval(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, "convert")
    effects = event_effects.ask_effects(table, [prompter.bot], text("europa.ask.upheaval"), prompter.topic)
    event_effects.apply_effects(table, game, effects, text("europa.why.new-religion"))


@chart.does("5")
def convert_area(run: StepContext) -> str:
    _forget_faith(run)
    run.on_map(
        run.move(religion=text(f"europa.religion.{run.bot.religion}")), where=[run.why()], headline=run.head("converts")
    )
    run.score(run.facts.prestige.conversion, text("europa.why.converted"))
    return END
