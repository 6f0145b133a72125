"""Battle dice. Their faces are not in our sources: the player reports the result, or enters the faces once."""

from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa.asking import NONE, Desk
from plancia.games.europa.war.record import Volley

KINDS = ("infantry", "artillery")
FACES = ("infantry", "double", "cavalry", "artillery", "blank")
MOST_BUTTONS = 12

HITS = {"infantry": 1, "double": 2}
LOSSES = {"infantry": 1, "double": 1}
BROADSIDES = {"artillery": 1}


def ask_hits(desk: Desk, question: Text, most: int, hint: Text | None, *, or_else: Text | None = None) -> int | None:
    """In one click or key. None if the player chose `or_else`."""
    if most > MOST_BUTTONS and or_else is None:
        return desk.count(question, most, hint)
    counts = range(min(most, MOST_BUTTONS) + 1)
    options = [Option(str(n), text("europa.number", count=n), key=str(n) if n < 10 else "") for n in counts]
    answer = desk.pick(question, [*options, *([Option(NONE, or_else, refusal=True)] if or_else else [])], hint)
    return None if answer == NONE else int(answer)


def roll(desk: Desk, kind: str, count: int, worth: dict[str, int], most: int, question: Text, hint: Text) -> Volley:
    """`worth` says what each face counts for. Nothing above `most` matters."""
    most = min(most, count * max(worth.values()))
    faces = desk.game.options.battle_dice.get(kind)
    if not count or not most:
        return Volley(0, count)
    if not (faces and desk.table.app_rolls):
        return Volley(ask_hits(desk, question, most, hint) or 0, count)
    rolled = desk.roll(question, "battle", count, [text(f"europa.face.{face}") for face in faces])
    shown = [faces[face - 1] for face in rolled]
    return Volley(min(most, sum(worth.get(face, 0) for face in shown)), count, shown)


def account(volley: Volley, kind: str) -> Text:
    """Which dice were rolled, as a step's reason."""
    if volley.faces:
        return text("europa.why.faces", faces=[text(f"europa.face.{face}") for face in volley.faces])
    return text(f"europa.why.dice.{kind}", n=volley.dice)
