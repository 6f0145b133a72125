"""A person's action, from the menu to a whole move."""

from collections.abc import Callable

from plancia.engine.questions import Bar, Option
from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.facts import DEVELOPMENT, HUMAN_RESOURCES, LEGAL
from plancia.games.power.flow import bribe_offer, buying
from plancia.games.power.flow.click_input import DECLINE, DONE, ClickInput, bar_of
from plancia.games.power.model import bribery, company, legality
from plancia.games.power.model.moves import Found, Hire, Litigate, Merge, Move, Pass, Poach, Relocate, Resign, Split
from plancia.games.power.state import Unit

_MOST_TRIPS = 2


def enter_action(chooser: ClickInput) -> Move:
    hint = text("power.hint.action") if chooser.game.round == 1 else None  # later the steps need the room more
    kind = chooser.ask(text("power.ask.action", name=chooser.name), _menu(chooser), hint)
    if kind == "pass":
        return Pass()
    chooser.topic = text("power.title", name=chooser.name, action=text(f"power.deed.{kind}"))
    chooser.rule = f"power.rule.{kind}"
    return _ENTRIES[kind](chooser)


def _menu(chooser: ClickInput) -> list[Option]:
    """Returns the menu of actions. The whole table sees it, so nothing in it may depend on secret cash."""
    facts, game, seat = chooser.facts, chooser.game, chooser.seat
    card_bars = [legality.poach(facts, game, seat), legality.litigate(facts, game, seat)]
    obstacles: dict[str, legality.Obstacle | None] = {
        "hire": legality.hire(facts, game, seat),
        "split": legality.split(facts, game, seat),
        "found": legality.found(facts, game, seat),
        "relocate": legality.relocate(facts, game, seat),
        "merge": legality.merge(facts, game, seat),
        "resign": legality.resign(facts, game, seat),
        "bribe": None if bribery.cards_on_offer(game, seat) else "no-cards",
        "buy": None,
        "use": None if None in card_bars else next((o for o in card_bars if o != "card-not-held"), "no-action-card"),
    }
    options = [
        Option(kind, text(f"power.action.{kind}"), f"action:{kind}", bar=bar_of(obstacle, f"power.rule.{kind}"))
        for kind, obstacle in obstacles.items()
    ]
    must_act = any(o.bar is None for o in options if o.id != "buy") or buying.is_seen_able_to_buy(chooser)
    passing = chooser.bar("must-act", assumed=True) if must_act else None
    return [*options, Option("pass", text("power.action.pass"), refusal=True, unlikely=True, bar=passing)]


def enter_trips(chooser: ClickInput, most: int, *, by_card: bool = False) -> Relocate | None:
    """Asks for the moves of C1, or of the Communications card, which may be declined and moves any unit."""
    facts, units = chooser.facts, chooser.game.units
    trips: list[tuple[int, int]] = []

    def if_fixed(office: int) -> Bar | None:
        if bar := chooser.if_not_own(office):
            return bar
        if office in chooser.chosen:
            return chooser.bar("already-chosen")
        if trips and units[office].main and not by_card:
            return chooser.bar("main-moves-alone")
        free = set(legality.destinations(facts, chooser.game, office)) - set(chooser.chosen)
        return None if free else chooser.bar("no-office")

    def if_no_destination(office: int) -> Bar | None:
        same = office // facts.offices == chooser.chosen[-1] // facts.offices
        if not same and office in dict(trips) and office not in dict(trips).values():
            return chooser.bar("just-vacated", assumed=True)
        return chooser.if_occupied(office) or (chooser.bar("same-division", assumed=by_card) if same else None)

    while len(trips) < most:
        if trips:
            origin = chooser.office_or(DONE, text("power.ask.move-another"), if_fixed, text("power.hint.move-another"))
        elif by_card:
            question = text("power.ask.communications", name=chooser.name)
            origin = chooser.office_or(DECLINE, question, if_fixed, text("power.hint.communications"))
        else:
            origin = chooser.office(text("power.ask.move-which"), if_fixed, text("power.hint.move-which"))
        if origin is None:
            break
        hint = text("power.hint.move-where", origin=words.office(facts, origin))
        trips.append((origin, chooser.office(text("power.ask.move-where"), if_no_destination, hint)))
        if units[origin].main and not by_card:
            break
    return Relocate(tuple(trips)) if trips else None


def _hire(chooser: ClickInput) -> Move:
    counts = legality.hires(chooser.facts, chooser.game, chooser.seat)
    return Hire(chooser.employees("power.ask.hire", counts, chooser.if_full, chooser.added))


def _split(chooser: ClickInput) -> Move:
    least, most = chooser.facts.actions.split_staff, chooser.facts.actions.most_staff + 1
    staff = company.staff_of(chooser.game, chooser.seat)

    def department(asked: str, spare: int) -> tuple[int, tuple[int, ...]]:
        office = chooser.office(text(asked), chooser.if_occupied, text("power.hint.split", least=least))
        counts = range(least, min(most, spare) + 1)
        return office, chooser.employees(
            "power.ask.split-staff", counts, chooser.if_no_employee, chooser.taken, towards=office
        )

    first, for_first = department("power.ask.split-first", staff - least)
    return Split(first, for_first, *department("power.ask.split-second", staff - len(for_first)))


def _found(chooser: ClickInput) -> Move:
    facts, game, seat = chooser.facts, chooser.game, chooser.seat
    office = chooser.office(text("power.ask.found"), chooser.if_occupied, text("power.hint.found"))
    chooser.founded[office] = Unit(seat, 0)
    chooser.added[office] = 1
    extra = min(company.privilege(facts, game, seat, HUMAN_RESOURCES), game.supply - 1)
    extras = chooser.employees("power.ask.extras", range(extra + 1), chooser.if_full, chooser.added)
    room = range(facts.actions.most_staff - chooser.added[office] + 1)
    moved = chooser.employees("power.ask.move-in", room, chooser.if_no_employee, chooser.taken, towards=office)
    return Found(office, moved, extras)


def _relocate(chooser: ClickInput) -> Move:
    move = enter_trips(chooser, _MOST_TRIPS)
    assert move is not None
    return move


def _merge(chooser: ClickInput) -> Move:
    def if_no_department(office: int) -> Bar | None:
        if office in chooser.chosen:
            return chooser.bar("already-chosen")
        return chooser.if_not_own(office) or (chooser.bar("is-main") if chooser.game.units[office].main else None)

    departments = [office for office in chooser.facts.all_offices if if_no_department(office) is None]
    if len(departments) == 2:
        first, second = departments
        chooser.chosen += departments
    else:
        first = chooser.office(text("power.ask.merge-first"), if_no_department, text("power.hint.merge"))
        second = chooser.office(text("power.ask.merge-second"), if_no_department, text("power.hint.merge"))
    office = chooser.office(
        text("power.ask.merge-where"),
        lambda office: None if office in (first, second) else chooser.if_occupied(office),
        text("power.hint.merge-where"),
    )
    return Merge(first, second, office)


def _resign(chooser: ClickInput) -> Move:
    foreign = chooser.bar("not-own-head", name=chooser.name)
    heads = [
        Option(
            str(d),
            words.division(chooser.facts, d),
            place=places.head(d),
            bar=None if head == chooser.seat else foreign,
        )
        for d, head in enumerate(chooser.game.heads)
    ]
    division = int(chooser.pick(text("power.ask.resign"), heads, text("power.hint.resign")))
    asked = text("power.ask.resign-where", division=words.division(chooser.facts, division))
    return Resign(division, chooser.pick(asked, words.BOARD_OR_COUNSEL, text("power.hint.resign-where")) == "board")


def _use(chooser: ClickInput) -> Move:
    facts, game, seat = chooser.facts, chooser.game, chooser.seat
    obstacles = {DEVELOPMENT: legality.poach(facts, game, seat), LEGAL: legality.litigate(facts, game, seat)}
    cards = [
        Option(card, words.card(card), place=places.card(card), bar=bar_of(obstacle, chooser.rule))
        for card, obstacle in obstacles.items()
    ]
    card = chooser.pick(text("power.ask.use"), cards, text("power.hint.use"))
    too_soon = chooser.bar("full-amount", assumed=True)
    early = Option(DONE.id, text("power.answer.stop"), refusal=True, unlikely=True, bar=too_soon)

    def take(asked: str, first_bar: Callable[[int], Bar | None], amount: Callable[[int], int]) -> tuple[int, ...]:
        """Asks which employees a card takes. The first settles whose the others are."""
        first = int(chooser.pick(text(asked), chooser.office_options(first_bar), text("power.hint.one-employee")))
        chooser.taken[first] += 1
        owner = game.units[first].owner
        others = range(amount(owner) - 1, amount(owner))
        return first, *chooser.employees(
            asked, others, lambda office: chooser.if_no_employee(office, owner), chooser.taken, early=early
        )

    def if_no_victim(office: int) -> Bar | None:
        unit = game.units.get(office)
        return (
            chooser.bar("not-rival") if not unit or unit.owner == seat else chooser.if_no_employee(office, unit.owner)
        )

    if card == LEGAL:
        return Litigate(take("power.ask.fire", chooser.if_no_employee, lambda _: legality.litigated(facts, game, seat)))
    taken = take("power.ask.poach", if_no_victim, lambda victim: legality.poached(facts, game, seat, victim))
    counts = range(len(taken), len(taken) + 1)
    return Poach(taken, chooser.employees("power.ask.poach-into", counts, chooser.if_full, chooser.added))


_ENTRIES: dict[str, Callable[[ClickInput], Move]] = {
    "hire": _hire,
    "split": _split,
    "found": _found,
    "relocate": _relocate,
    "merge": _merge,
    "resign": _resign,
    "bribe": bribe_offer.enter_offer,
    "buy": buying.enter_purchase,
    "use": _use,
}
