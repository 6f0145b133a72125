"""The state of a game. A new field needs a default, so that stored games keep opening."""

from typing import Literal

from msgspec import Struct, field

from plancia.games.river.facts import GOODS, REGIONS

Phase = Literal["setup", "play", "scoring", "over"]
Stage = Literal["waiting", "build", "sail", "deliver", "closing", "person"]
News = Literal["emperor", "last-turns"]


class Options(Struct):
    """The five table settings, the assumed order of the goods, and who lays out the table."""

    setup_players: int = 0
    """R1: the player count to set up for, where it is more than the seats."""
    mastery_side: Literal["auto", "2", "3-4"] = "auto"
    end_tile_vp: bool = True
    monk_building: Literal["worth", "downriver", "ask"] = "worth"
    row_refill: Literal["turn-end", "at-once"] = "turn-end"
    goods_order: tuple[str, ...] = GOODS
    app_lays_out: bool = True


class Seat(Struct):
    """A BOT or a person. A person's VP, influence and customers are known if `tracked`, or once `counted`."""

    id: int
    name: str
    clan: str
    bot: bool
    ships: list[int] = []
    royal: int | None = None
    """Which of a BOT's `ships` is the royal one."""
    dice: list[int] = []
    """Build, sail, deliver. Empty before the first roll and after the last turn."""
    vp: int = 0
    goods: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    influence: dict[int, int] = field(default_factory=lambda: dict.fromkeys(REGIONS, 0))
    customers: list[int] = []
    built: int = 0
    counted: bool = False
    leftovers: dict[str, int] = {}
    """A person's "goods", "koku" and "favour" at the end, each only if the score needed it."""
    unnamed: bool = False
    """The only person, who gave no name: `name` is a stand-in, and sentences say "you"."""
    deliveries: int = 0
    """How many of a person's turns were entered as a delivery."""
    monks: int = 0
    """How many Monks were entered for a person, also as missed moves."""
    tracked: bool = False
    """Whether the app keeps a person's VP, influence and customers up to date."""
    holdings: dict[str, int] = {}
    """A person's "goods" and "koku" as last given in play. At the end they are confirmed, and become `leftovers`."""
    former_name: str = ""
    """The person from whom a BOT took this seat over."""
    former_unnamed: bool = False

    @property
    def has_figures(self) -> bool:
        """Whether `vp`, `influence` and `customers` are known."""
        return self.bot or self.tracked or self.counted

    @property
    def is_fully_known(self) -> bool:
        """Whether the figures are known and lack no customer, so that no reward can have been overlooked."""
        return self.bot or self.counted or (self.tracked and self.deliveries <= len(self.customers))


class Gains(Struct):
    """What one payment added to a seat's figures."""

    vp: int
    goods: dict[str, int]
    influence: dict[int, int]


class Building(Struct):
    tile: int
    markers: list[int] = []
    """The seat of each clan marker on it."""


class RowTile(Struct):
    era: int
    tile: int | None = None
    """Known only if the app dealt it."""


class RiverGame(Struct):
    seats: list[Seat]
    options: Options = field(default_factory=Options)
    phase: Phase = "setup"
    round: int = 0
    active: int = 0
    stage: Stage = "waiting"
    """How far the active seat's turn has gone."""
    previous: int | None = None
    """Who played the turn before."""
    buildings: dict[int, Building] = {}
    """By shore."""
    row: list[RowTile] = []
    """The end tile first."""
    stacks: dict[int, int] = field(default_factory=lambda: {1: 0, 2: 0})
    """Tiles left, by Era."""
    discarded_tiles: list[int] = []
    discarded_customers: list[int] = []
    """Of the discards, those that the app dealt."""
    masteries: dict[str, list[int]] = {}
    """Those in play, each with the seats that claimed it, in order."""
    region_tiles: dict[int, int] = {}
    era: int = 1
    ended_by: int | None = None
    """Who brought the last tile into the row."""
    overdue: bool = False
    """Whether that seat, named late, has played again since: the game then ends with the turn under way."""
    emperor_gains: dict[int, Gains] | None = None
    """By seat with known figures, kept so that a visit that came too early can be taken back."""
    news: list[News] = []
    """What the questions announce until the next turn is under way."""
    followed_from_start: bool = False
    """Whether people's moves have been counted since the first turn, so that their final figures must add up."""
    just_built: int | None = None
    """The tile that a BOT has built in the turn under way, for that turn's headline."""
    table_deals: bool = False
    """Whether the real tiles and deck stay in use although no person is left, after a BOT took over the last."""

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bot]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def player_count(self) -> int:
        return max(len(self.seats), self.options.setup_players)

    @property
    def mastery_side(self) -> str:
        if self.options.mastery_side != "auto":
            return self.options.mastery_side
        return "2" if self.player_count == 2 else "3-4"

    @property
    def played_out(self) -> bool:
        """Whether the turn has come back to the seat that triggered the end."""
        return self.stage == "waiting" and (self.overdue is True or self.active == self.ended_by)

    def may_have_unknown_customers(self, seat: Seat) -> bool:
        """Returns whether a seat may have a customer with a lasting ability that the app has not been told of."""
        if seat.has_figures:
            return not seat.is_fully_known
        return not self.followed_from_start or seat.deliveries > seat.monks

    def owned(self, seat: Seat) -> dict[int, Building]:
        """Returns a seat's buildings by rising shore, each once however many markers it carries."""
        return {shore: building for shore, building in sorted(self.buildings.items()) if seat.id in building.markers}

    def seat_after(self, seat: int) -> Seat:
        return self.seats[(seat + 1) % len(self.seats)]
