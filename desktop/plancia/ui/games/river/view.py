"""Gives the river's drawings a turn's record under the game's own types, and the game's colours."""

from dataclasses import dataclass

from plancia.games.river.facts import BUILDING_TYPES, CUSTOMER_TYPES, Facts
from plancia.games.river.state import RiverGame, Seat
from plancia.ui.boards.record_view import RecordView, by_theme


class View(RecordView[RiverGame, Facts]):
    compares_setup = False

    def used_dice(self, bot: Seat) -> list[int]:
        """Returns the dice that these steps were played with, once the BOT's column no longer shows them."""
        if self.record.turn.seat != bot.id:
            return []
        for step in self.record.steps:
            if step.event.replaced_dice:  # unlike the state before the turn, they include corrections
                return list(step.event.replaced_dice)
        return [] if bot.dice else self.before.seats[bot.id].dice


@dataclass(frozen=True)
class Colours:
    water: str
    lit_water: str
    ripple: str
    regions: tuple[str, ...]
    kinds: dict[str, str]
    """For the types of building, as the tiles are coloured, and of customer."""
    column: str = "#23384F"
    column_now: str = "#3A5675"
    on_column: str = "#FFFFFF"
    on_column_soft: str = "#D3E0EE"


_KINDS = (*BUILDING_TYPES, *CUSTOMER_TYPES)
_ON_LIGHT = ("#1F5FA8", "#2A7340", "#A85400", "#B02A2A", "#2B6F8F", "#55606A", "#8F5F1B", "#A8386A", "#6A3FA0")
_ON_DARK = ("#8DBEF7", "#85D198", "#F5B36B", "#F79A8F", "#86C5E2", "#C3CBD0", "#E3BC55", "#EFA6C4", "#C4A0EE")
colours = by_theme(
    light=Colours(
        "#A3D0D8",
        "#CBEBE6",
        "#FFFFFF",
        ("#E8E2D6", "#E0E9CF", "#F1E7C8", "#F2DFD3", "#DAEBDF", "#DFE5EE"),
        dict(zip(_KINDS, _ON_LIGHT, strict=True)),
    ),
    dark=Colours(
        "#1D4A5A",
        "#24615F",
        "#6FA3B2",
        ("#2E2E2B", "#253222", "#35301E", "#382925", "#1F332E", "#232C3B"),
        dict(zip(_KINDS, _ON_DARK, strict=True)),
    ),
    paper=Colours(
        "#DDDDDD",
        "#DDDDDD",
        "#FFFFFF",
        ("#F2F2F2",) * 6,
        dict.fromkeys(_KINDS, "#333333"),
        column="#FFFFFF",
        column_now="#FFFFFF",
        on_column="#111111",
        on_column_soft="#4A4A4A",
    ),
)
