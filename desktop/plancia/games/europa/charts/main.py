"""MAIN: the structure of a bot's turn."""

from plancia.engine.text import text
from plancia.games.europa import deck, passing, words
from plancia.games.europa.facts import Card
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map.warfare import defending, forces
from plancia.games.europa.war import sides

chart = Flowchart("main")


def card_in_play(run: StepContext) -> Card | None:
    number = run.bot.deck.in_play
    return None if number is None else run.facts.card(number)


chart.knows("1", lambda run: run.bot.power == 0 or run.bot.last_turn_taken, "2", "3")
chart.knows("2", lambda run: run.bot.event_taken, "16", "event 1")
chart.knows("5", lambda run: run.bot.power >= 3 and run.bot.colonists > 0, "5a", "6")
chart.knows("6", lambda run: run.bot.spent > run.bot.power, "7", "8")
chart.knows("7", lambda run: run.bot.at_war and run.bot.power >= 4, "8", "2")
chart.knows("8", lambda run: bool(run.bot.deck.draw), "9", "15")


@chart.decides("3")
def threatened(run: StepContext) -> str:
    bot = run.bot
    if (judged := run.judge(run.question(), defending.threatened)) is not None:
        return "3a" if judged else "4"
    if bot.rebels or bot.occupied:
        return "3a" if run.knows(True) else "4"
    return "3a" if run.look(possible=bot.at_war and bool(sides.possible_foes(run.game, bot, at_sea=False))) else "4"


@chart.decides("4")
def besieging(run: StepContext) -> str:
    return "siege 1" if run.look(possible=can_besiege(run), fact="can-besiege", on_map=forces.can_besiege) else "5"


def can_besiege(run: StepContext) -> bool:
    """Returns whether the mat allows a siege: an Army on the map, and an enemy or a town to take back."""
    bot = run.bot
    return bot.army_on_map and bool(bot.occupied or (bot.at_war and not bot.is_out_of_towns(run.facts)))


@chart.does("3a")
def pay_to_defend(run: StepContext) -> str:
    run.spend(1, run.why(), headline=run.head("defends"))
    return "defend 1"


@chart.does("5a")
def pay_to_colonize(run: StepContext) -> str:
    run.spend(2, run.why(), headline=run.head("action", action=text(words.rule("colonize"))))
    return "colonize 1"


@chart.does("9")
def draw(run: StepContext) -> str:
    if not run.bot.deck.draw:  # overruled
        return "15"
    card = deck.draw_card(run)
    run.rule = deck.RULE
    back = deck.way_back(run, "europa.back.draw", [card.id])
    headline = run.head(
        "action", action=words.action(card, card.war if card.war and run.bot.at_war else card.actions[0])
    )
    step = run.say("europa.step.card", card=words.card(card))
    run.tell(step, move=False, back=back, bookkeeping=True, headline=headline)
    run.turn.paid = run.spend(card.cost, text("europa.why.card-cost"))
    if card.discard:
        run.on_map(run.do(deck=text(f"europa.idea.{card.discard}")), run.why())
    return "10"


@chart.decides("10")
def war_action(run: StepContext) -> str:
    card = card_in_play(run)
    return "11" if run.knows(bool(card and card.war and run.bot.at_war)) else "12"


def _try(run: StepContext, slot: str, otherwise: str) -> str:
    card = card_in_play(run)
    actions = dict(zip(("war", "first", "second"), (card.war, *card.actions), strict=False)) if card else {}
    if card is None or not actions.get(slot):
        return otherwise
    run.turn.slot = slot
    if slot != "first" or card.war:
        action = words.action(card, actions[slot])
        step = run.say("europa.step.action", action=action)
        run.note(step, run.why(), bookkeeping=True, headline=run.head("action", action=action))
    return f"{actions[slot]} 1"


chart.decides("11")(lambda run: _try(run, "war", "12"))
chart.decides("12")(lambda run: _try(run, "first", "13"))
chart.decides("13")(lambda run: _try(run, "second", "14"))


@chart.does("fail")
def without_effect(run: StepContext) -> str:
    after_war = "12" if run.game.rulings.war_action == "tried_first" else "14"
    return {"war": after_war, "first": "13", "second": "14"}.get(run.turn.slot, END)


@chart.does("14")
def consolation(run: StepContext) -> str:
    if run.turn.paid:
        run.score(run.turn.paid, run.why(), headline=run.head("no-effect"))
    else:
        run.note(run.do(), bookkeeping=True, headline=run.head("no-effect"))
    return END


@chart.does("15")
def empty_deck(run: StepContext) -> str:
    run.spend(1, run.why())
    run.score(1, run.why(), headline=run.head("no-cards"))
    return END


@chart.does("16")
def pass_round(run: StepContext) -> str:
    passing.pass_turn(run.table, run.game, run.bot, run.why())
    return END
