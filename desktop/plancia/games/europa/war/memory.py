"""What the player has said about pieces that are on no mat, so that no question on war starts blank again."""

from typing import Literal

from msgspec import Struct, structs

Basis = tuple[int, ...]
"""The figures of the game that would change if an answer about the map did."""

Link = Literal["land", "empire", "bridge", "none"]
NextDoor = Literal["battleground", "succession", "none"]


class Said(Struct, frozen=True, omit_defaults=True):
    """Holds an answer, which is sure while its `basis` stays the same and a proposal afterwards."""

    value: int
    basis: Basis = ()


def still(said: Said | None, basis: Basis) -> int | None:
    """Returns the answer if nothing can have changed it. An empty basis is never sure."""
    return said.value if said and basis and said.basis == basis else None


def last(said: Said | None) -> int | None:
    return said.value if said else None


class WarMemory(Struct, omit_defaults=True):
    """Holds one realm's remembered answers. None means that the player has not said."""

    units: int | None = None
    ships: int | None = None
    """A person's own in their last battle, or those of the last NPR that a bot met."""
    strength: int | None = None
    deployed: Said | None = None
    admiral: bool | None = None
    low_income: bool | None = None
    """These four are a person's. The fields below are a bot's."""
    next_door: NextDoor | None = None
    next_door_basis: Basis = ()
    """These two are about the token in its neighbouring Areas."""
    strongest_enemy: int | None = None
    """The seat of the Opponent."""
    strongest_npr: Said | None = None
    """The strength of the strongest of several NPR enemies."""
    invaders: Said | None = None
    """The size of the smallest invading force."""
    invasion: int | None = None
    """The size of the last invasion in Phase 3B."""
    npr_units_stayed: bool = False
    """Whether NPR units that beat it were left on the map."""
    link: Link | None = None
    military_capacity: int | None = None
    link_basis: Basis = ()
    """These three are about the Area where its Army stands."""
    map_capacity: int | None = None
    """The Army's capacity as the map last gave it, before any overruling; None was unlimited."""
    ports: int | None = None
    neighbouring_ships: int | None = None
    weary: Said | None = None
    unrest_at_army: Said | None = None
    trouble_at_army: bool | None = None
    dissent: bool | None = None

    def leave_area(self) -> None:
        """Forgets what was said about the Area where the Army stood."""
        self.link = self.military_capacity = self.unrest_at_army = self.trouble_at_army = None
        self.link_basis = ()

    def doubt(self) -> None:
        """Turns every sure answer into a proposal."""
        self.link_basis = self.next_door_basis = ()
        for name, said in structs.asdict(self).items():
            if isinstance(said, Said):
                setattr(self, name, Said(said.value))
