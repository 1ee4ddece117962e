"""Windows' own print dialog. Qt's keeps the driver's settings, such as colour, to itself."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QWidget

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printers
from herofolio_desktop.print_centre.ticket import (
    Media,
    PageFace,
    Sides,
    Ticket,
    ToFile,
    suggested_sides,
)
from herofolio_rules.errors import HerofolioError

assert sys.platform == "win32"

from herofolio_desktop.print_centre import windows_api as api  # noqa: E402
from herofolio_desktop.print_centre import windows_settings as settings  # noqa: E402


def ask(
    parent: QWidget, job: Job, faces: frozenset[PageFace], page_count: int
) -> Ticket | ToFile | None:
    """Ask the player how to print. Returns None for Cancel."""
    dialog = api.PRINTDLGW(lStructSize=ctypes.sizeof(api.PRINTDLGW), Flags=api.PD_RETURNDEFAULT)
    try:
        # This first call shows nothing. It fetches the default printer, if there is one.
        first_printer = _prepare(dialog, job, faces) if api.comdlg32.PrintDlgW(dialog) else ""
        dialog.hwndOwner = parent.window().winId()
        dialog.Flags = api.PD_NOSELECTION | api.PD_COLLATE
        dialog.nMinPage = dialog.nFromPage = dialog.nCopies = 1
        dialog.nMaxPage = dialog.nToPage = page_count
        if not api.comdlg32.PrintDlgW(dialog):
            if code := api.comdlg32.CommDlgExtendedError():
                raise HerofolioError(f"Windows couldn't open its print dialog (error {code:#x}).")
            return None
        if dialog.Flags & api.PD_PRINTTOFILE:
            return ToFile()
        # A printer that asks for a file's name does so from the printing process, in front of us.
        api.user32.AllowSetForegroundWindow(api.ASFW_ANY)
        return _ticket(dialog, job, faces, first_printer)
    finally:
        api.kernel32.GlobalFree(dialog.hDevMode)
        api.kernel32.GlobalFree(dialog.hDevNames)


def _prepare(dialog: api.PRINTDLGW, job: Job, faces: frozenset[PageFace]) -> str:
    """Give the default printer the job's paper and sides. Returns that printer's name."""
    name = _printer_name(dialog)
    printer = QPrinterInfo.printerInfo(name)
    with _locked(dialog.hDevMode) as address:
        devmode = api.DEVMODEW.from_address(address)
        sides = _starting_sides(printer, job, faces, settings.sides_in(devmode))
        settings.set_page(
            devmode, printers.media_for(printer, job.printer_paper), job.paired, sides
        )
    return name


def _ticket(
    dialog: api.PRINTDLGW, job: Job, faces: frozenset[PageFace], first_printer: str
) -> Ticket:
    name = _printer_name(dialog)
    printer = QPrinterInfo.printerInfo(name)
    with _locked(dialog.hDevMode) as address:
        start = api.DEVMODEW.from_address(address)
        whole = ctypes.string_at(address, start.dmSize + start.dmDriverExtra)
    devmode = api.DEVMODEW.from_buffer_copy(whole)
    media, sides = _media(printer, devmode), settings.sides_in(devmode)
    # Another printer comes with its own usual settings, which the player didn't pick.
    prepared = name == first_printer
    if not prepared and sides is printers.sides_of(printer.defaultDuplexMode()):
        sides = _starting_sides(printer, job, faces, sides)
    had_our_paper = prepared and printers.media_for(printer, job.printer_paper) is not None
    if not had_our_paper and devmode.dmPaperSize == printer.defaultPageSize().windowsId():
        media = None
    return Ticket(
        name,
        media=media,
        sides=sides,
        ranges=((dialog.nFromPage, dialog.nToPage),) if dialog.Flags & api.PD_PAGENUMS else (),
        faces=faces,
        # A driver that makes copies by itself has their number in its settings.
        copies=max(dialog.nCopies, devmode.dmCopies, 1),
        collate=bool(dialog.Flags & api.PD_COLLATE),
        devmode=whole,
    )


def _starting_sides(
    printer: QPrinterInfo, job: Job, faces: frozenset[PageFace], usual: Sides
) -> Sides:
    if usual is Sides.ONE and not printers.prints_both_sides(printer):
        return Sides.ONE
    return suggested_sides(job, faces, usual)


def _media(printer: QPrinterInfo, devmode: api.DEVMODEW) -> Media | None:
    if devmode.dmPaperSize != api.DMPAPER_USER:
        for size in printer.supportedPageSizes():
            if size.windowsId() == devmode.dmPaperSize:
                return printers.media_of(size)
    measured = devmode.dmPaperWidth > 0 and devmode.dmPaperLength > 0
    return settings.custom_media_in(devmode) if measured else None


def _printer_name(dialog: api.PRINTDLGW) -> str:
    with _locked(dialog.hDevNames) as address:
        offset = api.DEVNAMES.from_address(address).wDeviceOffset
        return ctypes.wstring_at(address + offset * ctypes.sizeof(ctypes.c_wchar))


@contextmanager
def _locked(handle: int | None) -> Iterator[int]:
    """The address of a block of memory that Windows has handed us."""
    if not (address := api.kernel32.GlobalLock(handle)):
        raise HerofolioError("Windows gave no settings for this printer. Is its driver installed?")
    try:
        yield address
    finally:
        api.kernel32.GlobalUnlock(handle)
