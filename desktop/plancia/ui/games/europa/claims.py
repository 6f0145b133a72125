"""Draws the numbered Claim tokens and the Cores."""

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import words
from plancia.ui.games.europa.counters import add_counter
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import draw_caption
from plancia.ui.i18n import isolated, say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, columns, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, font


def add_claims(mat: MatBuilder, rect: QRectF) -> None:
    shields, cores = across(mat.headed(rect, say(words.figure("claims"))), [(220, 6), (58, 1)], 6)
    placed = [words.claim(claim) for claim in mat.bot.claims]
    mat.figure(
        "claims",
        shields,
        [*placed] or text("mat.none.claims"),
        lambda pen, rect: _draw(pen, rect, mat),
        also=mat.bot.claims,
    )
    add_counter(mat, cores, "cores")


def _draw(pen: Pen, rect: QRectF, mat: MatBuilder) -> None:
    theme, colours = pen.theme, pen.theme.seats[mat.bot.colour]
    if mat.changed("claims"):
        pen.well(rect, True, radius=12)
    placed = {claim.number: claim for claim in mat.bot.claims}
    named = {number: claim.place for number, claim in sorted(placed.items()) if claim.place}
    cells = columns(inset(rect, 3, 0), mat.view.facts.pieces.claims, 0)
    for number, cell in enumerate(cells, start=1):
        room = cell.adjusted(0, 3, 0, -20 if named else -3)
        claim, shield = placed.get(number), around(room, min(room.height(), room.width() * 1.2, 52))
        fill, line = (colours.fill, colours.line) if claim else (theme.well, theme.divider)
        pen.piece("claim", shield, fill, outline=line)
        face = font(max(14, round(shield.height() * 0.42)), BOLD)
        pen.text(shield.translated(0, -2), str(number), face, colours.letter if claim else theme.soft, CENTRE)
        if claim and claim.colonial:
            mark = square(shield.center().x() + shield.width() * 0.22, shield.bottom() - 9, 20)
            pen.disc(mark, theme.card, theme.text)
            pen.piece("palm", inset(mark, 3))
    if all(text_width(place, font(14)) + 4 < cells[0].width() for place in named.values()):
        for number, place in named.items():
            draw_caption(pen, cells[number - 1], place)
        return
    items = [f"{number} {isolated(place)}" for number, place in named.items()]
    lines = (" · ".join(items[:shown] + ["…"] * (shown < len(items))) for shown in range(len(items), -1, -1))
    draw_caption(pen, rect, next(line for line in lines if text_width(line, font(14)) + 4 < rect.width()))
