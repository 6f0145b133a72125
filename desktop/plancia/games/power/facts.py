"""The figures of the game. Money is in thousands."""

from typing import Literal

import msgspec
from msgspec import Struct

from plancia.bundle import bundled
from plancia.engine.table import Table

SEATS = range(3, 6)
COLOURS = ("red", "blue", "green", "yellow", "purple", "white")
LEVELS = ("easy", "normal", "hard", "random")

TRACKS = ("influence", "shares", "main_departments", "corruption")
INFLUENCE, SHARES, MAIN_DEPARTMENTS, CORRUPTION = range(4)
COMPETENCES = (*TRACKS, "counsel")
COMPETENCES_ON_CARD = 3

CHAIRMAN = "chairman"
DEVELOPMENT, HUMAN_RESOURCES, COMMUNICATIONS = "development", "human_resources", "communications"
ACCOUNTING, LEGAL, CONTROLLING = "accounting", "legal_patents", "controlling"
DIVISIONS = (DEVELOPMENT, HUMAN_RESOURCES, COMMUNICATIONS, ACCOUNTING, LEGAL, CONTROLLING)
"""Their ids, which are also those of their privilege cards. `Facts.divisions` has their order on the board."""

KNOWN_PRICES = (6, 7)
"""The sizes of certificate whose price a source gives."""

BONUS, MEETING = "bonus_payment", "directors_meeting"


class Certificate(Struct, frozen=True):
    shares: int
    copies: int
    price: int


class Opening(Struct, frozen=True):
    placements: int
    staff: int
    snake: bool
    """Whether every second lap goes anticlockwise."""


class Actions(Struct, frozen=True):
    most_staff: int
    hired: int
    split_staff: int
    merge_fired: int
    influence_fired: int
    main_department_price: int
    counsel_price: int
    least_offer: int
    offer_step: int


class Meeting(Struct, frozen=True):
    chairman_influence: int
    member_influence: int
    motivation: int
    events_drawn: int
    earliest: int
    """The first place in the stack, from 1, that the Directors' Meeting may take."""


class Motivation(Struct, frozen=True):
    least: int
    most: int


class Bonus(Struct, frozen=True):
    certificate: int
    department: int
    main_department: int
    member: int
    chairman: int


class ChairmanCard(Struct, frozen=True):
    staff: int
    bribed_staff: int
    bribed_points: int


class Privilege(Struct, frozen=True):
    normal: int
    bribed: tuple[int, ...]
    """By motivation, from 0. Beyond its end, the last figure holds."""


class Victory(Struct, frozen=True):
    points: int
    green: tuple[int, int, int, int]
    """Where each track's green zone begins."""
    counsel_divisions: int
    own_colour_leads: int


class EventCard(Struct, frozen=True):
    copies: int
    effect: Literal["motivation", "none", "moron", "birthday", "party", "scandal", "bonus"]
    amount: int = 0


class Facts(Struct, frozen=True):
    divisions: tuple[str, ...]
    """From left to right. The state names a division by its index here."""
    offices: int
    """In each division. Office `n` of the company is in division `n // offices`, and the lowest number is highest."""
    board_seats: int
    employees: int
    managers: int
    markers: int
    """Those of a seat's managers that mark the tracks."""
    starting_cash: int
    track_start: int
    max_rounds: int
    """For games without people."""
    least_price: int
    competence_cards: tuple[tuple[str, ...], ...]
    certificates: tuple[Certificate, ...]
    """By size, from 1 share."""
    opening: Opening
    actions: Actions
    meeting: Meeting
    motivation: Motivation
    bonus: Bonus
    chairman: ChairmanCard
    privileges: dict[str, Privilege]
    victory: Victory
    events: dict[str, EventCard]

    @property
    def all_offices(self) -> range:
        return range(len(self.divisions) * self.offices)

    @property
    def stack_size(self) -> int:
        return self.meeting.events_drawn + 2

    def offices_of(self, division: int) -> range:
        return range(division * self.offices, (division + 1) * self.offices)


PowerTable = Table[Facts]


def load_facts() -> Facts:
    return msgspec.toml.decode(bundled("resources", "power", "facts.toml").read_bytes(), type=Facts)
