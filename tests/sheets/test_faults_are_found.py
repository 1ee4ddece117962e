"""The checks that every sheet is held to do fail on a bad page."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.drawing.styles import REGULAR
from support.pdf import faults, largest_gaps, narrowed, spare_rows


def page(spoil):
    canvas = Canvas(file := io.BytesIO(), initialFontName=REGULAR.font.fontName)
    for line in range(6):
        canvas.drawString(100, 500 + 20 * line, "A sound line")
    spoil(canvas)
    canvas.save()
    return file.getvalue()


def in_font(name, size):
    return lambda canvas: (canvas.setFont(name, size), canvas.drawString(100, 300, "Words"))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda canvas: canvas.drawString(10, 300, "Edge"), "margin"),
        (lambda canvas: canvas.drawString(110, 502, "Over"), "is over"),
        (lambda canvas: canvas.rect(90, 490, 40, 30), "out of its box"),
        (lambda canvas: canvas.line(90, 504, 200, 504), "out of its box"),
        (lambda canvas: (canvas.showPage(), canvas.drawString(99, 99, "Heading")), "nothing on it"),
        (in_font(REGULAR.font.fontName, 6.5), "6.5 pt"),
        (in_font("Courier", 12), "isn't embedded"),
    ],
)
def test_each_kind_of_fault(spoil, fault):
    assert faults(page(lambda canvas: None)) == []
    assert fault in " ".join(faults(page(spoil)))


def test_a_ruled_row_is_spare_only_with_nothing_in_it():
    def ruled(canvas):
        for y in (300, 316, 332, 348):
            canvas.line(100, y, 400, y)
        canvas.drawString(110, 336, "Written")

    assert spare_rows(page(ruled)) == [2]


def test_a_hole_in_a_page_and_squeezed_text_are_found():
    def squeezed(canvas):
        canvas.scale(0.6, 1)
        canvas.drawString(200, 100, "Thin")

    assert narrowed(page(squeezed)) == ["Thin"]
    assert largest_gaps(page(squeezed))[0] > 0.4
