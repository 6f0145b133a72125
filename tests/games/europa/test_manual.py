import re
from pathlib import Path

HERE = Path(__file__).parent


def test_each_test_that_the_manual_names_exists():
    named = set(re.findall(r"`(test_\w+)`", (HERE.parents[2] / "docs" / "dev" / "europa-rules.md").read_text("utf-8")))
    sources = "\n".join(path.read_text("utf-8") for path in HERE.rglob("test_*.py"))
    assert len(named) > 50
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()
