"""Draws what a realm is or has done as rounded labels, which are filled when it holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from plancia.engine.questions import yes_or_no
from plancia.engine.text import Word, text
from plancia.games.europa import own_score, places, words
from plancia.games.europa.state import EuropaGame, Realm
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa.page_builder import EuropaBuilder
from plancia.ui.games.europa.shapes import at_left, small_width
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import across, around, inset
from plancia.ui.style.theme import REGULAR, SEMIBOLD, font

_BARE = 36
_GAP = 6


@dataclass(frozen=True)
class Chip:
    place: str
    piece: str
    label: str
    holds: bool
    name: Word
    brief: str = ""
    """What is left of the label when there is no room."""
    alarm: bool = False

    @property
    def width(self) -> float:
        return small_width(self.label) + 43 if self.label else _BARE

    def of(self, realm: Realm) -> "Chip":
        """Returns the chip with the realm in its spoken name, for a page with several realms."""
        return replace(self, name=text("figure.of-seat", name=words.realm(realm), figure=self.name))


def flag(place: str, figure: str, piece: str, label: str, holds: bool) -> Chip:
    return Chip(place, piece, label, holds, labelled(words.figure(figure), yes_or_no(holds)))


def religion(realm: Realm) -> Chip:
    faith = text(f"europa.religion.{realm.religion}")
    name = labelled(words.figure("religion"), faith)
    return Chip(places.of(realm.id, "religion"), "dome", say(faith), True, name)


def membership(realm: Realm) -> Chip:
    return flag(places.of(realm.id, "hre_member"), "hre_member", "map-pin", tr("mat.hre"), realm.hre_member)


def event(realm: Realm) -> Chip:
    return flag(places.of(realm.id, "event_taken"), "event_taken", "scroll", tr("mat.event"), realm.event_taken)


def passed(game: EuropaGame, realm: Realm) -> Chip:
    chip = flag(places.of(realm.id, "passed"), "passed", "hourglass", tr("mat.not-passed"), realm.id in game.passes)
    if not chip.holds:
        return chip
    order = game.passes.index(realm.id) + 1
    return replace(chip, label=tr("mat.passed", order=order), brief=str(order))


def of_person(person: Realm) -> list[Chip]:
    """Returns wordless chips for a person's score, and for Quest for the New World if they have said they have it."""
    score = flag(places.of(person.id, own_score.PART), own_score.PART, "crown", "", person.own_score is not None)
    return [flag(places.of(person.id, "quest"), "quest", "compass", "", True), score] if person.quest else [score]


def add_chip(page: EuropaBuilder, rect: QRectF, chip: Chip) -> None:
    if chip.width > rect.width() + 1:
        chip = replace(chip, label=chip.brief)

    def paint(pen: Pen, rect: QRectF) -> None:
        theme, radius = pen.theme, min(rect.height() / 2, 16)
        if page.view.has_changed(chip.place):
            pen.well(rect, True, radius=radius)
        else:
            line = theme.danger if chip.alarm else theme.outline if chip.holds else theme.divider
            pen.box(inset(rect, 0.5), theme.card if chip.holds else None, line, radius, dashed=not chip.holds)
        icon = at_left(rect, 18, 9) if chip.label else around(rect, 18)
        pen.piece(chip.piece, icon, theme.danger if chip.alarm else theme.text if chip.holds else theme.outline)
        face = font(14, SEMIBOLD if chip.holds else REGULAR)
        if chip.label:
            pen.text(rect.adjusted(32, 0, -9, 0), chip.label, face, None if chip.holds else theme.soft)

    page.add(rect, paint, chip.place, chip.name, shows=chip)


def add_chips(page: EuropaBuilder, rect: QRectF, chips: Sequence[Chip]) -> None:
    """Adds a row of chips. Short of room, those that do not hold lose their words first, and then the last ones."""
    row = list(chips)
    for index in sorted(range(len(row)), key=lambda index: (row[index].holds, -index)):
        if sum(chip.width + _GAP for chip in row) - _GAP > rect.width():
            row[index] = replace(row[index], label=row[index].brief)
    for chip, cell in zip(row, across(rect, [(chip.width, 0) for chip in row], _GAP), strict=True):
        add_chip(page, cell, chip)
