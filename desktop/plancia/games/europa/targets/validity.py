"""The question about one node: is it a valid target, and if not, why. Nothing here changes the state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from plancia.engine.questions import Option
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.prompts import FROM_MAT, Prompter
from plancia.games.europa.state import Realm
from plancia.games.europa.targets import names
from plancia.games.europa.targets.chart import ChartKind, Node, Target
from plancia.games.europa.targets.exclusions import Exclusions

VALID = "valid"
GIVE_UP = "none"
PRINTED = "printed"
ACTION = "action"

_NPR, _OPPONENT, _TERRITORY = "npr", "an-opponent", "territory"
_SUBSTITUTES = ("vassal", "annexed")
_EXITS = (PRINTED, GIVE_UP)
_REFUSALS = ("absent", "unowned", "nobody", "skipped", "other")


@dataclass(frozen=True)
class Verdict:
    outcome: str
    """VALID, GIVE_UP, PRINTED, ACTION, or why the node is invalid."""
    seat: int | None = None
    vacant: bool = False
    substitute: str = ""
    target: Target | None = None
    """With a map, the valid target."""


class NodeCheck:
    def __init__(
        self, prompter: Prompter, kind: ChartKind, node: Node, *, verified: bool, tried: bool, key: str = ""
    ) -> None:
        """`key` names the node in the bot's `MapMemory.targets`, whose answers are proposed."""
        self.key = key
        self.said: dict[str, str] = {}
        """The player's answers, for the caller to remember."""
        self.prompter, self.node, self.tried = prompter, node, tried
        self.bars = Exclusions(prompter.game, prompter.bot, kind)
        self.seated = self.bars.seated(node.name) if node.kind == "realm" else None
        self.exits = [GIVE_UP] if verified else [*_EXITS]
        # In an Area the player picks among the valid realms, so a barred Opponent is never the answer.
        is_choice = node.kind in ("realms_in", "special")
        self.opponents = self.bars.valid_opponents(node.only_if) if is_choice else self.bars.opponents
        if self.seated:
            self.opponents = [other for other in self.opponents if other is self.seated]
        elif node.kind == "realm":
            # A name that the user typed may be this realm's in another language.
            self.opponents = [r for r in self.opponents if not r.key and not names.is_known_realm(r.name)]

    def verdict(self) -> Verdict:
        node = self.node
        known, why = self._settled()
        answers = self._answers()
        if known is not None and known not in answers:
            answers.append(known)
        answers += self.exits
        question = text(f"targets.ask.{node.kind}", target=self._subject())
        answer = self._ask(self.key, question, self._options(answers, self.opponents), self._hint(), known, why)
        if answer in _SUBSTITUTES and self.bars.military:
            return replace(self._substitute(answer), substitute=answer)
        return self._read(answer, self.opponents)

    def _ask(
        self,
        key: str,
        question: Text,
        options: list[Option],
        hint: Text | None,
        known: str | None = None,
        why: Text = FROM_MAT,
    ) -> str:
        last = self.prompter.bot.map_memory.targets.get(key)
        answer = self.prompter.pick(question, options, hint, known, why, last=last)
        if answer not in (known, *_EXITS):
            self.said[key] = answer
        return answer

    def _subject(self) -> str | Text:
        return self.node.name if self.node.kind in ("owner_of", "realms_in") else names.node_name(self.node)

    def _settled(self) -> tuple[str | None, Text]:
        node = self.node
        if self.tried:
            return "tried", text("targets.why.tried")
        if node.east and not self.prompter.game.options.east:
            return "east", text("targets.why.east")
        if self.seated:
            valid = None if node.only_if == "adjacent_by_land" else _OPPONENT
            return self.bars.against_seat(self.seated, node.only_if) or valid, FROM_MAT
        if names.admits(node) == "opponent" and not self.opponents:
            return "nobody", FROM_MAT
        return (self.bars.against_npr(node.name) or None) if node.kind == "realm" else None, FROM_MAT

    def _answers(self) -> list[str]:
        node, military = self.node, self.bars.military
        if node.kind == "action":
            return [ACTION, "skipped"]
        unmet = [node.only_if] if node.only_if else []
        opponent = [_OPPONENT if military else "opponent"] if self.opponents else []
        vassal = ["vassal"] if military else []
        if self.seated:
            return [*([_OPPONENT] if self.opponents else [_NPR]), *unmet, "other"]
        if node.kind == "realm":
            own = ["own"] if military else []
            return [_NPR, *opponent, *vassal, "annexed", *own, *self.bars.possible(node.name), *unmet, "absent"]
        if node.kind == "owner_of":
            no_owner = [_TERRITORY, "absent"] if self.prompter.bot.quest else ["unowned"]
            return [_NPR, *opponent, *vassal, "own", *self.bars.possible(), *unmet, *no_owner]
        admitted = {"npr": [_NPR, *vassal], "opponent": opponent, "realm": [_NPR, *opponent, *vassal]}
        return [*admitted[names.admits(node)], "nobody"]

    def _hint(self) -> Text | None:
        node = self.node
        hints = [text(f"targets.only.{node.only_if}")] if node.only_if else []
        if node.kind not in ("realm", "special"):
            hints.append(text(f"targets.hint.{node.kind}"))
        if node.kind in ("realms_in", "special") and names.admits(node) != "opponent":
            barred = self.bars.possible() if self.bars.military else ["opponent", *self.bars.possible()]
            if barred:
                hints.append(text("targets.hint.barred", barred=[text(f"targets.bar.{why}") for why in barred]))
        while len(hints) > 1:
            hints[:2] = [text("targets.sentences", first=hints[0], second=hints[1])]
        return hints[0] if hints else None

    def _substitute(self, cause: str) -> Verdict:
        opponents = self.bars.opponents
        answers = [_NPR, _OPPONENT, "own", *self.bars.possible(), "other", GIVE_UP]
        options = self._options(answers, opponents)
        answer = self._ask(
            f"{self.key}:{cause}", text(f"targets.ask.{cause}"), options, text("targets.hint.substitute")
        )
        return self._read(answer, opponents)

    def _read(self, answer: str, opponents: Sequence[Realm]) -> Verdict:
        if answer in (_NPR, _TERRITORY):
            return Verdict(VALID, vacant=answer == _TERRITORY)
        if answer != _OPPONENT:
            return Verdict(answer)
        key = f"{self.key}:{_OPPONENT}"
        last = self.prompter.bot.map_memory.targets.get(key)
        realm = self.prompter.pick_realm(text("targets.ask.opponent"), opponents, last=last)
        self.said[key] = str(realm.id)
        reason = "" if realm is self.seated else self.bars.against_seat(realm, self.node.only_if)
        if reason:
            question = text("targets.ask.realm", target=words.realm(realm))
            reason = self.prompter.pick(question, self._options([VALID, reason], ()), known=reason)
        return Verdict(reason or VALID, realm.id)

    def _options(self, answers: Sequence[str], opponents: Sequence[Realm]) -> list[Option]:
        return [
            Option(answer, self._label(answer, opponents), refusal=answer in _REFUSALS, unlikely=answer in _EXITS)
            for answer in answers
        ]

    def _label(self, answer: str, opponents: Sequence[Realm]) -> Text:
        if answer == _OPPONENT and len(opponents) == 1:
            return text("targets.a.valid") if self.seated else text("seat.name", name=words.realm(opponents[0]))
        if answer == GIVE_UP:
            return text("targets.a.give-up")
        if answer in (VALID, _NPR, _OPPONENT, _TERRITORY, ACTION, PRINTED):
            return text(f"targets.a.{answer}")
        return text(f"targets.no.{answer}")
