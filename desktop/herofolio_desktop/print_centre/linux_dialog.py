"""Qt's print dialog, which Linux uses. It only asks: the job is sent by `cups`."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QChildEvent, QEvent, QObject
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QRadioButton, QWidget

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printers
from herofolio_desktop.print_centre.ticket import (
    BOTH_FACES,
    PageFace,
    Sides,
    Ticket,
    ToFile,
    suggested_sides,
)

WidgetT = TypeVar("WidgetT", bound=QWidget)

# Where the dialog leaves its options for CUPS: PPK_CupsOptions, in Qt's qcups_p.h.
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
# The list of papers, in its Properties.
_SIZES = "pageSizeCombo"
_SIDES_BUTTONS = {
    Sides.ONE: "noDuplex",
    Sides.LONG_EDGE: "duplexLong",
    Sides.SHORT_EDGE: "duplexShort",
}
# The rows of its "Page Set".
_PAGE_SETS = (BOTH_FACES, frozenset([PageFace.FRONT]), frozenset([PageFace.BACK]))


def ask(
    parent: QWidget, job: Job, faces: frozenset[PageFace], page_count: int, suggestion: Path
) -> Ticket | ToFile | None:
    """Ask the player how to print. Returns None for Cancel."""
    printer = QPrinter()
    dialog = _Dialog(printer, parent, job, faces, suggestion)
    dialog.setMinMax(1, page_count)
    try:
        if not dialog.exec():
            return None
        if file_name := printer.outputFileName():
            return ToFile(Path(file_name))
        return dialog.ticket()
    finally:
        dialog.deleteLater()


class _Dialog(QPrintDialog):
    """Qt's dialog is adjusted through the names of its parts, as it has no other way in."""

    def __init__(
        self,
        printer: QPrinter,
        parent: QWidget,
        job: Job,
        faces: frozenset[PageFace],
        suggestion: Path,
    ) -> None:
        super().__init__(printer, parent)
        self._printer, self._job, self._faces = printer, job, faces
        self._paper_picked = self._sides_picked = False
        self._file_name = self._part(QLineEdit, "filename")
        self._file_name.setText(str(suggestion))
        self._part(QComboBox, "printers").currentIndexChanged.connect(self._printer_changed)
        for name in _SIDES_BUTTONS.values():
            self._part(QRadioButton, name).clicked.connect(self._sides_clicked)
        self._suggest_sides()

    def ticket(self) -> Ticket:
        printer = self._printer
        words = printer.printEngine().property(_CUPS_OPTIONS) or []
        options = dict(zip(words[::2], words[1::2], strict=True))
        # We choose the pages ourselves. CUPS would choose again from among those.
        options.pop("page-set", None)
        typed = options.pop("page-ranges", "")
        ranges = QPageRanges.fromString(typed) if typed else printer.pageRanges()
        picked = printers.media_of(printer.pageLayout().pageSize())
        return Ticket(
            printer.printerName(),
            media=picked if self._paper_picked else None,
            sides=printers.sides_of(printer.duplex()),
            ranges=printers.page_ranges(ranges),
            faces=self._faces & _PAGE_SETS[self._part(QComboBox, "pageSetCombo").currentIndex()],
            reverse=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
            copies=printer.copyCount(),
            collate=printer.collateCopies(),
            cups_options=tuple((name, value) for name, value in options.items() if value),
        )

    def childEvent(self, event: QChildEvent) -> None:
        """Qt makes its Properties window when that is first asked for."""
        super().childEvent(event)
        child = event.child()
        if event.polished() and isinstance(child, QDialog) and child.findChild(QComboBox, _SIZES):
            child.installEventFilter(self)
            child.accepted.connect(self._properties_accepted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Show the job's paper when the Properties window opens."""
        opening = event.type() == QEvent.Type.Show and not self._paper_picked
        if opening and (sizes := watched.findChild(QComboBox, _SIZES)):
            self._show_paper(sizes)
        return super().eventFilter(watched, event)

    def _show_paper(self, sizes: QComboBox) -> None:
        """Qt starts on the printer's usual paper, whatever it was told before."""
        printer = QPrinterInfo(self._printer)
        if wanted := printers.media_for(printer, self._job.printer_paper):
            listed = [printers.media_of(size) for size in printer.supportedPageSizes()]
            if wanted in listed:
                sizes.setCurrentIndex(listed.index(wanted))

    def _properties_accepted(self) -> None:
        self._paper_picked = True

    def _sides_clicked(self) -> None:
        self._sides_picked = True

    def _suggest_sides(self) -> None:
        usual = printers.sides_of(QPrinterInfo(self._printer).defaultDuplexMode())
        sides = suggested_sides(self._job, self._faces, usual)
        choice = self._part(QRadioButton, _SIDES_BUTTONS[sides])
        if choice.isEnabled() and not self._sides_picked:
            choice.setChecked(True)

    def _printer_changed(self) -> None:
        # Qt forgets the Properties of the printer before.
        self._paper_picked = False
        # Print to File is Export, and so has the print screen's choices and no others.
        to_file = self._file_name.isEnabled()
        for name in ("properties", "QPrintSettingsOutput"):
            self._part(QWidget, name).setEnabled(not to_file)
        self._suggest_sides()

    def _part(self, kind: type[WidgetT], name: str) -> WidgetT:
        part = self.findChild(kind, name)
        assert part, f"Qt's print dialog has no {name}"
        return part
