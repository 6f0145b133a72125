"""Paper sizes, in the 96-dpi pixels that pages are laid out in."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QPageSize

DPI = 96
MARGIN = 15 / 25.4 * DPI

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_LETTER_TERRITORIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_SMALLEST = QSizeF(790, 1050)
_WIDEST_BODY = 720


def resolve_paper(paper: str) -> str:
    """Returns a key of `PAGE_SIZES`: the one given, or else the one that is usual where the user lives."""
    if paper in PAGE_SIZES:
        return paper
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_TERRITORIES else "a4"


def page_size(paper: str) -> QPageSize:
    return QPageSize(PAGE_SIZES[resolve_paper(paper)])


@dataclass(frozen=True)
class PaperSize:
    width: float
    height: float

    @classmethod
    def named(cls, paper: str) -> Self:
        return cls.of(page_size(paper).size(QPageSize.Unit.Point))

    @classmethod
    def of(cls, points: QSizeF) -> Self:
        """Returns the layout for a paper size.

        Paper narrower than A4 or shorter than Letter is laid out larger, and so prints reduced.
        """
        size = points * (DPI / 72)
        size *= max(1, _SMALLEST.width() / size.width(), _SMALLEST.height() / size.height())
        return cls(size.width(), size.height())

    @property
    def body(self) -> QRectF:
        """All that is within the margins."""
        width = min(self.width - 2 * MARGIN, _WIDEST_BODY)
        return QRectF((self.width - width) / 2, MARGIN, width, self.height - 2 * MARGIN)
