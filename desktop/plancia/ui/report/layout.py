"""Chooses how tightly a report is set, and shares it out among pages."""

from dataclasses import replace

from plancia.ui.report.blocks import DENSITIES, Density
from plancia.ui.report.brief import Brief
from plancia.ui.report.brief_flow import SETTINGS, BriefFlow, Setting
from plancia.ui.report.content import Report
from plancia.ui.report.full_flow import FullFlow, is_long
from plancia.ui.report.pages import Page as Page
from plancia.ui.report.pages import Pages, Progress, part_of, unwatched
from plancia.ui.report.paper import PaperSize

BRIEF_PAGES = 3
"""A brief summary is set tighter until it takes no more pages than this."""
_FEW_LINES = 12
_MOST_TURNS_TWICE = 80
"""Up to so many turns, a long report is tried in a second density, which may spare it a last page of a few lines."""
_SQUEEZED = replace(DENSITIES[-1], action=12, padding=1, gap=4, drawing=0.72)
"""Is used only to spare a last page that is `_NEARLY_EMPTY`, in a report short enough to lay out again."""
_NEARLY_EMPTY = 1 / 4
_MOST_PAGES_SQUEEZED = 40


def lay_out(report: Report, sheet: PaperSize, progress: Progress = unwatched) -> Pages:
    """Returns the report's pages, which go on reading its game's file. Raises `RefusedFile`."""
    if report.brief:
        return _brief_pages(report, report.brief, sheet, progress)
    densities: tuple[Density, ...] = DENSITIES
    if is_long(report):
        densities = DENSITIES[-2:] if len(report.turns) <= _MOST_TURNS_TWICE else DENSITIES[-1:]
    tried: list[Pages] = []
    for done, density in enumerate(densities):
        share = part_of(progress, done / len(densities), (done + 1) / len(densities))
        tried.append(Pages(FullFlow(report, sheet, density), share))
        if len(tried[-1]) == 1:
            break
    # Of those with the fewest pages and then the fewest divided turns, the first is the roomiest.
    best = min(tried, key=lambda pages: (len(pages), sum(part > 0 for _, part in pages.starts)))
    if 1 < len(best) <= _MOST_PAGES_SQUEEZED and tried[-1][-1].filled < sheet.body.height() * _NEARLY_EMPTY:
        squeezed = Pages(FullFlow(report, sheet, _SQUEEZED), part_of(progress, 1, 1), most=len(best) - 1)
        return squeezed if squeezed.is_whole else best
    return best


def _brief_pages(report: Report, brief: Brief, sheet: PaperSize, progress: Progress) -> Pages:
    """Returns the roomiest setting that is short enough, or a tighter one if that spares a last page of a few lines.

    What no setting brings within `BRIEF_PAGES`, such as a whole game of Europa, stays easy to read.
    """

    def pages_in(setting: Setting, most: int) -> Pages:
        progress(0)
        return Pages(BriefFlow(report, brief, sheet, setting), most=most)

    for at, setting in enumerate(SETTINGS):
        if (pages := pages_in(setting, BRIEF_PAGES)).is_whole:
            has_stub = len(pages) > 1 and len(brief.lines) - pages.starts[-1][0] <= _FEW_LINES
            shorter = (pages_in(tighter, len(pages) - 1) for tighter in SETTINGS[at + 1 : at + 3] if has_stub)
            return next((tried for tried in shorter if tried.is_whole), pages)
    return Pages(BriefFlow(report, brief, sheet, SETTINGS[1]), progress)
