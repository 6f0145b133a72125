"""How the player lists the cards on display and their tags: at the start of an Age, or as a correction."""

from collections.abc import Sequence

from plancia.engine.forms import Form, flag_field
from plancia.engine.position import Interrupt
from plancia.engine.questions import Option, PickSeveral
from plancia.engine.rules import Errand, Field
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.facts import FOCUS_AREAS, IDEA_TYPES, EuropaTable, Facts
from plancia.games.europa.map.politics import displays
from plancia.games.europa.map.politics.displays import SHELVES, Shelf
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame

TYPES: dict[Shelf, Sequence[str]] = {"ideas": IDEA_TYPES, "milestones": FOCUS_AREAS}
_RULES: dict[Shelf, str] = {"ideas": "idea", "milestones": "focus"}


def _offered(reader: MapReader, shelf: Shelf) -> list[str]:
    """Returns the cards that can be on display in this Age, by type. An expansion's Milestones come last."""
    age, shown, printed = reader.game.age, displays.cards_on(reader.state, shelf), reader.printed
    if shelf == "ideas":
        cards = sorted(key for key, idea in printed.ideas.items() if idea.age <= age or key in shown)
    else:
        cards = sorted(key for key, milestone in printed.milestones.items() if milestone.age == age or key in shown)
        cards.sort(key=lambda key: printed.milestones[key].set != "base")
    return sorted(cards, key=lambda card: TYPES[shelf].index(displays.type_of(reader, shelf, card)))


def _question(reader: MapReader, shelf: Shelf) -> PickSeveral:
    cards, shown = _offered(reader, shelf), displays.cards_on(reader.state, shelf)
    types = {card: displays.type_of(reader, shelf, card) for card in cards}
    return PickSeveral(
        text=text(f"domestic.q.{shelf}"),
        topic=text(f"domestic.shelf.{shelf}"),
        hint=text(f"domestic.hint.{shelf}"),
        rule=words.rule(_RULES[shelf]),
        options=tuple(
            Option(card, text("seat.name", name=displays.name_of(reader, shelf, card)), f"{shelf}:{card}", group=kind)
            for card, kind in types.items()
        ),
        most=len(cards),
        none=text("domestic.a.no-list"),
        start=tuple(card for card in cards if card in shown),
    )


def _store(table: EuropaTable, reader: MapReader, shelf: Shelf, picked: Sequence[str]) -> None:
    """Keeps a list. An empty one of Ideas only means that they are not listed, so their tags stay."""
    if picked or shelf == "milestones":
        setattr(reader.state, shelf, {card: displays.tags_on(reader, shelf, card) for card in sorted(picked)})
    if shelf == "ideas":
        reader.state.ideas_listed = bool(picked)
    names = [displays.name_of(reader, shelf, card) for card in picked]
    step = text("domestic.step.listed", what=text(f"domestic.shelf.{shelf}"), names=list(names) or text("answer.none"))
    table.tell(step, rule=words.rule(_RULES[shelf]), move=False, bookkeeping=True, marks=[displays.list_place(shelf)])


@procedure("display-tool")
def display_tool(table: EuropaTable, game: EuropaGame) -> None:
    if game.map is None:
        return
    reader = MapReader(table.facts, game)
    for shelf, picked in [(shelf, table.ask(_question(reader, shelf))) for shelf in SHELVES]:
        _store(table, reader, shelf, picked)
    game.map.age_begins = False


def offer(game: EuropaGame) -> list[Errand]:
    """Returns the errand that lists the cards, while the game waits for an Age to start."""
    if game.map is None or not game.map.age_begins:
        return []
    return [Errand(text("domestic.a.list"), Interrupt(display_tool.id), text("domestic.offer"))]


def list_form(facts: Facts, game: EuropaGame, shelf: Shelf) -> Form:
    def fields() -> list[Field]:
        question = _question(MapReader(facts, game), shelf)
        return [Field(question, list(question.start))]

    def store(table: EuropaTable, picked: list[str]) -> None:
        _store(table, MapReader(facts, game), shelf, picked)

    return Form(displays.list_place(shelf), text(f"domestic.shelf.{shelf}"), fields, store, tells=True)


def tag_form(facts: Facts, game: EuropaGame, place: str) -> Form:
    """Returns the form for one tag, by its place. Raises KeyError if there is no such card or seat."""
    if game.map is None:
        raise KeyError(place)
    reader = MapReader(facts, game)
    shelf, card, seat = {
        places.of(seat.id, displays.tag_part(shelf, card)): (shelf, card, seat.id)
        for shelf in SHELVES
        for card in displays.cards_on(reader.state, shelf)
        for seat in game.seats
    }[place]
    title = text("figure.of-seat", name=words.realm(game.seats[seat]), figure=displays.name_of(reader, shelf, card))
    has_tag = seat in displays.tags_on(reader, shelf, card)

    def store(table: EuropaTable, tagged: bool) -> None:
        if tagged != has_tag:
            _set_tag(Mat(table, game, seat, _RULES[shelf]), shelf, card, tagged=tagged)

    return Form(place, title, lambda: [flag_field(title, has_tag)], store, quick=True, tells=True, flips=True)


def _set_tag(mat: Mat, shelf: Shelf, card: str, *, tagged: bool) -> None:
    """Adds or removes a tag that is on the table already. A bot's count never stays below its tags."""
    reader, realm, sign = MapReader(mat.facts, mat.game), mat.bot, 1 if tagged else -1
    before, kind = displays.tags_on(reader, shelf, card), displays.type_of(reader, shelf, card)
    others, cards = [seat for seat in before if seat != realm.id], displays.cards_on(reader.state, shelf)
    alike = displays.of_type(reader, shelf, cards, kind) if shelf == "ideas" else cards
    held = sum(realm.id in displays.tags_on(reader, shelf, each) for each in alike)
    cards[card] = [*others, realm.id] if tagged else others
    if card == displays.QUEST:
        realm.quest = tagged
    if realm.bot and shelf == "ideas" and realm.ideas[kind] <= held:
        realm.ideas[kind] = max(0, realm.ideas[kind] + sign)
    elif realm.bot and shelf == "milestones" and realm.milestones <= held:
        realm.milestones = max(0, realm.milestones + sign)
    step = mat.say(
        "domestic.step.tagged" if tagged else "domestic.step.untagged", card=displays.name_of(reader, shelf, card)
    )
    mat.note(step, marks=(displays.tag_part(shelf, card),))

    is_latest = tagged or before[-1] == realm.id
    if shelf == "ideas" and not realm.bot and is_latest and mat.game.phase != "setup":
        for owner in (mat.game.seats[seat] for seat in displays.rewarded(others) if mat.game.seats[seat].bot):
            mat.of(owner).score(sign, text("europa.why.earlier-owner" if tagged else "domestic.why.untagged"))
