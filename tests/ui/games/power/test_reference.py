"""The rules reference of Power Struggle calls the buttons by their names."""

import pytest

from plancia.storage.settings import LANGUAGES
from plancia.ui.i18n import tr
from plancia.ui.rules_reference.sections import sections_of

ACTIONS = ("hire", "split", "found", "relocate", "merge", "resign", "bribe", "buy", "use")
BUTTONS = {action: [f"power.action.{action}"] for action in ACTIONS} | {
    "setup": ["bar.anyway"],
    "resignation": ["power.answer.decline"],
    "heads": ["power.answer.board", "power.answer.counsel", "power.answer.reserve"],
    "stack": ["power.choice.own_events.on"],
    "takeover": ["power.takeover.bot", "power.takeover.person", "steps.tools"],
    "turn": ["power.action.pass"],
    "archenemy": ["power.choice.own_archenemies.on"],
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_section_names_its_buttons_as_the_window_does(launch, language):
    launch(language=language)
    bodies = {section.rule: section.body for section in sections_of("power")}
    for rule, buttons in BUTTONS.items():
        assert [tr(key) for key in buttons if f"**{tr(key)}**" not in bodies[f"power.rule.{rule}"]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_title_in_the_contents_is_only_a_number(launch, language):
    launch(language=language)
    numbered = [s.title for s in sections_of("power") if s.title.startswith(("Action", "Phase", "Azione", "Fase"))]
    assert len(numbered) == 17 and all(title.partition(": ")[2] for title in numbered)
