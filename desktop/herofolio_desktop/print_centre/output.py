"""A job's way out of the window: to a PDF file, or to a printer."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printing
from herofolio_desktop.print_centre.raster import Pdf
from herofolio_desktop.shell import dialogs
from herofolio_desktop.shell.services import Services
from herofolio_rules.errors import HerofolioError

_DUPLEX = QPrinter.DuplexMode


@dataclass(frozen=True)
class Output:
    """Each way returns whether it was taken to the end."""

    parent: QWidget
    services: Services
    suggestion: Path
    # The files that the job was read from, which a PDF must not replace.
    inputs: Sequence[Path] = ()

    def export(self, job: Job) -> bool:
        path = dialogs.file_to_write(self.parent, "Export PDF", "PDF", self.suggestion)
        if path is None:
            return False
        try:
            with dialogs.busy():
                sheets = job.render()
                storage.write_pdf(path, sheets.pdf, self.inputs)
        except HerofolioError as error:
            dialogs.say(self.parent, "The PDF wasn't saved", str(error))
            return False
        self.services.folder = path.parent
        self.services.tell(f"Saved {path.name}")
        if sheets.warnings:
            dialogs.say(self.parent, "The PDF is saved, with a warning", "\n".join(sheets.warnings))
        return True

    def to_printer(self, job: Job, sides: slice = printing.EVERY_SIDE) -> bool:
        """Print, or offer the PDF where there is no printer."""
        if not QPrinterInfo.availablePrinterNames():
            words = "You can save the sheet as a PDF, and print that anywhere at “actual size”."
            answer = dialogs.ask(
                self.parent, "No printer was found", words, "Cancel", "Save as PDF"
            )
            return answer == "Save as PDF" and self.export(job)
        try:
            with dialogs.busy():
                sheets = job.render()
            with closing(Pdf(sheets.pdf)) as pdf:
                if not (printer := self._choose_printer(job, pdf, sides)):
                    return False
                with dialogs.busy():
                    printing.send(printer, pdf, sides)
        except HerofolioError as error:
            dialogs.say(self.parent, "Nothing was printed", str(error))
            return False
        return True

    def _choose_printer(self, job: Job, pdf: Pdf, sides: slice) -> QPrinter | None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printing.prepare(printer, pdf, self.suggestion.stem)
        if job.booklet:
            both = sides == printing.EVERY_SIDE
            printer.setDuplex(_DUPLEX.DuplexShortSide if both else _DUPLEX.DuplexNone)
        dialog = QPrintDialog(printer, self.parent)
        dialog.setMinMax(1, len(pdf.sizes))
        accepted = dialog.exec()
        dialog.deleteLater()
        return printer if accepted else None
