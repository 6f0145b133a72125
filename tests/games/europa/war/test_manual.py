"""The manual's page on war against the tests that it names."""

import re
from pathlib import Path

HERE = Path(__file__).parent


def test_every_test_that_the_page_names_exists():
    named = set(
        re.findall(r"`(test_\w+)`", (HERE.parents[3] / "docs" / "dev" / "europa-war-rules.md").read_text("utf-8"))
    )
    written = {name for file in HERE.glob("*.py") for name in re.findall(r"def (test_\w+)", file.read_text("utf-8"))}
    assert named
    assert named - written == set()
