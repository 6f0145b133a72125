"""IDEA: researching an Idea."""

from functools import partial
from typing import cast

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import IDEA_TYPES
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.map.politics import displays
from plancia.games.europa.map.politics.displays import MOST_REWARDED_OWNERS, QUEST
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.map_memory import Choice
from plancia.games.europa.prompts import choices
from plancia.games.europa.state import Realm

chart = Flowchart("idea")

_OFFER = ("new", "known", "quest")


def _may_own(run: StepContext, kind: str, *, quest: bool) -> list[Realm]:
    return [r for r in run.game.opponents(run.bot) if not r.bot or (r.quest if quest else r.ideas[kind])]


def _is_listed(run: StepContext, kind: str) -> bool:
    """Returns whether the player has listed the Ideas of that type that are on display."""
    found = run.find(partial(displays.knows_ideas, kind=kind))
    return bool(found and found.value)


def ask_earlier_owners(run: StepContext, kind: str, *, quest: bool) -> list[Realm]:
    """Asks who has the Idea already. For Quest for the New World, only people who did not have it last time."""
    candidates = _may_own(run, kind, quest=quest)
    if len(candidates) == 1 and not quest:  # the player has just said that somebody has it
        return candidates
    known = [realm for realm in candidates if realm.quest and quest]
    if len(known) > MOST_REWARDED_OWNERS:  # nobody is rewarded, whoever else has it
        return known
    if quest and _is_listed(run, kind):
        return known
    unknown = words.realm_options(realm for realm in candidates if realm not in known)
    picked = run.pick_several(text("europa.ask.quest-owners" if quest else "europa.ask.idea-owners"), unknown)
    return [*known, *(run.game.seats[int(seat)] for seat in picked)]


def research(
    run: StepContext, kind: str, owners: list[Realm], why: Text, *, quest: bool = False, card: str = ""
) -> None:
    """Gives the bot an Idea, and its earlier `owners` their Prestige. `card` is its id, if the display is listed."""
    run.bot.ideas[kind] += 1
    card = QUEST if quest and run.map.is_tracked else card
    if quest:
        for owner in (run.bot, *owners):
            owner.quest = True
        run.bot.map_memory.doubt(["quest"])
    name = text(f"europa.idea.{kind}")
    if card:
        with run.map.changing() as reader:
            displays.add_tag(reader.state, "ideas", card, run.bot.id)
        title, marks = displays.name_of(reader, "ideas", card), (kind, displays.tag_part("ideas", card))
        headline = run.say("domestic.head.idea", card=title)
        run.on_map(run.order("domestic.put.tag", card=title), why, marks=marks, headline=headline)
    else:
        step = run.order("europa.move.quest" if quest else "europa.move.idea", kind=name)
        where = [] if quest or owners else [text("europa.where.new-idea")]
        run.on_map(step, why, marks=(kind,), where=where, headline=run.head("idea"))
    track = run.say("europa.step.idea-track", kind=name)
    run.on_mat(track, why, back=text("europa.back", step=track))
    run.score(run.facts.prestige.idea, text("europa.why.idea"))
    for owner in owners if len(owners) <= MOST_REWARDED_OWNERS else ():
        run.of(owner).award(1, text("europa.why.earlier-owner"))


@chart.decides("1")
def follow_focus(run: StepContext) -> str:
    kind = run.facts.ideas.type_by_focus.get(run.bot.focus_area, "") if run.bot.focus_cubes else ""
    if not (run.knows(bool(kind)) and kind):
        return "3"
    run.turn.idea = kind
    return "2"


@chart.decides("2")
def available(run: StepContext) -> str:
    kind = run.turn.idea
    if _is_listed(run, kind):
        if run.judge(run.question(kind=text(f"europa.idea.{kind}")), partial(displays.ideas_to_draw, kind=kind)):
            run.turn.rolled = _OFFER.index("new")
            return "4"
        run.turn.refused.append(kind)
        return "3"
    possible = {
        "new": True,
        "known": bool(_may_own(run, kind, quest=False)),
        "quest": kind == run.game.options.quest_type and not run.bot.quest,
    }
    options = choices("idea", *(offer for offer in _OFFER if possible[offer]), NONE)
    answer = run.first_that_fits(
        cast(Choice, kind), run.question(kind=text(f"europa.idea.{kind}")), options, run.hint()
    )
    if answer == NONE:
        run.turn.refused.append(kind)
        return "3"
    run.turn.rolled = _OFFER.index(answer)
    return "4"


@chart.decides("3")
def roll_type(run: StepContext) -> str:
    """Rolls for the type of Idea. A type that is not available gives way to the next."""
    left = [kind for kind in IDEA_TYPES if kind not in run.turn.refused]
    if not left:
        return FAIL
    rolled = (run.throw() - 1) // 2 if len(left) > 1 else 0
    run.turn.idea = next(kind for kind in (*IDEA_TYPES[rolled:], *IDEA_TYPES) if kind in left)
    return "2"


def _draw_idea(run: StepContext, reader: MapReader, kind: str) -> str:
    """Returns the Idea that the lot gives, which the player can overrule; empty if the bot has all of that type."""
    found = displays.ideas_to_draw(reader, run.bot, kind)
    cards = (*found.value, *found.others)
    options = [Option(card, text("seat.name", name=displays.name_of(reader, "ideas", card))) for card in cards]
    drawn = run.table.draw(found.value, "lot", run.bot.id) if found.value else None
    return run.pick_on_map(text("domestic.q.idea"), options, None, Finding(drawn, found.why)) if options else ""


@chart.does("4")
def tag_idea(run: StepContext) -> str:
    offer, kind = _OFFER[run.turn.rolled], run.turn.idea
    if _is_listed(run, kind):
        reader = MapReader(run.facts, run.game)
        if not (card := _draw_idea(run, reader, kind)):
            return FAIL
        owners = [run.game.seats[seat] for seat in displays.tags_on(reader, "ideas", card)]
        research(run, kind, owners, run.why(), quest=card == QUEST, card=card)
        return END
    owners = [] if offer == "new" else ask_earlier_owners(run, kind, quest=offer == "quest")
    research(run, kind, owners, run.why(), quest=offer == "quest")
    return END
