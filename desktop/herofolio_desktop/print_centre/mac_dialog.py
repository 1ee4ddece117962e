"""The print dialog for macOS.

The system's own panel keeps its settings for a program that draws the pages itself. Qt passes on
too few of them, so most of its controls would do nothing to a PDF that we hand to CUPS.
"""

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printers
from herofolio_desktop.print_centre.ticket import (
    BOTH_FACES,
    Media,
    PageFace,
    Sides,
    Ticket,
    suggested_sides,
)
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown, OptionCard, Stepper, line_edit
from herofolio_forms.kit.layout import captioned, column, row
from herofolio_rules import limits


def ask(parent: QWidget, job: Job, faces: frozenset[PageFace]) -> Ticket | None:
    """Ask on which printer, and how, to print. Returns None for Cancel."""
    dialog = PrinterDialog(parent, job, faces)
    return dialog.ticket if dialog.run() else None


class _Switch(OptionCard):
    def __init__(self, title: str, hint: str) -> None:
        super().__init__(title, hint, lambda: self.turn(not self.on), switch=True)
        self.turn(False)

    def turn(self, on: bool) -> None:
        self.on = on
        self.display(on)


class PrinterDialog(Dialog):
    """Once it is accepted, `ticket` holds what the player chose."""

    def __init__(self, parent: QWidget, job: Job, faces: frozenset[PageFace]) -> None:
        super().__init__(parent, "Choose a printer")
        self.ticket: Ticket | None = None
        self._job, self._faces = job, faces
        self._printers = QPrinterInfo.availablePrinters()
        self._media: list[Media] = []
        self._copies = 1

        self._printer = Dropdown("Printer", self._show_printer)
        self._printer.offer([each.description() or each.printerName() for each in self._printers])
        self._paper = Dropdown("Paper", lambda index: None)
        self._copies_box = Stepper("Copies", self._set_copies, 1, limits.COPIES)
        self._copies_box.display(1)
        self._pages = line_edit("Pages", "All")
        self._problem = label("", "small")
        self._problem.hide()
        self._both_sides = _Switch("Print on both sides", "Each character starts on a new leaf.")
        self._grey = _Switch("Black and white", "Colours print as greys.")
        self._reverse = _Switch("Reverse the order", "The last page prints first.")

        first = next((i for i, each in enumerate(self._printers) if each.isDefault()), 0)
        self._printer.setCurrentIndex(first)
        pages = captioned("Pages", self._pages)
        body = [
            row((captioned("Printer", self._printer), 1), (captioned("Paper", self._paper), 1)),
            row((pages, 1), captioned("Copies", self._copies_box)),
            self._problem,
            column(self._both_sides, self._grey, self._reverse, gap=0),
            None,
        ]
        go = main_button(button("Print", self._print, "printer"))
        self.compose(body, [None, button("Cancel", self.reject), go])
        self._show_printer(first)
        go.setFocus()

    def _set_copies(self, copies: int, typed: bool) -> None:
        self._copies = max(1, min(copies, limits.COPIES))
        self._copies_box.display(self._copies)

    def _show_printer(self, index: int) -> None:
        printer = self._printers[index]
        ours = printers.media_for(printer, self._job.printer_paper)
        start = ours or printers.media_of(printer.defaultPageSize())
        listed = [printers.media_of(size) for size in printer.supportedPageSizes()]
        self._media = listed if start in listed else [start, *listed]
        self._paper.offer([media.label for media in self._media])
        self._paper.setCurrentIndex(self._media.index(start))

        usual = printers.sides_of(printer.defaultDuplexMode())
        can_turn = printers.prints_both_sides(printer) and self._faces == BOTH_FACES
        self._both_sides.setVisible(can_turn)
        self._both_sides.turn(
            can_turn and suggested_sides(self._job, self._faces, usual) is not Sides.ONE
        )
        has_colour = QPrinter.ColorMode.Color in printer.supportedColorModes()
        self._grey.setVisible(has_colour)
        self._grey.turn(has_colour and printer.defaultColorMode() == QPrinter.ColorMode.GrayScale)

    def _print(self) -> None:
        typed = "".join(self._pages.text().split()).replace("–", "-")
        ranges = printers.page_ranges(QPageRanges.fromString(typed))
        if typed and not ranges:
            self._problem.setText("Type pages as in “1-3, 7”, or leave the box empty for all.")
            self._problem.show()
            self._pages.setFocus()
            announce(self, self._problem.text())
            return
        colour = (("print-color-mode", "monochrome" if self._grey.on else "color"),)
        self.ticket = Ticket(
            self._printers[self._printer.currentIndex()].printerName(),
            media=self._media[self._paper.currentIndex()],
            sides=Sides.LONG_EDGE if self._both_sides.on else Sides.ONE,
            ranges=ranges,
            faces=self._faces,
            reverse=self._reverse.on,
            copies=self._copies,
            cups_options=colour if self._grey.isVisible() else (),
        )
        self.accept()
