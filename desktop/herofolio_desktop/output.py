"""A job's way out of the window: to a PDF file, or to a printer."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from herofolio_desktop import dialogs, printing, storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.raster import Pdf
from herofolio_rules.errors import HerofolioError

_DUPLEX = QPrinter.DuplexMode


def export(parent: QWidget, job: Job, suggestion: Path, inputs: Sequence[Path] = ()) -> Path | None:
    path = dialogs.file_to_write(parent, "Export PDF", "PDF", suggestion)
    if path is None:
        return None
    try:
        with dialogs.busy():
            sheets = job.render()
            storage.write_pdf(path, sheets.pdf, inputs)
    except HerofolioError as error:
        dialogs.say(parent, "The PDF wasn't saved", str(error))
        return None
    if sheets.warnings:
        dialogs.say(parent, "The PDF is saved, with a warning", "\n".join(sheets.warnings))
    return path


def to_printer(
    parent: QWidget,
    job: Job,
    suggestion: Path,
    inputs: Sequence[Path] = (),
    sides: slice = printing.EVERY_SIDE,
) -> bool:
    """Print, or offer the PDF where there is no printer. Returns whether either was done."""
    if not QPrinterInfo.availablePrinterNames():
        words = "You can save the sheet as a PDF, and print that anywhere at “actual size”."
        answer = dialogs.ask(parent, "No printer was found", words, "Cancel", "Save as PDF")
        return answer == "Save as PDF" and export(parent, job, suggestion, inputs) is not None
    with dialogs.busy():
        sheets = job.render()
    with closing(Pdf(sheets.pdf)) as pdf:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printing.prepare(printer, pdf, suggestion.stem)
        if job.booklet:
            both = sides == printing.EVERY_SIDE
            printer.setDuplex(_DUPLEX.DuplexShortSide if both else _DUPLEX.DuplexNone)
        dialog = QPrintDialog(printer, parent)
        dialog.setMinMax(1, len(pdf.sizes))
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return False
        try:
            with dialogs.busy():
                printing.send(printer, pdf, sides)
        except HerofolioError as error:
            dialogs.say(parent, "Nothing was printed", str(error))
            return False
    return True
