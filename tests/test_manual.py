"""The manual against its files and the window's labels."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from plancia.games import GAMES
from plancia.storage.settings import LANGUAGES

TOP = Path(__file__).resolve().parent.parent
PAGES = [TOP / "README.md", *sorted((TOP / "docs").rglob("*.md"))]


def links_of(page):
    """Each local link, as its file and its heading."""
    links = [link.partition("#") for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text("utf-8")) if ":" not in link]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in links]


def headings_of(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_and_image_leads_somewhere():
    links = [(page.name, file, heading) for page in PAGES for file, heading in links_of(page)]
    assert links
    assert [(page, f, h) for page, f, h in links if not f.exists() or (h and h not in headings_of(f))] == []


def test_every_image_is_used():
    used = {file for page in PAGES for file, _ in links_of(page)}
    assert set((TOP / "docs" / "images").iterdir()) - used == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_guide_quotes_in_bold_only_what_the_window_says(game, language):
    catalogues = map(ElementTree.parse, (TOP / "i18n").rglob(f"*_{language}.ts"))
    labels = {message.text for catalogue in catalogues for message in catalogue.iter("translation")}
    guide = " ".join((TOP / "docs" / language / f"{game}.md").read_text("utf-8").split())
    quoted = set(re.findall(r"\*\*(.+?)\*\*", guide))
    assert quoted and quoted - labels == set()
