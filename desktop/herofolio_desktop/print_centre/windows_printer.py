"""Printing on Windows, where PDFium draws each page on the printer's device context."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import wintypes

import pypdfium2

from herofolio_desktop.print_centre.progress import Cancelled, Reporter
from herofolio_desktop.print_centre.ticket import Media, Ticket, with_copies
from herofolio_rules.errors import HerofolioError

assert sys.platform == "win32"

from herofolio_desktop.print_centre import windows_api as api  # noqa: E402
from herofolio_desktop.print_centre import windows_settings as settings  # noqa: E402

# Asks GetPrinterW for a PRINTER_INFO_5W.
_INFO_LEVEL = 5


def submit(
    pdf: bytes,
    order: list[int | None],
    title: str,
    ticket: Ticket,
    media: Media,
    reporter: Reporter,
) -> None:
    """Send a job, and return when the spooler has all of it. One that stops early is withdrawn."""
    pages = with_copies(order, ticket)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        width, height = document.get_page_size(0)
        devmode = ctypes.create_string_buffer(ticket.devmode)
        settings.set_page(api.DEVMODEW.from_buffer(devmode), media, width > height, ticket.sides)
        with (
            _device_context(ticket.printer, devmode) as context,
            _job(context, title) as job_id,
            _held_back(ticket.printer, job_id),
        ):
            for count, index in enumerate(pages):
                reporter.sending(count / len(pages))
                _check(api.gdi32.StartPage(context))
                if index is not None:
                    with closing(document[index]) as page:
                        _draw(context, page)
                _check(api.gdi32.EndPage(context))
            reporter.handing_over()


def _draw(context: int, page: pypdfium2.PdfPage) -> None:
    """Draw a page at its own size, in the middle of the paper.

    Windows measures from the corner of the printable area, and not of the paper.
    """
    caps = api.gdi32.GetDeviceCaps
    width = round(page.get_width() * caps(context, api.LOGPIXELSX) / 72)
    height = round(page.get_height() * caps(context, api.LOGPIXELSY) / 72)
    left = (caps(context, api.PHYSICALWIDTH) - width) // 2 - caps(context, api.PHYSICALOFFSETX)
    top = (caps(context, api.PHYSICALHEIGHT) - height) // 2 - caps(context, api.PHYSICALOFFSETY)
    flags = pypdfium2.raw.FPDF_PRINTING | pypdfium2.raw.FPDF_ANNOT
    pypdfium2.raw.FPDF_RenderPage(
        ctypes.c_void_p(context), page, left, top, width, height, 0, flags
    )


@contextmanager
def _device_context(printer: str, devmode: ctypes.Array[ctypes.c_char]) -> Iterator[int]:
    context = api.gdi32.CreateDCW(None, printer, None, devmode)
    if not context:
        raise _failure()
    try:
        yield context
    finally:
        api.gdi32.DeleteDC(context)


@contextmanager
def _job(context: int, title: str) -> Iterator[int]:
    about = api.DOCINFOW(cbSize=ctypes.sizeof(api.DOCINFOW), lpszDocName=title)
    job_id = _check(api.gdi32.StartDocW(context, about))
    try:
        yield job_id
        _check(api.gdi32.EndDoc(context))
    except BaseException:
        api.gdi32.AbortDoc(context)
        raise


@contextmanager
def _held_back(printer: str, job_id: int) -> Iterator[None]:
    """Pause the job until it is whole: Windows would print its first pages while we draw the rest.

    After a failure it stays paused, until it is withdrawn.
    """
    handle = wintypes.HANDLE()
    if not api.winspool.OpenPrinterW(printer, ctypes.byref(handle), None):
        raise _failure()
    try:
        paused = _spools(handle) and api.winspool.SetJobW(
            handle, job_id, 0, None, api.JOB_CONTROL_PAUSE
        )
        yield
        if paused:
            _check(api.winspool.SetJobW(handle, job_id, 0, None, api.JOB_CONTROL_RESUME))
    finally:
        api.winspool.ClosePrinter(handle)


def _spools(printer: wintypes.HANDLE) -> bool:
    """A printer that is set to print directly has nowhere to keep a paused job."""
    size = wintypes.DWORD()
    api.winspool.GetPrinterW(printer, _INFO_LEVEL, None, 0, ctypes.byref(size))
    about = ctypes.create_string_buffer(size.value)
    if not api.winspool.GetPrinterW(printer, _INFO_LEVEL, about, size, ctypes.byref(size)):
        return False
    return not api.PRINTER_INFO_5W.from_buffer(about).Attributes & api.PRINTER_ATTRIBUTE_DIRECT


def _check(result: int) -> int:
    if result <= 0:
        raise _failure()
    return result


def _failure() -> Exception:
    code = ctypes.get_last_error()
    # The player may cancel in Windows' list of jobs, or when a printer asks for a file's name.
    if code in (api.ERROR_CANCELLED, api.ERROR_PRINT_CANCELLED):
        return Cancelled()
    reason = ctypes.FormatError(code).rstrip(".") if code else "Windows gave no reason"
    return HerofolioError(f"The printer didn't take the job: {reason}.")
