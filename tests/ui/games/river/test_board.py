"""What the river's board and setup screen show."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF

from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.games.river.mat import Mat
from plancia.ui.games.river.river_drawing import RiverDrawing
from plancia.ui.games.river.river_geometry import RiverGeometry
from plancia.ui.games.river.view import View
from plancia.ui.paint.rects import square
from plancia.ui.paint.seat_letters import lettered
from tests.support.player import Key


def test_the_setup_screen_shows_the_letters_of_the_game(launch):
    player = launch()
    player.type("1")
    cards = player.screen.cards
    player.click(cards[0].kinds.buttons["person"])
    player.click(cards[2].kinds.buttons["bot"])
    for card, name in zip(cards, ("Bruno", "Bice"), strict=False):
        player.click(card.name)
        player.type(name)
    assert [card.clan.seat.letter for card in cards[:3]] == ["R", "I", "B"]
    player.type("\n")
    assert [seat.letter for seat in player.scene.status.seats] == ["B", "R", "I"]


def test_a_person_without_a_name_has_the_initial_of_you_in_the_readers_language(launch):
    player = launch()
    player.type("1\n")
    assert [seat.letter for seat in lettered(player.scene.status.seats)] == ["B", "Y"]
    path = player.path
    player.leave()
    assert [seat.letter for seat in lettered(launch(path, language="it").scene.status.seats)] == ["B", "T"]


def test_a_lone_person_without_a_name_is_addressed_directly(launch):
    player = launch(language="it")
    player.type("1\n")
    while player.state.active == 0:
        question = player.scene.question
        if hasattr(question, "options"):
            player.pick(question.options[-1].id)
        else:
            player.press(Key.Key_Space)
    assert {"Il tuo turno", "Che cosa hai fatto?"} <= set(player.reads())
    assert RiverDrawing(
        RiverGeometry(QRectF(0, 0, 380, 620), player.scene.latest.facts), View(player.scene.latest, player.scene)
    ).distances


def test_the_dice_just_used_are_shown_once_the_column_is_rolled_again(launch, river_file):
    player = launch(river_file("river.ask.card", round=2))
    bot = player.state.seats[0]
    assert View(player.scene.latest).used_dice(bot) == []
    player.type("n")
    assert View(player.scene.latest).used_dice(player.state.seats[0]) == bot.dice


@pytest.mark.parametrize("size", [(380, 620), (415, 750)])
def test_a_sailing_distance_never_covers_a_ship(launch, river_file, size):
    scene = launch(river_file("river.ask.person", bots=3)).scene
    view = View(scene.latest, scene)
    view.game.seats[3].ships = [2, 3]
    for space, crowd in product(range(3, 10), (1, 2, 3)):
        for bot in view.game.bots:
            bot.ships = [space, space] if bot.id < crowd else [14, 14]
        stream = RiverDrawing(RiverGeometry(QRectF(0, 0, *size), view.facts), view)
        tags = [tag for at, _, tag in stream.distances if at == space]
        ships = [rect for seat, ship, rect in stream.ships if seat.ships[ship] == space]
        assert tags and not any(tag.intersects(ship) for tag, ship in product(tags, ships))


@pytest.mark.parametrize("size", [(366, 620), (415, 750)])
def test_a_step_number_never_sits_on_the_bots_figures_a_cost_or_a_distance(launch, river_file, monkeypatch, size):
    scene, badges = launch(river_file("river.ask.person", round=3)).scene, {}
    view, area = View(scene.latest, scene), QRectF(0, 0, *size)
    monkeypatch.setattr(PageBuilder, "badge", lambda _, place, at, side: badges.update({place: (at, side)}))
    PageBuilder(view, [Mat(area, view, view.game.seats[0])])
    assert badges == {}
    river = RiverDrawing(RiverGeometry(area, view.facts), view)
    PageBuilder(view, [river])
    costs = [square(rect.center().x(), rect.center().y(), 30) for rect in river.river.shores.values()]
    figures = [*(cost.adjusted(-12, 4, 12, -4) for cost in costs), *(tag for _, _, tag in river.distances)]
    discs = {place: square(at.x(), at.y(), side) for place, (at, side) in badges.items() if "ships" not in place}
    assert len(discs) == 30 + 14
    assert [place for place, disc in discs.items() if any(map(disc.intersects, figures))] == []
