"""A stored map that names what is not there is refused."""

import pytest
from msgspec.structs import replace

from plancia.games.europa.map.starts import checklist
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond
from plancia.games.europa.validation import argument_ranges
from tests.support.europa_map import FACTS, on_map

DAMAGE = {
    "people": lambda game: game.map.totals["strength"].update({9: 1}),
    "fresh figures": lambda game: game.map.fresh.append("x"),
    "religions": lambda game: game.map.area_religions.update(aragon="x"),
    "Dynamic NPRs": lambda game: game.map.dynamic_tokens.update(aragon="x"),
    "variant": lambda game: setattr(game.map, "variant", -1),
    "Areas": lambda game: game.turn.annexed.append("x"),
    "Areas$": lambda game: game.map.battlegrounds.append(""),
    "realms on the map": lambda game: game.map.dynamic.update(porto=""),
}


@pytest.mark.parametrize(("cause", "change"), DAMAGE.items(), ids=DAMAGE)
def test_an_impossible_map_is_refused(cause, change):
    RULES.validate(FACTS, game := on_map().game)
    change(game)
    with pytest.raises(ValueError, match=f"impossible {cause}"):
        RULES.validate(FACTS, game)


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ("realms", {"overlord": "x"}, "realms"),
        ("realms", {"religion": "x"}, "religions"),
        ("trade_cards", {"nodes": ()}, "Trade cards"),
    ],
)
def test_an_impossible_printed_map_is_refused(table, fields, cause):
    records = dict(getattr(FACTS.map, table))
    records[min(records)] = replace(records[min(records)], **fields)
    with pytest.raises(ValueError, match=f"impossible printed {cause}"):
        RULES.validate(replace(FACTS, map=replace(FACTS.map, **{table: records})), on_map().game)


def test_no_waiting_procedure_names_an_area_that_is_out_of_play():
    eastern = {key for key, area in FACTS.map.areas.items() if area.board == "east"}
    allowed = set(argument_ranges(FACTS, on_map().game)["area"])
    assert eastern and "aragon" in allowed and allowed.isdisjoint(eastern)


def test_a_bond_whose_realm_is_unnamed_has_no_capital_and_is_left_off_the_checklist():
    play = on_map()
    play.bot.marriages = [Bond(), Bond(realm="portugal")]
    RULES.validate(FACTS, play.game)
    assert play.reader.capital("") == ""
    assert list(checklist._bonds(play.reader, play.bot, "marriages", ()).places) == ["lisboa"]
