"""Defines a page, and a run of pages that holds only a few of them in memory."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import overload

from PySide6.QtGui import QPainter

from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.report.blocks import Block, height_of
from plancia.ui.report.header_footer import Footer
from plancia.ui.report.paper import PaperSize
from plancia.ui.style.theme import PAPER

Progress = Callable[[float], None]
"""Hears the share that is done, and may raise an exception to stop the work."""

Bookmark = tuple[int, int]
"""Says where a page starts: at which turn, counted from 0, and after how many of its parts."""

_PAGES_KEPT = 4


def unwatched(share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


@dataclass
class Page:
    sheet: PaperSize
    blocks: list[tuple[float, Block]]
    """Each with its distance from the top margin."""
    footer: Footer

    @property
    def filled(self) -> float:
        top, last = self.blocks[-1]
        return top + last.height

    def room_above(self, footer: Footer) -> float:
        return self.sheet.body.height() - self.filled - height_of([footer])

    def place(self, blocks: list[Block]) -> None:
        for block in blocks:
            self.blocks.append((self.filled + block.space_above, block))

    def draw(self, painter: QPainter) -> None:
        """Draws the page in dark ink, in the paper's pixels, on a painter that the caller has scaled."""
        pen, body = Pen(painter, PAPER), self.sheet.body
        for top, block in (*self.blocks, (body.height() - self.footer.height, self.footer)):
            with pen.saved():
                painter.translate(body.x(), body.y() + top)
                block.draw(pen)


class Flow(ABC):
    """Fills any one page of a report, given where it starts."""

    sheet: PaperSize
    turn_count: int

    @abstractmethod
    def page_at(self, start: Bookmark) -> tuple[Page, Bookmark | None]:
        """Returns a page, and where the next starts if there is one."""


class Pages(Sequence[Page]):
    """Remembers where each page starts, and lays one out again when it is wanted. That may raise `RefusedFile`."""

    def __init__(self, flow: Flow, progress: Progress = unwatched, most: int | None = None) -> None:
        """Finds the page breaks. If there are more pages than `most`, it stops there, and `is_whole` is False."""
        self.sheet, self._flow = flow.sheet, flow
        self._page_at = lru_cache(_PAGES_KEPT)(flow.page_at)
        self.starts: list[Bookmark] = []
        following: Bookmark | None = (0, 0)
        while following and len(self.starts) != most:
            progress(following[0] / flow.turn_count)
            self.starts.append(following)
            following = self._page_at(following)[1]
        self.is_whole = following is None

    def __len__(self) -> int:
        return len(self.starts)

    @overload
    def __getitem__(self, index: int) -> Page: ...
    @overload
    def __getitem__(self, index: slice) -> list[Page]: ...
    def __getitem__(self, index: int | slice) -> Page | list[Page]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        page = self._page_at(self.starts[at])[0]
        page.footer.page_number = tr("report.page", page=at + 1, pages=len(self))
        return page
