"""What release 1 stored only inside its messages is read into the fields that today's rules fill in themselves."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from plancia.engine.position import Answer
from plancia.match.match import Match


@pytest.fixture
def sample(game, tmp_path):
    stored = Path(__file__).with_name(f"{game}-v1.plancia")
    with closing(Match.open(Path(shutil.copy(stored, tmp_path)))) as match:
        yield match


def typed_fields(event):
    return event.question, event.answer, event.rolled, event.replaced_dice


@pytest.mark.parametrize(("game", "field"), [("europa", "rolled"), ("river", "replaced_dice"), ("power", "question")])
def test_a_stored_step_has_the_fields_that_playing_its_input_again_gives(sample, field):
    pairs = []
    for number in range(1, sample.file.last + 1):
        replayed = sample.log.runner.run(sample.log.position(number - 1), sample.file.checkpoint(number).inputs)
        stored = [step.event for step in sample.file.steps_between(number - 1, number)]
        pairs += [(old, new) for old, (_, new) in zip(stored, replayed.events, strict=False) if old.text == new.text]
    assert any(getattr(new, field) for _, new in pairs)
    assert [typed_fields(old) for old, _ in pairs] == [typed_fields(new) for _, new in pairs]


@pytest.mark.parametrize("game", ["river"])
def test_a_stored_answer_has_its_questions_topic(sample):
    number = next(
        number
        for number in range(sample.file.last, 1, -1)
        if isinstance(sample.file.checkpoint(number).inputs[-1], Answer)
        and sample.file.checkpoint(number).inputs[-1].value is not True
    )
    sample.go_to(number - 1)
    topic = sample.outcome.question.topic
    sample.redo()
    assert sample.scene().undo_topic == topic != sample.scene().undo
