"""What the player chose in a print dialog, and what follows from it for the sheets. No Qt."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from enum import Enum, StrEnum, auto
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from herofolio_desktop.jobs import Job
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted
from herofolio_sheets.paper import Paper

# Drivers round a paper's size, each in its own way. In points.
_ROUNDING = 3


class Sides(StrEnum):
    """The values are the names that CUPS uses."""

    ONE = "one-sided"
    LONG_EDGE = "two-sided-long-edge"
    SHORT_EDGE = "two-sided-short-edge"


class PageFace(Enum):
    """Odd pages are fronts, and even pages are backs."""

    FRONT = auto()
    BACK = auto()


BOTH_FACES = frozenset(PageFace)


@record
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
        """Whether a page of that size fits on this paper."""
        return all(a + _ROUNDING >= b for a, b in zip(self.size, paper.size, strict=True))


@record
class Ticket:
    """Everything that the player chose in a print dialog."""

    printer: str
    # None until a paper is settled: the player picked none in the dialog.
    media: Media | None = None
    sides: Sides = Sides.ONE
    # The first and last page of each range, counted from 1. No range means every page.
    ranges: tuple[tuple[int, int], ...] = ()
    faces: frozenset[PageFace] = BOTH_FACES
    reverse: bool = False
    copies: int = 1
    collate: bool = True
    # The driver's own settings, such as colour and tray: for CUPS, and for Windows.
    cups_options: tuple[tuple[str, str], ...] = ()
    devmode: bytes = b""

    def includes(self, page: int) -> bool:
        """Whether a page, counted from 1, is among those to print."""
        in_range = not self.ranges or any(first <= page <= last for first, last in self.ranges)
        face = PageFace.FRONT if page % 2 == 1 else PageFace.BACK
        return in_range and face in self.faces

    def to_fields(self) -> dict[str, object]:
        """The ticket as JSON can hold it, for a worker."""
        faces = [face.name for face in self.faces]
        return asdict(self) | {"faces": faces, "devmode": self.devmode.hex()}

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        media = None
        if paper := fields["media"]:
            width, height = paper["size"]
            media = Media(paper["label"], (width, height), paper["cups_name"], paper["windows_id"])
        return cls(
            fields["printer"],
            media,
            Sides(fields["sides"]),
            ranges=tuple((first, last) for first, last in fields["ranges"]),
            faces=frozenset(PageFace[name] for name in fields["faces"]),
            reverse=fields["reverse"],
            copies=fields["copies"],
            collate=fields["collate"],
            cups_options=tuple((name, value) for name, value in fields["cups_options"]),
            devmode=bytes.fromhex(fields["devmode"]),
        )


@record
class ToFile:
    """The dialog's Print to File. Windows leaves it to us to ask for the path."""

    path: Path | None = None


def suggested_sides(job: Job, faces: frozenset[PageFace], usual: Sides) -> Sides:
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
    if not ticket.ranges:
        job = replace(job, both_sides=True)
    return job, ticket


def _on_media(job: Job, media: Media) -> Job:
    paper = _best_paper(media, job.printer_paper)
    if paper.small:
        return replace(job, paper=paper, two_up=False, booklet=False, one_page=False)
    return replace(job, paper=paper.half if job.paired else paper)


def _best_paper(media: Media, wanted: Paper) -> Paper:
    """On a paper that isn't one of ours, such as Legal, a sheet keeps its size if it fits."""
    for paper in Paper:
        if media.is_size(paper.size):
            return paper
    largest_first = sorted(Paper, key=lambda paper: paper.size[1], reverse=True)
    for paper in (wanted, *largest_first):
        if media.holds(paper):
            return paper
    raise HerofolioError(f"{media.label} is too small for a sheet, which needs A5 or more.")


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
    for _, pages in groupby(chosen, key=lambda page: sections[page]):
        order += pages
        if ticket.sides is not Sides.ONE and len(order) % 2:
            order.append(None)
    return order[::-1] if ticket.reverse else order


def with_copies(order: list[int | None], ticket: Ticket) -> list[int | None]:
    """Every page of every copy. Copies that aren't collated repeat a leaf at a time."""
    if ticket.collate:
        return order * ticket.copies
    pages_on_a_leaf = 1 if ticket.sides is Sides.ONE else 2
    pages: list[int | None] = []
    for start in range(0, len(order), pages_on_a_leaf):
        leaf = order[start : start + pages_on_a_leaf]
        pages += leaf * ticket.copies
    return pages
