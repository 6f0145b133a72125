"""Replacing an eliminated bot with another realm."""

import msgspec

from plancia.engine.questions import Amount, Name, Option, tidy_name
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import deck, realm_names, selection, words
from plancia.games.europa.facts import RELIGIONS, EuropaTable, load_facts
from plancia.games.europa.mat import manpower_due
from plancia.games.europa.prompts import Prompter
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
    _replace(Prompter(table, game, bot.id, RULE))


@procedure("check-eliminated")
def check_eliminated(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    if not prompter.bot.towns and prompter.yes_no(
        prompter.say("europa.ask.eliminated"), text("europa.hint.eliminated")
    ):
        _replace(prompter)


def _ask_realm(prompter: Prompter) -> tuple[str, str]:
    """Returns a known realm's key, or else a name. A name that another seat has is asked again."""
    others, seated = prompter.game.opponents(prompter.bot), {realm.key for realm in prompter.game.seats}
    keys = [key for key in prompter.facts.realms if key not in seated and not realm_names.is_taken(key, "", others)]
    options = [
        Option(key, text(f"europa.realm.{key}"), f"realm:{key}", group=str(i // COLUMN)) for i, key in enumerate(keys)
    ]
    options.append(Option(OTHER, text("europa.a.other-realm")))
    key, refusal = prompter.pick(text("europa.ask.successor"), options, text("europa.hint.successor")), None
    while key == OTHER:
        name = tidy_name(
            prompter.table.ask(Name(text=text("europa.ask.name.realm"), topic=prompter.topic, hint=refusal))
        )
        if not name:
            return prompter.bot.key, prompter.bot.name
        if not realm_names.is_taken("", name, others):
            return (known, "") if (known := realm_names.key_of(name)) in keys else ("", name)
        refusal = text("europa.hint.name-taken", name=name)
    return key, ""


def _ask_standing(prompter: Prompter, key: str) -> tuple[str, bool]:
    """Returns the new realm's religion and whether it is in the HRE. They are asked unless our data has the realm."""
    start = load_facts().realms.get(key)  # not the game's own copy, in which an older release left out two members
    if start and start.large + start.small:
        return start.religion, start.hre_member
    religions = [Option(religion, text(f"europa.religion.{religion}")) for religion in RELIGIONS]
    return prompter.pick(text("europa.ask.successor-religion"), religions), prompter.yes_no(
        text("europa.ask.successor-hre")
    )


def _replace(prompter: Prompter) -> None:
    table, game, old, facts = prompter.table, prompter.game, prompter.bot, prompter.facts
    key, name = _ask_realm(prompter)
    start, pieces = facts.realms.get(key), facts.pieces
    amounts = (
        Amount(words.figure("large"), 0, pieces.large_towns, start.large if start else 0, "large-town"),
        Amount(
            words.figure("small"), 0, pieces.small_towns_with_income_tile, start.small if start else 0, "small-town"
        ),
        Amount(words.figure("ships"), 0, MOST_SHIPS, 0, "ship"),
    )
    large, small, ships = prompter.numbers(
        text("europa.ask.successor-towns"), amounts, text("europa.hint.successor-towns")
    )
    religion, hre_member = _ask_standing(prompter, key)

    eliminated, enemies = text("europa.why.eliminated"), []
    for war in old.wars:
        if enemy := occupation.enemy_bot(game, war):
            occupation.release(prompter, war, occupation.taken(war), eliminated)
            enemies.append(prompter.of(enemy))
    prompter.on_map(prompter.order("europa.move.clear-tokens"), eliminated)
    for kind in BONDS:
        for bond in list(getattr(old, kind)):
            prompter.unbind(kind, bond)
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
        religion=religion,
        hre_member=hre_member,
        chart=key if key in facts.charts else "",
        power=facts.power.start,
        army=UNITS,
        large=large,
        small=small,
        ships=ships,
    )
    new.manpower = manpower_due(facts, game, new)
    game.walk = None
    game.doubt_map()
    mat = prompter.of(new)
    why = text("europa.why.successor")
    mat.on_map(mat.order("europa.move.successor"), why, marks=("large", "small"))
    filled = mat.say("europa.step.successor-mat", units=UNITS, power=new.power)
    mat.on_mat(filled, why, marks=("army", "power"))
    for item in ("own", "generic", "keep"):
        mat.tell(text(f"europa.step.events.{item}"), text(f"europa.why.events.{item}"))
    table.then(deck.build_deck, new.id)
