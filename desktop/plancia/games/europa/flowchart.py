"""Runs the flowcharts: each step is one procedure, which asks at most what the mat cannot settle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from plancia.engine.table import procedure
from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map_access import Query
from plancia.games.europa.map_memory import KEPT
from plancia.games.europa.prompts import FROM_MAT, UNCHANGED, Prompter
from plancia.games.europa.state import Bond, EuropaGame

END = "end"
FAIL = "main fail"
"""The action had no effect: back to MAIN."""

SAID_BEFORE = text("europa.why.said-before")


def _named_target(game: EuropaGame) -> str | Text | None:
    target = game.turn.target
    return (
        words.bond(game, Bond(target.name, target.seat, realm=target.realm))
        if target and (target.name or target.seat is not None)
        else None
    )


class StepContext(Prompter):
    """One step of a chart for one bot. Its question is `europa.q.<chart>-<number>`, and its hint `europa.h.…`."""

    def __init__(self, table: EuropaTable, game: EuropaGame, seat: int, step: str) -> None:
        chart, number = step.split()
        super().__init__(table, game, seat, chart, number.partition("-")[0])  # "9-control" is part of step 9
        self.turn = game.turn
        self.step = f"{chart}-{number}"
        self.learnt: dict[str, int] = {}
        self._target = _named_target(game) if chart in ("diplomacy", "military") else None
        if self._target:
            self.topic = text("europa.topic.aimed", name=self.name, target=self._target, step=self.path or "")

    def question(self, **values: Word) -> Text:
        return text(f"europa.q.{self.step}", **values)

    def hint(self, **values: Word) -> Text:
        return text(f"europa.h.{self.step}", **values)

    def do(self, **values: Word) -> Text:
        return self.order(f"europa.do.{self.step}", **values)

    def move(self, **values: Word) -> Text:
        return self.order(f"europa.move.{self.step}", **values)

    def why(self, **values: Word) -> Text:
        return text(f"europa.w.{self.step}", **values)

    def knows(self, answer: bool, **values: Word) -> bool:
        return self.yes_no(self.question(**values), known=answer)

    def look(
        self,
        *,
        possible: bool = True,
        fact: str = "",
        hint: bool = False,
        on_map: Query[Any] | None = None,
        **values: Word,
    ) -> bool:
        """Returns a yes or no about the map, from the query `on_map` where that is tracked.

        Otherwise it asks, unless the mat rules it out or that `fact` has been given and still holds.
        """
        if on_map and possible and (judged := self.judge(self.question(**values), on_map)) is not None:
            return judged
        fact = fact or self.step
        kept, memory = KEPT.get(self.step), self.bot.map_memory
        known, why = (memory.still(kept.fact) if kept else None), UNCHANGED
        if not possible:
            known, why = False, FROM_MAT
        elif fact in self.turn.answers:
            known, why = bool(self.turn.answers[fact]), SAID_BEFORE
        last = memory.facts.get(kept.fact) if kept else None
        answer = self.yes_no(self.question(**values), self.hint(**values) if hint else None, known, why, last=last)
        if possible or answer:
            self.learnt[fact] = int(answer)
        if kept and answer != known:
            self.kept[kept.fact] = answer
        return answer

    def measure(
        self,
        fact: str,
        most: int,
        *,
        known: int | None = None,
        least: int = 0,
        why: Text = FROM_MAT,
        last: int | None = None,
    ) -> int:
        """Asks for a number from the map, once for all the steps that compare it."""
        if known is None and fact in self.turn.answers:
            known, why = self.turn.answers[fact], SAID_BEFORE
        question, hint = text(f"europa.q.{fact}"), text(f"europa.h.{fact}")
        self.learnt[fact] = number = self.count(question, most, hint, least=least, known=known, why=why, last=last)
        return number

    def forget(self, *facts: str) -> None:
        """Drops these remembered answers about the map, or all of them if none is named."""
        for fact in facts or (*self.turn.answers, *self.learnt):
            self.turn.answers.pop(fact, None)
            self.learnt.pop(fact, None)

    def throw(self) -> int:
        return self.d6(self.question())


StepFunction = Callable[[StepContext], str]
Test = Callable[[StepContext], bool]


@dataclass(frozen=True)
class ChartStep:
    run: StepFunction
    tagged: bool
    """Whether a person walking the paper chart would have to answer or roll here."""


STEPS: dict[str, ChartStep] = {}


class Flowchart:
    """Registers the steps of one chart. A step returns the next: a number of its own chart, a full id, END or FAIL."""

    def __init__(self, name: str) -> None:
        self.name = name

    def decides(self, number: str) -> Callable[[StepFunction], StepFunction]:
        return self._adder(number, tagged=True)

    def does(self, number: str) -> Callable[[StepFunction], StepFunction]:
        return self._adder(number, tagged=False)

    def knows(self, number: str, test: Test, yes: str, no: str) -> None:
        """Registers a step whose question the mat answers."""
        self.decides(number)(lambda run: yes if run.knows(test(run)) else no)

    def looks(
        self,
        number: str,
        yes: str,
        no: str,
        *,
        only_if: Test | None = None,
        fact: str = "",
        hint: bool = False,
        on_map: Query[Any] | None = None,
    ) -> None:
        """Registers a step that asks about the map. Its answer is no, unasked, unless the mat passes `only_if`."""

        def step(run: StepContext) -> str:
            possible = only_if is None or only_if(run)
            return yes if run.look(possible=possible, fact=fact, hint=hint, on_map=on_map) else no

        self.decides(number)(step)

    def rolls(self, number: str, *faces: str) -> None:
        """Registers a step that rolls a d6, with the next step for each face."""
        self.decides(number)(lambda run: faces[run.throw() - 1])

    def _adder(self, number: str, *, tagged: bool) -> Callable[[StepFunction], StepFunction]:
        def add(function: StepFunction) -> StepFunction:
            STEPS[f"{self.name} {number}"] = ChartStep(function, tagged)
            return function

        return add


@procedure("chart-step")
def follow(table: EuropaTable, game: EuropaGame, seat: int, step: str) -> None:
    run = StepContext(table, game, seat, step)
    following = STEPS[step].run(run)
    table.tallies["steps"] += STEPS[step].tagged  # the questions and rolls that the paper charts would have taken
    game.turn.answers.update(run.learnt)
    run.keep_answers()
    if following != END:
        table.then(follow, seat, following if " " in following else f"{step.split()[0]} {following}")
