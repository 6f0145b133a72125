"""The table of River of Gold's readings names a real test for each."""

import re
from pathlib import Path

HERE = Path(__file__).parent
PAGE = (HERE.parents[2] / "docs" / "dev" / "river-rules.md").read_text("utf-8")


def test_each_test_that_the_page_names_exists():
    sources = "\n".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    assert set(re.findall(r"`(test_\w+)`", PAGE)) - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()


def test_the_page_names_a_test_for_every_reading():
    assert re.findall(r"^\| R(\d+) \|.*`test_\w+`", PAGE, re.MULTILINE) == [str(number) for number in range(1, 27)]
