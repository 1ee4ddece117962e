"""Printing and long exports, which a worker does while the window stays alive."""

import sys
from typing import Self

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.channel import Packet, PacketKind
from herofolio_desktop.print_centre.packed_job import PackedJob, pack_job
from herofolio_desktop.print_centre.progress import Cancelled, Reporter
from herofolio_desktop.print_centre.ticket import Ticket, page_order
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record


@record
class Task:
    """Make a job's PDF, and print it if there is a ticket."""

    job: Job
    ticket: Ticket | None = None
    # The job's name in the printer's queue.
    title: str = ""

    def to_packet(self, games: GameRegistry) -> Packet:
        job = pack_job(self.job, games, for_printer=self.ticket is not None)
        ticket = self.ticket.to_fields() if self.ticket else None
        fields = {"job": job.fields, "ticket": ticket, "title": self.title}
        return Packet(PacketKind.TASK, fields, job.blobs)


@record
class Finished:
    # Empty when it went to a printer.
    pdf: bytes = b""
    warnings: tuple[str, ...] = ()

    def to_packet(self) -> Packet:
        return Packet(PacketKind.FINISHED, {"warnings": self.warnings}, [self.pdf])


@record
class Failed:
    # For the player to read.
    reason: str

    @classmethod
    def after_error(cls, error: Exception) -> Self:
        """Put `error` into words. One that we didn't expect is also logged."""
        if isinstance(error, HerofolioError):
            return cls(str(error))
        from herofolio_desktop import log

        return cls(f"The sheets couldn't be made. {log.record(error)}")

    def to_packet(self) -> Packet:
        return Packet(PacketKind.FAILED, {"reason": self.reason})


def read_outcome(packet: Packet) -> Finished | Failed | None:
    """Read the last packet of a task. Returns None if the task was cancelled."""
    if packet.kind is PacketKind.FINISHED:
        return Finished(packet.blobs[0], tuple(packet.fields["warnings"]))
    if packet.kind is PacketKind.FAILED:
        return Failed(packet.fields["reason"])
    return None


def perform(task: Packet, games: GameRegistry, reporter: Reporter) -> Packet:
    """Do a task, in the worker. Returns the packet that tells the window how it ended."""
    try:
        return _perform(task, games, reporter).to_packet()
    except Cancelled:
        return Packet(PacketKind.CANCELLED)
    except Exception as error:
        return Failed.after_error(error).to_packet()


def _perform(task: Packet, games: GameRegistry, reporter: Reporter) -> Finished:
    job = PackedJob(task.fields["job"], task.blobs)
    if task.fields["ticket"] is None:
        sheets = job.render(games, progress=reporter.making)
        return Finished(sheets.pdf, sheets.warnings)
    ticket = Ticket.from_fields(task.fields["ticket"])
    sheets = job.render(games, for_printer=True, progress=reporter.making)
    _print(sheets.pdf, page_order(ticket, sheets.sections), ticket, task.fields["title"], reporter)
    return Finished()


def _print(
    pdf: bytes, order: list[int | None], ticket: Ticket, title: str, reporter: Reporter
) -> None:
    assert ticket.media
    if sys.platform == "win32":
        from herofolio_desktop.print_centre import windows_printer

        windows_printer.submit(pdf, order, title, ticket, ticket.media, reporter)
    else:
        from herofolio_desktop.print_centre import cups

        arranged = cups.arrange_pages(pdf, order, ticket.media)
        reporter.handing_over()
        cups.submit(arranged, title, ticket, ticket.media)
