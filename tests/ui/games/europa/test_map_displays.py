"""Listing the Ideas and Milestones, tagging them and reading the Curia, in the window."""

import pytest
from PySide6.QtWidgets import QWidget

from plancia.storage import library
from plancia.ui.answers.buttons import CardButton
from plancia.ui.games.europa.board import DISPLAY, ROUND
from tests.support.europa_map import stored_on_map
from tests.support.europa_realms import FRANCE

IDEAS = ["cabinet", "cannons", "serfdom", "tolerance"]


def with_lists(launch, **options):
    player = launch(stored_on_map(library.new_game_path("europa")), size=(1280, 720), **options)
    for _ in range(1 + len(player.state.bots)):  # the board, and each bot's pieces
        player.go_on()
    player.push("domestic.a.list")
    for picks in (IDEAS, ["high_income"]):
        cards = [card for card in player.window.findChildren(CardButton) if card.isVisible()]
        assert len(cards) > 20 and all(QWidget.visibleRegion(card).boundingRect() == card.rect() for card in cards)
        for option in picks:
            player.pick(option)
        player.push("answer.done")
    return player


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_lists_are_offered_at_the_start_and_a_persons_tag_is_one_click(launch, language):
    player = with_lists(launch, language=language)
    assert player.asked == "europa.ask.start-age" and list(player.state.map.ideas) == IDEAS
    player.click_place(f"tag.ideas.cannons:{FRANCE}")
    player.click_place(f"tag.milestones.high_income:{FRANCE}")
    assert player.state.map.ideas["cannons"] == player.state.map.milestones["high_income"] == [FRANCE]
    player.click_place(f"tag.ideas.cannons:{FRANCE}")
    assert player.state.map.ideas["cannons"] == [] and not player.popup
    player.undo()
    assert player.state.map.ideas["cannons"] == [FRANCE]


@pytest.mark.parametrize(("page", "place", "fields"), [(DISPLAY, "display.ideas", 1), (ROUND, "cardinals", 6)])
def test_a_click_opens_a_list_or_the_curias_slots(launch, page, place, fields):
    player = launch(stored_on_map(library.new_game_path("europa")))
    player.screen.board.show_page(page)
    player.click_place(place)
    assert len(player.dialog.entries) == fields
