"""What the system's printers can do, as Qt reports it."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from herofolio_desktop.print_centre.ticket import Media, Sides
from herofolio_sheets.paper import Paper

DUPLEX_MODES = {
    Sides.ONE: QPrinter.DuplexMode.DuplexNone,
    Sides.LONG_EDGE: QPrinter.DuplexMode.DuplexLongSide,
    Sides.SHORT_EDGE: QPrinter.DuplexMode.DuplexShortSide,
}


def sides_of(mode: QPrinter.DuplexMode) -> Sides:
    """Qt's fourth mode, automatic, turns an upright page on its long edge."""
    return next((sides for sides, own in DUPLEX_MODES.items() if own == mode), Sides.LONG_EDGE)


def prints_both_sides(printer: QPrinterInfo) -> bool:
    return QPrinter.DuplexMode.DuplexLongSide in printer.supportedDuplexModes()


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QSizeF(*paper.size), QPageSize.Unit.Point)


def media_of(size: QPageSize) -> Media:
    """Describe one of Qt's page sizes without Qt, as a ticket holds it."""
    width, height = sorted((size.sizePoints().width(), size.sizePoints().height()))
    return Media(size.name(), (width, height), size.key(), size.windowsId())


def media_for(printer: QPrinterInfo, paper: Paper) -> Media | None:
    """The printer's own entry for `paper`, or None if it can't take that size."""
    listed = [media_of(size) for size in printer.supportedPageSizes()]
    if matching := [media for media in listed if media.is_size(paper.size)]:
        # The plain "A4", and not "A4.Borderless", which enlarges the page.
        return min(matching, key=lambda media: len(media.cups_name))
    if not listed:  # A queue without a driver says nothing about its papers.
        return media_of(page_size(paper))
    if printer.supportsCustomPageSizes():
        width, height = paper.size
        return Media(paper.label, paper.size, f"Custom.{width:.0f}x{height:.0f}", 0)
    return None


def page_ranges(ranges: QPageRanges) -> tuple[tuple[int, int], ...]:
    """The first and last page of each range. They are read from text such as "1-3,7"."""
    ends = [part.split("-") for part in ranges.toString().split(",") if part]
    return tuple((int(numbers[0]), int(numbers[-1])) for numbers in ends)
