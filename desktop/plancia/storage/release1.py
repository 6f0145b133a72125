"""Fills in the typed fields that release 1 did not store. Nothing else may read a fact out of a message."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from plancia.engine.events import Step
from plancia.engine.text import Text

_OUTCOMES = (
    *("europa.step.declare", "europa.step.land-battle", "europa.step.naval-battle", "europa.step.towns-occupied"),
    *("europa.step.truce", "europa.step.war-ends", "europa.step.pass", "europa.step.action", "europa.step.card"),
)
"""From the weightiest. The other games' turns say enough in their titles and first steps."""
_ROUTINE = {
    *("europa.step.people-phase", "targets.step.unverified", "europa.step.capacity", "europa.step.battle-round"),
    *("river.step.no-build", "river.step.no-delivery", "river.step.gains-nothing", "river.step.discard-card"),
    *("river.step.discard-named", "river.step.refill", "river.step.column", "river.step.column-rolled"),
}


def upgraded_step(step: Step, given_at: Callable[[Step], object]) -> Step:
    """Returns a step with today's fields. `given_at` finds the input by which a person gave an answer, or None."""
    event = step.event
    if event.is_answer and event.question is None and isinstance(asked := event.text.values.get("question"), Text):
        event = replace(event, question=asked, answer=event.text.values.get("answer"))
        may_be_dice = event.known is None and isinstance(event.answer, list)
        event = replace(event, rolled=may_be_dice and given_at(replace(step, event=event)) is None)
    elif event.back and event.back.key == "river.back.column" and not event.replaced_dice:
        faces = event.back.values.get("dice")
        if isinstance(faces, list):
            event = replace(event, replaced_dice=tuple(face for face in faces if isinstance(face, int)))
    return step if event is step.event else replace(step, event=event)


def headline_among(messages: Iterable[Text]) -> Text | None:
    """Returns the step that best stands in for the headline that release 1 gave no turn, if one does."""
    outcomes = (message for message in messages if message.key in _OUTCOMES)
    return min(outcomes, key=lambda message: _OUTCOMES.index(message.key), default=None)


def is_routine(message: Text) -> bool:
    """Returns whether a step tells nothing of how a turn went, as today's `bookkeeping` would say."""
    return message.key in _ROUTINE


def topic_in(label: Text) -> Text | None:
    """Returns the topic of a checkpoint that stores none, from its label."""
    topic = label.values.get("topic")
    return topic if isinstance(topic, Text) else None


def tells_of_broken_file(message: Text) -> bool:
    """Returns whether a refusal, passed as a bare message as release 1 did, stands for a `BrokenFile`."""
    return message.key in (
        *("file.damaged", "file.cut-off", "file.foreign"),
        *("file.limit.row", "file.limit.figure", "file.limit.name"),
    )
