"""CONVERT: ending Religious Dissent."""

from functools import partial

from plancia.engine.questions import Option
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import event_effects, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.map import names
from plancia.games.europa.map import tokens as map_tokens
from plancia.games.europa.map.church import conversion, papacy
from plancia.games.europa.map.church.religion import area_faith, home_areas
from plancia.games.europa.map.politics import influence
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.prompts import Chosen, Prompter
from plancia.games.europa.state import EuropaGame

chart = Flowchart("convert")

OTHER_CHURCH = {"catholic": "protestant", "protestant": "catholic"}
CUBES_MOVED = 5

chart.looks("4", "5", FAIL, on_map=conversion.convertible)


@chart.decides("1")
def has_dissent(run: StepContext) -> str:
    if (judged := run.judge(run.question(), conversion.dissent)) is not None:
        return "2" if judged else FAIL
    memory = run.bot.war_memory  # Phase 3G asks the same
    memory.dissent = run.yes_no(run.question(), last=memory.dissent)
    return "2" if memory.dissent else FAIL


def _forget_faith(run: StepContext) -> None:
    run.bot.war_memory.dissent = None
    run.bot.map_memory.drop("all-other-church", "convertible-area")


@chart.decides("2")
def all_of_the_other_church(run: StepContext) -> str:
    other, possible = _new_faith(run), run.bot.religion in OTHER_CHURCH
    only = partial(conversion.has_only, faith=other)
    return "3" if run.look(possible=possible, on_map=only, religion=conversion.faith_name(other)) else "4"


def _new_faith(run: StepContext) -> str:
    return OTHER_CHURCH.get(run.bot.religion, "protestant")


def _adopt_new_faith(run: StepContext) -> Text:
    """Changes the bot's religion, and returns the reason for all that follows."""
    bot, because = run.bot, text("europa.why.new-religion")
    _forget_faith(run)
    bot.religion = _new_faith(run)
    step = run.do(religion=text(f"europa.religion.{bot.religion}"))
    back, headline = text("europa.back", step=step), run.head(f"turns-{bot.religion}")
    run.on_mat(step, run.why(), back=back, marks=("religion",), headline=headline)
    run.gain_power(1, because)
    run.score(-3, because)
    return because


def _change_on_map(run: StepContext, spouse: Chosen) -> None:
    """Changes the bot's religion with named places. The Curia follows by itself."""
    bot, old, reader = run.bot, run.bot.religion, MapReader(run.facts, run.game)
    count = min(CUBES_MOVED, len(papacy.cubes_among(reader, bot, old)))
    order = partial(conversion.areas_of_faith, faith=_new_faith(run))
    arrivals = influence.choose_room(run, order, count) or []

    because = _adopt_new_faith(run)
    if marriage := spouse.place and reader.bond(bot, "marriages", spouse.place):
        map_tokens.remove_bond(run, "marriages", marriage, because)
    if leaving := papacy.cubes_among(reader, bot, old)[:count]:
        run.remove("influence", len(leaving), "europa.move.remove-influence", because, at=leaving)
        why = text("europa.where.new-faith")
        run.place_cubes("influence", min(len(leaving), len(arrivals)), "europa.move.move-influence", why, at=arrivals)
    if old in (area_faith(reader, area) for area in home_areas(reader, bot)):  # only after an overruled step 2
        run.table.then(upheaval, bot.id)


@chart.does("3")
def change_religion(run: StepContext) -> str:
    if spouse := run.choose("realm", run.question(), conversion.spouses):
        _change_on_map(run, spouse)
        return END
    bot = run.bot
    marriage = bot.marriages[0] if bot.marriages else None
    if len({(bond.name, bond.seat) for bond in bot.marriages}) > 1:
        options = [Option(str(i), text("seat.name", name=words.bond(run.game, b))) for i, b in enumerate(bot.marriages)]
        marriage = bot.marriages[int(run.pick(run.question(), options, text("europa.select.token")))]

    because = _adopt_new_faith(run)
    if marriage:
        run.unbind("marriages", marriage)
        named = marriage.name or marriage.seat is not None
        where = [
            text("europa.where.spouse", other=words.bond(run.game, marriage)) if named else text("europa.where.a-to-z")
        ]
        run.on_map(run.order("europa.move.lose-marriage"), because, marks=("marriages",), where=where)
    if bot.influence:
        step = run.order("europa.move.move-influence", n=min(CUBES_MOVED, bot.influence))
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
    site = run.choose("area", text("domestic.q.convert"), conversion.convertible)
    _forget_faith(run)
    if site is None:
        step = run.move(religion=conversion.faith_name(run.bot.religion))
        run.on_map(step, where=[run.why()], headline=run.head("converts"))
    elif site.place:
        _convert_slot(run, site)
    else:
        return FAIL
    run.score(run.facts.prestige.conversion, text("europa.why.converted"))
    return END


def _convert_slot(run: StepContext, site: Chosen) -> None:
    religion = run.bot.religion
    with run.map.changing() as reader:
        slot = reader.religion_slot(site.place)
        reader.state.area_religions[slot] = religion
        if is_printed := reader.printed.areas[slot].religion == religion:
            del reader.state.area_religions[slot]
    key, areas = (
        "domestic.take.religion" if is_printed else "domestic.put.religion",
        conversion.under_slot(reader, slot),
    )
    step = text(key, place=names.name_of(reader, "area", slot), religion=conversion.faith_name(religion))
    headline = run.say("domestic.head.converts", place=names.names_of(reader, "area", areas))
    run.on_map(step, *site.why, marks=tuple(names.mark("area", a, "religion") for a in areas), headline=headline)
