"""Reads and writes the numbers that people type. Every number field goes through `NumberFormat`."""

import re
from dataclasses import dataclass

from plancia.engine.text import UserError
from plancia.ui.i18n import locale

_THOUSAND = 1000
_MOST_DIGITS = 15
_MOST_QUOTED = 20
_CURRENCY_SIGNS = "$€£"
_SIGN = r"(?:\+|(?P<minus>[-−–]))?"
# One separator throughout, before groups of exactly three: "1,5" and "0.500" can only be fractions.
_GROUPED = r"(?!0)\d{1,3}(?P<separator>[.,'’ \u00a0\u2009\u202f])\d{3}(?:(?P=separator)\d{3})*"
_WHOLE = re.compile(rf"{_SIGN}(?P<digits>\d+|{_GROUPED})")
# No separator before a k, since "1.000k" is a thousand in English and a million in Italian.
_SHORT_SUM = re.compile(rf"{_SIGN}(?P<digits>\d+)\s?[kK]")


class NumberRefused(UserError):
    """What was typed is not a number that the field takes."""


class NumberBeyondReach(NumberRefused):
    """The number lies so far from zero that typing more digits cannot bring it into range."""


def written(number: int, *, money: bool) -> str:
    """Returns a number as it is shown and printed. Money counts thousands, and is written in full."""
    return f"{number * _THOUSAND:,}".replace(",", locale().groupSeparator()) if money else str(number)


@dataclass(frozen=True)
class NumberFormat:
    """Reads and writes the whole numbers from `least` to `most`.

    With `money` they count thousands, but are typed and shown in full.
    """

    least: int
    most: int
    money: bool = False

    def write(self, number: int) -> str:
        """Returns the number as the screen prints it."""
        return written(number, money=self.money)

    def read(self, typed: str) -> int:
        """Returns the number that was typed, in any language's notation, or raises `NumberRefused` with the reason."""
        typed = typed.strip()
        limits = {"low": self.write(self.least), "high": self.write(self.most)}
        if not typed:
            raise NumberRefused("typing.missing", **limits)
        quoted = typed if len(typed) <= _MOST_QUOTED else f"{typed[:_MOST_QUOTED]}…"
        bare = typed.strip(_CURRENCY_SIGNS).strip() if self.money else typed
        short = _SHORT_SUM.fullmatch(bare) if self.money else None
        if not (found := short or _WHOLE.fullmatch(bare)):
            raise NumberRefused("typing.unclear-sum" if self.money else "typing.unclear", typed=quoted)
        digits = re.sub(r"\D", "", found["digits"])
        if len(digits) > _MOST_DIGITS:
            raise NumberBeyondReach("typing.out-of-range", typed=quoted, **limits)
        unit = _THOUSAND if self.money and not short else 1
        written = -int(digits) if found["minus"] else int(digits)
        if not min(self.least, 0) * unit <= written <= max(self.most, 0) * unit:
            raise NumberBeyondReach("typing.out-of-range", typed=quoted, **limits)
        number, rest = divmod(written, unit)
        if rest:
            raise NumberRefused("typing.not-thousands", typed=quoted)
        if not self.least <= number <= self.most:
            raise NumberRefused("typing.out-of-range", typed=quoted, **limits)
        return number

    def refusal_of(self, typed: str) -> NumberRefused | None:
        try:
            self.read(typed)
        except NumberRefused as refusal:
            return refusal
        return None

    def stepped(self, number: int, by: int) -> int:
        """Returns where a plus or a minus leads. It stops at the limits."""
        return min(max(number + by, self.least), self.most)
