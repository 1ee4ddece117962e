"""What the preview asks its worker for, and what it gets back."""

from dataclasses import field
from typing import Self

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.channel import Packet, PacketKind
from herofolio_desktop.print_centre.packed_job import pack_job
from herofolio_rules.records import record


@record
class Pixels:
    """A picture of a page, in rows. Each pixel is blue, green, red and a spare byte."""

    width: int
    height: int
    data: bytes


@record
class PreviewRequest:
    job: Job
    # The pages to draw, counted from 0. Any past the last are left out.
    pages: range
    # Pixels across a page.
    width: int
    # After an edit, the page that is being looked at. The reply then names the page that changed.
    looked_at: int | None = field(default=None, compare=False)

    def to_packet(self, games: GameRegistry) -> Packet:
        job = pack_job(self.job, games)
        fields = {
            "job": job.fields,
            "pages": list(self.pages),
            "width": self.width,
            "looked_at": self.looked_at,
        }
        return Packet(PacketKind.PREVIEW_REQUEST, fields, job.blobs)


@record
class PreviewReply:
    # The width and height of every page, in points.
    sizes: list[tuple[float, float]] = field(default_factory=list)
    # The pages that were asked for, by their numbers.
    pages: dict[int, Pixels] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    changed_page: int | None = None

    @classmethod
    def after_error(cls, error: Exception) -> Self:
        """Log `error`, and make a reply that has only a warning about it."""
        from herofolio_desktop import log

        return cls(warnings=(f"The sheet can't be drawn. {log.record(error)}",))

    def to_packet(self) -> Packet:
        pages = [(number, page.width, page.height) for number, page in self.pages.items()]
        fields = {
            "sizes": self.sizes,
            "pages": pages,
            "warnings": self.warnings,
            "changed_page": self.changed_page,
        }
        return Packet(PacketKind.PREVIEW_REPLY, fields, [page.data for page in self.pages.values()])

    @classmethod
    def from_packet(cls, packet: Packet) -> Self:
        pages = {}
        for (number, width, height), data in zip(packet.fields["pages"], packet.blobs, strict=True):
            pages[number] = Pixels(width, height, data)
        sizes = [(width, height) for width, height in packet.fields["sizes"]]
        return cls(sizes, pages, tuple(packet.fields["warnings"]), packet.fields["changed_page"])
