"""Qt's print path, to a file in place of a printer."""

import io
from contextlib import closing

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printing
from herofolio_desktop.print_centre.raster import Pdf
from herofolio_sheets.paper import Paper
from support.characters import example
from support.pdf import page_sizes, text_of


def printed(source, path, change=lambda printer: None):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    with closing(Pdf(source)) as pdf:
        printing.prepare(printer, pdf, "Test")
        change(printer)
        printing.send(printer, pdf)
    return path.read_bytes()


def picture(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(2).to_pil().convert("L")


def ink(pdf):
    """The box around all that is drawn on page one, in half points."""
    return picture(pdf).point(lambda grey: 255 * (grey < 235)).getbbox()


@pytest.mark.parametrize(
    ("paper", "two_up", "size", "pages"),
    [
        (Paper.LETTER, False, (612, 792), 2),
        (Paper.HALF_LETTER, False, (396, 612), 2),
        (Paper.HALF_LETTER, True, (792, 612), 1),
    ],
)
def test_page_size_scale_and_resolution_in_the_dark_theme(
    player, tmp_path, paper, two_up, size, pages
):
    player.window.do("dark")
    source = Job((example("arium"),), paper, two_up=two_up).render().pdf
    result = printed(source, tmp_path / "printed.pdf")
    assert list(page_sizes(result)) == [size] * pages
    (image,) = PdfReader(io.BytesIO(result)).pages[0]["/Resources"]["/XObject"].values()
    assert image.get_object()["/Width"] / size[0] * 72 >= 300
    assert ink(result) == pytest.approx(ink(source), abs=2)
    assert picture(result).getpixel((4, 4)) == 255
    assert ImageStat.Stat(ImageChops.difference(picture(result), picture(source))).mean[0] < 6


def test_on_other_paper_the_page_keeps_its_size(qapp, tmp_path):
    source = Job((example("arium"),), Paper.HALF_LETTER).render().pdf

    def letter_and_one_page(printer):
        printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        printer.setFromTo(1, 1)

    result = printed(source, tmp_path / "printed.pdf", letter_and_one_page)
    assert list(page_sizes(result)) == [(612, 792)]
    shift = (612 - 396, 792 - 612) * 2
    assert ink(result) == pytest.approx(
        [a + b for a, b in zip(ink(source), shift, strict=True)], abs=2
    )


@pytest.fixture
def no_printer(monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)


def test_with_no_printer_the_pdf_is_offered(player, tmp_path, no_printer):
    player.open(example("arium"))
    player.select(player.editor.papers, "Half-letter")
    player.expect("Print", "Export PDF", tmp_path / "sheet.pdf")
    player.shortcut("Ctrl+P")
    assert "No printer was found" in player.dialogs[1]
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    assert list(page_sizes(pdf)) == [(792, 612)]
    assert "Odile Marrow" in text_of(pdf)


def test_a_blank_sheet_comes_with_its_guide(player, tmp_path):
    player.expect("Export PDF", tmp_path / "blank.pdf")
    player.shortcut("Ctrl+Shift+P")
    assert list(page_sizes((tmp_path / "blank.pdf").read_bytes())) == [(612, 792)] * 3
