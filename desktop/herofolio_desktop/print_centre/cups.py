"""Handing a PDF to CUPS, which prints on Linux and macOS.

This calls the library that Qt found the printers with. Qt's own call drops the server's answer.
"""

import ctypes
import io
import os
import sys
import tempfile
from contextlib import closing

import pypdfium2

from herofolio_desktop.print_centre.ticket import Media, Ticket
from herofolio_rules.errors import HerofolioError

_LIBRARY = "/usr/lib/libcups.2.dylib" if sys.platform == "darwin" else "libcups.so.2"
_TITLE_BYTES = 255
# The statuses for "not found", "internal error" and "service unavailable".
_UNREACHABLE = (0x406, 0x500, 0x502)
# CUPS would ask for a password in the terminal, and wait there for ever. This gives it none.
_NO_PASSWORD = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(lambda prompt: None)


def arrange_pages(pdf: bytes, order: list[int | None], media: Media) -> bytes:
    """Put the pages in `order`, each upright and in the middle of the paper.

    The server is then left with nothing to choose, turn or move, which each would do its own way.
    """
    with closing(pypdfium2.PdfDocument(pdf)) as source:
        width, height = source.get_page_size(0)
        if order == list(range(len(source))) and media.is_size((width, height)):
            return pdf
        with closing(pypdfium2.PdfDocument.new()) as result:
            result.import_pages(source, [index for index in order if index is not None])
            for position, index in enumerate(order):
                if index is None:
                    page = result.new_page(width, height, position)
                else:
                    page = result[position]
                _centre_on_paper(page, media)
                page.close()
            result.save(file := io.BytesIO())
    return file.getvalue()


def _centre_on_paper(page: pypdfium2.PdfPage, media: Media) -> None:
    width, height = page.get_size()
    sideways = width > height
    across, down = media.size[::-1] if sideways else media.size
    left, bottom = (width - across) / 2, (height - down) / 2
    page.set_mediabox(left, bottom, left + across, bottom + down)
    page.set_rotation(270 if sideways else 0)


def submit(pdf: bytes, title: str, ticket: Ticket, media: Media) -> None:
    """Send a job, and return when the server has all of it. After an error it has none of it."""
    settings = dict(ticket.cups_options) | {
        "document-format": "application/pdf",
        "media": media.cups_name,
        "print-scaling": "none",
        "sides": ticket.sides.value,
        "copies": str(ticket.copies),
        "collate": "true" if ticket.collate else "false",
    }
    cups = ctypes.CDLL(_LIBRARY)
    cups.cupsLastErrorString.restype = ctypes.c_char_p
    cups.cupsSetPasswordCB(_NO_PASSWORD)
    count, options = 0, ctypes.c_void_p()
    for name, value in settings.items():
        count = cups.cupsAddOption(name.encode(), value.encode(), count, ctypes.byref(options))
    # "office/draft" is the queue "office" with other settings, which the dialog has passed on.
    queue = ticket.printer.partition("/")[0]
    try:
        with tempfile.NamedTemporaryFile(suffix=".pdf") as file:
            file.write(pdf)
            file.flush()
            path = os.fsencode(file.name)
            accepted = cups.cupsPrintFile(queue.encode(), path, _job_name(title), count, options)
    except OSError as error:
        raise HerofolioError(f"The job couldn't be written to disk: {error.strerror}.") from error
    finally:
        cups.cupsFreeOptions(count, options)
    if not accepted:
        words = (cups.cupsLastErrorString() or b"no reason given").decode(errors="replace")
        raise HerofolioError(_refusal(ticket.printer, cups.cupsLastError(), words.rstrip(".")))


def _refusal(printer: str, status: int, words: str) -> str:
    if status in _UNREACHABLE:  # CUPS's own words are then such as "No such file or directory".
        return (
            f"{printer} can't be reached. It may have been removed, or the computer's print "
            f"service may have stopped. That service says: {words}."
        )
    return f"{printer} didn't take the job: {words}."


def _job_name(title: str) -> bytes:
    """A server refuses a name that is too long, or that has a control character."""
    printable = "".join(letter if letter.isprintable() else " " for letter in title)
    return printable.encode()[:_TITLE_BYTES].decode(errors="ignore").encode()
