"""One true line on what a choice does. It is read off the public board, so it has no secret to give away."""

from plancia.engine.text import Text, text
from plancia.games.power import words
from plancia.games.power.facts import CORRUPTION, TRACKS, Facts
from plancia.games.power.model import company, meeting, secrets, victory
from plancia.games.power.model.moves import (
    Bribe,
    BuyCounsel,
    BuyInfluence,
    BuyMain,
    BuyShares,
    Deed,
    Found,
    Hire,
    Litigate,
    Merge,
    Move,
    Pass,
    Poach,
    Relocate,
    Resign,
    Split,
)
from plancia.games.power.state import PowerGame


def for_action(facts: Facts, view: PowerGame, seat: int, move: Move) -> Text:
    before, after = _public(view)
    if isinstance(move, Bribe):
        after.seats[seat].tracks[CORRUPTION] += 1
        return _point(facts, before, after, seat) or for_offer(view, move.card, first=True)
    move.apply(facts, after, seat)
    change = _point(facts, before, after, seat) or _track(facts, before, after, seat)
    if isinstance(move, Resign | BuyCounsel):
        return (
            change or _counsel(before, after, seat) or _chair(facts, before, after, seat) or _plain(after, seat, move)
        )
    return change or _divisions(facts, before, after, seat) or _plain(after, seat, move)


def for_offer(view: PowerGame, card: str, *, first: bool) -> Text:
    if first:
        key = "motive.offer.face-down" if view.cards[card].face_down else "motive.offer.first"
        return text(key, card=words.card(card))
    return text("motive.offer.again" if card == view.offers[-1].card else "motive.offer.other", card=words.card(card))


def for_answer(facts: Facts, view: PowerGame, seat: int, card: str, accepted: bool) -> Text:
    if not accepted:
        return text("motive.answer.keeps", card=words.card(card))
    before, after = _public(view)
    after.seats[seat].tracks[CORRUPTION] += 1
    return _point(facts, before, after, seat) or text("motive.answer.corruption")


def for_penalty(facts: Facts, view: PowerGame, office: int) -> Text:
    before, after = _public(view)
    company.fire(after, [office])
    owner, division = before.units[office].owner, office // facts.offices
    name = before.seats[owner].name
    if meeting.forecast(facts, before)[1][division] == owner != meeting.forecast(facts, after)[1][division]:
        return text("motive.penalty.division", name=name, division=words.division(facts, division))
    if office not in after.units:
        return text("motive.penalty.closes", name=name)
    return text("motive.penalty.weakens", name=name, division=words.division(facts, division))


def for_placement(facts: Facts, view: PowerGame, seat: int, office: int | None) -> Text:
    before, after = _public(view)
    meeting.place_manager(facts, after, seat, office)
    if office is None:
        return _chair(facts, before, after, seat) or text("motive.board")
    return _divisions(facts, before, after, seat) or _foothold(facts, office)


def for_chairman_card(facts: Facts, view: PowerGame, seat: int, office: int | None) -> Text:
    if office is None:
        return text("motive.keeps-managers")
    before, after = _public(view)
    meeting.use_chairman_card(facts, after, seat, office)
    return _point(facts, before, after, seat) or _divisions(facts, before, after, seat) or _foothold(facts, office)


def for_ousted(facts: Facts, view: PowerGame, seat: int, division: int, to_board: bool) -> Text:
    if to_board:
        return text("motive.board")
    before, after = _public(view)
    after.seats[seat].counsels[division] += 1
    return _point(facts, before, after, seat) or _counsel(before, after, seat) or _counsels(after, seat)


def _public(view: PowerGame) -> tuple[PowerGame, PowerGame]:
    """Returns the board as the whole table sees it, and a copy to try the choice on."""
    public = secrets.view(view, None)
    return public, public.copy()


def _point(facts: Facts, before: PowerGame, after: PowerGame, seat: int) -> Text | None:
    was, now = before.seats[seat], after.seats[seat]
    for track in victory.green_tracks(facts, now):
        if track not in victory.green_tracks(facts, was):
            return text("motive.green", track=words.competence(TRACKS[track]))
    if victory.has_counsel_point(facts, now) and not victory.has_counsel_point(facts, was):
        return text("motive.counsel.point")
    return None


def _track(facts: Facts, before: PowerGame, after: PowerGame, seat: int) -> Text | None:
    for name, was, now, green in zip(
        TRACKS, before.seats[seat].tracks, after.seats[seat].tracks, facts.victory.green, strict=True
    ):
        if now > was:
            if now < green:
                return text("motive.track.nearer", track=words.competence(name), n=green - now)
            return text("motive.track.further", track=words.competence(name), level=now)
    return None


def _counsel(before: PowerGame, after: PowerGame, seat: int) -> Text | None:
    count = victory.counselled_divisions(after.seats[seat])
    return text("motive.counsel.spread", n=count) if count > victory.counselled_divisions(before.seats[seat]) else None


def _counsels(game: PowerGame, seat: int) -> Text:
    return text("motive.counsel.more", n=sum(game.seats[seat].counsels))


def _chair(facts: Facts, before: PowerGame, after: PowerGame, seat: int) -> Text | None:
    gained = meeting.forecast(facts, before)[0] != seat == meeting.forecast(facts, after)[0]
    return text("motive.chair") if gained else None


def _divisions(facts: Facts, before: PowerGame, after: PowerGame, seat: int) -> Text | None:
    heads = zip(meeting.forecast(facts, before)[1], meeting.forecast(facts, after)[1], strict=True)
    won: list[int | str | Text] = [words.division(facts, d) for d, (was, now) in enumerate(heads) if was != seat == now]
    return text("motive.divisions", divisions=won) if won else None


def _foothold(facts: Facts, office: int) -> Text:
    return text("motive.foothold", division=words.division(facts, office // facts.offices))


def _plain(after: PowerGame, seat: int, move: Deed) -> Text:
    """Returns the reason for a move that wins nothing by itself."""
    match move:
        case Hire() | Poach():
            return text("motive.staff", n=company.staff_of(after, seat))
        case Found() | Split():
            departments = sum(not unit.main for unit in company.units_of(after, seat).values())
            return text("motive.departments", n=departments)
        case Relocate():
            return text("motive.regroups")
        case Resign(to_board=True):
            return text("motive.members", n=after.board.count(seat))
        case Resign() | BuyCounsel():
            return _counsels(after, seat)
        case Pass():
            return text("motive.pass")
        case Merge() | BuyInfluence() | BuyMain() | BuyShares() | Litigate():
            raise AssertionError(f"{move} always moves a track")
