"""Finds out who fights on each side of a battle. Without a map it asks, where the mats let somebody join."""

from functools import partial

from msgspec.structs import replace

from plancia.engine.forms import NONE
from plancia.engine.questions import Option
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.map.warfare import battles
from plancia.games.europa.prompts import FROM_MAP, Prompter, choices
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.war import sides
from plancia.games.europa.war.battle import NPR_HITS_TO_SINK, Battle, Force, Side


def battle_on_map(prompter: Prompter, foe: Force, place: str, cause: battles.Cause, *, at_sea: bool) -> Battle | None:
    """Returns the battle in a place, with every force counted as the player can overrule; None without a map."""
    query = partial(battles.line_up, place=place, at_sea=at_sea, cause=cause, foe=foe)
    if not place or (found := prompter.find(query)) is None:
        return None
    beside, theirs = (
        [_counted(prompter, force, at_sea=at_sea) for force in side]
        for side in (found.value.beside, found.value.theirs)
    )
    ours = [sides.sized(prompter, sides.force_of(prompter.bot), at_sea=at_sea), *beside]
    return Battle(at_sea, ours, theirs[0], foe_allies=theirs[1:], place=place)


def _counted(prompter: Prompter, force: Force, *, at_sea: bool) -> Force:
    if force.kind == "bot" or not force.start:
        return sides.sized(prompter, force, at_sea=at_sea)
    side = sides.titles(prompter.game, [force]) if force.realms[1:] else sides.name(prompter.game, force)
    question = text("europa.ask.ships" if at_sea else "europa.ask.units", side=side)
    why = text(f"europa.hint.{'ships' if at_sea else 'units'}.npr") if force.kind == "npr" else FROM_MAP
    if force.kind == "npr" and prompter.game.phase == "peace":
        why = text("peace.why.invaders")
    most = max(force.start, sides.MOST_SHIPS if at_sea else sides.MOST_UNITS)
    count = prompter.count(question, most, least=1, known=force.start, why=why, last=force.start)
    return replace(force, start=count, left=count)


def ask_battle(prompter: Prompter, foe: Force, *, at_sea: bool) -> Battle:
    """Returns the battle between `prompter`'s bot and `foe`, with every force counted. It changes no state."""
    ours, theirs = [sides.sized(prompter, sides.force_of(prompter.bot), at_sea=at_sea)], [foe]
    if at_sea and not prompter.table.physical_boards and _is_won_alone(prompter.game, ours, theirs):
        return Battle(at_sea, ours, foe)
    for side, other in ((ours, theirs), (theirs, ours)):
        while ally := _ask_ally(prompter, side, other, at_sea=at_sea):
            ally.allied = ally.kind == "npr" and side is ours
            side.append(sides.sized(prompter, ally, at_sea=at_sea))
    return Battle(at_sea, ours, foe, foe_allies=theirs[1:])


def _is_won_alone(game: EuropaGame, ours: Side, theirs: Side) -> bool:
    """Returns whether an NPR has too few Ships to win, and no PR could join, so that an allied NPR changes nothing."""
    others = [realm for realm in game.seats if realm.id != ours[0].seat]
    joins = any(_may_join(game, r, ours, theirs, True) or _may_join(game, r, theirs, ours, True) for r in others)
    return theirs[0].kind == "npr" and theirs[0].start < NPR_HITS_TO_SINK and not joins


def _ask_ally(prompter: Prompter, side: Side, other: Side, *, at_sea: bool) -> Force | None:
    game, first = prompter.game, side[0]
    fighting = {force.seat for force in (*side, *other)}
    realms = [r for r in game.in_turn_order() if r.id not in fighting and _may_join(game, r, side, other, at_sea)]
    kinds = ["npr"] if _npr_may_join(game, side, other) else []
    if first.kind == "npr" and not at_sea and prompter.bot.rebels and all(force.kind != "rebels" for force in side):
        kinds.append("rebels")
    if not (realms or kinds):
        return None
    label = text("europa.a.alone" if len(side) == 1 else "europa.a.nobody-else")
    nobody = Option(NONE, label, main=True, refusal=True)
    options = [nobody, *words.realm_options(realms), *choices("foe", *kinds)]
    if len(side) > 1:
        question = text("europa.ask.more-allies", side=[sides.name(game, force) for force in side])
    elif first.seat == prompter.bot.id:
        question = text("europa.ask.ally")
    else:
        question = text("europa.ask.foe-ally", side=sides.name(game, first))
    return sides.force_named(game, prompter.pick(question, options))


def _realms(game: EuropaGame, side: Side) -> list[Realm]:
    return [game.seats[force.seat] for force in side if force.seat is not None]


def _at_war(game: EuropaGame, realm: Realm, side: Side) -> bool:
    """Returns whether a mat shows a war between the realm and a PR of that side."""
    return any(sides.are_at_war(realm, other) for other in _realms(game, side))


def _may_join(game: EuropaGame, realm: Realm, side: Side, other: Side, at_sea: bool) -> bool:
    if side[0].kind == "rebels" or not sides.is_present(realm, at_sea=at_sea) or _at_war(game, realm, side):
        return False
    if _at_war(game, realm, other):
        return True
    allied = any(ally.seat == realm.id for friend in _realms(game, side) for ally in friend.allies)
    if realm.bot:
        against_npr = other[0].kind == "npr" and any(war.seat is None for war in realm.wars)
        return against_npr or (allied and other[0].kind == "rebels")
    # A person's wars with other people and with NPRs are on no mat.
    return allied or any(force.kind == "person" for force in other)


def _npr_may_join(game: EuropaGame, side: Side, other: Side) -> bool:
    if any(force.seat is None for force in side) or other[0].kind == "rebels":
        return False
    friends, enemies = _realms(game, side), _realms(game, other)
    return (
        any(ally.seat is None and (ally.active or bool(enemies)) for realm in friends for ally in realm.allies)
        or any(war.seat is None for realm in enemies for war in realm.wars)
        or (game.defending_hre and any(realm.bot and realm.id == game.emperor for realm in friends))
    )
