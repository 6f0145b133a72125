"""An Army's link, its excess units and its capacities. The figures are England's at the start of 1444."""

import pytest
from PySide6.QtCore import QRect, Qt

from plancia.games.europa.map.warfare import capacity
from plancia.ui.games.europa.map.descriptions import lines_about
from plancia.ui.games.europa.map.sprites import Row
from plancia.ui.style.appearance import look
from tests.support.europa_map import on_map
from tests.support.map_screen import CASTILE, ENGLAND, GO_ON, picking
from tests.support.player import Key

AREAS = ("scotland", "brittany_normandy", "ireland", "aquitaine", "aragon", "portugal")


def armies(*, ships=True, **placed):
    def change(game):
        game.map.armies.clear()
        for realm, (area, units) in placed.items():
            seat = game.map.realms.index(realm)
            game.map.armies[seat], game.seats[seat].army = area, units
        for sea in () if ships else list(game.map.pieces["ships"]):
            game.map.set_count("ships", sea, ENGLAND, 0)

    return change


def click_army(shown, place, button=Qt.MouseButton.LeftButton):
    shown.map.show_places([place])
    rows = (each for each in shown.map.placed if each.place == place and isinstance(each.sprite, Row))
    row = next(each for each in rows if each.sprite.glyphs[0].kind == "army")
    shown.player.click(shown.map, button, QRect(*row.box).center())


def plates(shown):
    rows = (each for each in shown.map.placed if isinstance(each.sprite, Row))
    return {each.place: each.sprite.glyphs[0].count for each in rows if each.sprite.glyphs[0].kind == "capacity"}


@pytest.mark.parametrize("realm", ["england", "castile", "austria"])
def test_an_area_has_a_route_of_the_kind_of_its_link(realm):
    play = on_map(active=realm)
    linked = capacity.links(play.reader, play.bot)
    for area in play.reader.geography.areas:
        route = capacity.link_route(play.reader, play.bot, area)
        kind = "bridge" if any(place.startswith("sea/") for place in route) else "land" if route else "none"
        assert kind == linked.of(area).replace("empire", "none"), area
        assert route[-1:] in ((), (f"area/{area}",))


@pytest.mark.parametrize(
    ("ships", "expected"), [(True, ["", "12", "9", "9", "9", "3"]), (False, ["", "12", "7", "8", "5", "3"])]
)
def test_case_3_a_click_on_the_army_shows_its_capacity_in_every_area(shown, ships, expected):
    shown.show(change=armies(england=("aquitaine", 5), ships=ships))
    assert not plates(shown)
    click_army(shown, "area/aquitaine")
    shown.map.show_whole_or_turn()
    assert [plates(shown)[f"area/{area}"] for area in AREAS] == expected
    geography = shown.map.contents.reader.geography
    assert set(plates(shown)) == {f"area/{area}" for area in geography.areas if not geography.is_distant(area)}
    shown.map.show_places(["area/antilles"])
    assert plates(shown)["area/antilles"] == "3"
    assert (shown.answers, shown.corrections) == ([], [])


@pytest.mark.parametrize(
    ("area", "ships", "expected"),
    [
        ("scotland", True, [("army", "11")]),
        ("aquitaine", True, [("army", "9"), ("lying", "2")]),
        ("aquitaine", False, [("army", "8"), ("lying", "3")]),
        ("portugal", True, [("army", "3"), ("lying", "8")]),
    ],
)
def test_case_3_the_excess_units_lie_down(shown, area, ships, expected):
    shown.show(change=armies(england=(area, 11), ships=ships))
    shown.map.show_places([f"area/{area}"])
    pieces = [each for each in shown.pieces(f"area/{area}") if each.colour == "red"]
    assert [(each.kind, each.count) for each in pieces if each.kind in ("army", "lying")] == expected


def test_a_capacity_that_the_player_gave_holds(shown):
    def change(game):
        armies(england=("aquitaine", 11))(game)
        bot = game.seats[ENGLAND]
        bot.capacity, bot.capacity_checked, bot.war_memory.map_capacity = 7, True, 9

    shown.show(change=change)
    assert [stack.lying for stack in shown.map.contents.stacks if stack.piece == "army"] == [4]


def test_the_link_of_the_bot_whose_turn_it_is_is_painted(shown):
    shown.show(change=armies(castile=("aragon", 3), england=("aquitaine", 3)))
    shown.map.show_places(["area/castile", "area/aragon"])
    assert shown.map.contents.exhibits.trace.places == ("area/castile", "area/aragon")
    anchor, camera = shown.map.contents.places.anchor, shown.map.camera
    (left, top), (right, _) = (map(round, camera.pixel(anchor(f"area/{area}"))) for area in ("castile", "aragon"))
    image, x = shown.map.grab().toImage(), (left + right) // 2
    column = "".join(
        "x" if image.pixelColor(x, y).name().upper() == yellow() else " " for y in range(top - 90, top + 30)
    )
    assert "xxxx" in column


def yellow():
    return look().theme.seats["yellow"].fill.upper()


def test_the_key_goes_through_the_armies_and_escape_or_an_answer_ends_it(shown):
    change = armies(england=("aquitaine", 3), castile=("aragon", 3))
    shown.show(change=change)
    seen = []
    for key in (Key.Key_C, Key.Key_C, Key.Key_C, Key.Key_C, Key.Key_Escape, Key.Key_C):
        shown.player.press(key)
        seen.append(shown.map.contents.selected)
    assert seen == [CASTILE, ENGLAND, None, CASTILE, None, CASTILE]
    shown.player.window.resize(1280, 720)
    shown.board.show_page("0-map")
    assert plates(shown)
    shown.show(GO_ON, change=change)
    assert not plates(shown)


def test_a_click_on_an_army_answers_if_its_area_is_asked_for(shown):
    shown.show(picking("area", ["aquitaine"]), change=armies(england=("aquitaine", 3)))
    click_army(shown, "area/aquitaine")
    assert (shown.answers, plates(shown)) == (["aquitaine"], {})


def test_the_link_the_excess_and_the_capacity_are_put_in_words(open_map):
    shown = open_map("en")
    shown.show(change=armies(england=("aquitaine", 11)))
    shown.map.select_army(ENGLAND)
    said = ". ".join(lines_about(shown.map.contents, "area/aquitaine"))
    assert "11, 2 units lying down" in said
    assert "England: Naval Bridge through East Anglia, English Channel, Brittany & Normandy, Aquitaine" in said
    assert said.endswith("England: Army capacity 9")


def test_no_link_is_worked_out_while_no_army_is_on_the_map(shown, monkeypatch):
    monkeypatch.delattr(capacity, "links")
    monkeypatch.delattr(capacity, "_land_routes")
    shown.show(change=armies())
    shown.player.press(Key.Key_C)
    assert (shown.map.contents.exhibits.trace, plates(shown)) == (None, {})
