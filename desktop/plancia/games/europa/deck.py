"""A bot's 24 cards: building the deck for an Age, drawing, and the partial reshuffle."""

from plancia.engine.questions import Pick, PickSeveral
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import Card, EuropaTable, Facts
from plancia.games.europa.mat import Mat, half
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Deck, EuropaGame

RULE = "cards"


def is_held(table: EuropaTable) -> bool:
    """Returns whether the app holds the bots' decks: it does unless the players keep the mats and roll the dice."""
    return table.app_rolls or not table.physical_boards


def fresh_deck(facts: Facts, removed: list[int]) -> Deck:
    return Deck(draw=[card.id for card in facts.cards if card.id not in removed], removed=sorted(removed))


def removal_question(prompter: Prompter, age: int) -> PickSeveral:
    cards = prompter.facts.cards
    return PickSeveral(
        text=text("europa.ask.removals", age=words.ROMAN[age]),
        topic=prompter.topic,
        hint=text("europa.hint.removals-now"),
        seat=prompter.bot.id,
        rule=words.rule(RULE),
        options=words.card_options(prompter.facts, [card.id for card in cards]),
        most=len(cards) - 1,
        none=text("europa.a.no-card"),
    )


@procedure("build-deck")
def build_deck(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    removed = bot.removals.get(game.age)
    if removed is None:
        removed = sorted(map(int, table.ask(removal_question(prompter, game.age))))
    bot.removals[game.age], before = removed, bot.deck
    bot.deck = fresh_deck(table.facts, removed)
    why = text("europa.why.all-cards")
    if removed:
        why = text("europa.why.removed", cards=[words.card(table.facts.card(number)) for number in removed])
    step = prompter.say(
        "europa.step.deck-held" if is_held(table) else "europa.step.build-deck", count=len(bot.deck.draw)
    )
    aside = sorted({card.id for card in table.facts.cards} - set(before.draw))
    back = None if game.phase == "setup" or not aside else way_back(prompter, "europa.back.deck", aside)
    prompter.tell(step, why, marks=("deck",), move=not is_held(table), back=back, bookkeeping=True)


def way_back(mat: Mat, key: str, cards: list[int]) -> Text | None:
    """Returns how an undo restores a real deck, naming these cards; None if the app holds the deck."""
    return None if is_held(mat.table) else mat.say(key, cards=[words.card(mat.facts.card(n)) for n in cards])


def draw_card(prompter: Prompter) -> Card:
    """Asks, or draws, and then puts the card in play."""
    deck, facts, table = prompter.bot.deck, prompter.facts, prompter.table
    # Which used cards came back was decided by lot, and the real lot may have differed from the app's.
    possible = [*deck.draw, *(deck.out if deck.returned else ())]
    unlike = {_face(facts.card(number)): number for number in reversed(possible)}
    question = Pick(
        text=text("europa.ask.card"),
        topic=prompter.topic,
        seat=prompter.bot.id,
        rule=words.rule(RULE),
        options=words.card_options(facts, unlike.values()),
    )
    drawn = table.draw(deck.draw, "card", prompter.bot.id)
    only = question.options[0].id if len(question.options) == 1 else None
    number = int(table.reveal(question, dealt=str(drawn) if is_held(table) else only))

    discard_card(prompter)
    if number in deck.out:
        stand_in = deck.returned.pop()
        deck.draw.remove(stand_in)
        deck.out[deck.out.index(number)] = stand_in
    else:
        deck.draw.remove(number)
        deck.returned = [card for card in deck.returned if card != number]
    deck.in_play = number
    return facts.card(number)


def _face(card: Card) -> tuple[object, ...]:
    return card.cost, card.actions, card.war, card.focus, card.discard


def discard_card(mat: Mat) -> None:
    deck = mat.bot.deck
    if deck.in_play is not None:
        deck.used.append(deck.in_play)
        deck.in_play = None


def reshuffle(mat: Mat) -> None:
    """Shuffles used cards back in: the Event and Idea cards always, Focus cards never, and half of the rest."""
    discard_card(mat)
    deck = mat.bot.deck
    if not deck.used:
        return
    always = [card for card in deck.used if card in mat.facts.always_reshuffled]
    rest = sorted(card for card in deck.used if card not in always)
    others, lot = len(rest), []
    for _ in range(half(others)):
        lot.append(mat.table.draw(rest, "reshuffle", mat.bot.id))
        rest.remove(lot[-1])
    deck.draw = sorted([*deck.draw, *always, *lot])
    deck.returned += lot
    deck.out += rest
    used, deck.used = deck.used, []
    step = mat.say(
        "europa.step.reshuffled" if is_held(mat.table) else "europa.step.reshuffle", n=len(always) + len(lot)
    )
    why = text("europa.why.reshuffle", half=len(lot), others=others, deck=len(deck.draw))
    back = way_back(mat, "europa.back.reshuffle", used)
    mat.tell(step, why, marks=("deck",), move=not is_held(mat.table), back=back, bookkeeping=True)


def apply_removals(deck: Deck, removed: list[int]) -> None:
    """Changes in mid-Age which cards are left out. The card in play is played to its end."""
    deck.draw = sorted([*deck.draw, *deck.removed])
    for pile in ("draw", "used", "focus", "out", "returned"):
        setattr(deck, pile, [card for card in getattr(deck, pile) if card not in removed])
    deck.removed = [card for card in removed if card != deck.in_play]
