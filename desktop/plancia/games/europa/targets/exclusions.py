"""What the mats say about a target: the reasons against it that hold, and those that still could."""

from plancia.games.europa.state import Bond, EuropaGame, Realm, with_nprs
from plancia.games.europa.targets import names
from plancia.games.europa.targets.chart import ChartKind, Condition

INFLUENCE_BAR = 4
FAITHS = {"target_is_muslim": ("muslim",), "target_is_christian": ("catholic", "protestant", "orthodox")}


class Exclusions:
    """Works out from the mats why a realm is no valid target.

    Reasons are named as in the messages `targets.no.<reason>`.
    """

    def __init__(self, game: EuropaGame, bot: Realm, kind: ChartKind) -> None:
        self.game, self.bot, self.military = game, bot, kind == "military"
        self.opponents = game.opponents(bot)
        self._strict = game.rulings.barred_targets == "every_ally_and_subject"
        self._protectors = [other for other in self.opponents if self._strict or other.id in game.passes]
        self._shield = "protected" if self._strict else "shielded"
        self._shields_subjects = self._strict or any(other.id == game.emperor for other in self._protectors)

    def seated(self, name: str) -> Realm | None:
        key = names.realm_key(name)
        return next((r for r in self.game.seats if key in (r.key, names.realm_key(r.name))), None)

    def against_seat(self, realm: Realm, condition: Condition = "") -> str:
        """Returns why that PR is no target; empty if nothing on the mats rules it out."""
        subject = realm.hre_member and realm.id != self.game.emperor
        reasons = {
            "own": realm is self.bot,
            "opponent": not self.military,
            "ally": any(bond.seat == realm.id for bond in self.bot.allies),
            "truce": any(bond.seat == realm.id for bond in self.bot.truces),
            "passed": realm.id in self.game.passes,
            "subject": subject and self._shields_subjects,
            condition: condition in FAITHS and realm.religion not in FAITHS[condition],
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    def valid_opponents(self, condition: Condition = "") -> list[Realm]:
        return [other for other in self.opponents if not self.against_seat(other, condition)]

    def against_npr(self, name: str) -> str:
        """Returns why the NPR of that name is no target; empty if no mat names it."""
        key = names.realm_key(name)
        named = (why for why, bonds in self._bonds().items() for bond in bonds if names.realm_key(bond.name) == key)
        return next(named, "")

    def possible(self, name: str = "") -> list[str]:
        """Returns the reasons that only the map can confirm, for an NPR whose name may be unknown."""

        def may_be(bond: Bond) -> bool:
            return not (names.is_known_realm(name) and names.is_known_realm(bond.name))

        found = [why for why, bonds in self._bonds().items() if any(map(may_be, bonds))]
        if not self.military:
            return [*found, "rich"]
        # People's alliances and the borders of the HRE are on no mat.
        if self._shield not in found and (self._shields_subjects or any(not r.bot for r in self._protectors)):
            found.append(self._shield)
        return [*found, "influence"] if self.bot.influence >= INFLUENCE_BAR else found

    def _bonds(self) -> dict[str, list[Bond]]:
        if not self.military:
            return {"war": with_nprs(self.bot.wars)}
        theirs = [bond for other in self._protectors for bond in with_nprs(other.allies)]
        return {"ally": with_nprs(self.bot.allies), "truce": with_nprs(self.bot.truces), self._shield: theirs}
