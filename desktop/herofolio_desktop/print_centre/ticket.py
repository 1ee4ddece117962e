"""What the player chose in a print dialog, and what follows from it for the sheets. No Qt."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from itertools import groupby
from pathlib import Path

from herofolio_desktop.jobs import Job
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted
from herofolio_sheets.paper import Paper

# Drivers round a paper's size, each in its own way. In points.
_ROUNDING = 3


class Sides(StrEnum):
    """The values are the names that CUPS uses."""

    ONE = "one-sided"
    LONG_EDGE = "two-sided-long-edge"
    SHORT_EDGE = "two-sided-short-edge"


class Face(Enum):
    """Odd pages are fronts, and even pages are backs."""

    FRONT = 1
    BACK = 0


BOTH_FACES = frozenset(Face)


@dataclass(frozen=True)
class Media:
    """A paper that a printer takes."""

    label: str
    # Upright, in points.
    size: tuple[float, float]
    cups_name: str
    windows_id: int

    def is_size(self, size: tuple[float, float]) -> bool:
        return all(abs(a - b) <= _ROUNDING for a, b in zip(self.size, size, strict=True))

    def holds(self, paper: Paper) -> bool:
        return all(a + _ROUNDING >= b for a, b in zip(self.size, paper.size, strict=True))


@dataclass(frozen=True)
class Ticket:
    printer: str
    # None until a paper is settled: the player picked none in the dialog.
    media: Media | None = None
    sides: Sides = Sides.ONE
    # The first and last page of each range, counted from 1. No range means every page.
    ranges: tuple[tuple[int, int], ...] = ()
    faces: frozenset[Face] = BOTH_FACES
    reverse: bool = False
    copies: int = 1
    collate: bool = True
    # The driver's own settings, such as colour and tray: for CUPS, and for Windows.
    cups_options: tuple[tuple[str, str], ...] = ()
    devmode: bytes = b""

    def includes(self, page: int) -> bool:
        in_range = not self.ranges or any(first <= page <= last for first, last in self.ranges)
        return in_range and Face(page % 2) in self.faces


@dataclass(frozen=True)
class ToFile:
    """The dialog's Print to File. Windows leaves it to us to ask for the path."""

    path: Path | None = None


def suggested_sides(job: Job, faces: frozenset[Face], usual: Sides) -> Sides:
    """What a dialog starts with, on a printer whose own setting is `usual`."""
    if faces != BOTH_FACES or job.opponents_only:
        return Sides.ONE
    if not job.two_sided and usual is Sides.ONE:
        return Sides.ONE
    return Sides.SHORT_EDGE if job.paired else Sides.LONG_EDGE


def fit_together(job: Job, ticket: Ticket) -> tuple[Job, Ticket]:
    """Lay the job out for the ticket's paper and sides, and keep its backs upright."""
    if ticket.media:
        job = _on_media(job, ticket.media)
    if ticket.sides is Sides.ONE or ticket.faces != BOTH_FACES:
        return job, replace(ticket, sides=Sides.ONE)
    if job.paired:
        ticket = replace(ticket, sides=Sides.SHORT_EDGE)
    # Page numbers in the dialog are those of the preview, which a page for notes would shift.
    return (job if ticket.ranges else replace(job, both_sides=True)), ticket


def _on_media(job: Job, media: Media) -> Job:
    """On a paper that isn't one of ours, such as Legal, a sheet keeps its size if it fits."""
    ours = [paper for paper in Paper if media.is_size(paper.size)]
    largest_first = sorted(Paper, key=lambda paper: paper.size[1], reverse=True)
    fitting = [paper for paper in (job.printer_paper, *largest_first) if media.holds(paper)]
    if not fitting:
        raise HerofolioError(f"{media.label} is too small for a sheet, which needs A5 or more.")
    paper = (ours or fitting)[0]
    if paper.small:
        return replace(job, paper=paper, two_up=False, booklet=False)
    return replace(job, paper=paper.half if job.paired else paper)


def page_order(ticket: Ticket, sections: tuple[int, ...]) -> list[int | None]:
    """The pages of one copy, counted from 0, as they are to be printed. None is an empty back.

    `sections` says whose each page is: on both sides, two characters never share a leaf.
    """
    chosen = [index for index in range(len(sections)) if ticket.includes(index + 1)]
    if not chosen:
        raise HerofolioError(
            f"The sheets come to {counted(len(sections), 'page')}, "
            "and the choice of pages leaves none to print."
        )
    order: list[int | None] = []
    for _, pages in groupby(chosen, sections.__getitem__):
        order += pages
        if ticket.sides is not Sides.ONE and len(order) % 2:
            order.append(None)
    return order[::-1] if ticket.reverse else order


def with_copies(order: list[int | None], ticket: Ticket) -> list[int | None]:
    """Every page of every copy. Copies that aren't collated repeat a leaf at a time."""
    if ticket.collate:
        return order * ticket.copies
    leaf = 1 if ticket.sides is Sides.ONE else 2
    return [
        page
        for start in range(0, len(order), leaf)
        for page in order[start : start + leaf] * ticket.copies
    ]
