"""Land battles."""

from plancia.engine.questions import Option
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa.asking import Desk
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat, half
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import army, dice, sides
from plancia.games.europa.war.record import Battle, Exchange, Force, Kind, Volley

RULE = "land-battles"


def queue(desk: Desk, foe: Force, *, just_arrived: bool = False) -> None:
    """Each bot's capacity is brought up to date first. A foe of no known size is counted."""
    if not just_arrived:
        desk.table.then(army.update_capacity, desk.bot.id)
    if foe.kind == "bot" and foe.seat is not None:
        desk.table.then(army.update_capacity, foe.seat)
    desk.table.then(fight, desk.bot.id, foe.kind, foe.seat, 0 if foe.kind == "bot" else foe.start)


def ask_encounter(desk: Desk, question: Text) -> Force | None:
    """Whom the Army meets, if anybody. Where only one force is possible, its size says both."""
    foes = sides.possible_foes(desk.game, desk.bot, at_sea=False)
    if len(foes) != 1 or foes[0].kind == "bot":
        return sides.ask_foe(desk, question, at_sea=False, certain=False)
    foe = foes[0]
    hint = text("europa.hint.units-met", side=sides.name(desk.game, foe))
    units = desk.count(text("europa.ask.units-met"), _most_units(desk, foe), hint)
    return Force(foe.kind, foe.seat, units, units) if units else None


def _most_units(desk: Desk, foe: Force) -> int:
    return desk.bot.rebels if foe.kind == "rebels" and desk.bot.rebels else sides.MOST_UNITS


@procedure("meet-on-land")
def meet(table: EuropaTable, game: EuropaGame, seat: int, certain: bool, units: int = 0) -> None:
    """After the Army has arrived somewhere: finds out whom it meets, if anybody."""
    desk, question = Desk(table, game, seat, RULE), text("europa.ask.foe")
    foe = sides.ask_foe(desk, question, at_sea=False, certain=True) if certain else ask_encounter(desk, question)
    if foe:
        queue(desk, Force(foe.kind, foe.seat, units or foe.start), just_arrived=True)


@procedure("fight-rebels")
def fight_rebels(table: EuropaTable, game: EuropaGame, seat: int, units: int) -> None:
    queue(Desk(table, game, seat, RULE), Force("rebels", start=units))


@procedure("meet-invasion")
def meet_invasion(table: EuropaTable, game: EuropaGame, seat: int, units: int) -> None:
    desk = Desk(table, game, seat, army.RULE)
    army.send(
        desk, desk.say("europa.step.army-to-invasion"), text("europa.why.army-to-invasion"), name=army.ask_area(desk)
    )
    queue(desk, Force("npr", start=units), just_arrived=True)


@procedure("land-battle")
def fight(table: EuropaTable, game: EuropaGame, seat: int, kind: Kind, foe_seat: int | None, units: int) -> None:
    desk = Desk(table, game, seat, RULE)
    foe = Force(kind, foe_seat, units, units)
    if not units:
        foe = sides.sized(desk, foe, at_sea=False, most=_most_units(desk, foe))
    desk, ally, foe = sides.line_up(desk, foe, at_sea=False)
    ours = [sides.army_of(desk.bot), *([sides.sized(desk, ally, at_sea=False)] if ally else [])]
    index = sides.open_battle(desk, Battle(False, ours, foe))
    table.then(one_roll if kind in ("npr", "rebels") else battle_round, index)


def _standing(forces: list[Force]) -> int:
    return sum(force.left for force in forces)


def _share(desk: Desk, forces: list[Force], hits: int) -> list[int]:
    """Each force's losses. Assumed: allies take them in turn, the larger force first."""
    hits = min(hits, _standing(forces))
    if len(forces) == 1:
        return [hits]
    bot, ally = forces
    least, most = max(0, hits - ally.left), min(hits, bot.left)
    in_turn = half(hits) if bot.left >= ally.left else hits // 2
    question = desk.say("europa.ask.share", hits=hits)
    taken = desk.count(question, most, least=least, known=in_turn, why=text("europa.why.share"))
    return [taken, hits - taken]


def _lose(mat: Mat, force: Force, count: int, why: Text) -> None:
    count = min(count, force.left)
    force.left -= count
    if force.kind == "bot" and force.seat is not None:
        mat.of(mat.game.seats[force.seat]).lose_units(count, why)
    elif count:
        step = text("europa.step.foe-loses", side=sides.name(mat.game, force), n=count)
        mat.on_map(step, why, marks=("rebels",) if force.kind == "rebels" else ())
        if force.kind == "rebels":
            mat.bot.rebels = max(0, mat.bot.rebels - count)


def _finish(desk: Desk, battle: Battle, why: Text) -> None:
    beaten = {"won": [battle.foe], "lost": battle.ours}.get(battle.result, [*battle.ours, battle.foe])
    for force in (*battle.ours, battle.foe):
        if force.kind == "bot" and force.seat is not None and (force in beaten or not force.left):
            desk.of(desk.game.seats[force.seat]).withdraw_army(text("europa.why.beaten"))
    sides.announce(desk, battle, why)


@procedure("one-roll-battle")
def one_roll(table: EuropaTable, game: EuropaGame, index: int) -> None:
    """Against rebels or an NPR: a die for each of their units, and that is all."""
    battle = game.battles[index]
    desk, foe = sides.desk_of(table, game, battle, RULE), battle.foe
    question, hint = text("europa.ask.losses", n=foe.left), text("europa.hint.losses")
    volley = dice.roll(desk, "infantry", foe.left, dice.LOSSES, _standing(battle.ours), question, hint)
    losses = _share(desk, battle.ours, volley.hits)

    battle.rounds.append(Exchange(None, volley))
    for force, count in zip(battle.ours, losses, strict=True):
        _lose(desk, force, count, dice.account(volley, "infantry"))
    battle.result = "won" if _standing(battle.ours) else "lost"
    if battle.result == "won":
        _lose(desk, foe, foe.left, text("europa.why.army-survives"))
    elif foe.kind == "rebels":
        _lose(desk, foe, half(battle.ours[0].start), text("europa.why.rebels-bleed"))
    elif game.rulings.winning_npr_units == "removed":
        _lose(desk, foe, foe.left, text("europa.why.npr-disbands"))
    _finish(desk, battle, text("europa.why.army-survives" if battle.result == "won" else "europa.why.army-destroyed"))


def _volley(desk: Desk, forces: list[Force], against: int) -> Volley:
    """A side's hits. A person on it is its main defender, and rolls by the main rules."""
    game = desk.game
    person = next((force for force in forces if force.kind == "person" and force.left), None)
    bots = sorted((f for f in forces if f.kind == "bot"), key=lambda force: -force.start)
    if person or not bots:
        side = sides.name(game, person or forces[0])
        hits = dice.ask_hits(desk, text("europa.ask.person-hits", side=side), against, text("europa.hint.person-hits"))
        return Volley(hits)
    realms = [game.seats[force.seat] for force in bots if force.seat is not None]
    extra = max(desk.facts.ideas.military_extra_land_dice[realm.idea_tier("military")] for realm in realms)
    count = desk.facts.dice.land_dice_against_player + extra
    roller = Desk(desk.table, game, realms[0].id, RULE)
    question, hint = roller.say("europa.ask.hits", n=count), text("europa.hint.hits")
    return dice.roll(roller, "infantry", count, dice.HITS, min(against, _standing(forces)), question, hint)


@procedure("battle-round")
def battle_round(table: EuropaTable, game: EuropaGame, index: int) -> None:
    """Against a PR: both sides roll at once, until one is gone. A bot never retreats."""
    battle = game.battles[index]
    desk, foe = sides.desk_of(table, game, battle, RULE), battle.foe
    if not (foe.left and _standing(battle.ours)):
        battle.result = "won" if _standing(battle.ours) else "lost" if foe.left else "drawn"
        _finish(desk, battle, text("europa.why.last-standing"))
        return
    if foe.kind == "person" and battle.rounds:
        options = [Option("on", text("europa.a.fight-on"), main=True), Option("retreat", text("europa.a.retreat"))]
        if desk.pick(text("europa.ask.retreat", side=sides.name(game, foe)), options) == "retreat":
            battle.result = "won"
            _finish(desk, battle, text("europa.why.retreated"))
            return
    ours, theirs = _volley(desk, battle.ours, foe.left), _volley(desk, [foe], _standing(battle.ours))
    losses = _share(desk, battle.ours, theirs.hits)

    battle.rounds.append(Exchange(ours, theirs))
    number = len(battle.rounds)
    accounts = [dice.account(volley, "infantry") for volley in (ours, theirs) if volley.dice]
    desk.note(text("europa.step.battle-round", number=number, ours=ours.hits, theirs=theirs.hits), *accounts)
    why = text("europa.why.battle-round", number=number)
    _lose(desk, foe, ours.hits, why)
    if foe.kind == "person" and (wounds := ours.faces.count("double") // 2):
        desk.on_map(text("europa.step.wounds", side=sides.name(game, foe), n=wounds), text("europa.why.wounds"))
    for force, count in zip(battle.ours, losses, strict=True):
        _lose(desk, force, count, why)
    table.then(battle_round, index)
