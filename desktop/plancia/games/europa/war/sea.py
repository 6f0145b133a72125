"""Naval battles. A bot has one Ship in a sea, and loses it with the battle."""

from dataclasses import dataclass

from plancia.engine.questions import Amount
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa.asking import Desk
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import dice, sides
from plancia.games.europa.war.record import Battle, Exchange, Force, Kind, Volley

RULE = "naval-battles"
MOST_SHIPS = 20
MOST_PORTS = 9
SHIPS_FOR_A_PLAYER_ALLY = 3
NPR_HITS_TO_SINK = 2


@procedure("fight-at-sea")
def fight_at_sea(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    desk = Desk(table, game, seat, RULE)
    if foe := sides.ask_foe(desk, text("europa.ask.foe"), at_sea=True, certain=True):
        table.then(fight, seat, foe.kind, foe.seat)


@dataclass(frozen=True)
class _Waters:
    neighbours: int
    ports: int


def _ask_waters(desk: Desk, *, ships_count: bool) -> _Waters:
    ports = text("europa.amount.ports")
    if not ships_count or desk.bot.ships < 2:
        return _Waters(0, desk.count(desk.say("europa.ask.ports"), MOST_PORTS))
    amounts = (
        Amount(text("europa.amount.neighbouring-ships"), 0, desk.bot.ships - 1, picture="ship"),
        Amount(ports, 0, MOST_PORTS, picture="port"),
    )
    return _Waters(*desk.numbers(desk.say("europa.ask.waters"), amounts))


@procedure("naval-battle")
def fight(table: EuropaTable, game: EuropaGame, seat: int, kind: Kind, foe_seat: int | None) -> None:
    desk = Desk(table, game, seat, RULE)
    foe = sides.sized(desk, Force(kind, foe_seat), at_sea=True, most=MOST_SHIPS)
    desk, ally, foe = sides.line_up(desk, foe, at_sea=True)
    ours, escort, leader = [sides.force_of(desk.bot, 1)], 0, desk
    if ally:
        ours.append(sides.sized(desk, ally, at_sea=True, most=MOST_SHIPS))
        escort = ours[1].start if ally.kind == "npr" else SHIPS_FOR_A_PLAYER_ALLY
        if ally.kind == "bot" and ally.seat is not None and game.seats[ally.seat].army > desk.bot.army:
            leader = Desk(table, game, ally.seat, RULE)
    if ally and ally.kind == "person":
        table.then(person_leads, sides.open_battle(desk, Battle(True, ours, foe)))
        return
    own = other = _Waters(0, 0)
    if kind != "npr" or foe.left - escort // 2 >= NPR_HITS_TO_SINK:
        own = _ask_waters(leader, ships_count=kind != "npr")
    if kind == "bot" and foe.seat is not None:
        other = _ask_waters(Desk(table, game, foe.seat, RULE), ships_count=True)
    automatic = own.ports // 2 + escort // 2
    in_doubt = kind == "person" and automatic < foe.left
    admiral = in_doubt and desk.yes_no(text("europa.ask.admiral", side=sides.name(game, foe)))

    index = sides.open_battle(desk, Battle(True, ours, foe))
    if kind == "npr":
        table.then(against_npr, index, own.ports, escort // 2)
    else:
        fire = (own.neighbours - admiral, automatic, other.neighbours, other.ports // 2)
        table.then(broadsides, index, leader.bot.id, *fire, admiral)


def _finish(desk: Desk, battle: Battle, won: bool, why: Text, *, captured: bool = False) -> None:
    battle.result = "won" if won else "lost"
    for force in [battle.foe] if won else battle.ours:
        if force.kind == "bot" and force.seat is not None:
            key = "europa.step.ship-captured" if captured else "europa.step.ship-sunk"
            desk.of(desk.game.seats[force.seat]).remove("ships", 1, key, why)
            force.left = 0
    sides.announce(desk, battle, why)


def _sink(desk: Desk, foe: Force, count: int, why: Text) -> None:
    if count := min(count, foe.left):
        foe.left -= count
        desk.on_map(text("europa.step.ships-lost", side=sides.name(desk.game, foe), n=count), why)


@procedure("naval-against-npr")
def against_npr(table: EuropaTable, game: EuropaGame, index: int, ports: int, escort_hits: int) -> None:
    battle = game.battles[index]
    desk, foe, needed = sides.desk_of(table, game, battle, RULE), battle.foe, NPR_HITS_TO_SINK + ports
    count = max(0, foe.left - escort_hits)
    volley = Volley(0, count)
    if count >= needed:  # with fewer dice the bot cannot lose
        question, hint = text("europa.ask.artillery", n=count), text("europa.hint.npr-artillery", needed=needed)
        volley = dice.roll(desk, "artillery", count, dice.BROADSIDES, needed, question, hint)
    battle.rounds.append(Exchange(Volley(escort_hits, automatic=escort_hits) if escort_hits else None, volley))
    won = volley.hits < needed
    why = text(
        "europa.why.npr-artillery" if count >= needed else "europa.why.npr-too-few", hits=volley.hits, needed=needed
    )
    _sink(desk, foe, foe.left if won else escort_hits, why)
    _finish(desk, battle, won, why)


def _fire(desk: Desk, bonus_dice: int, automatic: int, most: int) -> Volley:
    ideas = desk.facts.ideas.diplomatic_extra_naval_dice[desk.bot.idea_tier("diplomatic")]
    count = desk.facts.dice.naval_dice_against_player + ideas + bonus_dice
    question, hint = (
        desk.say("europa.ask.bot-artillery", n=count),
        text("europa.hint.bot-artillery", automatic=automatic),
    )
    volley = dice.roll(desk, "artillery", count, dice.BROADSIDES, max(0, most - automatic), question, hint)
    return Volley(volley.hits + automatic, count, volley.faces, automatic)


@procedure("broadsides")
def broadsides(
    table: EuropaTable,
    game: EuropaGame,
    index: int,
    leader: int,
    own_dice: int,
    own_hits: int,
    foe_dice: int,
    foe_hits: int,
    admiral: bool,
) -> None:
    """Against a person only the bot rolls, once. Two bots both roll, again on a tie."""
    battle = game.battles[index]
    desk, foe = sides.desk_of(table, game, battle, RULE), battle.foe
    duel = foe.kind == "bot" and foe.seat is not None
    ours = _fire(Desk(table, game, leader, RULE), own_dice, own_hits, 2 * MOST_SHIPS if duel else foe.left)
    theirs = _fire(Desk(table, game, foe.seat or 0, RULE), foe_dice, foe_hits, 2 * MOST_SHIPS) if duel else None

    battle.rounds.append(Exchange(ours, theirs))
    accounts = [dice.account(ours, "artillery"), text("europa.why.automatic-hits", n=own_hits)]
    if theirs is None:
        desk.note(text("europa.step.broadside", n=ours.hits), *accounts)
        _sink(desk, foe, ours.hits, text("europa.why.ship-types"))
        _finish(desk, battle, not foe.left, text("europa.why.all-or-nothing"), captured=admiral)
        return
    step = text("europa.step.battle-round", number=len(battle.rounds), ours=ours.hits, theirs=theirs.hits)
    desk.note(step, accounts[0], dice.account(theirs, "artillery"))
    if ours.hits == theirs.hits:
        table.then(broadsides, index, leader, own_dice, own_hits, foe_dice, foe_hits, admiral)
    else:
        _finish(desk, battle, ours.hits > theirs.hits, text("europa.why.most-hits"))


@procedure("person-leads-at-sea")
def person_leads(table: EuropaTable, game: EuropaGame, index: int) -> None:
    battle = game.battles[index]
    desk, person = sides.desk_of(table, game, battle, RULE), sides.name(game, battle.ours[1])
    hint = text("europa.hint.person-leads", side=person, ships=SHIPS_FOR_A_PLAYER_ALLY)
    won = desk.yes_no(text("europa.ask.side-won"), hint)
    _finish(desk, battle, won, hint)
