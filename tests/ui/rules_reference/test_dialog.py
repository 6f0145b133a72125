"""The rules reference."""

import re
from pathlib import Path

import pytest

from plancia.games import GAMES
from plancia.storage.settings import LANGUAGES
from plancia.ui.rules_reference.dialog import RulesDialog
from plancia.ui.rules_reference.sections import sections_of
from plancia.ui.style.appearance import look
from tests.support.player import Key, settle

CATALOGUES = Path(__file__).parents[3] / "i18n"


def open_guide(launch, game, rule="", **options):
    player = launch(**options)
    guide = RulesDialog(player.window, game, rule)
    settle()
    return player, guide


def titles(guide):
    return [guide.contents.item(row).text() for row in range(guide.contents.count())]


def lit(guide):
    return [selection.cursor.selectedText() for selection in guide.page.extraSelections()]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_one_section(launch, game, language):
    launch(language=language)
    catalogues = "".join(path.read_text("utf-8") for path in CATALOGUES.rglob(f"*_{language}.ts"))
    rules = re.findall(rf'id="({game}\.rule\.[^"]+)"', catalogues)
    sections = sections_of(game)
    assert rules and sorted(section.rule for section in sections) == sorted(rules)
    assert all(section.body for section in sections)


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_have_the_same_lines_and_assumptions(launch, game):
    launch()
    shapes = []
    for language in LANGUAGES:
        look().set_language(language)
        shapes.append([(s.rule, s.body.count("\n"), s.body.count("|"), s.body.count("*(")) for s in sections_of(game)])
    assert all(shape == shapes[0] for shape in shapes)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_a_small_window_and_shows_no_markup(launch, game):
    player, guide = open_guide(launch, game, language="it", size=(1024, 700))
    assert guide.width() <= 1024 and guide.height() <= 700
    for title in titles(guide):
        page = guide.page.toPlainText()
        assert page.startswith(title) and not set("*#|<") & set(page)
        assert guide.page.horizontalScrollBar().maximum() == 0, title
        player.press(Key.Key_Down)


@pytest.mark.parametrize(
    ("rule", "title"), [("river.rule.monk", "Monaco"), ("", "Preparazione"), ("x", "Preparazione")]
)
def test_it_opens_at_the_rule(launch, rule, title):
    _, guide = open_guide(launch, "river", rule, language="it")
    assert guide.contents.currentItem().text() == title
    assert guide.page.toPlainText().startswith(title)


def test_a_click_opens_a_section_and_escape_closes_the_guide(launch):
    player, guide = open_guide(launch, "europa")
    player.click(guide.contents.viewport(), where=guide.contents.visualItemRect(guide.contents.item(1)).center())
    assert "Very Hard" in guide.page.toPlainText()
    player.press(Key.Key_Escape)
    assert player.dialog is None


def test_search_ignores_case_accents_and_the_shape_of_apostrophes(launch):
    player, guide = open_guide(launch, "europa", language="it")
    everything = titles(guide)
    player.type("DIFFICOLTA")
    assert titles(guide) == ["Plancia Bot", "Fase 4"]
    assert lit(guide) == ["Difficoltà"]
    guide.search.clear()
    assert titles(guide) == everything and guide.rule == "europa.rule.mat" and not lit(guide)
    player.type("l'autorita")
    assert lit(guide) == ["l’Autorità"]


def test_search_opens_the_section_of_that_name_and_lights_words_in_tables(launch):
    player, guide = open_guide(launch, "river", language="it")
    player.type("maestrie")
    assert guide.rule == "river.rule.masteries"
    guide.search.clear()
    player.type("vuoto corti")
    assert lit(guide) == ["Corti", "Vuoto"]


def test_search_scrolls_to_the_first_hit(launch):
    player, guide = open_guide(launch, "europa", size=(1024, 700))
    player.type("surviving")
    [hit] = guide.page.extraSelections()
    assert guide.page.viewport().rect().contains(guide.page.cursorRect(hit.cursor))


def test_a_search_without_hits_says_so(launch):
    player, guide = open_guide(launch, "river")
    player.type("<b>[(\n")
    player.press(Key.Key_Down)
    assert not titles(guide) and guide.page.toPlainText().startswith("Nothing found")


def test_it_follows_the_language(launch):
    _, guide = open_guide(launch, "river", "river.rule.monk")
    look().set_language("it")
    assert guide.page.toPlainText().startswith("Monaco")
