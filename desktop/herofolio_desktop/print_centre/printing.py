"""Sending a PDF to a printer, sharp and at its exact size."""

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from herofolio_desktop.print_centre.raster import Pdf
from herofolio_rules.errors import HerofolioError

DPI = 600
EVERY_SIDE, FRONTS, BACKS = slice(None), slice(0, None, 2), slice(1, None, 2)


def prepare(printer: QPrinter, pdf: Pdf, title: str) -> None:
    """Give the printer the PDF's paper: Qt would start on A4 whatever the PDF's size."""
    width, height = pdf.sizes[0]
    upright = QSizeF(min(width, height), max(width, height))
    way = QPageLayout.Orientation
    printer.setPageSize(QPageSize(upright, QPageSize.Unit.Point))
    printer.setPageOrientation(way.Landscape if width > height else way.Portrait)
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    printer.setDocName(title)


def send(printer: QPrinter, pdf: Pdf, sides: slice = EVERY_SIDE) -> None:
    """On other paper than the PDF's, each page is centred and keeps its size."""
    pages = range(len(pdf.sizes))
    if not (ranges := printer.pageRanges()).isEmpty():
        chosen = [index for index in pages if ranges.contains(index + 1)]
    else:
        chosen = list(pages)
    chosen = [index for index in chosen if index in pages[sides]]
    if not chosen:
        raise HerofolioError(f"There are only {len(pages)} pages, and none of those was chosen.")
    if not printer.supportsMultipleCopies():
        chosen *= printer.copyCount()
    # The print dialog may have switched this off, which would shift the page by its margins.
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise HerofolioError("The printer didn't take the sheet. You can export a PDF instead.")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.scale(printer.logicalDpiX() / 72, printer.logicalDpiY() / 72)
        paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
        for position, index in enumerate(chosen):
            if position:
                printer.newPage()
            page = pdf.draw(index, DPI / 72)
            place = QRectF(0, 0, *pdf.sizes[index])
            place.moveCenter(paper.center())
            image = QImage(page.data, page.width, page.height, QImage.Format.Format_RGB32)
            painter.drawImage(place, image)
    finally:
        painter.end()
