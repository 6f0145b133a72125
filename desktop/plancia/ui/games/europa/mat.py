"""Arranges a bot's mat: whole, or as two pages for a narrow window."""

from PySide6.QtCore import QRectF

from plancia.games.europa.facts import IDEA_TYPES
from plancia.ui.games.europa.bot_power import add_power
from plancia.ui.games.europa.claims import add_claims
from plancia.ui.games.europa.counters import ON_THE_MAP, add_counters
from plancia.ui.games.europa.forces import add_forces
from plancia.ui.games.europa.header import add_name, add_prestige, add_standing
from plancia.ui.games.europa.ideas import add_ideas
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.piles import add_cards
from plancia.ui.games.europa.relations import KINDS, add_bonds
from plancia.ui.games.europa.towns import add_towns
from plancia.ui.i18n import tr
from plancia.ui.paint.rects import across, down

LEAST_HEIGHT = 506
"""Of a whole mat, without its title."""
REALM_PARTS = (*ON_THE_MAP, *IDEA_TYPES, *KINDS, "quest", "claims", "cores", "merchant")
"""What only the second page shows."""


def add_title(mat: MatBuilder, rect: QRectF) -> None:
    add_name(mat, rect.adjusted(0, 0, add_prestige(mat, rect) - rect.right() - 8, 0))


def add_whole(mat: MatBuilder, area: QRectF, *, with_prestige: bool = False) -> None:
    gap = 12 if area.height() > 600 else 6
    standing, body, tokens, bonds = down(area, [(28, 0.1), (316, 8), (86, 0.6), (52, 1.4)], gap)
    if with_prestige:
        standing.setRight(add_prestige(mat, standing) - 8)
    add_standing(mat, standing)
    left, cards = across(body, [(570, 3), (192, 1)], 18)
    power, forces, towns, counters = down(left, [(83, 3), (103, 4), (54, 1.2), (54, 1)], gap)
    add_power(mat, power)
    add_forces(mat, forces)
    add_towns(mat, towns)
    add_counters(mat, counters)
    add_cards(mat, cards)
    ideas, claims = across(tokens, [(430, 1), (300, 1)], 18)
    add_ideas(mat, ideas)
    add_claims(mat, claims)
    add_bonds(mat, bonds)


def add_forces_page(mat: MatBuilder, area: QRectF) -> None:
    standing, body, towns = down(area, [(28, 0), (290, 6), (56, 1)], 8)
    add_standing(mat, standing)
    left, cards = across(body, [(434, 3), (180, 1)], 12)
    power, forces = down(left, [(110, 1), (160, 1)], 8)
    add_power(mat, power)
    add_forces(mat, forces)
    add_cards(mat, cards)
    add_towns(mat, towns)


def add_realm_page(mat: MatBuilder, area: QRectF) -> None:
    standing, counters, ideas, tokens, bonds = down(area, [(28, 0), (76, 1), (86, 1), (82, 1), (78, 1)], 8)
    add_standing(mat, standing)
    add_counters(mat, mat.headed(counters, tr("mat.on-map")))
    add_ideas(mat, ideas)
    claims, merchant = across(tokens, [(380, 1), (170, 1)], 16)
    add_claims(mat, claims)
    add_bonds(mat, merchant, ("merchant",))
    add_bonds(mat, bonds, tuple(KINDS))
