"""Draws a bot's Ideas, with what they give it now."""

from PySide6.QtCore import QRectF

from plancia.engine.questions import yes_or_no
from plancia.engine.text import Text, text
from plancia.games.europa.facts import IDEA_TYPES, Facts
from plancia.games.europa.state import Realm
from plancia.ui.boards.changed_value import draw_value
from plancia.ui.games.europa.cards import DECK_PIECES
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import draw_caption
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import across, around, down, inset, rows, square
from plancia.ui.style.theme import SEMIBOLD, font

_PIPS = 3


def add_ideas(mat: MatBuilder, rect: QRectF) -> None:
    *tiles, quest = across(mat.headed(rect, tr("mat.ideas")), [(116, 2)] * len(IDEA_TYPES) + [(50, 1)], 5)
    for kind, tile in zip(IDEA_TYPES, tiles, strict=True):
        _add_type(mat, tile, kind)

    def paint(pen: Pen, rect: QRectF) -> None:
        has = mat.bot.quest
        if has or mat.changed("quest"):
            pen.well(rect, mat.changed("quest"), radius=12)
        pen.piece("compass", around(rect.adjusted(0, 4, 0, -20), 36), mat.colour(pen) if has else pen.theme.divider)
        draw_caption(pen, rect, tr("mat.idea.quest"), quiet=not has)

    mat.figure("quest", quest, yes_or_no(mat.bot.quest), paint)


def bonuses(facts: Facts, bot: Realm, kind: str) -> list[Text]:
    ideas, tier = facts.ideas, bot.idea_tier(kind)
    siege = ideas.military_siege_tax_per_power
    given = {
        "administrative": {"unrest": ideas.administrative_unrest_removed[tier]},
        "diplomatic": {
            "influence": ideas.diplomatic_extra_influence[tier],
            "naval": ideas.diplomatic_extra_naval_dice[tier],
        },
        "military": {"land": ideas.military_extra_land_dice[tier], "siege": siege[tier] * (siege[tier] > siege[0])},
    }
    return [text(f"mat.bonus.{bonus}", count=count) for bonus, count in given[kind].items() if count]


def _add_type(mat: MatBuilder, rect: QRectF, kind: str) -> None:
    count, was = mat.bot.ideas[kind], mat.was(kind)

    def paint(pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.well(rect, mat.changed(kind), radius=12)
        top, body = down(inset(rect, 7, 3), [(22, 1), (36, 1)], 0)
        pen.text(top, tr(f"mat.idea.{kind}"), font(14, SEMIBOLD), None if count else theme.soft)
        if count > _PIPS or was is not None:
            draw_value(pen, top.adjusted(54, 0, -4, 0), count, was, 18)
        else:
            for pip in range(_PIPS):
                dot = square(top.right() - 6 - 15 * (_PIPS - 1 - pip), top.center().y(), 12)
                pen.disc(dot, mat.colour(pen) if pip < count else None, None if pip < count else theme.outline)
        for bonus, line in zip(bonuses(mat.view.facts, mat.bot, kind), rows(body, 2, 0), strict=False):
            pen.text(line, say(bonus), font(14), theme.soft)
        if not count:
            pen.piece(DECK_PIECES[kind], around(body, 26), theme.divider)

    mat.figure(kind, rect, count, paint, also=mat.bot.idea_tier(kind))
