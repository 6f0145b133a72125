"""The opening placements, and Phase I step by step (P1–P9)."""

from plancia.games.power.facts import CHAIRMAN, COMMUNICATIONS, INFLUENCE, MAIN_DEPARTMENTS, Facts
from plancia.games.power.model import company
from plancia.games.power.state import Card, PowerGame, Unit

Standing = tuple[int, int, int]
"""In a division: department heads, employees, and the highest office negated, so that more is always better."""


def opening_order(facts: Facts, game: PowerGame) -> list[int]:
    lap = game.clockwise_from(game.first)
    laps = (lap[::-1] if facts.opening.snake and number % 2 else lap for number in range(facts.opening.placements))
    return [seat for seats in laps for seat in seats]


def place_manager(facts: Facts, game: PowerGame, seat: int, office: int | None) -> None:
    """Places a manager in the opening: in an office with its employees, or else on the board."""
    if office is None:
        game.seats[seat].reserve -= 1
        company.join_board(facts, game, seat)
    else:
        company.open_unit(game, office, Unit(seat, min(facts.opening.staff, game.supply)))


def retire_chairman(game: PowerGame) -> None:
    if game.chairman is not None:
        game.seats[game.chairman].reserve += 1
        game.chairman = None


def chairman_unit(facts: Facts, game: PowerGame, seat: int) -> Unit:
    """Returns what the Chairman card would found for its holder."""
    bribed = game.cards[CHAIRMAN].bribed
    return Unit(seat, facts.chairman.bribed_staff if bribed else facts.chairman.staff, bribed)


def use_chairman_card(facts: Facts, game: PowerGame, seat: int, office: int) -> None:
    unit = chairman_unit(facts, game, seat)
    company.open_unit(game, office, unit)
    game.seats[seat].tracks[MAIN_DEPARTMENTS] += facts.chairman.bribed_points * unit.main


def elect(game: PowerGame) -> None:
    """Seats the new chairman, from the board or else the heads. Of equals it is the leftmost, which `max` takes."""
    if game.board:
        game.chairman = max(game.board, key=game.board.count)
        game.board.remove(game.chairman)
    elif heads := [head for head in game.heads if head is not None]:
        game.chairman = max(heads, key=heads.count)
        game.heads[game.heads.index(game.chairman)] = None


def standings(facts: Facts, game: PowerGame, division: int) -> dict[int, Standing]:
    found: dict[int, Standing] = {}
    for office in facts.offices_of(division):
        if (unit := game.units.get(office)) is not None:
            heads, staff, highest = found.get(unit.owner, (0, 0, -office))
            found[unit.owner] = (heads + 1 + unit.main, staff + unit.staff, highest)
    return found


def next_head(facts: Facts, game: PowerGame, division: int) -> int | None:
    ranks = standings(facts, game, division)
    eligible = [seat for seat in ranks if seat == game.heads[division] or game.seats[seat].reserve > 0]
    return max(eligible, key=ranks.__getitem__, default=None)


def ousted_by(game: PowerGame, division: int, winner: int | None) -> int | None:
    """Returns the seat whose head is replaced, and so goes to the board or to counsel."""
    return None if winner is None or winner == game.heads[division] else game.heads[division]


def appoint(facts: Facts, game: PowerGame, division: int, winner: int | None, ousted_to_board: bool) -> None:
    sitting, game.heads[division] = game.heads[division], winner
    if sitting == winner:
        return
    if winner is not None:
        game.seats[winner].reserve -= 1
    if sitting is None:
        return
    if winner is None:
        game.seats[sitting].reserve += 1
    elif ousted_to_board:
        company.join_board(facts, game, sitting)
    else:
        game.seats[sitting].counsels[division] += 1


def deal_privileges(facts: Facts, game: PowerGame) -> None:
    game.cards = {CHAIRMAN: Card(game.chairman)}
    for card, head in zip(facts.divisions, game.heads, strict=True):
        game.cards[card] = Card(head)
    if (first := game.cards[COMMUNICATIONS].holder) is not None:
        game.first = first


def award_influence(facts: Facts, game: PowerGame) -> None:
    if game.chairman is not None:
        game.seats[game.chairman].tracks[INFLUENCE] += facts.meeting.chairman_influence
    for member in game.board:
        game.seats[member].tracks[INFLUENCE] += facts.meeting.member_influence


def forecast(facts: Facts, game: PowerGame) -> tuple[int | None, list[int | None]]:
    """Returns who would take the chair and each division if the meeting were now, and no card were used in it."""
    trial = game.copy()
    retire_chairman(trial)
    elect(trial)
    for division in range(len(trial.heads)):
        appoint(facts, trial, division, next_head(facts, trial, division), ousted_to_board=False)
    return trial.chairman, trial.heads
