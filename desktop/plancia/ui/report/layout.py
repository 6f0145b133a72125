"""Chooses how tightly a report is set, and shares it out among pages."""

from plancia.ui.report.blocks import DENSITIES, Density
from plancia.ui.report.brief import Brief
from plancia.ui.report.brief_flow import ROOMY_SETTINGS, TIGHT_SETTINGS, BriefFlow
from plancia.ui.report.content import Report
from plancia.ui.report.full_flow import FullFlow, is_long
from plancia.ui.report.pages import Page as Page
from plancia.ui.report.pages import Pages, Progress, part_of, unwatched
from plancia.ui.report.paper import PaperSize

BRIEF_PAGES = 3
"""A brief summary is set tighter until it takes no more pages than this."""
_MOST_TURNS_TWICE = 80
"""Up to so many turns, a long report is tried in a second density, which may spare it a last page of a few lines."""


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
    return min(tried, key=lambda pages: (len(pages), sum(part > 0 for _, part in pages.starts)))


def _brief_pages(report: Report, brief: Brief, sheet: PaperSize, progress: Progress) -> Pages:
    """Returns the fewest pages in a roomy setting, or else the first tight one that is short enough.

    What no setting brings within `BRIEF_PAGES`, such as a whole game of Europa, stays roomy.
    """
    roomy = [Pages(BriefFlow(report, brief, sheet, setting), most=BRIEF_PAGES) for setting in ROOMY_SETTINGS]
    if short := [pages for pages in roomy if pages.is_whole]:
        return min(short, key=len)
    for setting in TIGHT_SETTINGS:
        progress(0)
        if (pages := Pages(BriefFlow(report, brief, sheet, setting), most=BRIEF_PAGES)).is_whole:
            return pages
    return Pages(BriefFlow(report, brief, sheet, ROOMY_SETTINGS[-1]), progress)
