"""What the player has said about the map outside war, so that no such question starts blank again.

An answer is *sure* until something happens that could change it, and the app then gives it itself. After that it is
only proposed.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

Fact = Literal[
    "pirates",
    "free-sea-by-port",
    "free-sea-by-ship",
    "five-ships-at-home",
    "linked-claim",
    "core-fits",
    "richer-core-area",
    "muslim-neighbour",
    "all-other-church",
    "convertible-area",
    "ship-can-explore",
    "territory-by-town",
    "territory-by-ship",
    "sea-to-explore",
    "distant-province",
    "sea-in-reach",
    "ship-would-link",
    "threatened",
    "can-besiege",
    "town-without-foes",
    "enemy-towns-in-reach",
    "ship-would-reach-enemy",
    "hostile-sea",
    "vacant-territory",
    "restless",
    "mercantilism",
    "distant-ship",
    "rival-cardinal",
    "can-annex",
    "influence-next-door",
    "neglected-ally",
    "struggle",
]
Choice = Literal[
    "neighbouring-ally", "influence", "node", "prestige", "tax", "administrative", "diplomatic", "military"
]
"""The questions with several answers: "prestige" and "tax" ask who has most, and the last three for such an Idea."""

PERSON = "person"
"""A person's action, of which the app knows nothing."""
PIRATES = "pirates"
BORDERS = ("large", "small", "occupied")
"""A change to these, on any mat, puts every answer in doubt."""

_OVERSEAS = ("ships", "claims", "quest", PERSON)
_FAITH = ("religion", PERSON)


class Kept(NamedTuple):
    fact: Fact
    upset_by: tuple[str, ...] | None = None
    """What can change it besides the borders, an Event and the phases between rounds. None if it is never sure."""


KEPT = {
    "naval-3": Kept("free-sea-by-port", ("ships",)),
    "naval-4": Kept("five-ships-at-home", ("ships",)),
    "naval-5": Kept("free-sea-by-ship", ("ships",)),
    "naval-7": Kept("pirates", ("ships", PIRATES, PERSON)),
    "naval-11": Kept("ship-can-explore", _OVERSEAS),
    "colonize-1": Kept("linked-claim", ("ships", "claims")),
    "explore-16": Kept("linked-claim", ("ships", "claims")),
    "explore-2": Kept("territory-by-town", _OVERSEAS),
    "explore-5": Kept("territory-by-ship", _OVERSEAS),
    "explore-6": Kept("sea-to-explore", _OVERSEAS),
    "explore-13": Kept("distant-province", _OVERSEAS),
    "explore-15": Kept("sea-in-reach", _OVERSEAS),
    "explore-19": Kept("ship-would-link", ("ships", "claims")),
    "unrest-3": Kept("core-fits", ("cores",)),
    "unrest-4": Kept("richer-core-area", ("cores",)),
    "curia-4": Kept("muslim-neighbour", _FAITH),
    "convert-2": Kept("all-other-church"),
    "convert-4": Kept("convertible-area"),
    "main-3": Kept("threatened"),
    **dict.fromkeys(("main-4", "defend-2", "defend-8", "military-20-siege"), Kept("can-besiege")),
    "defend-12": Kept("town-without-foes"),
    "defend-21": Kept("enemy-towns-in-reach"),
    "military-25": Kept("ship-would-reach-enemy"),
    "naval-1": Kept("hostile-sea"),
    "explore-10": Kept("distant-ship"),
    "curia-7": Kept("rival-cardinal"),
    "diplomacy-5": Kept("can-annex"),
    "diplomacy-8": Kept("influence-next-door"),
    "diplomacy-11": Kept("neglected-ally"),
}
"""The chart steps whose answer outlives the turn."""

_UPSET_BY = {kept.fact: kept.upset_by for kept in KEPT.values() if kept.upset_by}
MAY_BE_SURE = frozenset(_UPSET_BY)


class MapMemory(Struct, omit_defaults=True):
    """Holds the last answers about one realm."""

    facts: dict[Fact, bool] = {}
    sure: list[Fact] = []
    choices: dict[Choice, str] = {}
    targets: dict[str, str] = {}
    """By node of a target chart: whether it was valid or why not, and which Opponent it was."""
    territories: dict[int, bool] = {}
    """By the number on the exploration die: whether such a Territory was vacant and within reach."""
    electors: dict[int, bool] = {}
    """An Emperor's: whether there were at least so many Elector Areas."""
    struggle_prestige: int = 0
    """What the Power Struggles and Crusades last gave the bot."""

    def keep(self, fact: Fact, answer: bool) -> None:
        self.facts[fact] = answer
        if fact in MAY_BE_SURE and fact not in self.sure:
            self.sure.append(fact)

    def still(self, fact: Fact) -> bool | None:
        """Returns the answer if nothing can have changed it."""
        return self.facts[fact] if fact in self.sure else None

    def drop(self, *facts: Fact) -> None:
        """Forgets answers that a bot's own move has made useless even as proposals."""
        self.facts = {fact: answer for fact, answer in self.facts.items() if fact not in facts}
        self.sure = [fact for fact in self.sure if fact not in facts]

    def doubt(self, changes: Iterable[str] = BORDERS) -> None:
        """Turns into proposals the answers that these changes bear on, which by default are all."""
        changed = set(changes)
        upset = not changed.isdisjoint(BORDERS)
        self.sure = [] if upset else [fact for fact in self.sure if changed.isdisjoint(_UPSET_BY[fact])]
