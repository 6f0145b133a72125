"""Claims and Cores, and the names that a player may give to tokens and places."""

from plancia.engine.questions import Name, Option, tidy_name
from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Claim, EuropaGame


def claim_options(claims: list[Claim]) -> list[Option]:
    return [Option(str(claim.number), words.claim(claim), key=str(claim.number)) for claim in claims]


def pick_claim(desk: Prompter, question: Text, claims: list[Claim], hint: Text | None = None) -> Claim:
    number = int(desk.pick(question, claim_options(claims), hint))
    return next(claim for claim in claims if claim.number == number)


def queue_claim(mat: Mat, where: str, place: str = "", *, colonial: bool = False) -> None:
    """`where` names the messages `europa.claim-on.<where>` and `europa.claim-why.<where>`."""
    mat.table.then(place_claim, mat.bot.id, mat.rule, where, place, colonial)


@procedure("place-claim")
def place_claim(
    table: EuropaTable, game: EuropaGame, seat: int, rule: str, where: str, place: str, colonial: bool
) -> None:
    desk = Prompter(table, game, seat, "limits")
    bot = desk.bot
    free = sorted(set(range(1, table.facts.pieces.claims + 1)) - {claim.number for claim in bot.claims})
    moved = None
    if not free:
        moved = pick_claim(desk, text("europa.ask.move-claim"), bot.claims, text("europa.hint.move-claim"))
    named = place or optional_name(desk, text("europa.ask.name.claim"))

    if moved:
        drop_claim(desk, moved, text("europa.why.no-claims-left"))
    claim = Claim(moved.number if moved else free[0], named, colonial)
    bot.claims = sorted([*bot.claims, claim], key=lambda each: each.number)
    desk.rule = rule
    step = desk.say(f"europa.claim-on.{where}", number=claim.number, place=place)
    desk.on_map(step, text(f"europa.claim-why.{where}"), marks=("claims",))


def drop_claim(mat: Mat, claim: Claim, *why: Text) -> None:
    mat.bot.claims.remove(claim)
    mat.on_map(mat.say("europa.step.drop-claim", claim=words.claim(claim)), *why, marks=("claims",))


@procedure("place-core")
def place_core(table: EuropaTable, game: EuropaGame, seat: int, rule: str, cost: int) -> None:
    desk = Prompter(table, game, seat, rule)
    rivals = {
        f"{bot.id}:{c.number}": (bot, c) for bot in game.bots if bot.id != seat for c in bot.claims if not c.colonial
    }
    options = [
        Option(key, text("figure.of-seat", name=words.realm(bot), figure=words.claim(claim)))
        for key, (bot, claim) in rivals.items()
    ]
    displaced = desk.pick_several(text("europa.ask.rival-claims"), options, text("europa.hint.rival-claims"))

    desk.spend(cost, text("europa.why.core-cost"))
    if desk.within(1, table.facts.pieces.cores - desk.bot.cores, "cores"):
        desk.bot.cores += 1
        where = "europa.why.core-new" if cost else "europa.why.core-richest"
        desk.on_map(desk.say("europa.step.core"), text(where), marks=("cores",))
    for key in displaced:
        owner, claim = rivals[key]
        drop_claim(desk.of(owner), claim, text("europa.why.core-displaces"))


def optional_name(desk: Prompter, question: Text) -> str:
    """Asked only of a player who has chosen to name things."""
    if not desk.game.options.ask_names:
        return ""
    asked = Name(text=question, topic=desk.topic, hint=text("europa.hint.name"), suggestions=known_names(desk))
    return tidy_name(desk.table.ask(asked))


def known_names(mat: Mat) -> tuple[str, ...]:
    charts = [chart for realm in mat.facts.charts.values() for chart in (realm.military, realm.diplomatic)]
    names = {node.name for chart in charts for node in chart.nodes.values() if node.kind not in ("special", "action")}
    return tuple(sorted(name for name in names | {bot.merchant for bot in mat.game.bots} if name))
