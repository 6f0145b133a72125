"""Carries out a move and tells it."""

from plancia.engine.text import Text, text
from plancia.games.power import places, words
from plancia.games.power.facts import ACCOUNTING
from plancia.games.power.flow.move_steps import MoveSteps
from plancia.games.power.model import company, moves

_MENU: dict[type, str] = {
    moves.Hire: "hire",
    moves.Split: "split",
    moves.Found: "found",
    moves.Relocate: "relocate",
    moves.Merge: "merge",
    moves.Resign: "resign",
    moves.Bribe: "bribe",
    moves.BuyInfluence: "buy",
    moves.BuyMain: "buy",
    moves.BuyCounsel: "buy",
    moves.BuyShares: "buy",
    moves.Poach: "use",
    moves.Litigate: "use",
    moves.Pass: "pass",
}


def title_of(name: str, move: moves.Move) -> Text:
    return text("power.title", name=name, action=text(f"power.deed.{_MENU[type(move)]}"))


def rule_of(move: moves.Move) -> str:
    return "power.rule.turn" if isinstance(move, moves.Pass) else f"power.rule.{_MENU[type(move)]}"


def carry_out(steps: MoveSteps, seat: int, move: moves.Deed) -> None:
    facts, game, before = steps.facts, steps.game, steps.before
    move.apply(facts, game, seat)
    name, why = game.seats[seat].name, []
    match move:
        case moves.Relocate():
            for origin, office in move.trips:
                step = text("power.step.move", origin=words.office(facts, origin), office=words.office(facts, office))
                steps.pieces(step, [places.office(origin), places.office(office)])
        case moves.Merge():
            _tell_merger(steps, move)
        case moves.Resign():
            _tell_resignation(steps, seat, move)
        case moves.BuyCounsel():
            step = text("power.step.counsel", name=name, division=words.division(facts, move.division))
            steps.pieces(step, [places.counsel(move.division)])
        case moves.BuyShares():
            step, back = (text(f"power.{way}.certificate", name=name, n=move.shares) for way in ("step", "back"))
            steps.say(step, move=True, back=back, marks=[places.market(move.shares), places.certificates(seat)])
        case moves.Pass():
            steps.say(text("power.step.pass", name=name))
        case moves.Split():
            why = [text("power.why.split")]
        case moves.Poach():
            why = [text("power.why.poach")]
        case moves.Hire() if len(move.into) > facts.actions.hired:
            why = [text("power.why.extras", n=len(move.into) - facts.actions.hired)]
        case moves.Hire() if len(move.into) < facts.actions.hired:
            why = [text("power.why.short-hire")]
        case moves.Found() if move.extras:
            why = [text("power.why.extras", n=len(move.extras))]
    steps.offices(*why)
    if paid := before.seats[seat].cash - game.seats[seat].cash:
        discounted = isinstance(move, moves.BuyShares) and company.can_use(game, seat, ACCOUNTING)
        steps.payment(seat, None, paid, *[text("power.why.discount")] * discounted)
    steps.tracks()


def _tell_merger(steps: MoveSteps, move: moves.Merge) -> None:
    facts, was = steps.facts, steps.before.units
    origins = [office for office in (move.first, move.second) if office != move.office]
    where = words.office(facts, move.office)
    for origin in origins:
        step = text("power.step.move", origin=words.office(facts, origin), office=where)
        steps.pieces(step, [places.office(origin), places.office(move.office)])
    staff, kept = was[move.first].staff + was[move.second].staff, steps.game.units[move.office].staff
    step = text("power.step.remove", office=where, n=staff - kept)
    steps.pieces(step, [places.office(move.office)], text("power.why.merge", old=staff, new=kept), follows=True)


def _tell_resignation(steps: MoveSteps, seat: int, move: moves.Resign) -> None:
    facts, game = steps.facts, steps.game
    name, division = game.seats[seat].name, words.division(facts, move.division)
    key = "power.step.head-to-board" if move.to_board else "power.step.head-to-counsel"
    goal = places.BOARD if move.to_board else places.counsel(move.division)
    steps.pieces(text(key, name=name, division=division), [places.head(move.division), goal])
    own = company.units_of(steps.before, seat)
    closed = [office for office in facts.offices_of(move.division) if office in own and not own[office].main]
    for office in closed:
        key = "power.step.close-to-board" if move.to_board else "power.step.close"
        step = text(key, office=words.office(facts, office), name=name, n=own[office].staff)
        steps.pieces(step, [places.office(office)], follows=True)
    steps.offices(text("power.why.main-stays"), follows=True)
    if move.to_board:
        steps.pushed_out(1 + len(closed))
    card = facts.divisions[move.division]
    step = text("power.step.face-down", card=words.card(card))
    steps.pieces(step, [places.card(card)], text("power.why.face-down"), follows=True)
