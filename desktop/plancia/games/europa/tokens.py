"""Claims and Cores, and the names that a player may give to tokens and places."""

from functools import partial

from plancia.engine.questions import Name, Option, tidy_name
from plancia.engine.seats import colour_word
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import tokens as map_tokens
from plancia.games.europa.map.politics import token_sites
from plancia.games.europa.map.tokens import drop_claim as drop_claim
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Claim, EuropaGame

_PLACED_BY_PRIORITY = ("distant", "opponent", "territory")
"""The Claims whose `europa.claim-why.<where>` says how to place them."""
_OVERSEAS = ("territory", "distant", "vacant")


def claim_options(claims: list[Claim]) -> list[Option]:
    return [Option(str(claim.number), words.claim(claim), key=str(claim.number)) for claim in claims]


def pick_claim(prompter: Prompter, question: Text, claims: list[Claim], hint: Text | None = None) -> Claim:
    number = int(prompter.pick(question, claim_options(claims), hint))
    return next(claim for claim in claims if claim.number == number)


def queue_claim(mat: Mat, where: str, place: str = "", *, colonial: bool = False) -> None:
    """Queues the placing of a Claim.

    `where` names the messages `europa.move.claim-on.<where>` and `europa.claim-why.<where>`. With a map it also says
    how the Area is found; a step that has the Area already calls `map/tokens.py` instead.
    """
    mat.table.then(place_claim, mat.bot.id, mat.rule, where, place, colonial)


@procedure("place-claim")
def place_claim(
    table: EuropaTable, game: EuropaGame, seat: int, rule: str, where: str, place: str, colonial: bool
) -> None:
    if _claim_on_map(Prompter(table, game, seat, rule), where, colonial=colonial):
        return
    prompter = Prompter(table, game, seat, "limits")
    bot = prompter.bot
    free = sorted(set(range(1, table.facts.pieces.claims + 1)) - {claim.number for claim in bot.claims})
    moved = None
    if not free:
        moved = pick_claim(prompter, text("europa.ask.move-claim"), bot.claims, text("europa.hint.move-claim"))
    named = place or optional_name(prompter, text("europa.ask.name.claim"))

    if moved:
        drop_claim(prompter, moved, text("europa.why.no-claims-left"))
    claim = Claim(moved.number if moved else free[0], named, colonial)
    if rule == "military":  # what the player says of this target is kept on the Claim
        game.turn.claim, target = claim.number, game.turn.target
        claim.against = str(target.seat) if where == "opponent" and target else None
    bot.claims = sorted([*bot.claims, claim], key=lambda each: each.number)
    prompter.rule = rule
    _tell_claim(prompter, claim, where, place)


def _claim_on_map(prompter: Prompter, where: str, *, colonial: bool) -> bool:
    """Places a queued Claim in a named Area, and returns False if the game tracks no map."""
    sites = partial(token_sites.claim_sites, where=where, colonial=colonial)
    if (site := prompter.choose("area", text("diplomacy.q.claim"), sites)) is None:
        return False
    if site.place:
        moved = map_tokens.choose_claim_to_move(prompter, site.place)
        headline = prompter.head("claims-overseas") if where in _OVERSEAS else None
        why = site.why if where in _PLACED_BY_PRIORITY else (text(f"europa.claim-why.{where}"),)
        map_tokens.place_claim(prompter, site.place, *why, headline=headline, moved=moved)
    if prompter.rule == "military":
        prompter.game.turn.claim = next((claim.number for claim in prompter.bot.claims if claim.area == site.place), 0)
    return True


def _tell_claim(mat: Mat, claim: Claim, where: str, place: str) -> None:
    step = mat.order(f"europa.move.claim-on.{where}", number=claim.number, place=place)
    said = text(f"europa.claim-why.{where}")
    if where == "entered":
        # The player needs the token's number, but has placed it.
        noted = mat.say("europa.step.bond.add", kind=words.figure("claims"), other=words.claim(claim))
        mat.tell(noted, said, move=False, back=text("europa.back", step=step), marks=("claims",))
        return
    headline = mat.head("claims-overseas") if where in _OVERSEAS else None
    why, finding = ((), (said,)) if where in _PLACED_BY_PRIORITY else ((said,), ())
    mat.on_map(step, *why, marks=("claims",), where=finding, headline=headline)


@procedure("place-core")
def place_core(table: EuropaTable, game: EuropaGame, seat: int, rule: str, cost: int) -> None:
    prompter = Prompter(table, game, seat, rule)
    sites = partial(token_sites.core_sites, among=game.turn.annexed if rule == "diplomacy" else None)
    if site := prompter.choose("area", text("diplomacy.q.core"), sites):
        if site.place:
            prompter.spend(cost, text("europa.why.core-cost"))
            map_tokens.place_core(prompter, site.place, *site.why, headline=None if cost else prompter.head("core"))
        return
    rivals = {
        f"{bot.id}:{c.number}": (bot, c) for bot in game.bots if bot.id != seat for c in bot.claims if not c.colonial
    }
    options = [
        Option(key, text("europa.a.rival-claim", colour=colour_word(bot.colour), number=claim.number))
        for key, (bot, claim) in rivals.items()
    ]
    displaced = prompter.pick_several(text("europa.ask.rival-claims"), options, text("europa.hint.rival-claims"))

    prompter.spend(cost, text("europa.why.core-cost"))
    if prompter.within(1, table.facts.pieces.cores - prompter.bot.cores, "cores"):
        prompter.bot.cores += 1
        where = "europa.why.core-new" if cost else "europa.why.core-richest"
        headline = None if cost else prompter.head("core")
        prompter.on_map(prompter.order("europa.move.core"), marks=("cores",), where=[text(where)], headline=headline)
    for key in displaced:
        owner, claim = rivals[key]
        drop_claim(prompter.of(owner), claim, text("europa.why.core-displaces"))


def optional_name(prompter: Prompter, question: Text) -> str:
    """Asks for a name if the player has chosen to name things, and otherwise returns an empty one."""
    if not prompter.game.options.ask_names:
        return ""
    asked = Name(text=question, topic=prompter.topic, hint=text("europa.hint.name"), suggestions=known_names(prompter))
    return tidy_name(prompter.table.ask(asked))


def known_names(mat: Mat) -> tuple[str, ...]:
    charts = [chart for realm in mat.facts.charts.values() for chart in (realm.military, realm.diplomatic)]
    listed = {node.name for chart in charts for node in chart.nodes.values() if node.kind not in ("special", "action")}
    return tuple(sorted(name for name in listed | {bot.merchant for bot in mat.game.bots} if name))
