"""Printing and long exports, as they are done in a process of their own."""

import sys
from dataclasses import dataclass

from herofolio_desktop import log
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.progress import Cancelled, Reporter
from herofolio_desktop.print_centre.ticket import Ticket, page_order
from herofolio_rules.errors import HerofolioError


@dataclass(frozen=True)
class Task:
    """Make a job's PDF, and print it if there is a ticket."""

    job: Job
    ticket: Ticket | None = None
    # The job's name in the printer's queue.
    title: str = ""


@dataclass(frozen=True)
class Finished:
    # Empty when it went to a printer.
    pdf: bytes = b""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Failed:
    reason: str


def perform(task: Task, reporter: Reporter) -> Finished | Failed | None:
    """Returns None if the task was cancelled."""
    try:
        if task.ticket:
            _print(task.job, task.ticket, task.title, reporter)
            return Finished()
        sheets = task.job.render(progress=reporter.making)
        return Finished(sheets.pdf, sheets.warnings)
    except Cancelled:
        return None
    except HerofolioError as error:
        return Failed(str(error))
    except Exception as error:
        return Failed(f"The sheets couldn't be made. {log.record(error)}")


def _print(job: Job, ticket: Ticket, title: str, reporter: Reporter) -> None:
    assert ticket.media
    sheets = job.render(for_printer=True, progress=reporter.making)
    order = page_order(ticket, sheets.sections)
    if sys.platform == "win32":
        from herofolio_desktop.print_centre import windows_printer

        windows_printer.submit(sheets.pdf, order, title, ticket, ticket.media, reporter)
    else:
        from herofolio_desktop.print_centre import cups

        pdf = cups.arranged(sheets.pdf, order, ticket.media)
        reporter.handing_over()
        cups.submit(pdf, title, ticket, ticket.media)
