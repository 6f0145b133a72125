"""Presents the game to the engine."""

from collections.abc import Sequence

from plancia.engine.agenda import Call
from plancia.engine.position import Interrupt
from plancia.engine.rules import Editor, Errand, Figure, Result, Rules, SeatInfo, Standing, Status, procedures_of
from plancia.engine.seats import seat_letters
from plancia.engine.text import Text, text
from plancia.games.river import (
    build,
    corrections,
    deliver,
    ending,
    eras,
    masteries,
    people,
    places,
    row,
    sail,
    scoring,
    setup,
    standings,
    takeover,
    turns,
    validation,
    words,
)
from plancia.games.river.facts import CLAN_COLOURS, REGIONS, Facts, load_facts
from plancia.games.river.state import RiverGame, Seat


class RiverRules(Rules[Facts, RiverGame]):
    id = "river"
    facts_type = Facts
    state_type = RiverGame
    procedures = procedures_of(setup, turns, build, sail, deliver, masteries, row, eras, people, ending, takeover)
    opening = setup.set_up.id
    bots_alone = setup.SEATS

    def load_facts(self) -> Facts:
        return load_facts()

    def bot_game(self, facts: Facts, bots: int) -> RiverGame:
        clans = list(CLAN_COLOURS)
        return setup.new_game([setup.Player(setup.bot_name(i + 1, bots), clans[i], bot=True) for i in range(bots)])

    def rematch_of(self, facts: Facts, opening: RiverGame, end: RiverGame) -> RiverGame:
        tracked = any(person.tracked for person in opening.people)
        return setup.new_game([setup.Player(s.name, s.clan, s.bot, s.unnamed, tracked) for s in end.seats], end.options)

    def validate(self, facts: Facts, state: RiverGame) -> None:
        validation.validate(facts, state)

    def validate_agenda(self, facts: Facts, state: RiverGame, calls: Sequence[Call]) -> None:
        validation.validate_agenda(facts, state, calls)

    def status(self, facts: Facts, state: RiverGame) -> Status:
        letters = seat_letters([seat.name for seat in state.seats])
        seats = tuple(_seat_info(facts, state, seat, letters[seat.id]) for seat in state.seats)
        if state.phase == "setup":
            return Status(setup.SETUP, text("river.doing.setup"), seats)
        if state.phase == "over":
            return Status(text("river.game-over"), ending.verdict(facts, state), seats)
        if state.phase == "scoring" or state.played_out:
            return Status(words.when(state), ending.TITLE, seats)
        active = state.seats[state.active]
        doing = words.turn_of(active)
        if state.ended_by is not None:
            doing = words.about(active, text("river.doing.last-turn", name=active.name))
        return Status(words.when(state), doing, seats, active.id, _coming(state))

    def figures(self, facts: Facts, state: RiverGame) -> list[Figure]:
        return [figure for seat in state.seats if seat.bot or seat.tracked for figure in _figures(state, seat)]

    def standings(self, facts: Facts, state: RiverGame) -> list[Standing]:
        return [standings.standing(facts, state, seat) for seat in state.seats]

    def editors(self, facts: Facts, state: RiverGame) -> dict[str, Editor[Facts]]:
        return corrections.editors(facts, state)

    def errands(self, facts: Facts, state: RiverGame) -> list[Errand]:
        if state.phase != "play" or not state.people:
            return takeover.errands(state)
        # A claim follows the action, so it stays on offer until the next turn is under way.
        claimants = [state.previous] if state.stage == "waiting" else []
        if not state.played_out:
            claimants.append(state.active)
        claims = [
            Errand(
                words.mastery(mastery),
                Interrupt(people.claim_mastery.id, (person.id, mastery)),
                words.about(person, text("river.claims", name=person.name)),
            )
            for person in state.people
            if person.id in claimants and not person.is_fully_known
            for mastery in masteries.claimable(facts, state, person)
            if mastery not in masteries.BY_BUILDINGS
        ]
        return [*claims, Errand(text("river.add-missed"), Interrupt(people.missed_move.id)), *takeover.errands(state)]

    def results(self, facts: Facts, state: RiverGame) -> list[Result]:
        winners = scoring.winners(facts, state)
        results = []
        for seat in state.seats:
            score = scoring.score(facts, state, seat)
            breakdown = {
                "play": score.play,
                "regions": score.regions,
                "customers": score.customers,
                "goods": score.goods,
                "score": score.total,
                "built": seat.built,
                "deliveries": len(seat.customers),
                "goods_held": sum(seat.goods.values()) + seat.leftovers.get("goods", 0),
            }
            results.append(Result(seat.name, score.total, seat in winners, breakdown))
        return results


def _seat_info(facts: Facts, game: RiverGame, seat: Seat, letter: str) -> SeatInfo:
    score = scoring.score(facts, game, seat).total if game.phase == "over" else seat.vp if seat.has_figures else None
    letter = "" if seat.unnamed else letter  # "You" and "Tu" each have their own initial
    return SeatInfo(words.name(seat), letter, CLAN_COLOURS[seat.clan], seat.bot, score, seat.unnamed)


def _coming(game: RiverGame) -> Text:
    if game.stage == "build":
        return text("river.then.sail")
    if game.stage == "deliver":
        return text("river.then.close")
    following = game.seat_after(game.active)
    return ending.TITLE if game.overdue is True or following.id == game.ended_by else words.turn_of(following)


def _figures(game: RiverGame, owner: Seat) -> list[Figure]:
    seat = owner.id

    def counter(place: str, label: Text, value: int, short: Text | None = None) -> Figure:
        # A person's steps say themselves what to give back after an undo.
        return Figure(place, seat, label, value, marker=owner.bot, own_board=owner.bot, short_label=short)

    def influence(region: int) -> Figure:
        label, short = (text(key, region=region) for key in ("river.figure.influence", "river.figure.influence-short"))
        return counter(places.influence(seat, region), label, owner.influence[region], short)

    claimed = sum(seat in claimants for claimants in game.masteries.values())
    goods = game.options.goods_order if owner.bot else ()
    return [
        counter(places.vp(seat), text("river.figure.vp"), owner.vp, text("river.figure.vp-short")),
        *(counter(places.good(seat, good), text(f"river.good.{good}"), owner.goods[good]) for good in goods),
        *map(influence, REGIONS),
        Figure(f"buildings:{seat}", seat, text("river.figure.buildings"), len(game.owned(owner)), marker=False),
        Figure(places.customers(seat), seat, text("river.figure.customers"), len(owner.customers), marker=False),
        Figure(f"masteries:{seat}", seat, text("river.figure.masteries"), claimed, marker=False),
    ]


RULES = RiverRules()
