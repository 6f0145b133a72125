"""Defines the colours, fonts and sizes. Nothing else in the UI names a colour of the interface."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from plancia.bundle import bundled


@dataclass(frozen=True)
class SeatColours:
    """Holds the colours in which one seat is drawn."""

    fill: str
    letter: str
    line: str
    """For thin drawings in the seat's colour, where the fill may be too pale."""


@dataclass(frozen=True, eq=False)
class Theme:
    """Names every colour of the light or the dark interface."""

    name: str
    window: str
    mat: str
    well: str
    card: str
    divider: str
    outline: str
    text: str
    soft: str
    question: str
    change: str
    change_fill: str
    good: str
    good_fill: str
    danger: str
    seats: dict[str, SeatColours]
    on_question: str = "#FFFFFF"
    hint: str = "#C4E2DA"
    answer: str = "#FFF8E6"
    barred: str = "#93B5AD"
    on_answer: str = "#123F3A"
    badge: str = "#FFC857"
    on_badge: str = "#1F2729"

    @property
    def is_dark(self) -> bool:
        return self.name == "dark"

    @property
    def is_paper(self) -> bool:
        return self.name == "paper"


SEAT_SHAPES = {
    "red": "circle",
    "blue": "square",
    "green": "pentagon",
    "white": "hexagon",
    "purple": "diamond",
    "yellow": "shield",
}

LIGHT = Theme(
    name="light",
    window="#E9E1D0",
    mat="#FAF6EC",
    well="#F0E9D9",
    card="#FFFFFF",
    divider="#D6CAB0",
    outline="#8A7F68",
    text="#1F2729",
    soft="#545C5C",
    question="#14504A",
    change="#9C4400",
    change_fill="#FFE7A8",
    good="#23683A",
    good_fill="#CFE6C4",
    danger="#A82A2A",
    seats={
        "red": SeatColours("#B8322F", "#FFFFFF", "#B8322F"),
        "blue": SeatColours("#235FA8", "#FFFFFF", "#235FA8"),
        "green": SeatColours("#2C7340", "#FFFFFF", "#2C7340"),
        "white": SeatColours("#FFFFFF", "#1F2729", "#4A5258"),
        "purple": SeatColours("#7444A0", "#FFFFFF", "#7444A0"),
        "yellow": SeatColours("#F2CE3A", "#1F2729", "#7A6200"),
    },
)
DARK = Theme(
    name="dark",
    window="#0F161A",
    mat="#1B262D",
    well="#131C21",
    card="#293841",
    divider="#3A4B56",
    outline="#7A8D98",
    text="#F4EEE1",
    soft="#AFBBC0",
    question="#1A5A53",
    change="#FFC857",
    change_fill="#3B3520",
    good="#8FD6A0",
    good_fill="#1F3D2B",
    danger="#FF9A8F",
    seats={
        colour: SeatColours(fill, "#0F161A", fill)
        for colour, fill in {
            "red": "#F2897C",
            "blue": "#7DB4F5",
            "green": "#7CCB90",
            "white": "#F1F3F4",
            "purple": "#C4A0EE",
            "yellow": "#EEDD6A",
        }.items()
    },
)
PAPER = Theme(
    name="paper",
    window="#FFFFFF",
    mat="#FFFFFF",
    well="#F2F2F2",
    card="#FFFFFF",
    divider="#C4C4C4",
    outline="#777777",
    text="#111111",
    soft="#4A4A4A",
    question="#111111",
    change="#111111",
    change_fill="#FFFFFF",
    good="#111111",
    good_fill="#F2F2F2",
    danger="#111111",
    seats=dict.fromkeys(SEAT_SHAPES, SeatColours("#222222", "#FFFFFF", "#222222")),
    badge="#FFFFFF",
    on_badge="#111111",
)


@dataclass(frozen=True)
class Metrics:
    """Holds the sizes, in pixels, for one class of window."""

    bar: int
    margin: int
    column: int
    question: int
    answer: int
    answer_height: int
    step: int
    why: int
    panel: int
    """The height that the question leaves for the moves under it."""
    roomy: bool = True
    """Whether there is room for the "Then" line."""
    narrow: bool = False


HUGE = Metrics(bar=76, margin=20, column=540, question=40, answer=28, answer_height=80, step=23, why=18, panel=430)
WIDE = Metrics(bar=72, margin=20, column=412, question=32, answer=26, answer_height=72, step=19, why=15, panel=380)
# The widest column beside which Power Struggle's board is still one page at 1280 pixels.
LAPTOP = Metrics(56, 12, 394, question=26, answer=22, answer_height=56, step=17, why=14, panel=340, roomy=False)
NARROW = replace(LAPTOP, column=330, question=24, answer=20, panel=240, narrow=True)
SMALLEST_TEXT = 14
SMALLEST_TARGET = 44
"""The side of the smallest button that a finger still hits."""


def metrics_for(width: int, height: int) -> Metrics:
    if width < 1240:
        return NARROW
    if width < 1400 or height < 820:
        return LAPTOP
    return HUGE if width >= 1780 and height >= 960 else WIDE


REGULAR, SEMIBOLD, BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold


def load_fonts() -> None:
    for path in sorted(bundled("resources", "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(size: int, weight: QFont.Weight = REGULAR) -> QFont:
    """Returns the interface's font. It is shared, so copy it before changing it."""
    return _font("Inter", size, weight)


@cache
def title_font(size: int) -> QFont:
    titles = _font("Vollkorn", size, SEMIBOLD)
    titles.setFeature(QFont.Tag("lnum"), 1)
    return titles


@cache
def label_font(size: int = SMALLEST_TEXT) -> QFont:
    """Returns the font of spaced capitals, for the heading of a part of a board."""
    labels = _font("Inter", size, SEMIBOLD)
    labels.setCapitalization(QFont.Capitalization.AllUppercase)
    labels.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return labels


@cache
def resized(face: QFont, size: int) -> QFont:
    copy = _SharedFont(face)
    copy.setPixelSize(size)
    return copy


class _SharedFont(QFont):
    """Is a font that never changes, and so is hashed by identity. It keys every text cache, and Qt's hash is slow."""

    __hash__ = object.__hash__


def _font(family: str, size: int, weight: QFont.Weight) -> QFont:
    made = _SharedFont(family)
    made.setPixelSize(size)
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # the same layout at any scale and on paper
    # Substituted glyphs would not copy out of a PDF as the text that they stand for.
    for feature in ("calt", "liga"):
        made.setFeature(QFont.Tag(feature), 0)
    return made
