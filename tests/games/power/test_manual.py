import re
from pathlib import Path

HERE = Path(__file__).parent
MANUAL = (HERE.parents[2] / "docs" / "dev" / "power-rules.md").read_text("utf-8")
LETTERED = {"I.1": "ab", "I.2": "ab", "I.3": "abcd", "I.4": "a", "I.5": "a", "I.6": "a", "I.7": "abc"}
LETTERED |= {"II.1": "a", "II.2": "abc", "A": "ab", "B1": "a", "B2": "abc", "C1": "a", "C2": "abcd", "D1": "abc"}
LETTERED |= {"D2": "abc", "E": "abcd", "F": "abcd", "G": "ab", "Regola": "12345", "PV": "abcd"}


def test_each_test_that_the_manual_names_exists():
    named = set(re.findall(r"`(test_\w+)`", MANUAL))
    sources = "\n".join(path.read_text("utf-8") for path in HERE.rglob("test_*.py"))
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()


def test_the_manual_names_a_test_for_every_line_of_the_italian_text_and_every_reading():
    lines = {f"{heading} {letter}" for heading, letters in LETTERED.items() for letter in letters}
    lines |= {f"P{number}" for number in range(1, 32)}
    assert lines - set(re.findall(r"^\| ([^|]+) \|.*`test_\w+`", MANUAL, re.MULTILINE)) == set()
