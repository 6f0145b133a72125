"""Every ink against every ground that it is written on. Only the labels of disabled controls are exempt."""

from itertools import product

import pytest
from PySide6.QtGui import QColor

from plancia.ui.games.europa import cards
from plancia.ui.games.power import view as power
from plancia.ui.games.river import view as river
from plancia.ui.style.theme import DARK, LIGHT, PAPER
from tests.support.contrast import contrast


def interface(theme):
    grounds = (theme.window, theme.mat, theme.well, theme.card, theme.change_fill, theme.good_fill)
    yield from product((theme.text, theme.soft, theme.change, theme.good, theme.danger), grounds)
    yield from product((seat.line for seat in theme.seats.values()), (theme.mat, theme.well, theme.card))
    yield from product((theme.on_question, theme.hint, theme.badge), [theme.question])
    yield theme.on_question, QColor(theme.question).lighter(125).name()
    yield from product([theme.on_answer], (theme.answer, theme.badge, theme.barred))
    yield theme.on_badge, theme.badge
    yield from ((seat.letter, seat.fill) for seat in theme.seats.values())


def river_board(theme):
    scheme = river.colours(theme)
    yield from product((scheme.on_column, scheme.on_column_soft), (scheme.column, scheme.column_now))
    yield from product((theme.text, theme.soft, theme.change), scheme.regions)
    yield from product([theme.text], (scheme.water, scheme.lit_water))
    yield from product(scheme.kinds.values(), (theme.card, theme.mat))
    yield from product([theme.card], scheme.kinds.values())


def europa_board(theme):
    yield from product((cards._INK, cards._FADED), [cards._STOCK])
    yield from product([cards._STOCK], (colour for _, colour in cards._ART.values()))


def power_board(theme):
    scheme = power.colours(theme)
    yield from product([scheme.on_tower], (scheme.tower, scheme.window))
    yield scheme.on_table, scheme.table
    yield from product((theme.text, theme.soft, scheme.lit), (scheme.office, scheme.lit_fill))
    yield theme.text, scheme.throne


@pytest.mark.parametrize("theme", [LIGHT, DARK, PAPER], ids=lambda theme: theme.name)
@pytest.mark.parametrize("pairs", [interface, river_board, europa_board, power_board])
def test_text_stands_out_from_its_ground(pairs, theme):
    assert {pair: round(contrast(*pair), 2) for pair in pairs(theme) if contrast(*pair) < 4.5} == {}


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=lambda theme: theme.name)
def test_one_of_the_two_focus_rings_stands_out_from_any_ground(theme):
    for ground in (theme.window, theme.mat, theme.card, theme.question, theme.answer, theme.badge):
        assert max(contrast(ring, ground) for ring in (theme.badge, theme.on_badge)) >= 3
