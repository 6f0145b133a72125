"""The manual's links lead somewhere, its two languages match, and it quotes the window's own labels."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from plancia.games import GAMES
from plancia.storage.settings import LANGUAGES

TOP = Path(__file__).resolve().parent.parent
DOCS = TOP / "docs"
PAGES = [TOP / "README.md", *sorted(DOCS.rglob("*.md"))]
PLAYER_PAGES = sorted({page.name for language in LANGUAGES for page in (DOCS / language).glob("*.md")})


def links_of(page):
    """Each local link, as its file and its heading."""
    links = [link.partition("#") for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text("utf-8")) if ":" not in link]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in links]


def headings_of(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_every_link_and_image_leads_somewhere():
    links = [(page.name, file, heading) for page in PAGES for file, heading in links_of(page)]
    assert links
    assert [(page, f, h) for page, f, h in links if not f.exists() or (h and h not in headings_of(f))] == []


def test_every_image_is_used():
    used = {file for page in PAGES for file, _ in links_of(page)}
    assert set((DOCS / "images").iterdir()) - used == set()


@pytest.mark.parametrize("folder", [*LANGUAGES, "dev"])
def test_the_readme_links_to_each_index_and_the_index_to_every_page(folder):
    index = DOCS / folder / "README.md"
    assert (index, "") in links_of(TOP / "README.md")
    assert set(index.parent.glob("*.md")) - {file for file, _ in links_of(index)} == {index}


def test_every_game_has_a_page():
    assert {f"{game}.md" for game in GAMES} <= set(PLAYER_PAGES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PLAYER_PAGES)
def test_a_page_links_to_its_twins(name, language):
    twins = {(DOCS / other / name, "") for other in LANGUAGES if other != language}
    assert twins <= set(links_of(DOCS / language / name))


def outline_of(page):
    """The headings' levels, the lists' markers, and each table row with only its bare figures left in the cells."""
    outline = []
    for line in page.read_text("utf-8").splitlines():
        if line.startswith("|"):
            cells = [cell.strip() for cell in line.split("|")]
            outline.append([cell if re.fullmatch(r"[PR]?\d+k?|", cell) else "words" for cell in cells])
        elif marker := re.match(r"(#+|-|\d+\.) ", line):
            outline.append(marker[1])
    return outline


def destinations_of(page):
    """Where the links lead, whatever the language: a file's name, and the place of a heading in that file."""
    return [
        (file.stem.removesuffix(f"-{page.parent.name}"), heading and headings_of(file).index(heading))
        for file, heading in links_of(page)
    ]


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
@pytest.mark.parametrize("name", PLAYER_PAGES)
def test_twin_pages_have_the_same_structure(name, language):
    english, twin = DOCS / "en" / name, DOCS / language / name
    assert outline_of(twin) == outline_of(english)
    assert destinations_of(twin) == destinations_of(english)
    assert {file.parent.name for file, _ in links_of(twin)[1:]} <= {language, "images"}


@cache
def labels_in(language):
    """The window's texts, with … for a placeholder, and without a count in brackets at the end."""
    catalogues = map(ElementTree.parse, (TOP / "i18n").rglob(f"*_{language}.ts"))
    texts = {message.text or "" for catalogue in catalogues for message in catalogue.iter("translation")}
    return {re.sub(r"\{.+?\}", "…", text.removesuffix(" ({count})")) for text in texts}


def bold_in(page):
    return set(re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split())))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PLAYER_PAGES)
def test_a_page_quotes_in_bold_only_what_the_window_says(name, language):
    quoted = bold_in(DOCS / language / name)
    assert quoted or name in ("README.md", "glossary.md")
    assert quoted - labels_in(language) == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "letter", "count"), [("river", "R", 26), ("power", "P", 31)])
def test_a_games_page_states_every_reading_that_the_code_cites(game, letter, count, language):
    stated = re.findall(rf"^\| {letter}(\d+) \|", (DOCS / language / f"{game}.md").read_text("utf-8"), re.MULTILINE)
    assert stated == [str(number) for number in range(1, count + 1)]


def test_the_worked_procedure_and_its_test_are_quoted_from_the_code():
    quoted = re.findall(r"```python\n(.+?)```", (DOCS / "dev" / "architecture.md").read_text("utf-8"), re.DOTALL)
    sources = ("desktop/plancia/games/river/build.py", "tests/games/river/test_build.py")
    for code, source in zip(quoted[:2], sources, strict=True):
        assert code in (TOP / source).read_text("utf-8")
