"""FOCUS: working towards a Milestone."""

from functools import partial

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa.charts.main import card_in_play
from plancia.games.europa.deck import is_held, way_back
from plancia.games.europa.facts import FOCUS_AREAS
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map.politics import displays
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import choices

chart = Flowchart("focus")


def _area(run: StepContext) -> Text:
    return text(f"europa.focus.{run.bot.focus_area or FOCUS_AREAS[0]}")


def _add_cube(run: StepContext, area: str) -> None:
    """Moves the cube that paid for the card to a Focus area."""
    bot = run.bot
    if bot.spent:
        bot.spent -= 1
    elif not run.take_cubes(1):
        return
    bot.focus_area = area
    bot.focus_cubes += 1
    step, headline = run.say("europa.step.focus-cube", area=_area(run)), run.head("focus", area=_area(run))
    run.on_mat(step, run.why(), marks=("focus_cubes", "spent"), headline=headline)


def _printed_area(run: StepContext) -> str:
    card = card_in_play(run)
    return card.focus if card and card.focus else FOCUS_AREAS[0]


chart.knows("1", lambda run: run.bot.focus_cubes > 0, "3", "2")
chart.knows("4", lambda run: run.bot.focus_cubes >= run.game.rulings.focus_cubes[run.bot.level], "5", "8")


@chart.does("2")
def start_focus(run: StepContext) -> str:
    _add_cube(run, _printed_area(run))
    return "8" if run.game.rulings.focus_cubes[run.bot.level] > 1 else "4"


@chart.does("3")
def keep_focus(run: StepContext) -> str:
    _add_cube(run, run.bot.focus_area or _printed_area(run))
    return "4"


def _open_milestones(run: StepContext) -> Finding[list[str] | None]:
    """Returns the Milestones that the Focus could complete, or None if the player has not listed them."""
    return run.find(partial(displays.open_milestones, area=run.bot.focus_area or FOCUS_AREAS[0])) or Finding(None)


@chart.decides("5")
def milestone_available(run: StepContext) -> str:
    values = [
        Option(str(vp), text("europa.a.milestone", n=vp), key=str(vp)) for vp in (*run.facts.prestige.milestone, 0)
    ]
    question, options, found = (
        run.question(area=_area(run)),
        [*values, *choices("milestone", NONE)],
        _open_milestones(run),
    )
    if found.value is None:
        answer = run.pick(question, options, run.hint())
    else:
        known = str(displays.milestone_worth(MapReader(run.facts, run.game), found.value[0])) if found.value else NONE
        answer = run.pick_on_map(question, options, run.hint(), Finding(known, found.why))
    if answer == NONE:
        return "7"
    run.turn.rolled = int(answer)
    return "6"


def _empty_area(run: StepContext) -> None:
    bot = run.bot
    if bot.focus_cubes:
        step = run.say("europa.step.empty-focus", area=_area(run))
        bot.focus_area, bot.focus_cubes = "", 0
        run.on_mat(step, text("europa.why.focus-complete"), marks=("focus_cubes",))


@chart.does("6")
def score_milestone(run: StepContext) -> str:
    found, why = _open_milestones(run), text("europa.why.focus-complete")
    run.bot.milestones += 1
    if found.value:
        card = found.value[0]
        with run.map.changing() as reader:
            displays.add_tag(reader.state, "milestones", card, run.bot.id)
        title, tag = displays.name_of(reader, "milestones", card), displays.tag_part("milestones", card)
        step, headline = run.order("domestic.put.tag", card=title), run.say("domestic.head.milestone", card=title)
        run.on_map(step, why, *found.why, marks=("milestones", tag), headline=headline)
    else:
        run.on_map(run.move(area=_area(run)), why, marks=("milestones",), headline=run.head("milestone"))
    run.score(run.turn.rolled, run.why())
    _empty_area(run)
    run.gain_power(run.facts.power.milestone, run.why())
    return "8"


@chart.does("7")
def no_milestone(run: StepContext) -> str:
    run.score(run.facts.prestige.focus_without_milestone, run.why(), headline=run.head("focus-complete"))
    _empty_area(run)
    return "8"


@chart.does("8")
def set_aside(run: StepContext) -> str:
    deck = run.bot.deck
    if deck.in_play is not None:
        back = way_back(run, "europa.back.focus", [deck.in_play])
        deck.focus.append(deck.in_play)
        deck.in_play = None
        run.tell(run.do(), run.why(), marks=("deck",), move=not is_held(run.table), back=back, bookkeeping=True)
    return END
