"""Replacing an eliminated bot with another realm."""

import msgspec

from plancia.engine.questions import Amount, Name, Option, tidy_name
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import deck, selection, words
from plancia.games.europa.asking import Desk
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import manpower_due
from plancia.games.europa.state import BONDS, EuropaGame, Realm
from plancia.games.europa.war import occupation, treaty

RULE = "replacement"
OTHER = "other"
UNITS = 3
MOST_SHIPS = 15
COLUMN = 8


@procedure("replacement-tool")
def replacement_tool(table: EuropaTable, game: EuropaGame) -> None:
    bot = selection.which_bot(table, game, text(words.rule(RULE)))
    _replace(Desk(table, game, bot.id, RULE))


@procedure("check-eliminated")
def check_eliminated(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    desk = Desk(table, game, seat, RULE)
    if not desk.bot.towns and desk.yes_no(desk.say("europa.ask.eliminated"), text("europa.hint.eliminated")):
        _replace(desk)


def _ask_realm(desk: Desk) -> tuple[str, str]:
    """A known realm's key, or else a name."""
    seated = {realm.key for realm in desk.game.seats}
    keys = [key for key in desk.facts.realms if key not in seated]
    options = [
        Option(key, text(f"europa.realm.{key}"), f"realm:{key}", group=str(i // COLUMN)) for i, key in enumerate(keys)
    ]
    options.append(Option(OTHER, text("europa.a.other-realm")))
    key = desk.pick(text("europa.ask.successor"), options, text("europa.hint.successor"))
    if key != OTHER:
        return key, ""
    name = tidy_name(desk.table.ask(Name(text=text("europa.ask.name.realm"), topic=desk.topic)))
    return ("", name) if name else (desk.bot.key, desk.bot.name)


def _replace(desk: Desk) -> None:
    table, game, old, facts = desk.table, desk.game, desk.bot, desk.facts
    key, name = _ask_realm(desk)
    start, pieces = facts.realms.get(key), facts.pieces
    amounts = (
        Amount(words.figure("large"), 0, pieces.large_towns, start.large if start else 0, "large-town"),
        Amount(
            words.figure("small"), 0, pieces.small_towns_with_income_tile, start.small if start else 0, "small-town"
        ),
        Amount(words.figure("ships"), 0, MOST_SHIPS, 0, "ship"),
    )
    large, small, ships = desk.numbers(text("europa.ask.successor-towns"), amounts, text("europa.hint.successor-towns"))

    eliminated, enemies = text("europa.why.eliminated"), []
    for war in old.wars:
        if enemy := occupation.enemy_bot(game, war):
            occupation.release(desk, war, occupation.taken(war), eliminated)
            enemies.append(desk.of(enemy))
    desk.on_map(desk.say("europa.step.clear-tokens"), eliminated)
    for kind in BONDS:
        for bond in list(getattr(old, kind)):
            desk.unbind(kind, bond)
    if game.emperor == old.id:
        game.emperor, game.defending_hre = None, False
    treaty.demobilise(enemies)
    game.curia.unseat(old.id)
    if game.curia.excommunicated == old.id:
        game.curia.excommunicated = None
    fresh = Realm(old.id, old.colour, True, key, name, level=old.level, deck=deck.fresh_deck(facts, []))
    new = game.seats[old.id] = msgspec.structs.replace(
        fresh,
        **{
            part: getattr(old, part)
            for part in ("prestige", "ideas", "quest", "milestones", "event_taken", "last_turn_taken")
        },
        religion=start.religion if start else old.religion,
        hre_member=bool(start and start.hre_member),
        chart=key if key in facts.charts else "",
        power=facts.power.start,
        army=UNITS,
        large=large,
        small=small,
        ships=ships,
    )
    new.manpower = manpower_due(facts, game, new)
    game.walk = None
    mat = desk.of(new)
    placed = mat.say("europa.step.successor", units=UNITS, power=new.power)
    mat.on_map(placed, text("europa.why.successor"), marks=("army", "large", "small", "power"))
    for item in ("own", "generic", "keep"):
        mat.tell(text(f"europa.step.events.{item}"), text(f"europa.why.events.{item}"))
    table.then(deck.build_deck, new.id)
